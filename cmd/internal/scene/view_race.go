package scene

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
)

// drawRace heads both lanes and draws the rival. It returns the room for the
// lab's own plot, which is as large as the rival's.
func (c *canvas) drawRace(own, rival shape.Rect, cache *plotCache) shape.Rect {
	lanes, fitted := explain.Lanes(c.lab), c.fittedTo(rival)
	if len(lanes) < 2 {
		fitted.notice(rival, explain.Wording{Title: c.T("view.race.title"), Notes: []string{c.T("view.race.no-rival")}})
		return own
	}
	p := c.newPlot(fitted.headLane(rival, lanes[1]), c.lab.Runners()[1], cache)
	p.draw()
	return fitted.headLane(own, lanes[0])
}

func (c *canvas) headLane(area shape.Rect, lane explain.Lane) shape.Rect {
	inner, size := c.title(area, lane.Title), c.textSize()-1
	c.label(inner.Min.Add(shape.Pt(0, 0.5*leading*size)), lane.Progress, size, inner.Width(), c.Ink, shape.Start)
	c.label(inner.Min.Add(shape.Pt(0, 1.5*leading*size)), lane.Bound, size, inner.Width(), c.Faint, shape.Start)
	return area.Trim(0, inner.Min.Y-area.Min.Y+2*leading*size, 0, 0)
}

package race

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
)

// draw heads both lanes and draws the rival, as large as the lab's own plot.
func draw(p *scene.Panel) {
	lanes := Lanes(p.Lab)
	if len(lanes) < 2 {
		p.DrawNotice(p.Area, explain.Wording{Title: p.T("view.race.title"), Notes: []string{p.T("view.race.no-rival")}})
		return
	}
	p.DrawPlot(headLane(p, p.Area, lanes[1]), p.Lab.Runners()[1])
	p.PlotArea = headLane(p, p.PlotArea, lanes[0])
}

func headLane(c *scene.Panel, area shape.Rect, lane Lane) shape.Rect {
	inner, size := c.DrawTitle(area, lane.Title), c.TextSize()-1
	c.Write(inner.Min.Add(shape.Pt(0, 0.5*scene.Leading*size)), lane.Progress, size, inner.Width(), c.Ink, shape.Start)
	c.Write(inner.Min.Add(shape.Pt(0, 1.5*scene.Leading*size)), lane.Bound, size, inner.Width(), c.Faint, shape.Start)
	return area.Trim(0, inner.Min.Y-area.Min.Y+2*scene.Leading*size, 0, 0)
}

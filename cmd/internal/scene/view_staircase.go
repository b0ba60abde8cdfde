package scene

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
)

func (c *canvas) drawStaircase(panel shape.Rect) {
	space, s := c.lab.Split().Training, explain.Stairs(c.lab)
	// A hurried run may pass through w = 0 many times a second, and keeps its axes.
	if len(s.Counts) == 0 && (!c.lab.Hurried() || space.Len() == 0 || space.Dim() == 1) {
		c.notice(panel, s.Wording)
		return
	}
	area, region := c.page(panel, s.Wording, 4), [4]float64{-180, 180}
	if len(s.Counts) > 0 {
		region[0], region[1] = s.Edges[0], s.Edges[len(s.Edges)-1]
	}
	region[2], region[3] = c.countRange(0, float64(space.Len()), area.Height())
	p := c.sheet(area, region, true, s.Axis, c.T("view.staircase.mistakes"))
	p.drawAxes()
	if len(s.Counts) == 0 {
		return
	}
	var outline []Place
	for i, count := range s.Counts {
		outline = append(outline, Place{s.Edges[i], float64(count)}, Place{s.Edges[i+1], float64(count)})
	}
	// Treads are bold and risers thin: the count takes no value in between.
	treads := shape.Stroke{Width: 3 * p.Zoom, Color: p.Mistake}
	for tread := range slices.Chunk(p.onScreen(outline), 2) {
		treads.Lines = append(treads.Lines, []shape.Point{p.camera.Frame.Clamp(tread[0]), p.camera.Frame.Clamp(tread[1])})
	}
	p.markNow(s.Now)
	p.Add(p.trace(outline, 1, shape.Fade(p.Mistake, 0.6)), treads)
	mistakes := space.Len() - c.lab.Tally().Current
	now := Place{s.Now, float64(mistakes)}
	p.dots([]Place{now}, shape.Disc, 6, p.Ink)
	if !c.lab.Hurried() {
		p.drawTags(p.camera.Frame, []tag{{c.T("view.now") + ": " + c.Count(mistakes), p.camera.Screen(now), shape.Point{}, 8, p.Ink}}, nil)
	}
}

package staircase

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

func draw(c *scene.Panel) {
	panel := c.Area
	space, s := c.Lab.Split().Training, Stairs(c.Lab)
	// A hurried run may pass through w = 0 many times a second, and keeps its axes.
	if len(s.Counts) == 0 && (!c.Lab.Hurried() || space.Len() == 0 || space.Dim() == 1) {
		c.DrawNotice(panel, s.Wording)
		return
	}
	area, region := c.DrawWording(panel, s.Wording, 4), [4]float64{-180, 180}
	if len(s.Counts) > 0 {
		region[0], region[1] = s.Edges[0], s.Edges[len(s.Edges)-1]
	}
	region[2], region[3] = c.CountRange(0, float64(space.Len()), area.Height())
	p := c.NewChart(area, region, true, s.Axis, c.T("view.staircase.mistakes"))
	p.DrawAxes()
	if len(s.Counts) == 0 {
		return
	}
	var outline []scene.Place
	for i, count := range s.Counts {
		outline = append(outline, scene.Place{s.Edges[i], float64(count)}, scene.Place{s.Edges[i+1], float64(count)})
	}
	// Treads are bold and risers thin: the count takes no value in between.
	treads := shape.Stroke{Width: 3 * p.Zoom, Color: p.Mistake}
	for tread := range slices.Chunk(p.OnScreen(outline), 2) {
		treads.Lines = append(treads.Lines, []shape.Point{p.Camera.Frame.Clamp(tread[0]), p.Camera.Frame.Clamp(tread[1])})
	}
	p.MarkNow(s.Now)
	p.Add(p.Polyline(outline, 1, shape.Fade(p.Mistake, 0.6)), treads)
	mistakes := space.Len() - c.Lab.Tally().Current
	now := scene.Place{s.Now, float64(mistakes)}
	p.DrawMarks([]scene.Place{now}, shape.Disc, 6, p.Ink)
	if !c.Lab.Hurried() {
		p.DrawLabels(p.Camera.Frame, []scene.Label{{Text: c.T("view.now") + ": " + c.Count(mistakes), At: p.Camera.Screen(now), Gap: 8, Colour: p.Ink}}, nil)
	}
}

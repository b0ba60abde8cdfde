// Package staircase charts the count of mistakes as the line slides or turns and,
// under a rule with a slope, the smooth loss over it.
package staircase

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is the chart of the stairs.
var View = &scene.View{Name: "staircase", Options: []string{"turning"}, Draw: draw, Describe: describe,
	Showcase: scene.Showcase{Preset: "fruit", Steps: 6}}

func draw(p *scene.Panel) {
	space := p.Lab.Split().Training
	s := stairsOf(p.Lab)
	// A fast run may pass through w = 0 many times a second, so it keeps its axes then.
	if len(s.counts) == 0 && (!p.Fast() || space.Len() == 0 || space.Dim() == 1) {
		p.DrawNotice(s.Wording)
		return
	}
	if s.loss != nil {
		drawWithLoss(p, s)
		return
	}
	area := p.DrawWording(s.Wording, 4)
	region := [4]float64{-180, 180}
	if len(s.counts) > 0 {
		region[0], region[1] = s.edges[0], s.edges[len(s.edges)-1]
	}
	region[2], region[3] = p.CountRange(0, float64(space.Len()), area.Height())
	c := p.NewChart(area, region, true, s.axis, p.T("view.staircase.mistakes"))
	c.DrawAxes()
	if len(s.counts) == 0 {
		return
	}
	c.MarkNow(s.now)
	s.drawCounts(c)
	now := scene.Place{s.now, float64(mistakes(p.Lab))}
	c.DrawMarks([]scene.Place{now}, shape.Disc, 6, c.Ink)
	if !c.Fast() {
		c.AddLabel(c.T("view.now")+": "+c.Count(mistakes(p.Lab)), c.Camera.Screen(now), shape.Point{}, 8, c.Ink)
		c.Finish()
	}
}

// drawCounts draws the stairs.
func (s stairs) drawCounts(c *scene.Chart) {
	var outline []scene.Place
	for i, count := range s.counts {
		outline = append(outline, scene.Place{s.edges[i], float64(count)}, scene.Place{s.edges[i+1], float64(count)})
	}
	// The level parts are bold and the jumps thin, because the count takes no value in between.
	levels := shape.Stroke{Width: 3 * c.Zoom, Color: c.Mistake}
	for level := range slices.Chunk(c.OnScreen(outline), 2) {
		levels.Lines = append(levels.Lines, []shape.Point{c.Camera.Frame.Clamp(level[0]), c.Camera.Frame.Clamp(level[1])})
	}
	c.Add(c.Polyline(outline, 1, shape.Fade(c.Mistake, 0.6)), levels)
}

func mistakes(l *lab.Lab) int { return l.Split().Training.Len() - l.Tally().Current }

func describe(l *lab.Lab) string {
	s := stairsOf(l)
	if len(s.counts) == 0 {
		return s.Spoken()
	}
	figures := l.Locale().T("view.staircase.figures", "now", mistakes(l), "fewest", slices.Min(s.counts), "most", slices.Max(s.counts))
	if s.loss != nil {
		return s.Spoken(s.loss.describe(explain.Of(l)), figures)
	}
	return s.Spoken(figures)
}

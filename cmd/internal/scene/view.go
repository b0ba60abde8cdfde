package scene

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
)

// A View is a picture that can stand beside the plot. Package view lists them.
type View struct {
	Name string
	// Options are the JSON keys of scenario.View that this view lets the user set.
	Options []string
	Draw    func(*Panel)
	// Describe returns the picture in words, for a screen reader.
	Describe func(*lab.Lab) string
}

// Offers reports whether the view has an option. A nil view has none.
func (v *View) Offers(option string) bool { return v != nil && slices.Contains(v.Options, option) }

// A Panel is where a view draws. Its canvas has type that fits the panel's size.
type Panel struct {
	*Canvas
	Area shape.Rect
	// PlotArea is the room for the main plot, which is drawn afterwards. A view may take some of it.
	PlotArea shape.Rect

	whole *Canvas
	cache *plotCache
}

// DrawPlot draws another run in the manner and at the type size of the main plot.
func (p *Panel) DrawPlot(area shape.Rect, runner lab.Runner) {
	plot := p.whole.newPlot(area, runner, p.cache)
	plot.draw()
}

// drawView draws the open view, and returns the area that it leaves to the plot.
func (s *Scene) drawView(c *Canvas, view *View, plotArea shape.Rect) shape.Rect {
	c.Add(shape.Line(1, c.Grid, s.panel.Min, plotArea.Max))
	panel := Panel{Canvas: c.fittedTo(s.panel), Area: s.panel, PlotArea: plotArea, whole: c, cache: &s.caches[1]}
	view.Draw(&panel)
	return panel.PlotArea
}

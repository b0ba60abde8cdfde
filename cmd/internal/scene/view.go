package scene

import (
	"image/color"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim/scenario"
)

// A View is a picture that can stand beside the plot. Package view lists them.
type View struct {
	Name       string
	Options    []string // the JSON keys of scenario.View that the user may set in this view
	Draw       func(*Panel)
	DrawFigure func(*Figure)         // It is set if the view can take the plane's place.
	Describe   func(*lab.Lab) string // the picture in words, for a screen reader
	Showcase   Showcase              // what its thumbnail shows
}

// A Showcase is a moment of a preset's run at which a view is at its most telling.
type Showcase struct {
	Preset string
	Adjust func(*scenario.Scenario) // changes the preset before the run, unless it is nil
	Steps  int
}

// Offers reports whether the view has an option. A nil view has none.
func (v *View) Offers(option string) bool { return v != nil && slices.Contains(v.Options, option) }

// A Panel is where a view draws. Its Canvas has type small enough for its Area.
type Panel struct {
	Canvas
	Area     shape.Rect
	PlotArea shape.Rect // for the main plot, which is drawn afterwards; the view may shrink it

	whole *Canvas
	main  *View
	cache *plotCache
}

// drawView draws the open view beside the plot or, on a narrow screen, below it.
// It returns the area that is left for the plot.
func (s *Scene) drawView(c *Canvas, area shape.Rect) shape.Rect {
	half := shape.Pt(area.Width()/2, 0)
	if area.Width() < area.Height() {
		half = shape.Pt(0, area.Height()/2)
	}
	s.panel = area.Trim(half.X, half.Y, 0, 0)
	plot := half.Add(half.Unit().Mul(4)) // a gap keeps two planes apart
	p := Panel{Canvas: *c, Area: s.panel, PlotArea: area.Trim(0, 0, plot.X, plot.Y), whole: c, main: s.mainView, cache: &s.caches[1]}
	p.fitType(p.Area, 27, 24)
	s.view.Draw(&p)
	return p.PlotArea
}

// DrawPlot draws another run in the manner and at the type size of the main plot.
func (p *Panel) DrawPlot(area shape.Rect, runner lab.Runner) {
	if p.main != nil {
		p.whole.stillFigure(area, runner).drawFigure(p.main)
		return
	}
	p.whole.newPlot(area, runner, p.cache).drawStill()
}

// DrawTitle writes a title at the top of an area, and returns the room for text below it.
func (p *Panel) DrawTitle(area shape.Rect, text string) shape.Rect {
	if p.Wordless {
		return area
	}
	size := p.TextSize()
	inner := area.Trim(0.8*size, 0.4*size, 0.8*size, 0.4*size)
	p.Write(inner.Min.Add(shape.Pt(0, 0.8*size)), text, 1.12*size, inner.Width(), p.Ink, shape.Start)
	return inner.Trim(0, 1.7*size, 0, 0)
}

// DrawWording writes the view's title and notes, and returns the room between them.
// The notes take at least so many lines, so that the picture stays put as they change.
func (p *Panel) DrawWording(w explain.Wording, lines int) shape.Rect {
	if p.Wordless {
		return p.Area
	}
	size := p.TextSize()
	inner := p.DrawTitle(p.Area, w.Title)
	notes := strings.Join(w.Notes, " ")
	if !p.Fast() || lines == 0 {
		lines = max(lines, len(shape.Wrap(notes, size-1, inner.Width())))
	}
	height := min(float64(lines)*LineHeight*(size-1), 0.27*p.Area.Height())
	p.writeParagraph(inner.Trim(0, inner.Height()-height, 0, 0), notes, size-1, shape.Start)
	return shape.Rect{Min: shape.Pt(p.Area.Min.X, inner.Min.Y), Max: p.Area.Max}.Trim(0, 0, 0, height+0.5*size)
}

// A Key names one of a chart's curves by its mark.
type Key struct {
	Name   string
	Glyph  shape.Glyph
	Radius float64
	Colour color.NRGBA
}

// DrawKey writes keys along the top of an area, and returns the rest.
func (p *Panel) DrawKey(area shape.Rect, keys ...Key) shape.Rect {
	if p.Wordless {
		return area
	}
	size, width := p.TextSize(), area.Width()/float64(len(keys))
	for i, key := range keys {
		at := area.Min.Add(shape.Pt(1.3*size+float64(i)*(width-0.5*size), 0.7*size))
		p.Add(shape.Marks{At: []shape.Point{at}, Glyph: key.Glyph, Radius: key.Radius * p.Zoom, Color: key.Colour})
		p.Write(at.Add(shape.Pt(0.8*size, 0)), key.Name, size-1, width-2.2*size, key.Colour, shape.Start)
	}
	return area.Trim(0, 1.2*size, 0, 0)
}

// DrawNotice fills the panel with the wording of a view that has nothing to draw.
func (p *Panel) DrawNotice(w explain.Wording) {
	inner := p.DrawTitle(p.Area, w.Title)
	p.writeParagraph(inner.Trim(p.TextSize(), 0.3*inner.Height(), p.TextSize(), 0), strings.Join(w.Notes, " "), p.TextSize(), shape.Middle)
}

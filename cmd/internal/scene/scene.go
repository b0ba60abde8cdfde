// Package scene turns the lab's state into shapes on the screen, and finds what
// is under a pointer. It draws the main plot itself. A View draws beside that,
// with a Canvas for text and a Chart for axes. None of this needs a display.
package scene

import (
	"cmp"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// Options say where and how to draw.
type Options struct {
	Area     shape.Rect // the picture reaches from (0, 0) to Area.Max
	Theme    shape.Theme
	Still    bool // reduced motion: lines jump to their place
	Legend   bool // name the classes, for a picture with no controls round it
	Snapshot bool // the picture is exported alone, and not as a frame of a run
	Lapse    bool // the picture is a frame of a run that is shown epoch by epoch, and so is Fast
	Pointer  Pointer
	View     *View // beside the plot, or nil
	Main     *View // draws a Figure in the plane's place. It is nil for one input or two.

	// CaptionsApart leaves the plot's captions to the caller, who reads them from Scene.Captions.
	// Without it they stand in a strip under the plot.
	CaptionsApart bool
}

// Pointer is what the user is pointing at or holding.
type Pointer struct {
	Active   Handle // under the mouse, held, or picked by keyboard
	Cursor   *Place // where a click or Enter would place a point
	Label    int    // of that point; 0 if the cursor only probes the plane
	Keyboard bool   // the cursor is moved by keys
	Pivot    *Place // keeps the arrow's foot still while it is turned
}

// Scene draws a lab, and remembers its last drawing for hit tests.
type Scene struct {
	main     Chart
	figure   *Figure // It is nil unless mainView has drawn in place of the main chart.
	mainView *View
	view     *View
	panel    shape.Rect
	pages    Pages
	paged    *lab.Origin  // The pages are those of this piece of work.
	caches   [2]plotCache // of the main plot, and of a plot in the panel
}

// A Canvas is a picture being drawn, with its colours, its notation and its lab.
type Canvas struct {
	*shape.Picture
	shape.Theme
	explain.Notation
	Lab      *lab.Lab
	Wordless bool // the picture is a thumbnail, which leaves no room for text
	Exported bool // the picture goes into a file, where a button would be of no use
	Snapshot bool // it is the only picture in that file

	still, lapse, captionsApart bool
}

// Draw returns the lab's picture.
func (s *Scene) Draw(l *lab.Lab, o Options) *shape.Picture {
	picture := &shape.Picture{Width: o.Area.Max.X, Height: o.Area.Max.Y, Background: o.Theme.Paper}
	c := &Canvas{Picture: picture, Theme: o.Theme, Notation: explain.Of(l), Lab: l, Exported: o.Legend, Snapshot: o.Snapshot, still: o.Still, lapse: o.Lapse, captionsApart: o.CaptionsApart}
	area := o.Area
	if o.Legend {
		area = c.drawLegend(area)
	}
	s.view, s.mainView = o.View, o.Main
	if s.view != nil {
		area = s.drawView(c, area)
	}
	s.main, s.figure = Chart{}, nil
	if s.paged != l.Origin() {
		s.pages, s.paged = Pages{}, l.Origin()
	}
	s.pages.Size, s.pages.Buttons = 0, nil
	if o.Main != nil {
		s.figure = c.mainFigure(area, o.Pointer, &s.pages)
		s.figure.drawFigure(o.Main)
		return picture
	}
	s.main = *c.newPlot(area, l.Runners()[0], &s.caches[0])
	s.main.drawLive(o.Pointer)
	return picture
}

// Camera returns the plot's camera as last drawn.
func (s *Scene) Camera() Camera { return s.main.Camera }

// Captions returns the main plot's captions as last drawn, the most important first.
func (s *Scene) Captions() []string {
	if s.figure != nil {
		return s.figure.Captions
	}
	return s.main.Captions()
}

// drawLegend names the classes along the top of an area, and returns the rest.
func (c *Canvas) drawLegend(area shape.Rect) shape.Rect {
	size := c.TextSize()
	at := area.Min.Add(shape.Pt(1.2*size, size))
	for _, label := range []int{1, -1} {
		colour, glyph := c.Theme.Class(label)
		name := shape.Shorten(c.Notation.Class(label), size, area.Width()/2-5*size)
		c.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: 0.45 * size, Color: colour},
			shape.Text{At: at.Add(shape.Pt(size, 0)), Text: name, Size: size, Color: c.Ink})
		at.X += shape.TextWidth(name, size) + 3*size
	}
	return area.Trim(0, 2*size, 0, 0)
}

// Fast reports whether the run is too fast to follow. What would flicker is then left out.
func (c *Canvas) Fast() bool { return c.lapse || c.Lab.Fast() }

// CurrentStep returns the step whose example is marked: the one to be guessed or
// else the last. It is nil in a fast or a finished run.
func (c *Canvas) CurrentStep() *learn.Step {
	if c.Fast() || c.Lab.Progress().Status == sim.Converged {
		return nil
	}
	return cmp.Or(c.Lab.Posed(), c.Lab.LastStep())
}

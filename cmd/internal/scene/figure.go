package scene

import (
	"cmp"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// A Figure is a picture of a run that needs no plane. With more than two inputs,
// a view draws one in the plot's place. Its points can be picked, but not placed or moved.
type Figure struct {
	Canvas
	Area  shape.Rect
	Split scenario.Split

	Model    learn.Model // gives the outputs that count, at this moment of a swing
	Settled  learn.Model // is what Model will be when the swing has ended
	Step     *learn.Step // is the step whose example is marked, or nil
	Update   *learn.Step // is the update that leads to Settled, or nil
	Picked   int         // is the point that the user is on, or −1
	Chosen   int         // is the point that the user has just chosen, or −1
	Evidence []int       // are the examples that the verdict rests on, if the proof is on show

	// Grown and Swung go from 0 to 1, one after the other, as a correction appears and the weights take it in.
	// Swung also runs alone, when no one correction explains a change of the weights.
	Grown, Swung float64

	Pages    *Pages
	Spots    []Spot   // The view lists here the points that it draws.
	Panes    []Pane   // The view lists here the pictures that it draws with a window on them.
	Captions []string // The view lists here what is to be said under the picture.
}

// A Spot is where a Figure has drawn a point.
type Spot struct {
	Point int
	At    shape.Point
	Box   shape.Rect // If the point is drawn as a picture, it is hit anywhere in here.
}

// stillFigure returns the figure of a run as it stands, with no step, evidence or pointer.
func (c *Canvas) stillFigure(area shape.Rect, runner lab.Runner) *Figure {
	f := &Figure{Canvas: *c, Area: area, Split: runner.Split, Model: runner.Model, Settled: runner.Model, Picked: -1, Chosen: -1,
		Grown: 1, Swung: 1, Pages: new(Pages)}
	f.Setup = runner.Setup
	return f
}

// LiveFigure returns the figure of the lab's own run. It shows a pocket's or an average's weights, if there are any.
func (c *Canvas) LiveFigure(area shape.Rect) *Figure {
	f := c.stillFigure(area, c.Lab.Runners()[0])
	f.Step = c.CurrentStep()
	shown, update := c.animate()
	f.Model, f.Settled = cmp.Or(c.Lab.Result(), shown), cmp.Or(c.Lab.Result(), c.settled())
	f.Swung, _ = c.swing()
	if update != nil {
		f.Grown = update.grown
	}
	if update != nil && c.Lab.Result() == nil {
		f.Update = update.Step
	}
	return f
}

// Swinging reports whether Model is still on its way to Settled.
func (f *Figure) Swinging() bool { return f.Swung < 1 && f.Lab.Result() == nil }

// drawFigure has a view draw a figure, above a strip for its captions unless the host shows those.
func (f *Figure) drawFigure(v *View) {
	var strip shape.Rect
	f.fitType(f.Area, 24, 21)
	if !f.captionsApart {
		f.Area, strip = f.CaptionStrip(f.Area)
	}
	v.DrawFigure(f)
	f.DrawCaptions(strip, f.Captions)
}

// mainFigure returns the live figure with all that only the main picture shows.
func (c *Canvas) mainFigure(area shape.Rect, pointer Pointer, pages *Pages) *Figure {
	f := c.LiveFigure(area)
	f.Pages, f.Chosen = pages, c.Lab.JustChosen()
	f.Captions = explain.Captions(c.Lab)
	if pointer.Active.Kind == OnPoint && pointer.Active.Index < len(c.Setup.Points) {
		f.Picked = pointer.Active.Index
	}
	if len(c.Setup.Points) == 0 {
		id := "figure.no-points"
		if !c.HasPictures() {
			id = locale.ByHost("figure.no-points.page", id)
		}
		f.Captions = append(f.Captions, c.T(id))
	}
	v := c.Lab.Verdict()
	switch {
	case v == nil || !c.Setup.View.Proof:
	case v.Outcome == proof.Separable:
		f.Evidence = v.Support
		f.Captions = append(f.Captions, c.T("figure.support"))
	case v.Outcome == proof.Inseparable:
		for _, share := range v.Witness {
			f.Evidence = append(f.Evidence, share.Example)
		}
		f.Captions = append(f.Captions, c.T("figure.witness"))
	}
	return f
}

// hit returns the point that is drawn within so many pixels of a place or, failing that, the figure itself.
func (f *Figure) hit(at shape.Point, reach float64) Handle {
	for _, pane := range f.Panes {
		if pane.Box.Contains(at) {
			return Handle{OnPoint, pane.Point, at}
		}
	}
	best, nearest := Handle{Kind: OnFigure}, reach+5*f.Zoom
	for i, button := range f.Pages.Buttons {
		if button.Box.Contains(at) {
			return Handle{Kind: OnPageButton, Index: i}
		}
	}
	for _, spot := range f.Spots {
		if spot.Box.Width() > 0 && spot.Box.Contains(at) {
			return Handle{OnPoint, spot.Point, spot.At}
		}
		if distance := spot.At.Sub(at).Len(); distance <= nearest {
			best, nearest = Handle{OnPoint, spot.Point, spot.At}, distance
		}
	}
	return best
}

// HasPlane reports whether the last drawing has a plane or a number line, on which points can be placed.
func (s *Scene) HasPlane() bool { return s.figure == nil }

// Turns reports whether the last drawing's figure can be turned.
func (s *Scene) Turns() bool { return s.mainView.Offers("orbit") }

// Spots returns the points of the last drawing's figure.
func (s *Scene) Spots() []Spot { return s.figure.Spots }

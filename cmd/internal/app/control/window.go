package control

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/patterns"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim/scenario"
)

// This file moves the window over the pictures.

// A grip is a pointer's hold on the window.
type grip struct {
	pane    scene.Pane
	offset  shape.Point // The pointer is so many cells from the window's top left corner.
	fetched bool        // The press has brought the window to the pointer, so it is no choice of a picture.
}

// MovesWindow reports whether the pictures are seen through a window, which a drag and the arrow keys then move.
func (c *Controller) MovesWindow() bool { return c.Lab.Setup().Window > 0 && !c.Scene.HasPlane() }

// dragWindow follows a press on a picture. A press outside the window brings it there first.
func (c *Controller) dragWindow(e Event, at shape.Point) error {
	p := c.press
	if p == nil || p.ID != e.ID || !c.MovesWindow() {
		return nil
	}
	if pane := c.paneToGrip(at); e.Type == "down" && pane != nil && !e.Secondary {
		census := patterns.Of(c.Lab)
		place, size := census.At(c.Lab.Setup().View.Place), shape.Pt(float64(census.Width), float64(census.Height))
		p.grip = &grip{pane: *pane, offset: pane.Cells(at).Sub(shape.Pt(float64(place.Column), float64(place.Row)))}
		if !(shape.Rect{Max: size}).Contains(p.grip.offset) {
			p.grip.offset, p.grip.fetched = size.Mul(0.5), true
		}
	}
	if p.grip == nil {
		return nil
	}
	corner := p.grip.pane.Cells(at).Sub(p.grip.offset)
	return c.putWindow(int(math.Round(corner.X)), int(math.Round(corner.Y)))
}

// windowFeedback changes a figure's feedback where the pointer has hold of the window, or could take it.
func (c *Controller) windowFeedback(at shape.Point, f Feedback) Feedback {
	switch {
	case c.press != nil && c.press.grip != nil:
		return Feedback{Cursor: "grabbing", Holding: true}
	case c.press == nil && c.paneToGrip(at) != nil:
		f.Cursor = "grab"
	}
	return f
}

// paneToGrip returns the picture on which a press would take hold of the window, or nil.
func (c *Controller) paneToGrip(at shape.Point) *scene.Pane {
	if !c.MovesWindow() || patterns.Of(c.Lab).Whole() || c.tool() == Erase || c.tool() == Relabel {
		return nil
	}
	return c.Scene.PaneAt(at)
}

func (c *Controller) nudgeWindow(way shape.Point) error {
	place := patterns.Of(c.Lab).At(c.Lab.Setup().View.Place)
	return c.putWindow(place.Column+int(way.X), place.Row+int(way.Y))
}

// putWindow keeps the window on the picture.
func (c *Controller) putWindow(column, row int) error {
	place := patterns.Of(c.Lab).At([2]int{column, row})
	to := [2]int{place.Column, place.Row}
	if to == c.Lab.Setup().View.Place {
		return nil
	}
	return c.Do(lab.ChangeView(func(v *scenario.View) { v.Place = to }))
}

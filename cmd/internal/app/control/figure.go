package control

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/sorting"
)

// This file handles the figure that takes the plane's place with more than two inputs.
// Its points can be picked, relabelled and erased, and a box can be turned.

var errNoPlane = locale.Fail(locale.ByHost("control.too-many-inputs.page", "control.too-many-inputs"))

// handleFigure acts on an event that is not part of a pinch.
func (c *Controller) handleFigure(e Event, at shape.Point) (err error) {
	p := c.press
	_, clickRadius := e.tolerances()
	switch {
	case e.Type == "down":
		c.press = &press{Event: e, handle: c.hit(e, at), start: at, last: at}
		c.pick(c.press.handle)
	case p == nil && e.Type == "move" && !e.Touch:
		c.pick(c.hit(e, at))
	case p == nil && e.Type == "leave" && !e.Touch && !c.shown.Keyboard:
		c.pick(scene.Handle{})
	case p == nil || p.ID != e.ID:
	case e.Type == "move" && (p.dragging || at.Sub(p.start).Len() > clickRadius):
		p.dragging = true
		if c.turnsBy(p.handle) {
			err = c.orbit(at.Sub(p.last))
		}
		p.last = at
	case e.Type == "up" && !p.dragging:
		c.press = nil // The point stays picked, because a finger cannot hover.
		err = c.clickFigure(p)
	case e.Type == "up" || e.Type == "cancel":
		c.Drop()
	}
	return err
}

// turnsBy reports whether a drag that began on a handle turns a picture.
func (c *Controller) turnsBy(handle scene.Handle) bool {
	return handle.Kind == scene.OnPanel || handle.Kind != scene.OnNothing && c.Scene.Turns()
}

// pick shows what the pointer is on. If that is a point, the neuron is given its inputs.
func (c *Controller) pick(handle scene.Handle) {
	handle.At = shape.Point{} // A point moves as the run goes on, and that is no change of the pointer.
	c.shown, c.probe = scene.Pointer{Active: handle}, nil
	if handle.Kind == scene.OnPoint {
		c.probe = &probe{step: c.Lab.StepCount()}
	}
}

func (c *Controller) clickFigure(p *press) error {
	tool := c.tool()
	edits := p.handle.Kind == scene.OnPoint && (tool == Erase || tool == Relabel || p.Secondary)
	switch {
	case p.grip != nil && p.grip.fetched:
		return nil
	case c.hasPictures() && !edits:
		return c.clickPictures(p.handle)
	case p.handle.Kind != scene.OnPoint || tool == "":
		return nil
	case tool == Erase || tool == Relabel:
		c.Drop()
		return c.usePointTool(tool, p.handle.Index)
	case p.Secondary && (tool.Adds() || c.hasPictures()):
		return c.usePointTool(Relabel, p.handle.Index)
	}
	return nil
}

func (c *Controller) figureFeedback() Feedback {
	f := Feedback{Cursor: "default", Holding: c.press != nil && c.turnsBy(c.press.handle)}
	switch {
	case f.Holding && c.press.dragging:
		f.Cursor = "grabbing"
	case c.shown.Active.Kind == scene.OnPoint || c.shown.Active.Kind == scene.OnPageButton:
		f.Cursor = "pointer"
	case c.turnsBy(c.shown.Active):
		f.Cursor = "grab"
	}
	return f
}

// nudgeFigure acts on an arrow key. It turns a box. On a strip it goes sideways
// to the point with the next score, and up or down to the next one listed.
func (c *Controller) nudgeFigure(way shape.Point) error {
	_, point, _ := c.Cursor()
	spots := slices.Clone(c.Scene.Spots())
	sorting.By(spots, func(s scene.Spot) float64 { return s.At.X })
	switch {
	case c.Scene.Turns():
		return c.orbit(way.Mul(keyPixels))
	case way.Y != 0 || len(spots) == 0:
		return c.Visit(int(way.Y))
	}
	now := slices.IndexFunc(spots, func(s scene.Spot) bool { return s.Point == point })
	c.goToPoint(spots[min(len(spots)-1, max(0, now+int(way.X)))].Point)
	return nil
}

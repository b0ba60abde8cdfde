package control

import (
	"cmp"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// Event is something that a mouse, a pen or a finger did.
type Event struct {
	Type      string  `json:"type"` // "down", "move", "up", "cancel", "leave" or "wheel"
	ID        int     `json:"id"`
	X         float64 `json:"x"`
	Y         float64 `json:"y"`
	Secondary bool    `json:"secondary"` // the right button
	Touch     bool    `json:"touch"`
	Scroll    float64 `json:"scroll"` // pixels; more than 0 zooms out
	Time      float64 `json:"time"`   // in milliseconds, from any start
	Fixed     bool    `json:"fixed"`  // The page does not scroll, so no swipe is meant for it.
}

// Feedback tells the host how to answer an event.
type Feedback struct {
	Cursor string `json:"cursor"` // a CSS cursor
	// Holding means that something is being dragged or pinched, so the page must not scroll.
	Holding bool `json:"holding"`
}

type finger struct {
	id int
	at shape.Point
}

// A press is a button or a finger that is down.
type press struct {
	Event
	handle   scene.Handle
	start    shape.Point
	last     shape.Point
	dragging bool
	// undecided means that a finger is on a line or an arrow, and may yet turn out to be scrolling the page.
	undecided bool
	length    float64 // This was the length of w when the drag of its arrow began.
	grip      *grip   // It is nil unless the press has taken hold of the window.
}

// tolerances returns how many pixels the pointer may be from a thing and still grab it,
// and how many it may move before a click becomes a drag.
func (e Event) tolerances() (reach, clickRadius float64) {
	if e.Touch {
		return 14, 9
	}
	return 5, 4
}

// Handle acts on an event.
func (c *Controller) Handle(e Event) (Feedback, error) {
	at := shape.Pt(e.X, e.Y)
	pinching, err := c.pinch(e, at)
	switch {
	case pinching:
		c.Drop()
	case !c.Scene.HasPlane():
		err = cmp.Or(c.handleFigure(e, at), c.dragWindow(e, at))
		return c.windowFeedback(at, c.figureFeedback()), err
	case e.Type == "down":
		c.down(e, at)
	case e.Type == "wheel":
		if c.Scene.Camera().Frame.Contains(at) {
			err = c.moveView(at, at, math.Exp(-min(300, max(-300, e.Scroll))/500))
		}
	case c.press == nil || c.press.ID != e.ID:
		if c.press == nil {
			c.hover(e, at)
		}
	case c.tool() == Probe && e.Type != "cancel":
		c.moveProbe(at)
		if e.Type == "up" {
			c.Drop()
		}
	case e.Type == "move":
		c.decide(e, at)
		err = c.drag(at)
	case e.Type == "up":
		c.decide(e, at)
		err = c.drag(at)
		if c.press != nil && !c.press.dragging {
			err = c.click()
		}
		c.Drop()
	case e.Type == "cancel":
		c.Drop()
	}
	return c.feedback(), err
}

func (c *Controller) feedback() Feedback {
	kind := c.shown.Active.Kind
	held := c.press != nil && (kind > scene.OnPlane && !c.press.undecided || c.tool() == Probe)
	f := Feedback{Cursor: "grab", Holding: held || len(c.fingers) > 1}
	switch {
	case c.press != nil && c.press.dragging:
		f.Cursor = "grabbing"
	case c.tool() == Probe && c.probe != nil:
		f.Cursor = "crosshair"
	case kind == scene.OnNothing:
		f.Cursor = "default"
	case kind == scene.OnPlane:
		f.Cursor = "crosshair"
	case kind == scene.OnPoint && c.tool().label() == 0:
		f.Cursor = "pointer"
	}
	return f
}

func (c *Controller) hit(e Event, at shape.Point) scene.Handle {
	reach, _ := e.tolerances()
	return c.unlessLocked(c.Scene.Hit(at, reach))
}

func (c *Controller) unlessLocked(handle scene.Handle) scene.Handle {
	if handle.Kind == scene.OnLine && c.Locks.Slide || handle.Kind == scene.OnArrow && c.Locks.Turn {
		return scene.Handle{Kind: scene.OnPlane}
	}
	return handle
}

func (c *Controller) hover(e Event, at shape.Point) {
	if e.Touch || c.shown.Keyboard && e.Type != "move" {
		return
	}
	c.shown, c.carrying, c.probe = scene.Pointer{}, false, nil
	if e.Type == "move" && c.tool() == Probe {
		c.moveProbe(at)
		return
	}
	if e.Type == "move" {
		c.pointAt(at)
		c.shown.Active = c.hit(e, at)
		c.shown.Active.At = shape.Point{} // Otherwise every move along a line would redraw the stage.
	}
	if c.shown.Active.Kind == scene.OnPlane && c.tool().label() != 0 {
		place := c.Scene.Camera().Snap(at)
		c.shown.Cursor = &place
	}
}

func (c *Controller) down(e Event, at shape.Point) {
	c.gestures++
	c.press = &press{Event: e, handle: c.hit(e, at), start: at, last: at}
	if c.press.handle.Kind == scene.OnPoint && c.Locks.Points {
		reach, _ := e.tolerances()
		c.press.handle = c.unlessLocked(c.Scene.HitUnderPoints(at, reach))
	}
	kind := c.press.handle.Kind
	c.press.undecided = e.Touch && !e.Fixed && (kind == scene.OnLine || kind == scene.OnArrow)
	c.shown, c.carrying = scene.Pointer{Active: c.press.handle}, false
	c.probe = nil
	if c.tool() == Probe {
		c.moveProbe(at)
	}
}

// restMilliseconds is how long a finger must rest on a line or an arrow before it may drag it up or down.
const restMilliseconds = 300

// decide tells a drag from a scroll. A line crosses the whole plot, so a finger that means to scroll often lands
// on it. The finger takes hold only if it rests first or sets off sideways.
func (c *Controller) decide(e Event, at shape.Point) {
	p := c.press
	_, clickRadius := p.tolerances()
	way := at.Sub(p.start)
	rested := e.Time-p.Time >= restMilliseconds
	if !p.undecided || !rested && way.Len() <= clickRadius {
		return
	}
	p.undecided = false
	if !rested && math.Abs(way.Y) >= math.Abs(way.X) {
		p.handle = scene.Handle{Kind: scene.OnPlane}
		c.shown.Active = p.handle
	}
}

// pinch follows the fingers, and reports whether the event was part of a pinch.
func (c *Controller) pinch(e Event, at shape.Point) (pinching bool, err error) {
	if !e.Touch {
		return false, nil
	}
	i := slices.IndexFunc(c.fingers, func(f finger) bool { return f.id == e.ID })
	if e.Type == "down" && i < 0 {
		c.fingers = append(c.fingers, finger{e.ID, at})
	}
	pinching = len(c.fingers) > 1
	switch {
	case i < 0:
	case e.Type == "move":
		if pinching && i < 2 {
			was, other := c.fingers[i].at, c.fingers[1-i].at
			err = c.moveView(was.Towards(other, 0.5), at.Towards(other, 0.5), max(20, at.Sub(other).Len())/max(20, was.Sub(other).Len()))
		}
		c.fingers[i].at = at
	case e.Type != "down":
		c.fingers = slices.Delete(c.fingers, i, i+1)
	}
	return pinching, err
}

func (c *Controller) click() error {
	p, camera := c.press, c.Scene.Camera()
	index, onPoint := p.handle.Index, p.handle.Kind == scene.OnPoint
	label := c.tool().label()
	if p.Secondary {
		label = -label
	}
	place := camera.Snap(p.start)
	switch {
	case c.Locks.Points: // A finger cannot hover, so a tap probes instead.
		c.moveProbe(p.start)
		if near := c.hit(p.Event, p.start); near.Kind == scene.OnPoint {
			c.moveProbe(near.At)
		}
		return nil
	case onPoint && label == 0:
		return c.usePointTool(c.tool(), index)
	case label == 0 || !camera.Frame.Contains(p.start):
		return nil
	case onPoint && (p.handle.At.Sub(p.start).Len() <= c.Scene.PointRadius() || place == scene.PlaceOf(c.Lab.Setup().Points[index])):
		if p.Secondary {
			return c.usePointTool(Relabel, index)
		}
		return nil
	}
	return c.place(place, label)
}

func (c *Controller) place(x scene.Place, label int) error {
	return c.Do(lab.Add(lab.Point{X: x[:c.Lab.Setup().Inputs()], Label: label}))
}

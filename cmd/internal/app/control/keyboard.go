package control

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// Focus shows or hides the keyboard's cursor.
func (c *Controller) Focus(focused bool) {
	c.Drop()
	c.shown, c.probe = scene.Pointer{}, nil
	if focused {
		camera := c.Scene.Camera()
		c.putCursor(c.keyPlace(camera.Place(camera.Frame.Centre()), shape.Point{}, false))
	}
}

// Cursor returns the keyboard's place, the point that is there or −1, and
// whether that point is being carried.
func (c *Controller) Cursor() (place scene.Place, point int, carrying bool) {
	if !c.shown.Keyboard {
		c.Focus(true)
	}
	point = -1
	if c.shown.Active.Kind == scene.OnPoint {
		point = c.shown.Active.Index
	}
	return *c.shown.Cursor, point, c.carrying
}

// keyPixels is the least distance that an arrow key moves the cursor.
const keyPixels = 18

// keyPlace returns the place with round coordinates that is one step from x, in a
// direction on screen. With no direction, it only rounds x.
func (c *Controller) keyPlace(x scene.Place, way shape.Point, fine bool) scene.Place {
	camera := c.Scene.Camera()
	for axis, steps := range []float64{way.X, -way.Y} {
		step := scene.RoundStep(keyPixels*camera.PerPixel[axis], 1, 5)
		if fine {
			step = camera.Grain(axis)
		}
		if steps != 0 || way == (shape.Point{}) {
			x[axis] = step.Round(x[axis] + steps*step.Times(1))
		}
	}
	return x
}

func (c *Controller) putCursor(x scene.Place) {
	c.shown.Cursor, c.shown.Keyboard = &x, true
	c.probe = &probe{x, c.Lab.StepCount()}
	if !c.carrying {
		c.shown.Active = c.Scene.Hit(c.Scene.Camera().Screen(x), 0)
		if c.shown.Active.Kind != scene.OnPoint {
			c.shown.Active = scene.Handle{}
		}
	}
}

// keepInView pans the plane so that the cursor stays on it.
func (c *Controller) keepInView() error {
	camera := c.Scene.Camera()
	if at := camera.Screen(*c.shown.Cursor); !camera.Frame.Contains(at) {
		return c.moveView(at, camera.Frame.Inset(keyPixels).Clamp(at), 1)
	}
	return nil
}

// Nudge moves the cursor, and the point that it carries, in a direction on screen.
func (c *Controller) Nudge(way shape.Point, fine bool) error {
	place, point, carrying := c.Cursor()
	c.putCursor(c.keyPlace(place, way, fine))
	if carrying {
		if err := c.movePoint(point, *c.shown.Cursor); err != nil {
			return err
		}
	}
	return c.keepInView()
}

// Visit moves the cursor to the next or the previous point.
func (c *Controller) Visit(by int) error {
	points := c.Lab.Setup().Points
	if len(points) == 0 {
		return nil
	}
	_, point, _ := c.Cursor()
	if point < 0 && by < 0 {
		point = 0
	}
	point = (point + by + len(points)) % len(points)
	c.carrying = false
	c.putCursor(scene.PlaceOf(points[point]))
	c.shown.Active = scene.Handle{Kind: scene.OnPoint, Index: point}
	return c.keepInView()
}

// Use applies a tool at the cursor. If a point is there already, a tool that adds
// points picks it up instead, and the next use puts it down.
func (c *Controller) Use(tool Tool) error {
	place, point, _ := c.Cursor()
	var err error
	switch {
	case tool == Probe || c.Locks.Points:
	case point >= 0 && tool.label() != 0:
		c.carrying = !c.carrying
		c.gestures++
	case point >= 0:
		err = c.usePointTool(tool, point)
		if tool == Erase {
			c.Drop()
		}
	case tool.label() != 0:
		err = c.place(place, tool.label())
		if err == nil {
			c.shown.Active = scene.Handle{Kind: scene.OnPoint, Index: len(c.Lab.Setup().Points) - 1}
		}
	}
	return err
}

// Holds reports whether the point, line or arrow under the pointer still exists.
func (c *Controller) Holds() bool {
	s, active := c.Lab.Setup(), c.shown.Active
	switch active.Kind {
	case scene.OnPoint:
		return active.Index < len(s.Points)
	case scene.OnLine, scene.OnArrow:
		straightOnly := active.Kind == scene.OnArrow && active.Index == scene.OutputUnit
		return s.Inputs() == 2 && active.Index < len(s.Hidden) && (s.Straight() || !straightOnly)
	}
	return true
}

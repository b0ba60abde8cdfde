package control

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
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
	if focused && !c.Scene.HasPlane() && len(c.Lab.Setup().Points) > 0 {
		c.goToPoint(max(0, c.Lab.Chosen()))
	}
}

// Cursor returns the keyboard's place, the point that is there or −1, and
// whether that point is being carried.
func (c *Controller) Cursor() (place scene.Place, point int, carrying bool) {
	if !c.shown.Keyboard {
		c.Focus(true)
	}
	c.FollowPoints()
	point = -1
	if c.shown.Active.Kind == scene.OnPoint {
		point = c.shown.Active.Index
	}
	return *c.shown.Cursor, point, c.carrying
}

// FollowPoints keeps the keyboard's cursor true after something else, such as Undo, has changed the points.
// The cursor takes the point that is under it now, or else goes with the one that it was on.
func (c *Controller) FollowPoints() {
	if !c.shown.Keyboard {
		return
	}
	if !c.Holds() {
		c.Drop()
	}
	was := c.shown.Active
	if was.Kind == scene.OnPoint && c.placeOf(was.Index) == c.pointWas {
		return
	}
	c.carrying = false
	c.findPoint()
	if was.Kind == scene.OnPoint && c.shown.Active.Kind != scene.OnPoint {
		c.goToPoint(was.Index)
	}
}

func (c *Controller) placeOf(point int) scene.Place {
	return scene.PlaceOf(c.Lab.Setup().Points[point])
}

// findPoint makes the point under the cursor, or none, the active one.
func (c *Controller) findPoint() {
	c.shown.Active = scene.Handle{}
	if !c.Scene.HasPlane() {
		return
	}
	if hit := c.Scene.Hit(c.Scene.Camera().Screen(*c.shown.Cursor), 0); hit.Kind == scene.OnPoint {
		c.activate(hit.Index)
	}
}

func (c *Controller) activate(point int) {
	c.shown.Active = scene.Handle{Kind: scene.OnPoint, Index: point}
	c.pointWas = c.placeOf(point)
}

func (c *Controller) goToPoint(point int) {
	c.putCursor(c.placeOf(point))
	c.activate(point)
}

// PutDown lets go of the point that the keyboard carries, and reports whether there was one.
func (c *Controller) PutDown() bool {
	was := c.carrying
	c.carrying = false
	return was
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
	if camera.NumberLine {
		x[1] = 0
	}
	return x
}

func (c *Controller) putCursor(x scene.Place) {
	c.shown.Cursor, c.shown.Keyboard = &x, true
	c.probe = &probe{x, c.Lab.StepCount()}
	if !c.carrying {
		c.findPoint()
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
	if c.MovesWindow() {
		return c.nudgeWindow(way)
	}
	if c.hasPictures() {
		return c.nudgePictures(way, fine)
	}
	if !c.Scene.HasPlane() {
		return c.nudgeFigure(way)
	}
	place, point, carrying := c.Cursor()
	c.putCursor(c.keyPlace(place, way, fine))
	if carrying {
		if err := c.movePoint(point, *c.shown.Cursor); err != nil {
			return err
		}
		c.activate(point)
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
	c.goToPoint(point)
	if c.hasPictures() {
		return c.Do(lab.Choose(point))
	}
	return c.keepInView()
}

// Use applies a tool at the cursor. If a point is there already, a tool that adds
// points picks it up instead, and the next use puts it down.
func (c *Controller) Use(tool Tool) error {
	place, point, carrying := c.Cursor()
	var err error
	switch {
	case carrying && (tool.Adds() || tool == Probe):
		c.PutDown()
	case c.hasPictures() && (tool.Adds() || tool == Probe || c.Locks.Points):
		err = c.clickPictures(c.shown.Active)
	case tool == Probe || c.Locks.Points:
	case tool.Adds() && !c.Scene.HasPlane():
		err = errNoPlane
	case point >= 0 && tool.label() != 0:
		c.goToPoint(point)
		c.carrying = true
		c.gestures++
	case point >= 0:
		err = c.usePointTool(tool, point)
		if tool == Erase {
			c.Drop()
		}
	case tool.label() != 0:
		err = c.place(place, tool.label())
		if err == nil {
			c.activate(len(c.Lab.Setup().Points) - 1)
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
		fitting := s.Inputs() == 2 || s.Inputs() == 1 && active.Kind == scene.OnLine
		return fitting && active.Index < len(s.Hidden) && (s.Straight() || !straightOnly)
	}
	return true
}

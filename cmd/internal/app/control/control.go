// Package control turns the pointer and the plot's keys into lab commands.
package control

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim/scenario"
)

// Tool is what a click on the plot does.
type Tool string

// The tools.
const (
	Positive Tool = "positive"
	Negative Tool = "negative"
	Relabel  Tool = "relabel"
	Erase    Tool = "erase"
	Probe    Tool = "probe" // It changes nothing, and lets a finger point as a mouse does.
)

// Valid reports whether the tool is one of those above.
func (t Tool) Valid() bool { return t.Adds() || t == Relabel || t == Erase || t == Probe }

// Adds reports whether a click with the tool adds a point.
func (t Tool) Adds() bool { return t.label() != 0 }

// label returns the class that the tool places, or 0.
func (t Tool) label() int { return map[Tool]int{Positive: 1, Negative: -1}[t] }

// Controller holds the state of a gesture. Before each event, its Scene must
// have drawn the Lab as it stands.
type Controller struct {
	Lab   *lab.Lab
	Scene *scene.Scene
	Do    func(command.Command) error
	Tool  Tool
	Locks Locks

	shown    scene.Pointer
	press    *press
	fingers  []finger
	carrying bool        // The keyboard has picked the active point up.
	pointWas scene.Place // The active point was here when the keyboard last dealt with it.
	gestures int
	probe    *probe
}

// Locks are the gestures that a lesson has switched off. Moving the view cannot be locked.
type Locks struct {
	Points bool // adding, moving, relabelling and erasing them
	Slide  bool // dragging a line
	Turn   bool // dragging an arrow
	Probe  bool // pointing at a place to see its score
}

// tool returns the tool in effect, which is none while the points are locked.
func (c *Controller) tool() Tool {
	if c.Locks.Points {
		return ""
	}
	return c.Tool
}

// SetTool chooses what a click does. The place that a finger probed goes with its tool.
func (c *Controller) SetTool(tool Tool) {
	if c.Tool == Probe && !c.shown.Keyboard {
		c.shown, c.probe = scene.Pointer{}, nil
	}
	c.Tool = tool
}

// Pointer returns what the scene should show of the gesture.
func (c *Controller) Pointer() scene.Pointer {
	shown := c.shown
	shown.Label = c.tool().label()
	return shown
}

// Drop ends the gesture. It must be called when the point or the line being dragged may no longer exist.
func (c *Controller) Drop() {
	c.press, c.carrying = nil, false
	c.shown.Active, c.shown.Pivot = scene.Handle{}, nil
}

// gesture names the drag under way, so that all its edits are undone as one.
func (c *Controller) gesture() string { return "gesture-" + strconv.Itoa(c.gestures) }

// moveView zooms the plane, and pans it so that the place at one screen position moves to another.
func (c *Controller) moveView(from, to shape.Point, zoom float64) error {
	if !c.Scene.HasPlane() {
		return nil
	}
	region := c.Scene.Camera().Region(from, to, zoom)
	return c.Do(lab.ChangeView(func(v *scenario.View) { v.Region = region }))
}

// Zoom zooms about the middle of the plot.
func (c *Controller) Zoom(factor float64) error {
	centre := c.Scene.Camera().Frame.Centre()
	return c.moveView(centre, centre, factor)
}

// ShowPoint fits the view to the points if this one is out of sight.
func (c *Controller) ShowPoint(index int) error {
	points, camera := c.Lab.Setup().Points, c.Scene.Camera()
	if index < 0 || index >= len(points) {
		return locale.Fail("lab.no-point", "index", index)
	}
	if !c.Scene.HasPlane() || camera.Frame.Inset(c.Scene.PointRadius()).Contains(camera.Screen(scene.PlaceOf(points[index]))) {
		return nil
	}
	return c.Do(lab.Fit)
}

// usePointTool erases or relabels a point.
func (c *Controller) usePointTool(tool Tool, index int) error {
	if tool == Erase {
		return c.Do(lab.Erase(index))
	}
	return c.Do(lab.Relabel(lab.Point{Index: index}))
}

func (c *Controller) movePoint(index int, to scene.Place) error {
	point := c.Lab.Setup().Points[index]
	if scene.PlaceOf(point) == to {
		return nil
	}
	x := slices.Clone(point.X)
	copy(x, to[:])
	return c.Do(lab.Move(lab.Point{Index: index, X: x}).During(c.gesture()))
}

// Package control turns the pointer and the plot's keys into lab commands.
package control

import (
	"strconv"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// Tool is what a click on the plot does.
type Tool string

// The tools.
const (
	Positive Tool = "positive"
	Negative Tool = "negative"
	Relabel  Tool = "relabel"
	Erase    Tool = "erase"
)

// Tools lists the tools.
func Tools() []Tool { return []Tool{Positive, Negative, Relabel, Erase} }

// label returns the class that the tool places, or 0.
func (t Tool) label() int { return map[Tool]int{Positive: 1, Negative: -1}[t] }

// Controller holds the state of a gesture. Before each event, its Scene must
// have drawn the Lab as it stands.
type Controller struct {
	Lab   *lab.Lab
	Scene *scene.Scene
	Do    func(lab.Command) error
	Tool  Tool

	shown    scene.Pointer
	press    *press
	fingers  []finger
	carrying bool // the keyboard holds the active point
	gestures int
}

// Pointer returns what the scene should show of the gesture.
func (c *Controller) Pointer() scene.Pointer {
	shown := c.shown
	shown.Label = c.Tool.label()
	return shown
}

// Drop forgets the gesture, because what it held may be gone.
func (c *Controller) Drop() {
	c.press, c.carrying, c.shown.Active, c.shown.Pivot = nil, false, scene.Handle{}, nil
}

func (c *Controller) gesture() string { return "gesture-" + strconv.Itoa(c.gestures) }

// moveView zooms the plane and moves what was under from to be under to.
func (c *Controller) moveView(from, to shape.Point, zoom float64) error {
	return c.Do(lab.Command{Type: "view", Value: map[string]any{"region": c.Scene.Camera().Region(from, to, zoom)}})
}

// Zoom zooms about the middle of the plot.
func (c *Controller) Zoom(factor float64) error {
	centre := c.Scene.Camera().Frame.Centre()
	return c.moveView(centre, centre, factor)
}

// inputs returns a point's values when it is put at a place.
func (c *Controller) inputs(x scene.Place) []float64 { return x[:min(2, c.Lab.Setup().Inputs())] }

func (c *Controller) movePoint(index int, to scene.Place) error {
	point := c.Lab.Setup().Points[index]
	x := append([]float64(nil), point.X...)
	if copy(x, to[:]); scene.PlaceOf(point) == to {
		return nil
	}
	return c.Do(lab.Command{Type: "move", Index: index, X: x, Gesture: c.gesture()})
}

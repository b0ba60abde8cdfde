package control

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// A probe is a place at which the user is pointing, to see what the neuron makes of it.
type probe struct {
	place scene.Place
	step  int // The lab had made so many steps when the user pointed.
}

// pointAt moves the probe to a place of the screen, or takes it away if that is off the plot.
func (c *Controller) pointAt(at shape.Point) {
	c.probe = nil
	if camera := c.Scene.Camera(); camera.Frame.Contains(at) {
		c.probe = &probe{camera.Snap(at), c.Lab.StepCount()}
	}
}

// moveProbe follows a press of the Probe tool, which takes hold of nothing else.
func (c *Controller) moveProbe(at shape.Point) {
	c.pointAt(at)
	c.shown = scene.Pointer{}
	if c.probe != nil {
		c.shown.Cursor = &c.probe.place
	}
}

// Probed returns the inputs at which the user is pointing, or nil. A step takes
// the neuron back, unless the run is playing and the Probe tool is in use.
func (c *Controller) Probed() []float64 {
	s := c.Lab.Setup()
	wanted := c.probe != nil && c.probe.step == c.Lab.StepCount()
	explaining := c.Lab.LastStep() != nil && c.Lab.Progress().Status == sim.Running
	switch {
	case c.Lab.Playing():
		wanted = c.probe != nil && c.tool() == Probe
	case explaining && !c.shown.Keyboard:
		// A teacher points at the arrows while the class reads the step, so a bare mouse does not probe.
		wanted = wanted && c.tool() == Probe
	}
	switch active := c.shown.Active; {
	case !wanted || s.View.HideStep || c.Locks.Probe:
		return nil
	case active.Kind == scene.OnPoint && active.Index < len(s.Points):
		return s.Points[active.Index].X
	case s.Inputs() > len(c.probe.place):
		return nil
	}
	return c.probe.place[:s.Inputs()]
}

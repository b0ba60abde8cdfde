package control

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func (c *Controller) drag(at shape.Point) error {
	p := c.press
	_, clickRadius := p.tolerances()
	if at == p.last || !p.dragging && at.Sub(p.start).Len() <= clickRadius {
		return nil
	}
	from, camera := p.last, c.Scene.Camera()
	p.dragging = true
	p.last = at
	carried := camera.Frame.Clamp(p.handle.At.Add(at.Sub(p.start))) // The pointer keeps the offset at which it took hold.
	switch p.handle.Kind {
	case scene.OnPoint:
		return c.movePoint(p.handle.Index, camera.Snap(carried))
	case scene.OnLine:
		w, _ := c.weightsOf(p.handle.Index).Floats()
		return c.setLine(p.handle.Index, w, carried)
	case scene.OnArrow:
		return c.turn(p.handle.Index, at)
	case scene.OnPanel:
		return c.orbit(at.Sub(from))
	case scene.OnPlane:
		if !p.Touch { // One finger on the plane scrolls the page instead.
			return c.moveView(from, at, 1)
		}
	}
	return nil
}

func (c *Controller) orbit(by shape.Point) error {
	orbit := c.Lab.Setup().View.Orbit
	orbit = [2]float64{math.Mod(orbit[0]+by.X/2, 360), min(60, max(-60, orbit[1]+by.Y/2))}
	return c.Do(lab.ChangeView(func(v *scenario.View) { v.Orbit = orbit }))
}

func (c *Controller) weightsOf(unit int) sim.Weights {
	if unit == scene.OutputUnit {
		return c.Lab.Model().Units().Output
	}
	return c.Lab.Model().Units().Hidden[unit]
}

// setLine gives a unit these weights, and a bias that puts its line through a screen position.
// The bias is rounded as far as it can be without moving the line by more than a few pixels.
func (c *Controller) setLine(unit int, w []float64, through shape.Point) error {
	camera := c.Scene.Camera()
	score := func(at shape.Point) float64 {
		place := camera.Place(at)
		scaled := camera.Scaled(place)
		features, sum := scaled[:c.Lab.Setup().Inputs()], 0.0
		if unit == scene.OutputUnit {
			features = c.Lab.Split().Training.AppendFeatures(nil, place[:])
		}
		for j, f := range features {
			sum += w[j] * f
		}
		return sum
	}
	here := score(through)
	perPixel := math.Hypot(score(through.Add(shape.Pt(1, 0)))-here, score(through.Add(shape.Pt(0, 1)))-here)
	bias := scene.RoundStep(2*perPixel, 1, 5).Round(-here)
	learns := unit == scene.OutputUnit || c.Lab.Setup().HiddenLearns()
	if learns && c.Lab.Setup().NoBias && c.press.handle.Kind == scene.OnArrow {
		bias = 0
	}
	if learns { // Otherwise the run would take the line out of the user's hand.
		if err := c.Do(lab.Pause); err != nil {
			return err
		}
	}
	if unit != scene.OutputUnit {
		return c.Do(lab.SetUnit(lab.Typed{Unit: unit, Numbers: append(w, bias)}).During(c.gesture()))
	}
	return c.Do(lab.SetWeights(lab.Typed{Numbers: append(w, bias)}).During(c.gesture()))
}

// turn points w at the pointer and keeps its length. The line pivots on the
// arrow's foot, so the bias follows.
func (c *Controller) turn(unit int, at shape.Point) error {
	p, camera := c.press, c.Scene.Camera()
	if p.length == 0 {
		w, _ := c.weightsOf(unit).Floats()
		pivot := camera.Place(p.handle.At)
		p.length = math.Hypot(w[0], w[1])
		c.shown.Pivot = &pivot
	}
	way, unitGradient := at.Sub(p.handle.At), camera.Gradient(1, 1).Unit()
	w := shape.Pt(way.X/unitGradient.X, way.Y/unitGradient.Y).Unit().Mul(p.length)
	if way.Len() < 6 || !(w.Len() > 0) {
		return nil
	}
	// Each weight is rounded to a step of its own, because on stretched axes they differ by orders of magnitude.
	size := shape.Pt(w.X*unitGradient.X, w.Y*unitGradient.Y).Len() / 50
	round := func(value, perUnit float64) float64 {
		return scene.RoundStep(size/math.Abs(perUnit), 1, 5).Round(value)
	}
	return c.setLine(unit, []float64{round(w.X, unitGradient.X), round(w.Y, unitGradient.Y)}, p.handle.At)
}

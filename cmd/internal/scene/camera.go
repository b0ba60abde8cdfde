package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Place is a point of the plane: the two inputs, before scaling. On a number line the second is 0.
type Place [2]float64

// Camera is the one transform between the plane and the screen. It looks at
// unscaled inputs, so that points stay put when the scaling changes; the axes move.
type Camera struct {
	Frame       shape.Rect
	Centre      Place
	PerPixel    [2]float64
	Mean, Sigma [2]float64
	NumberLine  bool // There is one input, and its axis runs through the middle of the frame.
}

// finestShare is the least that a pixel may span, as a share of its coordinate. float64 has no finer digits.
const finestShare = 1e-15

// newCamera fits the setup's region into a frame. Unless the view stretches it, a unit of each
// scaled input takes the same number of pixels, so angles are true.
func newCamera(frame shape.Rect, setup scenario.Scenario, space *sim.Space) Camera {
	c := Camera{Frame: frame, Sigma: [2]float64{1, 1}, NumberLine: setup.Inputs() == 1}
	size := [2]float64{frame.Width(), frame.Height()}
	for axis := range 2 {
		if axis < setup.Inputs() {
			c.Mean[axis], c.Sigma[axis] = space.Scaling(axis)
		}
		low, high := setup.View.Region[2*axis], setup.View.Region[2*axis+1]
		c.Centre[axis] = Bounded(low/2 + high/2)
		c.PerPixel[axis] = (high - low) / size[axis]
	}
	if c.NumberLine {
		c.Centre[1], c.PerPixel[1] = 0, c.PerPixel[0]
	} else if !setup.View.Stretch {
		shared := max(c.PerPixel[0]/c.Sigma[0], c.PerPixel[1]/c.Sigma[1])
		c.PerPixel = [2]float64{shared * c.Sigma[0], shared * c.Sigma[1]}
	}
	for axis := range 2 {
		c.PerPixel[axis] = min(MaxValue/1e3, max(c.PerPixel[axis], math.Abs(c.Centre[axis])*finestShare, 1/MaxValue))
	}
	return c
}

// Screen returns where a place is drawn. Places beyond MaxPixel are drawn that far away.
func (c Camera) Screen(x Place) shape.Point {
	return c.Frame.Centre().Add(shape.Pt(
		Clamp((x[0]-c.Centre[0])/c.PerPixel[0], MaxPixel), Clamp((c.Centre[1]-x[1])/c.PerPixel[1], MaxPixel)))
}

// Place returns the place under a point of the screen.
func (c Camera) Place(p shape.Point) Place {
	offset := p.Sub(c.Frame.Centre())
	return Place{c.Centre[0] + offset.X*c.PerPixel[0], c.Centre[1] - offset.Y*c.PerPixel[1]}
}

// Scaled returns a place as the perceptron's inputs.
func (c Camera) Scaled(x Place) Place {
	return Place{(x[0] - c.Mean[0]) / c.Sigma[0], (x[1] - c.Mean[1]) / c.Sigma[1]}
}

// Unscaled undoes Scaled.
func (c Camera) Unscaled(x Place) Place {
	return Place{x[0]*c.Sigma[0] + c.Mean[0], x[1]*c.Sigma[1] + c.Mean[1]}
}

func (c Camera) origin() shape.Point { return c.Screen(c.Unscaled(Place{})) }

// Gradient returns how a score grows across the screen, per pixel. It is normal
// to the line on screen, whether or not the axes share a scale.
func (c Camera) Gradient(w1, w2 float64) shape.Point {
	return shape.Pt(w1*(c.PerPixel[0]/c.Sigma[0]), -w2*(c.PerPixel[1]/c.Sigma[1]))
}

// Region returns the view's region after the plane is zoomed by a factor and
// moved so that what was under from is under to.
func (c Camera) Region(from, to shape.Point, zoom float64) [4]float64 {
	held := c.Place(from)
	for axis := range 2 {
		finer := c.PerPixel[axis] / zoom
		if finer < 2*finestShare*math.Abs(held[axis]) || finer < 1/MaxValue || finer > MaxValue/1e3 {
			zoom = 1
		}
	}
	c.PerPixel = [2]float64{c.PerPixel[0] / zoom, c.PerPixel[1] / zoom}
	c.Centre = held
	c.Centre = c.Place(c.Frame.Centre().Mul(2).Sub(to))
	low, high := c.Place(shape.Pt(c.Frame.Min.X, c.Frame.Max.Y)), c.Place(shape.Pt(c.Frame.Max.X, c.Frame.Min.Y))
	return [4]float64{low[0], high[0], low[1], high[1]}
}

// snapPixels is the least distance between the places that a click can give.
const snapPixels = 3

// Grain returns the step between snapped places on an axis: 1 or 5 times a power of ten.
func (c Camera) Grain(axis int) Interval { return RoundStep(snapPixels*c.PerPixel[axis], 1, 5) }

// Snap returns the round place nearest to a point of the screen. A multiple of a
// larger power of ten is preferred, if one lies within a few pixels.
func (c Camera) Snap(p shape.Point) Place {
	x := c.Place(p)
	for axis := range x {
		coarse := RoundStep(8*snapPixels*c.PerPixel[axis], 1).Round(x[axis])
		if math.Abs(coarse-x[axis]) <= 1.5*snapPixels*c.PerPixel[axis] {
			x[axis] = coarse
		} else {
			x[axis] = c.Grain(axis).Round(x[axis])
		}
	}
	if c.NumberLine {
		x[1] = 0
	}
	return x
}

package scene

import (
	"math"
	"strconv"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
)

// Place is a point of the plane: the first two inputs, before scaling.
type Place [2]float64

// Camera is the one transform between the plane and the screen. It looks at
// unscaled inputs, so that points stay put when the scaling changes; the axes move.
type Camera struct {
	Frame       shape.Rect
	Centre      Place
	PerPixel    [2]float64
	Mean, Sigma [2]float64
}

// Limits that keep the camera's arithmetic within float64's range and digits.
const (
	MaxValue    = 1e300
	finestShare = 1e-15 // of the centre, per pixel
	MaxPixel    = 1e9
)

// newCamera fits a region into a frame. Unless it may stretch, a unit of each
// scaled input takes the same number of pixels, so angles are true.
func newCamera(frame shape.Rect, region [4]float64, stretch bool, space *sim.Space, inputs int) Camera {
	c := Camera{Frame: frame, Sigma: [2]float64{1, 1}}
	size := [2]float64{frame.Width(), frame.Height()}
	for axis := range 2 {
		if axis < inputs {
			c.Mean[axis], c.Sigma[axis] = space.Scaling(axis)
		}
		low, high := region[2*axis], region[2*axis+1]
		c.Centre[axis], c.PerPixel[axis] = Clamp(low/2+high/2, MaxValue), (high-low)/size[axis]
	}
	if !stretch {
		shared := max(c.PerPixel[0]/c.Sigma[0], c.PerPixel[1]/c.Sigma[1])
		c.PerPixel = [2]float64{shared * c.Sigma[0], shared * c.Sigma[1]}
	}
	for axis := range 2 {
		c.PerPixel[axis] = min(MaxValue/1e3, max(c.PerPixel[axis], math.Abs(c.Centre[axis])*finestShare, 1/MaxValue))
	}
	return c
}

// Clamp compares, since in wasm min and max are calls.
func Clamp(value, limit float64) float64 {
	if math.Abs(value) > limit {
		return math.Copysign(limit, value)
	}
	return value
}

// Screen returns where a place is drawn. Far places are pulled in.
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
		if finer := c.PerPixel[axis] / zoom; finer < 2*finestShare*math.Abs(held[axis]) || finer < 1/MaxValue || finer > MaxValue/1e3 {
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
func (c Camera) Grain(axis int) Step { return RoundStep(snapPixels*c.PerPixel[axis], 1, 5) }

// Snap returns the round place nearest to a point of the screen. Whole numbers
// pull a little harder, where there is room for them to.
func (c Camera) Snap(p shape.Point) Place {
	x := c.Place(p)
	for axis := range x {
		coarse := RoundStep(8*snapPixels*c.PerPixel[axis], 1).Round(x[axis])
		if x[axis] = c.Grain(axis).Round(x[axis]); math.Abs(coarse-c.Place(p)[axis]) <= 1.5*snapPixels*c.PerPixel[axis] {
			x[axis] = coarse
		}
	}
	return x
}

// Step is a digit times a power of ten.
type Step struct{ digit, power int }

// RoundStep returns the least step of at least a size whose digit is one of these.
func RoundStep(size float64, digits ...int) Step {
	power := int(math.Floor(math.Log10(min(MaxValue, max(size, 1/MaxValue)))))
	for _, digit := range digits {
		if s := (Step{digit, power}); s.Times(1) >= size {
			return s
		}
	}
	return Step{1, power + 1}
}

// Times returns so many steps as the float64 of a decimal, with no binary dust.
func (s Step) Times(count int) float64 {
	f, _ := strconv.ParseFloat(strconv.Itoa(count*s.digit)+"e"+strconv.Itoa(s.power), 64)
	return f
}

// Round returns the multiple of the step that is nearest to a value.
func (s Step) Round(value float64) float64 {
	if count := math.Round(value / s.Times(1)); math.Abs(count) < 1e15 {
		return s.Times(int(count))
	}
	return value
}

package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// tickSpacing is the least distance between ticks, in type sizes.
const tickSpacing = 3.2

// ticks returns an axis's round values, in scaled inputs, far enough apart for their texts.
func (p *Chart) ticks(axis int) []float64 {
	values := p.ticksApart(axis, tickSpacing*p.TextSize())
	needed := p.widest(values) + p.TextSize()
	if axis == 0 && needed > tickSpacing*p.TextSize() {
		return p.ticksApart(axis, needed)
	}
	return values
}

func (p *Chart) ticksApart(axis int, pixels float64) (values []float64) {
	c := p.Camera
	from, to := c.Scaled(c.Place(c.Frame.Min))[axis], c.Scaled(c.Place(c.Frame.Max))[axis]
	step := RoundStep(pixels*(c.PerPixel[axis]/c.Sigma[axis]), 1, 2, 5)
	first, last := math.Ceil(min(from, to)/step.Times(1)), math.Floor(max(from, to)/step.Times(1))
	if !(math.Abs(first) < 1e17 && last-first < 200) {
		return nil
	}
	for k := int(first); k <= int(last); k++ {
		values = append(values, step.Times(k))
	}
	return values
}

func (p *Chart) widest(ticks []float64) (width float64) {
	for _, value := range ticks {
		width = max(width, shape.TextWidth(p.Full(value), p.TextSize()))
	}
	return width
}

// fitCamera sets the camera so that the frame, with its ticks and names, fills the area.
func (p *Chart) fitCamera() {
	size := p.TextSize()
	leaving := func(tickWidth float64) Camera {
		return newCamera(p.area.Trim(1.9*size+tickWidth, 0.7*size, 0.9*size, 3.1*size), p.Setup, p.space)
	}
	p.Camera = leaving(2 * size)
	needed := p.widest(p.ticks(1))
	if needed > 2*size {
		// Whole multiples of the type size keep the frame from shifting whenever a tick changes.
		p.Camera = leaving(min(p.area.Width()/3, math.Ceil(needed/size)*size))
	}
}

// DrawAxes draws the frame, its grid, its ticks and the names of the axes.
func (p *Chart) DrawAxes() {
	frame := p.Camera.Frame
	size := p.TextSize()
	grid := shape.Stroke{Width: 1, Color: shape.Fade(p.Faint, 0.16)}
	axes := shape.Stroke{Width: 1.25, Color: shape.Fade(p.Faint, 0.7)}
	for axis := range 2 {
		for _, value := range p.ticks(axis) {
			at := frame.Clamp(p.Camera.Screen(p.Camera.Unscaled(Place{value, value})))
			if value == 0 {
				axes.Lines = append(axes.Lines, p.crosshair(at)[axis])
			} else {
				grid.Lines = append(grid.Lines, p.crosshair(at)[axis])
			}
			text := p.Full(value)
			if axis == 1 {
				p.Add(shape.Text{At: shape.Pt(frame.Min.X-0.4*size, at.Y), Text: text, Size: size - 1, Color: p.Faint, Anchor: shape.End})
			} else if at.X+shape.TextWidth(text, size)/2 <= p.area.Max.X {
				p.Add(shape.Text{At: shape.Pt(at.X, frame.Max.Y+0.9*size), Text: text, Size: size - 1, Color: p.Faint, Anchor: shape.Middle})
			}
		}
	}
	p.Add(grid, axes, shape.Line(1, shape.Fade(p.Faint, 0.45), shape.Closed(frame.Corners())...),
		p.axisName(0, shape.Pt(frame.Centre().X, frame.Max.Y+2.25*size), frame.Width()),
		p.axisName(1, shape.Pt(p.area.Min.X+0.85*size, frame.Centre().Y), frame.Height()))
}

// crosshair returns the vertical and the horizontal line through a point, from edge to edge.
func (p *Chart) crosshair(at shape.Point) [][]shape.Point {
	low, high := p.Camera.Frame.Min, p.Camera.Frame.Max
	return [][]shape.Point{{{X: at.X, Y: low.Y}, {X: at.X, Y: high.Y}}, {{X: low.X, Y: at.Y}, {X: high.X, Y: at.Y}}}
}

func (p *Chart) axisName(axis int, at shape.Point, room float64) shape.Text {
	name := shape.Text{At: at, Size: p.TextSize(), Color: p.Ink, Anchor: shape.Middle, Upright: axis == 1}
	if axis < p.Setup.Inputs() {
		name.Text = shape.Shorten(p.T("plot.axis."+p.Setup.Scale.String(), "name", p.Input(axis)), name.Size, room)
	}
	return name
}

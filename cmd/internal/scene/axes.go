package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

type tick struct {
	value float64
	text  string
}

// ticks returns round values between two others, at least a distance apart.
func (c *Canvas) ticks(low, high, apart float64) []tick {
	step := RoundStep(apart, 1, 2, 5)
	first, last := math.Ceil(low/step.Times(1)), math.Floor(high/step.Times(1))
	if !(math.Abs(first) < 1e17 && last-first < 200) {
		return nil
	}
	var ticks []tick
	for k := int(first); k <= int(last); k++ {
		ticks = append(ticks, tick{step.Times(k), c.Full(step.Times(k))})
	}
	return ticks
}

func widest(ticks []tick, size float64) float64 {
	width := 0.0
	for _, t := range ticks {
		width = max(width, shape.TextWidth(t.text, size))
	}
	return width
}

// axisTicks returns an axis's ticks, in scaled inputs, far enough apart for their labels.
func (p *Chart) axisTicks(axis int) []tick {
	c, size := p.Camera, p.TextSize()
	from, to := c.Scaled(c.Place(c.Frame.Min))[axis], c.Scaled(c.Place(c.Frame.Max))[axis]
	perPixel := c.PerPixel[axis] / c.Sigma[axis]
	ticks := p.ticks(min(from, to), max(from, to), 3.2*size*perPixel)
	if room := widest(ticks, size) + size; axis == 0 && room > 3.2*size {
		ticks = p.ticks(min(from, to), max(from, to), room*perPixel)
	}
	return ticks
}

// frameIn sets the camera so that the plot, with its ticks and names, fills an area.
func (p *Chart) frameIn(area shape.Rect) {
	size, view := p.TextSize(), p.Setup.View
	look := func(labelWidth float64) {
		frame := area.Trim(1.9*size+labelWidth, 0.7*size, 0.9*size, 3.1*size)
		p.Camera = newCamera(frame, view.Region, view.Stretch, p.space, p.Setup.Inputs())
	}
	look(2 * size)
	// Whole multiples keep the frame from shifting at every change of label.
	if needed := widest(p.axisTicks(1), size); needed > 2*size {
		look(min(area.Width()/3, math.Ceil(needed/size)*size))
	}
}

func (p *Chart) DrawAxes() {
	c, frame, size := p.Camera, p.Camera.Frame, p.TextSize()
	grid := shape.Stroke{Width: 1, Color: shape.Fade(p.Faint, 0.16)}
	axes := shape.Stroke{Width: 1.25, Color: shape.Fade(p.Faint, 0.7)}
	for axis := range 2 {
		for _, t := range p.axisTicks(axis) {
			at := frame.Clamp(c.Screen(c.Unscaled(Place{t.value, t.value})))
			line := []shape.Point{{X: at.X, Y: frame.Min.Y}, {X: at.X, Y: frame.Max.Y}}
			label := shape.Text{At: shape.Pt(at.X, frame.Max.Y+0.9*size), Text: t.text, Size: size - 1, Color: p.Faint, Anchor: shape.Middle}
			if axis == 1 {
				line = []shape.Point{{X: frame.Min.X, Y: at.Y}, {X: frame.Max.X, Y: at.Y}}
				label.At, label.Anchor = shape.Pt(frame.Min.X-0.4*size, at.Y), shape.End
			}
			if t.value == 0 {
				axes.Lines = append(axes.Lines, line)
			} else {
				grid.Lines = append(grid.Lines, line)
			}
			if axis == 1 || at.X+shape.TextWidth(t.text, size)/2 <= p.area.Max.X {
				p.Add(label)
			}
		}
	}
	p.Add(grid, axes, shape.Line(1, shape.Fade(p.Faint, 0.45), shape.Closed(frame.Corners())...),
		shape.Text{At: shape.Pt(frame.Centre().X, frame.Max.Y+2.25*size), Text: shape.Shorten(p.axisName(0), size, frame.Width()),
			Size: size, Color: p.Ink, Anchor: shape.Middle},
		shape.Text{At: shape.Pt(p.area.Min.X+0.85*size, frame.Centre().Y), Text: shape.Shorten(p.axisName(1), size, frame.Height()),
			Size: size, Color: p.Ink, Anchor: shape.Middle, Upright: true})
}

func (p *Chart) axisName(axis int) string {
	if axis >= p.Setup.Inputs() {
		return ""
	}
	return p.T("plot.axis."+p.Setup.Scale.String(), "name", p.Input(axis))
}

// PointAway draws a small arrow at the frame's edge towards something beyond it.
func (p *Chart) PointAway(direction shape.Point, text string, active bool) {
	frame, way := p.Camera.Frame, direction.Unit()
	colour := p.Faint
	if active {
		colour = p.Ink
	}
	inner := frame.Inset(6)
	reach := min(inner.Width()/2/math.Abs(way.X), inner.Height()/2/math.Abs(way.Y))
	if way == (shape.Point{}) {
		return
	}
	tip := frame.Centre().Add(way.Mul(reach))
	tail := tip.Sub(way.Mul(min(reach, 22*p.Zoom)))
	p.Add(shape.Arrow(tail, tip, 2*p.Zoom, colour)...)
	p.Labels = append(p.Labels, Label{text, tail, way.Mul(-1), 3, colour})
}

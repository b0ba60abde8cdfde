package scene

import (
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
)

// tickSpacing is the least distance between ticks, in type sizes.
const tickSpacing = 3.2

// greatestPower is the greatest power of ten that float64 holds.
const greatestPower = 308

// ticks returns an axis's round values, in scaled inputs, far enough apart for their texts.
func (p *Chart) ticks(axis int) []float64 {
	values := p.ticksApart(axis, tickSpacing*p.TextSize())
	needed := p.widest(axis, values) + p.TextSize()
	if axis == 0 && needed > tickSpacing*p.TextSize() {
		return p.ticksApart(axis, needed)
	}
	return values
}

func (p *Chart) ticksApart(axis int, pixels float64) (values []float64) {
	c := p.Camera
	from, to := c.Scaled(c.Place(c.Frame.Min))[axis], c.Scaled(c.Place(c.Frame.Max))[axis]
	least := pixels * (c.PerPixel[axis] / c.Sigma[axis])
	if p.logarithmic[axis] {
		least, from, to = max(1, least), min(from, greatestPower), min(to, greatestPower)
	}
	step := RoundStep(least, 1, 2, 5)
	first, last := math.Ceil(min(from, to)/step.Times(1)), math.Floor(max(from, to)/step.Times(1))
	if !(math.Abs(first) < 1e17 && last-first < 200) {
		return nil
	}
	for k := int(first); k <= int(last); k++ {
		values = append(values, step.Times(k))
	}
	return values
}

func (p *Chart) tickText(axis int, value float64) string {
	if !p.logarithmic[axis] {
		return p.Full(value)
	}
	// An axis that reaches ten million writes all its ticks as powers of ten, but for 1.
	c := p.Camera
	if top := max(c.Scaled(c.Place(c.Frame.Min))[axis], c.Scaled(c.Place(c.Frame.Max))[axis]); top >= 7 && value != 0 {
		return p.Scientific(math.Pow10(int(value)), 1)
	}
	return p.Measure(math.Pow10(int(value)))
}

func (p *Chart) widest(axis int, ticks []float64) (width float64) {
	for _, value := range ticks {
		width = max(width, shape.TextWidth(p.tickText(axis, value), p.TextSize()))
	}
	return width
}

// fitCamera sets the camera of a view's chart, whose ticks and names stand round its frame.
func (p *Chart) fitCamera() {
	if p.Wordless {
		p.Camera = newCamera(p.area, p.Setup, p.space)
		return
	}
	size := p.TextSize()
	leaving := func(tickWidth float64) Camera {
		return newCamera(p.area.Trim(1.9*size+tickWidth, 0.7*size, 0.9*size, 3.1*size), p.Setup, p.space)
	}
	p.Camera = leaving(2 * size)
	needed := p.widest(1, p.ticks(1))
	if needed > 2*size {
		// Whole multiples of the type size keep the frame from shifting whenever a tick changes.
		p.Camera = leaving(min(p.area.Width()/3, math.Ceil(needed/size)*size))
	}
}

// DrawAxes draws the grid and the ticks and, for a view's chart, the frame and the names of the axes.
func (p *Chart) DrawAxes() {
	if p.Camera.NumberLine {
		p.drawNumberLine()
		return
	}
	frame := p.Camera.Frame
	size := p.TextSize()
	grid := shape.Stroke{Width: 1, Color: shape.Fade(p.Faint, 0.11)}
	axes := shape.Stroke{Width: 1.25, Color: shape.Fade(p.Faint, 0.5)}
	for axis := range 2 {
		for _, value := range p.ticks(axis) {
			if axis == 1 && value < 0 && p.NeverNegative {
				continue
			}
			at := frame.Clamp(p.Camera.Screen(p.Camera.Unscaled(Place{value, value})))
			if value == 0 && !p.logarithmic[axis] {
				axes.Lines = append(axes.Lines, p.crosshair(at)[axis])
			} else {
				grid.Lines = append(grid.Lines, p.crosshair(at)[axis])
			}
			p.drawTick(axis, at, p.tickText(axis, value))
		}
	}
	p.Add(grid, axes)
	if !p.inside && !p.Wordless {
		p.Add(shape.Line(1, shape.Fade(p.Faint, 0.35), shape.Closed(frame.Corners())...),
			p.outerName(0, shape.Pt(frame.Centre().X, frame.Max.Y+2.25*size), frame.Width()),
			p.outerName(1, shape.Pt(p.area.Min.X+0.85*size, frame.Centre().Y), frame.Height()))
	}
}

// drawTick writes a tick's value at the frame's lower or left edge.
func (p *Chart) drawTick(axis int, at shape.Point, text string) {
	frame := p.Camera.Frame
	size := p.TextSize()
	tick := shape.Text{Text: text, Size: size - 1, Color: p.Faint, Anchor: shape.Middle}
	half := shape.Pt(shape.TextWidth(text, tick.Size)/2, 0.5*size)
	room := p.area
	switch {
	case p.inside && text == "0":
		return // the axis itself would strike it out
	case p.inside && axis == 0:
		tick.At = shape.Pt(at.X, frame.Max.Y-0.8*size)
		room = frame.Trim(size, 0, size, 0) // the corners may be rounded off
	case p.inside:
		tick.At = shape.Pt(frame.Min.X+0.5*size+half.X, at.Y)
		room = frame.Trim(0, 0.5*size, 0, 1.5*size)
	case axis == 0:
		tick.At = shape.Pt(at.X, frame.Max.Y+0.9*size)
	default:
		tick.At = shape.Pt(frame.Min.X-0.4*size-half.X, at.Y)
	}
	box := shape.Rect{Min: tick.At.Sub(half), Max: tick.At.Add(half)}
	if room.Contains(box.Min) && room.Contains(box.Max) && !slices.ContainsFunc(p.names, func(n axisName) bool { return n.box.Overlaps(box) }) {
		p.Add(tick)
		p.Taken.Boxes = append(p.Taken.Boxes, box)
	}
}

// crosshair returns the vertical and the horizontal line through a point, from edge to edge.
func (p *Chart) crosshair(at shape.Point) [][]shape.Point {
	low, high := p.Camera.Frame.Min, p.Camera.Frame.Max
	return [][]shape.Point{{{X: at.X, Y: low.Y}, {X: at.X, Y: high.Y}}, {{X: low.X, Y: at.Y}, {X: high.X, Y: at.Y}}}
}

func (p *Chart) nameOf(axis int) string {
	return p.T("plot.axis."+p.Setup.Scale.String(), "name", p.Input(axis))
}

func (p *Chart) outerName(axis int, at shape.Point, room float64) shape.Text {
	name := p.nameOf(axis)
	return shape.Text{At: at, Text: name, Size: FittedSize(name, p.TextSize(), room), Color: p.Ink, Anchor: shape.Middle, Upright: axis == 1}
}

// An axisName is the title of an axis, within the plot's frame.
type axisName struct {
	box   shape.Rect
	lines []string
	size  float64
}

// placeNames finds room for the plot's axis titles. A bare symbol stands at the end of
// its axis, if that is in view. Any other title takes a corner, and an arrow names its axis.
func (p *Chart) placeNames() {
	frame := p.Camera.Frame
	size := p.TextSize()
	origin := p.Camera.origin()
	bare := p.Setup.Scale == sim.Unscaled && !slices.ContainsFunc(p.Setup.Names.Inputs, func(name string) bool { return name != "" })
	onAxes := bare && frame.Trim(4*size, 2*size, 2*size, 2*size).Contains(origin)
	for axis := range p.Setup.Inputs() {
		text := p.nameOf(axis)
		if !onAxes && !p.Camera.NumberLine {
			text = []string{text + " →", "↑ " + text}[axis]
		}
		name := wrapName(text, size, frame.Width()-5*size)
		extent := name.box.Max
		switch {
		case p.Camera.NumberLine:
			name.box.Min = shape.Pt(frame.Max.X-0.4*size-extent.X, frame.Centre().Y+2.9*size)
		case onAxes && axis == 0:
			name.box.Min = shape.Pt(frame.Max.X-0.4*size, origin.Y-0.2*size).Sub(extent)
		case onAxes:
			name.box.Min = shape.Pt(origin.X-0.2*size-extent.X, frame.Min.Y+0.3*size)
		case axis == 0:
			name.box.Min = frame.Max.Sub(shape.Pt(0.4*size, 1.6*size)).Sub(extent)
		default:
			name.box.Min = frame.Min.Add(shape.Pt(0.4*size, 0.4*size))
		}
		name.box.Max = name.box.Min.Add(extent)
		if !onAxes && p.veilsPoint(name.box) {
			// The title tries the other end of its edge. On the left it leaves room for the ticks' numbers.
			left := []float64{frame.Min.X + 2.4*size, frame.Max.X - 0.4*size - extent.X}[axis]
			other := shape.Box(left, name.box.Min.Y, extent.X, extent.Y)
			if !p.veilsPoint(other) {
				name.box = other
			}
		}
		p.names = append(p.names, name)
	}
}

// veilsPoint reports whether a box lies over a point's mark. A crowd of points is not searched.
func (p *Chart) veilsPoint(box shape.Rect) bool {
	near := box.Inset(-8 * p.Zoom)
	return len(p.Setup.Points) <= AvoidedPoints && slices.ContainsFunc(p.Setup.Points, func(point sim.Example) bool {
		return near.Contains(p.Camera.Screen(PlaceOf(point)))
	})
}

// wrapName breaks a title into lines, in smaller type if it needs more than two. Its box begins at (0, 0).
func wrapName(text string, size, width float64) axisName {
	const leastSize = 9
	longestWord := 0.0
	for word := range strings.FieldsSeq(text) {
		longestWord = max(longestWord, shape.TextWidth(word, 1))
	}
	for size > leastSize && (longestWord*size > width || len(shape.Wrap(text, size, width)) > 2) {
		size *= 0.95
	}
	name := axisName{lines: shape.Wrap(text, size, width), size: size}
	for _, line := range name.lines {
		name.box.Max.X = max(name.box.Max.X, shape.TextWidth(line, size)+0.6*size)
	}
	name.box.Max.Y = float64(len(name.lines)) * LineHeight * size
	return name
}

// drawNames writes the axis titles over all that lies in the plane.
func (p *Chart) drawNames() {
	axes := Obstacles{Lines: p.crosshair(p.Camera.origin())}
	for _, name := range p.names {
		if p.Taken.Crowded || p.Taken.cost(name.box)+axes.cost(name.box) > 0 {
			p.drawBacking(name.box)
		}
		for i, line := range name.lines {
			at := name.box.Min.Add(shape.Pt(0.3*name.size, (float64(i)+0.5)*LineHeight*name.size))
			p.Add(shape.Text{At: at, Text: line, Size: name.size, Color: p.Ink})
		}
		p.Taken.Boxes = append(p.Taken.Boxes, name.box)
	}
}

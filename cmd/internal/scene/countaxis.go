package scene

import (
	"image/color"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// BesideCounts returns what is left of an area for a chart that will also count up to a number on its right.
func (c *Panel) BesideCounts(area shape.Rect, most int) shape.Rect {
	if c.Wordless {
		return area
	}
	name := 0.7
	if c.Cramped() {
		name = -0.9 // There is then no room for the scale's name, and its colour has to do.
	}
	return area.Trim(0, 0, shape.TextWidth(c.Full(float64(10*most)), c.TextSize())+name*c.TextSize(), 0)
}

// Cramped reports whether the panel is as narrow as half of a phone, where a chart needs all the room.
func (c *Panel) Cramped() bool { return c.Area.Width() < 18*c.TextSize() }

// DrawCountAxis draws a second scale on a chart's right, from 0 to at least a number, in the colour
// of what it counts. It leaves a share of its length free below 0. It returns a chart
// that draws on that scale. Labels still go to the first chart.
func (c *Panel) DrawCountAxis(p *Chart, most int, below float64, name string, colour color.NRGBA) *Chart {
	frame, size := p.Camera.Frame, p.TextSize()
	counts := *p
	counts.logarithmic[1] = false
	_, high := p.CountRange(0, float64(most), frame.Height())
	low := -below * high
	counts.Camera.Centre[1], counts.Camera.PerPixel[1] = (low+high)/2, (high-low)/frame.Height()
	if p.Wordless {
		return &counts
	}
	ticks, values := shape.Stroke{Width: 1, Color: colour}, slices.DeleteFunc(counts.ticks(1), func(value float64) bool { return value < 0 })
	for _, value := range values {
		at := shape.Pt(frame.Max.X, counts.Camera.Screen(Place{0, value}).Y)
		ticks.Lines = append(ticks.Lines, []shape.Point{at, at.Add(shape.Pt(0.25*size, 0))})
		p.Add(shape.Text{At: at.Add(shape.Pt(0.45*size, 0)), Text: counts.tickText(1, value), Size: size - 1, Color: colour})
	}
	at := shape.Pt(frame.Max.X+counts.widest(1, values)+1.15*size, frame.Centre().Y)
	p.Add(ticks)
	if !c.Cramped() {
		p.Add(shape.Text{At: at, Text: name, Size: FittedSize(name, size, frame.Height()), Color: colour, Anchor: shape.Middle, Upright: true})
	}
	return &counts
}

// LossRange returns an axis whose 0 is level with that of a count axis with as much below it.
// It ends on a round number, so that it seldom moves.
func LossRange(highest, below float64) (low, high float64) {
	high = 1.08 * RoundStep(max(highest, 1e-6), 1, 2, 3, 4, 5, 6, 8).Times(1)
	return -below * high, high
}

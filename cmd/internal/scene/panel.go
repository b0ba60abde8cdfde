package scene

import (
	"image/color"
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// fittedTo returns the canvas with type no larger than a panel has room for.
func (c *Canvas) fittedTo(panel shape.Rect) *Canvas {
	fitted := *c
	fitted.Zoom *= min(1, max(11, min(panel.Width()/27, panel.Height()/24))/c.TextSize())
	return &fitted
}

// Leading is the distance between lines, as a share of the type's size.
const Leading = 1.3

// DrawWording writes a view's title and notes, and returns the room between them. The
// notes take at least so many lines, so that the picture stays put as they change.
func (c *Canvas) DrawWording(panel shape.Rect, w explain.Wording, lines int) shape.Rect {
	size := c.TextSize()
	inner := c.DrawTitle(panel, w.Title)
	notes := strings.Join(w.Notes, " ")
	if !c.Lab.Hurried() || lines == 0 {
		lines = max(lines, len(shape.Wrap(notes, size-1, inner.Width())))
	}
	height := min(float64(lines)*Leading*(size-1), 0.27*panel.Height())
	c.paragraph(inner.Trim(0, inner.Height()-height, 0, 0), notes, size-1, c.Faint, shape.Start)
	return shape.Rect{Min: shape.Pt(panel.Min.X, inner.Min.Y), Max: panel.Max}.Trim(0, 0, 0, height+0.5*size)
}

// DrawTitle writes a view's title, and returns the room for text below it.
func (c *Canvas) DrawTitle(panel shape.Rect, text string) shape.Rect {
	size := c.TextSize()
	inner := panel.Trim(0.8*size, 0.4*size, 0.8*size, 0.4*size)
	c.Write(inner.Min.Add(shape.Pt(0, 0.8*size)), text, 1.12*size, inner.Width(), c.Ink, shape.Start)
	return inner.Trim(0, 1.7*size, 0, 0)
}

// DrawNotice stands in for a view that has nothing to draw.
func (c *Canvas) DrawNotice(panel shape.Rect, w explain.Wording) {
	inner := c.DrawTitle(panel, w.Title)
	c.paragraph(inner.Trim(c.TextSize(), 0.3*inner.Height(), c.TextSize(), 0), strings.Join(w.Notes, " "), c.TextSize(), c.Faint, shape.Middle)
}

// Write writes one line, smaller if that is what it takes to fit a width.
func (c *Canvas) Write(at shape.Point, text string, size, width float64, colour color.NRGBA, anchor shape.Anchor) {
	if text != "" {
		c.Add(shape.Text{At: at, Text: text, Size: FittedSize(text, size, width), Color: colour, Anchor: anchor})
	}
}

func FittedSize(text string, size, width float64) float64 {
	return max(1, min(size, width/shape.TextWidth(text, 1)))
}

// paragraph wraps text into a box, smaller if that is what it takes.
func (c *Canvas) paragraph(box shape.Rect, text string, size float64, colour color.NRGBA, anchor shape.Anchor) {
	lines := shape.Wrap(text, size, box.Width())
	for size > 4 && float64(len(lines))*Leading*size > box.Height()+0.5 {
		size *= 0.96
		lines = shape.Wrap(text, size, box.Width())
	}
	for i, line := range lines {
		at := box.Min.Add(shape.Pt(float64(anchor)*box.Width(), (float64(i)+0.5)*Leading*size))
		c.Add(shape.Text{At: at, Text: line, Size: size, Color: colour, Anchor: anchor})
	}
}

// NewChart returns a plot with no points, whose axes are any two quantities.
func (c *Canvas) NewChart(area shape.Rect, region [4]float64, stretch bool, across, up string) *Chart {
	setup := scenario.New(2)
	setup.Names.Inputs, setup.View = []string{across, up}, scenario.View{Region: region, Stretch: stretch}
	setup.Settings = c.Setup.Settings
	split, _ := setup.Split() // there is no point to be at fault
	p := c.newPlot(area, lab.Runner{Setup: setup, Split: split}, new(plotCache))
	return &p
}

// CountRange returns an axis from a whole number to at least another, long enough
// for ticks to fall on whole numbers only, given its room in pixels.
func (c *Canvas) CountRange(first, last, pixels float64) (low, high float64) {
	span := math.Ceil(max(last-first, 1, 0.5*pixels/(3.2*c.TextSize())))
	return first - 0.04*span, first + 1.08*span
}

// Polyline draws a line through places, as far as it is in view.
func (p *Chart) Polyline(places []Place, width float64, colour color.NRGBA) shape.Stroke {
	return shape.Stroke{Lines: p.Camera.Frame.ClipLine(p.OnScreen(places)), Width: width * p.Zoom, Color: colour}
}

func (p *Chart) OnScreen(places []Place) []shape.Point {
	points := make([]shape.Point, len(places))
	for i, x := range places {
		points[i] = p.Camera.Screen(x)
	}
	return points
}

// DrawMarks marks those of some places that are in view.
func (p *Chart) DrawMarks(places []Place, glyph shape.Glyph, radius float64, colour color.NRGBA) {
	marks := shape.Marks{Glyph: glyph, Radius: radius * p.Zoom, Color: colour, Rim: p.Paper}
	for _, at := range p.OnScreen(places) {
		if p.Camera.Frame.Contains(at) {
			marks.At = append(marks.At, at)
		}
	}
	if len(marks.At) > 0 {
		p.Add(marks)
	}
}

// MarkNow rules a line across the sheet where the run is.
func (p *Chart) MarkNow(x float64) shape.Point {
	frame := p.Camera.Frame
	top := shape.Pt(frame.Clamp(p.Camera.Screen(Place{x})).X, frame.Min.Y)
	p.Add(shape.Line(1.5*p.Zoom, shape.Fade(p.Ink, 0.6), top, shape.Pt(top.X, frame.Max.Y)).Dashed(4))
	return top
}

// DrawBoundary draws the axes, the line of two weights and the tint on its two
// sides. With notes, it also says why there is no line to see.
func (p *Chart) DrawBoundary(w sim.Weights, notes bool) {
	b := p.boundary(w)
	p.drawTint(b)
	p.DrawAxes()
	if notes {
		p.drawBoundary(b, w)
	} else {
		p.Add(p.stroke(b, 3, p.Ink))
		p.grips = append(p.grips, grip{})
	}
}

// DrawArrow draws w from the line that DrawBoundary drew.
func (p *Chart) DrawArrow(w sim.Weights) { p.drawArrow(p.boundary(w), w, nil, Pointer{}) }

// ShownWeights returns the weights that the plot shows, which lag behind the lab's while the line swings.
func (c *Canvas) ShownWeights() sim.Weights {
	shown, _ := c.swing()
	return shown
}

package scene

import (
	"image/color"
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim/scenario"
)

// drawPanel draws the view that is open, and returns the area left to the plot.
func (s *Scene) drawPanel(whole *canvas, plot, panel shape.Rect) shape.Rect {
	c := whole.fittedTo(panel)
	c.Add(shape.Line(1, c.Grid, panel.Min, plot.Max))
	switch c.Setup.View.Panel {
	case "epochs":
		c.drawEpochs(panel)
	case "weights":
		c.drawWeightSpace(panel)
	case "neuron":
		c.drawNeuron(panel)
	case "staircase":
		c.drawStaircase(panel)
	case "space":
		c.drawFeatureSpace(panel)
	case "race":
		return whole.drawRace(plot, panel, &s.caches[1])
	}
	return plot
}

// fittedTo returns the canvas with type no larger than a panel has room for.
func (c *canvas) fittedTo(panel shape.Rect) *canvas {
	fitted := *c
	fitted.Zoom *= min(1, max(11, min(panel.Width()/27, panel.Height()/24))/c.textSize())
	return &fitted
}

// leading is the distance between lines, as a share of the type's size.
const leading = 1.3

// page writes a view's title and notes, and returns the room between them. The
// notes take at least so many lines, so that the picture stays put as they change.
func (c *canvas) page(panel shape.Rect, w explain.Wording, lines int) shape.Rect {
	size := c.textSize()
	inner := c.title(panel, w.Title)
	notes := strings.Join(w.Notes, " ")
	if !c.lab.Hurried() || lines == 0 {
		lines = max(lines, len(shape.Wrap(notes, size-1, inner.Width())))
	}
	height := min(float64(lines)*leading*(size-1), 0.27*panel.Height())
	c.paragraph(inner.Trim(0, inner.Height()-height, 0, 0), notes, size-1, c.Faint, shape.Start)
	return shape.Rect{Min: shape.Pt(panel.Min.X, inner.Min.Y), Max: panel.Max}.Trim(0, 0, 0, height+0.5*size)
}

// title writes a view's title, and returns the room for text below it.
func (c *canvas) title(panel shape.Rect, text string) shape.Rect {
	size := c.textSize()
	inner := panel.Trim(0.8*size, 0.4*size, 0.8*size, 0.4*size)
	c.label(inner.Min.Add(shape.Pt(0, 0.8*size)), text, 1.12*size, inner.Width(), c.Ink, shape.Start)
	return inner.Trim(0, 1.7*size, 0, 0)
}

// notice stands in for a view that has nothing to draw.
func (c *canvas) notice(panel shape.Rect, w explain.Wording) {
	inner := c.title(panel, w.Title)
	c.paragraph(inner.Trim(c.textSize(), 0.3*inner.Height(), c.textSize(), 0), strings.Join(w.Notes, " "), c.textSize(), c.Faint, shape.Middle)
}

// label writes one line, smaller if that is what it takes to fit a width.
func (c *canvas) label(at shape.Point, text string, size, width float64, colour color.NRGBA, anchor shape.Anchor) {
	if text != "" {
		c.Add(shape.Text{At: at, Text: text, Size: fittedSize(text, size, width), Color: colour, Anchor: anchor})
	}
}

func fittedSize(text string, size, width float64) float64 {
	return max(1, min(size, width/shape.TextWidth(text, 1)))
}

// paragraph wraps text into a box, smaller if that is what it takes.
func (c *canvas) paragraph(box shape.Rect, text string, size float64, colour color.NRGBA, anchor shape.Anchor) {
	lines := shape.Wrap(text, size, box.Width())
	for size > 4 && float64(len(lines))*leading*size > box.Height()+0.5 {
		size *= 0.96
		lines = shape.Wrap(text, size, box.Width())
	}
	for i, line := range lines {
		at := box.Min.Add(shape.Pt(float64(anchor)*box.Width(), (float64(i)+0.5)*leading*size))
		c.Add(shape.Text{At: at, Text: line, Size: size, Color: colour, Anchor: anchor})
	}
}

// sheet returns a plot with no points, whose axes are any two quantities.
func (c *canvas) sheet(area shape.Rect, region [4]float64, stretch bool, across, up string) *plot {
	setup := scenario.New(2)
	setup.Names.Inputs, setup.View = []string{across, up}, scenario.View{Region: region, Stretch: stretch}
	setup.Settings = c.Setup.Settings
	split, _ := setup.Split() // there is no point to be at fault
	p := c.newPlot(area, lab.Runner{Setup: setup, Split: split}, new(plotCache))
	return &p
}

// countRange returns an axis from a whole number to at least another, long enough
// for ticks to fall on whole numbers only, given its room in pixels.
func (c *canvas) countRange(first, last, pixels float64) (low, high float64) {
	span := math.Ceil(max(last-first, 1, 0.5*pixels/(3.2*c.textSize())))
	return first - 0.04*span, first + 1.08*span
}

// trace draws a line through places, as far as it is in view.
func (p *plot) trace(places []Place, width float64, colour color.NRGBA) shape.Stroke {
	return shape.Stroke{Lines: p.camera.Frame.ClipLine(p.onScreen(places)), Width: width * p.Zoom, Color: colour}
}

func (p *plot) onScreen(places []Place) []shape.Point {
	points := make([]shape.Point, len(places))
	for i, x := range places {
		points[i] = p.camera.Screen(x)
	}
	return points
}

// dots marks those of some places that are in view.
func (p *plot) dots(places []Place, glyph shape.Glyph, radius float64, colour color.NRGBA) {
	marks := shape.Marks{Glyph: glyph, Radius: radius * p.Zoom, Color: colour, Rim: p.Paper}
	for _, at := range p.onScreen(places) {
		if p.camera.Frame.Contains(at) {
			marks.At = append(marks.At, at)
		}
	}
	if len(marks.At) > 0 {
		p.Add(marks)
	}
}

// markNow rules a line across the sheet where the run is.
func (p *plot) markNow(x float64) shape.Point {
	frame := p.camera.Frame
	top := shape.Pt(frame.Clamp(p.camera.Screen(Place{x})).X, frame.Min.Y)
	p.Add(shape.Line(1.5*p.Zoom, shape.Fade(p.Ink, 0.6), top, shape.Pt(top.X, frame.Max.Y)).Dashed(4))
	return top
}

package neuron

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// draw lays the diagram out from left to right as far as the sum, and then downwards.
func draw(c *scene.Panel) {
	size := c.TextSize()
	d := diagramOf(c.Lab, min(mostRows, max(4, int(0.62*c.Area.Height()/(2.8*size)))))
	area := c.DrawWording(d.Wording, 3).Trim(0.8*size, 0.3*size, 0.8*size, 0)
	// These are shares of the width: the sources' two sides, the wires' bend and the sum.
	from, to, bend := 0.0, 0.25, 0.66
	const axis = 0.87
	if d.inputs != nil {
		from, to, bend = 0.26, 0.42, 0.74
		area = area.Trim(0, size, 0, 0)
	}
	x := func(share float64) float64 { return area.Min.X + share*area.Width() }
	pitch := min(5*size, area.Height()/float64(max(len(d.wires), len(d.inputs))))
	row := func(i, rows int, from, to float64) shape.Rect {
		height := min(1.9*size, 0.8*pitch)
		return shape.Box(x(from), area.Centre().Y+(float64(i)-float64(rows-1)/2)*pitch-height/2, x(to)-x(from), height)
	}
	unit := min(size, area.Height()/12)
	sum := shape.Pt(x(axis), area.Centre().Y-2.6*unit)
	for i, w := range d.wires {
		source := row(i, len(d.wires), from, to)
		for j := range d.inputs {
			if w.added {
				input := row(j, len(d.inputs), 0, 0.18)
				c.Add(shape.Line(c.Zoom, c.Proof, shape.Pt(input.Max.X, input.Centre().Y), shape.Pt(source.Min.X, source.Centre().Y)).Dashed(4))
			}
		}
		drawWire(c, w, source, x(bend), sum, min(size-1, pitch/2.7))
	}
	for j, input := range d.inputs {
		drawBox(c, row(j, len(d.inputs), 0, 0.18), input, c.Faint)
	}
	if d.inputs != nil {
		first := row(0, len(d.wires), from, to)
		c.Write(shape.Pt(first.Max.X, first.Min.Y-0.8*size), c.T("view.neuron.fixed"), size-1, x(to)-x(0.18), c.Proof, shape.End)
	}
	drawOutput(c, d, sum, unit, 2*(x(1)-x(axis)))
}

func drawBox(c *scene.Panel, box shape.Rect, text string, colour color.NRGBA) {
	c.Add(shape.Fill{Polygons: [][]shape.Point{box.Corners()}, Color: c.Paper}, shape.Line(1.5*c.Zoom, colour, shape.Closed(box.Corners())...))
	c.Write(box.Centre(), text, min(c.TextSize(), 0.7*box.Height()), box.Width()-6, c.Ink, shape.Middle)
}

// signColour returns the colour of the class that a sign favours. A fast run stays grey, so as not to flicker.
func signColour(c *scene.Panel, sign int) color.NRGBA {
	if sign == 0 || c.Fast() {
		return c.Faint
	}
	colour, _ := c.Theme.Class(sign)
	return colour
}

func drawWire(c *scene.Panel, w wire, source shape.Rect, bend float64, sum shape.Point, size float64) {
	start := shape.Pt(source.Max.X, source.Centre().Y)
	colour := signColour(c, w.sign)
	c.Add(shape.Line(2*c.Zoom, colour, start, shape.Pt(bend, start.Y), sum))
	room := bend - start.X - 0.7*size
	above := start.Add(shape.Pt(0.5*size, -0.75*size))
	fitted := scene.FittedSize(w.weight+w.becomes, size, room)
	c.Write(above, w.weight, fitted, room, c.Ink, shape.Start)
	c.Write(above.Add(shape.Pt(shape.TextWidth(w.weight, fitted), 0)), w.becomes, fitted, room, c.Correction, shape.Start)
	c.Write(start.Add(shape.Pt(0.5*size, 0.75*size)), w.product, size, room, colour, shape.Start)
	outline := c.Faint
	if w.added {
		outline = c.Proof
	}
	drawBox(c, source, w.source, outline)
}

// drawOutput draws the sum, and below it the threshold and the answer.
func drawOutput(c *scene.Panel, d diagram, sum shape.Point, unit, width float64) {
	below := func(across, down float64) shape.Point { return sum.Add(shape.Pt(across*unit, down*unit)) }
	colour := signColour(c, d.output)
	circle := make([]shape.Point, 40)
	for i := range circle {
		circle[i] = below(1.4*math.Cos(float64(i)*math.Pi/20), 1.4*math.Sin(float64(i)*math.Pi/20))
	}
	c.Add(shape.Polygon(c.Paper, circle...), shape.Line(2*c.Zoom, c.Ink, shape.Closed(circle)...))
	c.Write(sum, "Σ", 1.5*unit, width, c.Ink, shape.Middle)
	c.Write(below(0, -2.2), d.sum, unit, width, c.Ink, shape.Middle)
	c.Add(shape.Arrow(below(0, 1.4), below(0, 2.6), 1.5*c.Zoom, colour)...)
	drawBox(c, shape.Rect{Min: below(-1.7, 2.6), Max: below(1.7, 5.1)}, "", c.Ink)
	c.Add(shape.Line(1.5*c.Zoom, c.Ink, below(-0.9, 3.8), below(0, 3.8), below(0, 3), below(0.9, 3)))
	c.Write(below(0, 4.5), "s ≥ 0?", 0.85*unit, 3*unit, c.Ink, shape.Middle)
	c.Add(shape.Arrow(below(0, 5.1), below(0, 6.2), 1.5*c.Zoom, colour)...)
	c.Write(below(0, 6.9), d.answer, unit, width, colour, shape.Middle)
	c.Write(below(0, 8.1), d.wanted, 0.92*unit, width, c.Faint, shape.Middle)
}

package neuron

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

type drawing struct{ *scene.Panel }

// drawNeuron reads from left to right as far as the sum, and then downwards.
func draw(in *scene.Panel) {
	c, panel := drawing{in}, in.Area
	size := c.TextSize()
	neuron := NeuronOf(c.Lab, min(8, max(4, int(0.62*panel.Height()/(2.8*size)))))
	area := c.DrawWording(panel, neuron.Wording, 3).Trim(0.8*size, 0.3*size, 0.8*size, 0)
	// Columns, as shares of the width: the sources, the wires' bend and the sum.
	from, to, bend, axis := 0.0, 0.25, 0.66, 0.87
	if neuron.Inputs != nil {
		from, to, bend = 0.26, 0.42, 0.74
		area = area.Trim(0, size, 0, 0)
	}
	x := func(share float64) float64 { return area.Min.X + share*area.Width() }
	pitch := min(5*size, area.Height()/float64(max(len(neuron.Wires), len(neuron.Inputs))))
	row := func(i, rows int, from, to float64) shape.Rect {
		height := min(1.9*size, 0.8*pitch)
		return shape.Box(x(from), area.Centre().Y+(float64(i)-float64(rows-1)/2)*pitch-height/2, x(to)-x(from), height)
	}
	unit := min(size, area.Height()/12)
	sum := shape.Pt(x(axis), area.Centre().Y-2.6*unit)
	for i, wire := range neuron.Wires {
		source := row(i, len(neuron.Wires), from, to)
		for j := range neuron.Inputs {
			if input := row(j, len(neuron.Inputs), 0, 0.18); wire.Added {
				c.Add(shape.Line(c.Zoom, c.Proof, shape.Pt(input.Max.X, input.Centre().Y), shape.Pt(source.Min.X, source.Centre().Y)).Dashed(4))
			}
		}
		c.drawWire(wire, source, x(bend), sum, min(size-1, pitch/2.7))
	}
	for j, input := range neuron.Inputs {
		c.node(row(j, len(neuron.Inputs), 0, 0.18), input, c.Faint)
	}
	if neuron.Inputs != nil {
		first := row(0, len(neuron.Wires), from, to)
		c.Write(shape.Pt(first.Max.X, first.Min.Y-0.8*size), c.T("view.neuron.fixed"), size-1, x(to)-x(0.18), c.Proof, shape.End)
	}
	c.drawSoma(neuron, sum, unit, 2*(x(1)-x(axis)))
}

func (c drawing) node(box shape.Rect, text string, colour color.NRGBA) {
	c.Add(shape.Fill{Polygons: [][]shape.Point{box.Corners()}, Color: c.Paper}, shape.Line(1.5*c.Zoom, colour, shape.Closed(box.Corners())...))
	c.Write(box.Centre(), text, min(c.TextSize(), 0.7*box.Height()), box.Width()-6, c.Ink, shape.Middle)
}

// pullColour is that of the class towards which a number pulls. It stays plain
// at a speed where it would flicker.
func (c drawing) pullColour(sign int) color.NRGBA {
	if sign == 0 || c.Lab.Hurried() {
		return c.Faint
	}
	colour, _ := c.Theme.Class(sign)
	return colour
}

func (c drawing) drawWire(wire Wire, source shape.Rect, bend float64, sum shape.Point, size float64) {
	start, colour := shape.Pt(source.Max.X, source.Centre().Y), c.pullColour(wire.Pull)
	c.Add(shape.Line(2*c.Zoom, colour, start, shape.Pt(bend, start.Y), sum))
	room := bend - start.X - 0.7*size
	above, fitted := start.Add(shape.Pt(0.5*size, -0.75*size)), scene.FittedSize(wire.Weight+wire.Becomes, size, room)
	c.Write(above, wire.Weight, fitted, room, c.Ink, shape.Start)
	c.Write(above.Add(shape.Pt(shape.TextWidth(wire.Weight, fitted), 0)), wire.Becomes, fitted, room, c.Correction, shape.Start)
	c.Write(start.Add(shape.Pt(0.5*size, 0.75*size)), wire.Product, size, room, colour, shape.Start)
	outline := c.Faint
	if wire.Added {
		outline = c.Proof
	}
	c.node(source, wire.Source, outline)
}

// drawSoma draws the sum, and below it the threshold and the answer.
func (c drawing) drawSoma(neuron Neuron, sum shape.Point, unit, width float64) {
	below := func(across, down float64) shape.Point { return sum.Add(shape.Pt(across*unit, down*unit)) }
	colour := c.pullColour(neuron.Output)
	circle := make([]shape.Point, 40)
	for i := range circle {
		circle[i] = below(1.4*math.Cos(float64(i)*math.Pi/20), 1.4*math.Sin(float64(i)*math.Pi/20))
	}
	c.Add(shape.Polygon(c.Paper, circle...), shape.Line(2*c.Zoom, c.Ink, shape.Closed(circle)...))
	c.Write(sum, "Σ", 1.5*unit, width, c.Ink, shape.Middle)
	c.Write(below(0, -2.2), neuron.Sum, unit, width, c.Ink, shape.Middle)
	c.Add(shape.Arrow(below(0, 1.4), below(0, 2.6), 1.5*c.Zoom, colour)...)
	c.node(shape.Rect{Min: below(-1.7, 2.6), Max: below(1.7, 5.1)}, "", c.Ink)
	c.Add(shape.Line(1.5*c.Zoom, c.Ink, below(-0.9, 3.8), below(0, 3.8), below(0, 3), below(0.9, 3)))
	c.Write(below(0, 4.5), "s ≥ 0?", 0.85*unit, 3*unit, c.Ink, shape.Middle)
	c.Add(shape.Arrow(below(0, 5.1), below(0, 6.2), 1.5*c.Zoom, colour)...)
	c.Write(below(0, 6.9), neuron.Answer, unit, width, colour, shape.Middle)
	c.Write(below(0, 8.1), neuron.Wanted, 0.92*unit, width, c.Faint, shape.Middle)
}

package neuron

import (
	"cmp"
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
)

// The diagram runs from left to right. These are the middles of its columns and its width, in type sizes.
const (
	sourceX = 4.2
	weightX = 9.6
	sumX    = 20.3
	stepX   = 25
	outputX = 29
	across  = 31.2
	// inputsWidth is the room for the hidden units' inputs, to the left of all that.
	inputsWidth = 6.5
	// edgesWidth is further room for the edges into hidden units that learn, which show their weights.
	edgesWidth = 1.8
)

// A drawing is a diagram laid out in a panel.
type drawing struct {
	*scene.Panel
	diagram
	origin shape.Point // on the diagram's middle line, where its columns are measured from
	unit   float64     // the type size
	pitch  float64     // between rows, in type sizes
}

func draw(p *scene.Panel) {
	rows := min(mostRows, max(4, int(0.66*p.Area.Height()/(3.8*p.TextSize()))))
	d := drawing{Panel: p, diagram: diagramOf(p.Lab, rows)}
	area := p.DrawWording(d.Wording, 3).Inset(0.4 * p.TextSize())
	left, gap := 0.0, 0.0
	if p.Lab.Setup().HiddenLearns() {
		gap = edgesWidth
	}
	if d.inputs != nil {
		left = inputsWidth + gap
	}
	tallest := float64(max(len(d.wires), len(d.inputs), 2))
	d.unit = min(1.3*p.TextSize(), area.Width()/(left+across), area.Height()/(3.8*tallest))
	d.pitch = min(6, area.Height()/d.unit/tallest)
	d.origin = area.Centre().Add(shape.Pt((left-across)/2*d.unit, 0))
	for j, input := range d.inputs {
		for i, w := range d.wires {
			from, to := d.at(-2.6-0.4*gap, d.row(j, len(d.inputs))), d.at(sourceX-3.6, d.row(i, len(d.wires)))
			// The last of the inputs may stand for all that are left over, and then has no one weight.
			folded := j == len(d.inputs)-1 && len(w.incoming) > len(d.inputs)
			if w.incoming != nil && !folded {
				size := math.Abs(w.incoming[j].Float())
				d.Add(shape.Line((0.06+0.25*size/(size+2))*d.unit, shape.Fade(d.signColour(w.incoming[j].Sign()), 0.6), from, to))
			} else if w.added {
				d.Add(shape.Line(d.Zoom, shape.Fade(d.Faint, 0.5), from, to).Dashed(4))
			}
		}
		d.drawNode(-3.7-gap, d.row(j, len(d.inputs)), 5.4, 2.2, input, d.Example, d.Example)
	}
	for i, w := range d.wires {
		d.drawWire(w, d.row(i, len(d.wires)))
	}
	d.drawOutput()
}

func (d drawing) at(x, y float64) shape.Point { return d.origin.Add(shape.Pt(x, y).Mul(d.unit)) }

// row returns the height of one of so many rows above the middle line, or below it.
func (d drawing) row(i, rows int) float64 { return (float64(i) - float64(rows-1)/2) * d.pitch }

// write centres a text of a relative size on a place, within a width.
func (d drawing) write(x, y float64, text string, size, width float64, colour color.NRGBA) {
	d.Write(d.at(x, y), text, size*d.unit, width*d.unit, colour, shape.Middle)
}

func (d drawing) drawBox(x, y, width, height, corner float64, outline color.NRGBA) {
	box := shape.Rect{Min: d.at(x-width/2, y-height/2), Max: d.at(x+width/2, y+height/2)}.Rounded(corner * d.unit)
	d.Add(shape.Polygon(d.Paper, box...), shape.Line(1.75*d.Zoom, outline, shape.Closed(box)...))
}

// drawNode draws a text in a circle or, if the width is greater than the height, in a pill.
func (d drawing) drawNode(x, y, width, height float64, text string, outline, ink color.NRGBA) {
	d.drawBox(x, y, width, height, height/2, outline)
	d.write(x, y, text, 1.1, width-0.5, ink)
}

// signColour returns the colour of the class that a sign favours. A fast run stays grey, so as not to flicker.
func (d drawing) signColour(sign int) color.NRGBA {
	if sign == 0 || d.Fast() {
		return d.Faint
	}
	colour, _ := d.Theme.Class(sign)
	return colour
}

// drawWire draws an input, its weight and the way to the sum. The larger its product, the thicker the wire.
func (d drawing) drawWire(w wire, y float64) {
	const bendFrom, pieces = weightX + 5.4, 14
	way := []shape.Point{d.at(sourceX, y)}
	for piece := range pieces + 1 {
		share := float64(piece) / pieces
		way = append(way, d.at(bendFrom+share*(sumX-1-bendFrom), y*(1+math.Cos(share*math.Pi))/2))
	}
	width := 0.13 * d.unit
	if w.size > 0 && !d.Fast() {
		width += 0.4 * d.unit * w.size / d.largest()
	}
	d.Add(shape.Line(width, shape.Fade(d.signColour(w.sign), 0.6), way...))

	colour := d.Example
	if w.constant {
		colour = d.Faint
	}
	inside := w.value
	if inside == "" {
		inside = w.name
	}
	nodeWidth := min(4.6, max(2.8, shape.TextWidth(inside, 1.1)+0.9))
	d.drawNode(sourceX, y, nodeWidth, 2.8, inside, colour, colour)
	if w.value != "" {
		room := sourceX - nodeWidth/2 - 0.2
		d.Write(d.at(room, y), w.name, d.unit, (room+0.5)*d.unit, d.Faint, shape.End)
	}

	if w.delta != "" {
		d.Write(d.at(weightX-3.1, y+2), w.delta, 0.95*d.unit, 7*d.unit, d.Correction, shape.End)
	}

	d.drawBox(weightX, y, 5.4, 1.9, 0.4, shape.Fade(d.Faint, 0.5))
	d.write(weightX, y, "× "+w.weight, 1.05, 5.1, d.Ink)
	d.write(weightX-1.9, y-1.55, w.symbol, 0.95, 4, d.Faint)
	if w.becomes != "" {
		d.Write(d.at(weightX-2.7, y+1.6), "→ "+w.becomes, d.unit, 8*d.unit, d.Correction, shape.Start)
	}
	if w.product != "" {
		d.Write(d.at(weightX+3, y+math.Copysign(1, y-0.01)), "= "+w.product, d.unit, 5*d.unit, d.Faint, shape.Start)
	}
}

// largest returns the size of the largest product.
func (d drawing) largest() (size float64) {
	for _, w := range d.wires {
		size = max(size, w.size)
	}
	return size
}

// drawOutput draws the sum, the activation function and the output.
func (d drawing) drawOutput() {
	d.Add(shape.Line(1.75*d.Zoom, shape.Fade(d.Faint, 0.7), d.at(sumX, 0), d.at(outputX, 0)))
	d.drawBox(sumX, 0, 4.6, 4.6, 2.3, d.Ink)
	d.write(sumX, 0, d.sum, 1.35, 4.2, d.Ink)
	d.drawBox(stepX, 0, 2.9, 2.9, 0.6, d.Ink)
	if d.gate == nil {
		d.Add(shape.Line(2*d.Zoom, d.Ink, d.at(stepX-0.9, 0.7), d.at(stepX, 0.7), d.at(stepX, -0.7), d.at(stepX+0.9, -0.7)))
		d.write(stepX, -2.3, "s "+explain.Of(d.Lab).Comparison(1)+" 0?", 0.95, 4, d.Faint)
	} else {
		d.Add(scene.GateShapes(d.gate, shape.Rect{Min: d.at(stepX-1, -0.9), Max: d.at(stepX+1, 0.9)}, 2*d.Zoom, d.Ink, d.Correction)...)
		d.write(stepX+0.5, -2.6, cmp.Or(d.gate.Output, d.gate.Name), 0.95, 7, d.Ink)
	}
	outline := d.Faint
	if d.output != 0 && d.output != d.label && !d.Fast() {
		outline = d.Mistake
	}
	d.drawBox(outputX, 0, 3, 3, 1.5, outline)
	if d.output == 0 {
		d.write(outputX, 0, "…", 1.2, 2, d.Faint)
	} else {
		_, glyph := d.Theme.Class(d.output)
		d.Add(shape.Marks{At: []shape.Point{d.at(outputX, 0)}, Glyph: glyph, Radius: 0.65 * d.unit, Color: d.signColour(d.output)})
	}
	d.write(sumX+0.4, 3.2, d.T("view.neuron.score"), 0.95, 6, d.Faint)
	d.Write(d.at(across, 3.2), d.answer, 0.95*d.unit, 7*d.unit, d.Ink, shape.End)
	d.Write(d.at(across, 4.6), d.wanted, 0.95*d.unit, 7*d.unit, d.Faint, shape.End)
}

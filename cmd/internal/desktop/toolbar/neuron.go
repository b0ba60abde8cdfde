package toolbar

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
)

// These are lengths in the neuron's diagram, in units of its type's size.
const (
	wireHeight = 3.1 // A wire has this much room, unless there are many.
	nodeSize   = 2.2
	nodeGap    = 0.6
	fanWidth   = 1.2 // The wires need at least this much room to meet.
)

// A diagram is the neuron, laid out for a width. The wires run from the left to
// the weighted sum. The step function and the output follow it or, if that
// would make the type too small, stand below it.
type diagram struct {
	*layout
	explain.Working
	size    float64 // the size of the type
	stacked bool

	// The columns' widths are in units of size.
	inputWidth, weightWidth, productWidth, sumWidth float64
}

// diagram returns the neuron as one line of the column, no taller than the room.
func (s *layout) diagram(w explain.Working, room shape.Rect) line {
	// The least widths hold short numbers, so that the diagram keeps still while the probe moves.
	d := diagram{layout: s, Working: w, inputWidth: 2.7, weightWidth: 4.8, productWidth: 4, sumWidth: max(3.9, shape.TextWidth(w.Sum, 1)+1)}
	for _, wire := range w.Wires {
		d.inputWidth = max(d.inputWidth, shape.TextWidth(wire.Input, 1)+0.7)
		d.weightWidth = max(d.weightWidth, shape.TextWidth(wire.Name, small)+shape.TextWidth("× "+wire.Weight, 1)+1.1)
		d.productWidth = max(d.productWidth, shape.TextWidth(wire.Product, small)+0.3)
	}
	width := d.inputWidth + nodeGap + d.weightWidth + d.productWidth + fanWidth + d.sumWidth
	const tail = 2*(nodeGap+nodeSize) + 0.3
	d.stacked = room.Width()/(width+tail) < 0.8*s.font
	leastHeight := 12.6
	if !d.stacked {
		width += tail
		leastHeight = 7
	}
	wires := float64(len(w.Wires))
	height := math.Floor(min(room.Height(), s.font*max(leastHeight, min(wires*wireHeight, 5+1.5*wires))))
	d.size = min(s.font, room.Width()/width, height/leastHeight, height/wires/1.5)
	return line{height, func(top shape.Point) { d.draw(shape.Box(top.X, top.Y, room.Width(), height)) }}
}

func (d diagram) draw(box shape.Rect) {
	pitch := (nodeSize + nodeGap) * d.size
	sum := shape.Pt(box.Max.X-d.sumWidth*d.size/2, box.Centre().Y-pitch)
	onward := shape.Pt(0, pitch)
	step := sum.Add(onward)
	if !d.stacked {
		onward = shape.Pt(pitch, 0)
		step = shape.Pt(box.Max.X-(0.3+nodeSize/2)*d.size-pitch, box.Centre().Y)
		sum = step.Sub(shape.Pt((nodeSize/2+nodeGap+d.sumWidth/2)*d.size, 0))
	}
	output := step.Add(onward)

	height := box.Height() / float64(len(d.Wires))
	for i, wire := range d.Wires {
		d.wire(wire, shape.Box(box.Min.X, box.Min.Y+float64(i)*height, box.Width(), height), sum.Sub(shape.Pt(d.sumWidth*d.size/2, 0)))
	}
	d.add(shape.Line(1.5*d.zoom, d.border(), sum, output))
	d.node(d.boxAt(sum, d.sumWidth, nodeSize+0.2), d.Ink, d.Sum)
	d.activation(d.boxAt(step, nodeSize, nodeSize))
	ring := d.Faint
	if d.Misclassified {
		ring = d.Mistake
	}
	d.outlined(d.boxAt(output, nodeSize, nodeSize), nodeSize*d.size/2, ring)
	d.text(output, d.Output, 1.3*d.size, d.Faint, shape.Middle)

	const above, below = -1, 1
	function, result := d.T("page.neuron.step"), d.T("page.neuron.output")
	if d.Gate != nil {
		function, result = d.Gate.Name, d.T("page.neuron.class")
	}
	d.caption(d.T("page.neuron.sum"), sum, above)
	if d.stacked {
		d.caption(result, output, below)
	} else {
		d.caption(function, step, below)
		d.caption(result, output, above)
	}
}

// caption names a node, in a line or two on one side of it.
func (d diagram) caption(name string, node shape.Point, side float64) {
	size := small * d.size
	lines := wrap(name, size, 4.7*d.size)
	middle := node.Y + side*((nodeSize/2+0.3)*d.size+float64(len(lines))*0.55*size)
	for i, text := range lines {
		d.text(shape.Pt(node.X, middle+(float64(i)-float64(len(lines)-1)/2)*1.1*size), text, size, d.Faint, shape.Middle)
	}
}

func (d diagram) boxAt(centre shape.Point, width, height float64) shape.Rect {
	half := shape.Pt(width, height).Mul(d.size / 2)
	return shape.Rect{Min: centre.Sub(half), Max: centre.Add(half)}
}

// outlined paints a box in the colour of the paper, with a thick border.
func (d diagram) outlined(box shape.Rect, radius float64, border color.NRGBA) {
	thickness := 1.6 * d.zoom
	d.add(shape.Polygon(border, box.Rounded(radius)...), shape.Polygon(d.Paper, box.Inset(thickness).Rounded(radius-thickness)...))
}

func (d diagram) node(box shape.Rect, ink color.NRGBA, text string) {
	d.outlined(box, box.Height()/2, ink)
	d.text(box.Centre(), text, d.size, ink, shape.Middle)
}

// activation draws the step function, or the curve that a rule with a slope has in its place.
func (d diagram) activation(box shape.Rect) {
	d.outlined(box, 5*d.zoom, d.Ink)
	graph := box.Inset(0.5 * d.size)
	if d.Gate != nil {
		d.add(scene.GateShapes(d.Gate, graph, 1.6*d.zoom, d.Ink, d.Correction)...)
		return
	}
	middle := graph.Centre().X
	d.add(shape.Line(1.6*d.zoom, d.Ink, shape.Pt(graph.Min.X, graph.Max.Y), shape.Pt(middle, graph.Max.Y), shape.Pt(middle, graph.Min.Y), shape.Pt(graph.Max.X, graph.Min.Y)))
	if d.NegativeTie {
		d.add(shape.Marks{At: []shape.Point{shape.Pt(middle, graph.Max.Y)}, Glyph: shape.Disc, Radius: 0.2 * d.size, Color: d.Ink})
	}
}

// wire draws an input, its weight and their product in a row, and joins them to the sum. The
// wire has the colour of the class that it pulls towards, and is thicker the harder it pulls.
func (d diagram) wire(wire explain.Wire, row shape.Rect, sum shape.Point) {
	at := func(x float64) shape.Point { return shape.Pt(row.Min.X+x*d.size, row.Centre().Y) }
	height := min(nodeSize, row.Height()/d.size-0.15)
	input := d.boxAt(at(d.inputWidth/2), d.inputWidth, height)
	weight := d.boxAt(at(d.inputWidth+nodeGap+d.weightWidth/2), d.weightWidth, min(height, 1.9))
	bend := at(d.inputWidth + nodeGap + d.weightWidth + d.productWidth)

	colour := d.Faint
	if wire.Pull != 0 {
		colour, _ = d.Class(int(math.Copysign(1, wire.Pull)))
	}
	path := []shape.Point{input.Centre()}
	const pieces = 12
	for i := range pieces + 1 {
		t := float64(i) / pieces
		path = append(path, shape.Pt(bend.X+(sum.X-bend.X)*t, bend.Y+(sum.Y-bend.Y)*t*t*(3-2*t)))
	}
	d.add(shape.Line((0.11+0.28*math.Abs(wire.Pull))*d.size, shape.Fade(colour, 0.6), path...))

	ink := d.Example
	if wire.Bias || wire.Folded {
		ink = d.Faint
	}
	d.node(input, ink, wire.Input)
	d.borderedBox(weight, d.border())
	d.text(shape.Pt(weight.Min.X+0.3*d.size, bend.Y), wire.Name, small*d.size, d.Faint, shape.Start)
	factor := "× " + wire.Weight
	if wire.Folded {
		factor = wire.Weight
	}
	d.text(shape.Pt(weight.Max.X-0.4*d.size, bend.Y), factor, d.size, d.Ink, shape.End)
	if wire.Product == "" {
		return
	}
	product := shape.Pt(weight.Max.X+0.3*d.size, bend.Y-0.85*d.size)
	if row.Height() < 2.7*d.size { // There is no room above the wire, so the product interrupts it.
		product.Y = bend.Y
		d.fill(shape.Box(weight.Max.X+1, bend.Y-d.size/2, shape.TextWidth(wire.Product, small*d.size)+0.5*d.size-1, d.size), d.Paper)
	}
	d.text(product, wire.Product, small*d.size, d.Ink, shape.Start)
}

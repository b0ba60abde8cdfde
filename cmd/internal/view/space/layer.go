package space

import (
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// A layer is where hidden units with a slope send the inputs, at one moment. Up to three units have an axis each.
// More are split into two groups, and each axis is one group's part of the score. The score is then the sum of the
// two coordinates and the bias, so every point is on the side that the plot gives it, and moves as smoothly as the weights do.
type layer struct {
	forward func(inputs []float64) learn.Forward
	output  []float64 // These are the units' weights to the output.
	points  func(example int) []float64
	places  [][3]float64   // These are the places of the examples that are drawn.
	mesh    [][][3]float64 // These are the lines of a grid over the inputs, as the layer bends them.
}

// hasLayer reports whether a scenario's hidden outputs can lie anywhere in a range, and not only at its ends.
func hasLayer(s scenario.Scenario) bool { return len(s.Hidden) > 0 && s.Activation != slope.Step }

func (y *layer) grouped() bool { return len(y.output) > 3 }

// half returns the number of units in the first group.
func (y *layer) half() int { return (len(y.output) + 1) / 2 }

// place returns where the layer sends some inputs.
func (y *layer) place(inputs []float64) (at [3]float64) {
	for k, h := range y.forward(inputs).Features {
		if y.grouped() {
			at[k/y.half()] += scene.Bounded(y.output[k] * h)
		} else {
			at[k] = h
		}
	}
	for axis, x := range at {
		at[axis] = scene.Bounded(x)
		if math.IsNaN(x) { // The run has diverged.
			at[axis] = 0
		}
	}
	return at
}

// groupName writes one group's part of the score.
func (y *layer) groupName(n explain.Notation, axis int) string {
	var terms []string
	for k := axis * y.half(); k < min(len(y.output), (axis+1)*y.half()); k++ {
		terms = append(terms, n.Weight(k)+n.Feature(k))
	}
	if len(terms) > 3 {
		terms = []string{terms[0], "…", terms[len(terms)-1]}
	}
	return strings.Join(terms, " + ")
}

// projectLayer returns the training examples as a model's hidden units see them. While steady is set, the axes never shrink.
func projectLayer(l *lab.Lab, m learn.Model, steady bool) projection {
	setup, split := l.Setup(), l.Split()
	y := &layer{forward: m.Forward(split.Training), points: func(example int) []float64 { return setup.Points[split.Point(example)].X }}
	y.output, _ = m.Units().Output.Floats()
	p := projection{axes: []int{0, 1}, stride: scene.Stride(split.Training.Len(), shownExamples), space: split.Training, layer: y}
	if !y.grouped() {
		p.axes = []int{0, 1, 2}[:len(y.output)]
	}
	for i := 0; i < p.space.Len(); i += p.stride {
		p.examples, y.places = append(p.examples, i), append(y.places, y.place(y.points(i)))
	}
	if setup.Inputs() <= 2 && len(p.axes) > 1 && len(p.examples) > 0 {
		y.bendGrid(p.examples)
	}
	low, high := 0.0, 1.0
	if y.grouped() || setup.Activation == slope.ReLU {
		high = y.reach(l, steady)
	}
	if y.grouped() || setup.Activation == slope.Tanh {
		low = -high
	}
	for axis := range p.axes {
		p.low[axis], p.high[axis] = low, high
	}
	p.countStacks()
	return p
}

// reach returns a round number that no coordinate passes, for outputs that have no bound of their own.
func (y *layer) reach(l *lab.Lab, steady bool) float64 {
	type examples struct {
		*sim.Space
		units int
	}
	kept := lab.Recall(l, examples{l.Split().Training, len(y.output)}, func() *float64 { return new(1.0) })
	farthest := 1.0
	if steady {
		farthest = *kept
	}
	for _, at := range slices.Concat(y.places, slices.Concat(y.mesh...)) {
		farthest = max(farthest, math.Abs(at[0]), math.Abs(at[1]), math.Abs(at[2]))
	}
	*kept = scene.RoundStep(farthest, 1, 2, 3, 5).Times(1)
	return *kept
}

// bendGrid sends through the layer a grid that just holds some examples. One input has only one line.
func (y *layer) bendGrid(examples []int) {
	const cells, pieces = 6, 18
	low, high := slices.Clone(y.points(examples[0])), slices.Clone(y.points(examples[0]))
	for _, i := range examples {
		for j, x := range y.points(i) {
			low[j], high[j] = min(low[j], x), max(high[j], x)
		}
	}
	x := make([]float64, len(low))
	between := func(j int, share float64) float64 { return low[j]*(1-share) + high[j]*share }
	for along := range x {
		for cell := range cells*(len(x)-1) + 1 {
			across, line := len(x)-1-along, make([][3]float64, pieces+1)
			x[across] = between(across, float64(cell)/cells)
			for piece := range line {
				x[along] = between(along, float64(piece)/pieces)
				line[piece] = y.place(x)
			}
			y.mesh = append(y.mesh, line)
		}
	}
}

// wording says what the layer's picture shows.
func (y *layer) wording(n explain.Notation) explain.Wording {
	w := explain.Wording{Title: n.T("view.space.title-hidden")}
	switch len(y.output) {
	case 1:
		w.Note(n.T("view.space.layer.line"))
	case 2:
		w.Note(n.T("view.space.layer.plane"))
	case 3:
		w.Note(n.T("view.space.layer.box"))
	default:
		w.Title = n.T("view.space.title-grouped", "count", len(y.output))
		w.Note(n.T("view.space.layer.grouped"))
	}
	if len(y.mesh) > 0 {
		w.Note(n.T("view.space.layer.mesh"))
	}
	if !n.Setup.HiddenLearns() {
		w.Note(n.T("view.hidden-fixed"))
	}
	return w
}

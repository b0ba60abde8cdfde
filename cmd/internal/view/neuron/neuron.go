// Package neuron draws the perceptron as a diagram, with one step's numbers.
package neuron

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// View is the diagram.
var View = &scene.View{Name: "neuron", Draw: draw, Describe: describe,
	Showcase: scene.Showcase{Preset: "welcome", Steps: 1}}

// mostRows is the most wires that are drawn or read out.
const mostRows = 8

// A diagram holds the texts of the neuron's parts.
type diagram struct {
	explain.Wording
	inputs        []string // of the hidden units, if there are any
	wires         []wire
	sum, answer   string
	wanted        string        // "" before the first step
	gate          *explain.Gate // nil for the step function
	output, label int           // +1 or −1, or 0 if it is not to be shown
}

// A wire carries a feature, the bias or all the features left over to the sum.
type wire struct {
	name, value    string // of its source
	symbol, weight string
	becomes        string // the weight after an update
	product        string
	sign           int          // of the product, or 0 if it is not to be shown
	size           float64      // of the product
	added          bool         // its source is a lifted feature or a hidden unit
	delta          string       // of its source, if that is a hidden unit that learns
	incoming       []sim.Number // the weights of such a unit
	constant       bool         // its source is the bias's constant input
}

func (w wire) spoken() string {
	text := w.symbol + " = " + w.weight
	if w.becomes != "" {
		text += " → " + w.becomes
	}
	if w.delta != "" {
		text = w.delta + ": " + text
	}
	switch {
	case w.constant:
		return text
	case w.value == "":
		return strings.TrimSuffix(w.name+": "+text+": "+w.product, ": ")
	}
	return w.name + " = " + w.value + ": " + text + ": " + w.value + " × " + w.weight + " = " + w.product
}

// carry records what a wire adds to the sum.
func (w *wire) carry(n explain.Notation, product sim.Number) {
	w.product = short(n, product)
	w.sign = product.Sign()
	w.size = scene.Bounded(math.Abs(product.Float()))
}

// short writes a number in few enough digits for a node of the diagram.
func short(n explain.Notation, value sim.Number) string {
	text := n.Number(value)
	if utf8.RuneCountInString(text) > 7 && value.Float() != 0 {
		return n.Brief(value.Float(), 4)
	}
	return text
}

// diagramOf words the step to be guessed or else the last, in at most so many rows: 3 or more.
func diagramOf(l *lab.Lab, rows int) (d diagram) {
	n := explain.Of(l)
	step := cmp.Or(l.Posed(), l.LastStep())
	solved := step != nil && l.Posed() == nil
	units := l.Model().Units()
	answer, idle := "view.neuron.answer", "view.neuron.idle"
	d.gate = n.Gate(nil)
	if d.gate != nil {
		answer, idle = "view.neuron.class", "view.neuron.idle-slope"
	}
	d.Wording = explain.Wording{Title: n.T("view.neuron.title"), Notes: []string{n.T(idle)}}
	d.sum = "Σ"
	d.answer = n.T(answer, "answer", "…")
	if step != nil {
		units = step.From.Units()
		d.Title = n.T("view.neuron.title-step", "step", step.Number, "point", l.Split().Point(step.Example)+1, "glyph", explain.Glyph(step.Label))
		d.Notes = []string{explain.Arithmetic(l).Summary}
		d.sum = "…"
		d.label = step.Label
		d.wanted = n.T("view.neuron.wanted", "label", n.Label(step.Label))
	}
	if solved {
		d.sum = short(n, step.Score)
		d.answer = n.T(answer, "answer", n.Label(step.Answer))
		d.output = step.Answer
		d.gate = n.Gate(&step.Score)
	}
	if len(n.Setup.Hidden) > 0 {
		d.inputs = hiddenInputs(l, step, rows)
	}
	switch {
	case n.Setup.HiddenLearns():
		d.Note(n.T("view.neuron.hidden-learn", "activation", n.Setup.Activation.String()))
	case len(n.Setup.Hidden) > 0 && d.gate != nil:
		d.Note(n.T("view.neuron.hidden-flat"))
	case len(n.Setup.Hidden) > 0:
		d.Note(n.T("view.hidden-fixed"))
	case len(n.Setup.Lift) > 0:
		d.Note(n.T("view.neuron.lifted"))
	}
	d.wires = wiresOf(n, units, step, solved, rows)
	return d
}

// fitting returns how many of so many things to list in so many rows, keeping
// one row for the rest if there is a rest.
func fitting(count, rows int) int {
	if count > rows {
		return rows - 1
	}
	return count
}

func hiddenInputs(l *lab.Lab, step *learn.Step, rows int) (inputs []string) {
	n := explain.Of(l)
	for j := range fitting(n.Setup.Inputs(), rows) {
		text := "x" + explain.Subscript(j+1)
		if step != nil {
			mean, sigma := l.Split().Training.Scaling(j)
			text += " = " + short(n, sim.Float((n.Setup.Points[l.Split().Point(step.Example)].X[j]-mean)/sigma))
		}
		inputs = append(inputs, text)
	}
	if len(inputs) < n.Setup.Inputs() {
		inputs = append(inputs, n.T("view.neuron.more", "count", n.Setup.Inputs()-len(inputs)))
	}
	return inputs
}

func wiresOf(n explain.Notation, units learn.Units, step *learn.Step, solved bool, rows int) (wires []wire) {
	w, learns := units.Output, n.Setup.HiddenLearns()
	if !n.Setup.NoBias {
		rows--
	}
	var x []sim.Number
	if step != nil {
		x = step.X
	}
	fold := explain.Largest(w, x, fitting(len(w.W), rows))
	hidden := len(n.Setup.Hidden) > 0
	for _, j := range fold.Shown {
		row := wire{name: n.Feature(j), symbol: n.Weight(j), weight: short(n, w.W[j]), added: hidden || j >= n.Setup.Inputs()}
		// The output of a unit that learns is part of a posed step's answer.
		if solved || step != nil && !learns {
			row.value = short(n, step.X[j])
			row.product = "…"
		}
		if learns {
			row.incoming = units.Hidden[j].W
		}
		if learns && solved {
			row.delta = "δ" + explain.Subscript(j+1) + " = " + short(n, sim.Float(step.Slope.Hidden[j].Delta))
		}
		if solved {
			row.carry(n, step.Products[j])
			row.becomes = becomes(n, w.W[j], step.After.W[j])
		}
		wires = append(wires, row)
	}
	if fold.Rest > 0 {
		rest := wire{name: n.More(fold), added: hidden, symbol: n.WeightLetter(), weight: "…"}
		if solved {
			rest.carry(n, n.RestOf(fold, step.Products))
		}
		wires = append(wires, rest)
	}
	if !n.Setup.NoBias {
		bias := wire{value: n.BiasInput(), symbol: n.BiasName(), weight: short(n, n.ShownBias(w.B)), constant: true}
		if solved {
			bias.carry(n, w.B)
			bias.becomes = becomes(n, n.ShownBias(w.B), n.ShownBias(step.After.B))
		}
		wires = append(wires, bias)
	}
	return wires
}

func becomes(n explain.Notation, before, after sim.Number) string {
	if before.Equal(after) {
		return ""
	}
	return short(n, after)
}

func describe(l *lab.Lab) string {
	d := diagramOf(l, mostRows)
	parts := d.inputs
	for _, w := range d.wires {
		parts = append(parts, w.spoken())
	}
	if d.wanted != "" {
		parts = append(parts, "s = "+d.sum)
		if d.gate != nil && d.output != 0 {
			parts = append(parts, d.gate.Name+": "+d.gate.Output)
		}
		parts = append(parts, d.answer, d.wanted)
	}
	return d.Spoken(strings.Join(parts, "; ") + ".")
}

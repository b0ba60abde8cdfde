package neuron

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Neuron is the perceptron as a diagram, with one step's numbers.
type Neuron struct {
	explain.Wording
	Inputs []string // those of the hidden units, if there are any
	Wires  []Wire
	Sum    string
	Answer string
	Wanted string // "" before the first step
	Output int    // +1 or −1, or 0 if it is not to be shown
}

// Wire carries a feature, the bias or all the features left over to the sum.
type Wire struct {
	Source, Weight string
	Becomes        string // the weight after an update
	Product        string
	Pull           int  // the product's sign, or 0 if it is not to be shown
	Added          bool // its source is a lifted feature or a hidden unit
}

// NeuronOf describes the last or the posed step, on at most so many wires: 3 or more.
func NeuronOf(l *lab.Lab, wires int) Neuron {
	n, step, weights := explain.Of(l), l.Posed(), l.Weights()
	solved := false
	if step == nil {
		step = l.LastStep()
		solved = step != nil
	}
	neuron := Neuron{Wording: explain.Wording{Title: n.T("view.neuron.title"), Notes: []string{n.T("view.neuron.idle")}},
		Sum: "s", Answer: n.T("view.neuron.answer", "answer", "…")}
	if step != nil {
		weights, neuron.Sum = step.Before, "s = …"
		neuron.Title = n.T("view.neuron.title-step", "step", step.Number, "point", l.Split().Point(step.Example)+1, "glyph", explain.Glyph(step.Label))
		neuron.Notes, neuron.Wanted = []string{explain.Arithmetic(l).Summary}, n.T("view.neuron.wanted", "label", n.Label(step.Label))
	}
	if solved {
		neuron.Sum, neuron.Output = "s = "+n.Number(step.Score), step.Answer
		neuron.Answer = n.T("view.neuron.answer", "answer", n.Label(step.Answer))
	}
	if len(n.Setup.Hidden) > 0 {
		neuron.Inputs = hiddenInputs(n, l, step, wires)
		neuron.Notes = append(neuron.Notes, n.T("view.hidden-fixed"))
	} else if len(n.Setup.Lift) > 0 {
		neuron.Notes = append(neuron.Notes, n.T("view.neuron.lifted"))
	}
	neuron.Wires = wiresOf(n, weights, step, solved, wires)
	return neuron
}

// fitting returns how many of so many things to list in so many rows, keeping
// one row for the rest if there is a rest.
func fitting(count, rows int) int {
	if count > rows {
		return rows - 1
	}
	return count
}

func hiddenInputs(n explain.Notation, l *lab.Lab, step *sim.Step, rows int) (inputs []string) {
	for j := range fitting(n.Setup.Inputs(), rows) {
		text := "x" + explain.Subscript(j+1)
		if step != nil {
			mean, sigma := l.Split().Training.Scaling(j)
			text += " = " + n.Float((n.Setup.Points[l.Split().Point(step.Example)].X[j]-mean)/sigma)
		}
		inputs = append(inputs, text)
	}
	if rest := n.Setup.Inputs() - len(inputs); rest > 0 {
		inputs = append(inputs, n.T("view.neuron.more", "count", rest))
	}
	return inputs
}

func wiresOf(n explain.Notation, w sim.Weights, step *sim.Step, solved bool, rows int) (wires []Wire) {
	if !n.Setup.NoBias {
		rows--
	}
	listed, hidden := fitting(len(w.W), rows), len(n.Setup.Hidden) > 0
	for j := range listed {
		wire := Wire{Source: n.Feature(j), Weight: n.Weight(j) + " = " + n.Number(w.W[j]), Added: hidden || j >= n.Setup.Inputs()}
		if step != nil {
			wire.Source += " = " + n.Number(step.X[j])
			wire.Product = n.Product(w.W[j], step.X[j]) + " = "
			if solved {
				wire.Product, wire.Pull = wire.Product+n.Number(step.Products[j]), step.Products[j].Sign()
				wire.Becomes = becomes(n, w.W[j], step.After.W[j])
			} else {
				wire.Product += "…"
			}
		}
		wires = append(wires, wire)
	}
	if listed < len(w.W) {
		rest := Wire{Source: n.T("view.neuron.more", "count", len(w.W)-listed), Added: hidden,
			Weight: n.Weight(listed) + " … " + n.Weight(len(w.W)-1)}
		if solved {
			sum := 0.0
			for _, product := range step.Products[listed:] {
				sum += product.Float()
			}
			rest.Product, rest.Pull = n.T("view.neuron.sum")+" "+n.Float(sum), sim.Float(sum).Sign()
		}
		wires = append(wires, rest)
	}
	if !n.Setup.NoBias {
		bias := Wire{Source: "1", Weight: n.BiasName() + " = " + n.Number(w.B)}
		if solved {
			bias.Becomes, bias.Pull = becomes(n, w.B, step.After.B), w.B.Sign()
		}
		wires = append(wires, bias)
	}
	return wires
}

func becomes(n explain.Notation, before, after sim.Number) string {
	if before.Equal(after) {
		return ""
	}
	return " → " + n.Number(after)
}

// spokenRows is the most that a screen reader is given to read out.
const spokenRows = 8

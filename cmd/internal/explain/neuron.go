package explain

import (
	"math"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// Working is the neuron with one example's numbers in it and, for a step, the update that follows.
type Working struct {
	// Stage is "idle", "probe", "step", or "posed" for a step that the class is to guess.
	Stage   string `json:"stage"`
	Heading string `json:"heading"`
	Units   []Unit `json:"units"`
	Wires   []Wire `json:"wires"`
	More    string `json:"more"` // It says which terms have a wire of their own, unless all do.

	Sum           string `json:"sum"`
	Output        string `json:"output"`
	NegativeTie   bool   `json:"negativeTie"` // The step function takes its lower value at 0.
	Misclassified bool   `json:"misclassified"`
	Calculation   string `json:"calculation"` // It is the whole weighted sum on one line.
	Comparison    string `json:"comparison"`

	// These are nil but under a rule with a slope. The equations lead from the score to δ and the loss.
	Gate      *Gate      `json:"gate"`
	Equations []Equation `json:"equations"`
	StepSize  *Equation  `json:"stepSize"` // η × δ

	Formula string `json:"formula"`
	// Update is a column sum. Its rows are the weights' names, the weights before,
	// the correction and the weights after. Each begins with its heading.
	Update  [][]string `json:"update"`
	Effect  string     `json:"effect"`
	Notes   []string   `json:"notes"`
	Summary string     `json:"summary"` // It says all of it in one sentence.

	fold Fold
}

// Wire carries one feature, the bias's constant input, or all the folded terms to the weighted sum.
type Wire struct {
	Index   int    `json:"index"` // The bias comes after the last weight.
	Bias    bool   `json:"bias"`
	Folded  bool   `json:"folded"`
	Input   string `json:"input"`
	Name    string `json:"name"`
	Weight  string `json:"weight"`
	Product string `json:"product"`
	// Pull is the product or, with no example, the weight, as a share of the largest one.
	Pull float64 `json:"pull"`
}

// maxUnitFields is the most weights of a hidden unit that get a field each.
const maxUnitFields = 16

// Unit is a hidden unit.
type Unit struct {
	Text   string  `json:"text"`
	Fields []Field `json:"fields"`
}

// Field is a number that can be typed.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Fields returns the output unit's weights, and then its bias as the notation shows it.
func (n Notation) Fields(w sim.Weights) []Field {
	return n.fields(sim.Weights{W: w.W, B: n.ShownBias(w.B)}, n.WeightLetter(), n.BiasName())
}

func (n Notation) fields(w sim.Weights, letter, bias string) (fields []Field) {
	for j, value := range w.W {
		fields = append(fields, Field{letter + Subscript(j+1), n.Number(value)})
	}
	return append(fields, Field{bias, n.Number(w.B)})
}

// Arithmetic poses the next step if that is hidden, or else explains the last one. With neither, the neuron is idle.
func Arithmetic(l *lab.Lab) Working {
	n := Of(l)
	if step := l.Posed(); step != nil {
		w := n.neuron(l, foldOf(step.Before, step.X), step.Before, step.X, nil)
		w.Stage = "posed"
		w.Heading = n.T("step.predict", "point", l.Split().Point(step.Example)+1, "glyph", Glyph(step.Label))
		guess := "step.guess"
		if step.Slope != nil {
			guess = "slope.guess"
		}
		w.Summary = n.T(guess, "label", n.Label(step.Label), "weights", n.Weights(step.Before))
		w.Comparison, w.Calculation = w.Summary, w.Summary
		return w
	}
	step := l.LastStep()
	if step == nil {
		return Idle(l)
	}
	w := n.neuron(l, foldOf(step.Before, step.X), step.Before, step.X, &step.Step)
	n.explainStep(&w, step.Step, l.Split().Point(step.Example))
	return w
}

// Idle returns the neuron with its current weights and no example.
func Idle(l *lab.Lab) Working { return idle(l, foldOf(l.Model().Units().Output, nil)) }

// Typing is Idle with the terms that an earlier neuron showed, so that the field being typed in stays the same weight's.
func Typing(l *lab.Lab, earlier Working) Working {
	f := earlier.fold
	if len(f.Shown)+f.Rest != len(l.Model().Units().Output.W) {
		return Idle(l)
	}
	n, w := Of(l), idle(l, f)
	if f.Rest > 0 {
		w.More = n.T("step.folded.typing")
	}
	return w
}

func idle(l *lab.Lab, f Fold) Working {
	n := Of(l)
	w := n.neuron(l, f, l.Model().Units().Output, nil, nil)
	w.Summary = n.T("step.rule-summary")
	if n.Setup.Rule.HasSlope() {
		w.Summary = n.T("slope.rule-summary")
	}
	w.Calculation = n.Weights(l.Model().Units().Output)
	return w
}

// neuron fills in the diagram. The features x may be nil, and so may the step that holds their sum.
func (n Notation) neuron(l *lab.Lab, f Fold, weights sim.Weights, x []sim.Number, s *sim.Step) Working {
	w := Working{Stage: "idle", Sum: "Σ", Output: "?", NegativeTie: n.Setup.Tie == sim.TieNegative, fold: f}
	for k, unit := range l.Model().Units().Hidden {
		text := n.T("page.hidden.unit", "unit", k+1)
		if n.Setup.Activation != slope.Step {
			text += " (" + n.Setup.Activation.String() + ")"
		}
		text += ": " + n.Feature(k)
		// The output of a unit that learns is part of a posed step's answer.
		if s != nil || x != nil && !n.Setup.HiddenLearns() {
			text += " = " + n.Number(x[k])
		}
		if s != nil && s.Slope != nil && s.Number > 0 && n.Setup.HiddenLearns() {
			text = n.Join([]string{text, "δ" + Subscript(k+1) + " = " + n.Float(s.Slope.Hidden[k].Delta)})
		}
		w.Units = append(w.Units, Unit{Text: text})
		if len(unit.W) <= maxUnitFields {
			w.Units[k].Fields = n.fields(unit, "w", "b")
		}
	}
	for _, j := range f.Shown {
		weight := weights.W[j]
		wire := Wire{Index: j, Input: n.Feature(j), Name: n.Weight(j), Weight: n.boxed(weight), Pull: weight.Float()}
		if s != nil || x != nil && !n.Setup.HiddenLearns() {
			wire.Input = n.Number(x[j])
		}
		if s != nil {
			wire.Product, wire.Pull = "= "+n.Number(s.Products[j]), s.Products[j].Float()
		}
		w.Wires = append(w.Wires, wire)
	}
	if f.Rest > 0 {
		rest := Wire{Index: -1, Folded: true, Input: "…", Weight: n.More(f)}
		w.More = n.T("step.folded.weights", "shown", len(f.Shown), "all", len(weights.W))
		if x != nil {
			w.More = n.T("step.folded", "shown", len(f.Shown), "all", len(weights.W))
		}
		if s != nil {
			sum := n.RestOf(f, s.Products)
			rest.Product, rest.Pull = "= "+n.Number(sum), sum.Float()
		}
		w.Wires = append(w.Wires, rest)
	}
	if !n.Setup.NoBias {
		bias := Wire{Index: len(weights.W), Bias: true, Input: n.BiasInput(), Name: n.BiasName(), Weight: n.boxed(n.ShownBias(weights.B)), Pull: weights.B.Float()}
		if s != nil {
			bias.Product = "= " + n.Number(weights.B)
		}
		w.Wires = append(w.Wires, bias)
	}
	scalePulls(w.Wires)
	w.Gate = n.Gate(nil)
	if s != nil {
		w.Sum, w.Output, w.Calculation = n.boxed(s.Score), Glyph(s.Answer), n.calculation(*s)
		w.Gate = n.Gate(&s.Score)
	}
	return w
}

func scalePulls(wires []Wire) {
	largest := math.SmallestNonzeroFloat64
	for j := range wires {
		wires[j].Pull = min(math.MaxFloat64, max(-math.MaxFloat64, wires[j].Pull))
		largest = max(largest, math.Abs(wires[j].Pull))
	}
	for j := range wires {
		wires[j].Pull = math.Round(10*(wires[j].Pull/largest)) / 10
	}
}

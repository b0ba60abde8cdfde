package explain

import (
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// Chain is one weight's update, worked out by the chain rule.
type Chain struct {
	// Factors has a row for each factor and a last one for their product, the weight's change.
	// A row holds the symbols, their meaning and the number.
	Factors   [][3]string `json:"factors"`
	Equations []Equation  `json:"equations"` // The last is old + change = new.
	Note      string      `json:"note"`
}

// Spoken says all that the phase shows, for a screen reader.
func (d *Network) Spoken() string {
	texts, equations := []string{d.Lead}, d.Equations
	if d.Chain != nil {
		texts = []string{d.Chain.Note}
		for _, row := range d.Chain.Factors {
			texts = append(texts, strings.Join(row[:], " ")+";")
		}
		equations = d.Chain.Equations
	}
	for _, e := range equations {
		texts = append(texts, e.String()+".")
	}
	return join(texts...)
}

func (w walker) explainPhase(d *Network) {
	s := *w.step
	if w.Phase != lab.UpdatePhase { // The new weights may give another class.
		d.Outcome = []string{"→ " + Glyph(s.Answer)}
	}
	if w.Phase == lab.ErrorPhase || w.Phase == lab.BackwardPhase {
		d.Outcome = append(d.Outcome, w.target(s.Label))
		d.Misclassified = s.Answer != s.Label
	}
	switch w.Phase {
	case lab.ForwardPhase:
		d.Lead = w.T("network.forward")
		d.Equations = w.forward()
	case lab.ErrorPhase:
		d.Lead = w.slopeComparison(s)
		d.Equations = []Equation{w.equation(w.T("slope.error"), "", w.miss(*s.Slope), s.Slope.Target-s.Slope.Output), w.lossEquation(s)}
	case lab.BackwardPhase:
		d.Lead = w.T("network.backward." + w.Setup.Activation.String())
		d.Equations = w.backward()
	case lab.UpdatePhase:
		d.Lead = w.T("network.update")
		d.Chain = w.chain()
		d.Effect = w.lossEffect(s)
	}
}

// sumEquation is calculation with a name for the score.
func (n Notation) sumEquation(name string, s sim.Step) Equation {
	terms, result := n.sumSides(s)
	return Equation{Working: name + "\u00a0=\u00a0" + strings.ReplaceAll(terms, " × ", unbroken(" × ")), Result: unbroken(result)}
}

func (w walker) forward() (lines []Equation) {
	inputs, f := w.step.Slope.Inputs, w.Setup.Activation
	for k, unit := range w.step.Slope.Hidden {
		index := Subscript(k + 1)
		lines = append(lines, w.sumEquation("s"+index, sim.Step{Before: unit.Before, X: inputs, Products: productsOf(unit.Before, inputs), Score: sim.Float(unit.Score)}))
		score := w.quantity("", unit.Score)
		lines = append(lines, Equation{
			Working: "h" + index + "\u00a0=\u00a0" + f.String() + "(" + score.bare() + ")",
			Result:  w.relation(f.Of(score.value), unit.Output) + "\u00a0" + w.Float(unit.Output),
		})
	}
	lines = append(lines, w.sumEquation("s", *w.step))
	if w.Setup.Rule == sim.Logistic {
		p := w.outputEquation(w.step.Score.Float())
		p.Label = ""
		lines = append(lines, p)
	}
	return lines
}

// hiddenFactors returns the weight v, as it was before the step, and the slope by which δ reaches a hidden unit.
func (w walker) hiddenFactors(k int) (weight, slope expression) {
	h := w.squashed("h"+Subscript(k+1), w.step.Slope.Hidden[k].Output)
	return w.quantity(w.Weight(k), w.step.Before.W[k].Float()), slopeAt(w.Setup.Activation, h)
}

func (w walker) backward() []Equation {
	s := *w.step.Slope
	lines := []Equation{w.equation("", "δ", w.delta(s), s.Delta).correcting()}
	for k, unit := range s.Hidden {
		weight, slope := w.hiddenFactors(k)
		lines = append(lines, w.equation("", "δ"+Subscript(k+1), w.quantity("δ", s.Delta).times(weight).times(slope), unit.Delta).correcting())
	}
	return lines
}

func (w walker) chain() *Chain {
	e, s := w.Chosen, *w.step.Slope
	name := w.EdgeName(e)
	if w.Setup.FixedBias && w.isBias(e) {
		before, _, _ := w.update(e)
		return &Chain{Note: w.T("formula.fixed", "bias", name+" = "+w.Float(before)) + "."}
	}
	c, product := &Chain{}, 1.0
	factor := func(symbols, meaning string, value float64) {
		number := w.quantity(symbols, value)
		if c.Factors != nil {
			symbols = "× " + symbols
		}
		c.Factors = append(c.Factors, [3]string{symbols, meaning, number.bare()})
		product *= number.value
	}
	factor("η", w.T("network.factor.rate"), w.step.Rate)
	if miss := w.miss(s).bracketed().symbols; w.Setup.Objective() == slope.SquaredLoss {
		factor(miss, w.T("slope.error"), s.Target-s.Output)
		factor(slopeAt(slope.Sigmoid, w.output(s)).symbols, w.T("network.factor.output-slope"), slope.Sigmoid.Slope(s.Output))
	} else {
		factor(miss, w.T("slope.error"), s.Delta)
	}
	symbol, delta, inputs := "δ", s.Delta, w.step.X
	if e.Unit != lab.OutputUnit {
		unit := s.Hidden[e.Unit]
		weight, slope := w.hiddenFactors(e.Unit)
		factor(weight.symbols, w.T("network.factor.weight"), w.step.Before.W[e.Unit].Float())
		factor(slope.symbols, w.T("network.factor.slope", "activation", w.Setup.Activation.String()), unit.Slope)
		symbol, delta, inputs = "δ"+Subscript(e.Unit+1), unit.Delta, s.Inputs
	}
	x := w.shownWeight(sim.Weights{W: inputs, B: sim.Float(1)}, e.Input)
	input := w.quantity(w.source(e), x)
	if w.isBias(e) {
		input.symbols = input.numbers
	}
	factor(input.symbols, w.inputMeaning(e), x)

	before, change, after := w.update(e)
	c.Factors = append(c.Factors, [3]string{"Δ" + name, w.T("network.factor.change"), w.relation(product, change) + " " + w.Float(change)})
	old, added := w.quantity(name, before), w.quantity("Δ"+name, change)
	c.Equations = []Equation{
		w.equation("", "∂L/∂"+name, w.quantity("−"+symbol, -delta).times(input), -delta*x),
		w.equation("", "", expression{name + " + " + added.symbols, old.bare() + " + " + added.numbers, old.value + added.value}, after).correcting(),
	}
	return c
}

func (w walker) inputMeaning(e lab.Edge) string {
	switch width := w.Setup.Grid.Width; {
	case w.isBias(e):
		return w.T("network.factor.constant")
	case e.Unit != lab.OutputUnit && w.HasPictures():
		return w.T("network.factor.cell", "row", e.Input/width+1, "column", e.Input%width+1)
	}
	return w.T("network.factor.input")
}

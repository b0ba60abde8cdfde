package report

import (
	"fmt"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// slopeFacts says how the numbers of a row follow from each other, under a rule with a slope.
func (t tracer) slopeFacts() (facts []string) {
	s, l := t.s, t.l
	if s.Rule == sim.Logistic {
		facts = append(facts, l.T("page.loss")+": "+t.choice("loss", s.Loss))
	}
	if s.HiddenLearns() {
		facts = append(facts, l.T("report.network", "weight", t.hiddenWeight(0, s.Inputs()-1), "input", s.Inputs()))
	}
	return facts
}

// hiddenWeight returns the symbol of unit k's weight on input j. Past nine inputs, two digits would be ambiguous.
func (t tracer) hiddenWeight(k, j int) string {
	if t.s.Inputs() > 9 {
		return fmt.Sprintf("w%d_%d", k+1, j+1)
	}
	return fmt.Sprintf("w%d%d", k+1, j+1)
}

// outputWeight returns the symbol of one of the output unit's weights.
func (t tracer) outputWeight(j int) string {
	if t.s.HiddenLearns() {
		return fmt.Sprint("v", j+1)
	}
	return fmt.Sprint("w", j+1)
}

func (t tracer) biasSymbol() string {
	if t.s.HiddenLearns() && t.s.Notation == scenario.BiasW0 {
		return "v0"
	}
	return t.s.Notation.String()
}

// eachHiddenWeight lists the weights of some hidden units, unit by unit.
func (t tracer) eachHiddenWeight(units []sim.Weights, visit func(symbol string, value sim.Number)) {
	for k, unit := range units {
		for j, w := range unit.W {
			visit(t.hiddenWeight(k, j), w)
		}
		if t.showsBias() {
			visit(fmt.Sprint("b", k+1), unit.B)
		}
	}
}

// slopeCells gives the columns that follow the example's number, in the order in which they are worked out.
func (t tracer) slopeCells(step learn.Step, cell func(column, string)) {
	s := step.Slope
	word := func(id string) column { return column{word: t.l.T("report.column." + id)} }
	symbol := func(name string, value sim.Number) { cell(column{symbol: name}, t.number(value)) }
	hidden := func(name string, of func(sim.HiddenStep) float64) {
		for k, unit := range s.Hidden {
			symbol(fmt.Sprint(name, k+1), sim.Float(of(unit)))
		}
	}
	for j, x := range s.Inputs {
		symbol(t.inputs[j], x)
	}
	cell(word("target"), t.label(t.s.Rule, step.Label))
	hidden("s", func(unit sim.HiddenStep) float64 { return unit.Score })
	hidden("h", func(unit sim.HiddenStep) float64 { return unit.Output })
	cell(word("score"), t.number(step.Score))
	if t.s.Rule == sim.Logistic {
		symbol("p", sim.Float(s.Output))
	}
	cell(word("answer"), t.label(t.s.Rule, step.Answer))
	cell(word("loss"), t.number(sim.Float(s.Loss)))
	symbol("delta", sim.Float(s.Delta))
	hidden("delta", func(unit sim.HiddenStep) float64 { return unit.Delta })
	if t.amended {
		cell(word("rate"), t.number(sim.Float(step.Rate)))
	}
	if s.Hidden != nil {
		t.eachHiddenWeight(step.To.Units().Hidden, symbol)
	}
	for j, w := range step.After.W {
		symbol(t.outputWeight(j), w)
	}
	if t.showsBias() {
		cell(column{symbol: t.biasSymbol()}, t.bias(step.After))
	}
}

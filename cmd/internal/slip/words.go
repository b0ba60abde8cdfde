package slip

import (
	"fmt"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Explain says what went wrong in the step, without giving the right value away.
func (d *Diagnosis) Explain(s Step, n explain.Notation) string {
	if len(d.Slips) == 1 {
		return s.word(d.Slips[0], d.Cell, n)
	}
	said := []string{n.T("slip.tie")}
	for i, slip := range d.Slips {
		said = append(said, fmt.Sprintf("(%d)\u00a0%s", i+1, s.word(slip, d.Cell, n)))
	}
	return strings.Join(said, " ")
}

func (s Step) word(slip Slip, cell int, n explain.Notation) string {
	id, j := "slip."+slip.Name, max(0, cell-FirstWeight)
	if s.Notation == scenario.Threshold && n.Has(id+".theta") {
		id += ".theta"
	}
	test := "s ≥ 0"
	if s.Settings.Tie == sim.TieNegative {
		test = "s > 0"
	}
	factor := n.T("step.factor." + s.Settings.Rule.String())
	formula, numbers := s.correction(j, factor, n)
	return n.T(id, "sum", s.sum(n), "b", s.bias(n), "weights", n.Weights(s.Before),
		"product", n.Weight(slip.Input)+" × "+n.Feature(slip.Input), "factors", s.product(slip.Input, n),
		"score", s.Score, "test", test, "output", n.Label(s.Answer), "positive", n.Label(1), "negative", n.Label(-1),
		"label", n.Label(s.Label), "signed", float64(s.Label)*s.Score.Float(), "margin", s.Settings.Margin, "rate", s.Rate,
		"weight", n.Weight(j), "factor", factor, "sign", s.Factor, "formula", formula, "numbers", numbers, "old", s.flat(s.Before)[j])
}

func (s Step) product(j int, n explain.Notation) string {
	return n.Factor(s.Before.W[j]) + " × " + n.Factor(s.X[j])
}

// bias writes b or θ, for use after an operator.
func (s Step) bias(n explain.Notation) string {
	return n.Factor(sim.Float(s.biasInput() * s.Before.B.Float()))
}

// maxProducts keeps a sum over many inputs readable.
const maxProducts = 8

// sum writes the score's terms, and not its value.
func (s Step) sum(n explain.Notation) string {
	var terms []string
	for j := range min(len(s.X), maxProducts) {
		terms = append(terms, s.product(j, n))
	}
	if len(s.X) > maxProducts {
		terms = append(terms, "…")
	}
	switch sum := strings.Join(terms, " + "); {
	case s.Settings.NoBias:
		return sum
	case s.Notation == scenario.Threshold:
		return sum + " − " + s.bias(n)
	default:
		return sum + " + " + s.bias(n)
	}
}

// correction writes what is added to weight j, in symbols and in numbers.
func (s Step) correction(j int, factor string, n explain.Notation) (formula, numbers string) {
	formula, numbers = "η × "+factor, n.Float(s.Rate)+" × "+n.Factor(sim.Float(float64(s.Factor)))
	if j < len(s.X) {
		formula += " × " + n.Feature(j)
		numbers += " × " + n.Factor(s.X[j])
	} else if s.Notation == scenario.Threshold {
		formula += " × (−1)"
		numbers += " × (−1)"
	}
	if s.Pass != nil {
		return "Σ " + formula, n.Factor(sim.Float(s.flat(s.Corrections)[j]))
	}
	return formula, numbers
}

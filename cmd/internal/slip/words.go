package slip

import (
	"fmt"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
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
	var terms []string
	for j, x := range s.X {
		terms = append(terms, n.Factor(s.Before.W[j])+" × "+n.Factor(x))
	}
	terms = append(terms, n.Factor(s.Before.B))

	j := max(0, cell-FirstWeight)
	factor := n.T("step.factor." + s.Rule.String())
	formula, numbers := "η × "+factor, n.Float(s.Rate)+" × "+n.Factor(sim.Float(float64(s.Label)))
	if j < len(s.X) {
		formula += " × " + n.Feature(j)
		numbers += " × " + n.Factor(s.X[j])
	}
	return n.T("slip."+slip.Name, "sum", strings.Join(terms, " + "), "b", n.Factor(s.Before.B), "weights", n.Weights(s.Before),
		"product", n.Weight(slip.Input)+" × "+n.Feature(slip.Input), "factors", terms[slip.Input],
		"score", s.Score, "positive", n.Label(1), "negative", n.Label(-1), "label", n.Label(s.Label), "rate", s.Rate,
		"weight", n.Weight(j), "factor", factor, "sign", s.Label, "formula", formula, "numbers", numbers, "old", flat(s.Before)[j])
}

package slip

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
)

// Arithmetic writes the step out in full, with its right values. Of many weights it shows the first few, and weight j.
func (s Step) Arithmetic(j int, n explain.Notation) []string {
	lines := []string{
		n.T("slip.working.before", "weights", n.Weights(s.Before)),
		"s = " + s.sum(n) + " = " + n.Number(s.Score),
		n.T("slip.working.output", "output", n.Label(s.Answer), "label", n.Label(s.Label)),
	}
	if !s.Updated {
		return append(lines, n.T("step.unchanged"))
	}
	factor := n.T("step.factor." + s.Settings.Rule.String())
	old, updated := s.flat(s.Before), s.flat(s.After)
	for k := range old {
		if s.isFixed(k) || k >= maxProducts && k != j && k != len(s.X) {
			continue
		}
		_, numbers := s.correction(k, factor, n)
		lines = append(lines, n.Weight(k)+" = "+n.Number(sim.Float(old[k]))+" + "+numbers+" = "+n.Number(sim.Float(updated[k])))
	}
	return lines
}

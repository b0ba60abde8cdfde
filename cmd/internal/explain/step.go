package explain

import (
	"math"
	"strings"

	"example.com/perceptron/sim"
)

// calculation writes "2 × 1 + (−2.5) × 4 + (−0.5) = −8.5".
func (n Notation) calculation(s sim.Step) string {
	f := foldOf(s.Before, s.X)
	products := f.write(func(j int) string {
		if j == f.Shown[0] {
			return n.Product(s.Before.W[j], s.X[j])
		}
		return n.Factor(s.Before.W[j]) + " × " + n.Factor(s.X[j])
	}, n.Factor(n.RestOf(f, s.Products))+" ["+n.More(f)+"]")
	return strings.Join(n.withBias(products, n.Factor(s.Before.B)), " + ") + " = " + n.Number(s.Score)
}

// outputSentence says what the step activation function makes of the score.
func (n Notation) outputSentence(s sim.Step) string {
	id := "step.output.negative"
	if s.Answer > 0 {
		id = "step.output.positive"
	}
	return n.T(id, "score", s.Score, "glyph", Glyph(s.Answer), "output", n.Label(s.Answer))
}

// explainStep adds the comparison and the update to the neuron of a step on the point with this index.
func (n Notation) explainStep(w *Working, s sim.Step, point int) {
	w.Stage = "step"
	heading := "step.predict"
	if !s.After.Equal(s.Before) {
		heading = "step.predict-before" // The diagram's weights are no longer those of the line.
	}
	w.Heading = n.T(heading, "point", point+1, "glyph", Glyph(s.Label))
	w.Misclassified = s.Answer != s.Label
	outcome := "right"
	if w.Misclassified {
		outcome = "wrong"
	}
	w.Comparison = n.outputSentence(s) + " " + n.byRule("step.compare."+outcome, "glyph", Glyph(s.Label), "label", n.Label(s.Label), "error", signed(s.Error))
	w.Formula = "w ← w + η × " + n.byRule("step.factor") + " × " + n.vector()
	w.Update = n.columnSum(s)
	w.Effect = n.effect(s)
	if s.Score.Sign() == 0 && s.Label > 0 {
		w.Comparison += " " + n.byRule("step.zero")
	}
	if s.Updated && !w.Misclassified {
		outcome = "zero"
	}
	if s.Updated && s.After.Equal(s.Before) && !s.Corrections.IsZero() {
		w.Notes = append(w.Notes, n.T("step.swallowed"))
	}
	w.Summary = n.T("step.summary."+outcome, "point", point+1, "glyph", Glyph(s.Label), "score", s.Score, "weights", n.Weights(s.After))
}

// vector returns the symbol of what the output unit takes in.
func (n Notation) vector() string {
	if len(n.Setup.Hidden) > 0 {
		return "h"
	}
	return "x"
}

func (n Notation) columnSum(s sim.Step) [][]string {
	f := foldOf(s.Before, s.X)
	row := func(heading string, w sim.Weights, write func(sim.Number) string) []string {
		cells := f.write(func(j int) string { return write(w.W[j]) }, "…")
		return append([]string{heading}, n.withBias(cells, write(w.B))...)
	}
	withSign := func(value sim.Number) string {
		if value.Sign() > 0 {
			return "+" + n.Number(value)
		}
		return n.Number(value)
	}
	return [][]string{
		append([]string{""}, n.withBias(f.write(n.Weight, n.More(f)), "b")...),
		row(n.T("step.before"), s.Before, n.Number),
		row(n.correction(s), s.Corrections, withSign),
		row(n.T("step.after"), s.After, n.Number),
	}
}

// correction heads the correction's row, as in "+ 0.2 × (1, 4, 1)". The last 1 is the bias's input.
func (n Notation) correction(s sim.Step) string {
	if !s.Updated {
		return n.T("step.no-update")
	}
	sign := "+ "
	if s.Label < 0 {
		sign = "− "
	}
	x := n.withBias(terms(len(s.X), func(j int) string { return n.Number(s.X[j]) }), "1")
	if len(s.X) > 3 {
		x = n.withBias([]string{n.vector()}, "1")
	}
	return sign + n.Float(s.Rate) + " × (" + n.Join(x) + ")"
}

// effect says why the update helps: it moves its own example's score towards the label.
func (n Notation) effect(s sim.Step) string {
	switch {
	case !s.Updated:
		return n.T("step.unchanged")
	case s.NewScore.Equal(s.Score):
		return n.T("step.effect.stuck", "score", s.Score)
	}
	formula, squares := "η × ‖"+n.vector()+"‖²", 0.0
	if !n.Setup.NoBias {
		formula, squares = "η × (‖"+n.vector()+"‖² + 1)", 1
	}
	for _, x := range s.X {
		squares += x.Float() * x.Float()
	}
	direction, result := "rises", "wrong"
	if s.Label < 0 {
		direction = "falls"
	}
	switch s.NewScore.Sign() {
	case 0:
		result = "zero"
	case s.Label:
		result = "right"
		if s.Answer == s.Label {
			result = "clear"
		}
	}
	moved := n.T("step.effect."+direction, "from", s.Score, "to", s.NewScore) + " " + n.T("step.effect."+result)
	// Rounding can make the real move differ from the formula's, and the formula is then left out.
	amount := s.Rate * squares
	if !(math.Abs(math.Abs(s.NewScore.Float()-s.Score.Float())-amount) <= 1e-6*amount) || math.IsInf(amount, 0) {
		return moved
	}
	// The formula may break only before an equals sign.
	sides := []string{formula, n.Float(s.Rate) + " × " + n.Float(squares), n.Float(amount)}
	for i := range sides {
		sides[i] = strings.ReplaceAll(sides[i], " ", "\u00a0")
	}
	return moved + " " + n.T("step.effect.amount", "sum", strings.Join(sides, " =\u00a0"))
}

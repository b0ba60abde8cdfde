package explain

import (
	"math"
	"strings"

	"example.com/perceptron/sim"
)

// calculation writes "2 × 1 + (−2.5) × 4 + (−0.5) = −8.5".
func (n Notation) calculation(s sim.Step) string {
	terms, result := n.sumSides(s)
	return terms + " " + result
}

// sumSides returns the two parts of a calculation: the terms, and the score with the sign before it.
func (n Notation) sumSides(s sim.Step) (terms, result string) {
	f := foldOf(s.Before, s.X)
	products := f.write(func(j int) string {
		if j == f.Shown[0] {
			return n.Product(s.Before.W[j], s.X[j])
		}
		return n.Factor(s.Before.W[j]) + " × " + n.Factor(s.X[j])
	}, n.Factor(n.RestOf(f, s.Products))+" ["+n.More(f)+"]")
	relation := "="
	if n.Setup.Rule.HasSlope() {
		relation = n.sumRelation(s, f)
	}
	return n.plusBias(strings.Join(products, " + "), n.Factor(n.ShownBias(s.Before.B))), relation + " " + n.Number(s.Score)
}

// outputSentence says what the step activation function makes of the score.
func (n Notation) outputSentence(s sim.Step) string {
	return n.T("step.output", "score", s.Score, "sign", n.Comparison(s.Answer), "glyph", Glyph(s.Answer), "output", n.Label(s.Answer))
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
	w.Formula = n.weightUpdate()
	w.Update = n.columnSum(s)
	if s.Slope != nil {
		n.explainSlope(w, s, point)
		return
	}
	outcome := "right"
	if w.Misclassified {
		outcome = "wrong"
	}
	w.Comparison = n.outputSentence(s) + " " + n.byRule("step.compare."+outcome, "glyph", Glyph(s.Label), "label", n.Label(s.Label), "error", n.errorOf(s))
	w.Effect = n.effect(s)
	if !w.Misclassified && (s.Mistake || s.Score.Sign() == 0) {
		w.Comparison += " " + n.byRule("step.zero", "margin", n.Setup.Margin)
	}
	switch {
	case s.Pass != nil && s.Updated:
		outcome = "batch-end"
	case s.Pass != nil && s.Mistake:
		outcome = "batch"
	case s.Mistake && !w.Misclassified && s.Score.Sign() == 0:
		outcome = "zero"
	case s.Mistake && !w.Misclassified:
		outcome = "margin"
	}
	if s.Updated && s.After.Equal(s.Before) && !s.Corrections.IsZero() {
		w.Notes = append(w.Notes, n.T("step.swallowed"))
	}
	w.Summary = n.T("step.summary."+outcome, "point", point+1, "glyph", Glyph(s.Label), "score", s.Score, "weights", n.Weights(s.After))
}

// errorOf writes target − output in the rule's own labels.
func (n Notation) errorOf(s sim.Step) string {
	if n.Setup.Rule == sim.SignedError {
		return signed(s.Label - s.Answer)
	}
	return signed(s.Error)
}

// vector returns the symbol of what the output unit takes in.
func (n Notation) vector() string {
	if len(n.Setup.Hidden) > 0 {
		return "h"
	}
	return "x"
}

// effect says why the update helps: it moves its own example's score towards the label.
func (n Notation) effect(s sim.Step) string {
	switch {
	case s.Pass != nil && s.Updated:
		return n.batchEffect(s)
	case s.Pass != nil && !s.Pass.Last:
		return n.T("step.batch.waits")
	case !s.Updated:
		return n.T("step.unchanged")
	case s.NewScore.Equal(s.Score):
		return n.T("step.effect.stuck", "score", s.Score)
	}
	formula, squares := "η × ‖"+n.vector()+"‖²", 0.0
	if n.learnsBias() {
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
			result = map[bool]string{true: "clear", false: "further"}[s.Score.Sign() == 0]
		}
	}
	moved := n.T("step.effect."+direction, "from", s.Score, "to", s.NewScore) + " " + n.T("step.effect."+result)
	// Rounding can make the real move differ from the formula's, and the formula is then left out.
	amount := s.Rate * math.Abs(float64(s.Factor)) * squares
	if !(math.Abs(math.Abs(s.NewScore.Float()-s.Score.Float())-amount) <= 1e-6*amount) || math.IsInf(amount, 0) {
		return moved
	}
	// The formula may break only before an equals sign.
	sides := []string{doubling(s) + formula, doubling(s) + n.Float(s.Rate) + " × " + n.Float(squares), n.Float(amount)}
	for i := range sides {
		sides[i] = strings.ReplaceAll(sides[i], " ", "\u00a0")
	}
	return moved + " " + n.T("step.effect.amount", "sum", strings.Join(sides, " =\u00a0"))
}

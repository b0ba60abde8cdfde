package explain

import (
	"strings"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Formula is the rule in use, written out as a course's slides would have it.
type Formula struct {
	Order  string   `json:"order"`
	Score  string   `json:"score"`
	Output string   `json:"output"`
	Test   string   `json:"test"`
	Update []string `json:"update"` // These lines apply where the Test holds.
}

// Formula writes the rule out. The bias b is named only if it is fixed.
func (n Notation) Formula(b sim.Number) Formula {
	if n.Setup.Rule.HasSlope() {
		return n.slopeFormula(b)
	}
	s, products := n.Setup, n.products()
	fires := "s " + n.Comparison(1) + " 0"
	if s.Notation == scenario.Threshold && !s.NoBias {
		fires = products + " " + n.Comparison(1) + " θ"
	}
	f := Formula{
		Order:  n.T("formula.order." + s.Order.String()),
		Score:  n.plusBias("s = "+products, n.BiasSymbol()),
		Output: n.T("formula.output", "positive", n.Label(1), "test", fires, "negative", n.Label(-1)),
		Test:   n.T("formula.if", "test", n.byRule("formula.test", "margin", s.Margin)),
		Update: n.updates(b),
	}
	if s.Order == sim.Batch {
		f.Test = n.T("formula.sum", "test", n.byRule("formula.test", "margin", s.Margin))
	}
	return f
}

// slopeFormula has δ in place of a test, because such a rule updates on every example.
func (n Notation) slopeFormula(b sim.Number) Formula {
	f := Formula{
		Order:  n.T("formula.order." + n.Setup.Order.String()),
		Score:  n.plusBias("s = "+n.products(), n.BiasSymbol()),
		Output: n.T("slope.output") + " = s",
		Test:   "δ = " + n.delta(sim.SlopeStep{}).symbols,
		Update: n.updates(b),
	}
	if n.Setup.Rule == sim.Logistic {
		f.Output = "p = 1/(1 + exp(−s))"
	}
	if activation := n.Setup.Activation; n.Setup.HiddenLearns() {
		f.Update = append(f.Update, n.T("slope.formula.hidden", "activation", activation.String(),
			"delta", unbroken("δ × v × "+slopeAt(activation, expression{symbols: "h"}).symbols)))
	}
	return f
}

func (n Notation) updates(b sim.Number) []string {
	bias := n.BiasSymbol() + " ← " + n.BiasSymbol() + n.biasSign() + n.stepSize()
	if n.Setup.FixedBias {
		bias = n.T("formula.fixed", "bias", n.Bias(b))
	}
	return n.withBias([]string{n.weightUpdate()}, bias)
}

// Comparison returns the sign that stands between a score and 0 when the output is this class.
func (n Notation) Comparison(class int) string {
	signs := [...][2]string{sim.TiePositive: {"<", "≥"}, sim.TieNegative: {"≤", ">"}}
	return signs[n.Setup.Tie][(class+1)/2]
}

// products writes "w₁ × x₁ + w₂ × x₂". Of more than three terms it writes the first and the last.
func (n Notation) products() string {
	dim := n.Setup.Dim(n.Setup.Inputs())
	term := func(j int) string { return n.Weight(j) + " × " + n.Feature(j) }
	if dim > 3 {
		return term(0) + " + … + " + term(dim-1)
	}
	return strings.Join(terms(dim, term), " + ")
}

func (n Notation) stepSize() string {
	if n.Setup.Rule.HasSlope() {
		return "η × δ"
	}
	if n.Setup.Order == sim.Batch {
		return "Σ η × " + n.byRule("step.factor")
	}
	return "η × " + n.byRule("step.factor")
}

func (n Notation) weightUpdate() string {
	return n.WeightLetter() + " ← " + n.WeightLetter() + " + " + n.stepSize() + " × " + n.vector()
}

// BoundFormula writes Novikoff's bound as it is under a margin m, or for a batch of n points.
func (n Notation) BoundFormula() string {
	batch := ""
	if n.Setup.Order == sim.Batch {
		batch = "n × "
	}
	if n.Setup.Margin > 0 {
		return "(" + batch + "R² + 2m/η)/γ²"
	}
	return batch + "(R/γ)²"
}

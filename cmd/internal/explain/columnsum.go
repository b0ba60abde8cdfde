package explain

import (
	"unicode/utf8"

	"example.com/perceptron/sim"
)

// Three features that take more characters than longestVector would crowd the weights out, so x then stands for them.
const longestVector = 16

// columnSum returns the rows of Working.Update. Until a batch is applied, they add up its corrections instead.
func (n Notation) columnSum(s sim.Step) [][]string {
	f := foldOf(s.Before, s.X)
	row := func(heading string, w sim.Weights, write func(sim.Number) string) []string {
		cells := f.write(func(j int) string { return write(w.W[j]) }, "…")
		return append([]string{heading}, n.withBias(cells, write(n.ShownBias(w.B)))...)
	}
	names := append([]string{""}, n.withBias(f.write(n.Weight, n.More(f)), n.BiasSymbol())...)
	before, after := row(n.T("step.before"), s.Before, n.Number), row(n.T("step.after"), s.After, n.Number)
	correction := row(n.correction(s), s.Corrections, n.withSign)
	switch {
	case s.Pass != nil && s.Updated:
		correction[0] = n.T("step.batch.total")
	case s.Pass != nil && !s.Pass.Last:
		before, after = row(n.T("step.batch.before"), earlierSum(s.Pass), n.Number), row(n.T("step.batch.after"), s.Pass.Sum, n.Number)
		correction = row(n.correction(s), s.Pass.Correction, n.withSign)
	}
	if n.Setup.FixedBias {
		correction[len(correction)-1] = n.T("step.fixed")
	}
	return [][]string{names, before, correction, after}
}

func (n Notation) withSign(value sim.Number) string {
	if value.Sign() > 0 {
		return "+" + n.Number(value)
	}
	return n.Number(value)
}

// earlierSum returns the sum of a batch's corrections before the step's own.
func earlierSum(p *sim.Pass) sim.Weights {
	sum := sim.Weights{B: difference(p.Sum.B, p.Correction.B)}
	for j := range p.Sum.W {
		sum.W = append(sum.W, difference(p.Sum.W[j], p.Correction.W[j]))
	}
	return sum
}

// correction writes an example's correction, as in "+ 0.2 × (1, 4, 1)". The last 1 is the input of a bias that learns.
func (n Notation) correction(s sim.Step) string {
	switch {
	case s.Slope != nil: // Such a rule corrects the weights on every example.
	case !s.Mistake && s.Pass != nil && !s.Pass.Last:
		return n.T("step.batch.none")
	case !s.Mistake:
		return n.T("step.no-update")
	}
	x := terms(len(s.X), func(j int) string { return n.Number(s.X[j]) })
	if len(s.X) > 3 || len(x) == 3 && utf8.RuneCountInString(n.Join(x)) > longestVector {
		x = []string{n.vector()}
	}
	if n.learnsBias() {
		x = append(x, n.BiasInput())
	}
	return n.Multiplier(s) + " × (" + n.Join(x) + ")"
}

// Multiplier writes what a correction's x is multiplied by, with its sign: "+ 0.1" or "− 2 × 0.1".
func (n Notation) Multiplier(s sim.Step) string {
	if s.Slope != nil {
		size := s.Rate * s.Slope.Delta
		if size < 0 {
			return "− " + n.Float(-size)
		}
		return "+ " + n.Float(size)
	}
	sign := "+ "
	if s.Label < 0 {
		sign = "− "
	}
	return sign + doubling(s) + n.Float(s.Rate)
}

// doubling writes the factor by which the signed error makes a correction larger, if it does.
func doubling(s sim.Step) string {
	if s.Factor == 2*s.Label {
		return "2 × "
	}
	return ""
}

// batchEffect words the last step of a pass. Its column sum has no row for the example's own correction.
func (n Notation) batchEffect(s sim.Step) string {
	own := ""
	if s.Mistake {
		own = n.T("step.batch.own", "correction", n.correction(s))
	}
	return join(own, n.T("step.batch.applied", "corrections", s.Pass.Mistakes))
}

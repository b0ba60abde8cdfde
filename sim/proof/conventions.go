package proof

import (
	"math/big"
	"slices"

	"example.com/perceptron/sim"
)

// Conventions fit the verdict and the bound to a run's settings, which must pass their Check.
type Conventions struct {
	sim.Settings
	Bias sim.Number // the run's bias; it counts only under FixedBias
}

// Analyse gives the verdict for a run under these conventions. Its Bound is the most
// updates from zero weights, on paper: (k·R² + 2m/η)/γ², where m is the margin, and k is
// the number of examples in Batch order and otherwise 1. A bias fixed at 0 counts as none.
//
// With a bias fixed at any other b, the verdict is marked FixedBias. Separable then
// means that some weights give every example y·(w·x + b) > m, and Separator is one
// such line. No bound holds, and the run may never find one, because a step can be too
// long: Radius, Margin and Bound are 0, and Band is nil. Inseparable means that no run
// converges. The Witness has shares that add up to 1, with Σ share·y·x = 0 and
// Σ share·y·b ≤ m, so the mean of y·(w·x + b) is at most m whatever the weights.
func (c Conventions) Analyse(space *sim.Space, proceed func() bool) Verdict {
	if c.pinsBias() {
		return c.analysePinned(space, proceed)
	}
	v := Analyse(space, !c.NoBias && !c.FixedBias, proceed)
	if v.Outcome == Separable {
		v.Bound = c.widen(v.Bound, v.Margin, space.Len())
	}
	return v
}

// Measure is the function Measure with the Bound of these conventions, which is 0 if
// none holds. Under FixedBias the line has that bias in place of its own.
func (c Conventions) Measure(space *sim.Space, line sim.Weights) Measurement {
	if c.pinsBias() {
		m := Measure(space, true, sim.Weights{W: line.W, B: c.Bias})
		m.Bound = 0
		return m
	}
	m := Measure(space, !c.NoBias && !c.FixedBias, line)
	if m.Separates {
		m.Bound = c.widen(m.Bound, m.Margin, space.Len())
	}
	return m
}

// pinsBias reports whether the bias is fixed at a value other than 0.
func (c Conventions) pinsBias() bool { return c.FixedBias && c.Bias.Sign() != 0 }

// widen turns (R/γ)² into the bound of these conventions, by Novikoff's own argument.
// After K corrections the weights reach K·η·γ along the separator. Each correction adds
// at most 2ηm + k·η²R² to their squared length, if up to k are applied at once.
func (c Conventions) widen(novikoff, gamma float64, examples int) float64 {
	if c.Order == sim.Batch {
		novikoff *= float64(examples)
	}
	if c.Margin == 0 {
		return novikoff
	}
	square := mul(big.NewFloat(gamma), big.NewFloat(gamma))
	return novikoff + 2*toFloat(quo(quo(big.NewFloat(c.Margin), big.NewFloat(c.Rate)), square))
}

// analysePinned asks whether y·(w·x + b) > m can hold for every example. With a
// weight t > 0 on the constant part, that is y·(w·x + t·(b − y·m)) > 0: a question about a
// line through the origin, with one more feature, and one more example that demands t > 0.
func (c Conventions) analysePinned(space *sim.Space, proceed func() bool) Verdict {
	if space.Len() == 0 {
		return Verdict{FixedBias: true}
	}
	// The added feature is divided by its largest size, so that it fits float64.
	b, m := c.Bias.Rat(), sim.Float(c.Margin).Rat()
	size := new(big.Rat).Add(new(big.Rat).Abs(b), m)
	constants := [2]*big.Rat{new(big.Rat).Sub(b, m), new(big.Rat).Add(b, m)}
	for _, constant := range constants {
		constant.Quo(constant, size)
	}
	found := analyse(tableOf(space).withConstants(constants), false, &budget{proceed: proceed, limit: workLimit(space)})

	v := Verdict{Outcome: found.Outcome, FixedBias: true}
	if found.Outcome == Separable {
		scale := size.Quo(size, found.Separator.W[space.Dim()].Rat())
		v.Separator.B = c.Bias
		for _, w := range found.Separator.W[:space.Dim()] {
			v.Separator.W = append(v.Separator.W, sim.Fraction(new(big.Rat).Mul(w.Rat(), scale)))
		}
		v.Support = slices.DeleteFunc(found.Support, func(i int) bool { return i == space.Len() })
	}
	v.Witness = withoutExample(found.Witness, space.Len())
	return v
}

// withConstants adds a feature that has one value for each class, and a last,
// positive example that has 1 there and 0 elsewhere.
func (t table) withConstants(constants [2]*big.Rat) table {
	n, dim := t.Len(), t.Dim()
	rough := [2]float64{sim.Fraction(constants[0]).Float(), sim.Fraction(constants[1]).Float()}
	examples := make([]sim.Example, n+1)
	for i := range n {
		examples[i] = sim.Example{X: append(t.Features(i), rough[class(t.Label(i))]), Label: t.Label(i)}
	}
	examples[n] = sim.Example{X: append(make([]float64, dim), 1), Label: 1}
	space, _ := sim.NewSpace(examples, dim+1, sim.FeatureMap{}, sim.Float64) // Features are finite, so this cannot fail.
	whole := func(i int) []big.Int {
		row := make([]big.Int, dim+2)
		if i == n {
			row[dim].SetInt64(1)
			row[dim+1].SetInt64(1)
			return row
		}
		own, constant := t.whole(i), constants[class(t.Label(i))]
		for j := range dim {
			row[j].Mul(&own[j], constant.Denom())
		}
		row[dim].Mul(&own[dim], constant.Num())
		row[dim+1].Mul(&own[dim], constant.Denom())
		return row
	}
	return table{space, whole, append(t.divisors, big.NewRat(1, 1)), append(t.slack, epsilon), t.rounded}
}

// withoutExample drops an example from a witness, and makes the other shares add up to 1 again.
func withoutExample(witness []Share, example int) []Share {
	witness = slices.DeleteFunc(witness, func(s Share) bool { return s.Example == example })
	sum := new(big.Rat)
	for _, s := range witness {
		sum.Add(sum, s.Share.Rat())
	}
	for k, s := range witness {
		witness[k].Share = sim.Fraction(new(big.Rat).Quo(s.Share.Rat(), sum))
	}
	return witness
}

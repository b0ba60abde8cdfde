package proof_test

import (
	"math/rand/v2"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// With many standardised features the proof rounds each 1/σ. The checks here round nothing.
func TestTheEvidenceHoldsOnManyStandardisedFeatures(t *testing.T) {
	forSeeds(t, 40, func(t tester, r *rand.Rand) proof.Outcome {
		m := sim.FeatureMap{Scale: sim.Standardise, Lift: []sim.Product{{0, 1}}}
		return checked(t, exactSpace(t, grid(r, 10+r.IntN(20), 9, formats[r.IntN(5)]), m), r.IntN(3) > 0).Outcome
	})
}

func TestRoundedUnitsHideNoTie(t *testing.T) {
	// The two examples next to 0 are apart by far less than the units' rounding.
	var examples []sim.Example
	for _, f := range []float64{-3, -1e-40, 1e-40, 5} {
		examples = append(examples, sim.Example{X: x{f, 2 * f, 3 * f, 4 * f, 5 * f, 6 * f, 7 * f, 8 * f, 9 * f}, Label: 1})
	}
	examples[0].Label, examples[1].Label = -1, -1
	space := exactSpace(t, examples, sim.FeatureMap{Scale: sim.Standardise})
	if v := checked(t, space, true); v.Outcome != proof.Separable {
		t.Errorf("%+v", v)
	}
	// This line goes exactly through the second example.
	line := sim.Weights{W: make([]sim.Number, 9)}
	for j := range line.W {
		line.W[j] = sim.Float(1)
	}
	score := space.Score(line, 1).Rat()
	line.B = sim.Fraction(score.Neg(score))
	if m := proof.Measure(space, true, line); m.Separates || m.Margin != 0 || m.Worst != 1 {
		t.Errorf("%+v", m)
	}
}

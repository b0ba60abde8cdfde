package proof

import (
	"math/big"

	"example.com/perceptron/sim"
)

// A table is the examples that a proof is about, in float64 and on paper.
type table struct {
	*sim.Space                     // the labels, and the features in float64
	whole      func(int) []big.Int // as Space.Whole
	divisors   []*big.Rat          // as Space.Divisor
	slack      []float64           // as Space.Slack
	// rounded means that each feature is multiplied by 1/divisor rounded to unitBits. Exact
	// divisors would give every number of a row the digits of all the σ together.
	//
	// That stretches each axis by a factor next to 1. A stretch changes neither the
	// outcome nor a witness, and it changes a unit line's scores by under R/2^unitBits.
	rounded bool
}

const unitBits = 96

func tableOf(space *sim.Space) table {
	t := table{Space: space, whole: space.Whole}
	for j := range space.Dim() {
		t.divisors = append(t.divisors, space.Divisor(j))
		t.slack = append(t.slack, space.Slack(j))
		t.rounded = t.rounded || space.Dim() > fewFeatures && t.divisors[j].Cmp(big.NewRat(1, 1)) != 0
	}
	return t
}

// units returns 1/divisor for each feature, and then 1 for the bias.
func (t table) units(work *budget) vector {
	units := make([]*big.Rat, len(t.divisors), len(t.divisors)+1)
	for j, divisor := range t.divisors {
		work.spend(1000)
		units[j] = new(big.Rat).Inv(divisor)
		if t.rounded {
			new(big.Float).SetPrec(unitBits).SetRat(units[j]).Rat(units[j])
		}
	}
	return work.vectorOf(append(units, big.NewRat(1, 1)))
}

// blurs reports whether rounded units could change a margin's sign or its first ten digits.
func (t table) blurs(margin, radius *big.Float) bool {
	return t.rounded && new(big.Float).Abs(margin).Cmp(new(big.Float).SetMantExp(radius, 40-unitBits)) < 0
}

// unrounded returns the same table with exact units.
func (t table) unrounded() table {
	t.rounded = false
	return t
}

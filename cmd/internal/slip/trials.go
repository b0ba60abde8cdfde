package slip

import (
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim"
)

// A trial is a slip and the row that it gives.
type trial struct {
	Slip
	row Row
}

// trials makes each slip that can first show in the cell, the likelier ones first.
func (s Step) trials(cell int) []trial {
	switch cell {
	case Score:
		return s.scoreTrials()
	case Output:
		return s.outputTrials()
	}
	return s.weightTrials(cell)
}

// otherwise names a wrong value that no trial gives.
func (s Step) otherwise(cell int, typed float64) Slip {
	switch {
	case cell == Score:
		return Slip{Name: "score"}
	case cell == Output && typed != s.written(-s.Answer):
		return Slip{Name: "output-labels"}
	case cell == Output:
		return Slip{Name: "output-sign"}
	case s.Updated:
		return Slip{Name: "weight"}
	case s.onTheLine():
		return Slip{Name: "needless-zero"}
	}
	return Slip{Name: "needless"}
}

// onTheLine reports whether a positive example scores 0, which is where the rules differ.
func (s Step) onTheLine() bool { return s.Score.Sign() == 0 && s.Label > 0 }

// changing returns a trial whose row is right but for one cell.
func (s Step) changing(slip Slip, cell int, value float64) trial {
	row := s.Row()
	row[cell] = value
	return trial{slip, row}
}

// plus returns a + k × b, worked out as on paper, where 0.3 − 3 × 0.1 is exactly 0.
func plus(a, k, b float64) float64 {
	if math.IsInf(a, 0) {
		return a // An earlier sum has overflowed.
	}
	product := new(big.Rat).Mul(sim.Float(k).Rat(), sim.Float(b).Rat())
	sum, _ := product.Add(product, sim.Float(a).Rat()).Float64()
	return sum
}

// scoreTrials changes only the score. The rest of a row follows from its score,
// and so cannot tell apart two slips that give the same one.
func (s Step) scoreTrials() (trials []trial) {
	try := func(slip Slip, score float64) { trials = append(trials, s.changing(slip, Score, score)) }
	score, w, b := s.Score.Float(), s.Before.W, s.Before.B.Float()
	scoreWith := func(w []sim.Number, b float64) float64 {
		for j, x := range s.X {
			b = plus(b, w[j].Float(), x.Float())
		}
		return b
	}
	try(Slip{Name: "score-bias"}, plus(score, -1, b))
	try(Slip{Name: "score-sign"}, -score)
	if len(s.Stale.W) == len(s.X) {
		try(Slip{Name: "score-stale"}, scoreWith(s.Stale.W, s.Stale.B.Float()))
	}
	for j, product := range s.Products {
		try(Slip{Name: "score-product", Input: j}, plus(score, -2, product.Float()))
	}
	try(Slip{Name: "score-bias-sign"}, plus(score, -2, b))
	if len(w) == 2 {
		try(Slip{Name: "score-swapped"}, scoreWith([]sim.Number{w[1], w[0]}, b))
	}
	return trials
}

func (s Step) outputTrials() (trials []trial) {
	if s.Score.Sign() == 0 {
		zero := Slip{Name: "output-zero"}
		trials = []trial{s.changing(zero, Output, -1), s.changing(zero, Output, 0)}
	}
	return append(trials, s.changing(Slip{Name: "output-copied"}, Output, s.written(s.Label)))
}

func (s Step) weightTrials(cell int) []trial {
	if !s.Updated {
		return nil
	}
	old, corrections, right := flat(s.Before), flat(s.Corrections), s.Row()
	// throughout makes a slip in every weight and in the bias.
	throughout := func(name string, value func(j int) float64) trial {
		row := slices.Clone(right)
		for j := range old {
			row[FirstWeight+j] = value(j)
		}
		return trial{Slip{Name: name}, row}
	}
	missed, kept := "missed", "weight-kept"
	if s.onTheLine() {
		missed = "missed-zero"
	}
	if cell == len(right)-1 {
		kept = "bias-kept"
	}
	return []trial{
		throughout(missed, func(j int) float64 { return old[j] }),
		s.changing(Slip{Name: kept}, cell, old[cell-FirstWeight]),
		throughout("weight-sign", func(j int) float64 { return plus(old[j], -1, corrections[j]) }),
		throughout("weight-rate", func(j int) float64 {
			if j < len(s.X) {
				return plus(old[j], float64(s.Label), s.X[j].Float())
			}
			return plus(old[j], 1, float64(s.Corrections.B.Sign()))
		}),
		throughout("weight-input", func(j int) float64 {
			if j < len(s.X) {
				return plus(old[j], float64(s.Label), s.Rate)
			}
			return right[FirstWeight+j]
		}),
		throughout("weight-alone", func(j int) float64 { return corrections[j] }),
		throughout("weight-doubled", func(j int) float64 { return plus(old[j], 2, corrections[j]) }),
	}
}

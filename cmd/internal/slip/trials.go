package slip

import (
	"math"
	"math/big"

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
	case s.isFixed(cell - FirstWeight):
		return Slip{Name: "bias-fixed"}
	case s.Updated:
		return Slip{Name: "weight"}
	case s.Pass != nil && !s.Pass.Last:
		return Slip{Name: "batch-early"}
	case s.Settings.Margin > 0:
		return Slip{Name: "needless-margin"}
	case s.onTheLine():
		return Slip{Name: "needless-zero"}
	}
	return Slip{Name: "needless"}
}

// onTheLine reports whether an example scores 0 and is answered rightly, which is where the rules differ.
func (s Step) onTheLine() bool { return s.Score.Sign() == 0 && s.Answer == s.Label }

// isFixed reports whether weight j is a bias that does not learn.
func (s Step) isFixed(j int) bool { return j == len(s.X) && s.Settings.FixedBias }

// input returns what weight j multiplies.
func (s Step) input(j int) float64 {
	if j == len(s.X) {
		return s.biasInput()
	}
	return s.X[j].Float()
}

// changing returns a trial whose row is right but for one cell.
func (s Step) changing(slip Slip, cell int, value float64) trial {
	row := s.Row()
	row[cell] = value
	return trial{slip, row}
}

// plus returns a + k × b, worked out as on paper, where 0.3 − 3 × 0.1 is exactly 0.
func plus(a, k, b float64) float64 {
	if math.IsInf(a, 0) || math.IsInf(b, 0) {
		return math.Inf(1) // An earlier result has overflowed, and so matches nothing that is typed.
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
		trials = []trial{s.changing(zero, Output, float64(-s.Answer)), s.changing(zero, Output, 0)}
	}
	return append(trials, s.changing(Slip{Name: "output-copied"}, Output, s.written(s.Label)))
}

// throughout returns a trial with a slip in every weight that learns.
func (s Step) throughout(name string, value func(j int) float64) trial {
	row := s.Row()
	for j := range row[FirstWeight:] {
		if !s.isFixed(j) {
			row[FirstWeight+j] = value(j)
		}
	}
	return trial{Slip{Name: name}, row}
}

// missed names the slip of leaving this step's update out.
func (s Step) missed() string {
	switch {
	case s.Pass != nil:
		return "batch-missed"
	case s.Answer != s.Label:
		return "missed"
	case s.Settings.Margin > 0:
		return "missed-margin"
	}
	return "missed-zero"
}

func (s Step) weightTrials(cell int) []trial {
	if !s.Updated {
		return nil
	}
	old, corrections := s.flat(s.Before), s.flat(s.Corrections)
	scaled := func(name string, k float64) trial {
		return s.throughout(name, func(j int) float64 { return plus(old[j], k, corrections[j]) })
	}
	kept, factor := "weight-kept", float64(s.Factor)
	if cell-FirstWeight == len(s.X) {
		kept = "bias-kept"
	}
	trials := []trial{scaled(s.missed(), 0), s.changing(Slip{Name: kept}, cell, old[cell-FirstWeight]), scaled("weight-sign", -1)}
	alone := s.throughout("weight-alone", func(j int) float64 { return corrections[j] })
	if s.Pass != nil {
		last := s.flat(s.Pass.Correction)
		return append(trials, alone,
			s.throughout("weight-rate", func(j int) float64 { return plus(old[j], 1, corrections[j]/s.Rate) }),
			s.throughout("batch-last", func(j int) float64 { return plus(old[j], 1, last[j]) }),
			s.throughout("batch-mean", func(j int) float64 { return plus(old[j], 1, corrections[j]/float64(s.Position)) }))
	}
	trials = append(trials,
		s.throughout("weight-rate", func(j int) float64 { return plus(old[j], factor, s.input(j)) }),
		s.throughout("weight-input", func(j int) float64 {
			if j == len(s.X) {
				return plus(old[j], 1, corrections[j])
			}
			return plus(old[j], factor, s.Rate)
		}),
		alone, scaled("weight-doubled", 2))
	if s.Settings.Rule == sim.SignedError {
		trials = append(trials, scaled("weight-halved", 0.5))
	}
	return trials
}

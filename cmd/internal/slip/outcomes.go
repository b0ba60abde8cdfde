package slip

import (
	"math"
	"slices"

	"example.com/perceptron/sim"
)

// Outcomes returns the weights with which the common slips would end the step. A table
// that leaves this step out can show a slip in it only by what follows from them.
func (s Step) Outcomes() (outcomes []sim.Weights) {
	var trials []trial
	for j := range s.flat(s.After) {
		if !s.isFixed(j) {
			trials = append(trials, s.weightTrials(FirstWeight+j)...)
		}
	}
	if !s.Updated && s.Pass == nil {
		old, factor := s.flat(s.Before), float64(s.Label)
		if s.Settings.Rule == sim.SignedError {
			factor *= 2
		}
		trials = append(trials, s.throughout("needless", func(j int) float64 { return plus(old[j], factor*s.Rate, s.input(j)) }))
	}
	for _, t := range trials {
		flat := slices.Concat(t.row[FirstWeight:], Row{0}) // The 0 stands for a bias that is off.
		w := sim.FloatWeights(flat[:len(s.X)], s.biasInput()*flat[len(s.X)])
		if !w.Equal(s.After) && !slices.ContainsFunc(outcomes, w.Equal) {
			outcomes = append(outcomes, w)
		}
	}
	return outcomes
}

// Ending returns the row of a step that ends on other weights, with its score and output left blank.
func (s Step) Ending(w sim.Weights) Row { return append(Blank(0), s.flat(w)...) }

// Blank returns a row for so many weights, in which nothing is typed.
func Blank(weights int) Row { return slices.Repeat(Row{math.NaN()}, FirstWeight+weights) }

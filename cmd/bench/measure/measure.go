// Package measure holds the measurements that need no page, so that the same
// code runs natively and in wasm.
package measure

import (
	"fmt"
	"slices"
)

// Row is a line of the table. One with no Target is only for comparison.
type Row struct {
	What   string `json:"what"`
	Target string `json:"target"`
	Result string `json:"result"`
	Met    bool   `json:"met"`
}

// AtLeast returns the Row for a ratio that must reach a target. A target of 0 means none.
func AtLeast(what string, target, ratio float64, detail string) Row {
	row := Row{What: what, Result: fmt.Sprintf("%.2f× (%s)", ratio, detail), Met: ratio >= target}
	if target > 0 {
		row.Target = fmt.Sprintf("≥ %g×", target)
	}
	return row
}

// AtMost returns the Row for a ratio that must not exceed a target.
func AtMost(what string, target, ratio float64, detail string) Row {
	return Row{what, fmt.Sprintf("≤ %g×", target), fmt.Sprintf("%.2f× (%s)", ratio, detail), ratio <= target}
}

// The warm-up rounds give a browser time to optimise the wasm, and are not counted.
const warmUps, rounds = 2, 11

// samples has a figure for each round.
type samples []float64

// interleave takes a figure from each contender in turn, round after round, so
// that changes in the machine's load affect them alike.
func interleave(contenders ...func() (float64, error)) ([]samples, error) {
	return takeTurns(warmUps, rounds, contenders)
}

// Compare takes a figure from two native contenders in turn, for work that is too
// long for many rounds. It returns the median of the ratios, and of each one's figures.
func Compare(rounds int, first, second func() (float64, error)) (ratio float64, medians [2]float64, err error) {
	all, err := takeTurns(0, rounds, []func() (float64, error){first, second})
	if err != nil {
		return 0, medians, err
	}
	return all[0].over(all[1]), [2]float64{all[0].median(), all[1].median()}, nil
}

func takeTurns(warmUps, rounds int, contenders []func() (float64, error)) ([]samples, error) {
	all := make([]samples, len(contenders))
	for round := range warmUps + rounds {
		for i, contender := range contenders {
			figure, err := contender()
			if err != nil {
				return nil, err
			}
			if round >= warmUps {
				all[i] = append(all[i], figure)
			}
		}
	}
	return all, nil
}

func (s samples) median() float64 { return slices.Sorted(slices.Values(s))[len(s)/2] }

// over returns the median of each round's ratio.
func (s samples) over(base samples) float64 {
	ratios := slices.Clone(s)
	for i := range ratios {
		ratios[i] /= base[i]
	}
	return ratios.median()
}

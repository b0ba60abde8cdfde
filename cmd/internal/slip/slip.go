// Package slip finds the mistake behind a step that was worked out wrongly by hand.
// It makes each common slip on purpose, and compares the rows that they give with the one typed.
package slip

import (
	"math"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A Row is a step as it is written down: the score, the output, each new weight, and the new bias.
// The bias is θ = −b under that notation, and has no cell if it is off.
// A cell that is NaN, or past the row's end, was left blank.
type Row []float64

// These are the places in a Row.
const (
	Score = iota
	Output
	FirstWeight
)

// Step is a step of a run, with what else a slip may depend on.
type Step struct {
	sim.Step
	Settings sim.Settings
	Notation scenario.Notation
	Stale    sim.Weights // These are the weights from before the last update. They are empty if there was none.
}

// StepOf returns steps[at], which was made under the setup's conventions.
func StepOf(steps []sim.Step, at int, setup scenario.Scenario) Step {
	s := Step{Step: steps[at], Settings: setup.Settings, Notation: setup.Notation}
	for _, earlier := range slices.Backward(steps[:at]) {
		if earlier.Updated {
			s.Stale = earlier.Before
			break
		}
	}
	return s
}

// Row returns the right row.
func (s Step) Row() Row { return append(Row{s.Score.Float(), s.written(s.Answer)}, s.flat(s.After)...) }

// written returns a label or an output as the rule writes it.
func (s Step) written(label int) float64 {
	if s.Settings.Rule == sim.ZeroOne {
		label = max(0, label)
	}
	return float64(label)
}

// biasInput returns the constant input whose weight is the bias as it is written.
func (s Step) biasInput() float64 {
	if s.Notation == scenario.Threshold {
		return -1
	}
	return 1
}

// flat lists the weights and then the bias, as a Row has them.
func (s Step) flat(w sim.Weights) []float64 {
	weights, bias := w.Floats()
	if s.Settings.NoBias {
		return weights
	}
	return append(weights, s.biasInput()*bias)
}

// A Slip is a kind of mistake. Its text is "slip.NAME".
type Slip struct {
	Name  string
	Input int // This is the input that a slip in one product is about, from 0.
}

// A Diagnosis is what is wrong with a row.
type Diagnosis struct {
	Cell  int    // This is the first wrong cell.
	Slips []Slip // There is at least one. If there are more, they explain the row equally well.
}

// Diagnose returns nil if every typed cell is right. Otherwise it takes the slips that give the
// first wrong cell, and keeps those that best explain the whole row.
func Diagnose(s Step, typed Row) *Diagnosis {
	return DiagnoseRounded(s, typed, func(cell int, value float64) bool {
		return math.Abs(typed[cell]-value) <= 1e-12*math.Abs(value)
	})
}

// DiagnoseRounded is Diagnose for a row that may be rounded. The function standsFor
// reports whether a cell that is not blank may have been written for a value.
func DiagnoseRounded(s Step, typed Row, standsFor func(cell int, value float64) bool) *Diagnosis {
	right := s.Row()
	agrees := func(row Row, cell int) bool { return math.IsNaN(typed[cell]) || standsFor(cell, row[cell]) }
	cell, cells := 0, min(len(typed), len(right))
	for cell < cells && agrees(right, cell) {
		cell++
	}
	if cell == cells {
		return nil
	}
	d, best := &Diagnosis{cell, []Slip{s.otherwise(cell, typed[cell])}}, 0
	for _, t := range s.trials(cell) {
		if !agrees(t.row, cell) {
			continue
		}
		switch fit := fit(t.row[:cells], right, agrees); {
		case fit > best:
			d.Slips, best = []Slip{t.Slip}, fit
		case fit == best && !slices.Contains(d.Slips, t.Slip):
			d.Slips = append(d.Slips, t.Slip)
		}
	}
	return d
}

// fit says how well a slip's row explains the typed one. Each wrong cell that it gives counts two,
// and giving the whole row counts one more. So a second mistake in the row does not hide the first.
func fit(slipped, right Row, agrees func(row Row, cell int) bool) int {
	explained, whole := 0, 1
	for cell := range slipped {
		if !agrees(slipped, cell) {
			whole = 0
		} else if !agrees(right, cell) {
			explained++
		}
	}
	return 2*explained + whole
}

package check

import (
	"math"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// Under a slope every number is rounded, and whoever goes on from rounded numbers drifts from the run with no slip.
// So a cell that differs from the run is worked out again from the table's own numbers, in its row and the row above.

// withCutDigits holds the table against the run as one whose digits were cut off, and not rounded. That could hide
// a slip in a last digit, so it returns the outcome so far unless the whole table is then right.
func (c *checker) withCutDigits(s scenario.Scenario, soFar outcome) outcome {
	c.sheet.cuts = true
	if cut, err := c.hold(s, fromStart); err == nil && cut.isRight() {
		return cut
	}
	c.sheet.cuts = false
	return soFar
}

// A habit is which of their rounded numbers someone goes on from.
type habit int

const (
	keepsDigits   habit = iota // A program or a spreadsheet rounds only what it shows.
	roundsWeights              // A calculator keeps the digits within a step.
	roundsShown                // Each number of the table is used as it is written.
	roundsAll                  // The numbers that the table leaves out are rounded too.
	habits
)

// A stretch is a row with the row above, and the steps that lead from the one to the end of the other.
type stretch struct {
	*sheet
	columns  []column
	row      int
	p, above *place // The first row has no place above it.
}

// A slipAt is a slip in one step or, if that is 0, in every step since the row above.
type slipAt struct {
	slip slopeSlip
	step int
}

// A reworking holds the numbers of a row under each habit, by their columns' keys.
type reworking [habits]map[column]float64

// key leaves out where a column stands and which sign it has.
func (c column) key() column {
	c.at, c.negated = 0, false
	return c
}

// typed returns the numbers of a row, as the run would write them.
func (t stretch) typed(row int) map[column]float64 {
	numbers := map[column]float64{}
	for _, c := range t.columns {
		if row >= 0 && t.Rows[row].Cells[c.at].IsNumber() {
			numbers[c.key()] = c.signed(t.Rows[row].Cells[c.at].Value)
		}
	}
	return numbers
}

// rework returns nil if the row stands for too many steps.
func (t stretch) rework(made slipAt) *reworking {
	first := t.p.opens
	if t.above != nil {
		first = t.above.opens
	}
	skipped := first - t.p.recent[0].Number
	if skipped < 0 {
		return nil
	}
	var r reworking
	own, above, steps := t.typed(t.row), t.typed(t.row-1), t.p.recent[skipped:]
	for way := range habits {
		r[way] = map[column]float64{}
		units := weightsBefore(&steps[0])
		for i := range steps {
			number := steps[i].Number
			h := hand{step: &steps[i], product: func(value float64) float64 { return t.unshown(way, value) }}
			if number == made.step || made.step == 0 && (t.above == nil || number > t.above.step.Number) {
				h.slip = made.slip
			}
			if t.above != nil && number == t.above.opens {
				writeWeights(units, pasted.Before, t.writer(way, above, nil))
			}
			if t.above != nil && number == 1 && t.above.kind == atStart {
				writeWeights(units, pasted.After, t.writer(way, above, nil))
			}
			if number == t.p.opens {
				writeWeights(units, pasted.Before, t.writer(way, own, r[way]))
			}
			switch {
			case number == t.p.step.Number:
				h.write = t.writer(way, own, r[way])
			case t.above != nil && number == t.above.step.Number:
				h.write = t.writer(way, above, nil)
			default:
				h.write = t.writer(way, nil, nil)
			}
			h.work(units)
		}
	}
	return &r
}

func writeWeights(units [][]float64, m pasted.Moment, write func(column, float64) float64) {
	for unit, weights := range units {
		for j, w := range weights {
			weights[j] = write(column{quantity: pasted.Weight, unit: unit, index: j, moment: m}, w)
		}
	}
}

// writer returns a hand's write. It notes each number that the row has in worked, unless that is nil.
func (t stretch) writer(way habit, typed, worked map[column]float64) func(column, float64) float64 {
	return func(c column, value float64) float64 {
		written, shown := typed[c]
		if shown && worked != nil {
			worked[c] = value
		}
		switch {
		case !shown && (c.quantity == pasted.Input || c.moment == pasted.Before):
			return value
		case !shown:
			return t.unshown(way, value)
		case way >= roundsShown, way == roundsWeights && c.holdsWeights():
			return written
		}
		return value
	}
}

// unshown rounds a number that the table leaves out as the table rounds its weights.
func (s *sheet) unshown(way habit, value float64) float64 {
	if way != roundsAll || s.weightDecimals < 2 || s.weightDecimals > 9 {
		return value
	}
	scale := math.Pow10(s.weightDecimals)
	return math.Round(value*scale*(1+1e-12)) / scale // A half on paper may be just under it in binary.
}

// gives reports whether a cell follows from the table's own numbers. People keep some digits
// and drop others, so anything between a calculator's number and the written working's is right too.
func (t stretch) gives(r *reworking, c *column, cell pasted.Cell) bool {
	typed, key := c.signed(cell.Value), c.key()
	return t.givesByHabit(r, c, cell) || !t.isWhole(c) && (typed-r[roundsWeights][key])*(typed-r[roundsShown][key]) < 0
}

// givesByHabit reports whether a cell stands for the number that some habit gives.
func (t stretch) givesByHabit(r *reworking, c *column, cell pasted.Cell) bool {
	rate, halved := t.p.step.Rate, c.quantity == pasted.Loss && t.p.step.Conditions.Objective() != slope.LogLoss
	for _, worked := range r {
		value, found := worked[c.key()]
		if found && (t.standsFor(cell, c.at, c.signed(value), rate) || halved && t.standsFor(cell, c.at, 2*value, rate)) {
			return true
		}
	}
	return false
}

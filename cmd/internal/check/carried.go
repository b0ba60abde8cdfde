package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim/scenario"
)

// Under a slope every number is rounded, and whoever goes on from rounded numbers drifts from the run with no slip.
// So a cell that differs from the run is worked out again from the table's own numbers, in its row and the row above.
// If the table leaves weights out, nothing says how they were rounded, so they are worked out again from the first step.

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
	// Those after roundsAll spare some of them: each bit of the difference stands for one kind, as in spares.
	// Those from jitters on move them all by up to half a digit. They show how far other ways to round, as of halves, can lead.
	jitters = roundsAll + 8
	habits  = jitters + 3
)

// spares reports whether a habit keeps the digits of a number that the table leaves out. A product has no column.
func (way habit) spares(c column) bool {
	kind := 1
	switch {
	case way < roundsAll:
		return true
	case c.holdsWeights():
		return false
	case c.quantity == pasted.Score:
		kind = 2
	case c.quantity == pasted.Activation, c.quantity == pasted.Error, c.quantity == pasted.Delta:
		kind = 4
	}
	return way < jitters && int(way-roundsAll)&kind != 0
}

// A stretch is a row with the row above, and the steps that lead from the one to the end of the other.
type stretch struct {
	*sheet
	columns  []column
	row      int
	p, above *place   // The first row has no place above it.
	earlier  []*place // These are the places of the first rows, as far as replayedSteps.
}

// A slipAt is a slip in one step or, if that is 0, in every step since the row above.
type slipAt struct {
	slip slopeSlip
	step int
}

// A reworking holds the numbers of a row under each habit, by their columns' keys.
type reworking []map[column]float64

// key leaves out where a column stands and which sign and scale it has.
func (c column) key() column {
	c.at, c.negated = 0, false
	if c.quantity == pasted.Loss {
		c.index &^= withoutHalf
	}
	return c
}

// typed returns the numbers of a row, as the run would write them.
func (t stretch) typed(row int) map[column]float64 {
	numbers := map[column]float64{}
	for _, c := range t.columns {
		if t.Rows[row].Cells[c.at].IsNumber() {
			numbers[c.key()] = c.signed(t.Rows[row].Cells[c.at].Value)
		}
	}
	return numbers
}

// hidesWeights reports whether the table has no column for some weight that learns.
func (t stretch) hidesWeights() bool {
	shown := map[[2]int]bool{}
	for _, c := range t.columns {
		if c.holdsWeights() {
			shown[[2]int{c.unit, c.index}] = true
		}
	}
	bias := int(flag(biasKindOf(scenario.Scenario{Settings: t.p.step.Conditions.Settings}).learns))
	return len(shown) < t.features+bias+len(t.p.step.Slope.Hidden)*(t.inputs+bias)
}

// rows returns the places of the rows that are worked out again, which end with this one, and how many habits are tried.
func (t stretch) rows() ([]*place, habit) {
	switch {
	case t.p.step.Number <= replayedSteps && t.hidesWeights():
		return append(slices.Clip(t.earlier[:t.row]), t.p), habits
	case t.above == nil:
		return []*place{t.p}, roundsAll + 1
	}
	return []*place{t.above, t.p}, roundsAll + 1
}

// rework returns nil if the row stands for too many steps. It also counts the steps that it makes.
func (t stretch) rework(made slipAt) (r reworking, work int) {
	places, ways := t.rows()
	skipped := places[0].opens - t.p.recent[0].Number
	if skipped < 0 {
		return nil, 0
	}
	var typed []map[column]float64
	for i := range places {
		typed = append(typed, t.typed(t.row+1-len(places)+i))
	}
	steps := t.p.recent[skipped:]
	for way := range ways {
		r = append(r, map[column]float64{})
		units, next := weightsBefore(&steps[0]), 0
		for i, p := range places {
			var worked map[column]float64
			if p == t.p {
				worked = r[way]
			}
			write, losses := t.writer(way, typed[i], worked), 0.0
			if p.kind == atStart {
				writeWeights(units, pasted.Before, write)
				writeWeights(units, pasted.After, write)
			}
			for ; next < len(steps) && steps[next].Number <= p.step.Number; next++ {
				number := steps[next].Number
				h := hand{step: &steps[next], write: t.writer(way, nil, nil), product: func(value float64) float64 { return t.unshown(way, column{}, value) }}
				if number == made.step || made.step == 0 && p == t.p {
					h.slip = made.slip
				}
				if number == p.opens {
					writeWeights(units, pasted.Before, write)
					losses = 0
				}
				if number == p.step.Number {
					h.write = write
				}
				h.work(units)
				losses += h.loss
			}
			if p == t.p && p.examples != nil {
				for kind, loss := range epochLosses(withWeights(p.step.To, units), p.examples, losses) {
					worked[column{quantity: pasted.Loss, index: lossIndex(kind)}] = loss
				}
			}
		}
	}
	return r, len(steps) * len(r)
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
			return t.unshown(way, c, value)
		case way >= roundsShown, way == roundsWeights && c.holdsWeights():
			return written
		}
		return value
	}
}

// unshown rounds a number that the table leaves out as the table rounds its weights or, with none, its other numbers.
func (s *sheet) unshown(way habit, c column, value float64) float64 {
	if way.spares(c) || s.weightDecimals < 2 || s.weightDecimals > 9 {
		return value
	}
	scale := math.Pow10(s.weightDecimals)
	if way >= jitters {
		_, noise := math.Modf(math.Abs(value*scale+0.3) * 97.31 * float64(way))
		return value + (noise-0.5)/scale
	}
	return math.Round(value*scale*(1+1e-12)) / scale // A half on paper may be just under it in binary.
}

// gives reports whether a cell follows from the table's own numbers. People keep some digits
// and drop others, so anything between a calculator's number and the written working's is right too.
// Weights that the table hides may have been rounded in yet other ways, so there a cell may stray half as far again as the habits do.
func (t stretch) gives(r reworking, c *column, cell pasted.Cell) bool {
	if t.givesByHabit(r, c, cell) {
		return true
	}
	typed, key := c.signed(cell.Value)/c.scale(t.p), c.key()
	written, found := r[roundsShown][key]
	spread := 0.0
	for _, worked := range r[roundsAll:] {
		spread = max(spread, math.Abs(worked[key]-written))
	}
	strays := len(r) == int(habits) && t.p.step.Number > 1 && math.Abs(typed-written) <= 1.5*spread+t.lastPlace(cell, c.at)/2
	return found && !t.isWhole(c) && (strays || (typed-r[roundsWeights][key])*(typed-written) < 0)
}

// givesByHabit reports whether a cell stands for the number that some habit gives.
func (t stretch) givesByHabit(r reworking, c *column, cell pasted.Cell) bool {
	for _, worked := range r[:min(len(r), int(jitters))] {
		if value, found := worked[c.key()]; found && t.standsFor(cell, c.at, c.signed(value)*c.scale(t.p), t.p.step.Rate) {
			return true
		}
	}
	return false
}

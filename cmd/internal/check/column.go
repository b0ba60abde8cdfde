package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/sim"
)

// A column is a column of the table, and what a reading takes it for.
type column struct {
	at       int
	quantity pasted.Quantity // The bias is a Weight too.
	// index is that of a feature, and the one after the last is the bias's. For an Example it is the first one's
	// number, for Products it is withoutBias or 0, and for Mistakes and a Loss it says which are meant.
	index   int
	moment  pasted.Moment
	negated bool // The bias is written as θ = −b, or the error and δ as the output minus the target.
	unit    int  // This is the hidden unit that the column is about, from 1, or 0 for the output unit.
}

// withoutBias is the index of Products that never include the bias.
const withoutBias = 1

// These are the mistakes that courses count for an epoch. Each is an index of a tally.
const (
	corrected = iota // The rule called for a correction.
	answered         // The output was wrong.
	soFar            // These are the corrections of all the epochs up to this one.
	leftAtEnd        // The weights at the epoch's end get the example wrong.
	tallyKinds
)

type tally [tallyKinds]int

// workingOrder is the order in which a step is worked out, and so the one in which a slip spreads along a row.
var workingOrder = []pasted.Quantity{pasted.Rate, pasted.Example, pasted.Input, pasted.Label, pasted.Y,
	pasted.Products, pasted.Score, pasted.Signed, pasted.Activation, pasted.Output, pasted.Error, pasted.Loss, pasted.Slope, pasted.Delta,
	pasted.Mistake, pasted.Update, pasted.Weight}

func sortColumns(columns []column) {
	sorting.By(columns, func(c column) float64 {
		rank := float64(slices.Index(workingOrder, c.quantity))
		switch {
		case c.moment == pasted.Before:
			return -1
		case c.moment == pasted.After:
			return float64(len(workingOrder))
		case c.unit > 0 && (c.quantity == pasted.Score || c.quantity == pasted.Activation): // These come before the output's score.
			return float64(slices.Index(workingOrder, pasted.Y)) + rank/100
		case c.unit > 0 && c.quantity != pasted.Weight: // These come after its δ.
			return float64(slices.Index(workingOrder, pasted.Delta)) + rank/100
		}
		return rank
	})
}

// holdsWeights reports whether a column has a value between steps too, as at the start or at an epoch's end.
func (c column) holdsWeights() bool { return c.moment == pasted.Before || c.moment == pasted.After }

// isWhole reports whether a column holds classes, flags or counts, which nobody rounds.
func (s *sheet) isWhole(c *column) bool {
	switch c.quantity {
	case pasted.Error:
		return !s.slope
	case pasted.Example, pasted.Label, pasted.Y, pasted.Output, pasted.Mistake, pasted.Mistakes, pasted.Update:
		return true
	}
	return false
}

func (c column) isFlag() bool { return c.quantity == pasted.Mistake || c.quantity == pasted.Update }

// claim returns a cell with the number that it stands for, if it says that something stays as it was. Weights
// after a step are then those before it, and weights before a step are those of the row above, if there is one.
func (c *column) claim(cell pasted.Cell, p, above *place) pasted.Cell {
	switch {
	case !cell.Stays || cell.IsNumber():
	case c.moment == pasted.Change, c.isFlag() && cell.Says("same"):
		cell.Value = 0
	case c.moment == pasted.After:
		cell.Value = c.weight(p.weightsOf(c.unit, pasted.Before))
	case c.moment == pasted.Before && above != nil && above.before.W != nil:
		cell.Value = c.weight(above.weightsOf(c.unit, pasted.Before))
	}
	return cell
}

// valueOf returns a cell's number, or NaN. A flag is 1 or 0, however it is written.
func (c column) valueOf(cell pasted.Cell) float64 {
	switch isFlag := c.isFlag(); {
	case isFlag && cell.IsNumber():
		return flag(cell.Value != 0)
	case isFlag && (cell.Says("yes") || cell.Says("no")):
		return flag(cell.Says("yes"))
	}
	return cell.Value
}

func flag(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

// weight returns the column's own number among some weights, as the table writes it.
func (c column) weight(w sim.Weights) float64 {
	switch {
	case c.index < len(w.W):
		return w.W[c.index].Float()
	case c.negated:
		return 0 - w.B.Float()
	}
	return w.B.Float()
}

// expected returns the run's value for the column, and another that courses write for the same thing.
func (c *column) expected(p *place) (value, other float64) {
	s := &p.step
	if s.Slope != nil {
		if value, other, found := c.expectedUnderSlope(p); found {
			return value, other
		}
	}
	label, answer := float64(s.Label), float64(s.Answer)
	if s.Conditions.Rule == sim.ZeroOne {
		label, answer = max(0, label), max(0, answer)
	}
	switch c.quantity {
	case pasted.Rate:
		value = s.Rate
	case pasted.Example:
		value = float64(s.Point + c.index)
	case pasted.Input:
		value = s.X[c.index].Float()
	case pasted.Label, pasted.Y: // The data may keep its own labels, 0 or −1, under any rule.
		return label, float64(s.Label) + flag(label == -1)
	case pasted.Products:
		value = s.Score.Float() - s.Before.B.Float()
		if c.index != withoutBias {
			return value, s.Score.Float()
		}
	case pasted.Mistakes:
		value = float64(p.mistakes[c.index])
	case pasted.Score:
		value = s.Score.Float()
	case pasted.Signed:
		value = float64(s.Label) * s.Score.Float()
	case pasted.Output:
		value = answer
	case pasted.Error:
		return label - answer, float64(s.Factor)
	case pasted.Mistake:
		return flag(s.Mistake), flag(s.Answer != s.Label)
	case pasted.Update:
		return flag(s.Updated), flag(s.Mistake)
	default:
		return c.expectedWeight(p)
	}
	return value, value
}

func (c *column) expectedWeight(p *place) (value, other float64) {
	value = c.weight(p.weightsOf(c.unit, c.moment))
	if c.moment == pasted.Change && p.step.Pass != nil {
		return c.weight(p.step.Pass.Correction), value
	}
	return value, value
}

// agrees reports whether a cell that is not blank says what the run does.
func (s *sheet) agrees(c *column, cell pasted.Cell, p *place) bool {
	value, other := c.expected(p)
	if math.IsInf(value, 0) && !cell.IsNumber() { // The loss of a run that diverges passes float64's range before the weights do.
		return true
	}
	if s.isWhole(c) {
		typed := c.valueOf(cell)
		// The rule plus-minus has no error, so a column of that name may only flag the mistakes.
		flagged := c.quantity == pasted.Error && p.step.Conditions.Rule == sim.PlusMinus && typed == math.Abs(other)
		return typed == value || typed == other || flagged
	}
	return s.standsFor(cell, c.at, value, p.step.Rate) || other != value && s.standsFor(cell, c.at, other, p.step.Rate)
}

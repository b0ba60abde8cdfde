package check

import (
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// This file says what the columns of a table hold under a rule with a slope.

// slopeQuantityHeld is quantityHeld for the headings that mean more under a slope.
// An output is the answer if its column has only classes, and is otherwise the number before the threshold.
func (s *sheet) slopeQuantityHeld(at int) (q pasted.Quantity, settled bool) {
	column := s.Columns[at]
	ofHiddenUnit := s.network && (column.Layer == pasted.HiddenLayer || column.Subscript != "")
	switch q = column.Quantity; {
	case s.wordy[at]:
		return q, false
	case q == pasted.Output, q == pasted.Y && (column.Parts == 1 && !s.isCoordinate(at) || s.network):
		if ofHiddenUnit || !s.all(at, isSign) || s.decimals[at] > 1 {
			return pasted.Activation, true
		}
		if q == pasted.Y && s.has(pasted.Label) {
			return pasted.Output, true
		}
	}
	return q, s.network && slices.Contains([]pasted.Quantity{pasted.Score, pasted.Activation, pasted.Slope, pasted.Delta, pasted.Bias, pasted.Threshold}, q)
}

// withOtherErrors adds the other things that courses mean by "error" and δ. Some take the output minus
// the target, and then subtract the correction. Some call δ or the loss the error. Some leave out the half of a squared error.
func withOtherErrors(layouts []layout) []layout {
	for i, change := range []func(*column){
		func(c *column) { c.negated = c.negated || c.quantity == pasted.Delta },
		func(c *column) { c.negated = c.negated || c.quantity == pasted.Error },
		func(c *column) { c.renameError(pasted.Delta) },
		func(c *column) { c.renameError(pasted.Loss) },
		func(c *column) { c.index += withoutHalf * int(flag(c.quantity == pasted.Loss)) },
	} {
		const ofHalf = 4 // That change is too common to be doubted much.
		for _, l := range layouts {
			other := layout{slices.Clone(l.columns), l.doubt + doubtIf(!l.hasOtherSign() && i != ofHalf, some) + slight}
			for j := range other.columns {
				change(&other.columns[j])
			}
			sortColumns(other.columns)
			if other.isNewAmong(layouts) {
				layouts = append(layouts, other)
			}
		}
	}
	return layouts
}

func (c *column) renameError(q pasted.Quantity) {
	if c.quantity == pasted.Error && (q == pasted.Delta || !c.negated) {
		c.quantity = q
	}
}

// hasOtherSign reports whether the error or δ is the output minus the target.
func (l layout) hasOtherSign() bool {
	return slices.ContainsFunc(l.columns, func(c column) bool { return c.negated && c.quantity != pasted.Weight })
}

// signed turns the run's number into the column's, and back.
func (c *column) signed(value float64) float64 {
	if c.negated {
		return 0 - value
	}
	return value
}

// expectedUnderSlope is expected for the quantities that a slope adds or changes.
func (c *column) expectedUnderSlope(p *place) (value, other float64, found bool) {
	s, objective := p.step.Slope, p.step.Conditions.Objective()
	unit := sim.HiddenStep{Score: p.step.Score.Float(), Output: s.Output, Slope: 1, Delta: s.Delta}
	if c.unit > 0 {
		unit = s.Hidden[c.unit-1]
	} else if objective != slope.Adaline {
		unit.Slope = slope.Sigmoid.Slope(s.Output)
	}
	switch c.quantity {
	case pasted.Input:
		value = s.Inputs[c.index].Float()
	case pasted.Label, pasted.Y, pasted.Output:
		class := p.step.Label
		if c.quantity == pasted.Output {
			class = p.step.Answer
		}
		value = objective.Target(class)
		return value, float64(class) + flag(value == -1), true
	case pasted.Score:
		value = unit.Score
	case pasted.Activation:
		value = unit.Output
	case pasted.Slope:
		value = unit.Slope
	case pasted.Error:
		value = c.signed(s.Target - s.Output)
	case pasted.Delta:
		value = c.signed(unit.Delta)
	case pasted.Loss:
		value = c.expectedLoss(p)
	case pasted.Update:
		value = 1
	default:
		return 0, 0, false
	}
	return value, value, true
}

// weightsOf returns a unit's weights before a place or after it, or the corrections of its last step.
func (p *place) weightsOf(unit int, m pasted.Moment) sim.Weights {
	switch {
	case unit == 0 && m == pasted.Before:
		return p.before
	case unit == 0 && m == pasted.After:
		return p.after
	case unit == 0:
		return p.step.Corrections
	case m == pasted.Before, p.kind == atStart:
		return p.opening.Hidden[unit-1].Before
	case m == pasted.After:
		return p.step.Slope.Hidden[unit-1].After
	}
	return p.step.Slope.Hidden[unit-1].Corrections
}

// slopeCandidates lists the further quantities that a column with no known heading may hold.
func (s *sheet) slopeCandidates() (candidates []column) {
	for unit := range 1 + s.features*int(flag(s.network)) {
		for _, q := range []pasted.Quantity{pasted.Activation, pasted.Delta, pasted.Score, pasted.Slope} {
			candidates = append(candidates, column{quantity: q, unit: unit})
		}
		for j := 0; unit > 0 && j <= min(s.inputs, replayedFeatures); j++ {
			candidates = append(candidates, column{quantity: pasted.Weight, unit: unit, index: j, moment: pasted.After})
		}
	}
	return append(candidates, column{quantity: pasted.Loss}, column{quantity: pasted.Loss, index: withoutHalf})
}

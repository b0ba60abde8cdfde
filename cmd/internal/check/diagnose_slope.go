package check

import (
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/learn"
)

// A slopeSlip is a kind of mistake under a rule with a slope. Its text is "check.slip.NAME".
type slopeSlip string

const (
	biasLeftOut       slopeSlip = "bias-left-out"
	exponentSign      slopeSlip = "exponent-sign"
	activationLeftOut slopeSlip = "activation-left-out"
	errorSign         slopeSlip = "error-sign"
	otherTarget       slopeSlip = "other-target"
	thresholded       slopeSlip = "thresholded"
	decimalLogarithm  slopeSlip = "decimal-logarithm"
	factorLeftOut     slopeSlip = "factor-left-out"
	factorAdded       slopeSlip = "factor-added"
	noUpdate          slopeSlip = "no-update"
	rateLeftOut       slopeSlip = "rate-left-out"
	correctionSign    slopeSlip = "correction-sign"
	inputLeftOut      slopeSlip = "input-left-out"
	biasKept          slopeSlip = "bias-kept"
	updatedWeight     slopeSlip = "updated-weight"
	weightLeftOut     slopeSlip = "weight-left-out"
	slopeLeftOut      slopeSlip = "slope-left-out"
	slopeOfSigmoid    slopeSlip = "slope-of-sigmoid"
	slopeOfTanh       slopeSlip = "slope-of-tanh"
	slopeAtScore      slopeSlip = "slope-at-score"
)

// slopeSlips lists the likelier of two slips with the same effect first.
var slopeSlips = []slopeSlip{noUpdate, errorSign, otherTarget, factorLeftOut, factorAdded, rateLeftOut, updatedWeight, thresholded, biasLeftOut,
	slopeOfSigmoid, slopeOfTanh, slopeLeftOut, slopeAtScore, weightLeftOut, correctionSign, inputLeftOut, biasKept, exponentSign, activationLeftOut, decimalLogarithm}

// maxSlippedSteps bounds the steps of one row in each of which a slip is tried by itself.
const maxSlippedSteps = 16

// diagnoseSlope is diagnose for a rule with a slope.
func (c *checker) diagnoseSlope(r *Result) *diagnosis {
	fault, p := *r.fault, &r.faultPlace
	t := stretch{sheet: c.sheet, columns: r.columns, row: r.agreed, p: p, earlier: r.earlier}
	if r.agreed > 0 {
		t.above = &r.last
	}
	d := &diagnosis{}
	d.show(p.step)
	first, last := p.first, p.step.Number
	switch givenAfter := slices.ContainsFunc(r.columns, func(c column) bool { return c.moment == pasted.After }); {
	case fault.quantity == pasted.Weight && fault.index == c.sheet.biasIndex(fault.unit) && p.step.Conditions.NoBias:
		return &diagnosis{cause: "no-bias"}
	case fault.quantity == pasted.Mistakes:
		return &diagnosis{cause: "mistakes"}
	case fault.quantity == pasted.Loss && r.unit == eachEpoch:
		return &diagnosis{cause: "loss"}
	case p.kind == atStart, fault.moment == pasted.Before && p.opens == 1:
		return &diagnosis{cause: "start"}
	case fault.moment == pasted.Before && givenAfter && p.first == p.opens:
		d.cause = "copied"
		return d
	case fault.moment == pasted.Before: // The weights before a step are the result of the steps above.
		first, last = max(1, r.last.opens), p.opens-1
		d.show(p.recent[max(0, last-p.recent[0].Number)])
	case fault.quantity == pasted.Example || fault.quantity == pasted.Input:
		d.cause = "example"
		return d
	case fault.quantity == pasted.Rate || fault.quantity == pasted.Label:
		d.cause = string(fault.quantity)
		return d
	}
	d.cause = "arithmetic"
	if first < last {
		d.cause = "between"
	}
	c.findSlopeSlip(d, t, fault, first, last)
	return d
}

func (d *diagnosis) show(step learn.Step) {
	d.step.Step, d.step.Settings, d.point = step.Step, step.Conditions.Settings, step.Point
}

// findSlopeSlip makes each slip in all the steps from first to last, and in each alone.
// Of those that give the wrong cell it keeps the one that gives the most of its row.
func (c *checker) findSlopeSlip(d *diagnosis, t stretch, fault column, first, last int) {
	var steps []int
	if first < last {
		steps = []int{0}
	}
	for step := first; step <= last && last-first < maxSlippedSteps; step++ {
		steps = append(steps, step)
	}
	most := 0
	for _, step := range steps {
		made := t.p.step
		if i := step - t.p.recent[0].Number; i >= 0 {
			made = t.p.recent[i]
		}
		for _, slip := range slopeSlips {
			if slip == noUpdate && (step == 0 || made.Answer != made.Label) || !c.Proceed() {
				continue
			}
			if explained := t.explained(slipAt{slip, step}, fault); explained > most {
				most, d.cause, d.slopeSlip, d.replayed = explained, "", slip, step > 0 && first < last
				d.show(made)
				d.wholeRow = explained == len(t.columns)
			}
		}
	}
}

// explained counts the cells of the row that a slip gives, if they include the wrong one and all that are worked out before it.
func (t stretch) explained(made slipAt, fault column) (cells int) {
	// A cell that says "no change" has a number only in this copy of the row.
	row := t.Rows[t.row].Cells
	defer func() { t.Rows[t.row].Cells = row }()
	t.Rows[t.row].Cells = slices.Clone(row)
	for _, c := range t.columns {
		cell := c.claim(row[c.at], t.p, t.above)
		cell.Value = c.valueOf(cell)
		t.Rows[t.row].Cells[c.at] = cell
	}
	r, _ := t.rework(made)
	if r == nil {
		return 0
	}
	last := slices.Index(t.columns, fault)
	for i, c := range t.columns {
		if _, worked := r[keepsDigits][c.key()]; t.givesByHabit(r, &c, t.Rows[t.row].Cells[c.at]) {
			cells++
		} else if i == last || i < last && worked {
			return 0
		} else if !worked {
			cells++ // No slip bears on it.
		}
	}
	return cells
}

package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/slip"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A diagnosis is the step behind a wrong cell, and what went wrong in it.
type diagnosis struct {
	step  slip.Step
	point int
	// One of slips, slopeSlip and cause says what went wrong. A cause is the end of the id of a text.
	slips     *slip.Diagnosis
	slopeSlip slopeSlip
	cause     string
	wholeRow  bool // The slopeSlip gives every cell of the row.
	replayed  bool // The table leaves the step out. The slip was found by making it, and going on to the row.
}

// diagnose finds the likely slip. Wrong weights before a step are the result of the row above.
func (c *checker) diagnose(r *Result) *diagnosis {
	if c.sheet.slope {
		return c.diagnoseSlope(r)
	}
	fault, p := *r.fault, r.faultPlace
	d := &diagnosis{step: slipStep(p, r.setup), point: p.step.Point}
	columns := slices.DeleteFunc(slices.Clone(r.columns), func(c column) bool { return c.moment == pasted.Before })
	switch givenAfter := slices.ContainsFunc(r.columns, func(c column) bool { return c.moment == pasted.After }); {
	case fault.quantity == pasted.Weight && fault.index == c.sheet.features && p.step.Conditions.NoBias:
		return &diagnosis{cause: "no-bias"}
	case fault.quantity == pasted.Mistakes:
		return &diagnosis{cause: "mistakes"}
	case p.kind == atStart, fault.moment == pasted.Before && r.last.step.Number == 0 && (r.counter == noCounter || p.step.Number == 1):
		return &diagnosis{cause: "start"}
	case fault.moment == pasted.Before && givenAfter && r.counter == noCounter:
		d.cause = "copied"
		return d
	case fault.moment == pasted.Before && r.counter != noCounter:
		d.cause = "earlier"
		return d
	case fault.moment == pasted.Before && r.last.kind == inRun:
		p = r.last
		columns = slices.DeleteFunc(slices.Clone(r.columns), func(c column) bool { return c.moment != pasted.Before })
		d = &diagnosis{step: slipStep(p, r.setup), point: p.step.Point}
	case p.kind == pastEnd:
		return &diagnosis{cause: "ended"}
	}
	if !r.edited && p.first < p.step.Number {
		if found := c.replaySlips(r, p, columns); found != nil {
			return found
		}
	}
	switch {
	case r.unit == eachEpoch || r.counter != noCounter && p.first < p.step.Number && fault.quantity == pasted.Weight:
		d.cause = "between"
	case fault.quantity == pasted.Example || fault.quantity == pasted.Input:
		d.cause = "example"
	case fault.quantity == pasted.Rate || fault.quantity == pasted.Label || fault.quantity == pasted.Error:
		d.cause = string(fault.quantity)
	default:
		d.slips = c.sheet.slipsIn(r.wrongRow, columns, fault, d.step)
	}
	return d
}

func slipStep(p place, s scenario.Scenario) slip.Step {
	return slip.Step{Step: p.step.Step, Settings: p.step.Conditions.Settings, Notation: s.Notation, Stale: p.stale}
}

// slipsIn gives a row to package slip. Each cell that it knows is some linear function of a cell of the table.
func (s *sheet) slipsIn(cells []pasted.Cell, columns []column, fault column, step slip.Step) *slip.Diagnosis {
	type source struct {
		at            int
		scale, offset float64
	}
	typed, sources := slip.Blank(s.features+1), map[int]source{}
	biasInput := 1 - 2*flag(step.Notation == scenario.Threshold)
	for _, c := range columns {
		cell, from := slip.Score, source{c.at, 1, 0}
		switch c.quantity {
		case pasted.Score:
		case pasted.Products:
			if c != fault { // It may be right with the bias or without.
				continue
			}
			from.offset = step.Before.B.Float()
		case pasted.Signed:
			from.scale = float64(step.Label)
		case pasted.Output:
			cell = slip.Output
		case pasted.Weight:
			cell = slip.FirstWeight + c.index
			if c.index == s.features {
				from.scale = biasInput * (1 - 2*flag(c.negated))
			}
			if c.moment == pasted.Change {
				from.offset = from.scale * c.weight(step.Before)
			}
		default:
			continue
		}
		if cells[c.at].IsNumber() && (c == fault || math.IsNaN(typed[cell])) {
			typed[cell], sources[cell] = from.scale*cells[c.at].Value+from.offset, from
		}
	}
	found := slip.DiagnoseRounded(step, typed, func(cell int, value float64) bool {
		from := sources[cell]
		return s.standsFor(cells[from.at], from.at, (value-from.offset)/from.scale, step.Rate)
	})
	if found == nil && fault.isFlag() {
		return flagSlip(step)
	}
	return found
}

// flagSlip names the slip of a row that only says whether it updates: the first outcome is to do the opposite.
func flagSlip(step slip.Step) *slip.Diagnosis {
	if outcomes := step.Outcomes(); len(outcomes) > 0 {
		return slip.Diagnose(step, step.Ending(outcomes[0]))
	}
	return nil
}

// Slips are replayed in so many steps before a row, if there are no more features than this.
const (
	replayedSteps    = 200
	replayedFeatures = 16
)

// replaySlips makes each slip in each of the steps that a row stands for, and returns the first that leads to the row's weights.
// Steps that update come first, since a needless update is the rarer slip.
func (c *checker) replaySlips(r *Result, p place, columns []column) *diagnosis {
	columns = slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !c.holdsWeights() })
	if p.step.Number-p.first >= replayedSteps || c.sheet.features > replayedFeatures || len(columns) == 0 || !r.fault.holdsWeights() && r.unit != eachUpdate {
		return nil
	}
	split, trainer, _ := learners.Open(r.setup) // It has opened before.
	trainer.Advance(p.first - 1)
	var needless *diagnosis
	for step := range onwards(trainer) {
		made := slipStep(place{step: step}, r.setup)
		for _, weights := range made.Outcomes() {
			units := step.To.Units()
			units.Output = weights
			slipped, err := trainer.Amend(r.setup, split, step.To.With(units))
			if err != nil || !c.Proceed() {
				continue
			}
			end := r.goOn(slipped, step, p)
			fault, compared, _ := c.sheet.compare(columns, r.wrongRow, &place{step: p.step, before: end, after: end}, nil, nil)
			if fault != nil || compared == 0 || end.Equal(p.after) {
				continue
			}
			found := &diagnosis{step: made, point: step.Point, slips: slip.Diagnose(made, made.Ending(weights)), replayed: step.Number != p.step.Number || r.unit != eachUpdate}
			if step.Updated {
				return found
			}
			if needless == nil {
				needless = found
			}
		}
		if step.Number == p.step.Number {
			break
		}
	}
	return needless
}

// goOn takes a run from a slip to the place of the next row, and returns its weights there.
func (r *Result) goOn(slipped learn.Trainer, step learn.Step, p place) sim.Weights {
	weights := func() sim.Weights { return slipped.Model().Units().Output }
	if r.unit != eachUpdate || r.counter != noCounter {
		slipped.Advance(p.step.Number - step.Number)
		return weights()
	}
	for i := 0; i < replayedSteps && weights().Equal(step.Before); i++ {
		slipped.Advance(1)
	}
	return weights()
}

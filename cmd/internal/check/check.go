// Package check holds someone's own table of steps against the run. It finds the first cell
// that leaves the run, the likely slip, and a convention under which the table is right.
//
// A table seldom says what its rows are, so every plausible reading of it is held against
// the run at once, and the one that goes furthest is reported.
package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// Options say how to check a table.
type Options struct {
	Encoding string
	// Fixed names settings that no other convention may change.
	Fixed []string
	// Proceed, if not nil, is called after each small piece of work. If it returns false, the check ends with an error.
	Proceed func() bool
}

// A Result is what a check has found. Report puts it into words.
type Result struct {
	setup scenario.Scenario
	sheet *sheet
	outcome
	wrongRow  []pasted.Cell // In these cells "no change" has the number that it stands for.
	edited    bool          // The outcome is that of the run with the edits that were made on its way.
	diagnosis *diagnosis
	search    search
}

// checker holds one table against the runs of one set of points.
type checker struct {
	Options
	sheet    *sheet
	readings map[biasKind][]reading
	work     int // This is how much has been done, in the units of learn.Traits.
	// toBeat, if not nil, is the outcome that a race gives unless some reading does better.
	toBeat *outcome
	// closeCall means that rounding may have decided a step of some race since it was cleared.
	closeCall bool
}

// Table checks a file, or pasted text, against a scenario's run.
func Table(data []byte, s scenario.Scenario, o Options) (*Result, error) {
	if o.Proceed == nil {
		o.Proceed = func() bool { return true }
	}
	if len(s.Points) == 0 {
		return nil, locale.Fail("check.no-points")
	}
	c, err := newChecker(data, s, o)
	if err != nil {
		return nil, err
	}
	r := &Result{setup: s, sheet: c.sheet}
	r.setup.Run, r.setup.History = nil, nil
	r.outcome, err = c.hold(r.setup, fromStart)
	if err != nil {
		return nil, err
	}
	if !r.isRight() && (s.History != nil || s.Run != nil && s.Run.Amended) {
		edited, err := c.hold(s, c.withEdits)
		if err == nil && edited.merit() > r.merit() {
			r.outcome, r.edited = edited, true
		}
	}
	if r.fault != nil && c.sheet.slope {
		r.outcome = c.withCutDigits(r.setup, r.outcome)
	}
	if r.fault != nil {
		r.wrongRow = slices.Clone(c.sheet.Rows[r.agreed].Cells)
		for _, c := range r.columns {
			r.wrongRow[c.at] = c.claim(r.wrongRow[c.at], &r.faultPlace, &r.last)
		}
	}
	if err := r.unreadable(); err != nil {
		return nil, err
	}
	if r.fault != nil {
		r.search = c.searchConventions(r.setup, r.outcome)
		if !r.search.found && r.agreed < 2 {
			r.search = c.searchOtherKindOfRule(data, r.setup, r.search)
		}
		r.setup.Notation = r.notation()
		r.diagnosis = c.diagnose(r)
		if r.rateFitsByChance() {
			r.search = search{byChance: true}
		}
	}
	if !o.Proceed() {
		return nil, dataset.ErrStopped
	}
	return r, nil
}

func newChecker(data []byte, s scenario.Scenario, o Options) (*checker, error) {
	table, err := pasted.Read(data, pasted.Options{Encoding: o.Encoding, Inputs: featureNames(s), Proceed: o.Proceed, Slope: s.Rule.HasSlope(), Network: s.HiddenLearns()})
	if err != nil {
		return nil, err
	}
	sheet, err := newSheet(table, s)
	return &checker{Options: o, sheet: sheet, readings: map[biasKind][]reading{}}, err
}

// featureNames returns the user's name for each input that is a feature, and the symbol of each other feature.
// A hidden layer that learns is part of the working, so its features are the inputs.
func featureNames(s scenario.Scenario) []string {
	if s.HiddenLearns() {
		s.Hidden = nil
	}
	names := s.FeatureMap.Names(s.Inputs())
	for j := range min(len(names), s.Inputs()) {
		if len(s.Hidden) == 0 {
			names[j] = s.InputName(j)
		}
	}
	return names
}

// notation returns that of the table's own bias, or the scenario's if the table does not show one.
func (r *Result) notation() scenario.Notation {
	for _, c := range r.columns {
		switch name := r.sheet.names[c.at]; {
		case c.quantity != pasted.Weight || c.unit > 0 || c.index != r.sheet.features:
		case c.negated:
			return scenario.Threshold
		case name.Quantity == pasted.Weight && name.Index == 0:
			return scenario.BiasW0
		case name.Quantity == pasted.Bias || r.setup.Notation == scenario.Threshold:
			return scenario.BiasB
		}
	}
	return r.setup.Notation
}

// unreadable refuses a table that cannot be called right or wrong.
func (r *Result) unreadable() error {
	if r.fault == nil {
		if r.cells == 0 && !r.unfinished {
			return locale.Fail("check.no-rows")
		}
		return nil
	}
	cell := r.wrongRow[r.fault.at]
	if math.IsNaN(r.fault.valueOf(cell)) {
		return locale.Fail("check.not-a-number", "line", r.sheet.Rows[r.agreed].Line, "column", r.fault.at+1, "text", pasted.Excerpt(cell.Text))
	}
	return nil
}

// Convention returns the variation that the report offers, if it offers one, and the last step that agrees under it.
func (r *Result) Convention() (v convention.Variation, step int, found bool) {
	return r.search.variation, r.search.last.step.Number, r.search.found
}

// Step returns the step whose arithmetic the report shows, or 0. It is a step of the run from its start, with no edits.
func (r *Result) Step() int {
	if r.diagnosis == nil || r.edited {
		return 0
	}
	return r.diagnosis.step.Number
}

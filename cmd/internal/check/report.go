package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A Report is a Result in one language. It is also the JSON of the command line.
type Report struct {
	Right   bool   `json:"right"`
	Verdict string `json:"verdict"`
	Rows    int    `json:"rows"`
	Agree   int    `json:"agree"`   // So many rows at the top agree with the run.
	RowsAre string `json:"rowsAre"` // It is "step", "update" or "epoch".
	// Reading says how the table was understood.
	Reading    []string    `json:"reading"`
	First      *Wrong      `json:"first"`
	Convention *Convention `json:"convention"`
	// Notes say what was tried in vain.
	Notes []string `json:"notes"`
}

// Wrong is the first cell that leaves the run. Its places count from 1.
type Wrong struct {
	Row      int     `json:"row"`
	Line     int     `json:"line"`
	Column   int     `json:"column"`
	Cell     string  `json:"cell"`
	Typed    float64 `json:"typed"`
	Expected float64 `json:"expected"`
	// Step is the step whose Arithmetic is shown, or 0 if none is.
	Step        int      `json:"step"`
	Slips       []string `json:"slips"`
	Explanation string   `json:"explanation"`
	Arithmetic  []string `json:"arithmetic"`
}

// A Convention is a change of settings under which the table is right, or agrees for longer.
type Convention struct {
	Right     bool     `json:"right"`
	Agree     int      `json:"agree"`
	Flags     []string `json:"flags"`
	Verdict   string   `json:"verdict"`
	Sentences []string `json:"sentences"`
}

// Report puts the result into words.
func (r *Result) Report(language *locale.Locale) Report {
	n := explain.Notation{Locale: language, Setup: r.setup}
	report := Report{Right: r.isRight(), Rows: len(r.sheet.Rows), Agree: r.agreed, RowsAre: string(r.unit), Reading: r.describe(n), Notes: []string{}}
	switch {
	case r.unfinished:
		report.Verdict = n.T("check.unfinished", "line", r.sheet.Rows[r.agreed].Line)
	case r.fault == nil:
		report.Verdict = n.T("check.right", "rows", r.agreed, "cells", r.cells) + " " + r.ending(n)
		if r.carried {
			report.Verdict += " " + n.T("check.carried")
		}
	default:
		report.First = r.wrong(n)
		w := report.First
		cell := r.wrongRow[r.fault.at]
		typed := pasted.Excerpt(cell.Text)
		if cell.Stays && !r.fault.isFlag() {
			typed = n.T("check.stays", "text", typed, "value", n.Float(cell.Value))
		}
		report.Verdict = n.T("check.wrong", "row", w.Row, "line", w.Line, "cell", w.Cell, "typed", typed, "expected", r.expectedText(n))
		report.Convention, report.Notes = r.convention(n), r.notes(n)
	}
	return report
}

// ending says where in the run a right table stops.
func (r *Result) ending(n explain.Notation) string {
	switch r.last.kind {
	case atStart:
		return n.T("check.ends.start")
	case pastEnd:
		return n.T("check.ends.past", "step", r.last.step.Number)
	}
	return n.T("check.ends.step", "step", r.last.step.Number, "epoch", r.last.step.Epoch)
}

// expectedText writes the run's value, with every digit if rounding would make it look like the typed one.
func (r *Result) expectedText(n explain.Notation) string {
	expected, _ := r.fault.expected(&r.faultPlace)
	switch cell := r.wrongRow[r.fault.at]; {
	case !cell.IsNumber(), cell.Stays && r.fault.isFlag():
		return n.T([]string{"report.no", "report.yes"}[int(expected)])
	case n.Float(expected) == n.Float(cell.Value):
		return n.Full(expected)
	}
	return n.Float(expected)
}

func (r *Result) wrong(n explain.Notation) *Wrong {
	row, d := r.sheet.Rows[r.agreed], r.diagnosis
	expected, _ := r.fault.expected(&r.faultPlace)
	w := &Wrong{
		Row: r.agreed + 1, Line: row.Line, Column: r.fault.at + 1, Cell: r.columnName(*r.fault, n), Typed: r.fault.valueOf(r.wrongRow[r.fault.at]),
		Expected: max(-math.MaxFloat64, min(expected, math.MaxFloat64)), Step: d.step.Number, Slips: []string{}, Arithmetic: []string{},
	}
	if d.step.Number > 0 {
		n.Setup.Settings = d.step.Settings
		w.Arithmetic = []string{n.T("check.step", "step", d.step.Number, "epoch", d.step.Epoch, "point", d.point+1, "x", n.Tuple(inputsOf(d.step.Step)...))}
		if r.sheet.slope {
			w.Arithmetic = append(w.Arithmetic, n.SlopeArithmetic(d.step.Step, r.fault.edge())...)
		} else {
			w.Arithmetic = append(w.Arithmetic, d.step.Arithmetic(r.fault.index, n)...)
		}
	}
	// A table that is right under other settings has no slip, unless so few rows speak for them that they may fit by chance.
	rightOtherwise := r.search.found && r.search.isRight()
	switch {
	case d.slopeSlip != "": // Several of these are some other course's settings, so both are named.
		w.Slips, w.Explanation = []string{string(d.slopeSlip)}, d.explainSlopeSlip(n)
	case rightOtherwise && len(r.sheet.Rows)-r.agreed > len(r.search.variation.Changes):
		return w
	case d.slips != nil:
		for _, s := range d.slips.Slips {
			w.Slips = append(w.Slips, s.Name)
		}
		w.Explanation = d.slips.Explain(d.step, n)
	case d.cause != "":
		w.Slips = []string{d.cause}
		p := r.faultPlace
		w.Explanation = n.T("check.cause."+d.cause, "weights", r.weightsBefore(n), "step", p.step.Number, "point", d.point+1,
			"x", n.Tuple(inputsOf(p.step.Step)...), "label", n.Label(p.step.Label), "output", n.Label(p.step.Answer), "rate", p.step.Rate)
	}
	if d.replayed {
		w.Explanation = n.T("check.replayed", "step", d.step.Number) + " " + w.Explanation
	}
	if rightOtherwise && d.slopeSlip != "" {
		w.Explanation = n.T("check.or-slope-slip") + " " + w.Explanation
	} else if rightOtherwise {
		w.Explanation = n.T("check.or-slip") + " " + w.Explanation
	}
	return w
}

// inputsOf returns what a table shows as x.
func inputsOf(s sim.Step) []sim.Number {
	if s.Slope != nil {
		return s.Slope.Inputs
	}
	return s.X
}

// weightsBefore writes the weights that the wrong row begins with. Of a network it writes only the wrong one.
func (r *Result) weightsBefore(n explain.Notation) string {
	if c := *r.fault; r.sheet.network && c.quantity == pasted.Weight {
		c.moment = pasted.After // This leaves the name bare.
		return r.columnName(c, n) + " = " + n.Float(c.weight(r.faultPlace.weightsOf(c.unit, pasted.Before)))
	}
	return n.Weights(r.faultPlace.before)
}

func (r *Result) convention(n explain.Notation) *Convention {
	s := r.search
	if !s.found {
		return nil
	}
	if !s.variation.Changed("notation") {
		s.variation.Scenario.Notation = r.setup.Notation
	}
	c := &Convention{Right: s.isRight(), Agree: s.agreed, Flags: s.variation.Flags(), Verdict: n.T("check.convention.right"),
		Sentences: s.variation.Sentences(n.T("check.subject"), n.Locale)}
	if !c.Right {
		c.Verdict = n.T("check.convention.further", "row", s.agreed)
	}
	return c
}

func (r *Result) notes(n explain.Notation) []string {
	notes := []string{}
	if r.search.found && r.search.isRight() || r.search.byChance {
		return notes
	}
	if r.mayBeRounding() && !r.sheet.slope {
		notes = append(notes, n.T("check.note.rounding"))
	}
	if r.agreed == 0 && !r.sheet.has(pasted.Weight) && !r.sheet.network && r.diagnosis.slopeSlip == "" && r.fault.quantity != pasted.Loss {
		notes = append(notes, n.T("check.note.headings"))
	}
	if r.search.cutShort {
		return append(notes, n.T("check.note.cut-short"))
	}
	if r.sheet.slope {
		return append(notes, n.T("check.note.tried-slope", "most", mostChanges))
	}
	return append(notes, n.T("check.note.tried", "most", mostChanges))
}

// mayBeRounding reports whether the wrong cell is off by a little in its last digit, where the run's value has more digits.
func (r *Result) mayBeRounding() bool {
	cell := r.wrongRow[r.fault.at]
	expected, _ := r.fault.expected(&r.faultPlace)
	place := r.sheet.lastPlace(cell, r.fault.at)
	hasMoreDigits := place > 0 && math.Abs(expected/place-math.Round(expected/place)) > 1e-6
	return hasMoreDigits && !cell.Stays && !r.sheet.isWhole(r.fault) && math.Abs(cell.Value-expected) < 3*place
}

// columnName says what a column was taken for.
func (r *Result) columnName(c column, n explain.Notation) string {
	if name := r.slopeColumnName(c, n); r.sheet.slope && name != "" {
		return name
	}
	switch c.quantity {
	case pasted.Input:
		return n.Feature(c.index)
	case pasted.Weight:
	default:
		return n.T("check.column." + string(c.quantity))
	}
	if c.negated {
		n.Setup.Notation = scenario.Threshold
	} else if n.Setup.Notation == scenario.Threshold {
		n.Setup.Notation = scenario.BiasB
	}
	name := n.EdgeName(c.edge())
	switch c.moment {
	case pasted.Change:
		return "Δ" + name
	case pasted.Before:
		return n.T("check.column.before", "weight", name)
	}
	return name
}

// listed joins the first few of some texts.
func listed(texts []string, n explain.Notation) string {
	const most = 16
	if len(texts) > most {
		texts = slices.Concat(texts[:most-2], []string{"…"}, texts[len(texts)-1:])
	}
	return n.Join(texts)
}

// describe says how the table was read, since that is a guess wherever the table does not say.
func (r *Result) describe(n explain.Notation) []string {
	sentences := []string{n.T("check.read." + string(r.unit))}
	var compared, ignored, skipped []string
	for at, name := range r.names(n) {
		heading := pasted.Excerpt(r.sheet.Columns[at].Heading)
		switch {
		case name != "":
			compared = append(compared, n.Count(at+1)+"\u00a0=\u00a0"+name)
		case heading != "":
			ignored = append(ignored, n.Count(at+1)+"\u00a0("+heading+")")
		default:
			ignored = append(ignored, n.Count(at+1))
		}
	}
	for _, line := range r.sheet.Skipped {
		skipped = append(skipped, n.Count(line))
	}
	for _, fact := range []struct {
		holds bool
		text  string
	}{
		{r.start, n.T("check.read.start")},
		{r.counter != noCounter, n.T("check.read.numbered", "column", r.counter+1)},
		{r.edited, n.T("check.read.edited")},
		{r.setup.Learner != sim.Perceptron, n.T("check.read.own-weights")},
		{true, n.T("check.read.columns", "columns", listed(compared, n))},
		{slices.ContainsFunc(r.columns, func(c column) bool { return c.negated && c.quantity == pasted.Weight }), n.T("check.read.threshold")},
		{r.hasOtherSign(), n.T("check.read.other-sign")},
		{r.sheet.cuts, n.T("check.read.cut")},
		{ignored != nil, n.T("check.read.ignored", "count", len(ignored), "columns", listed(ignored, n))},
		{r.hasBlanks(), n.T("check.read.blanks")},
		{skipped != nil, n.T("check.read.skipped", "count", len(skipped), "lines", listed(skipped, n))},
	} {
		if fact.holds {
			sentences = append(sentences, fact.text)
		}
	}
	for _, id := range r.lossReadings() {
		sentences = append(sentences, n.T(id))
	}
	return sentences
}

// hasBlanks reports whether some cell of a step, in a column that is compared, gives nothing to compare.
func (r *Result) hasBlanks() bool {
	for _, row := range r.sheet.Rows[int(flag(r.start)):] {
		for _, c := range r.columns {
			if cell := row.Cells[c.at]; isBlank(&c, cell) && (!cell.Stays || c.quantity != pasted.Weight && !cell.Says("same")) {
				return true
			}
		}
	}
	return false
}

// names returns what each column of the table was taken for, or "" if it was not compared.
func (r *Result) names(n explain.Notation) []string {
	names := make([]string, len(r.sheet.Columns))
	for _, c := range r.columns {
		names[c.at] = r.columnName(c, n)
	}
	return names
}

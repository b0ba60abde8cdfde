package report

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// maxListedEdits keeps a trace's heading short.
const maxListedEdits = 20

// startAt gives the tracer the conditions of its first step, and the edits that follow that step.
func (t *tracer) startAt(step int, c scenario.Conditions) {
	t.edits = slices.DeleteFunc(slices.Clone(t.s.Past().Edits), func(e scenario.Edit) bool { return e.Step < step })
	c.Rate = t.s.Rate // The heading gives the last rate, and each row its own.
	t.s = t.s.Under(c)
	t.noteRules()
}

// editFacts says what was changed after which step, except for the rate, which has a column.
func (t tracer) editFacts() []string {
	var facts []string
	before := t.s
	for _, edit := range t.edits {
		after := t.s.Under(edit.Conditions)
		for _, change := range t.changes(before, after, edit) {
			facts = append(facts, t.l.T("report.edit", "step", strconv.Itoa(edit.Step), "change", change))
		}
		before = after
	}
	if more := len(facts) - maxListedEdits; more > 0 {
		return append(facts[:maxListedEdits], t.l.T("report.edit.more", "more", strconv.Itoa(more)))
	}
	return facts
}

func (t tracer) changes(before, after scenario.Scenario, edit scenario.Edit) (changes []string) {
	for _, row := range setting.Changed(before, after) {
		if row.OwnCommand || row.Name == "rate" || row.Name == "hidden" {
			continue
		}
		value := row.Of(after)
		switch row.Control {
		case setting.Switch:
			value = t.l.T(map[string]string{"true": "report.yes", "false": "report.no"}[value])
		case setting.Menu, setting.Amount:
			value = row.Label(value, t.l)
		}
		changes = append(changes, t.l.T("page."+row.Name)+" = "+value)
	}
	if len(edit.Points) > 0 {
		changes = append(changes, t.l.T("report.edit.points"))
	}
	typed := learn.Units{Hidden: edit.Hidden}
	if edit.Weights != nil {
		typed.Output = *edit.Weights
	}
	if edit.Weights != nil || edit.Hidden != nil {
		changes = append(changes, t.weights(typed))
	}
	return changes
}

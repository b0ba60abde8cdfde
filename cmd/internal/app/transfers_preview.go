package app

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
)

// importView is the preview of an incoming file.
type importView struct {
	Name     string              `json:"name"`
	Progress *float64            `json:"progress"`
	Problem  string              `json:"problem"`
	Advanced bool                `json:"advanced"` // the way out of the problem is under Advanced
	Form     importForm          `json:"form"`
	Menus    map[string][]Choice `json:"menus"` // by the form's keys; one that cannot be used yet is left out
	Columns  []Choice            `json:"columns"`
	Rows     [][]string          `json:"rows"`
	Summary  []string            `json:"summary"`
	Ready    bool                `json:"ready"`
}

// previewColumns bounds the rows on show. The menus list every column.
const previewColumns = 30

func (in *incoming) view(l *locale.Locale) *importView {
	if in == nil {
		return nil
	}
	v := &importView{
		Name: cmp.Or(clip(in.name), l.T("import.pasted")), Progress: in.job.progress(), Problem: sentence(l, in.problem),
		Advanced: slices.Contains([]string{"fault.table-encoding", "fault.table-thousands"}, faultID(in.problem)),
		Form:     in.form, Menus: map[string][]Choice{}, Ready: in.selection != nil,
	}
	if in.isTable {
		for _, name := range dataset.Encodings() {
			v.Menus["encoding"] = append(v.Menus["encoding"], Choice{name, l.T("import.encoding." + name)})
		}
		v.Menus["decimal"] = []Choice{{"", l.T("import.decimal.auto")}, {"point", l.T("import.decimal.point")}, {"comma", l.T("import.decimal.comma")}}
	}
	if in.table != nil {
		in.showTable(v, l)
	}
	if in.selection != nil {
		v.Summary = in.summary(l)
	}
	return v
}

func (r *reading) showTable(v *importView, l *locale.Locale) {
	var columns, classes []Choice
	for _, c := range r.table.Columns {
		number := strconv.Itoa(c.Number)
		columns = append(columns, Choice{number, cmp.Or(clip(c.Name), l.T("import.column", "number", c.Number))})
		if number == r.form.Label {
			for _, value := range c.Values {
				classes = append(classes, Choice{value.Text, clip(value.Text)})
			}
		}
	}
	// A menu must list its value, also where that is none, or a class that only the header names.
	menu := func(choices []Choice, value string) []Choice {
		if slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == value }) {
			return choices
		}
		return slices.Concat([]Choice{{value, cmp.Or(clip(value), l.T("import.pick"))}}, choices)
	}
	f := r.form
	v.Menus["x1"], v.Menus["x2"], v.Menus["label"] = menu(columns, f.X1), menu(columns, f.X2), menu(columns, f.Label)
	v.Menus["positive"] = menu(classes, f.Positive)
	if len(classes) > 2 {
		classes = slices.Concat([]Choice{{"", l.T("import.rest")}}, classes)
	}
	v.Menus["negative"] = menu(classes, f.Negative)
	v.Columns = columns[:min(len(columns), previewColumns)]
	for _, row := range r.head {
		cells := make([]string, len(v.Columns))
		for j := range cells {
			cells[j] = clip(row[j])
		}
		v.Rows = append(v.Rows, cells)
	}
}

func (r *reading) summary(l *locale.Locale) []string {
	s := r.selection
	positive, negative := classNames(s, l)
	lines := []string{l.T("import.chosen", "count", len(s.Examples),
		"positive", positive, "positives", r.positives, "negative", negative, "negatives", len(s.Examples)-r.positives)}
	if s.Skipped > 0 {
		lines = append(lines, l.T("import.skipped", "count", s.Skipped, "line", s.FirstSkipped))
	}
	if s.LeftOut > 0 {
		lines = append(lines, l.T("import.left-out", "count", s.LeftOut))
	}
	if r.stretch {
		lines = append(lines, l.T("import.stretched"))
	}
	return lines
}

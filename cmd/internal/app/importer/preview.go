package importer

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/dataset"
)

// Preview is an import as the page shows it.
type Preview struct {
	Name     string              `json:"name"`
	Progress *float64            `json:"progress"`
	Problem  string              `json:"problem"`
	Advanced bool                `json:"advanced"` // The menu that mends the problem, or settles a doubt, is under Advanced.
	Form     Form                `json:"form"`
	Menus    map[string][]choice `json:"menus"` // Its keys are the Form's, and x1 and x2 for two inputs. A menu that cannot be used yet is left out.
	Columns  []choice            `json:"columns"`
	Ticked   string              `json:"ticked"` // It counts the chosen inputs.
	Rows     [][]string          `json:"rows"`
	Summary  []string            `json:"summary"`
	Ready    bool                `json:"ready"`
}

type choice = explain.Choice

// previewColumns bounds the columns of the rows on show. The menus list every column.
const previewColumns = 30

// Preview returns nil for a nil import.
func (in *Import) Preview(l *locale.Locale) *Preview {
	if in == nil {
		return nil
	}
	v := &Preview{
		Name: cmp.Or(shorten(in.name), l.T("import.pasted")), Progress: in.Progress(),
		Advanced: needsAdvanced(in.problem) || slices.ContainsFunc(in.doubts, needsAdvanced),
		Form:     in.form, Menus: map[string][]choice{}, Ready: in.opened != nil,
	}
	if in.problem != nil {
		v.Problem = l.Sentence(in.problem)
	}
	if in.isTable() {
		for _, name := range dataset.Encodings() {
			v.Menus["encoding"] = append(v.Menus["encoding"], choice{Value: name, Text: l.T("import.encoding." + name)})
		}
		v.Menus["decimal"] = []choice{{Value: "", Text: l.T("import.decimal.auto")}, {Value: "point", Text: l.T("import.decimal.point")}, {Value: "comma", Text: l.T("import.decimal.comma")}}
		v.Menus["header"] = []choice{{Value: "", Text: l.T("import.decimal.auto")}, {Value: "yes", Text: l.T("table.header.yes")}, {Value: "no", Text: l.T("table.header.no")}}
	}
	if in.table != nil {
		in.showTable(v, l)
	}
	if in.opened != nil {
		v.Summary = in.summary(l)
	}
	return v
}

func needsAdvanced(err error) bool {
	return slices.Contains([]string{
		"fault.table-encoding", "fault.table-thousands", "fault.table-two-readings", "fault.table-header-data", "fault.table-header-numbers",
	}, locale.ID(err))
}

func (r *reading) showTable(v *Preview, l *locale.Locale) {
	var columns, classes []choice
	for _, c := range r.table.Columns {
		number := strconv.Itoa(c.Number)
		columns = append(columns, choice{Value: number, Text: cmp.Or(shorten(c.Name), l.T("import.column", "number", c.Number))})
		if number == r.form.Label {
			for _, value := range c.Values {
				classes = append(classes, choice{Value: value.Text, Text: shorten(value.Text)})
			}
		}
	}
	// A menu must list its own value, which may be empty, or may be a class that only the header names.
	menu := func(choices []choice, value string) []choice {
		if slices.ContainsFunc(choices, func(c choice) bool { return c.Value == value }) {
			return choices
		}
		return slices.Concat([]choice{{Value: value, Text: cmp.Or(shorten(value), l.T("import.pick"))}}, choices)
	}
	f := r.form
	v.Menus["label"] = menu(columns, f.Label)
	v.Menus["inputs"] = slices.DeleteFunc(slices.Clone(columns), func(c choice) bool { return c.Value == f.Label })
	if len(f.Inputs) == 2 {
		v.Menus["x1"], v.Menus["x2"] = v.Menus["inputs"], v.Menus["inputs"]
	}
	f.showGrids(v, l)
	v.Ticked = l.T("import.ticked", "chosen", len(f.Inputs), "all", len(v.Menus["inputs"]))
	v.Menus["positive"] = menu(classes, f.Positive)
	if len(classes) > 2 {
		classes = slices.Concat([]choice{{Value: "", Text: l.T("import.rest")}}, classes)
	}
	v.Menus["negative"] = menu(classes, f.Negative)
	v.Columns = columns[:min(len(columns), previewColumns)]
	for _, row := range r.head {
		cells := make([]string, len(v.Columns))
		for j := range cells {
			cells[j] = shorten(row[j])
		}
		v.Rows = append(v.Rows, cells)
	}
}

func (r *reading) summary(l *locale.Locale) []string {
	s, names, positives := r.opened.Chosen, r.opened.Names, r.opened.Positives()
	lines := []string{l.T("import.chosen", "count", len(s.Examples),
		"positive", names.Positive, "positives", positives, "negative", names.Negative, "negatives", len(s.Examples)-positives)}
	if s.Skipped > 0 {
		lines = append(lines, l.T("import.skipped", "count", s.Skipped, "line", s.FirstSkipped))
	}
	if s.LeftOut > 0 {
		lines = append(lines, l.T("import.left-out", "count", s.LeftOut))
	}
	if r.opened.View.Stretch {
		lines = append(lines, l.T("import.stretched"))
	}
	switch inputs := len(s.Features); {
	case r.opened.Grid.Cells() > 0:
		lines = append(lines, l.T("import.pictures"))
	case inputs == 1:
		lines = append(lines, l.T("import.number-line"))
	case inputs == 3:
		lines = append(lines, l.T("import.box"))
	case inputs > 3:
		lines = append(lines, l.T("import.strip"))
	}
	return append(lines, source.ByMenu.Notes(l, r.doubts)...)
}

package source

import (
	"cmp"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// Table says how to read a table and what to take from it. The reader decides whatever is left empty.
type Table struct {
	dataset.Choice
	Encoding string
	Decimal  string // "point" or "comma"
	Header   string // "yes" or "no"
}

var decimalMarks = map[string]byte{"point": '.', "comma": ','}

var headerAnswers = map[string]*bool{"yes": new(true), "no": new(false)}

// half reports progress through the first or the second half of opening a table.
func (o Options) half(from float64) func(done, total int) bool {
	return func(done, total int) bool { return o.proceed(from + float64(done)/float64(2*max(1, total))) }
}

// ReadTable finds the columns and the rows. It is the first half of opening a table.
func ReadTable(data []byte, o Options) (*dataset.Table, error) {
	table, err := dataset.Read(data, dataset.Options{
		Encoding: o.Table.Encoding, DecimalMark: decimalMarks[o.Table.Decimal], Header: headerAnswers[o.Table.Header],
		MaxRows: o.MaxPoints, Proceed: o.half(0),
	})
	if locale.ID(err) == "fault.table-rows" && o.MaxPoints > 0 {
		err = locale.Fail("import.too-many", "limit", o.MaxPoints)
	}
	return table, err
}

// FromTable makes a scenario of the chosen columns and classes. It is the second half.
func FromTable(table *dataset.Table, o Options) (Opened, error) {
	if plan, err := table.Plan(o.Table.Choice); err == nil {
		if err := o.checkSize(chosenRows(table, plan), len(plan.Features)); err != nil {
			return Opened{}, err
		}
	}
	chosen, err := table.Select(o.Table.Choice, o.half(0.5))
	if err != nil {
		return Opened{}, err
	}
	rest := cmp.Or(o.Language, locale.English()).T("import.not", "class", chosen.Positive)
	s := scenario.New(len(chosen.Names))
	s.Points = chosen.Examples
	s.Names = scenario.Names{Inputs: chosen.Names, Positive: chosen.Positive, Negative: cmp.Or(chosen.Negative, rest)}
	return Opened{s, table, chosen}, nil
}

// chosenRows counts the rows of a plan's classes, without reading them. Rows that lack a value are counted too.
func chosenRows(table *dataset.Table, plan *dataset.Selection) (rows int) {
	if plan.Chosen.Negative == "" {
		return table.Len()
	}
	for _, value := range plan.Label.Values {
		if value.Text == plan.Chosen.Positive || value.Text == plan.Chosen.Negative {
			rows += value.Rows
		}
	}
	return rows
}

// Doubts lists what the reader guessed. Asked are the features that the user named,
// if any, and so left nothing to guess about.
func (o Opened) Doubts(asked []string) []error {
	doubts := o.Table.Doubts(o.Chosen.Features, o.Chosen.Label)
	if len(asked) > 0 {
		return doubts
	}
	return append(o.Table.IndexDoubts(o.Chosen), doubts...)
}

// Means are how a user overrules the reader. Each begins the ids of the texts that say how.
type Means string

// The command line and the desktop have flags, and the page has menus.
const (
	ByFlag Means = "table.flag."
	ByMenu Means = "table.menu."
)

// Notes puts doubts into words, each with the way to choose otherwise if there is one.
func (m Means) Notes(l *locale.Locale, doubts []error) []string {
	var notes []string
	for _, doubt := range doubts {
		note := l.Sentence(doubt)
		if remedy := string(m) + strings.TrimPrefix(locale.ID(doubt), "fault.table-"); l.Has(remedy) {
			note += " " + l.T(remedy)
		}
		notes = append(notes, note)
	}
	return notes
}

// Positives counts the points of the positive class.
func (o Opened) Positives() (count int) {
	for _, point := range o.Points {
		count += max(0, point.Label)
	}
	return count
}

// Package importer reads a file or pasted text a slice at a time. A table waits
// in a preview, where the user chooses its columns and classes.
package importer

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// MaxBytes is the largest file that is read. It leaves room for lab.MaxValues with all their digits.
const MaxBytes = 64 << 20

// ErrTooLarge refuses more than MaxBytes.
var ErrTooLarge = locale.Fail("import.too-large", "limit", MaxBytes>>20)

// Import is a file on its way in. The user's work is not touched until it is opened.
type Import struct {
	task.Job
	name     string // It is empty for pasted text.
	input    source.Input
	language *locale.Locale
	open     func(scenario.Scenario) error
	reading
}

// A reading is what has been made of a table under the user's choices.
type reading struct {
	form    Form
	table   *dataset.Table
	head    [][]string
	opened  *source.Opened // It is nil until the choices give points.
	doubts  []error
	problem error
}

// TooLarge returns an import that only says that its file is too large.
func TooLarge(name string) *Import {
	return &Import{name: name, reading: reading{problem: ErrTooLarge}}
}

// Start begins to read a file. A scenario or a link is passed to open as soon as
// it is read, and a table when the user confirms it.
func Start(name string, data []byte, language *locale.Locale, open func(scenario.Scenario) error) *Import {
	in := &Import{name: name, input: source.Input{Data: data}, language: language, open: open}
	if in.input.IsTable() {
		in.read(Form{Encoding: dataset.Encodings()[0]}, nil)
		in.problem = forecast(data) // It stands until the reading ends.
		return in
	}
	in.Start(func(proceed func() bool) func() {
		s, err := source.Scenario(in.input, in.options(proceed))
		return func() {
			if err == nil {
				err = open(s)
			}
			in.problem = err
		}
	})
	return in
}

// isTable is false of a file that was too large to read.
func (in *Import) isTable() bool { return in.open != nil && in.input.IsTable() }

func (in *Import) options(proceed func() bool) source.Options {
	return source.Options{Language: in.language, MaxPoints: lab.MaxPoints, CheckSize: lab.CheckSize, Proceed: func(share float64) bool {
		in.Share = share
		return proceed()
	}}
}

// read takes the points that a form chooses. With no table, it first finds that in the data.
func (in *Import) read(form Form, table *dataset.Table) {
	in.reading = reading{form: form, table: table, head: in.head}
	r := in.reading
	in.Start(func(proceed func() bool) func() {
		r.problem = r.takePoints(in.input.Data, in.options(proceed))
		return func() { in.reading = r }
	})
}

const previewRows = 5

func (r *reading) takePoints(data []byte, o source.Options) (err error) {
	f := &r.form
	o.Table = source.Table{Encoding: f.Encoding, Decimal: f.Decimal, Header: f.Header}
	if r.table == nil {
		r.table, err = source.ReadTable(data, o)
		if err != nil {
			return err
		}
		r.head = r.table.Head(previewRows)
	}
	f.propose(r.table)
	if len(f.Inputs) == 0 {
		return locale.Fail("import.no-inputs")
	}
	o.Table.Choice = dataset.Choice{Features: f.Inputs, Label: f.Label, Positive: f.Positive, Negative: f.Negative}
	if plan, err := r.table.Plan(o.Table.Choice); err == nil {
		f.Positive, f.Negative = plan.Chosen.Positive, plan.Chosen.Negative
	}
	opened, err := source.FromTable(r.table, o)
	if err != nil {
		return err
	}
	opened.Grid = f.grid()
	fitToPlot(&opened.Scenario)
	r.opened = &opened
	r.doubts = opened.Doubts(nil)
	return nil
}

// fitToPlot shortens a table's names, and gives each axis its own scale if one
// scale for both would flatten the points into a streak.
func fitToPlot(s *scenario.Scenario) {
	const unequal = 5
	region := lab.FitRegion(s.Points)
	width, height := region[1]-region[0], region[3]-region[2]
	s.View.Stretch = s.Inputs() == 2 && max(width, height) > unequal*min(width, height)
	s.Names.Positive, s.Names.Negative = shorten(s.Names.Positive), shorten(s.Names.Negative)
	for j, name := range s.Names.Inputs {
		s.Names.Inputs[j] = shorten(name)
	}
}

// shorten cuts a file's words to what a menu, a cell or an axis can show.
func shorten(text string) string { return locale.Shorten(text, 80) }

var errNotReady = locale.Fail("import.not-ready")

// Confirm opens the table as the preview shows it. The import may be nil.
func (in *Import) Confirm() error {
	if in == nil || in.opened == nil {
		return errNotReady
	}
	s := in.opened.Scenario
	s.Title = shorten(in.name)
	return in.open(s)
}

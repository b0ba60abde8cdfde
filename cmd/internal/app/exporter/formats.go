package exporter

import (
	"bytes"
	"io"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/export/figure"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

var formats = map[string]struct {
	suffix, mediaType string
	write             func(*export) error
}{
	"svg":      {".svg", "image/svg+xml", (*export).picture},
	"png":      {".png", "image/png", (*export).picture},
	"gif":      {".gif", "image/gif", (*export).picture},
	"scenario": {".json", "application/json", func(e *export) error { return e.scenario.Write(e) }},
	"points":   {"-points.csv", "text/csv", func(e *export) error { return report.Points(e, e.scenario, e.language) }},
	"csv":      {"-trace.csv", "text/csv", func(e *export) error { return e.trace(100_000, "# ") }},
	"markdown": {"-trace.md", "text/markdown", func(e *export) error { return e.trace(5000, "\n") }},
	"latex":    {"-trace.tex", "application/x-tex", func(e *export) error { return e.trace(5000, "% ") }},
	"python":   {".py", "text/x-python", (*export).python},

	"spreadsheet":        {"-trace-spreadsheet.csv", "text/csv", func(e *export) error { return e.trace(100_000, "") }},
	"points-spreadsheet": {"-points-spreadsheet.csv", "text/csv", func(e *export) error { return report.SpreadsheetPoints(e, e.scenario, e.language) }},
}

// An export is one file being written.
type export struct {
	Request
	scenario scenario.Scenario
	hidden   bool // The verdict has not been revealed.
	chosen   lab.Edge
	record   timeline.Record
	ahead    learn.Trainer // It goes on from the record's place.
	language *locale.Locale

	share   *float64
	proceed func() bool
	data    bytes.Buffer
	remark  string
}

// Write lets the page have its turn between the pieces of a file.
func (e *export) Write(piece []byte) (int, error) {
	if !e.proceed() {
		return 0, scenario.ErrStopped
	}
	return e.data.Write(piece)
}

func (e *export) picture() error {
	e.scenario.View.HideVerdict = e.hidden
	options := figure.Options{Locale: e.language, Proceed: e.proceed, Chosen: e.chosen}
	if e.Dark {
		options.Theme = shape.Dark()
	}
	return figure.Export(e, e.Format, e.scenario, options)
}

// replay gets the run's past, if the lab is still at work on that. For the whole run it also makes the edits to come.
func (e *export) replay() {
	e.record = e.record.Replayed(e.proceed)
	if e.Whole {
		e.record = e.record.Through(e.scenario.Limit())
	}
	if lost := e.record.Timeline.Lost; lost != nil {
		e.remark = e.language.Sentence(lost)
	}
	e.scenario, e.ahead = e.record.Save(e.scenario), e.record.At.Fork()
}

// goesOn reports whether the export takes in the next step of the run ahead.
func (e *export) goesOn() bool {
	repeats := e.ahead.Progress().Status == sim.Cycling && e.scenario.Stop == scenario.Stop{}
	return e.Whole && !e.ahead.Done() && !repeats && e.ahead.StepsWithin(e.scenario.Limit()) > 0 && e.proceed()
}

// steps yields the run so far, and then the rest of it if that is wanted.
func (e *export) steps(yield func(learn.Step) bool) {
	for step := range e.record.StepsAfter(0) {
		if !e.proceed() || !yield(step) {
			return
		}
	}
	for e.goesOn() {
		if step, ok := e.ahead.Step(); !ok || !yield(step) {
			return
		}
	}
}

// trace writes at most so many rows. If there are more it says so, and also in the
// file if the format has a mark for a comment.
func (e *export) trace(limit int, comment string) error {
	e.replay()
	steps := func(yield func(learn.Step) bool) {
		rows := 0
		for step := range e.steps {
			if step.Updated || !e.UpdatesOnly {
				rows++
			}
			*e.share = float64(rows) / float64(limit)
			if rows > limit {
				e.remark = e.language.T("export.cut", "rows", limit)
				return
			}
			if !yield(step) {
				return
			}
		}
	}
	err := report.Trace(e, e.scenario, steps, report.TraceOptions{Format: report.Format(e.Format), UpdatesOnly: e.UpdatesOnly, Locale: e.language})
	if err == nil && e.remark != "" && comment != "" {
		_, err = io.WriteString(e, comment+e.remark+"\n")
	}
	return err
}

func (e *export) python() error {
	e.replay()
	batch := max(1, 1<<14/e.ahead.Traits().StepCost)
	for e.goesOn() {
		epochs := e.ahead.Progress().Epochs
		e.ahead.Advance(min(batch, e.ahead.StepsTo(epochs+1), e.ahead.StepsWithin(e.scenario.Limit())))
		*e.share = float64(epochs) / float64(e.scenario.Epochs)
	}
	return report.PythonWithEdits(e, e.scenario, e.record, report.StepsTried(e.ahead.Progress()))
}

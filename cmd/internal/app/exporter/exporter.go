// Package exporter writes the lab on show as a file, a slice at a time.
package exporter

import (
	"cmp"
	"strings"
	"unicode"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim/scenario"
)

// File is a finished export.
type File struct {
	Name, MediaType string
	Data            []byte
}

// Request says what to export.
type Request struct {
	Format      string `json:"-"`
	Whole       bool   `json:"whole"` // The run goes on from the current step to its end.
	UpdatesOnly bool   `json:"updatesOnly"`
	Dark        bool   `json:"dark"`
}

// Exporter runs one export at a time, and remembers how the last one ended.
type Exporter struct {
	task.Job
	Deliver func(File)
	outcome string
	failed  bool
}

// Status is how the exporter stands, for the page.
type Status struct {
	Progress *float64 `json:"progress"`
	Outcome  string   `json:"outcome"`
	Failed   bool     `json:"failed"`
	Started  bool     `json:"started"` // The run has made a step.
	Whole    string   `json:"whole"`   // It says where the whole run ends.
}

// Status returns how the exporter stands.
func (x *Exporter) Status(l *lab.Lab) Status {
	return Status{x.Progress(), x.outcome, x.failed, l.Progress().Steps > 0, explain.Of(l).T("export.whole", "count", l.Setup().Epochs)}
}

// Stop ends any export, and shows these words as its outcome.
func (x *Exporter) Stop(outcome string) {
	x.Cancel()
	x.outcome, x.failed = outcome, false
}

// Export begins to write the lab as it is now, however the lab goes on.
func (x *Exporter) Export(l *lab.Lab, r Request) error {
	format, known := formats[r.Format]
	if !known || x.Deliver == nil {
		return command.BadValue(r.Format)
	}
	e := &export{Request: r, scenario: l.Scenario(), record: l.Record(), language: l.Locale(), share: &x.Share, hidden: l.VerdictHidden(),
		chosen: l.Walk().Chosen}
	e.Whole = e.Whole || e.scenario.Run == nil
	x.Stop("")
	x.Start(func(proceed func() bool) func() {
		e.proceed = proceed
		err := format.write(e)
		return func() {
			if err != nil {
				x.outcome, x.failed = e.language.Sentence(err), true
				return
			}
			name := fileName(e.scenario) + format.suffix
			x.outcome = strings.TrimSpace(e.language.T("export.done", "name", name) + " " + e.remark)
			x.Deliver(File{name, format.mediaType, e.data.Bytes()})
		}
	})
	return nil
}

// fileName keeps the letters and digits of the title.
func fileName(s scenario.Scenario) string {
	title := strings.TrimSuffix(strings.ToLower(locale.Shorten(s.Title, 80)), ".csv")
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "perceptron")
}

package app

import (
	"bytes"
	"cmp"
	"io"
	"iter"
	"strings"
	"unicode"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/export/figure"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// File is a finished export.
type File struct {
	Name, MediaType string
	Data            []byte
}

// outgoing is the export under way, or how the last one ended.
type outgoing struct {
	job     *job
	outcome string
	failed  bool
}

type exportView struct {
	Progress *float64 `json:"progress"`
	Outcome  string   `json:"outcome"`
	Failed   bool     `json:"failed"`
	Started  bool     `json:"started"` // there is a run so far
	Whole    string   `json:"whole"`   // where the whole run ends
}

func (a *App) exportView() exportView {
	out := &a.transfers.outgoing
	return exportView{out.job.progress(), out.outcome, out.failed, a.lab.Progress().Steps > 0,
		a.lab.Locale().T("export.whole", "count", a.lab.Setup().Epochs)}
}

// An export writes the lab as it was when it was asked for, however the lab goes on.
type export struct {
	Whole       bool `json:"whole"` // run on from the current step to the end
	UpdatesOnly bool `json:"updatesOnly"`
	Dark        bool `json:"dark"`

	scenario scenario.Scenario
	hidden   bool // the verdict has not been revealed
	past     iter.Seq[sim.Step]
	locale   *locale.Locale
	job      *job
	proceed  func() bool
	data     bytes.Buffer
	remark   string
}

type exportFormat struct {
	suffix, mediaType string
	write             func(*export) error
}

var exportFormats = map[string]exportFormat{
	"svg":      {".svg", "image/svg+xml", func(e *export) error { return e.picture("svg") }},
	"png":      {".png", "image/png", func(e *export) error { return e.picture("png") }},
	"gif":      {".gif", "image/gif", func(e *export) error { return e.picture("gif") }},
	"scenario": {".json", "application/json", func(e *export) error { return e.scenario.Write(e) }},
	"points":   {"-points.csv", "text/csv", func(e *export) error { return report.Points(e, e.scenario, e.locale) }},
	"csv":      {"-trace.csv", "text/csv", func(e *export) error { return e.trace(report.CSV, 100_000, "# ") }},
	"markdown": {"-trace.md", "text/markdown", func(e *export) error { return e.trace(report.Markdown, 5000, "\n") }},
	"latex":    {"-trace.tex", "application/x-tex", func(e *export) error { return e.trace(report.LaTeX, 5000, "% ") }},
	"python":   {".py", "text/x-python", (*export).python},
}

func (a *App) export(c lab.Command) error {
	format, known := exportFormats[c.Name]
	if !known || a.transfers.outlet.File == nil {
		return locale.Fail("lab.bad-value", "value", c.Name)
	}
	e := &export{scenario: a.lab.Scenario(), hidden: a.lab.VerdictHidden(), past: a.lab.Steps(), locale: a.lab.Locale()}
	if c.Value != nil {
		if err := c.Decode(e); err != nil {
			return err
		}
	}
	e.Whole = e.Whole || e.scenario.Run == nil
	out := &a.transfers.outgoing
	out.job.cancel()
	*out = outgoing{job: startJob(func(j *job, proceed func() bool) func() {
		e.job, e.proceed = j, proceed
		err := format.write(e)
		return func() {
			if out.outcome, out.failed = sentence(e.locale, err), err != nil; err == nil {
				name := fileName(e.scenario) + format.suffix
				out.outcome = strings.TrimSpace(e.locale.T("export.done", "name", name) + " " + e.remark)
				a.transfers.outlet.File(File{name, format.mediaType, e.data.Bytes()})
			}
		}
	})}
	return nil
}

func (o *outgoing) end(outcome string) {
	o.job.cancel()
	*o = outgoing{outcome: outcome}
}

// fileName keeps the letters and digits of the title.
func fileName(s scenario.Scenario) string {
	title := strings.TrimSuffix(strings.ToLower(clip(s.Title)), ".csv")
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "perceptron")
}

// Write gives way between the pieces of a file.
func (e *export) Write(piece []byte) (int, error) {
	if !e.proceed() {
		return 0, scenario.ErrStopped
	}
	return e.data.Write(piece)
}

func (e *export) picture(format string) error {
	s, options := e.scenario, figure.Options{Locale: e.locale, Proceed: e.proceed}
	if s.View.HideVerdict = e.hidden; e.Dark {
		options.Theme = shape.Dark()
	}
	return figure.Export(e, format, s, options)
}

// ahead returns the run at the current step.
func (e *export) ahead() *sim.Run {
	_, run, _ := e.scenario.Open() // the lab has it open
	return run
}

// ended reports whether the export stops where the run now is.
func (e *export) ended(run *sim.Run) bool {
	p := run.Progress()
	return !e.Whole || run.Done() || p.Status == sim.Cycling || p.Epochs >= e.scenario.Epochs
}

// steps yields the run so far, and then the rest of it if that is wanted.
func (e *export) steps(yield func(sim.Step) bool) {
	for step := range e.past {
		if !e.proceed() || !yield(step) {
			return
		}
	}
	for run := e.ahead(); !e.ended(run) && e.proceed(); {
		if step, ok := run.Step(); !ok || !yield(step) {
			return
		}
	}
}

// trace writes at most so many rows, and then says so after a comment's mark.
func (e *export) trace(format report.Format, limit int, comment string) error {
	steps := func(yield func(sim.Step) bool) {
		rows := 0
		for step := range e.steps {
			if step.Updated || !e.UpdatesOnly {
				rows++
			}
			if e.job.share = float64(rows) / float64(limit); rows > limit {
				e.remark = e.locale.T("export.cut", "rows", limit)
				return
			}
			if !yield(step) {
				return
			}
		}
	}
	err := report.Trace(e, e.scenario, steps, report.TraceOptions{Format: format, UpdatesOnly: e.UpdatesOnly, Locale: e.locale})
	if err == nil && e.remark != "" {
		_, err = io.WriteString(e, comment+e.remark+"\n")
	}
	return err
}

func (e *export) python() error {
	s, run, batch := e.scenario, e.ahead(), 512
	if s.Learner == sim.Pocket || s.Order == sim.RandomMistake { // a step may look at every point
		batch = max(1, batch/max(1, len(s.Points)))
	}
	for !e.ended(run) && e.proceed() {
		epochs := run.Progress().Epochs
		run.Advance(min(batch, run.StepsTo(epochs+1)))
		e.job.share = float64(epochs) / float64(s.Epochs)
	}
	return report.Python(e, s, run.Progress().Steps)
}

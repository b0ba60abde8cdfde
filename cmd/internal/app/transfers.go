package app

import (
	"encoding/json"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim/scenario"
)

// transfers are the imports, exports and autosaves under way.
type transfers struct {
	outlet   Outlet
	incoming *incoming
	outgoing outgoing
	keeper   keeper
	opened   int // how many times something from outside has replaced the work
}

// Outlet is where the host takes what leaves the app. It must not call back into the app.
type Outlet struct {
	File func(File)
	Work func(Work) // nil turns autosave off
}

// SetOutlet says where exported files and the autosaved work go.
func (a *App) SetOutlet(o Outlet) { a.transfers.outlet = o }

var transferCommands = map[string]command{
	"load":           (*App).load,
	"import-choose":  (*App).chooseImport,
	"import-confirm": (*App).confirmImport,
	"import-cancel": func(a *App, _ lab.Command) error {
		a.dropImport()
		return nil
	},
	"export": (*App).export,
	"export-cancel": func(a *App, _ lab.Command) error {
		a.transfers.outgoing.end(a.lab.Locale().T("export.cancelled"))
		return nil
	},
	"export-dismiss": func(a *App, _ lab.Command) error {
		a.transfers.outgoing.end("")
		return nil
	},
}

// load opens a scenario that is given as an object, as JSON text or as a link.
func (a *App) load(c lab.Command) error {
	text, isText := c.Value.(string)
	if !isText {
		data, err := json.Marshal(c.Value)
		if err != nil {
			return err
		}
		text = string(data)
	}
	if len(text) > MaxFileBytes {
		return errTooLarge
	}
	s, err := decodeScenario([]byte(text), func() bool { return true })
	if err != nil {
		return err
	}
	return a.openForeign(s)
}

// openForeign opens what came from outside. The work before it keeps its own autosave.
func (a *App) openForeign(s scenario.Scenario) error {
	a.Keep(false)
	err := a.Open(s)
	if err == nil {
		a.transfers.opened++
	}
	return err
}

// transferBudget is a frame's share of an import or an export.
const transferBudget = 12 * time.Millisecond

// workOnTransfers does a frame's share of them.
func (a *App) workOnTransfers() {
	t := &a.transfers
	if t.incoming != nil && t.incoming.job != nil {
		a.advance(&t.incoming.job)
	} else {
		a.advance(&t.outgoing.job)
	}
	if !a.own.Playing() || time.Since(t.keeper.last) > keepInterval {
		a.Keep(false)
	}
}

// A job is sliced work whose progress is on show.
type job struct {
	task   *task.Task
	share  float64 // of the work that is done; 0 if that is not known
	shown  float64
	finish func() // runs in a frame of its own, since it may take most of one
}

// startJob begins work, which returns what to do with its result. Until then it
// must leave the app alone.
func startJob(work func(j *job, proceed func() bool) (finish func())) *job {
	j := &job{}
	j.task = task.Start(func(proceed func() bool) { j.finish = work(j, proceed) })
	return j
}

func (a *App) advance(slot **job) {
	switch j := *slot; {
	case j == nil:
	case j.finish != nil:
		*slot = nil
		j.finish()
		a.changes++
	default:
		// Each change redraws the stage, so progress moves in tenths.
		if j.task.Run(time.Now().Add(transferBudget)); j.share >= j.shown+0.1 {
			j.shown = j.share
			a.changes++
		}
	}
}

func (j *job) cancel() {
	if j != nil {
		j.task.Cancel()
	}
}

// progress is nil unless a job is under way.
func (j *job) progress() *float64 {
	if j == nil {
		return nil
	}
	return &j.shown
}

type transferView struct {
	Limits string      `json:"limits"`
	Import *importView `json:"import"`
	Export exportView  `json:"export"`
}

func (a *App) transferView() transferView {
	l := a.lab.Locale()
	return transferView{
		Limits: l.T("import.limits", "rows", lab.MaxPoints, "megabytes", MaxFileBytes>>20),
		Import: a.transfers.incoming.view(l),
		Export: a.exportView(),
	}
}

func sentence(l *locale.Locale, err error) string {
	if err == nil {
		return ""
	}
	return l.Sentence(err)
}

package app

import (
	"reflect"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/export/thumbnail"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim/scenario"
)

// This file opens the user's own work, and has the autosaver follow it from one piece to the next.

func init() {
	command.Define("load", readScenario, (*App).OpenOther)
	// Unlike "text", this reaches the user's own work while a lesson is on show.
	command.Define("rename", command.Value[string], func(a *App, title string) error {
		return a.doInOwn(lab.SetText(command.NamedText{Name: "title", Text: title}))
	})
}

// Autosave saves the user's own work if that has changed.
func (a *App) Autosave(urgent bool) { a.autosaver.Save(a.own, urgent) }

// doInOwn gives a command to the user's own lab.
func (a *App) doInOwn(c lab.Command) error {
	if c.Is(command.Replaces | command.Jumps) { // Undo and Redo are among the jumps, and may bring other work too.
		a.Autosave(true)
	}
	before := a.own.Setup()
	if err := a.own.Do(c); err != nil {
		return err
	}
	// Reset is an edit, but makes nothing new.
	if c.Is(command.Edits) && !a.autosaver.Made(a.own) && (a.own.Progress().Amended || !reflect.DeepEqual(before, a.own.Setup())) {
		a.autosaver.MarkMade(a.own)
	}
	return nil
}

// OpenOther replaces the user's work with a file, a table or a script's scenario.
// That can be undone, and the work before it stays saved.
func (a *App) OpenOther(s scenario.Scenario) error { return a.Open(s, Opening{Made: true}) }

// Opening says how Open treats a scenario.
type Opening struct {
	Afresh    bool   `json:"afresh"`    // It opens as by OpenFirst.
	Made      bool   `json:"made"`      // It is as in autosave.Work.
	Generator string `json:"generator"` // It is as in lab.Origin.
	Drawing   string `json:"drawing"`   // It is as in autosave.Work.
}

// Open replaces the user's work with a scenario.
func (a *App) Open(s scenario.Scenario, how Opening) error {
	var err error
	if how.Afresh {
		err = a.OpenFirst(s)
	} else {
		err = a.Do(lab.Open(s))
	}
	if err != nil {
		return err
	}
	a.own.Origin().Generator = how.Generator
	a.own.RestoreDrawing(how.Drawing)
	if how.Made {
		a.autosaver.MarkMade(a.own)
	}
	return nil
}

// OpenFirst replaces the user's work as a page does when it loads: there is
// nothing to undo, and a lesson stays on show.
func (a *App) OpenFirst(s scenario.Scenario) error {
	own, err := lab.New(s, a.own.Options())
	if err != nil {
		return err
	}
	a.own.Close()
	a.own = own
	a.followLesson()
	return nil
}

// WorkThumbnail returns the picture of stored work as SVG. It is empty if the work is damaged.
func (a *App) WorkThumbnail(w autosave.Work) string {
	s, err := w.Open()
	if err != nil {
		return ""
	}
	svg, _ := thumbnail.Scenario(s, a.Theme()) // Opening the work says what is wrong with it.
	return svg
}

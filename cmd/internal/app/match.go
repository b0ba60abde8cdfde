package app

import (
	"time"

	"example.com/perceptron/cmd/internal/command"
)

// This file connects Find the convention to the workspace.

func init() {
	command.Define("match", command.Value[string], (*App).findConvention)
	command.Define("match-apply", command.Index, (*App).applyFind)
	command.Simple("match-stop", func(a *App) { a.finder.Stop() })
	command.Simple("match-dismiss", func(a *App) { a.finder.Dismiss() })
}

func (a *App) findConvention(typed string) error { return a.finder.Find(a.lab, typed) }

func (a *App) applyFind(index int) error {
	edit, err := a.finder.Command(a.lab, index)
	if err != nil {
		return err
	}
	return a.Do(edit)
}

// workOnSearch does a frame's share of the search. The stage stands still behind its dialog, so the share can be large.
func (a *App) workOnSearch() {
	if a.finder.Advance(a.own.Options().Clock.In(40 * time.Millisecond)) {
		a.changes++
	}
}

package app

import (
	"time"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/task"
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

// mostOf returns the deadline of work that the user waits for in a dialog. The stage stands still behind
// it, so the work gets three quarters of the time between frames, but no more than keeps Stop prompt.
func (a *App) mostOf(elapsed time.Duration) task.Deadline {
	return a.own.Options().Clock.In(min(max(40*time.Millisecond, elapsed*3/4), 90*time.Millisecond))
}

// workOnSearch does a frame's share of the search.
func (a *App) workOnSearch(elapsed time.Duration) {
	if a.finder.Advance(a.mostOf(elapsed)) {
		a.changes++
	}
}

package app

import (
	"time"

	"example.com/perceptron/cmd/internal/command"
)

// This file connects Check my working to the workspace.

func init() {
	command.Define("check", command.Value[string], func(a *App, table string) error {
		a.checker.Check(a.lab, table)
		return nil
	})
	command.Bare("check-apply", (*App).applyCheckedConvention)
	command.Bare("check-show", (*App).showCheckedStep)
	command.Simple("check-dismiss", func(a *App) { a.checker.Dismiss() })
}

// applyCheckedConvention also checks the table again, which may show a slip further down.
func (a *App) applyCheckedConvention() error {
	edit, err := a.checker.Apply(a.lab)
	if err == nil {
		err = a.Do(edit)
	}
	if err == nil {
		a.checker.Again(a.lab)
	}
	return err
}

func (a *App) showCheckedStep() error {
	edit, err := a.checker.Show(a.lab)
	if err != nil {
		return err
	}
	return a.Do(edit)
}

// workOnCheck does a frame's share of the check.
func (a *App) workOnCheck(elapsed time.Duration) {
	if a.checker.Advance(a.mostOf(elapsed)) {
		a.changes++
	}
}

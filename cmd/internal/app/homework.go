package app

import (
	"cmp"
	"time"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/exercise"
	"example.com/perceptron/cmd/internal/task"
)

func init() {
	command.Define("homework", readAssignment, (*App).startHomework)
	command.Simple("homework-dismiss", (*App).dismissHomework)
}

// An assignment is the homework that a teacher asks for.
type assignment struct {
	series        exercise.Series
	first, sheets int
	part          exercise.Part
}

// homework is the sheets that are being made, or are ready to print.
type homework struct {
	task.Job
	ready  exercise.Homework
	part   exercise.Part
	failed error
}

func readAssignment(m command.Message) (a assignment, err error) {
	parameters, err := readParameters(m)
	if err != nil {
		return a, err
	}
	a.part = cmp.Or(exercise.Part(m.Name), exercise.Sheets)
	if a.part != exercise.Sheets && a.part != exercise.Key {
		return a, command.BadValue(m.Name)
	}
	var errs [3]error
	a.first, errs[0] = exercise.ParseNumber(parameters["exercise"], m.Language)
	a.sheets, errs[1] = exercise.ParseSheets(parameters["sheets"], m.Language)
	a.series, errs[2] = exercise.Parse(parameters)
	return a, cmp.Or(errs[:]...)
}

func (a *App) startHomework(asked assignment) error {
	a.dismissHomework()
	h := &a.homework
	h.Start(func(proceed func() bool) func() {
		made, err := asked.series.Homework(asked.first, asked.sheets, func(share float64) bool {
			h.Share = share
			return proceed()
		})
		return func() { h.ready, h.part, h.failed = made, asked.part, err }
	})
	return nil
}

func (a *App) dismissHomework() {
	a.homework.Cancel()
	a.homework = homework{}
}

func (a *App) workOnHomework() {
	if a.homework.Advance(a.own.Options().Clock.In(12 * time.Millisecond)) {
		a.changes++
	}
}

// HomeworkStatus is how the making of a homework stands.
type HomeworkStatus struct {
	Progress  *float64 `json:"progress"` // It is nil unless sheets are being made.
	Ready     bool     `json:"ready"`
	Outcome   string   `json:"outcome"` // It says which sheets are ready, or else why there are none.
	MaxSheets int      `json:"maxSheets"`
}

func (a *App) homeworkStatus() HomeworkStatus {
	h := &a.homework
	status := HomeworkStatus{Progress: h.Progress(), Ready: h.ready != nil, MaxSheets: exercise.MaxSheets}
	if status.Ready {
		status.Outcome = h.ready.Summary(a.lab.Locale())
	} else if h.failed != nil {
		status.Outcome = a.lab.Locale().Sentence(h.failed)
	}
	return status
}

// Paper returns what printing gives, as HTML: the homework that is ready, or else the
// exercise under way. It is empty if there is neither. Sheets link to the page at base.
func (a *App) Paper(base string) string {
	printed, part := a.homework.ready, a.homework.part
	if printed == nil && a.lessons.practice != nil {
		printed, part = exercise.Homework{a.lessons.practice.Exercise()}, exercise.Sheets
		if a.lessons.printsKey {
			part = exercise.Key
		}
	}
	if printed == nil {
		return ""
	}
	return printed.HTML(a.lab.Locale(), base, part)
}

// Package checker checks a pasted table of steps between frames, and words the result for the page.
package checker

import (
	"slices"

	"example.com/perceptron/cmd/internal/check"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/task"
)

// Checker holds one table and its result. The zero Checker is idle.
type Checker struct {
	task.Job
	table string
	// about is the stretch of the run whose points and settings were used. An edit ends it, and so outdates the result.
	about  *timeline.Segment
	result *check.Result
	err    error
}

// Check begins to check a table against the lab's run.
func (c *Checker) Check(l *lab.Lab, table string) {
	c.Dismiss()
	c.table, c.about = table, l.Segment()
	s := l.Scenario()
	s.Points = slices.Clone(s.Points) // The lab may be edited between two slices.
	c.Start(func(proceed func() bool) func() {
		result, err := check.Table([]byte(table), s, check.Options{Proceed: proceed})
		return func() { c.result, c.err = result, err }
	})
}

// Again checks the same table after the lab's settings have changed.
func (c *Checker) Again(l *lab.Lab) { c.Check(l, c.table) }

// Dismiss ends the check and forgets it.
func (c *Checker) Dismiss() {
	c.Cancel()
	*c = Checker{}
}

func (c *Checker) hasResult(l *lab.Lab) bool { return c.result != nil && c.about == l.Segment() }

var errNothing = locale.Fail("check.nothing")

// Apply returns the edit that makes the offered convention the lab's own.
func (c *Checker) Apply(l *lab.Lab) (lab.Command, error) {
	if c.hasResult(l) {
		if variation, step, found := c.result.Convention(); found {
			return variation.Command(step), nil
		}
	}
	return lab.Command{}, errNothing
}

// Show returns the edit that runs the lab from its start to the step whose arithmetic is shown.
func (c *Checker) Show(l *lab.Lab) (lab.Command, error) {
	if !c.hasResult(l) || c.result.Step() == 0 {
		return lab.Command{}, errNothing
	}
	return lab.Rerun(nil, c.result.Step()), nil
}

// Status is the check in words.
type Status struct {
	Busy    bool           `json:"busy"`
	Problem string         `json:"problem"`
	Report  *check.Report  `json:"report"`
	Excerpt *check.Excerpt `json:"excerpt"`
	CanShow bool           `json:"canShow"`
}

// Status words the check in the lab's language. It returns nil if the Checker is idle.
func (c *Checker) Status(l *lab.Lab) *Status {
	if c.about == nil {
		return nil
	}
	status := &Status{Busy: c.Progress() != nil}
	if c.err != nil {
		status.Problem = l.Locale().Sentence(c.err)
	}
	if c.hasResult(l) {
		status.Report, status.Excerpt, status.CanShow = new(c.result.Report(l.Locale())), c.result.Excerpt(l.Locale()), c.result.Step() > 0
	}
	return status
}

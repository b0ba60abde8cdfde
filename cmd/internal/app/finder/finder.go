// Package finder runs the search for a book's convention between frames, and words its result for the page.
package finder

import (
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/match"
	"example.com/perceptron/cmd/internal/task"
)

// Finder holds one search. The zero Finder is idle.
type Finder struct {
	task.Job
	// about is the stretch of the run whose points and settings were searched. An edit ends it, and so outdates the result.
	about    *timeline.Segment
	stopping bool
	result   *match.Result
	err      error
}

// A search on at most briefValues numbers shows no progress, because to redraw the page would take longer than to search.
const briefValues = 30

// Find begins a search for a typed answer. If that cannot be read, the last result stays.
func (f *Finder) Find(l *lab.Lab, typed string) error {
	s := l.Setup()
	answer, err := match.Parse(typed, s, s.Notation, l.Locale())
	if err != nil {
		return err
	}
	f.Dismiss()
	f.about = l.Segment()
	s.Points = slices.Clone(s.Points) // The lab may be edited between two slices.
	f.Start(func(proceed func() bool) func() {
		result, err := match.Search(match.Question{Scenario: s, Answer: answer}, func(share float64) bool {
			if len(s.Points)*s.Inputs() > briefValues {
				f.Share = share
			}
			return proceed() && !f.stopping
		})
		return func() { f.result, f.err = &result, err }
	})
	return nil
}

// Stop ends the search at its next slice, and keeps what it has found.
func (f *Finder) Stop() { f.stopping = true }

// Dismiss ends the search and forgets it.
func (f *Finder) Dismiss() {
	f.Cancel()
	*f = Finder{}
}

// finds returns what is on show, in order: the matches, and then the near misses.
func (f *Finder) finds(l *lab.Lab) []match.Find {
	if f.result == nil || f.about != l.Segment() {
		return nil
	}
	return slices.Concat(f.result.MatchesToShow(), f.result.NearToShow())
}

// Command returns the edit that shows a find's run in the lab, at the step where it has the answer.
func (f *Finder) Command(l *lab.Lab, index int) (lab.Command, error) {
	finds := f.finds(l)
	if index < 0 || index >= len(finds) {
		return lab.Command{}, locale.Fail("match.outdated")
	}
	return f.result.AsInBook(finds[index]).Command(finds[index].Progress.Steps), nil
}

// Status is the search in words.
type Status struct {
	Label    string   `json:"label"` // This says which numbers to type.
	Progress *float64 `json:"progress"`
	Headline string   `json:"headline"`
	Matches  []Card   `json:"matches"`
	Near     []Card   `json:"near"`
	Effort   []string `json:"effort"`
}

// A Card is one find. Its Index is the one that Command takes.
type Card struct {
	Index   int      `json:"index"`
	Reasons []string `json:"reasons"`
	Outcome string   `json:"outcome"`
	Button  string   `json:"button"`
}

// Status words the search in the lab's language.
func (f *Finder) Status(l *lab.Lab) Status {
	language, r := l.Locale(), f.result
	status := Status{Label: language.T("match.label", "symbols", match.Symbols(explain.Of(l))), Progress: f.Progress()}
	if r == nil || f.about != l.Segment() {
		return status
	}
	if f.err != nil {
		status.Headline = language.Sentence(f.err)
		return status
	}
	status.Headline, status.Effort = r.Headline(language), r.Effort(language)
	for i, find := range f.finds(l) {
		card := Card{i, r.Reasons(find, language), r.Outcome(find, language), language.T("match.show")}
		if find.Kind != match.Same {
			status.Near = append(status.Near, card)
			continue
		}
		if len(find.Changes) > 0 {
			card.Button = language.T("match.apply")
		}
		status.Matches = append(status.Matches, card)
	}
	return status
}

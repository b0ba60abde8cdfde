package timeline

import (
	"iter"
	"slices"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Record is a timeline and a place on it, which is what a scenario saves of a run.
type Record struct {
	Timeline Timeline
	At       Cursor
}

// Open checks a scenario and returns its record. The timeline begins at the saved
// place until the rest has been replayed.
func Open(learner learn.Learner, s scenario.Scenario) (Record, error) {
	split, run, err := learn.Open(learner, s)
	if err != nil {
		return Record{}, err
	}
	s.Detectors = split.Training.Detectors()
	segment := NewSegment(learner, s, NewPoints(s.Points))
	segment.State = run.State()
	t := New(segment)
	if s.History != nil {
		t.Unreplayed = s.History
	} else if segment.Start() > 0 && !segment.State.Amended {
		t.Unreplayed = new(s.Past())
	}
	return Record{t, Cursor{Segment: segment, Points: s.Points, Split: split, Run: run}}, nil
}

// Save returns a scenario with the record's points, conditions, place and history.
func (r Record) Save(s scenario.Scenario) scenario.Scenario {
	s = learn.Saved(s.Under(r.At.Segment.Setup.Conditions()), r.At.Run)
	s.Points = r.At.Points
	return s.WithHistory(r.history())
}

func (r Record) history() scenario.History {
	t, first := r.Timeline, r.Timeline.Segments[0]
	h := scenario.History{First: first.Setup.Conditions()}
	switch {
	case t.Unreplayed != nil && len(t.Segments) == 1:
		return *t.Unreplayed
	case t.Unreplayed != nil:
		h = scenario.Scenario{History: t.Unreplayed}.Past()
	case first.Start() > 0:
		h.From = &first.State
	}
	for _, segment := range t.Segments[1:] {
		h.Edits = append(h.Edits, segment.Edit)
	}
	h.Later = len(t.Segments) - len(r.Made())
	return h
}

// Made returns the segments up to the record's place, each but the first begun by an edit.
func (r Record) Made() []*Segment { return r.Timeline.Segments[:r.Timeline.index(r.At.Segment)+1] }

// Through returns the record moved on to the last edit that is still to come within
// a limit, if there is one. From there the run goes on by itself.
func (r Record) Through(limit sim.Limit) Record {
	for _, later := range slices.Backward(r.Timeline.Segments[len(r.Made()):]) {
		if p := later.Before; p.Epochs < limit.Epochs && p.Steps < limit.Steps && p.Updates < limit.Updates {
			r.At = r.At.At(later, later.State)
			break
		}
	}
	return r
}

// StepsAfter replays the steps that follow one, up to the record's place and across
// every edit. The record may move on meanwhile.
func (r Record) StepsAfter(from int) iter.Seq[learn.Step] {
	last, kept := r.At.Steps(), r.Timeline.Clone()
	return func(yield func(learn.Step) bool) {
		t := kept.Clone()
		for at := r.At.At(t.Checkpoint(t.StopOf(from))); at.Steps() < last && !at.Done(&t); {
			if step, ok := at.Step(&t); ok && step.Number > from && !yield(step) {
				return
			}
		}
	}
}

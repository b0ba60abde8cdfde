// Package timeline remembers a run, with every edit that was made on the way, so
// that any of its steps can be reached again. It keeps a bounded number of
// states, and replays the steps between them.
package timeline

import (
	"slices"
	"sort"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// These limits bound the timeline's memory, however long the run.
const (
	MaxEdits  = 1000
	MaxMarks  = 400
	maxRecent = 32
)

// Segment is a stretch of a run in which nothing was edited, so that every state
// in it follows from its first by replay.
type Segment struct {
	Setup   scenario.Scenario // Its Points and its Run are nil.
	Points  *Points
	Learner learn.Learner
	State   sim.State
	// Edited means that the step before the segment no longer explains what is on
	// show. A new learning rate alone does not do that.
	Edited bool
}

// Start returns the number of steps before the segment.
func (s *Segment) Start() int { return s.State.Steps }

// Mark is the state at the end of an epoch. It serves as a checkpoint and as a chart's sample.
type Mark struct {
	sim.State
	Mistakes int // So many training points are answered wrongly.
}

// Timeline is a run's past and, if the user has gone back, its future.
type Timeline struct {
	Segments []*Segment
	Marks    []*Mark // They are in order, and may run past the current step.
	End      int     // This is the furthest step that has been reached.

	stride int         // There is a mark every so many epochs. It doubles when Marks is full.
	recent []sim.State // These were visited lately, so that Back need not replay a whole stride.
}

// New returns a timeline of one segment.
func New(first *Segment) Timeline {
	return Timeline{Segments: []*Segment{first}, stride: 1, End: first.Start()}
}

// With returns the timeline cut at a segment's start and continued by that segment.
func (t Timeline) With(next *Segment) Timeline {
	before := t.startingAfter(next.Start() - 1)
	t.Segments = append(slices.Clone(t.Segments[max(0, before-MaxEdits):before]), next)
	t.Marks = slices.Clip(t.Marks[t.markAfter(t.First()-1):t.markAfter(next.Start())])
	t.recent = slices.DeleteFunc(slices.Clone(t.recent), func(s sim.State) bool { return s.Steps >= next.Start() })
	t.End = next.Start()
	return t
}

// Clone returns a timeline that can grow without changing this one.
func (t Timeline) Clone() Timeline {
	t.Marks, t.recent = slices.Clip(t.Marks), nil
	return t
}

// First returns the earliest step that can be reached.
func (t Timeline) First() int { return t.Segments[0].Start() }

// Origin returns the state at the First step.
func (t Timeline) Origin() sim.State { return t.Segments[0].State }

// LastMarked returns the step up to which the marks are complete.
func (t Timeline) LastMarked() int {
	if len(t.Marks) == 0 {
		return t.First()
	}
	return t.Marks[len(t.Marks)-1].Steps
}

// startingAfter returns the index of the first segment that starts after a step.
func (t Timeline) startingAfter(step int) int {
	return sort.Search(len(t.Segments), func(i int) bool { return t.Segments[i].Start() > step })
}

// markAfter returns the index of the first mark after a step.
func (t Timeline) markAfter(step int) int {
	return sort.Search(len(t.Marks), func(i int) bool { return t.Marks[i].Steps > step })
}

// next returns the segment that follows s, or nil.
func (t Timeline) next(s *Segment) *Segment {
	if i := t.startingAfter(s.Start()); i < len(t.Segments) {
		return t.Segments[i]
	}
	return nil
}

// Checkpoint returns the latest known state that is not past a step, and its segment.
func (t Timeline) Checkpoint(step int) (*Segment, sim.State) {
	segment := t.Segments[max(0, t.startingAfter(step)-1)]
	best := segment.State
	if i := t.markAfter(step); i > 0 && t.Marks[i-1].Steps > best.Steps {
		best = t.Marks[i-1].State
	}
	for _, state := range t.recent {
		if state.Steps > best.Steps && state.Steps <= step {
			best = state
		}
	}
	return segment, best
}

// Visit keeps a state as a checkpoint for a while.
func (t *Timeline) Visit(state sim.State) {
	t.recent = append(t.recent[max(0, len(t.recent)+1-maxRecent):], state)
}

// nextMark returns the epoch at whose end a mark is due.
func (t Timeline) nextMark() int {
	epoch := t.Origin().Epochs
	if len(t.Marks) > 0 {
		epoch = max(epoch, t.Marks[len(t.Marks)-1].Epochs)
	}
	return (epoch/t.stride + 1) * t.stride
}

// Note records that a cursor has reached its place, with a mark if one is due.
// The epoch in which a run converges gets a mark too, so that a chart ends on it.
func (t *Timeline) Note(at Cursor) {
	p := at.Run.Progress()
	t.End = max(t.End, p.Steps)
	due := t.nextMark()
	converged := p.Status == sim.Converged && p.Epochs < due && p.Epochs > due-t.stride &&
		(len(t.Marks) == 0 || t.Marks[len(t.Marks)-1].Epochs < p.Epochs)
	if p.Position > 0 || p.Epochs != due && !converged {
		return
	}
	if len(t.Marks) == MaxMarks {
		t.stride *= 2
		t.Marks = slices.DeleteFunc(slices.Clone(t.Marks), func(m *Mark) bool { return m.Epochs%t.stride != 0 })
		if p.Epochs%t.stride != 0 && !converged {
			return
		}
	}
	examples := at.Split.Training
	t.Marks = append(t.Marks, &Mark{at.Run.State(), examples.Len() - at.Run.Model().Correct(examples)})
}

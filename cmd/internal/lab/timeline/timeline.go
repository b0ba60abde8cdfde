// Package timeline remembers a run, with every edit that was made on the way, so
// that any of its steps can be reached again. It keeps a bounded number of
// states, and replays the steps between them.
//
// A stop is a place at which the timeline can rest: after a step, or after an edit.
// Its number is that of the steps and the edits before it.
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
	maxCounts = 1000
)

// Segment is a stretch of a run in which nothing was edited, so that every state
// in it follows from its first by replay.
type Segment struct {
	Setup   scenario.Scenario // Its Points, its Run and its History are nil.
	Points  *Points
	Learner learn.Learner
	State   sim.State
	// Edit began the segment, and Before is the state in which it was made. They mean nothing in the first segment.
	Edit   scenario.Edit
	Before sim.State
	// Edited means that the step before the segment no longer explains what is on
	// show. A new learning rate alone does not do that.
	Edited bool
}

// NewSegment returns a segment that has no state yet.
func NewSegment(learner learn.Learner, s scenario.Scenario, points *Points) *Segment {
	s.Points, s.Run, s.History = nil, nil, nil
	return &Segment{Setup: s, Points: points, Learner: learner}
}

// Start returns the number of steps before the segment.
func (s *Segment) Start() int { return s.State.Steps }

// Mark is the state at the end of an epoch. It serves as a checkpoint and as a chart's sample.
type Mark struct {
	sim.State
	Mistakes int     // So many training points are answered wrongly.
	Loss     float64 // This is their mean loss, if the rule has a slope.
	TestLoss float64 // This is the mean loss of the held-out points, or −1 if there are none.
}

// Timeline is a run's past and, if the user has gone back, its future.
type Timeline struct {
	Segments []*Segment
	Marks    []*Mark // They are in order, and may run past the current step.
	Counts   []int   // These are the updates so far after each of the run's first steps.
	End      int     // This is the furthest step that has been reached.
	// Unreplayed is the history with which the first segment was opened, until it has been replayed.
	Unreplayed *scenario.History
	Lost       error // It says why that history could not be replayed.

	stride int         // There is a mark every so many epochs. It doubles when Marks is full.
	recent []sim.State // These were visited lately, so that Back need not replay a whole stride.
}

// New returns a timeline of one segment.
func New(first *Segment) Timeline {
	return Timeline{Segments: []*Segment{first}, stride: 1, End: first.Start()}
}

// With returns the timeline cut at a segment's start, which is within the segment after, and continued by it.
func (t Timeline) With(after, next *Segment) Timeline {
	t.Segments = append(slices.Clone(t.Segments[:t.index(after)+1]), next)
	if len(t.Segments) > MaxEdits+1 {
		// The timeline must not begin with an edit, which would pass for the step before it.
		first := *t.Segments[1]
		first.State = t.Segments[2].Before
		t.Segments = slices.Replace(t.Segments, 0, 2, &first)
		t.Unreplayed, t.Lost = nil, nil
	}
	end := sort.Search(len(t.Marks), func(i int) bool { return t.Marks[i].Steps > next.Start() || t.Marks[i].Epochs > next.Before.Epochs })
	t.Marks = slices.Clip(t.Marks[min(end, t.markAfter(t.First()-1)):end])
	t.recent = slices.DeleteFunc(slices.Clone(t.recent), func(s sim.State) bool { return s.Steps >= next.Start() })
	t.Counts = slices.Clip(t.Counts[:min(len(t.Counts), next.Start())])
	t.End = next.Start()
	return t
}

// Clone returns a timeline that can grow without changing this one.
func (t Timeline) Clone() Timeline {
	t.Marks, t.Counts, t.recent = slices.Clip(t.Marks), slices.Clip(t.Counts), nil
	return t
}

// First returns the earliest step that can be reached.
func (t Timeline) First() int { return t.Segments[0].Start() }

// Last returns the segment after the last edit.
func (t Timeline) Last() *Segment { return t.Segments[len(t.Segments)-1] }

// Origin returns the state at the First step.
func (t Timeline) Origin() sim.State { return t.Segments[0].State }

// LastMarked returns the step up to which the marks are complete.
func (t Timeline) LastMarked() int {
	if len(t.Marks) == 0 {
		return t.First()
	}
	return t.Marks[len(t.Marks)-1].Steps
}

// startingFrom returns the index of the first segment that starts at a step or later.
func (t Timeline) startingFrom(step int) int {
	return sort.Search(len(t.Segments), func(i int) bool { return t.Segments[i].Start() >= step })
}

// index returns the number of edits before a segment, or −1 if it is not on the timeline.
func (t Timeline) index(s *Segment) int {
	for i := t.startingFrom(s.Start()); i < len(t.Segments); i++ {
		if t.Segments[i] == s {
			return i
		}
	}
	return -1
}

// LastEdited returns the segment that the last edit up to another began, or else the first. A new learning rate does not count.
func (t Timeline) LastEdited(s *Segment) *Segment {
	for i := t.index(s); i > 0 && !s.Edited; i-- {
		s = t.Segments[i-1]
	}
	return s
}

// StopOf returns the stop at which a step has just been made.
func (t Timeline) StopOf(step int) int { return step + max(0, t.startingFrom(step)-1) }

// LastStopOf returns the stop after a step and after any edit that followed it.
func (t Timeline) LastStopOf(step int) int { return step + max(0, t.startingFrom(step+1)-1) }

// editsBefore returns the number of edits that a stop comes after.
func (t Timeline) editsBefore(stop int) int {
	return sort.Search(len(t.Segments)-1, func(i int) bool { return t.Segments[i+1].Start()+i+1 > stop })
}

// StepAt returns the number of steps before a stop.
func (t Timeline) StepAt(stop int) int { return stop - t.editsBefore(stop) }

// EditAt returns the segment that begins at a stop with an edit, or nil if the stop is a step's.
func (t Timeline) EditAt(stop int) *Segment {
	if i := t.editsBefore(stop); i > 0 && t.Segments[i].Start()+i == stop {
		return t.Segments[i]
	}
	return nil
}

// markAfter returns the index of the first mark after a step.
func (t Timeline) markAfter(step int) int {
	return sort.Search(len(t.Marks), func(i int) bool { return t.Marks[i].Steps > step })
}

// next returns the segment that follows s, or nil.
func (t Timeline) next(s *Segment) *Segment {
	if i := t.index(s) + 1; i < len(t.Segments) {
		return t.Segments[i]
	}
	return nil
}

// Checkpoint returns the latest known state that is not past a stop, and its segment.
func (t Timeline) Checkpoint(stop int) (*Segment, sim.State) {
	segment, step := t.Segments[t.editsBefore(stop)], t.StepAt(stop)
	if next := t.next(segment); next != nil && step == next.Start() {
		return segment, next.Before // A mark or a recent state with as many steps may come after the edit.
	}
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

// wantsCount reports whether the step after so many is the next one whose count is kept.
func (t *Timeline) wantsCount(steps int) bool { return steps == len(t.Counts) && steps < maxCounts }

// noteCount keeps the count of updates after a step, if it is wanted, and reports whether it was.
func (t *Timeline) noteCount(p sim.Progress) bool {
	wanted := t.wantsCount(p.Steps - 1)
	if wanted {
		t.Counts = append(t.Counts, p.Updates)
	}
	return wanted
}

// Note records that a cursor has reached its place, with a mark if one is due.
// The epoch in which a run converges gets a mark too, so that a chart ends on it.
func (t *Timeline) Note(at Cursor) {
	p := at.Run.Progress()
	t.End = max(t.End, p.Steps)
	t.noteCount(p)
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
	t.Marks = append(t.Marks, at.Mark())
}

// Mark measures the run where the cursor is.
func (c Cursor) Mark() *Mark {
	examples, model := c.Split.Training, c.Run.Model()
	mark := &Mark{c.Run.State(), examples.Len() - model.Correct(examples), learn.Loss(model, examples), -1}
	if c.Split.Test.Len() > 0 {
		mark.TestLoss = learn.Loss(model, c.Split.Test)
	}
	return mark
}

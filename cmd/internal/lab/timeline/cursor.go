package timeline

import (
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Cursor is a place on a timeline, with the run that goes on from there. Copies
// of a cursor share their run, and At gives one that has its own.
type Cursor struct {
	Segment *Segment
	Points  []sim.Example
	Split   scenario.Split
	Run     learn.Trainer
}

// Into returns a cursor in another segment, with no run yet. If the examples are
// the same there it keeps its Split, which saves mapping and proving them again.
func (c Cursor) Into(next *Segment) (Cursor, error) {
	was := c.Segment
	c.Segment, c.Run = next, nil
	if sameExamples(was, next) {
		return c, nil
	}
	if next.Points != was.Points {
		c.Points = next.Points.Flat()
	}
	s := next.Setup
	s.Points = c.Points
	var err error
	c.Split, err = next.Learner.Split(s)
	return c, err
}

func sameExamples(a, b *Segment) bool {
	return a == b || a.Points == b.Points && a.Learner == b.Learner && setting.Compare(a.Setup, b.Setup) < setting.Remaps
}

// open returns a cursor at a state in a segment or, given none, at the starting weights.
func (c Cursor) open(segment *Segment, state *sim.State) (Cursor, error) {
	c, err := c.Into(segment)
	if err == nil {
		s := segment.Setup
		s.Run = state
		c.Run, err = segment.Learner.Open(s, c.Split)
	}
	return c, err
}

// Begin returns a cursor at the starting weights of a segment that has no state yet, and gives it that state.
func (c Cursor) Begin(segment *Segment) (Cursor, error) {
	c, err := c.open(segment, nil)
	if err == nil {
		segment.State = c.Run.State()
	}
	return c, err
}

// At returns a cursor at one of a segment's states.
func (c Cursor) At(segment *Segment, state sim.State) Cursor {
	c, err := c.open(segment, &state)
	if err != nil {
		panic(err) // Every segment and state was checked before it was put on the timeline.
	}
	return c
}

// Amend returns a cursor at the start of the segment that an edit begins here, and
// that has these points. The cursor near may have mapped them already.
func (c Cursor) Amend(edit scenario.Edit, points *Points, near Cursor) (Cursor, error) {
	segment := NewSegment(c.Segment.Learner, c.Segment.Setup.Under(edit.Conditions), points)
	segment.Edit, segment.Before = edit, c.Run.State()
	segment.Edited = setting.Compare(c.Segment.Setup, segment.Setup) > setting.Continues || len(edit.Points) > 0 || edit.Weights != nil || edit.Hidden != nil
	if sameExamples(c.Segment, segment) {
		near = c // A run stays converged only on the very same examples.
	}
	at, err := near.Into(segment)
	if err != nil {
		return at, err
	}
	model := c.Run.Model()
	units := model.Units()
	if edit.Weights != nil {
		units.Output = *edit.Weights
	}
	if edit.Hidden != nil {
		units.Hidden = edit.Hidden
	}
	at.Run, err = c.Run.Amend(segment.Setup, at.Split, model.With(units))
	if err == nil {
		segment.State = at.Run.State()
	}
	return at, err
}

// Fork returns a run that is at the same place and moves on its own. It does not follow later edits.
func (c Cursor) Fork() learn.Trainer { return c.At(c.Segment, c.Run.State()).Run }

// Steps returns the number of steps before the cursor.
func (c Cursor) Steps() int { return c.Run.Progress().Steps }

// Stop returns the number of the cursor's stop.
func (c Cursor) Stop(t *Timeline) int { return c.Steps() + t.index(c.Segment) }

// Done reports whether there is no stop after this one.
func (c Cursor) Done(t *Timeline) bool { return c.Run.Done() && t.next(c.Segment) == nil }

// room returns how many of so many steps can be made before the next mark or edit.
func (c Cursor) room(t *Timeline, steps int) int {
	if next := t.next(c.Segment); next != nil {
		steps = min(steps, next.Start()-c.Steps())
	}
	if toMark := c.Run.StepsTo(t.nextMark()); toMark > 0 {
		steps = min(steps, toMark)
	}
	return steps
}

// Advance makes up to so many steps without explaining them or, if an edit comes next, makes that.
func (c *Cursor) Advance(t *Timeline, steps int) {
	if !c.passEdit(t) {
		// The first steps are made singly, so that the timeline can show just where they updated.
		for steps = c.room(t, steps); steps > 0 && t.wantsCount(c.Steps()); steps-- {
			c.Run.Advance(1)
			if !t.noteCount(c.Run.Progress()) {
				break // The run has ended.
			}
		}
		c.Run.Advance(steps)
	}
	t.Note(*c)
}

// SkipLaps passes over whole laps of a cycle, up to so many steps, and reports whether there were any.
func (c *Cursor) SkipLaps(t *Timeline, steps int) bool {
	from := c.Steps()
	if t.wantsCount(from) {
		return false
	}
	c.Run.SkipLaps(c.room(t, steps))
	t.Note(*c)
	return c.Steps() > from
}

// Step goes to the next stop. If that takes a step, it explains it and returns true.
func (c *Cursor) Step(t *Timeline) (step learn.Step, made bool) {
	if !c.passEdit(t) {
		step, made = c.Run.Step()
	}
	t.Note(*c)
	return step, made
}

// passEdit makes the edit that was once made here, and reports whether there was one.
func (c *Cursor) passEdit(t *Timeline) bool {
	next := t.next(c.Segment)
	if next == nil || c.Steps() < next.Start() && !c.Run.Done() {
		return false
	}
	*c = c.At(next, next.State)
	return true
}

// EndOfEpoch returns the stop at which an epoch ends. Adding a point makes later
// epochs longer, so it counts from the last edit before that end.
func (c Cursor) EndOfEpoch(t *Timeline, epoch int) int {
	edits := 0
	for i, later := range t.Segments {
		if later.Before.Epochs < epoch {
			edits = i
		}
	}
	segment := t.Segments[edits]
	step := segment.Start() + c.At(segment, segment.State).Run.StepsTo(epoch)
	if next := t.next(segment); next != nil {
		step = min(step, next.Start())
	}
	return step + edits
}

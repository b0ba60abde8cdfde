package timeline

import (
	"iter"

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
	if next.Points != was.Points {
		c.Points = next.Points.flat()
	} else if next == was || next.Learner == was.Learner && setting.Compare(was.Setup, next.Setup) < setting.Remaps {
		return c, nil
	}
	s := next.Setup
	s.Points = c.Points
	var err error
	c.Split, err = next.Learner.Split(s)
	return c, err
}

// At returns a cursor at one of a segment's states.
func (c Cursor) At(segment *Segment, state sim.State) Cursor {
	c, err := c.Into(segment)
	if err == nil {
		s := segment.Setup
		s.Run = &state
		c.Run, err = segment.Learner.Open(s, c.Split)
	}
	if err != nil {
		panic(err) // Every segment and state was checked before it was put on the timeline.
	}
	return c
}

// Fork returns a run that is at the same place and moves on its own. It does not follow later edits.
func (c Cursor) Fork() learn.Trainer { return c.At(c.Segment, c.Run.State()).Run }

// Steps returns the number of steps before the cursor.
func (c Cursor) Steps() int { return c.Run.Progress().Steps }

// Done reports whether there is no step after this one.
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

// Advance makes up to so many steps without explaining them.
func (c *Cursor) Advance(t *Timeline, steps int) {
	c.Run.Advance(c.room(t, steps))
	c.arrive(t)
}

// SkipLaps passes over whole laps of a cycle, up to so many steps, and reports whether there were any.
func (c *Cursor) SkipLaps(t *Timeline, steps int) bool {
	from := c.Steps()
	c.Run.SkipLaps(c.room(t, steps))
	c.arrive(t)
	return c.Steps() > from
}

// Step makes one step and explains it. It returns false if the segment had none left.
func (c *Cursor) Step(t *Timeline) (learn.Step, bool) {
	step, ok := c.Run.Step()
	c.arrive(t)
	return step, ok
}

// arrive notes the new place. If an edit was once made there, the cursor goes on with that edit.
func (c *Cursor) arrive(t *Timeline) {
	t.Note(*c)
	if next := t.next(c.Segment); next != nil && (c.Steps() >= next.Start() || c.Run.Done()) {
		*c = c.At(next, next.State)
		t.Note(*c)
	}
}

// EndOfEpoch returns the step at which an epoch ends. Adding a point makes later
// epochs longer, so it counts from the last edit before that end.
func (c Cursor) EndOfEpoch(t *Timeline, epoch int) int {
	segment := t.Segments[0]
	for _, later := range t.Segments {
		if later.State.Epochs < epoch || later.State.Epochs == epoch && later.State.Position == 0 {
			segment = later
		}
	}
	step := segment.Start() + c.At(segment, segment.State).Run.StepsTo(epoch)
	if next := t.next(segment); next != nil {
		step = min(step, next.Start())
	}
	return step
}

// Past replays the steps from the first of the timeline up to the cursor, across
// every edit. The cursor and the timeline may move on meanwhile.
func (c Cursor) Past(t Timeline) iter.Seq[learn.Step] {
	last, kept := c.Steps(), t.Clone()
	return func(yield func(learn.Step) bool) {
		t := kept.Clone()
		for at := c.At(t.Segments[0], t.Origin()); at.Steps() < last && !at.Done(&t); {
			if step, ok := at.Step(&t); ok && !yield(step) {
				return
			}
		}
	}
}

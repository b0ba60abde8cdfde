package lab

import (
	"iter"
	"reflect"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A cursor is a place on a timeline, with the run that goes on from there.
type cursor struct {
	chapter *chapter
	points  []sim.Example
	split   scenario.Split
	run     *sim.Run
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // everything on a timeline was checked when it was put there
	}
	return value
}

// mapped returns the cursor with the points and the split of another setup. It
// keeps its own where they are the same, and with them the verdict.
func (c cursor) mapped(s scenario.Scenario, points *pointList) (cursor, error) {
	was := c.chapter.setup
	if points != c.chapter.points {
		c.points = points.flat()
	} else if s.Arithmetic == was.Arithmetic && s.HoldOut == was.HoldOut && (s.HoldOut == 0 || s.Seed == was.Seed) &&
		reflect.DeepEqual(s.FeatureMap, was.FeatureMap) {
		return c, nil
	}
	var err error
	s.Points = c.points
	c.split, err = s.Split()
	return c, err
}

// enter moves the cursor to a state of a chapter.
func (c *cursor) enter(chapter *chapter, state sim.State) {
	*c = must(c.mapped(chapter.setup, chapter.points))
	c.chapter, c.run = chapter, must(sim.Resume(c.split.Training, chapter.setup.Settings, state))
}

// fork returns a cursor at the same place that moves on its own.
func (c cursor) fork() cursor {
	c.enter(c.chapter, c.run.State())
	return c
}

func (c *cursor) steps() int { return c.run.Progress().Steps }

// done reports whether there is no step after this one.
func (c *cursor) done(t *timeline) bool { return c.run.Done() && t.next(c.chapter) == nil }

// room returns how many of so many steps can be made before a mark or a chapter.
func (c *cursor) room(t *timeline, steps int) int {
	if next := t.next(c.chapter); next != nil {
		steps = min(steps, next.start()-c.steps())
	}
	if toMark := c.run.StepsTo(t.nextMark()); toMark > 0 {
		steps = min(steps, toMark)
	}
	return steps
}

// advance makes up to so many steps, unexplained.
func (c *cursor) advance(t *timeline, steps int) {
	c.run.Advance(c.room(t, steps))
	c.arrive(t)
}

// skipLaps passes over whole laps of a cycle, up to so many steps, and reports whether there were any.
func (c *cursor) skipLaps(t *timeline, steps int) bool {
	from := c.steps()
	c.run.SkipLaps(c.room(t, steps))
	c.arrive(t)
	return c.steps() > from
}

func (c *cursor) step(t *timeline) (sim.Step, bool) {
	step, ok := c.run.Step()
	c.arrive(t)
	return step, ok
}

// arrive notes the place, and applies the change that was once made there.
func (c *cursor) arrive(t *timeline) {
	t.note(c)
	if next := t.next(c.chapter); next != nil && (c.steps() >= next.start() || c.run.Done()) {
		c.enter(next, next.state)
		t.note(c)
	}
}

// Steps replays the timeline from its first step to the current one, across
// every change. The lab may go on meanwhile.
func (l *Lab) Steps() iter.Seq[sim.Step] {
	timeline, here := l.timeline.detached(), l.at
	last := here.steps()
	return func(yield func(sim.Step) bool) {
		t, at := timeline.detached(), here
		at.enter(t.chapters[0], t.chapters[0].state)
		for at.steps() < last && !at.done(&t) {
			if step, ok := at.step(&t); ok && !yield(step) {
				return
			}
		}
	}
}

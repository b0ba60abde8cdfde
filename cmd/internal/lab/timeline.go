package lab

import (
	"slices"
	"sort"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// These bound the timeline's memory, however long the run.
const (
	maxEdits  = 1000
	maxMarks  = 400
	maxRecent = 32
)

// A chapter is a stretch of a run in which nothing was changed. Every state in
// it follows from its first by replay.
type chapter struct {
	setup  scenario.Scenario // without Points or Run
	points *pointList
	state  sim.State
	edited bool // it began with more than a new rate
	loop   []sim.Weights
}

func newChapter(s scenario.Scenario, points *pointList, state sim.State) *chapter {
	s.Points, s.Run = nil, nil
	return &chapter{setup: s, points: points, state: state}
}

func (c *chapter) start() int { return c.state.Steps }

// Mark is the state at the end of an epoch: a checkpoint and a chart's sample.
type Mark struct {
	sim.State
	Mistakes int // training points answered wrongly
}

// timeline is a run's past, and its future where the user has gone back. A copy
// stays as it was: slices are only appended to, and clipped when cut.
type timeline struct {
	chapters []*chapter
	marks    []*Mark // one every stride epochs; the stride doubles as they fill up
	stride   int
	recent   []sim.State // lately visited, so that Back need not replay a whole stride
	end      int
}

func newTimeline(first *chapter) timeline {
	return timeline{chapters: []*chapter{first}, stride: 1, end: first.start()}
}

// with returns the timeline cut at c's start and continued by c.
func (t timeline) with(c *chapter) timeline {
	before := sort.Search(len(t.chapters), func(i int) bool { return t.chapters[i].start() >= c.start() })
	t.chapters = append(slices.Clone(t.chapters[max(0, before-maxEdits):before]), c)
	from := sort.Search(len(t.marks), func(i int) bool { return t.marks[i].Steps >= t.first() })
	to := sort.Search(len(t.marks), func(i int) bool { return t.marks[i].Steps > c.start() })
	t.marks = slices.Clip(t.marks[from:to])
	t.recent = slices.DeleteFunc(slices.Clone(t.recent), func(s sim.State) bool { return s.Steps >= c.start() })
	t.end = c.start()
	return t
}

func (t *timeline) first() int { return t.chapters[0].start() }

// chapterAt returns the chapter in force after a step.
func (t *timeline) chapterAt(step int) *chapter { return t.chapters[max(0, t.after(step)-1)] }

func (t *timeline) after(step int) int {
	return sort.Search(len(t.chapters), func(i int) bool { return t.chapters[i].start() > step })
}

// next returns the chapter that follows c, or nil.
func (t *timeline) next(c *chapter) *chapter {
	if i := t.after(c.start()); i < len(t.chapters) {
		return t.chapters[i]
	}
	return nil
}

// checkpoint returns the latest known state that is not past a step.
func (t *timeline) checkpoint(step int) (*chapter, sim.State) {
	c := t.chapterAt(step)
	best := c.state
	if i := sort.Search(len(t.marks), func(i int) bool { return t.marks[i].Steps > step }); i > 0 && t.marks[i-1].Steps > best.Steps {
		best = t.marks[i-1].State
	}
	for _, state := range t.recent {
		if state.Steps > best.Steps && state.Steps <= step {
			best = state
		}
	}
	return c, best
}

func (t *timeline) visit(state sim.State) {
	t.recent = append(t.recent[max(0, len(t.recent)+1-maxRecent):], state)
}

// nextMark returns the epoch at whose end a mark is due.
func (t *timeline) nextMark() int {
	epoch := t.chapters[0].state.Epochs
	if len(t.marks) > 0 {
		epoch = max(epoch, t.marks[len(t.marks)-1].Epochs)
	}
	return (epoch/t.stride + 1) * t.stride
}

// note records the cursor's place, if a mark is due there.
func (t *timeline) note(at *cursor) {
	p := at.run.Progress()
	t.end = max(t.end, p.Steps)
	due := t.nextMark()
	lastEpoch := p.Status == sim.Converged && p.Epochs < due && p.Epochs > due-t.stride &&
		(len(t.marks) == 0 || t.marks[len(t.marks)-1].Epochs < p.Epochs)
	if p.Position > 0 || p.Epochs != due && !lastEpoch {
		return
	}
	if len(t.marks) == maxMarks {
		t.stride *= 2
		t.marks = slices.DeleteFunc(slices.Clone(t.marks), func(m *Mark) bool { return m.Epochs%t.stride != 0 })
		if p.Epochs%t.stride != 0 && !lastEpoch {
			return
		}
	}
	state, space := at.run.State(), at.split.Training
	t.marks = append(t.marks, &Mark{state, space.Len() - space.Correct(state.Weights)})
}

// Timeline is the steps that can be scrubbed to.
type Timeline struct {
	First, End int
	Origin     sim.State // the state at First
	Edits      []int     // the steps after which something was changed
	Marks      []*Mark   // in order; they may run past the current step
}

// Timeline returns the run's extent and its checkpoints.
func (l *Lab) Timeline() Timeline {
	t := Timeline{First: l.timeline.first(), End: l.timeline.end, Origin: l.timeline.chapters[0].state, Marks: l.timeline.marks}
	for _, c := range l.timeline.chapters[1:] {
		if c.state.Amended {
			t.Edits = append(t.Edits, c.start())
		}
	}
	return t
}

// detached returns a copy whose appends cannot reach the original.
func (t timeline) detached() timeline {
	t.marks, t.recent = slices.Clip(t.marks), nil
	return t
}

// lastMarked returns the step up to which the marks are complete.
func (t *timeline) lastMarked() int {
	if len(t.marks) == 0 {
		return t.first()
	}
	return t.marks[len(t.marks)-1].Steps
}

package lab

import (
	"time"

	"example.com/perceptron/sim"
)

// maxTrail is how many steps the trace table keeps.
const maxTrail = 200

// step makes one explained step.
func (l *Lab) step() {
	if l.at.done(&l.timeline) {
		l.advance(1)
		return
	}
	if step, ok := l.at.step(&l.timeline); ok {
		switch last := len(l.trail) - 1; {
		case last < 0 || step.Number < l.trail[0].Number || step.Number > l.trail[last].Number+1:
			l.trail = []sim.Step{step}
		case step.Number > l.trail[last].Number:
			l.trail = append(l.trail[max(0, len(l.trail)+1-maxTrail):], step)
		}
	}
	l.race.catchUp(l.Clock(), 1)
	l.moved()
}

// advance makes up to so many steps, but no more than a millisecond's worth.
func (l *Lab) advance(steps int) {
	l.timed(steps, func(steps int) {
		if !l.at.done(&l.timeline) {
			l.at.advance(&l.timeline, steps)
		} else if l.race != nil {
			l.race.runOvertime(l.Clock(), steps)
		}
		l.race.catchUp(l.Clock(), steps)
	})
	l.timeline.end = max(l.timeline.end, l.Clock())
	l.moved()
}

// timed calls move with a batch of at most so many steps, and adapts the size
// of batches: a step costs anything from a nanosecond to milliseconds.
func (l *Lab) timed(steps int, move func(steps int)) {
	p := &l.playback
	size, began := max(1, min(steps, p.batch)), time.Now()
	move(size)
	if took := time.Since(began); took > 2*time.Millisecond {
		p.batch = size / 2
	} else if took < time.Millisecond/2 && size >= p.batch {
		p.batch = min(2*size, maxBatch/l.stepCost())
	}
}

// maxBatch caps a batch that seemed cheap only because a mark cut it short.
const maxBatch = 1 << 20

// stepCost is a rough price of a step, in plain float64 steps.
func (l *Lab) stepCost() int {
	s, space := l.at.chapter.setup, l.at.split.Training
	cost := max(1, space.Dim()-1)
	if s.Learner == sim.Pocket || s.Order == sim.RandomMistake {
		cost *= 1 + space.Len()
	}
	if s.Arithmetic == sim.Exact || l.race != nil && l.race.setup.Arithmetic == sim.Exact {
		cost *= 32
	}
	return cost
}

func (l *Lab) moved() {
	l.playback.motion, l.posed, l.preview = Motion{}, false, false
	l.revision++
}

package lab

import "example.com/perceptron/cmd/internal/learn"

// maxTrail is how many steps the trace table keeps.
const maxTrail = 200

// Trail returns consecutive steps near the current one. It may run past it.
func (l *Lab) Trail() []learn.Step { return l.trail }

func (l *Lab) onTrail(step int) bool {
	return len(l.trail) > 0 && step >= l.trail[0].Number && step <= l.trail[len(l.trail)-1].Number
}

// step goes to the next stop. If that takes a step, it keeps its explanation on the trail.
func (l *Lab) step() {
	if l.ended() {
		l.advance(1) // A rival may still have steps to make.
		return
	}
	step, ok := l.at.Step(&l.timeline)
	switch {
	case !ok || l.onTrail(step.Number):
	case l.onTrail(step.Number - 1):
		l.trail = append(l.trail[max(0, len(l.trail)+1-maxTrail):], step)
	default:
		l.trail = []learn.Step{step}
	}
	l.race.catchUp(l.StepCount(), 1)
	l.moved()
}

// advance makes one batch of at most so many steps, without explaining them.
func (l *Lab) advance(steps int) {
	l.inBatch(steps, func(steps int) {
		if !l.ended() {
			l.at.Advance(&l.timeline, l.withinStop(steps))
		} else if l.race != nil {
			l.race.runOvertime(l.StepCount(), steps)
		}
		l.race.catchUp(l.StepCount(), steps)
	})
	l.timeline.End = max(l.timeline.End, l.StepCount())
	l.moved()
}

// moved drops what belonged to the place that the run has left.
func (l *Lab) moved() {
	l.playback.motion = Motion{}
	l.posed, l.rateJustSet = false, false
	l.revision++
}

// StepCount returns the steps made. In a race it grows until both runs have ended.
func (l *Lab) StepCount() int {
	if l.race != nil {
		return l.at.Steps() + l.race.overtime
	}
	return l.at.Steps()
}

// stop returns the number of the timeline's stop that the lab is at.
func (l *Lab) stop() int { return l.at.Stop(&l.timeline) + l.StepCount() - l.at.Steps() }

// AtEdit reports whether the lab is at an edit's stop, and not at a step's.
func (l *Lab) AtEdit() bool { return l.timeline.EditAt(l.stop()) != nil }

// CanGoBack reports whether there is an earlier stop.
func (l *Lab) CanGoBack() bool { return l.stop() > l.timeline.First() }

// Finished reports whether there is no further stop.
func (l *Lab) Finished() bool { return l.ended() && (l.race == nil || l.race.ended()) }

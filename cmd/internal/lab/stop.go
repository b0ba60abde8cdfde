package lab

import (
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A scenario's Stop holds the run after so many updates or steps. It changes no step, so it
// is no edit on the timeline: take it away, and the run goes on as if it had never been there.

// Stopped reports whether the scenario's Stop holds the run, which would otherwise go on.
func (l *Lab) Stopped() bool { return l.words.stop.Reached(l.Progress()) && !l.at.Done(&l.timeline) }

// ended reports whether the lab's own run can go no further.
func (l *Lab) ended() bool { return l.at.Done(&l.timeline) || l.Stopped() }

// withinStop returns how many of so many steps cannot take the run past the Stop.
func (l *Lab) withinStop(steps int) int {
	if l.words.stop == (scenario.Stop{}) {
		return steps
	}
	return min(steps, l.at.Run.StepsWithin(l.words.stop.Limit()))
}

// setStop takes a run that is past a new Stop back to it.
func (l *Lab) setStop(stop scenario.Stop) {
	if stop.Limit() == l.words.stop.Limit() {
		return
	}
	l.words.stop = stop
	if stop.Reached(l.Progress()) {
		l.moveOrWait(l.timeline.Unreplayed != nil, func() { l.seek(l.stop()) })
	}
}

// checkpoint returns the latest known state that is not past a stop of the timeline, and has not reached the scenario's Stop.
func (l *Lab) checkpoint(stop int) (*timeline.Segment, sim.State) {
	t := &l.timeline
	segment, state := t.Checkpoint(stop)
	for l.words.stop.Reached(state.Progress) && state.Steps > t.First() {
		segment, state = t.Checkpoint(t.StopOf(state.Steps - 1))
	}
	return segment, state
}

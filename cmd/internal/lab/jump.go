package lab

import (
	"time"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Time budgets. A command gets more than a frame, so that nearly every one is
// complete when it returns.
const (
	frameBudget   = 8 * time.Millisecond
	commandBudget = 16 * time.Millisecond
)

// seekTail is how many steps before a jump's end are explained, for the trace table.
const seekTail = 48

// A goal is a jump under way.
type goal struct {
	step    int
	tail    int
	again   bool        // it repeats steps only to explain them
	reached func() bool // may end the jump early
	from    sim.Weights // set if the line is to swing at the end
}

// seek goes to any step. The way back is by replay from a checkpoint.
func (l *Lab) seek(step int) {
	step, tail := min(max(step, l.timeline.first()), sim.MaxSteps), seekTail
	if len(l.trail) > 0 && step >= l.trail[0].Number && step <= l.trail[len(l.trail)-1].Number && l.trail[0].Number <= max(1, step-seekTail/4) {
		tail = 0 // the trail has them already
	}
	c, state := l.timeline.checkpoint(step - tail)
	if clock := l.Clock(); clock > step-tail || state.Steps > clock {
		l.at.enter(c, state)
		l.playback.batch = 1
		l.race.rewind(l.at.steps())
	}
	l.playback.playing, l.playback.goal = false, &goal{step: step, tail: tail}
	l.moved()
}

// seekEpoch goes to the end of an epoch.
func (l *Lab) seekEpoch(epoch int) {
	if l.race != nil { // nothing is amended in a race, and the rival may outlast this run
		n := max(1, l.at.split.Training.Len())
		l.seek(min(epoch, sim.MaxSteps/n) * n)
		return
	}
	// Epochs differ in length where points were added, so count within the right chapter.
	c := l.timeline.chapters[0]
	for _, later := range l.timeline.chapters {
		if later.state.Epochs < epoch || later.state.Epochs == epoch && later.state.Position == 0 {
			c = later
		}
	}
	probe := l.at
	probe.enter(c, c.state)
	step := c.start() + probe.run.StepsTo(epoch)
	if next := l.timeline.next(c); next != nil {
		step = min(step, next.start())
	}
	l.seek(step)
}

// runEpochs finishes so many more epochs, the one under way included.
func (l *Lab) runEpochs(count int) {
	if l.Finished() {
		return
	}
	from, epochs := l.Weights(), l.Progress().Epochs
	if l.race != nil {
		epochs = max(epochs, l.race.run.Progress().Epochs)
	}
	l.seekEpoch(epochs + count)
	l.playback.goal.from = from
}

func (l *Lab) nextMistake() {
	updates := l.Progress().Updates
	l.playback.playing = false
	l.playback.goal = &goal{step: sim.MaxSteps, tail: sim.MaxSteps, from: l.Weights(),
		reached: func() bool { return l.Progress().Updates > updates || l.at.done(&l.timeline) }}
}

// finish runs to convergence or to a repeat. Where neither need ever come, it
// stops after the scenario's number of epochs.
func (l *Lab) finish() {
	limit := l.Progress().Epochs + max(1, l.Setup().Epochs)
	l.playback.playing = false
	l.playback.goal = &goal{step: sim.MaxSteps, reached: func() bool {
		p := l.Progress()
		if l.race != nil && (p.Status != sim.Running || l.Finished()) {
			p = l.race.run.Progress()
		}
		verdict, known := l.inquiry.verdict, !l.inquiry.pending()
		return p.Status == sim.Cycling || p.Epochs >= limit && known && verdict.Outcome != proof.Separable
	}}
}

// work does what is pending, for about so long.
func (l *Lab) work(budget time.Duration) {
	l.revision++
	deadline := time.Now().Add(budget)
	l.updateRace()
	l.pursue(deadline)
	l.updateInquiry()
	l.inquiry.work(time.Now().Add(frameBudget / 2))
	l.race.work(l, deadline)
	l.fillBack(deadline)
	l.pursue(deadline)
}

func (l *Lab) pursue(deadline time.Time) {
	g := l.playback.goal
	if g == nil {
		return
	}
	for first := true; l.Clock() < g.step && !l.Finished() && (g.reached == nil || !g.reached()); first = false {
		if !first && time.Now().After(deadline) {
			l.timeline.visit(l.at.run.State())
			return
		}
		bulk := g.step - g.tail - l.Clock()
		if bulk <= 0 {
			l.step()
			continue
		}
		if g.reached != nil {
			bulk = max(1, min(bulk, l.at.run.StepsTo(l.Progress().Epochs+1+l.Progress().Epochs/64)))
		} else if l.at.skipLaps(&l.timeline, bulk) {
			continue
		}
		l.advance(bulk)
	}
	l.playback.goal = nil
	if l.unexplained() && !g.again {
		l.explainLastSteps()
		l.playback.goal.from = g.from
		l.pursue(deadline)
		return
	}
	if len(g.from.W) == len(l.Weights().W) && !g.from.Equal(l.Weights()) {
		l.playback.motion = Motion{From: g.from, seconds: paces[defaultSpeed-1].update}
	}
}

// explainLastSteps makes them again, where a run ended before a jump's tail.
func (l *Lab) explainLastSteps() {
	step := l.Clock()
	if l.Finished() {
		step++ // a run may learn that it has ended only by trying one more
	}
	l.trail = nil
	l.seek(step)
	l.playback.goal.again = true
}

// unexplained reports whether the current step could be on the trail and is not.
func (l *Lab) unexplained() bool {
	steps, last := l.at.steps(), len(l.trail)-1
	return steps > l.at.chapter.start() && l.Clock() == steps &&
		(last < 0 || steps < l.trail[0].Number || steps > l.trail[last].Number)
}

// fillBack replays a run that was opened or restored midway, for its marks and
// its trail. The run itself stays where it is.
func (l *Lab) fillBack(deadline time.Time) {
	for at := l.backfill; at != nil && time.Now().Before(deadline); {
		bulk := l.at.steps() - seekTail - at.steps()
		if bulk > 0 && !at.done(&l.timeline) {
			if !at.skipLaps(&l.timeline, bulk) {
				l.timed(bulk, func(steps int) { at.advance(&l.timeline, steps) })
			}
			continue
		}
		var trail []sim.Step
		for at.steps() < l.at.steps() && !at.done(&l.timeline) {
			if step, ok := at.step(&l.timeline); ok && (len(trail) == 0 || trail[len(trail)-1].Number+1 == step.Number) {
				trail = append(trail, step)
			}
		}
		if len(l.trail) == 0 {
			l.trail = trail
		}
		l.backfill = nil
		return
	}
}

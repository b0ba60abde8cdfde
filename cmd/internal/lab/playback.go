package lab

import (
	"time"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// pace is how long a step takes, in seconds, by whether it updates.
type pace struct{ update, other float64 }

// paces has an entry for each speed but the last, which has no pace.
var paces = [scenario.MaxSpeed - 1]pace{
	{2, 2}, {1.4, 0.6}, {0.8, 0.15}, {0.4, 0.08}, {0.15, 0.04},
	{1. / 30, 1. / 30}, {1. / 100, 1. / 100}, {1. / 500, 1. / 500}, {1. / 3000, 1. / 3000}, {1. / 20000, 1. / 20000},
}

const (
	defaultSpeed = 3
	// hurriedSpeed is the first at which the line can move more than three times a second.
	hurriedSpeed = 5
	// loopBeat is how long each state of a loop shows while its laps fly by.
	loopBeat = 400 * time.Millisecond
)

type playback struct {
	playing bool
	goal    *goal
	wait    float64       // seconds until the next step
	played  time.Duration // in all
	motion  Motion
	batch   int // steps that take about a millisecond
}

// Motion is the line on its way to the current weights.
type Motion struct {
	From     sim.Weights
	Progress float64 // from 0 to 1
	seconds  float64 // 0 at rest
}

// Moving reports whether the line is still on its way.
func (m Motion) Moving() bool { return m.seconds > 0 && m.Progress < 1 }

// interrupt drops what was under way, but goes on playing.
func (p *playback) interrupt() { p.goal, p.motion, p.batch = nil, Motion{}, 1 }

// Motion returns the state of the line's swing.
func (l *Lab) Motion() Motion { return l.playback.motion }

// Playing reports whether the run moves on by itself, so that Pause would stop it.
func (l *Lab) Playing() bool { return l.playback.playing || l.playback.goal != nil }

// Speed returns the speed, from 1 to scenario.MaxSpeed.
func (l *Lab) Speed() int {
	if l.view.Speed == 0 {
		return defaultSpeed
	}
	return l.view.Speed
}

// StepsPerSecond returns the pace of steps that do not update, or 0 at full speed.
func (l *Lab) StepsPerSecond() float64 {
	if l.Speed() == scenario.MaxSpeed {
		return 0
	}
	return 1 / paces[l.Speed()-1].other
}

// Hurried reports whether steps come too fast to follow. A picture must then
// keep its large areas steady.
func (l *Lab) Hurried() bool {
	return l.playback.goal != nil || l.playback.playing && l.Speed() >= hurriedSpeed
}

// Clock returns the steps made. In a race it goes on until both runs have ended.
func (l *Lab) Clock() int {
	if l.race != nil {
		return l.at.steps() + l.race.overtime
	}
	return l.at.steps()
}

// Finished reports whether there is no further step.
func (l *Lab) Finished() bool { return l.at.done(&l.timeline) && (l.race == nil || l.race.run.Done()) }

func (l *Lab) play() {
	if l.Finished() && l.Clock() > 0 {
		l.restart()
	}
	l.playback.playing, l.playback.goal, l.playback.wait = !l.Finished(), nil, 0
}

func (l *Lab) pause() { l.playback.playing, l.playback.goal = false, nil }

// Tick lets time pass: it plays, animates and does a frame's share of long work.
func (l *Lab) Tick(elapsed time.Duration) {
	elapsed = min(elapsed, 250*time.Millisecond) // a tab that was hidden does not catch up
	// Where drawing is slow, a fixed budget would leave the run a sliver of the time.
	p, budget := &l.playback, min(2*frameBudget, max(frameBudget, elapsed/3))
	if p.motion.Moving() {
		p.motion.Progress = min(1, p.motion.Progress+elapsed.Seconds()/p.motion.seconds)
		l.revision++
	}
	if l.Busy() {
		l.work(budget)
	}
	if !p.playing || p.goal != nil || l.race.behind(l.Clock()) {
		return
	}
	p.played += elapsed
	deadline := time.Now().Add(budget)
	if l.Speed() == scenario.MaxSpeed {
		l.hurry(sim.MaxSteps, deadline)
	} else {
		l.keepPace(elapsed.Seconds(), deadline)
	}
	p.playing = !l.Finished()
}

func (l *Lab) keepPace(seconds float64, deadline time.Time) {
	p, pace := &l.playback, paces[l.Speed()-1]
	p.wait = min(p.wait, pace.update) - seconds
	if due := int(-p.wait / pace.other); pace.update == pace.other && due > 2*hurriedTail {
		p.wait += float64(due) * pace.other
		l.hurry(due, deadline)
		return
	}
	from := l.Progress()
	for p.wait <= 0 && !l.Finished() && time.Now().Before(deadline) {
		if l.stepAndSwing(pace.update) {
			p.wait += pace.update
		} else {
			p.wait += pace.other
		}
	}
	if now := l.Progress(); now.Status == sim.Cycling && now.Steps > from.Steps+1 && now.Position == from.Position {
		l.step() // or the frames would keep time with the loop, and show it standing still
	}
	p.wait = max(p.wait, 0)
}

// hurriedTail is how many of a frame's steps are explained at high speed.
const hurriedTail = 4

// hurry makes up to so many steps by the deadline.
func (l *Lab) hurry(steps int, deadline time.Time) {
	l.timeline.visit(l.at.run.State())
	for last := l.Clock() + steps - hurriedTail; l.Clock() < last && !l.Finished() && time.Now().Before(deadline); {
		l.advance(last - l.Clock())
	}
	// Frames that all ended at one place in a loop would show it standing still.
	if p, n := l.Progress(), l.at.split.Training.Len(); p.Status == sim.Cycling && p.Cycle.Period*n <= min(steps, maxLoop) {
		lap := p.Cycle.Period * n
		for beat := int(l.playback.played/loopBeat) % lap; (l.Clock()+hurriedTail)%lap != beat && !l.Finished(); {
			l.advance(1)
		}
	}
	for range hurriedTail {
		l.step()
	}
	if l.Finished() && l.unexplained() {
		l.explainLastSteps()
		l.pursue(time.Now().Add(frameBudget))
	}
}

// stepAndSwing makes one step and reports whether it updated. The line then
// takes so many seconds to move.
func (l *Lab) stepAndSwing(seconds float64) bool {
	updates, from := l.Progress().Updates, l.Weights()
	l.step()
	updated := l.Progress().Updates > updates
	if updated {
		l.playback.motion = Motion{From: from, seconds: seconds}
	}
	return updated
}

package lab

import (
	"cmp"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// The commands that play the run at a pace that can be watched.
var (
	Play   = command.Simple("play", onward((*Lab).play))
	Pause  = command.Simple("pause", (*Lab).pause, command.Jumps)
	Toggle = command.Simple("toggle", onward((*Lab).toggle), command.Jumps)
	Step   = command.Simple("step", onward((*Lab).stepByHand), command.Steps)
	Speed  = command.Define("speed", command.Count, (*Lab).setSpeed)
	Faster = command.Simple("faster", func(l *Lab) { l.view.Speed = min(scenario.MaxSpeed, l.Speed()+1) })
	Slower = command.Simple("slower", func(l *Lab) { l.view.Speed = max(1, l.Speed()-1) })
)

// A pace is how many seconds a step takes, with an update and without one.
type pace struct{ update, other float64 }

// paces has an entry for each speed but the last, which is as fast as the machine goes.
var paces = [scenario.MaxSpeed - 1]pace{
	{2, 2}, {1.4, 0.6}, {0.8, 0.15}, {0.4, 0.08}, {0.15, 0.04},
	{1. / 30, 1. / 30}, {1. / 100, 1. / 100}, {1. / 500, 1. / 500}, {1. / 3000, 1. / 3000}, {1. / 20000, 1. / 20000},
}

const (
	defaultSpeed = 3
	// fastSpeed is the first speed at which the line can move more than three times a second.
	fastSpeed = 5
	// fastTail is how many of a frame's steps are explained when it makes very many.
	fastTail = 4
	// loopBeat is how long an update, or a state of a short cycle, stays on show in a fast run.
	loopBeat = 400 * time.Millisecond
)

type playback struct {
	playing bool
	jump    *jump
	wait    float64       // The next step is due in so many seconds.
	played  time.Duration // This is all the time spent playing.
	motion  Motion
	batch   int      // So many steps take about a millisecond.
	waiting []func() // These moves wait for a replay.
	endedIn string   // The run came to its end while playing, and this was the last gesture.

	smoothed smoothing

	latest, shown *learn.Step   // These are the last update that play has explained, and the one on show.
	shownAt       time.Duration // It came on show when so much had been played.
}

// Motion is the boundary on its way to where the current model has it.
type Motion struct {
	From     learn.Model
	Progress float64 // It goes from 0 to 1.
	seconds  float64
}

// Moving reports whether the boundary is still on its way.
func (m Motion) Moving() bool { return m.seconds > 0 && m.Progress < 1 }

// interrupt drops the jump and the motion under way. A run that is playing goes on playing.
func (p *playback) interrupt() {
	*p = playback{playing: p.playing, wait: p.wait, played: p.played, endedIn: p.endedIn, batch: 1}
}

// Motion returns the state of the boundary's swing.
func (l *Lab) Motion() Motion { return l.playback.motion }

// Playing reports whether the run moves on by itself, so that Pause would stop it.
func (l *Lab) Playing() bool { return l.playback.playing || l.playback.jump != nil }

// Speed returns the speed, from 1 to scenario.MaxSpeed.
func (l *Lab) Speed() int { return cmp.Or(l.view.Speed, defaultSpeed) }

func (l *Lab) setSpeed(speed int) error {
	return l.changeView(func(v *scenario.View) { v.Speed = speed })
}

// StepsPerSecond returns the pace of steps that do not update, or 0 at full speed.
func (l *Lab) StepsPerSecond() float64 {
	if l.Speed() == scenario.MaxSpeed {
		return 0
	}
	return 1 / paces[l.Speed()-1].other
}

// Fast reports whether steps come too fast to follow. A picture must then keep
// its large areas steady, or they would flash.
func (l *Lab) Fast() bool {
	return l.playback.jump != nil || l.playback.playing && l.Speed() >= fastSpeed
}

// play starts from the beginning again if the run has ended, which can be undone.
func (l *Lab) play() {
	if l.Finished() && l.StepCount() > 0 {
		_ = l.undoable(Command{Run: (*Lab).restart}) // The settings in force have been checked.
	}
	l.pause()
	l.playback.playing = !l.Finished()
	l.playback.wait = 0
	l.noteUpdate()
}

// RecentUpdate returns the latest update while the run plays, or nil if none is known.
// In a fast run each stays for a while, and so some are passed over.
func (l *Lab) RecentUpdate() *learn.Step { return l.playback.shown }

func (l *Lab) noteUpdate() {
	p := &l.playback
	for i, step := range slices.Backward(l.trail) {
		if step.Updated && step.Number <= l.at.Steps() && step.Number > l.at.Segment.Start() {
			p.latest = &l.trail[i]
			break
		}
	}
	if p.shown == nil || !l.Fast() || p.shown.Number != p.latest.Number && p.played-p.shownAt >= loopBeat {
		p.shown, p.shownAt = p.latest, p.played
	}
}

// resumePlay plays on if the run ended in the middle of a gesture, which has now given it more to do.
func (l *Lab) resumePlay(gesture string) {
	if p := &l.playback; gesture != "" && gesture == p.endedIn && !l.Finished() {
		p.playing, p.endedIn = true, ""
	}
}

func (l *Lab) pause() {
	p := &l.playback
	p.playing, p.jump, p.waiting, p.endedIn = false, nil, nil, ""
	p.latest, p.shown, p.smoothed = nil, nil, smoothing{}
}

func (l *Lab) toggle() {
	if l.Playing() {
		l.pause()
	} else {
		l.play()
	}
}

// stepByHand first only poses the step, if the scenario hides each step's result.
func (l *Lab) stepByHand() {
	if l.destination() != l.stop() {
		l.seek(l.stopAfter(l.destination()))
		return
	}
	l.pause()
	if l.timeline.EditAt(l.stop()+1) != nil {
		l.step()
		if l.at.Segment.Edited {
			return
		}
	}
	if l.view.HideStep && !l.posed && !l.Finished() {
		l.posed = true
		return
	}
	l.stepAndSwing(paces[min(l.Speed(), defaultSpeed)-1].update)
}

// stepAndSwing makes one step and reports whether it updated. The boundary then
// takes so many seconds to move.
func (l *Lab) stepAndSwing(seconds float64) bool {
	updates, from := l.Progress().Updates, l.Model()
	l.step()
	updated := l.Progress().Updates > updates
	if updated {
		l.playback.motion = Motion{From: from, seconds: seconds}
	}
	return updated
}

// Tick lets time pass: it plays, animates and does a frame's share of long work.
func (l *Lab) Tick(elapsed time.Duration) {
	elapsed = min(elapsed, 250*time.Millisecond) // A tab that was hidden does not catch up.
	// When drawing is slow, a fixed budget would leave the run only a small part of the time.
	budget := min(2*frameBudget, max(frameBudget, elapsed/3))
	p := &l.playback
	if p.motion.Moving() {
		p.motion.Progress = min(1, p.motion.Progress+elapsed.Seconds()/p.motion.seconds)
		l.revision++
	}
	if l.Busy() {
		l.work(budget)
	}
	if !p.playing || p.jump != nil || l.race.behind(l.StepCount()) {
		return
	}
	p.played += elapsed
	late, shown := l.options.Clock.In(budget), l.Smoothed()
	if l.Speed() == scenario.MaxSpeed {
		l.playFast(sim.MaxSteps, late)
	} else {
		l.keepPace(elapsed.Seconds(), late)
	}
	l.noteUpdate()
	l.smooth(shown, elapsed)
	if l.Finished() {
		p.playing, p.endedIn = false, l.history.gesture
	}
}

// keepPace makes the steps that have fallen due in so many seconds.
func (l *Lab) keepPace(seconds float64, late task.Deadline) {
	p, pace := &l.playback, paces[l.Speed()-1]
	p.wait = min(p.wait, pace.update) - seconds
	if due := int(-p.wait / pace.other); pace.update == pace.other && due > 2*fastTail {
		p.wait += float64(due) * pace.other
		l.playFast(due, late)
		return
	}
	from := l.Progress()
	for p.wait <= 0 && !l.Finished() && !late() {
		if l.stepAndSwing(pace.update) {
			p.wait += pace.update
		} else {
			p.wait += pace.other
		}
	}
	// If every frame made whole laps of a cycle, the run would seem to stand still. One more step prevents that.
	if now := l.Progress(); now.Status == sim.Cycling && now.Steps > from.Steps+1 && now.Position == from.Position {
		l.step()
	}
	p.wait = max(p.wait, 0)
}

// playFast makes up to so many steps by the deadline, and explains only the last few.
func (l *Lab) playFast(steps int, late task.Deadline) {
	l.timeline.Visit(l.at.Run.State())
	for last := l.StepCount() + steps - fastTail; l.StepCount() < last && !l.Finished() && !late(); {
		l.advance(last - l.StepCount())
	}
	// In a short cycle the frame ends on a state that the time chooses, so that each state is seen in turn.
	p := l.Progress()
	if lap := p.Cycle.Period * l.at.Split.Training.Len(); p.Status == sim.Cycling && lap <= min(steps, maxLoop) {
		beat := int(l.playback.played/loopBeat) % lap
		for (l.StepCount()+fastTail)%lap != beat && !l.Finished() {
			l.advance(1)
		}
	}
	for range fastTail {
		l.step()
	}
	if l.Finished() && l.unexplained() {
		l.explainLastSteps(nil, l.options.Clock.In(frameBudget))
	}
}

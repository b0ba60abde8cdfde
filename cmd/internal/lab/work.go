package lab

import (
	"time"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/task"
)

// Long work is done a slice at a time. A command gets a longer slice than a
// frame does, so that nearly every command is complete when it returns.
const (
	frameBudget   = 8 * time.Millisecond
	commandBudget = 16 * time.Millisecond
)

// Busy reports whether a jump, a proof or a replay is under way.
func (l *Lab) Busy() bool {
	return l.playback.jump != nil || l.backfill != nil || l.race.behind(l.StepCount()) ||
		l.proof.pending() || l.proof != nil && l.proof.examples != l.at.Split.Training
}

// Settle finishes all that makes the lab Busy, however long that takes.
func (l *Lab) Settle() {
	for l.Busy() {
		l.work(time.Second)
	}
}

// work does one slice of all that is pending. The proof has a budget of its own,
// so that a long jump cannot hold the verdict up.
func (l *Lab) work(budget time.Duration) {
	l.revision++
	late := l.options.Clock.In(budget)
	l.updateRace()
	l.workOnJump(late)
	l.updateProof()
	l.proof.work(l.options.Clock.In(frameBudget / 2))
	for l.race.behind(l.StepCount()) && !late() {
		l.inBatch(maxBatch, func(steps int) { l.race.catchUp(l.StepCount(), steps) })
	}
	l.workOnBackfill(late)
	l.workOnJump(late)
}

// workOnBackfill replays a run that was opened or restored midway, which gives the
// timeline its marks and the trail its steps. The run itself stays where it is.
func (l *Lab) workOnBackfill(late task.Deadline) {
	for at := l.backfill; l.backfill != nil && !late(); {
		switch unexplained := l.at.Steps() - jumpTail - at.Steps(); {
		case unexplained <= 0 || at.Done(&l.timeline):
			l.finishBackfill()
		case !at.SkipLaps(&l.timeline, unexplained):
			l.inBatch(unexplained, func(steps int) { at.Advance(&l.timeline, steps) })
		}
	}
}

func (l *Lab) finishBackfill() {
	var trail []learn.Step
	for at := l.backfill; at.Steps() < l.at.Steps() && !at.Done(&l.timeline); {
		step, ok := at.Step(&l.timeline)
		if ok && (len(trail) == 0 || trail[len(trail)-1].Number+1 == step.Number) {
			trail = append(trail, step)
		}
	}
	if len(l.trail) == 0 {
		l.trail = trail
	}
	l.backfill = nil
}

// maxBatch caps a batch, counted in the cheapest steps. Without a cap, batches
// that a mark cuts short would seem cheap, and would grow without end.
const maxBatch = 1 << 20

// inBatch calls move with at most so many steps, and no more than take about a
// millisecond. It learns that number by trial, because a step costs anything
// from a nanosecond to milliseconds.
func (l *Lab) inBatch(steps int, move func(steps int)) {
	p := &l.playback
	size := max(1, min(steps, p.batch))
	began := l.options.Clock.Now()
	move(size)
	took := l.options.Clock.Now().Sub(began)
	if took > 2*time.Millisecond {
		p.batch = size / 2
	} else if took < time.Millisecond/2 && size >= p.batch {
		cost := l.at.Run.Traits().StepCost
		if l.race != nil {
			cost = max(cost, l.race.run.Traits().StepCost)
		}
		p.batch = min(2*size, maxBatch/cost)
	}
}

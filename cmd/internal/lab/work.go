package lab

import "time"

// Long work is done a slice at a time. A command gets a longer slice than a
// frame does, so that nearly every command is complete when it returns.
const (
	frameBudget   = 8 * time.Millisecond
	commandBudget = 16 * time.Millisecond
)

// Busy reports whether a jump, a proof or a replay is under way.
func (l *Lab) Busy() bool { return l.proof.pending() || l.unsettled() }

// unsettled reports whether there is work to do that shows while it goes on. A proof shows only when it ends.
func (l *Lab) unsettled() bool {
	return l.playback.jump != nil || l.timeline.Unreplayed != nil || l.backfill != nil || l.race.behind(l.StepCount()) ||
		l.proof != nil && !l.proof.answers(l.at.Split.Training, l.conventions())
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
	if l.unsettled() { // To draw the same picture after every slice of a proof would take most of the proof's time.
		l.revision++
	}
	late := l.options.Clock.In(budget)
	l.workOnReplay(late)
	l.updateRace()
	l.workOnJump(late)
	l.updateProof()
	if l.proof.work(l.options.Clock.In(frameBudget / 2)) {
		l.revision++
	}
	for l.race.behind(l.StepCount()) && !late() {
		l.inBatch(maxBatch, func(steps int) { l.race.catchUp(l.StepCount(), steps) })
	}
	l.workOnBackfill(late)
	l.workOnJump(late)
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

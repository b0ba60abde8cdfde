package lab

import (
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/task"
)

// A replayJob replays the history of a run that was opened, a slice at a time. The
// lab shows the saved place meanwhile, and none of the past until that proves true.
type replayJob struct {
	opened *timeline.Segment
	task   *task.Task
	result timeline.Replay
}

// cancel takes a nil job.
func (j *replayJob) cancel() {
	if j != nil {
		j.task.Cancel()
	}
}

func (l *Lab) workOnReplay(late task.Deadline) {
	opened := l.timeline.Segments[0]
	if l.replay != nil && l.replay.opened != opened {
		l.replay.cancel()
		l.replay = nil
	}
	if l.timeline.Unreplayed == nil {
		return
	}
	if l.replay == nil {
		job, record := &replayJob{opened: opened}, l.record()
		job.task = task.Start(func(proceed func() bool) { job.result = record.Replay(proceed) })
		l.replay = job
	}
	if l.replay.task.Run(late) {
		l.finishReplay()
	}
}

func (l *Lab) finishReplay() {
	before, joined := l.timeline, l.record().Joined(l.replay.result)
	l.timeline, l.at, l.replay = joined.Timeline, joined.At, nil
	l.startBackfill()
	p := &l.playback
	if p.jump != nil {
		p.jump.to = l.timeline.StopOf(before.StepAt(p.jump.to))
	}
	waiting := p.waiting
	p.waiting = nil
	for _, move := range waiting {
		move()
	}
}

// anyWay returns a move that waits for a replay under way, because it may lead into the past.
func anyWay(move func(*Lab, int)) func(*Lab, int) error {
	return func(l *Lab, count int) error {
		l.moveOrWait(l.timeline.Unreplayed != nil, func() { move(l, count) })
		return nil
	}
}

// onward returns a move that waits for a replay only if that will put edits in its way.
func onward(move func(*Lab)) func(*Lab) {
	return func(l *Lab) {
		h := l.timeline.Unreplayed
		l.moveOrWait(h != nil && h.Later > 0 && len(l.timeline.Segments) == 1, func() { move(l) })
	}
}

func (l *Lab) moveOrWait(wait bool, move func()) {
	if wait {
		l.playback.waiting = append(l.playback.waiting, move)
		return
	}
	l.playback.waiting = nil
	move()
}

// startBackfill has the last steps made again, which gives the timeline its marks and the trail its steps.
func (l *Lab) startBackfill() {
	t := &l.timeline
	l.backfill = nil
	if steps := l.at.Steps(); steps > t.First() {
		l.backfill = new(l.at.At(t.Checkpoint(t.StopOf(min(t.LastMarked(), steps-jumpTail)))))
	}
}

// workOnBackfill leaves the run itself where it is.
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

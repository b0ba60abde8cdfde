package lab

import (
	"time"

	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// An inquiry works out the verdict on one space, a slice at a time.
type inquiry struct {
	space   *sim.Space
	bias    bool
	task    *task.Task // nil once the verdict is in
	verdict proof.Verdict
	rival   *inquiry // on the race's other space
}

// about returns an inquiry into a space: q itself, if that is its subject.
func (q *inquiry) about(space *sim.Space, bias bool) *inquiry {
	if q != nil && q.space == space && q.bias == bias {
		return q
	}
	q.cancel()
	fresh := &inquiry{space: space, bias: bias}
	fresh.task = task.Start(func(proceed func() bool) { fresh.verdict = proof.Analyse(space, bias, proceed) })
	return fresh
}

func (q *inquiry) pending() bool { return q != nil && (q.task != nil || q.rival.pending()) }

func (q *inquiry) cancel() {
	if q != nil {
		q.task.Cancel()
		q.rival.cancel()
	}
}

func (q *inquiry) work(deadline time.Time) {
	if q == nil {
		return
	}
	if q.task != nil && q.task.Run(deadline) {
		q.task = nil
	}
	if q.task == nil {
		q.rival.work(deadline)
	}
}

func (q *inquiry) result() *proof.Verdict {
	if q == nil || q.task != nil {
		return nil
	}
	return &q.verdict
}

func (l *Lab) updateInquiry() {
	bias := !l.Setup().NoBias
	l.inquiry = l.inquiry.about(l.at.split.Training, bias)
	if l.race != nil {
		l.inquiry.rival = l.inquiry.rival.about(l.race.split.Training, bias)
	}
}

// VerdictHidden reports whether the verdict waits behind a Reveal button.
func (l *Lab) VerdictHidden() bool { return l.view.HideVerdict && !l.revealed }

// Verdict returns the verdict on the training points, or nil while it is being
// worked out or is hidden.
func (l *Lab) Verdict() *proof.Verdict {
	if l.VerdictHidden() || l.inquiry == nil || l.inquiry.space != l.at.split.Training {
		return nil
	}
	return l.inquiry.result()
}

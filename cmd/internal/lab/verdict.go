package lab

import (
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Reveal shows a verdict that the scenario hides.
var Reveal = command.Simple("reveal", func(l *Lab) { l.revealed = true }, command.Reveals)

// A proofJob works out the verdict on some examples, a slice at a time. Its methods take a nil job.
type proofJob struct {
	examples *sim.Space
	under    proof.Conventions
	task     *task.Task // It is nil once the verdict is in.
	verdict  proof.Verdict
	rival    *proofJob // In a race, this job is about the rival's examples.
}

func (j *proofJob) answers(examples *sim.Space, c proof.Conventions) bool {
	return j != nil && j.examples == examples && j.under.Settings == c.Settings && j.under.Bias.Equal(c.Bias)
}

// about returns the job itself if it answers this question, and else a new one in its place.
func (j *proofJob) about(examples *sim.Space, c proof.Conventions) *proofJob {
	if j.answers(examples, c) {
		return j
	}
	j.cancel()
	fresh := &proofJob{examples: examples, under: c}
	fresh.task = task.Start(func(proceed func() bool) { fresh.verdict = c.Analyse(examples, proceed) })
	return fresh
}

func (j *proofJob) pending() bool { return j != nil && (j.task != nil || j.rival.pending()) }

func (j *proofJob) cancel() {
	if j != nil {
		j.task.Cancel()
		j.rival.cancel()
	}
}

// work does a slice of the job and then of its rival's, and reports whether a verdict came in.
func (j *proofJob) work(late task.Deadline) bool {
	if j == nil || j.task != nil && !j.task.Run(late) {
		return false
	}
	came := j.task != nil
	j.task = nil
	return j.rival.work(late) || came
}

func (j *proofJob) result() *proof.Verdict {
	if j == nil || j.task != nil {
		return nil
	}
	return &j.verdict
}

func (l *Lab) conventions() proof.Conventions {
	return learn.Conventions(l.at.Segment.Setup.Settings, l.Model())
}

func (l *Lab) updateProof() {
	l.proof = l.proof.about(l.at.Split.Training, l.conventions())
	if l.race != nil {
		l.proof.rival = l.proof.rival.about(l.race.split.Training, learn.Conventions(l.race.setup.Settings, l.Model()))
	}
}

// VerdictHidden reports whether the verdict waits behind a Reveal button.
func (l *Lab) VerdictHidden() bool { return l.view.HideVerdict && !l.revealed }

// Verdict returns the verdict on the training points, or nil while it is being
// worked out or is hidden.
func (l *Lab) Verdict() *proof.Verdict {
	if l.VerdictHidden() || !l.proof.answers(l.at.Split.Training, l.conventions()) {
		return nil
	}
	return l.proof.result()
}

// Measurement returns the margin and the bound of the current boundary, or nil
// if that is not a line among the examples' features. A rule with a slope has no bound.
func (l *Lab) Measurement() *proof.Measurement {
	return Recall(l, l.ModelKey(), func() *proof.Measurement {
		linear, ok := l.Model().(learn.Linear)
		if !ok || linear.Rule.HasSlope() {
			return nil
		}
		return new(l.conventions().Measure(l.at.Split.Training, linear.Weights))
	})
}

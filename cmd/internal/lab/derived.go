package lab

import (
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// Recall is the lab's one cache. It keeps one value for each pair of types K and
// V, and computes it again when it is asked with another key.
func Recall[K comparable, V any](l *Lab, key K, compute func() V) V {
	type entry struct {
		key   K
		value V
	}
	var slot *entry // A nil pointer stands for its type.
	kept, found := l.cache[slot].(entry)
	if !found || kept.key != key {
		kept = entry{key, compute()}
		l.cache[slot] = kept
	}
	return kept.value
}

// ModelKey is a key for Recall that changes whenever the model, the data or a setting may have.
type ModelKey struct {
	run     learn.Trainer
	updates int
}

// ModelKey returns the current key.
func (l *Lab) ModelKey() ModelKey { return ModelKey{l.at.Run, l.Progress().Updates} }

// stepKey is a key for Recall that also changes at a step with no update.
type stepKey struct {
	run   learn.Trainer
	steps int
}

func (l *Lab) stepKey() stepKey { return stepKey{l.at.Run, l.at.Steps()} }

// Model returns the model as the last step or edit left it.
func (l *Lab) Model() learn.Model { return Recall(l, l.ModelKey(), l.at.Run.Model) }

// Result returns what the run offers in place of its Model, such as a pocket's best, or nil.
func (l *Lab) Result() learn.Model { return Recall(l, l.stepKey(), l.at.Run.Result) }

// Tally counts the correct answers on the training points and on the test points.
type Tally struct {
	Current, CurrentTest int
	Result, ResultTest   int // They are 0 if the run has no Result.
}

// Tally counts the correct answers of the Model and of the Result.
func (l *Lab) Tally() Tally {
	return Recall(l, l.stepKey(), func() Tally {
		training, test := l.at.Split.Training, l.at.Split.Test
		t := Tally{Current: l.Model().Correct(training), CurrentTest: l.Model().Correct(test)}
		if result := l.Result(); result != nil {
			t.Result, t.ResultTest = result.Correct(training), result.Correct(test)
		}
		return t
	})
}

// FirstMark measures the run at the start of its timeline.
func (l *Lab) FirstMark() *timeline.Mark {
	first := l.timeline.Segments[0]
	return Recall(l, first, func() *timeline.Mark { return l.at.At(first, first.State).Mark() })
}

// LastStep returns the step that led to the current model, or nil if an edit did.
func (l *Lab) LastStep() *learn.Step {
	steps := l.at.Steps()
	if !l.onTrail(steps) || l.at.Segment.Edited && l.at.Segment.Start() == steps {
		return nil
	}
	if step := &l.trail[steps-l.trail[0].Number]; step.To.Units().Equal(l.Model().Units()) {
		return step
	}
	return nil
}

// Posed returns the next step if the class is being asked to guess it, and else nil.
func (l *Lab) Posed() *learn.Step {
	if !l.posed || !l.view.HideStep {
		return nil
	}
	if step, ok := l.Fork().Step(); ok {
		return &step
	}
	return nil
}

// lookAhead bounds the steps spent on a preview or on listing a loop.
const lookAhead = 2000

// RateJustSet reports whether the rate was set, and no step was made since.
func (l *Lab) RateJustSet() bool { return l.rateJustSet }

// Preview returns the model that the next update will give, while the rate is just set. It may be nil.
func (l *Lab) Preview() learn.Model {
	if !l.rateJustSet || l.view.HideStep || l.Fast() {
		return nil
	}
	next := Recall(l, l.stepKey(), func() []learn.Model { return nextUpdates(l.Fork(), 1) })
	if len(next) == 0 {
		return nil
	}
	return next[0]
}

// maxLoop is the most lines of a loop that are worth showing together.
const maxLoop = 48

// Loop returns the model after each update of one lap, once the run is cycling,
// and reports whether those are all of them.
func (l *Lab) Loop() (loop []learn.Model, whole bool) {
	p := l.Progress()
	if p.Status != sim.Cycling {
		return nil, false
	}
	loop = Recall(l, l.at.Segment, func() []learn.Model {
		ahead := l.Fork()
		ahead.Advance(min(lookAhead, ahead.StepsTo(p.Epochs+1)))
		return nextUpdates(ahead, min(maxLoop, p.Cycle.Updates))
	})
	return loop, len(loop) == p.Cycle.Updates
}

// nextUpdates moves a run on, and returns the model after each of at most so many updates.
func nextUpdates(run learn.Trainer, most int) (models []learn.Model) {
	for steps := 0; steps < lookAhead && len(models) < most; steps++ {
		updates := run.Progress().Updates
		run.Advance(1)
		if run.Progress().Updates > updates {
			models = append(models, run.Model())
		}
	}
	return models
}

package lab

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// derived remembers what follows from the run's place, until that moves.
type derived struct {
	run   *sim.Run
	steps int

	weights, result *sim.Weights
	tally           *Tally
	measurement     *proof.Measurement
	nextUpdate      **sim.Step
}

func remember[T any](slot **T, compute func() T) T {
	if *slot == nil {
		value := compute()
		*slot = &value
	}
	return **slot
}

type recollection[K comparable, V any] struct {
	key   K
	value V
}

// Recall keeps one value of each type for as long as it is asked with the same
// key, so that a view's picture and its words share their work.
func Recall[K comparable, V any](l *Lab, key K, compute func() V) V {
	var slot *recollection[K, V]
	kept, found := l.recalled[slot].(recollection[K, V])
	if !found || kept.key != key {
		kept = recollection[K, V]{key, compute()}
		l.recalled[slot] = kept
	}
	return kept.value
}

func (l *Lab) memo() *derived {
	if steps := l.Progress().Steps; l.derived.run != l.at.run || l.derived.steps != steps {
		l.derived = derived{run: l.at.run, steps: steps}
	}
	return &l.derived
}

// Weights returns the rule's current weights.
func (l *Lab) Weights() sim.Weights { return remember(&l.memo().weights, l.at.run.Weights) }

// Result returns the weights that the learner offers.
func (l *Lab) Result() sim.Weights { return remember(&l.memo().result, l.at.run.Result) }

// Tally counts correct answers.
type Tally struct {
	Current, Result         int // on the training points
	CurrentTest, ResultTest int
}

// Tally counts the correct answers of Weights and of Result.
func (l *Lab) Tally() Tally {
	return remember(&l.memo().tally, func() Tally {
		training, test := l.at.split.Training, l.at.split.Test
		t := Tally{Current: training.Correct(l.Weights()), CurrentTest: test.Correct(l.Weights())}
		t.Result, t.ResultTest = t.Current, t.CurrentTest
		if l.Setup().Learner != sim.Perceptron {
			t.Result, t.ResultTest = training.Correct(l.Result()), test.Correct(l.Result())
		}
		return t
	})
}

// Measurement returns the margin and the bound of the current line.
func (l *Lab) Measurement() proof.Measurement {
	return remember(&l.memo().measurement, func() proof.Measurement {
		return proof.Measure(l.at.split.Training, !l.Setup().NoBias, l.Weights())
	})
}

// LastStep returns the step that led to the current weights, or nil.
func (l *Lab) LastStep() *sim.Step {
	steps := l.Progress().Steps
	if len(l.trail) == 0 || l.at.chapter.edited && l.at.chapter.start() == steps {
		return nil
	}
	if i := steps - l.trail[0].Number; i >= 0 && i < len(l.trail) && l.trail[i].After.Equal(l.Weights()) {
		return &l.trail[i]
	}
	return nil
}

// Trail returns consecutive steps near the current one. It may run past it.
func (l *Lab) Trail() []sim.Step { return l.trail }

// NextStep returns the step that would come next, or nil.
func (l *Lab) NextStep() *sim.Step {
	if step, ok := l.at.fork().run.Step(); ok {
		return &step
	}
	return nil
}

// Posed returns the step that the class is asked to guess, or nil.
func (l *Lab) Posed() *sim.Step {
	if !l.posed || !l.view.HideStep {
		return nil
	}
	return l.NextStep()
}

// lookAhead bounds the steps spent on a preview or on drawing a loop.
const lookAhead = 2000

// RateJustSet reports whether the rate was set, and no step was made since.
func (l *Lab) RateJustSet() bool { return l.preview }

// Preview returns the next update, to show what a newly set rate will do, or nil.
func (l *Lab) Preview() *sim.Step {
	if !l.preview || l.view.HideStep || l.Hurried() {
		return nil
	}
	return remember(&l.memo().nextUpdate, func() *sim.Step {
		ahead, updates := l.at.fork().run, l.Progress().Updates
		for quiet := 0; quiet < lookAhead && !ahead.Done(); quiet++ {
			if ahead.Advance(1); ahead.Progress().Updates > updates {
				again := l.at.fork().run
				again.Advance(quiet)
				step, _ := again.Step()
				return &step
			}
		}
		return nil
	})
}

// maxLoop is the most lines of a loop that are worth showing together.
const maxLoop = 48

// Loop returns the weights after each update of one lap, once the run is
// cycling, and whether those are all of them.
func (l *Lab) Loop() (loop []sim.Weights, whole bool) {
	p, c := l.Progress(), l.at.chapter
	if p.Status != sim.Cycling {
		return nil, false
	}
	if c.loop == nil {
		ahead := l.at.fork().run
		ahead.Advance(min(lookAhead, ahead.StepsTo(p.Epochs+1)))
		c.loop = []sim.Weights{}
		for steps := 0; steps < lookAhead && len(c.loop) < min(maxLoop, p.Cycle.Updates); steps++ {
			updates := ahead.Progress().Updates
			if ahead.Advance(1); ahead.Progress().Updates > updates {
				c.loop = append(c.loop, ahead.Weights())
			}
		}
	}
	return c.loop, len(c.loop) == p.Cycle.Updates
}

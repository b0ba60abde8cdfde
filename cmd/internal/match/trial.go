package match

import (
	"math"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/sim"
)

// A trial is what is known of one variation's run.
type trial struct {
	convention.Variation
	epochs int  // It has been followed for so many.
	ended  bool // Following it further would show no other weights.
	clear  bool // No step so far was a close call.
	finds  []Find
}

// A place is a moment at which a run can be made to end.
type place int

const (
	ownEnd      place = iota // The scenario's own limits end it here, or it converges within them.
	converged                // It converges past those limits.
	afterUpdate              // A limit on the updates would end it here.
	afterStep                // A limit on the steps would.
)

// follow makes a trial's run for so many epochs, and compares its result with the answer wherever that may have changed.
func (s *search) follow(t *trial, run *sim.Run, space *sim.Space, epochs int) {
	c := &t.Scenario
	limit, cost := c.Limit(), costOf(c.Settings, c.Arithmetic, space)
	mayStop := s.free("updates") && s.free("steps")
	mayGoOn := mayStop && s.free("epochs")
	if c.Rule.HasSlope() {
		cost.step *= 1 + int64(len(c.Conditions().Hidden))
	}
	s.spend(cost.start)
	until := s.work + s.allowance
	var weights []float64
	look := func(at place) {
		s.work += cost.look
		if c.Learner != sim.Perceptron {
			weights = run.AppendResult(weights[:0])
		}
		if like, found := s.comparer.liken(weights); found {
			s.note(t, run, like, at)
		}
	}
	averaged, guessedLearner := c.Learner == sim.Averaged, t.Changed("learner")
	pastLimit, updates, made, examples := false, -1, 0, space.Len()
	steps := min(epochs, math.MaxInt/examples) * examples
	defer func() { t.epochs = max(t.epochs, made/examples) }()
	calls, inTurn := closeCalls{space: space, rate: c.Rate, margin: c.Margin}, c.Order == sim.Cyclic || c.Order == sim.Batch
	t.clear = !c.Rule.HasSlope() && c.Learner == sim.Perceptron && s.free("arithmetic") && !t.Changed("arithmetic") && !s.repeatsInAnyArithmetic(c)
	fromZero := !slices.ContainsFunc(run.AppendResult(nil), func(w float64) bool { return w != 0 })
	for p := run.Progress(); p.Status != sim.Overflowed; p = run.Progress() {
		atLimit := p.Updates >= limit.Updates || p.Steps >= limit.Steps || p.Epochs >= limit.Epochs
		work := cost.step
		if p.Updates > updates {
			work += cost.update
			if c.Learner == sim.Perceptron {
				weights = run.AppendResult(weights[:0])
			}
		}
		switch {
		case !t.clear, fromZero && p.Updates == 0: // Zero weights score exactly 0 in both arithmetics.
		case inTurn:
			t.clear, work = !calls.among(p.Position, p.Position+1, weights), work+cost.watch
		case p.Updates > updates:
			t.clear, work = !calls.among(0, examples, weights), work+cost.watch*int64(examples)
		}
		switch {
		case !pastLimit && (atLimit || run.Done()):
			pastLimit = true
			look(ownEnd)
		case run.Done():
			look(converged)
		case !mayStop:
		case averaged || guessedLearner:
			// A mean moves at every step. No book stops it within an epoch but in the first few.
			if p.Position == 0 && p.Epochs <= 100 || !guessedLearner && p.Epochs < 5 {
				look(afterStep)
			}
		case c.Rule.HasSlope():
			look(afterStep)
		case p.Updates > updates:
			look(afterUpdate)
		}
		updates = p.Updates
		repeats := p.Status == sim.Cycling && !averaged
		if run.Done() || pastLimit && (repeats || !mayGoOn) {
			break
		}
		if !s.spend(work) || s.work > until || made >= steps {
			return
		}
		if repeats {
			run.SkipLaps(run.StepsWithin(limit) - 1) // All its weights have been seen, and only its own end is left to find.
		}
		run.Advance(1)
		made++
	}
	t.ended = true
}

// note keeps a find if it is the trial's first or simplest of its kind.
func (s *search) note(t *trial, run *sim.Run, like likeness, at place) {
	earlier := slices.IndexFunc(t.finds, func(f Find) bool { return f.Kind == like.Kind && f.closeness == like.closeness })
	early := at == afterUpdate || at == afterStep
	if early && (earlier >= 0 || like.closeness == coarse) {
		return
	}
	// Under a slope the rate does not scale the weights, and a near miss is no reason to suspect such a rule.
	if t.Scenario.Rule.HasSlope() && (like.Kind == Multiple || like.Kind != Same && !s.Scenario.Rule.HasSlope()) {
		return
	}
	s.spend(10_000 + 2_000*int64(len(s.comparer.targets)))
	p := run.Progress()
	f := Find{Variation: endingAt(t.Variation, p, at), likeness: like, Progress: p, Weights: run.Result(), early: early}
	switch {
	case earlier < 0:
		t.finds = append(t.finds, f)
	case len(f.Changes) <= len(t.finds[earlier].Changes):
		t.finds[earlier] = f
	}
	switch changes := len(f.Changes); {
	case like.Kind == Multiple:
		s.noteMultiple(t.Variation, like.Factor, max(p.Epochs+2, 25))
	case like.Kind != Same:
		s.simplestNear = min(s.simplestNear, changes)
	case like.closeness == coarse:
	case early:
		s.simplest = min(s.simplest, changes)
	default:
		s.simplest, s.simplestWhole = min(s.simplest, changes), min(s.simplestWhole, changes)
	}
}

// endingAt returns a variation with the limits that make its run end at a place.
func endingAt(v convention.Variation, p sim.Progress, at place) convention.Variation {
	if at == ownEnd {
		return v
	}
	limit := v.Scenario.Limit()
	set := func(name, value string) { v = v.With(convention.Change{Name: name, Value: value}) }
	if at == afterUpdate {
		set("updates", strconv.Itoa(p.Updates))
	} else if limit.Updates <= p.Updates {
		set("updates", "none")
	}
	if at == afterStep {
		set("steps", strconv.Itoa(p.Steps))
	} else if limit.Steps < p.Steps {
		set("steps", "none")
	}
	if epoch := epochOf(p); limit.Epochs < epoch {
		set("epochs", strconv.Itoa(epoch))
	}
	return v
}

// epochOf returns the epoch, from 1, in which the last step was made.
func epochOf(p sim.Progress) int { return p.Epochs + min(1, p.Position) }

// A cost is the work of each thing that is done to a run. BenchmarkSearch shows how well these figures fit.
type cost struct{ start, step, update, look, watch int64 }

func costOf(settings sim.Settings, arithmetic sim.Arithmetic, space *sim.Space) cost {
	values, examples := int64(space.Dim()+1), int64(space.Len())
	c := cost{start: 3_000 + 100*values, step: 40 + values, update: 2 * values, look: 30 + values, watch: 2 * values}
	if settings.Order == sim.FirstMistake || settings.Order == sim.RandomMistake || settings.Learner == sim.Pocket {
		c.update += 50 + examples*(4+values)
	}
	if settings.Rule.HasSlope() {
		c.step += 60
	}
	if settings.Learner != sim.Perceptron {
		c.step, c.look = c.step+2*values, 200+30*values
	}
	if arithmetic == sim.Exact {
		c.start, c.update = c.start+1_500*values, c.update+60*values
		if settings.Order == sim.Batch || settings.Learner == sim.Averaged {
			c.step += 30 * values
		}
	}
	return c
}

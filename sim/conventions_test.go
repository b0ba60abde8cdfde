package sim_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/perceptron/sim"
)

func afterUpdates(count int) sim.Limit {
	return sim.Limit{Epochs: 1000, Steps: sim.NoLimit, Updates: count}
}

func TestWhatOtherCoursesDo(t *testing.T) {
	type x = []float64
	for _, c := range []struct {
		name     string
		examples []sim.Example
		sim.Settings
		start, want   x // the bias last
		most, updates int
	}{
		{"AND, tie negative", and, sim.Settings{Rule: sim.ZeroOne, Tie: sim.TieNegative}, x{0, 0, 0}, x{2, 1, -2}, sim.NoLimit, 10},
		{"NAND, tie negative", gate(1, 1, 1, -1), sim.Settings{Rule: sim.ZeroOne, Tie: sim.TieNegative, Rate: 0.1}, x{0, 0, -0.5}, x{-0.2, -0.1, 0.3}, sim.NoLimit, 20},
		{"AND, fixed bias", and, sim.Settings{Rule: sim.ZeroOne, Rate: 0.1, FixedBias: true}, x{0.3, -0.1, -0.2}, x{0.1, 0.1, -0.2}, sim.NoLimit, 6},
		{"OR, with a threshold", gate(-1, 1, 1, 1), sim.Settings{Rule: sim.ZeroOne, Rate: 0.5}, x{0, 0, 0}, x{0.5, 0.5, -0.5}, sim.NoLimit, 5},
		{"signed error", rows(x{2, 3, 1}, x{4, 1, 1}, x{1, 2, -1}, x{2, 4, -1}, x{3, 2, 1}),
			sim.Settings{Rule: sim.SignedError, Rate: 0.1}, x{0, 0, 0}, x{1, -0.6, -0.2}, sim.NoLimit, 9},
		{"margin", rows(x{1, 1, 1}, x{1, -1, -1}, x{-1, 1, -1}, x{-1, -1, -1}), sim.Settings{Margin: 1}, x{0, 0, 0}, x{2, 2, -2}, sim.NoLimit, 6},
		{"batch", rows(x{2, 1, 1}, x{1, 3, 1}, x{0, 1, -1}, x{-1, 2, -1}), sim.Settings{Order: sim.Batch}, x{0, 0, 0}, x{4, 0, -1}, sim.NoLimit, 2},
		{"first mistake", rows(x{3, 3, 1}, x{1, 1, -1}, x{0, 2, -1}), sim.Settings{Order: sim.FirstMistake}, x{0, 0, 0}, x{1, 1, -3}, sim.NoLimit, 7},
		{"AND, stopped", and, sim.Settings{}, x{0, 0, 0}, x{2, 1, -1}, 5, 5},
	} {
		_, run := setup{examples: c.examples, Settings: c.Settings, arithmetic: sim.Exact, start: sim.FloatWeights(c.start[:2], c.start[2])}.open(t)
		run.TrainWithin(afterUpdates(c.most))
		p := run.Progress()
		if !run.Weights().Equal(sim.FloatWeights(c.want[:2], c.want[2])) || p.Updates != c.updates || (p.Status == sim.Converged) != (c.most == sim.NoLimit) {
			t.Errorf("%s: %v at %+v", c.name, run.Weights(), p)
		}
	}
}

func TestConflictsAreRefusedWithTheirReason(t *testing.T) {
	space, _ := setup{examples: and}.open(t)
	for settings, want := range map[sim.Settings]string{
		{Margin: 1, Rule: sim.ZeroOne}:     "a margin needs the rule plus-minus: zero-one corrects by the error",
		{Margin: 1, Rule: sim.SignedError}: "a margin needs the rule plus-minus: signed-error corrects by the error",
		{Margin: -1}:                       "the margin must be 0 or a number above 0, not -1",
		{Margin: math.Inf(1)}:              "the margin must be 0 or a number above 0",
		{FixedBias: true, NoBias: true}:    "choose a fixed bias or no bias, not both",
	} {
		settings.Rate = 1
		if _, err := sim.New(space, settings, sim.Weights{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", settings, err, want)
		}
	}
}

// everyCombination lists all the settings that differ in kind and do not conflict.
func everyCombination() (all []sim.Settings) {
	for k := range 3 * 5 * 3 * 2 * 2 * 3 {
		digit := func(base int) (d int) {
			d, k = k%base, k/base
			return d
		}
		s := sim.Settings{Rule: sim.Rule(digit(3)), Order: sim.Order(digit(5)), Learner: sim.Learner(digit(3)), Tie: sim.Tie(digit(2)), Margin: float64(digit(2)), Rate: 1}
		bias := digit(3)
		s.NoBias, s.FixedBias = bias == 1, bias == 2
		if s.Check() == nil {
			all = append(all, s)
		}
	}
	return all
}

// Exact gets tenths and every scaling. Float64 gets halves, on which it is exact too.
func TestEveryCombinationAgreesWithAPlainReference(t *testing.T) {
	combinations, met := everyCombination(), map[sim.Status]int{}
	if len(combinations) != 360 {
		t.Fatalf("%d combinations are allowed", len(combinations))
	}
	for seed := range uint64(4 * len(combinations)) {
		r := rand.New(rand.NewPCG(seed, 3))
		s := setup{Settings: combinations[seed/4], arithmetic: sim.Arithmetic(seed % 2)}
		parts, inputs := 2.0, []int{1, 2, 2, 3}[r.IntN(4)]
		if s.arithmetic == sim.Exact {
			parts, s.Scale = 10, sim.Scale(r.IntN(4)%3)
		}
		values := func(count int) (list []float64) {
			for range count {
				list = append(list, float64(r.IntN(7)-3)/parts)
			}
			return list
		}
		for range 1 + r.IntN(5) {
			s.examples = append(s.examples, sim.Example{X: values(inputs), Label: 2*r.IntN(2) - 1})
		}
		s.Seed, s.Rate, s.Margin = seed, []float64{1, 1 / parts}[r.IntN(2)], s.Margin*float64(1+r.IntN(2))/parts
		s.start = sim.FloatWeights(make([]float64, inputs), 0)
		if r.IntN(2) == 0 {
			s.start = sim.FloatWeights(values(inputs), values(1)[0])
		}
		met[followReference(t, s)]++
		if t.Failed() {
			t.Fatalf("seed %d: %+v", seed, s)
		}
	}
	if min(met[sim.Running], met[sim.Converged], met[sim.Cycling]) < 100 {
		t.Errorf("the runs ended as %v", met)
	}
}

func followReference(t *testing.T, s setup) sim.Status {
	space, run := s.open(t)
	f := newReference(space, s.Settings, run.Weights())
	for f.steps < 24 && !f.converged && f.next() >= 0 {
		i, before := f.next(), *f
		f.step(i)
		step, _ := run.Step()
		own := step.Corrections
		if step.Pass != nil {
			own = step.Pass.Correction
			if !sameRats(ratsOf(step.Pass.Sum), added(before.batch, before.correction(i))) || step.Pass.Last != (i == space.Len()-1) {
				t.Errorf("the pass is %+v", step.Pass)
			}
		}
		if step.Example != i || step.Score.Rat().Cmp(f.score(before.w, i)) != 0 || step.Answer != f.answer(before.w, i) ||
			step.Factor != before.factor(i) || step.Mistake != (step.Factor != 0) || step.Updated != (f.updates > before.updates) ||
			!sameRats(ratsOf(own), before.correction(i)) || !sameRats(ratsOf(step.After), f.w) ||
			!sameRats(added(before.w, ratsOf(step.Corrections)), f.w) || step.NewScore.Rat().Cmp(f.score(f.w, i)) != 0 {
			t.Errorf("%+v, want example %d and the weights %v", step, i, f.w)
		}
	}
	_, advanced := s.open(t)
	advanced.Advance(24)
	p := advanced.Progress()
	if p.Steps != f.steps || p.Updates != f.updates || p.Epochs != f.epochs || (p.Status == sim.Converged) != (f.converged || f.next() < 0) ||
		!sameRats(ratsOf(advanced.Weights()), f.w) || s.Tie.Correct(space, advanced.Weights()) != f.correct(f.w) {
		t.Errorf("%+v and %v, want %+v", p, advanced.Weights(), f)
	}
	if f.steps > 0 {
		for j, got := range ratsOf(advanced.Result()) {
			// A float64 mean is the nearest to the true one.
			if want := f.result()[j]; got.Cmp(want) != 0 && (s.arithmetic == sim.Exact || nearest(got) != nearest(want)) {
				t.Errorf("the result is %v, want %v", advanced.Result(), f.result())
			}
		}
	}
	return p.Status
}

func nearest(r *big.Rat) float64 { return sim.Fraction(r).Float() }

func TestALimitStopsStraightAfterItsStepOrUpdate(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, r *rand.Rand) {
		limit := sim.Limit{Epochs: 30 + r.IntN(30), Steps: r.IntN(300), Updates: r.IntN(100)}
		_, stepped := s.open(t)
		for p := stepped.Progress(); p.Epochs < limit.Epochs && p.Steps < limit.Steps && p.Updates < limit.Updates && !stepped.Done(); p = stepped.Progress() {
			stepped.Advance(1)
		}
		_, trained := s.open(t)
		trained.TrainWithin(limit)
		sameState(t, fmt.Sprint(limit), stepped, trained)
	})
}

func TestALimitOnUpdatesSkipsLaps(t *testing.T) {
	for _, order := range []sim.Order{sim.Cyclic, sim.FirstMistake, sim.Batch} {
		_, run := setup{examples: xor, Settings: sim.Settings{Order: order}}.open(t)
		run.TrainWithin(sim.Limit{Epochs: sim.NoLimit, Steps: sim.NoLimit, Updates: 1e14 + 1})
		if p := run.Progress(); p.Status != sim.Cycling || p.Updates != 1e14+1 {
			t.Errorf("%v: %+v", order, p)
		}
	}
}

func TestAnEditInMidPassScoresTheWholeBatchAnew(t *testing.T) {
	s := setup{examples: belt, Settings: sim.Settings{Order: sim.Batch, Rate: 1}}
	space, run := s.open(t)
	run.Advance(5)
	s.Rate, s.start = 0.5, sim.FloatWeights([]float64{1, 0}, -20)
	amended, err := run.Amend(space, s.Settings, s.start)
	if err != nil {
		t.Fatal(err)
	}
	amended.Advance(3)
	_, fresh := s.open(t)
	fresh.Advance(8)
	if !amended.Weights().Equal(fresh.Weights()) || amended.Progress().Updates != 1 {
		t.Errorf("%+v, want %v", amended.State(), fresh.Weights())
	}
}

func TestOverflowLeavesEveryOrderWithFiniteWeights(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		s.Rate = 4e307
		space, run := s.open(t)
		for range 30 {
			before := run.State()
			step, ok := run.Step()
			if !ok && !run.Weights().Equal(before.Weights) || s.arithmetic == sim.Float64 && math.IsInf(step.NewScore.Float(), 0) {
				t.Errorf("from %+v to %+v", before, run.State())
			}
		}
		if _, err := sim.Resume(space, s.Settings, run.State()); err != nil {
			t.Error(err)
		}
	})
}

func TestAdvanceToRoundingStopsWhereStepSaysSo(t *testing.T) {
	found := 0
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		_, stepped := s.open(t)
		hangs := false
		for k := 0; k < 60 && !hangs; k++ {
			step, _ := stepped.Step()
			hangs = step.HangsOnRounding
		}
		_, advanced := s.open(t)
		if advanced.AdvanceToRounding(60) != hangs {
			t.Errorf("a step hangs on rounding: %v", hangs)
		}
		sameState(t, "AdvanceToRounding", stepped, advanced)
		if hangs {
			found++
		}
	})
	if found < 3 {
		t.Errorf("only %d steps hung on rounding", found)
	}
}

func TestAStepAtTheMarginCanHangOnRounding(t *testing.T) {
	// 0.1 + 0.2 is the margin on paper, and above it in float64.
	s := setup{examples: rows([]float64{1, 1, 1}), Settings: sim.Settings{Margin: 0.3}, start: sim.FloatWeights([]float64{0.1, 0.2}, 0)}
	for s.arithmetic = range sim.Exact + 1 {
		_, run := s.open(t)
		if step, _ := run.Step(); step.Updated != (s.arithmetic == sim.Exact) || step.HangsOnRounding == step.Updated {
			t.Errorf("%v: %+v", s.arithmetic, step)
		}
	}
}

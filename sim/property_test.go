package sim_test

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/perceptron/sim"
)

// forSetups tries a property on seeded setups of every kind.
func forSetups(t *testing.T, property func(t *testing.T, s setup, r *rand.Rand)) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		tenths := func() float64 { return float64(r.IntN(41)-20) / 10 }
		s := setup{
			Settings: sim.Settings{Rule: sim.Rule(r.IntN(4) % 3), Order: sim.Order(r.IntN(7) % 5), Tie: sim.Tie(r.IntN(2)), Learner: sim.Learner(r.IntN(5) % 3),
				Rate: []float64{1, 0.1, 0.003, 7}[r.IntN(4)], NoBias: r.IntN(4) == 0, Seed: seed},
			FeatureMap: sim.FeatureMap{Scale: sim.Scale(r.IntN(3))}, arithmetic: sim.Arithmetic(r.IntN(2)),
		}
		s.FixedBias = !s.NoBias && r.IntN(4) == 0
		if s.Rule == sim.PlusMinus && r.IntN(3) == 0 {
			s.Margin = 0.3
		}
		inputs := []int{1, 2, 2, 2, 4}[r.IntN(5)]
		for range 1 + r.IntN(7) {
			x := make([]float64, inputs)
			for j := range x {
				x[j] = tenths()
			}
			s.examples = append(s.examples, sim.Example{X: x, Label: 2*r.IntN(2) - 1})
		}
		switch r.IntN(6) {
		case 0:
			s.Lift = []sim.Product{{0, inputs - 1}}
		case 1:
			s.Hidden = []sim.Weights{sim.RandomWeights(inputs, seed), sim.RandomWeights(inputs, seed+1)}
		}
		if r.IntN(2) == 0 {
			s.start = sim.RandomWeights(s.Dim(inputs), seed)
		}
		property(t, s, r)
		if t.Failed() {
			t.Fatalf("seed %d: %+v", seed, s)
		}
	}
}

func steps(run *sim.Run, count int) (made []sim.Step) {
	for range count {
		if step, ok := run.Step(); ok {
			made = append(made, step)
		}
	}
	return made
}

func sameState(t *testing.T, what string, a, b *sim.Run) {
	t.Helper()
	if !reflect.DeepEqual(a.State(), b.State()) {
		t.Errorf("%s:\n%+v\n%+v", what, a.State(), b.State())
	}
}

func TestAnUpdateMovesItsScoreTowardsItsLabel(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		s.arithmetic, s.Margin = sim.Exact, 0
		if s.Order == sim.Batch {
			s.Order = sim.Cyclic
		}
		_, run := s.open(t)
		for _, step := range steps(run, 30) {
			want := new(big.Rat)
			if step.Updated {
				for _, x := range step.X {
					want.Add(want, new(big.Rat).Mul(x.Rat(), x.Rat()))
				}
				if !s.NoBias && !s.FixedBias {
					want.Add(want, big.NewRat(1, 1))
				}
				want.Mul(want, sim.Float(s.Rate*float64(step.Factor)).Rat())
			}
			if moved := new(big.Rat).Sub(step.NewScore.Rat(), step.Score.Rat()); moved.Cmp(want) != 0 {
				t.Errorf("step %d moved the score by %v, want %v", step.Number, moved, want)
			}
			due := step.Error != 0 || s.Rule == sim.PlusMinus && step.Score.Sign() == 0
			if step.Updated != due {
				t.Errorf("step %d: updated %v with score %v", step.Number, step.Updated, step.Score)
			}
		}
	})
}

func TestOnPaperTheRateChangesNoDecisionFromZero(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		s.arithmetic, s.start, s.Margin = sim.Exact, sim.Weights{}, 0
		_, run := s.open(t)
		s.Rate = 0.37
		_, other := s.open(t)
		if !slices.EqualFunc(steps(run, 40), steps(other, 40), func(a, b sim.Step) bool {
			return a.Example == b.Example && a.Updated == b.Updated && a.Answer == b.Answer
		}) {
			t.Error("the runs part")
		}
	})
}

func TestEveryWayForwardReachesTheSameState(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, r *rand.Rand) {
		const epochs = 40
		total := epochs * len(s.examples)
		space, stepped := s.open(t)
		steps(stepped, total)

		_, trained := s.open(t)
		trained.Train(epochs)
		sameState(t, "Train", stepped, trained)

		_, resumed := s.open(t)
		for left := total; left > 0; {
			batch := min(left, 1+r.IntN(23))
			before := resumed.Progress().Steps
			resumed.SkipLaps(batch)
			resumed.Advance(batch - (resumed.Progress().Steps - before))
			left -= batch
			var state sim.State
			saved, err := json.Marshal(resumed.State())
			if err == nil {
				err = json.Unmarshal(saved, &state)
			}
			if err == nil {
				resumed, err = sim.Resume(space, s.Settings, state)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		sameState(t, "Advance, SkipLaps and Resume", stepped, resumed)
	})
}

func TestACycleIsATrueRepeatWithTheLeastPeriod(t *testing.T) {
	cycles := 0
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		s.Order = []sim.Order{sim.Cyclic, sim.FirstMistake, sim.Batch}[s.Seed%3]
		s.arithmetic, s.Scale, s.start = sim.Exact, sim.Unscaled, sim.Weights{}
		_, run := s.open(t)
		run.Train(300)
		if cycle, from := run.Progress().Cycle, run.State(); cycle.Period > 0 {
			cycles++
			for epoch := 1; epoch <= cycle.Period; epoch++ {
				run.Advance(len(s.examples))
				if run.Weights().Equal(from.Weights) != (epoch == cycle.Period) {
					t.Errorf("period %d, but epoch %d says otherwise", cycle.Period, epoch)
				}
			}
			if made := run.Progress().Updates - from.Updates; made != cycle.Updates || made == 0 {
				t.Errorf("%d updates in a lap, not %d", made, cycle.Updates)
			}
		}
	})
	if cycles < 20 {
		t.Errorf("only %d cycles were met", cycles)
	}
}

func TestOrders(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		space, run := s.open(t)
		seen := map[[2]int]bool{}
		for _, step := range steps(run, 50) {
			visit := [2]int{step.Epoch, step.Example}
			switch {
			case s.Order == sim.Cyclic && step.Example != step.Position-1, s.Order == sim.Shuffled && seen[visit], s.Order == sim.RandomMistake && !step.Updated:
				t.Errorf("%v order: step %+v", s.Order, step)
			}
			seen[visit] = true
		}
		if p := run.Progress(); p.Status == sim.Converged && (s.Tie.Correct(space, run.Weights()) != space.Len() || p.Epochs != (p.Steps+space.Len()-1)/space.Len()) {
			t.Errorf("converged at %+v", p)
		}
	})
}

func TestLearners(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		s.arithmetic, s.Learner = sim.Exact, sim.Pocket
		space, pocket := s.open(t)
		s.Learner = sim.Averaged
		_, averaged := s.open(t)
		best, sum := pocket.Weights(), new(big.Rat)
		made := steps(pocket, 30)
		for _, step := range made {
			sum.Add(sum, step.After.W[0].Rat())
			if s.Tie.Correct(space, step.After) > s.Tie.Correct(space, best) {
				best = step.After
			}
		}
		if !pocket.Result().Equal(best) {
			t.Errorf("the pocket holds %v, want %v", pocket.Result(), best)
		}
		averaged.Advance(30)
		if len(made) > 0 && averaged.Result().W[0].Rat().Cmp(sum.Quo(sum, big.NewRat(int64(len(made)), 1))) != 0 {
			t.Errorf("the mean is %v, want %v", averaged.Result().W[0], sum)
		}
	})
}

func TestQuickAnswersAndSlackAgreeWithPaper(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, r *rand.Rand) {
		for i := range s.examples {
			s.examples[i].X[0] += []float64{0, 1e9}[s.Seed%2]
		}
		space, run := s.open(t)
		run.Advance(r.IntN(20))
		answers := space.Answers(run.Weights())
		for i := range space.Len() {
			if score := space.Score(run.Weights(), i); (answers(i) == 1) != (score.Sign() >= 0) {
				t.Errorf("example %d scores %v and is answered %d", i, score, answers(i))
			}
			for j, exact := range space.Exact(i) {
				gap := exact.Sub(exact, new(big.Rat).SetFloat64(space.Features(i)[j]))
				if gap.Abs(gap).Cmp(new(big.Rat).SetFloat64(space.Slack(j))) > 0 {
					t.Errorf("feature %d of example %d is off by %v, over the slack %v", j, i, gap, space.Slack(j))
				}
			}
		}
	})
}

func TestFloatStepsDoNotAllocate(t *testing.T) {
	forSetups(t, func(t *testing.T, s setup, _ *rand.Rand) {
		s.arithmetic = sim.Float64
		_, run := s.open(t)
		if allocations := testing.AllocsPerRun(3, func() { run.Advance(50) }); allocations > 0 {
			t.Errorf("%v allocations", allocations)
		}
	})
}

// The seeded picks are part of saved runs, so they must never change.
func TestSeededPicksAreFrozen(t *testing.T) {
	for order, want := range map[sim.Order][]int{
		sim.Shuffled:      {3, 5, 4, 6, 0, 2, 1, 7, 4, 3, 7, 2},
		sim.RandomMistake: {7, 1, 1, 4, 1, 5, 2, 6, 0, 0, 7, 1},
	} {
		_, run := setup{examples: belt, Settings: sim.Settings{Order: order, Seed: 7}}.open(t)
		var got []int
		for _, step := range steps(run, 12) {
			got = append(got, step.Example)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v: %#v", order, got)
		}
	}
}

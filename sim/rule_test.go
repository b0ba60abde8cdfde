package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// A trial is a random data set with its settings.
type trial struct {
	examples []Example
	settings Settings
	space    *Space
}

// forTrials tries a property in both arithmetics, with two features, which take
// the fast paths, and with other numbers. Exact gets quarters, on which float64 is
// exact too. Float64 gets tenths, so that the order of rounding matters.
func forTrials(t *testing.T, property func(t *testing.T, tr trial)) {
	for _, arithmetic := range []Arithmetic{Float64, Exact} {
		for _, inputs := range []int{1, 2, 5} {
			t.Run(fmt.Sprint(arithmetic, "/", inputs), func(t *testing.T) {
				parts := 10.0
				if arithmetic == Exact {
					parts = 4
				}
				for seed := range uint64(30) {
					r := rand.New(rand.NewPCG(seed, 1))
					tr := trial{examples: make([]Example, 1+r.IntN(7))}
					tr.settings = Settings{Rule: Rule(seed / 2 % 3), Rate: float64(1+r.IntN(12)) / parts, Seed: seed}
					for i := range tr.examples {
						tr.examples[i].Label = 2*r.IntN(2) - 1
						for range inputs {
							tr.examples[i].X = append(tr.examples[i].X, float64(r.IntN(13)-6)/parts)
						}
					}
					tr.space = must(NewSpace(tr.examples, inputs, FeatureMap{}, arithmetic))
					property(t, tr)
					if t.Failed() {
						t.Fatalf("%+v on %v", tr.settings, tr.examples)
					}
				}
			})
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Train takes the fast path, and skips the laps of a cycle.
func TestTrainGivesWhatLearnGives(t *testing.T) {
	met := map[Status]int{}
	forTrials(t, func(t *testing.T, tr trial) {
		w, b, converged := Learn(tr.examples, tr.settings.Rule, tr.settings.Rate, 300)
		run := must(New(tr.space, tr.settings, Weights{}))
		run.Train(60)
		run.Train(300)
		status := run.Progress().Status
		if !run.Weights().Equal(FloatWeights(w, b)) || converged != (status == Converged) {
			t.Errorf("%v and %v, want %v %v and converged %v", run.Weights(), status, w, b, converged)
		}
		met[status]++
	})
	if met[Converged] < 20 || met[Cycling] < 20 {
		t.Errorf("the runs ended as %v", met)
	}
}

func TestEveryOrderAndLearnerFollowsTheRule(t *testing.T) {
	forTrials(t, func(t *testing.T, tr trial) {
		for _, order := range []Order{Cyclic, Shuffled, RandomMistake} {
			for _, learner := range []Learner{Perceptron, Pocket, Averaged} {
				tr.settings.Order, tr.settings.Learner = order, learner
				tr.settings.NoBias = tr.settings.Seed%3 == 0
				followRule(t, tr)
			}
		}
	})
}

// followRule applies the pieces of rule.go to the examples that a run picks.
func followRule(t *testing.T, tr trial) {
	s, dim := tr.settings, tr.space.Dim()
	w := make([]float64, dim+1) // the bias is last
	countCorrect := func(w []float64) (count int) {
		for _, e := range tr.examples {
			if TiePositive.answer(score(w, w[dim], e.X)) == e.Label {
				count++
			}
		}
		return count
	}
	best := slices.Clone(w)
	sum := slices.Clone(w)
	stepped := must(New(tr.space, s, Weights{}))
	for range 40 {
		step, ok := stepped.Step()
		if !ok {
			break
		}
		e := tr.examples[step.Example]
		before := score(w, w[dim], e.X)
		updates := s.Rule.updates(e.Label, before, TiePositive)
		if updates {
			b := correct(w, w[dim], e.X, e.Label, s.Rate*s.Rule.gain())
			if !s.NoBias {
				w[dim] = b
			}
		}
		if step.Score.Float() != before || step.Updated != updates || !step.After.Equal(FloatWeights(w[:dim], w[dim])) {
			t.Errorf("%v, %v: %+v, want the score %v and the weights %v", s.Order, s.Learner, step, before, w)
		}
		if countCorrect(w) > countCorrect(best) {
			copy(best, w)
		}
		for j := range sum {
			sum[j] += w[j]
		}
	}
	want := w
	steps := stepped.Progress().Steps
	if s.Learner == Pocket {
		want = best
	} else if s.Learner == Averaged && steps > 0 {
		for j := range want {
			want[j] = sum[j] / float64(steps)
		}
	}
	advanced := must(New(tr.space, s, Weights{}))
	advanced.Advance(40)
	got, bias := advanced.Result().Floats()
	if !slices.Equal(append(got, bias), want) || tr.space.Correct(FloatWeights(best[:dim], best[dim])) != countCorrect(best) {
		t.Errorf("%v, %v: the result is %v %v, want %v", s.Order, s.Learner, got, bias, want)
	}
}

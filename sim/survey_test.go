package sim

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/perceptron/sim/internal/splitmix"
)

// largeTrial returns enough examples for a boxTree. Their few values make many scores tie.
func largeTrial(seed uint64) trial {
	r := rand.New(rand.NewPCG(seed, 2))
	inputs, noise := 1+int(seed%5), []float64{0, 0.05, 0.5}[r.IntN(3)]
	tr := trial{examples: make([]Example, treeExamples+r.IntN(200))}
	for i := range tr.examples {
		e := Example{Label: 1}
		for range inputs {
			e.X = append(e.X, float64(r.IntN(41)-20)/10)
		}
		if (e.X[0]+e.X[inputs-1]/3 < 0.35) != (r.Float64() < noise) {
			e.Label = -1
		}
		tr.examples[i] = e
	}
	tr.settings = Settings{Rule: Rule(r.IntN(4) % 3), Tie: Tie(r.IntN(2)), Learner: Pocket, Rate: 0.1, NoBias: r.IntN(3) == 0, Seed: seed}
	tr.settings.Order = []Order{RandomMistake, RandomMistake, FirstMistake, Cyclic}[r.IntN(4)]
	if tr.settings.Rule == PlusMinus {
		tr.settings.Margin = float64(r.IntN(2)) / 10
	}
	tr.space = must(NewSpace(tr.examples, inputs, FeatureMap{Scale: Scale(r.IntN(5) % 3)}, Arithmetic(r.IntN(2))))
	return tr
}

// The plain definitions score every example, one by one, after every step.
func TestSurveysGiveWhatScoringEveryExampleGives(t *testing.T) {
	trees := 0
	for seed := range uint64(40) {
		tr := largeTrial(seed)
		run := must(New(tr.space, tr.settings, Weights{}))
		mostCorrect, best := -1, Weights{}
		for range 100 {
			correct, mistakes := 0, []int{}
			for i, e := range tr.examples {
				if score, _ := run.engine.score(i, 0); tr.settings.Tie.answer(score) == e.Label {
					correct++
				}
				if mistake, _ := run.isMistake(i); mistake {
					mistakes = append(mistakes, i)
				}
			}
			if correct > mostCorrect {
				mostCorrect, best = correct, run.Weights()
			}
			if !run.Result().Equal(best) || run.pocketCorrect != mostCorrect {
				t.Fatalf("seed %d: the pocket holds %v, want %v", seed, run.Result(), best)
			}
			want := run.progress.Position
			switch {
			case tr.settings.Order.picksMistakes() && len(mistakes) == 0:
				want = -1
			case tr.settings.Order == FirstMistake:
				want = mistakes[0]
			case tr.settings.Order == RandomMistake:
				stream := splitmix.New(seed, uint64(run.progress.Steps))
				want = mistakes[stream.Below(len(mistakes))]
			}
			if got, _ := run.step(); got != want {
				t.Fatalf("seed %d: %v picked %d, want %d", seed, tr.settings.Order, got, want)
			}
		}
		if tr.space.tree != nil && len(tr.space.tree.boxes) > 20 {
			trees++
		}
	}
	if trees < 10 {
		t.Errorf("only %d trials used a tree", trees)
	}
}

func TestATreeLeavesNoOverflowUnseen(t *testing.T) {
	examples := make([]Example, treeExamples)
	for i := range examples {
		examples[i] = Example{X: []float64{float64(i), 1}, Label: 1 - 2*(i%2)}
	}
	examples[500].X[0] = 1e300
	space := must(NewSpace(examples, 2, FeatureMap{}, Float64))
	space.tree = newBoxTree(space)
	run := must(New(space, Settings{Rate: 1, Order: RandomMistake}, FloatWeights([]float64{1e10, 0}, 0)))
	run.Advance(1)
	if p := run.Progress(); p.Status != Overflowed || p.Steps != 0 {
		t.Errorf("%+v", p)
	}
}

func TestAWholeRowIsTheExactOneTimesItsDivisors(t *testing.T) {
	examples := []Example{{X: []float64{0.1, -250, 0}, Label: 1}, {X: []float64{1e-30, 1. / 3, 0}, Label: 1}, {X: []float64{7e25, 2, 0}, Label: -1}}
	for _, m := range []FeatureMap{{}, {Lift: []Product{{0, 1}, {1, 1}}}, {Hidden: []Weights{RandomWeights(3, 1)}}} {
		for _, m.Scale = range []Scale{Unscaled, Centre, Standardise} {
			space := must(NewSpace(examples, 3, m, Exact))
			for i := range examples {
				row := space.Whole(i)
				for j, want := range space.Exact(i) {
					if got := new(big.Rat).SetFrac(&row[j], &row[space.dim]); got.Quo(got, space.Divisor(j)).Cmp(want) != 0 {
						t.Errorf("%+v: feature %d of example %d is %v, want %v", m, j, i, got, want)
					}
				}
			}
		}
	}
}

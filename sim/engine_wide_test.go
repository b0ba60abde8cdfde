package sim

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// wideExamples are mostly on their own side, so that updates fall in every lane and whole groups pass without one.
// Tenths make ties, and long fractions make every sum depend on its order. Half of the sets are mostly zeros.
func wideExamples(r *rand.Rand) []Example {
	inputs, tenths := []int{1, 3, 4, 7, 64, 130}[r.IntN(6)], r.IntN(2) == 0
	blank := []float64{0, 0.85}[r.IntN(2)]
	examples := make([]Example, 1+r.IntN(40))
	for i := range examples {
		e := Example{X: make([]float64, inputs), Label: 1}
		for j := range e.X {
			e.X[j] = r.NormFloat64()
			if tenths {
				e.X[j] = float64(r.IntN(5)-2) / 10
			}
			if r.Float64() < blank {
				e.X[j] *= 0 // This keeps the sign.
			}
		}
		if (e.X[0] < 0) != (r.IntN(8) == 0) {
			e.Label = -1
		}
		examples[i] = e
	}
	return examples
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
}

func TestTheWidePathsKeepTheBitsOfThePlainRule(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	sparse := map[bool]int{}
	for trial := range 300 {
		examples := wideExamples(r)
		settings := Settings{Rule: Rule(r.IntN(3)), Rate: []float64{1, 0.1, 0.37}[r.IntN(3)]}
		run := must(New(must(NewSpace(examples, len(examples[0].X), FeatureMap{}, Float64)), settings, Weights{}))
		if run.fast == nil || !run.fast.cannotOverflow(len(examples)) {
			t.Fatal("the fast path does not apply")
		}
		const epochs = 12
		for steps := epochs * len(examples); run.Progress().Steps < steps && !run.Done(); {
			run.Advance(min(1+r.IntN(50), steps-run.Progress().Steps))
		}
		w, b, converged := Learn(examples, settings.Rule, settings.Rate, epochs)
		if !sameBits(run.Weights().floats(), append(w, b)) || converged != (run.Progress().Status == Converged) {
			t.Fatalf("trial %d: %v, want %v and %v", trial, run.Weights(), w, b)
		}
		sparse[run.space.terms != nil]++
	}
	if min(sparse[true], sparse[false]) < 100 {
		t.Errorf("the paths were taken as %v", sparse)
	}
}

// Learn has no tie, margin or fixed bias, and no check for overflow. Single steps have them.
func TestTheWidePathsAgreeWithSingleStepsUnderEveryConvention(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	met := map[Status]int{}
	for trial := range 400 {
		examples := wideExamples(r)
		settings := Settings{Rule: Rule(r.IntN(3)), Tie: Tie(r.IntN(2)), Rate: []float64{1, 0.1, 1e297, 3e307}[r.IntN(4)], NoBias: trial%3 == 1, FixedBias: trial%3 == 2}
		if settings.Rule == PlusMinus {
			settings.Margin = []float64{0, 0.01, 1}[r.IntN(3)]
		}
		space, start := must(NewSpace(examples, len(examples[0].X), FeatureMap{}, Float64)), Weights{}
		if r.IntN(2) == 0 {
			start = RandomWeights(space.Dim(), r.Uint64())
		}
		fast, slow := must(New(space, settings, start)), must(New(space, settings, start))
		slow.fast = nil
		for range 6 {
			steps := r.IntN(120)
			fast.Advance(steps)
			slow.Advance(steps)
			if !reflect.DeepEqual(fast.State(), slow.State()) || !sameBits(fast.Weights().floats(), slow.Weights().floats()) {
				t.Fatalf("trial %d, %+v: %+v, want %+v", trial, settings, fast.State(), slow.State())
			}
		}
		met[fast.Progress().Status]++
	}
	if min(met[Running], met[Converged], met[Overflowed]) < 20 {
		t.Errorf("the runs ended as %v", met)
	}
}

package sim

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"
)

// The shortcuts through float64 are held here to their slow twins.

func TestDecimalDigitsAreThoseOfStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	values := []float64{0, math.MaxFloat64, math.SmallestNonzeroFloat64, 0x1p-1022, 0.1 + 0.2}
	for e := -30; e <= 60; e++ {
		for _, f := range []float64{math.Ldexp(1, e), math.Pow10(e), 5 * math.Pow10(e)} {
			values = append(values, f, math.Nextafter(f, 0), math.Nextafter(f, math.Inf(1)))
		}
	}
	for range 20_000 {
		f := math.Ldexp(random.Float64()-0.5, random.IntN(90)-30)
		short, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'e', random.IntN(17), 64), 64)
		values = append(values, f, short, float64(float32(f)))
	}
	for _, f := range values {
		digits, exponent := decimalDigits(f)
		got, _ := new(big.Rat).SetString(strconv.FormatInt(digits, 10) + "e" + strconv.Itoa(exponent))
		if got.Cmp(decimal(f)) != 0 {
			t.Fatalf("%v reads as %de%d", f, digits, exponent)
		}
	}
}

func TestExactMeanSpansEveryExponent(t *testing.T) {
	var examples []Example
	want := new(big.Rat)
	values := []float64{math.MaxFloat64, -math.SmallestNonzeroFloat64, 0x1p-1022, 0, -0.1, 1. / 3, -2. / 3, 1e308}
	for _, f := range values {
		examples = append(examples, Example{X: []float64{f}})
		want.Add(want, decimal(f))
	}
	if got := exactMean(examples, 0); got.Cmp(want.Quo(want, big.NewRat(int64(len(values)), 1))) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Tenths make many scores 0 on paper and a tiny error in float64.
func TestSignsAndCountsAgreeWithTheScore(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	ties := 0
	for trial := range 120 {
		inputs, arithmetic, scale := 1+trial%3, Arithmetic(trial/3%2), Scale(trial/6%3)
		examples := make([]Example, 10)
		for i := range examples {
			examples[i].Label = 2*random.IntN(2) - 1
			for range inputs {
				examples[i].X = append(examples[i].X, float64(random.IntN(7)-3)/10)
			}
		}
		space, err := NewSpace(examples, inputs, FeatureMap{Scale: scale}, arithmetic)
		if err != nil {
			t.Fatal(err)
		}
		run, err := New(space, Settings{Rate: 0.1, Learner: Pocket, NoBias: trial%5 < 3}, Weights{})
		if err != nil {
			t.Fatal(err)
		}
		best := 0
		for range 20 {
			w, correct := run.Weights(), 0
			for i := range examples {
				want := space.Score(w, i).Sign()
				if got, _ := run.engine.score(i, 0); sign(got) != want {
					t.Fatalf("trial %d: %v gives %v the score %v", trial, w, examples[i], got)
				}
				if TiePositive.answer(float64(want)) == space.Label(i) {
					correct++
				}
				if want == 0 && !w.IsZero() {
					ties++
				}
			}
			best = max(best, correct)
			if space.Correct(w) != correct || run.pocketCorrect != best {
				t.Fatalf("trial %d: %d correct and %d in the pocket, want %d and %d", trial, space.Correct(w), run.pocketCorrect, correct, best)
			}
			run.Advance(1)
		}
	}
	if ties < 100 {
		t.Errorf("only %d ties were met", ties)
	}
}

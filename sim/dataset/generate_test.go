package dataset_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/proof"
)

func verdictOn(t *testing.T, r dataset.Recipe, lift ...sim.Product) proof.Verdict {
	t.Helper()
	points, err := dataset.Generate(r)
	if err != nil || len(points) != r.Count {
		t.Fatalf("%+v: %d points, %v", r, len(points), err)
	}
	space, err := sim.NewSpace(points, 2, sim.FeatureMap{Lift: lift}, sim.Exact)
	if err != nil {
		t.Fatal(err)
	}
	return proof.Analyse(space, true, nil)
}

func TestGeneratedShapes(t *testing.T) {
	for seed := range uint64(6) {
		recipe := dataset.Recipe{Shape: "blobs", Count: 60, Margin: 0.4 * float64(seed), Seed: seed}
		if v := verdictOn(t, recipe); v.Outcome != proof.Separable || v.Band.Reach < recipe.Margin {
			t.Errorf("%+v: %+v", recipe, v)
		}
		recipe.Noise = 0.3
		if verdictOn(t, recipe).Outcome != proof.Inseparable {
			t.Errorf("%+v is separable", recipe)
		}
		for shape, lift := range map[string][]sim.Product{"xor": {{0, 1}}, "rings": {{0, 0}, {1, 1}}} {
			recipe.Shape, recipe.Noise = shape, 0
			if verdictOn(t, recipe).Outcome != proof.Inseparable || verdictOn(t, recipe, lift...).Outcome != proof.Separable {
				t.Errorf("%+v should fall to %v, and only then", recipe, lift)
			}
		}
	}
}

func TestGeneratedPointsAreTheSameOnEveryTarget(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, shape := range []string{"blobs", "xor", "rings"} {
		points, _ := dataset.Generate(dataset.Recipe{Shape: shape, Count: 2000, Margin: 0.3, Noise: 0.1, Seed: 5})
		fmt.Fprint(sum, points)
	}
	if got := sum.Sum32(); got != 0x632d2144 {
		t.Errorf("checksum %#x", got)
	}
}

func TestBadRecipesAreRefused(t *testing.T) {
	for _, r := range []dataset.Recipe{{Shape: "moons", Count: 9}, {Shape: "xor", Count: 1}, {Shape: "xor", Count: 1e6},
		{Shape: "xor", Count: 9, Margin: math.NaN()}, {Shape: "xor", Count: 9, Noise: 0.6}} {
		if _, err := dataset.Generate(r); err == nil {
			t.Errorf("%+v was accepted", r)
		}
	}
}

func TestHoldOutKeepsItsShareAndItsChoice(t *testing.T) {
	for n := 1; n < 60; n++ {
		before, after := dataset.HoldOut(n, 0.3, 4), dataset.HoldOut(n+1, 0.3, 4)
		held, changed := 0, 0
		for i := range before {
			if before[i] {
				held++
			}
			if before[i] != after[i] {
				changed++
			}
		}
		if held != int(math.Round(0.3*float64(n))) || changed > 1 {
			t.Errorf("of %d points %d are held, and one more changes %d", n, held, changed)
		}
	}
}

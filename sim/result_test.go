package sim

import (
	"math"
	"slices"
	"testing"
)

func TestAppendResultFollowsTheResult(t *testing.T) {
	examples := []Example{{[]float64{0.1, 7}, 1}, {[]float64{2.25, -3}, -1}, {[]float64{0.3, 6}, -1}}
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-15*math.Abs(b) }
	for _, arithmetic := range []Arithmetic{Float64, Exact} {
		for _, scale := range []Scale{Unscaled, Standardise} {
			// The smallest rate has a denominator that float64 cannot hold.
			for _, settings := range []Settings{{Rate: 0.1}, {Rate: 1.1e-308}, {Rate: 1, Learner: Pocket}, {Rate: 1, Learner: Averaged}} {
				space, err := NewSpace(examples, 2, FeatureMap{Scale: scale}, arithmetic)
				if err != nil {
					t.Fatal(err)
				}
				run, err := New(space, settings, Weights{})
				if err != nil {
					t.Fatal(err)
				}
				for range 20 {
					run.Advance(1)
					if got, want := run.AppendResult(nil), run.Result().floats(); !slices.EqualFunc(got, want, near) {
						t.Fatalf("%v, %v, %+v: got %v, want %v", arithmetic, scale, settings, got, want)
					}
				}
			}
		}
	}
}

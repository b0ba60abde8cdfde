package proof_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/slope"
)

// scatter returns normal points, labelled by a plane or by a coin.
func scatter(seed uint64, n, dim int, separable bool) []sim.Example {
	r := rand.New(rand.NewPCG(seed, 0))
	examples := make([]sim.Example, n)
	for i := range examples {
		point, score := make(x, dim), 0.3
		for j := range point {
			point[j] = r.NormFloat64()
			score += point[j] * float64(j%3+1)
		}
		if !separable {
			score = r.NormFloat64()
		}
		examples[i] = sim.Example{X: point, Label: int(math.Copysign(1, score))}
	}
	return examples
}

// Each format turns a digit into a value. So few values make ties common.
var formats = [][]string{
	{"%d"}, {"0.%d"}, {"-%d", "%d"}, {"1000000000.%d"}, {"%d", "%d.000000000001"}, {"%de150"}, {"%de-150"},
	{"%de150", "-%de-150", "%d"}, {"0.%d000000000000001", "0.%d"}, {"%de-323"},
}

func grid(r *rand.Rand, n, dim int, formats []string) []sim.Example {
	examples := make([]sim.Example, n)
	for i := range examples {
		examples[i].Label = 2*r.IntN(2) - 1
		for range dim {
			f, _ := strconv.ParseFloat(fmt.Sprintf(formats[r.IntN(len(formats))], r.IntN(4)), 64)
			examples[i].X = append(examples[i].X, f)
		}
	}
	return examples
}

// seeded names the case that failed.
type seeded struct {
	*testing.T
	seed uint64
}

func (s seeded) Fatalf(format string, args ...any) {
	s.Helper()
	s.T.Fatalf("seed %d: %s", s.seed, fmt.Sprintf(format, args...))
}

func forSeeds(t *testing.T, count uint64, property func(t tester, r *rand.Rand) proof.Outcome) {
	seen := map[proof.Outcome]uint64{}
	for seed := range count {
		seen[property(seeded{t, seed}, rand.New(rand.NewPCG(seed, 1)))]++
	}
	if min(seen[proof.Separable], seen[proof.Inseparable]) < count/10 {
		t.Errorf("the cases are one-sided: %v", seen)
	}
}

func TestAgainstBruteForce(t *testing.T) {
	forSeeds(t, 400, func(t tester, r *rand.Rand) proof.Outcome {
		m := sim.FeatureMap{Scale: sim.Scale(r.IntN(3))}
		examples := grid(r, 1+r.IntN(6), 1+r.IntN(3), formats[r.IntN(len(formats))])
		return agreed(t, newSpace(t, examples, m), r.IntN(3) > 0).Outcome
	})
}

func TestLiftedFeatures(t *testing.T) {
	forSeeds(t, 100, func(t tester, r *rand.Rand) proof.Outcome {
		m := sim.FeatureMap{Scale: sim.Scale(r.IntN(3)), Lift: []sim.Product{{0, 1}, {0, 0}, {1, 1}}[:1+r.IntN(3)]}
		return checked(t, newSpace(t, grid(r, 2+r.IntN(10), 2, formats[r.IntN(7)]), m), r.IntN(3) > 0).Outcome
	})
}

func TestOutputsOfSmoothUnits(t *testing.T) {
	forSeeds(t, 100, func(t tester, r *rand.Rand) proof.Outcome {
		m := sim.FeatureMap{Scale: sim.Scale(r.IntN(3)), Activation: slope.Sigmoid + slope.Activation(r.IntN(3))}
		for range 1 + r.IntN(3) {
			m.Hidden = append(m.Hidden, sim.RandomWeights(2, r.Uint64()))
		}
		return checked(t, newSpace(t, grid(r, 2+r.IntN(8), 2, formats[r.IntN(3)]), m), r.IntN(3) > 0).Outcome
	})
}

// Columns of zeros change no answer, but lead to the method for many features.
func TestManyFeaturesAgreeWithFew(t *testing.T) {
	forSeeds(t, 300, func(t tester, r *rand.Rand) proof.Outcome {
		m, bias := sim.FeatureMap{Scale: sim.Scale(r.IntN(3))}, r.IntN(3) > 0
		narrow := grid(r, 2+r.IntN(12), 2+r.IntN(5), formats[r.IntN(len(formats))])
		wide := slices.Clone(narrow)
		for i := range wide {
			wide[i].X = slices.Concat(wide[i].X, make(x, 8))
		}
		want, got := proof.Analyse(newSpace(t, narrow, m), bias, nil), checked(t, newSpace(t, wide, m), bias)
		wantNear(t, "γ", got.Margin, want.Margin, 1e-7)
		if want.Band != nil {
			wantNear(t, "the reach", got.Band.Reach, want.Band.Reach, 1e-7)
		}
		return got.Outcome
	})
}

func TestMeasureAgainstEveryRow(t *testing.T) {
	forSeeds(t, 500, func(t tester, r *rand.Rand) proof.Outcome {
		space := newSpace(t, grid(r, 1+r.IntN(5), 2, formats[r.IntN(len(formats))]), sim.FeatureMap{Scale: sim.Scale(r.IntN(3))})
		u, bias := grid(r, 1, 3, []string{"%d", "-%d", "0.%d", "-%de150"})[0].X, r.IntN(3) > 0
		least, worst := lowestScore(signedRows(space, bias), sim.FloatWeights(u[:2], u[2]))
		m := proof.Measure(space, bias, sim.FloatWeights(u[:2], u[2]))
		if m.Worst != worst || m.Separates != (least.Sign() > 0) || !m.Separates && !(m.Margin <= 0) {
			t.Fatalf("got %+v, but example %d scores %v", m, worst, least)
		}
		if m.Separates {
			return proof.Separable
		}
		return proof.Inseparable
	})
}

func TestUpdatesNeverExceedTheBound(t *testing.T) {
	forSeeds(t, 300, func(t tester, r *rand.Rand) proof.Outcome {
		space, err := sim.NewSpace(grid(r, 1+r.IntN(6), 2, formats[2]), 2, sim.FeatureMap{Scale: sim.Scale(r.IntN(2))}, sim.Exact)
		if err != nil {
			t.Fatalf("%v", err)
		}
		s := sim.Settings{Rule: sim.Rule(r.IntN(2)), Order: sim.Order(r.IntN(3)), Rate: 0.1, NoBias: r.IntN(3) == 0, Seed: r.Uint64()}
		v := proof.Analyse(space, !s.NoBias, nil)
		p := train(t, space, s, int(v.Bound)+20)
		if v.Outcome == proof.Separable && (p.Status != sim.Converged || float64(p.Updates) > v.Bound) {
			t.Fatalf("%+v against the bound %v", p, v.Bound)
		}
		if v.Outcome == proof.Inseparable && s.Rule == sim.PlusMinus && p.Status == sim.Converged {
			t.Fatalf("converged although no line exists")
		}
		return v.Outcome
	})
}

func TestLargerTables(t *testing.T) {
	for _, size := range [][2]int{{2000, 2}, {300, 5}, {120, 20}} {
		for _, scale := range []sim.Scale{sim.Unscaled, sim.Standardise} {
			for separable, want := range map[bool]proof.Outcome{true: proof.Separable, false: proof.Inseparable} {
				v := checked(t, newSpace(t, scatter(2, size[0], size[1], separable), sim.FeatureMap{Scale: scale}), true)
				if v.Outcome != want || (v.Band != nil) != separable {
					t.Errorf("%v, %v: outcome %v, band %v", size, scale, v.Outcome, v.Band)
				}
			}
		}
	}
}

func TestColumnsSummedFromOthers(t *testing.T) {
	examples := scatter(1, 300, 40, false)
	for i, e := range examples {
		for j := range 8 {
			examples[i].X = append(examples[i].X, e.X[j]+e.X[j+1])
		}
	}
	if v := checked(t, newSpace(t, examples, raw), true); v.Outcome != proof.Inseparable {
		t.Errorf("outcome %v", v.Outcome)
	}
}

func TestTimestampsAmongManyFeatures(t *testing.T) {
	examples := scatter(1, 150, 60, true)
	for _, e := range examples {
		e.X[0] += 1.7e9
	}
	v := proof.Analyse(newSpace(t, examples, sim.FeatureMap{Scale: sim.Standardise}), true, nil)
	want := proof.Analyse(newSpace(t, scatter(1, 150, 60, true), sim.FeatureMap{Scale: sim.Standardise}), true, nil)
	if v.Band == nil {
		t.Fatalf("outcome %v, and no band", v.Outcome)
	}
	wantNear(t, "γ", v.Margin, want.Margin, 1e-5)
}

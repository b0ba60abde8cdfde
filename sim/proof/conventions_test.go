package proof_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

func exactSpace(t tester, examples []sim.Example, m sim.FeatureMap) *sim.Space {
	space, err := sim.NewSpace(examples, len(examples[0].X), m, sim.Exact)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return space
}

func trainFrom(t tester, space *sim.Space, c proof.Conventions, limit sim.Limit) sim.Progress {
	run, err := sim.New(space, c.Settings, sim.Weights{B: c.Bias})
	if err != nil {
		t.Fatalf("%v", err)
	}
	run.TrainWithin(limit)
	return run.Progress()
}

func anySettings(r *rand.Rand) sim.Settings {
	s := sim.Settings{Rule: sim.Rule(r.IntN(4) % 3), Order: sim.Order(r.IntN(5)), Tie: sim.Tie(r.IntN(2)), Rate: []float64{1, 0.5, 3}[r.IntN(3)]}
	if s.Rule == sim.PlusMinus {
		s.Margin = []float64{0, 0.3, 1, 4}[r.IntN(4)]
	}
	return s
}

func TestAFixedBiasHasAVerdictOfItsOwn(t *testing.T) {
	and := exactSpace(t, table(x{0, 0, -1}, x{0, 1, -1}, x{1, 0, -1}, x{1, 1, 1}), sim.FeatureMap{})
	for _, c := range []struct {
		bias, margin float64
		want         proof.Outcome
	}{{-0.2, 0, proof.Separable}, {0.2, 0, proof.Inseparable}, {0, 0, proof.Inseparable}, {-0.3, 0.09, proof.Separable}, {-0.3, 0.1, proof.Inseparable}} {
		v := proof.Conventions{Settings: sim.Settings{Rate: 1, FixedBias: true, Margin: c.margin}, Bias: sim.Float(c.bias)}.Analyse(and, nil)
		if v.Outcome != c.want || v.FixedBias != (c.bias != 0) || v.Bound != 0 {
			t.Errorf("%+v: %+v", c, v)
		}
	}
}

// Every weight between 1/3 and 1/2 would do, and every step is a whole number.
func TestAFixedBiasMayNeverFindItsSolution(t *testing.T) {
	space := exactSpace(t, table(x{3, 1}, x{2, -1}), sim.FeatureMap{})
	c := proof.Conventions{Settings: sim.Settings{Rate: 1, FixedBias: true}, Bias: sim.Float(-1)}
	v := c.Analyse(space, nil)
	p := trainFrom(t, space, c, sim.Limit{Epochs: 100, Steps: sim.NoLimit, Updates: sim.NoLimit})
	if m := c.Measure(space, sim.Weights{W: v.Separator.W}); v.Outcome != proof.Separable || p.Status != sim.Cycling || !m.Separates || m.Bound != 0 {
		t.Errorf("%+v, %+v, %+v", v, p, m)
	}
}

func TestTheEvidenceAboutAFixedBiasHolds(t *testing.T) {
	forSeeds(t, 300, func(t tester, r *rand.Rand) proof.Outcome {
		dim := []int{1, 2, 2, 3, 10}[r.IntN(5)]
		space := exactSpace(t, grid(r, 1+r.IntN(2*dim+2), dim, formats[r.IntN(5)]), sim.FeatureMap{Scale: sim.Scale(r.IntN(3))})
		c := proof.Conventions{Settings: anySettings(r), Bias: sim.Float([]float64{-1, 0.3, 2, -5}[r.IntN(4)])}
		c.FixedBias = true
		v := c.Analyse(space, nil)
		rows, margin := signedRows(space, true), sim.Float(c.Margin).Rat()
		switch v.Outcome {
		case proof.Separable:
			if least, i := lowestScore(rows, v.Separator); least.Cmp(margin) <= 0 || !v.Separator.B.Equal(c.Bias) {
				t.Fatalf("%v gives example %d only %v", v.Separator, i, least)
			}
		case proof.Inseparable:
			blend, sum := zeros(dim+1), whole(0)
			for _, s := range v.Witness {
				blend = plus(blend, s.Share.Rat(), rows[s.Example])
				sum.Add(sum, new(big.Rat).Abs(s.Share.Rat()))
			}
			if !same(blend[:dim], zeros(dim)) || sum.Cmp(whole(1)) != 0 || new(big.Rat).Mul(blend[dim], c.Bias.Rat()).Cmp(margin) > 0 {
				t.Fatalf("the witness %v blends to %v", v.Witness, blend)
			}
			if p := trainFrom(t, space, c, sim.Limit{Epochs: 20, Steps: sim.NoLimit, Updates: sim.NoLimit}); p.Status == sim.Converged {
				t.Fatalf("%+v converged", c)
			}
		case proof.Undecided:
			t.Fatalf("undecided")
		}
		return v.Outcome
	})
}

func TestNoConventionExceedsItsBound(t *testing.T) {
	pastNovikoff := 0
	forSeeds(t, 400, func(t tester, r *rand.Rand) proof.Outcome {
		space := exactSpace(t, grid(r, 1+r.IntN(6), 2, formats[2]), sim.FeatureMap{})
		c := proof.Conventions{Settings: anySettings(r)}
		c.NoBias = r.IntN(4) == 0
		c.FixedBias = !c.NoBias && r.IntN(4) == 0
		v := c.Analyse(space, nil)
		if v.Outcome == proof.Separable {
			most := int(v.Bound * (1 + 1e-6))
			p := trainFrom(t, space, c, sim.Limit{Epochs: sim.NoLimit, Steps: sim.NoLimit, Updates: most + 1})
			if p.Status != sim.Converged || p.Updates > most {
				t.Fatalf("%+v: %+v, past the bound %v", c, p, v.Bound)
			}
			wantNear(t, "the separator's bound", c.Measure(space, v.Separator).Bound, v.Bound, 1e-6)
			if ratio := v.Radius / v.Margin; float64(p.Updates) > ratio*ratio+0.5 {
				pastNovikoff++
			}
		}
		return v.Outcome
	})
	if pastNovikoff < 5 {
		t.Errorf("only %d runs needed more than (R/γ)²", pastNovikoff)
	}
}

// AND has R² = 3 and γ² = 1/17.
func TestTheBoundsOfAND(t *testing.T) {
	and := exactSpace(t, table(x{0, 0, -1}, x{0, 1, -1}, x{1, 0, -1}, x{1, 1, 1}), sim.FeatureMap{})
	for settings, want := range map[sim.Settings]float64{
		{Rate: 1, Rule: sim.SignedError}:         51,
		{Rate: 0.5, Margin: 1}:                   119,
		{Rate: 1, Order: sim.Batch}:              204,
		{Rate: 0.5, Order: sim.Batch, Margin: 1}: 272,
	} {
		wantNear(t, "the bound", proof.Conventions{Settings: settings}.Analyse(and, nil).Bound, want, 1e-6)
	}
}

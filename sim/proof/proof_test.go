package proof_test

import (
	"math"
	"reflect"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

type x = []float64

var (
	belt = table(x{18, 47, 1}, x{19.5, 52, 1}, x{20.2, 49, 1}, x{21, 55, 1},
		x{24, 61, -1}, x{25.5, 66, -1}, x{23, 70, -1}, x{26, 58, -1})
	and = table(x{0, 0, -1}, x{0, 1, -1}, x{1, 0, -1}, x{1, 1, 1})
	xor = table(x{0, 0, -1}, x{0, 1, 1}, x{1, 0, 1}, x{1, 1, -1})

	raw     = sim.FeatureMap{}
	centred = sim.FeatureMap{Scale: sim.Centre}
)

func train(t tester, space *sim.Space, s sim.Settings, epochs int) sim.Progress {
	t.Helper()
	run, err := sim.New(space, s, sim.FloatWeights(make(x, space.Dim()), 0))
	if err != nil {
		t.Fatalf("%v", err)
	}
	run.Train(epochs)
	return run.Progress()
}

func TestNovikoffsBound(t *testing.T) {
	for name, c := range map[string]struct {
		examples              []sim.Example
		features              sim.FeatureMap
		fence                 x
		radius, margin, bound float64
		updates               int
	}{
		"belt, fence":         {belt, raw, x{-1, 0, 22}, 73.6885, 0.045408, 2633550, 29870},
		"belt, best":          {belt, raw, nil, 73.6885, 0.063301, 1355101.6, 29870},
		"centred belt, fence": {belt, centred, x{-1, 0, -0.15}, 12.8174, 0.988936, 167.98, 1},
		"centred belt, best":  {belt, centred, nil, 12.8174, 2.646589, 23.454, 1},
		"AND, best":           {and, raw, nil, 1.73205, 0.242536, 51, 18},
	} {
		t.Run(name, func(t *testing.T) {
			space := newSpace(t, c.examples, c.features)
			line := agreed(t, space, true).Separator
			if c.fence != nil {
				line = sim.FloatWeights(c.fence[:2], c.fence[2])
			}
			m := proof.Measure(space, true, line)
			wantNear(t, "R", m.Radius, c.radius, 4e-6)
			wantNear(t, "γ", m.Margin, c.margin, 5e-7/c.margin)
			wantNear(t, "the bound", m.Bound, c.bound, 3e-5)
			if got := train(t, space, sim.Settings{Rate: 1}, 20000).Updates; got != c.updates || !m.Separates {
				t.Errorf("%d updates, want %d; separates: %v", got, c.updates, m.Separates)
			}
		})
	}
}

func TestBeltToTheLastDigit(t *testing.T) {
	space := newSpace(t, belt, raw)
	wantNear(t, "the best bound", proof.Analyse(space, true, nil).Bound, 1355101.6, 4e-8)
	wantNear(t, "the fence's bound", proof.Measure(space, true, sim.FloatWeights(x{-1, 0}, 22)).Bound, 2633550, 0)
	for _, m := range []sim.FeatureMap{raw, centred} {
		v := proof.Analyse(newSpace(t, belt, m), true, nil)
		wantNear(t, "the reach", v.Band.Reach, 2.9122, 2e-5)
		if v.Separator.W[0].Rounded() || v.Band.Middle.W[0].Rounded() {
			t.Errorf("%v and %v should be decimals", v.Separator, v.Band.Middle)
		}
	}
}

func TestAwkwardData(t *testing.T) {
	const yes, no = proof.Separable, proof.Inseparable
	for name, c := range map[string]struct {
		examples          []sim.Example
		withBias, without proof.Outcome
	}{
		"XOR":                {xor, no, no},
		"one point":          {table(x{3, 4, -1}), yes, yes},
		"the origin":         {table(x{0, 0, 1}), yes, no},
		"one class":          {table(x{1, 2, 1}, x{-1, -2, 1}, x{5, 0, 1}), yes, no},
		"one place":          {table(x{0.1, 0.7, 1}, x{5, 5, 1}, x{0.1, 0.7, -1}), no, no},
		"duplicates":         {table(x{1, 0, 1}, x{1, 0, 1}, x{0, 1, -1}, x{0, 1, -1}), yes, yes},
		"collinear":          {table(x{0.1, 0.3, 1}, x{0.2, 0.6, 1}, x{0.3, 0.9, -1}, x{0.4, 1.2, -1}), yes, no},
		"collinear on paper": {table(x{0.1, 0.3, 1}, x{0.2, 0.6, -1}, x{0.3, 0.9, 1}), no, no},
		"one bit off a line": {table(x{0, 0, 1}, x{0.1, 0.1, -1}, x{0.3, 0.30000000000000004, 1}), yes, no},
		"touching":           {table(x{0, 1, 1}, x{1, 0, 1}, x{2, 2, 1}, x{0.3, 0.7, -1}, x{-1, 0, -1}), no, no},
		"a hair apart":       {table(x{0, 1, 1}, x{1, 0, 1}, x{2, 2, 1}, x{0.3, 0.699999999999, -1}, x{-1, 0, -1}), yes, no},
		"a hair over":        {table(x{0, 1, 1}, x{1, 0, 1}, x{2, 2, 1}, x{0.3, 0.700000000001, -1}, x{-1, 0, -1}), no, no},
		"tenths on 1e9": {
			table(x{1e9 + 0.1, 1e9 + 0.1, 1}, x{1e9 + 0.3, 1e9 + 0.3, 1}, x{1e9 + 0.2, 1e9 + 0.2, -1}), no, no},
		"tenths on 1e9, apart": {
			table(x{1e9 + 0.1, 1e9 + 0.2, 1}, x{1e9 + 0.2, 1e9 + 0.1, 1}, x{1e9 + 0.2, 1e9 + 0.2, -1}), yes, no},
		"huge":       {table(x{1e150, 2e150, 1}, x{2e150, 1e150, 1}, x{2e150, 2e150, -1}), yes, no},
		"minute":     {table(x{1e-150, 2e-150, 1}, x{2e-150, 1e-150, 1}, x{2e-150, 2e-150, -1}), yes, no},
		"both":       {table(x{1e150, 1e-150, 1}, x{-1e150, 1e-150, 1}, x{1, -1e-150, -1}), yes, yes},
		"the limits": {table(x{1.7e308, 5e-324, 1}, x{-1.7e308, 5e-324, 1}, x{0, 0, -1}), yes, no},
	} {
		t.Run(name, func(t *testing.T) {
			space := newSpace(t, c.examples, raw)
			if with, without := agreed(t, space, true).Outcome, agreed(t, space, false).Outcome; with != c.withBias || without != c.without {
				t.Errorf("outcomes %v and %v, want %v and %v", with, without, c.withBias, c.without)
			}
		})
	}
}

func TestXORYieldsToAnotherSpace(t *testing.T) {
	units := []sim.Weights{sim.FloatWeights(x{1, 1}, -0.5), sim.FloatWeights(x{1, 1}, -1.5)}
	for _, m := range []sim.FeatureMap{{Lift: []sim.Product{{0, 1}}}, {Hidden: units}} {
		if v := agreed(t, newSpace(t, xor, m), true); v.Outcome != proof.Separable {
			t.Errorf("%+v: outcome %v", m, v.Outcome)
		}
	}
}

func TestMeasureLinesThatDoNotSeparate(t *testing.T) {
	space := newSpace(t, table(x{1, 1, -1}, x{0.1, 0.2, 1}, x{0, 0, 1}), raw)
	for name, c := range map[string]struct {
		line   sim.Weights
		margin float64
		worst  int
	}{
		"zero":           {sim.FloatWeights(x{0, 0}, 0), 0, 0},
		"bias alone":     {sim.FloatWeights(x{0, 0}, -2), -1, 1},
		"through a tie":  {sim.FloatWeights(x{-1, -1}, 0.3), 0, 1},
		"wrong side":     {sim.FloatWeights(x{3, 4}, 0), -1.4, 0},
		"too few":        {sim.FloatWeights(x{1}, 0), 0, -1},
		"not a number":   {sim.FloatWeights(x{1, math.NaN()}, 0), 0, -1},
		"an endless one": {sim.FloatWeights(x{1, 1}, math.Inf(1)), 0, -1},
	} {
		want := proof.Measurement{Radius: math.Sqrt(3), Margin: c.margin, Worst: c.worst}
		if got := proof.Measure(space, true, c.line); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestNoExamples(t *testing.T) {
	space, err := sim.NewSpace(nil, 2, raw, sim.Float64)
	if err != nil {
		t.Fatal(err)
	}
	if v := proof.Analyse(space, true, nil); !reflect.DeepEqual(v, proof.Verdict{}) {
		t.Errorf("got %+v", v)
	}
	if m := proof.Measure(space, true, sim.FloatWeights(x{1, 1}, 0)); m != (proof.Measurement{Worst: -1}) {
		t.Errorf("got %+v", m)
	}
}

func TestStopsWheneverAsked(t *testing.T) {
	for _, separable := range []bool{true, false} {
		space := newSpace(t, scatter(1, 60, 10, separable), raw)
		calls := 0
		sliced := proof.Analyse(space, true, func() bool {
			calls++
			return true
		})
		if !reflect.DeepEqual(sliced, checked(t, space, true)) || calls < 10 {
			t.Fatalf("after %d calls the verdict is %+v", calls, sliced)
		}
		for allowed := range calls {
			left := allowed
			v := proof.Analyse(space, true, func() bool {
				left--
				return left >= 0
			})
			if !reflect.DeepEqual(v, proof.Verdict{Radius: v.Radius}) || left != -1 {
				t.Fatalf("refused at call %d: %d more calls, and %+v", allowed+1, -1-left, v)
			}
		}
	}
}

func TestCallersPanicIsNotSwallowed(t *testing.T) {
	defer func() {
		if r := recover(); r != "mine" {
			t.Errorf("recovered %v", r)
		}
	}()
	proof.Analyse(newSpace(t, and, raw), true, func() bool { panic("mine") })
}

package sim_test

import (
	"math"
	"slices"
	"testing"

	"example.com/perceptron/sim"
)

// rows makes examples of rows that end in a label.
func rows(values ...[]float64) []sim.Example {
	examples := make([]sim.Example, len(values))
	for i, row := range values {
		examples[i] = sim.Example{X: row[:len(row)-1], Label: int(row[len(row)-1])}
	}
	return examples
}

func gate(a, b, c, d float64) []sim.Example {
	return rows([]float64{0, 0, a}, []float64{0, 1, b}, []float64{1, 0, c}, []float64{1, 1, d})
}

var (
	and  = gate(-1, -1, -1, 1)
	xor  = gate(-1, 1, 1, -1)
	belt = rows([]float64{18, 47, 1}, []float64{19.5, 52, 1}, []float64{20.2, 49, 1}, []float64{21, 55, 1},
		[]float64{24, 61, -1}, []float64{25.5, 66, -1}, []float64{23, 70, -1}, []float64{26, 58, -1})
)

type setup struct {
	examples []sim.Example
	sim.FeatureMap
	sim.Settings
	arithmetic sim.Arithmetic
	start      sim.Weights
}

type failer interface {
	Helper()
	Fatal(...any)
}

func (s setup) open(t failer) (*sim.Space, *sim.Run) {
	t.Helper()
	space, err := sim.NewSpace(s.examples, len(s.examples[0].X), s.FeatureMap, s.arithmetic)
	if err != nil {
		t.Fatal(err)
	}
	if s.Rate == 0 {
		s.Rate = 1
	}
	run, err := sim.New(space, s.Settings, s.start)
	if err != nil {
		t.Fatal(err)
	}
	return space, run
}

func TestReferenceRuns(t *testing.T) {
	tenth, zeroOne := sim.Settings{Rate: 0.1}, sim.Settings{Rule: sim.ZeroOne}
	for _, c := range []struct {
		name string
		setup
		limit, epochs, updates, correct int
		status                          sim.Status
		weights                         []float64 // then the bias
		tolerance                       float64
	}{
		{"belt, cut short", setup{examples: belt}, 200, 200, 454, 4, sim.Running, []float64{-142.10000000000002, -13, 54}, 0},
		{"belt", setup{examples: belt}, 20000, 11976, 29870, 8, sim.Converged, []float64{-225.50000000002262, 20, 3772}, 0},
		{"belt, exact", setup{examples: belt, arithmetic: sim.Exact}, 20000, 11975, 29870, 8, sim.Converged, []float64{-225.5, 20, 3772}, 0},
		{"belt, centred", setup{examples: belt, FeatureMap: sim.FeatureMap{Scale: sim.Centre}}, 9, 2, 1, 8, sim.Converged, []float64{-4.15, -10.25, 1}, 1e-12},
		{"belt, centred, exact", setup{examples: belt, FeatureMap: sim.FeatureMap{Scale: sim.Centre}, arithmetic: sim.Exact}, 9, 2, 1, 8, sim.Converged, []float64{-4.15, -10.25, 1}, 0},
		{"XOR, 100", setup{examples: xor}, 100, 100, 400, 2, sim.Cycling, []float64{0, 0, 0}, 0},
		{"XOR, 1,000", setup{examples: xor}, 1000, 1000, 4000, 2, sim.Cycling, []float64{0, 0, 0}, 0},
		{"XOR, 100,000", setup{examples: xor}, 100000, 100000, 400000, 2, sim.Cycling, []float64{0, 0, 0}, 0},
		{"XOR, zero-one", setup{examples: xor, Settings: zeroOne}, 100, 100, 398, 2, sim.Cycling, []float64{-1, 0, 0}, 0},
		{"AND", setup{examples: and}, 99, 9, 18, 4, sim.Converged, []float64{3, 2, -4}, 0},
		{"AND, a tenth, exact", setup{examples: and, Settings: tenth, arithmetic: sim.Exact}, 99, 9, 18, 4, sim.Converged, []float64{0.3, 0.2, -0.4}, 0},
		{"AND, a tenth", setup{examples: and, Settings: tenth}, 99, 4, 8, 4, sim.Converged, []float64{0.2, 0.1, -0.20000000000000004}, 0},
		{"AND, zero-one, a tenth, exact", setup{examples: and, Settings: sim.Settings{Rule: sim.ZeroOne, Rate: 0.1}, arithmetic: sim.Exact}, 99, 6, 11, 4, sim.Converged, []float64{0.2, 0.1, -0.3}, 0},
		{"Li Hang's example 2.1", setup{examples: rows([]float64{3, 3, 1}, []float64{4, 3, 1}, []float64{1, 1, -1})}, 99, 6, 7, 3, sim.Converged, []float64{1, 1, -3}, 0},
		{"no bias", setup{examples: rows([]float64{-1, -1, 1}, []float64{1, 0, -1}, []float64{-1, 10, 1}), Settings: sim.Settings{NoBias: true}}, 99, 6, 6, 3, sim.Converged, []float64{-6, 5, 0}, 0},
		{"XOR, lifted", setup{examples: xor, FeatureMap: sim.FeatureMap{Lift: []sim.Product{{0, 1}}}}, 99, 12, 29, 4, sim.Converged, []float64{2, 2, -5, -1}, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			space, run := c.open(t)
			run.Train(c.limit)
			p := run.Progress()
			if p.Status != c.status || p.Epochs != c.epochs || p.Updates != c.updates || p.Steps != c.epochs*space.Len() {
				t.Errorf("ended at %+v", p)
			}
			w, b := run.Weights().Floats()
			if !slices.EqualFunc(append(w, b), c.weights, func(got, want float64) bool { return math.Abs(got-want) <= c.tolerance }) {
				t.Errorf("weights %v, bias %v; want %v", w, b, c.weights)
			}
			if got := space.Correct(run.Weights()); got != c.correct {
				t.Errorf("%d correct, want %d", got, c.correct)
			}
		})
	}
}

func TestWorkedExample(t *testing.T) {
	_, run := setup{examples: rows([]float64{2, 3, 1}), Settings: sim.Settings{Rule: sim.ZeroOne, Rate: 0.1},
		arithmetic: sim.Exact, start: sim.FloatWeights([]float64{0.5, -0.5}, 0.2)}.open(t)
	s, _ := run.Step()
	if s.Score != sim.Float(-0.3) || s.Answer != -1 || s.Error != 1 || !s.Updated || s.NewScore != sim.Float(1.1) ||
		!slices.Equal(s.Products, []sim.Number{sim.Float(1), sim.Float(-1.5)}) ||
		!s.Corrections.Equal(sim.FloatWeights([]float64{0.2, 0.3}, 0.1)) || !s.After.Equal(sim.FloatWeights([]float64{0.7, -0.2}, 0.3)) {
		t.Errorf("step: %+v", s)
	}
}

func TestXORLoop(t *testing.T) {
	_, run := setup{examples: xor}.open(t)
	for _, want := range [][]float64{{0, 0, -1}, {0, 1, 0}, {1, 1, 1}, {0, 0, 0}} {
		if s, _ := run.Step(); !s.After.Equal(sim.FloatWeights(want[:2], want[2])) {
			t.Errorf("step %d gives %v, want %v", s.Number, s.After, want)
		}
	}
	if got := run.Progress().Cycle; got != (sim.Cycle{Period: 1, Updates: 4}) {
		t.Errorf("plus-minus: %+v", got)
	}
	_, run = setup{examples: xor, Settings: sim.Settings{Rule: sim.ZeroOne}}.open(t)
	run.Train(100)
	if got := run.Progress().Cycle; got != (sim.Cycle{Period: 1, Updates: 4, From: 2}) {
		t.Errorf("zero-one: %+v", got)
	}
}

func TestOnlyListedOrderCycles(t *testing.T) {
	for _, order := range []sim.Order{sim.Shuffled, sim.RandomMistake} {
		_, run := setup{examples: xor, Settings: sim.Settings{Order: order}}.open(t)
		run.Train(200)
		if run.Progress().Status != sim.Running {
			t.Errorf("%v: %v", order, run.Progress().Status)
		}
	}
}

func TestRoundingCanTrapSeparableData(t *testing.T) {
	s := setup{examples: and, Settings: sim.Settings{Rate: 0.001}, start: sim.FloatWeights([]float64{1e14, 1e14}, 1e14)}
	_, run := s.open(t)
	run.Train(10)
	if run.Progress().Status != sim.Cycling {
		t.Errorf("float64: %v", run.Progress().Status)
	}
	s.arithmetic = sim.Exact
	_, run = s.open(t)
	run.Train(10)
	if run.Progress().Status != sim.Running {
		t.Errorf("exact: %v", run.Progress().Status)
	}
}

func TestStepsThatHangOnRounding(t *testing.T) {
	flagged := func(s setup) (count int) {
		_, run := s.open(t)
		for step, ok := run.Step(); ok; step, ok = run.Step() {
			if step.HangsOnRounding {
				count++
			}
		}
		return count
	}
	if flagged(setup{examples: and, Settings: sim.Settings{Rate: 0.1}}) == 0 {
		t.Error("AND at a tenth has a tie that rounding breaks")
	}
	if got := flagged(setup{examples: belt}); got < 1 || got > 5 {
		t.Errorf("the belt has %d flagged steps, and one tie that matters", got)
	}
	for _, s := range []setup{{examples: and}, {examples: and, Settings: sim.Settings{Rate: 1e308}},
		{examples: and, Settings: sim.Settings{Rate: 0.1}, arithmetic: sim.Exact}} {
		if got := flagged(s); got > 0 {
			t.Errorf("%d flagged steps at rate %v in %v", got, s.Rate, s.arithmetic)
		}
	}
}

func TestOverflowStopsTheRunWithFiniteWeights(t *testing.T) {
	for _, arithmetic := range []sim.Arithmetic{sim.Float64, sim.Exact} {
		_, run := setup{examples: belt, Settings: sim.Settings{Rate: 1e307}, arithmetic: arithmetic}.open(t)
		run.Train(1000)
		w, b := run.Weights().Floats()
		if sum := w[0]/4 + w[1]/4 + b/4; run.Progress().Status != sim.Overflowed || math.IsInf(sum, 0) || math.IsNaN(sum) {
			t.Errorf("%v: %v with %v, %v", arithmetic, run.Progress().Status, w, b)
		}
	}
}

func TestAnAverageStopsBeforeItsTotalOverflows(t *testing.T) {
	// The second step would take the total past the range, with an update or with none.
	for _, label := range []int{1, -1} {
		for _, arithmetic := range []sim.Arithmetic{sim.Float64, sim.Exact} {
			examples := []sim.Example{{X: []float64{1, 0}, Label: 1}, {X: []float64{1, 1}, Label: label}}
			settings, start := sim.Settings{Rate: 1, Learner: sim.Averaged}, sim.FloatWeights([]float64{1e308, 0}, 0)
			space, _ := setup{examples: examples, arithmetic: arithmetic}.open(t)
			run, err := sim.New(space, settings, start)
			if err != nil {
				t.Fatal(err)
			}
			run.Train(10)
			if p := run.Progress(); p.Status != sim.Overflowed || p.Steps != 1 || !run.Weights().Equal(start) || !run.Result().Equal(start) {
				t.Errorf("%v, label %d: %+v with %v and the mean %v", arithmetic, label, p, run.Weights(), run.Result())
			}
			if _, err := sim.Resume(space, settings, run.State()); err != nil {
				t.Errorf("%v, label %d: %v", arithmetic, label, err)
			}
		}
	}
}

func TestAmend(t *testing.T) {
	settings := sim.Settings{Rate: 1}
	space, run := setup{examples: and}.open(t)
	run.Train(99)
	amend := func(run *sim.Run, space *sim.Space, settings sim.Settings) *sim.Run {
		amended, err := run.Amend(space, settings, run.Weights())
		if err != nil {
			t.Fatal(err)
		}
		return amended
	}
	if p := amend(run, space, sim.Settings{Rate: 2}).Progress(); p.Status != sim.Converged || !p.Amended {
		t.Errorf("a new rate: %+v", p)
	}
	// An edit behind the run's place must not let the rest of the epoch prove convergence.
	run = amend(run, space, sim.Settings{Rate: 1, Seed: 2})
	run.Advance(2)
	other, _ := setup{examples: gate(1, -1, -1, 1)}.open(t)
	run = amend(run, other, settings)
	run.Advance(2)
	if run.Progress().Status != sim.Running || run.Progress().Epochs != 10 {
		t.Errorf("an edit midway: %+v", run.Progress())
	}
	run.Train(99)
	if run.Progress().Status != sim.Cycling {
		t.Fatalf("XNOR: %+v", run.Progress())
	}
	if p := amend(run, other, sim.Settings{Rate: 2}).Progress(); p.Status != sim.Running || p.Cycle != (sim.Cycle{}) {
		t.Errorf("a new rate in a cycle: %+v", p)
	}
}

func TestStandardising(t *testing.T) {
	examples := rows([]float64{1, 0.1, 1}, []float64{2, 0.1, -1}, []float64{4, 0.1, 1})
	space, _ := setup{examples: examples, FeatureMap: sim.FeatureMap{Scale: sim.Standardise}, arithmetic: sim.Exact}.open(t)
	if _, sigma := space.Scaling(0); sigma != 1.24722 {
		t.Errorf("σ = %v, want six digits", sigma)
	}
	if _, sigma := space.Scaling(1); sigma != 1 {
		t.Errorf("a constant input has σ = %v", sigma)
	}
	if got := space.Exact(0); got[0].String() != "-200000/187083" || got[1].Sign() != 0 {
		t.Errorf("(1 − 7/3)/1.24722 and 0, not %v", got)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	space, _ := setup{examples: and}.open(t)
	spaceError := func(examples []sim.Example, m sim.FeatureMap) error {
		_, err := sim.NewSpace(examples, 2, m, sim.Float64)
		return err
	}
	runError := func(settings sim.Settings, state sim.State) error {
		_, err := sim.Resume(space, settings, state)
		return err
	}
	zero := sim.FloatWeights([]float64{0, 0}, 0)
	for want, err := range map[string]error{
		"point 2: the number of values is 1, and should be 2":                spaceError(rows([]float64{1, 1, 1}, []float64{1, 1}), sim.FeatureMap{}),
		"point 1: the label is 0, and should be 1 or -1":                     spaceError(rows([]float64{1, 1, 0}), sim.FeatureMap{}),
		"point 1: a value is not a finite number":                            spaceError(rows([]float64{math.NaN(), 1, 1}), sim.FeatureMap{}),
		"point 1: its features are too large to compute":                     spaceError(rows([]float64{1e200, 1, 1}), sim.FeatureMap{Lift: []sim.Product{{0, 0}}}),
		"the feature x1*x3 needs an input that is not there: the last is x2": spaceError(and, sim.FeatureMap{Lift: []sim.Product{{0, 2}}}),
		"the learning rate must be a number above 0, not -1":                 runError(sim.Settings{Rate: -1}, sim.State{Weights: zero}),
		"the number of weights is 0, but the number of features is 2":        runError(sim.Settings{Rate: 1}, sim.State{}),
		"the saved run's counts do not fit each other or its points":         runError(sim.Settings{Rate: 1}, sim.State{Weights: zero, Progress: sim.Progress{Steps: 9, Position: 9}}),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package learn

import (
	"math"
	"slices"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/slope"
)

func examplesOf(t *testing.T, points []sim.Example, m sim.FeatureMap) *sim.Space {
	t.Helper()
	examples, err := sim.NewSpace(points, 2, m, sim.Float64)
	if err != nil {
		t.Fatal(err)
	}
	return examples
}

func unit(w1, w2, b float64) sim.Weights { return sim.FloatWeights([]float64{w1, w2}, b) }

// models returns one unit and a network of each activation, under every rule and loss that has a slope.
func models() (list []Model) {
	for _, s := range []sim.Settings{{Rule: sim.Delta}, {Rule: sim.Logistic}, {Rule: sim.Logistic, Loss: sim.SquaredLoss}} {
		list = append(list, Linear{Weights: sim.RandomWeights(2, 1), Rule: s.Rule, Loss: s.Loss})
		for _, a := range []slope.Activation{slope.Sigmoid, slope.Tanh, slope.ReLU} {
			list = append(list, Network{[]sim.Weights{sim.RandomWeights(2, 2), sim.RandomWeights(2, 3)}, sim.RandomWeights(2, 4), a, s})
		}
	}
	return list
}

// nudged changes weight j of unit k. The output unit comes last, and so does a unit's bias.
func nudged(m Model, k, j int, by float64) Model {
	units := append(slices.Clone(m.Units().Hidden), m.Units().Output)
	w, b := units[k].Floats()
	w = append(w, b)
	w[j] += by
	units[k] = unit(w[0], w[1], w[2])
	return m.With(Units{units[:len(units)-1], units[len(units)-1]})
}

func TestTheGradientIsTheSlopeOfTheMeanLoss(t *testing.T) {
	points, _ := dataset.Generate(dataset.Recipe{Shape: "xor", Count: 20, Margin: 0.5, Seed: 1})
	examples := examplesOf(t, points, sim.FeatureMap{Scale: sim.Standardise})
	for _, m := range models() {
		g := Gradient(m, examples)
		if len(g.Hidden) != len(m.Units().Hidden) {
			t.Fatalf("%+v has the gradient %v", m, g)
		}
		for k, slopes := range append(g.Hidden, g.Output) {
			for j, got := range append(slopes.W, slopes.B) {
				want := (Loss(nudged(m, k, j, 1e-6), examples) - Loss(nudged(m, k, j, -1e-6), examples)) / 2e-6
				if !(math.Abs(got.Float()-want) < 1e-8) || want == 0 {
					t.Errorf("%+v: weight %d of unit %d has the slope %v, want %v", m, j, k, got, want)
				}
			}
		}
	}
}

func TestEveryWayToScoreAnExampleAgrees(t *testing.T) {
	points, _ := dataset.Generate(dataset.Recipe{Shape: "rings", Count: 20, Margin: 0.5, Seed: 1})
	examples := examplesOf(t, points, sim.FeatureMap{Scale: sim.Centre})
	for _, m := range models() {
		forward, scores, answers, boundary := m.Forward(examples), Scores(m, examples), m.Answers(examples), m.Boundary(examples)
		for i, point := range points {
			f := forward(point.X)
			if f.Score != scores[i] || f.Score != m.Score(examples, i).Float() || !slices.Equal(f.Features, Features(m, examples, i)) ||
				(answers(i) > 0) != (f.Score >= 0) || boundary.Positive(point.X) != (f.Score >= 0) {
				t.Errorf("%+v, example %d: %+v, and the score %v", m, i, f, scores[i])
			}
		}
		if count := testing.AllocsPerRun(3, func() { forward(points[0].X) }); count > 0 {
			t.Errorf("%+v: %v allocations", m, count)
		}
	}
}

func TestTheReasonsWhyARunFails(t *testing.T) {
	points := []sim.Example{{X: []float64{23, 70}, Label: -1}, {X: []float64{18, 47}, Label: 1}}
	examples := examplesOf(t, points, sim.FeatureMap{})
	if with, without := SafeRate(sim.Settings{}, examples), SafeRate(sim.Settings{NoBias: true}, examples); with != 2./5430 || without != 2./5429 {
		t.Errorf("the safe rates are %v and %v", with, without)
	}
	n := Network{Hidden: []sim.Weights{unit(-1, 0, 20), unit(-1, 0, 18), unit(-1, 0, 18)}, Output: sim.FloatWeights([]float64{1, 1, 2}, 0), Activation: slope.ReLU}
	if _, _, equal := EqualUnits(n); equal || !slices.Equal(DeadUnits(n, examples), []int{1, 2}) {
		t.Errorf("equal is %v, and %v are dead", equal, DeadUnits(n, examples))
	}
	n.Output, n.Activation = sim.FloatWeights([]float64{1, 2, 2}, 0), slope.Tanh
	if j, k, equal := EqualUnits(n); !equal || j != 1 || k != 2 || DeadUnits(n, examples) != nil {
		t.Errorf("%d and %d are equal: %v", j, k, equal)
	}
}

func TestTrends(t *testing.T) {
	inf := math.Inf(1)
	for losses, want := range map[[2]float64]Trend{
		{1, 0.98}: Falling, {1, 0.995}: Flat, {1, 2}: Flat, {0, 0}: Flat, {1, 2.1}: Rising, {1, inf}: Rising, {inf, inf}: Rising, {1, math.NaN()}: Rising,
	} {
		if got := TrendOf(losses[0], losses[1]); got != want {
			t.Errorf("%v: got %v, want %v", losses, got, want)
		}
	}
}

func TestALossThatCannotBeComputedIsInfinite(t *testing.T) {
	examples := examplesOf(t, []sim.Example{{X: []float64{9, 9}, Label: 1}}, sim.FeatureMap{})
	if got := Loss(Linear{Weights: unit(1e308, -1e308, 0), Rule: sim.Delta}, examples); !math.IsInf(got, 1) {
		t.Errorf("got %v", got)
	}
}

package sim_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// A network is a run with a slope, before its first step.
type network struct {
	points     []sim.Example
	settings   sim.Settings
	activation slope.Activation
	units      [][]float64 // These are the hidden units and then the output unit, each with its bias last.
}

func (n network) start() (*sim.Space, *sim.Run, error) {
	space, err := sim.NewSpace(n.points, len(n.points[0].X), sim.FeatureMap{Activation: n.activation}, sim.Float64)
	if err != nil {
		return nil, nil, err
	}
	var units []sim.Weights
	for _, u := range n.units {
		units = append(units, sim.FloatWeights(u[:len(u)-1], u[len(u)-1]))
	}
	run, err := sim.NewNetwork(space, n.settings, units[:len(units)-1], units[len(units)-1])
	return space, run, err
}

func (n network) open(t *testing.T) *sim.Run {
	t.Helper()
	_, run, err := n.start()
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func weightsOfAll(run *sim.Run) (all []float64) {
	for _, unit := range append(run.Hidden(), run.Weights()) {
		w, b := unit.Floats()
		all = append(append(all, w...), b)
	}
	return all
}

func wantNear(t *testing.T, what string, within float64, got []float64, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= within }) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func xorNetwork(units ...[]float64) network {
	return network{gate(-1, 1, 1, -1), sim.Settings{Rule: sim.Logistic, Rate: 0.5}, slope.Tanh, units}
}

func TestOneUnitWithASlope(t *testing.T) {
	worked, start, zeros := rows([]float64{2, 3, 1}), []float64{0.5, -0.5, 0.2}, []float64{0, 0, 0}
	for name, c := range map[string]struct {
		points      []sim.Example
		rule        sim.Rule
		rate        float64
		epochs      int
		start, want []float64
		within      float64
	}{
		"worked, logistic": {worked, sim.Logistic, 0.1, 1, start, []float64{0.6148885, -0.3276672, 0.2574443}, 5e-8},
		"worked, delta":    {worked, sim.Delta, 0.1, 1, start, []float64{0.76, -0.11, 0.33}, 1e-15},
		"AND, delta":       {gate(-1, -1, -1, 1), sim.Delta, 0.1, 100, zeros, []float64{1.10996074, 1.05434148, -1.55395975}, 5e-9},
		"AND, logistic":    {gate(-1, -1, -1, 1), sim.Logistic, 0.5, 100, zeros, []float64{4.48834376, 4.43315092, -6.77948362}, 5e-9},
	} {
		run := network{points: c.points, settings: sim.Settings{Rule: c.rule, Rate: c.rate}, units: [][]float64{c.start}}.open(t)
		run.Train(c.epochs)
		wantNear(t, name, c.within, weightsOfAll(run), c.want...)
		if p := run.Progress(); p.Status != sim.Running || p.Epochs != c.epochs || p.Updates != p.Steps {
			t.Errorf("%s: %+v", name, p)
		}
	}
	step, _ := network{points: worked, settings: sim.Settings{Rule: sim.Logistic, Rate: 0.1}, units: [][]float64{start}}.open(t).Step()
	wantNear(t, "p and the loss", 5e-7, []float64{step.Slope.Output, step.Slope.Loss}, 0.425557, 0.854355)
}

func TestTheDeltaRuleDivergesOnTheBeltAndKeepsItsLastFiniteWeights(t *testing.T) {
	n := network{points: belt, settings: sim.Settings{Rule: sim.Delta, Rate: 0.01}, units: [][]float64{{0, 0, 0}}}
	fast, slow := n.open(t), n.open(t)
	fast.Train(1000)
	var last sim.Step
	for step, ok := slow.Step(); ok && step.Number < 8000; step, ok = slow.Step() {
		last = step
	}
	if !reflect.DeepEqual(fast.State(), slow.State()) || fast.Progress().Status != sim.Diverged || !fast.Done() || last.Number != 199 {
		t.Errorf("%+v, and step by step %+v", fast.State(), slow.State())
	}
	if largest := slices.Max(weightsOfAll(fast)); !fast.Weights().Equal(last.After) || !(largest > 1e306 && largest <= math.MaxFloat64) {
		t.Errorf("the weights are %v, and were %v", fast.Weights(), last.After)
	}
	// The longest example's own error grows only above the rate 2/‖(x, 1)‖², which is 0.000368.
	for rate, grows := range map[float64]bool{0.000368: false, 0.000369: true} {
		n.points, n.settings.Rate = belt[6:7], rate
		if step, _ := n.open(t).Step(); step.Slope.NewLoss > step.Slope.Loss != grows {
			t.Errorf("at the rate %v: %+v", rate, step.Slope)
		}
	}
}

func TestHanAndKambersStepOfBackpropagation(t *testing.T) {
	run := network{rows([]float64{1, 0, 1, 1}), sim.Settings{Rule: sim.Logistic, Loss: sim.SquaredLoss, Rate: 0.9}, slope.Sigmoid,
		[][]float64{{0.2, 0.4, -0.5, -0.4}, {-0.3, 0.1, 0.2, 0.2}, {-0.3, -0.2, 0.1}}}.open(t)
	step, _ := run.Step()
	s, h := step.Slope, step.Slope.Hidden
	wantNear(t, "the forward pass", 5e-4, []float64{h[0].Score, h[1].Score, h[0].Output, h[1].Output, s.Output}, -0.7, 0.1, 0.332, 0.525, 0.474)
	wantNear(t, "each δ", 5e-5, []float64{s.Delta, h[0].Delta, h[1].Delta}, 0.1312, -0.0087, -0.0065)
	wantNear(t, "the weights", 5e-7, weightsOfAll(run),
		0.192148, 0.4, -0.507852, -0.407852, -0.305888, 0.1, 0.194112, 0.194112, -0.260829, -0.138025, 0.218052)
}

// outputs returns p for each of the four points of a gate.
func outputs(run *sim.Run) (p []float64) {
	n := sim.Settings{}.Network(run.Hidden(), slope.Tanh, run.Weights())
	for _, e := range gate(1, 1, 1, 1) {
		_, score := n.Forward(e.X, make([]float64, 2))
		p = append(p, slope.LogLoss.Output(score))
	}
	return p
}

func TestThreeStartsOnXOR(t *testing.T) {
	first, output := []float64{0.5, 0.4, -0.1}, []float64{0.3, -0.6, 0.1}
	run := xorNetwork(first, []float64{0.9, 1, -0.8}, output).open(t)
	for epoch := 1; epoch <= 200; epoch++ {
		run.Train(epoch)
		if p := outputs(run); (max(p[0], p[3]) < 0.5 && min(p[1], p[2]) >= 0.5) != (epoch >= 21) {
			t.Errorf("after epoch %d the outputs are %v", epoch, p)
		}
	}
	wantNear(t, "learnt", 5e-7, weightsOfAll(run), 3.504006, 3.517129, -1.660202, 2.946666, 2.935477, -4.316632, 5.257677, -5.285573, -4.726824)

	run = xorNetwork(first, []float64{-0.3, 0.6, 0.2}, output).open(t)
	run.Train(200)
	wantNear(t, "stuck", 5e-4, outputs(run), 0.496, 0.496, 0.496, 0.496)

	for _, activation := range []slope.Activation{slope.Sigmoid, slope.Tanh, slope.ReLU} {
		zeros := xorNetwork([]float64{0, 0, 0}, []float64{0, 0, 0}, []float64{0, 0, 0})
		zeros.activation = activation
		run = zeros.open(t)
		run.Train(5000)
		if w := weightsOfAll(run); !slices.Equal(w[:3], w[3:6]) || w[6] != w[7] || w[8] == 0 {
			t.Errorf("%v from zeros: %v", activation, w)
		}
	}
}

// seededNetwork has any rule, loss, activation, order and kind of bias. Some diverge.
func seededNetwork(seed uint64) network {
	r := rand.New(rand.NewPCG(seed, 14))
	numbers := func(count int) (list []float64) {
		for range count {
			list = append(list, float64(r.IntN(41)-20)/10)
		}
		return list
	}
	n := network{activation: slope.Sigmoid + slope.Activation(r.IntN(3))}
	n.settings = []sim.Settings{{Rule: sim.Delta}, {Rule: sim.Logistic}, {Rule: sim.Logistic, Loss: sim.SquaredLoss}}[r.IntN(3)]
	bias, inputs, hidden := r.IntN(4), 1+r.IntN(3), []int{0, 0, 1, 2, 4, 8}[r.IntN(6)]
	n.settings.Rate, n.settings.Order, n.settings.Seed = []float64{0.02, 0.3, 9}[r.IntN(3)], sim.Order(r.IntN(2)), seed
	n.settings.NoBias, n.settings.FixedBias = bias == 0, bias == 1
	for range 1 + r.IntN(9) {
		n.points = append(n.points, sim.Example{X: numbers(inputs), Label: 2*r.IntN(2) - 1})
	}
	n.units = [][]float64{numbers(inputs + 1)}
	for k := range hidden {
		n.units = append(n.units[:k], numbers(inputs+1), numbers(k+2))
	}
	return n
}

// corrected returns a unit's weights with its corrections added.
func corrected(before, by sim.Weights) sim.Weights {
	w, b := before.Floats()
	for j := range w {
		w[j] += by.W[j].Float()
	}
	return sim.FloatWeights(w, b+by.B.Float())
}

func TestStepsSweepsAndResumedRunsWithASlopeAgree(t *testing.T) {
	diverged := 0
	for seed := range uint64(150) {
		n := seededNetwork(seed)
		space, resumed, _ := n.start()
		slow, fast := n.open(t), n.open(t)
		start := slow.State()
		for stretch := 1; stretch < 300; stretch *= 4 {
			for range stretch {
				step, ok := slow.Step()
				for k := 0; ok && k < len(step.Slope.Hidden); k++ {
					h := step.Slope.Hidden[k]
					if !corrected(h.Before, h.Corrections).Equal(h.After) || h.Delta != step.Slope.Delta*step.Before.W[k].Float()*h.Slope || h.Output != step.X[k].Float() {
						t.Fatalf("seed %d: the numbers of %+v do not add up", seed, h)
					}
				}
				if ok && !corrected(step.Before, step.Corrections).Equal(step.After) {
					t.Fatalf("seed %d: the numbers of %+v do not add up", seed, step)
				}
			}
			fast.Advance(stretch)
			resumed, _ = sim.Resume(space, n.settings, resumed.State())
			resumed.Advance(stretch)
			if want := slow.State(); !reflect.DeepEqual(fast.State(), want) || !reflect.DeepEqual(resumed.State(), want) {
				t.Fatalf("seed %d:\n%+v\n%+v\n%+v", seed, want, fast.State(), resumed.State())
			}
		}
		starts := append(slices.Clip(start.Hidden), start.Weights)
		for k, unit := range append(fast.Hidden(), fast.Weights()) {
			if n.settings.NoBias && unit.B.Sign() != 0 || n.settings.FixedBias && unit.B != starts[k].B {
				t.Errorf("seed %d: unit %d has the bias %v", seed, k, unit.B)
			}
		}
		if fast.Progress().Status == sim.Diverged {
			diverged++
		}
	}
	if diverged < 5 {
		t.Errorf("only %d runs diverged", diverged)
	}
}

func TestRunsWithASlopeHaveTheSameBitsOnEveryTarget(t *testing.T) {
	hash := fnv.New64a()
	for seed := range uint64(150) {
		run := seededNetwork(seed).open(t)
		run.Advance(500)
		step, _ := run.Step()
		fmt.Fprintln(hash, weightsOfAll(run), run.Progress().Steps, step.Slope)
	}
	if got := hash.Sum64(); got != 0xd6697bfe7c12b04c {
		t.Errorf("the hash is %#x", got)
	}
}

func TestNoStepWithASlopeAllocates(t *testing.T) {
	for seed := range uint64(30) {
		run := seededNetwork(seed).open(t)
		if count := testing.AllocsPerRun(5, func() { run.Advance(50) }); count > 0 {
			t.Errorf("seed %d: %v allocations", seed, count)
		}
	}
}

func TestWhatHasNoMeaningUnderASlopeIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*network){
		"only the rule logistic":     func(n *network) { n.settings.Rule, n.settings.Loss = sim.Delta, sim.SquaredLoss },
		"updates on every example":   func(n *network) { n.settings.Margin = 1 },
		"picks only mistakes":        func(n *network) { n.settings.Order = sim.FirstMistake },
		"a batch":                    func(n *network) { n.settings.Order = sim.Batch },
		"pocket and averaged":        func(n *network) { n.settings.Learner = sim.Averaged },
		"only if the rule":           func(n *network) { n.settings.Rule = sim.PlusMinus },
		"activation both":            func(n *network) { n.activation = slope.Step },
		"“Activation(4)” is not":     func(n *network) { n.activation = 4 },
		"the number of weights is 3": func(n *network) { n.units[0] = []float64{1, 2, 3, 4} },
		"at most 8": func(n *network) {
			n.units = append(slices.Repeat(n.units[:1], 9), make([]float64, 10))
		},
	} {
		n := xorNetwork([]float64{1, 1, 1}, []float64{1, 1})
		spoil(&n)
		if _, _, err := n.start(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	exact, _ := sim.NewSpace(belt, 2, sim.FeatureMap{}, sim.Exact)
	if _, err := sim.New(exact, sim.Settings{Rule: sim.Delta, Rate: 1}, sim.Weights{}); err == nil || !strings.Contains(err.Error(), "float64 only") {
		t.Errorf("exact: got %v", err)
	}
}

func TestSmoothUnitsAreFixedFeaturesUnderAThresholdRule(t *testing.T) {
	hidden := []sim.Weights{sim.FloatWeights([]float64{3, 3}, -1.5), sim.FloatWeights([]float64{3, 3}, -4.5)}
	for _, activation := range []slope.Activation{slope.Sigmoid, slope.Tanh, slope.ReLU} {
		for _, arithmetic := range []sim.Arithmetic{sim.Float64, sim.Exact} {
			space, _ := sim.NewSpace(gate(-1, 1, 1, -1), 2, sim.FeatureMap{Hidden: hidden, Activation: activation}, arithmetic)
			run, _ := sim.New(space, sim.Settings{Rate: 1}, sim.Weights{})
			run.Train(1000)
			if run.Progress().Status != sim.Converged || space.Correct(run.Weights()) != 4 || run.Hidden() != nil {
				t.Errorf("%v, %v: %+v", activation, arithmetic, run.State())
			}
			wantNear(t, activation.String(), 0, space.Features(3), activation.Of(4.5), activation.Of(1.5))
		}
	}
}

func ExampleNewNetwork() {
	xor := []sim.Example{
		{X: []float64{0, 0}, Label: -1}, {X: []float64{0, 1}, Label: 1},
		{X: []float64{1, 0}, Label: 1}, {X: []float64{1, 1}, Label: -1},
	}
	space, _ := sim.NewSpace(xor, 2, sim.FeatureMap{Activation: slope.Tanh}, sim.Float64)
	hidden := []sim.Weights{sim.FloatWeights([]float64{0.5, 0.4}, -0.1), sim.FloatWeights([]float64{0.9, 1}, -0.8)}
	run, _ := sim.NewNetwork(space, sim.Settings{Rule: sim.Logistic, Rate: 0.5}, hidden, sim.FloatWeights([]float64{0.3, -0.6}, 0.1))
	run.Train(200)
	for range xor {
		step, _ := run.Step()
		fmt.Printf("%v gives %.2f\n", xor[step.Example].X, step.Slope.Output)
	}
	// Output:
	// [0 0] gives 0.01
	// [0 1] gives 0.99
	// [1 0] gives 0.99
	// [1 1] gives 0.01
}

package code

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/view/viewtest"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

func randomScenario(r *rand.Rand) scenario.Scenario {
	s := scenario.New(1 + r.IntN(4))
	s.Settings = sim.Settings{Rule: sim.Rule(r.IntN(3)), Tie: sim.Tie(r.IntN(2)), Order: sim.Order(r.IntN(5)), Learner: sim.Learner(r.IntN(3)),
		Rate: []float64{1, 0.1, 0.003}[r.IntN(3)], NoBias: r.IntN(4) == 0, Seed: r.Uint64()}
	s.FixedBias = !s.NoBias && r.IntN(3) == 0
	if s.Rule == sim.PlusMinus {
		s.Margin = []float64{0, 0.1, 1}[r.IntN(3)]
	}
	s.Arithmetic = sim.Arithmetic(r.IntN(2))
	s.Epochs = 1 + r.IntN(12)
	if r.IntN(2) == 0 {
		s.Start = sim.RandomWeights(s.Inputs(), r.Uint64())
	}
	for range 2 + r.IntN(8) {
		point := sim.Example{Label: 2*r.IntN(2) - 1}
		for range s.Inputs() {
			point.X = append(point.X, float64(r.IntN(21)-10)/10)
			if s.Inputs() > mostSpelled && s.Arithmetic == sim.Float64 {
				point.X[len(point.X)-1] += r.Float64() // Python's sum may round a tie the other way
			}
		}
		s.Points = append(s.Points, point)
	}
	return s
}

// The exported program, run for no steps, supplies the data and the lab's random numbers.
const given = `
data, start = examples, w
pick = lambda wrong, step: wrong[next(random_numbers(step)) % len(wrong)]
b, pocket, mean = 0, [], []
`

const runAll = `
import contextlib, io, json, sys
results = []
for source in json.load(sys.stdin):
    names = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(source, names)
    results.append([[float(v) for v in values] for values in (names["w"] + [names["b"]], names["pocket"] + names["mean"])])
print(json.dumps(results))
`

func runInPython(t *testing.T, sources []string) (results [][2][]float64) {
	t.Helper()
	input, _ := json.Marshal(sources)
	python := exec.Command("python3", "-c", runAll)
	python.Stdin = strings.NewReader(string(input))
	output, err := python.CombinedOutput()
	if err != nil || json.Unmarshal(output, &results) != nil || len(results) != len(sources) {
		t.Fatalf("python3: %v\n%.2000s", err, output)
	}
	return results
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func flat(w sim.Weights) []float64 {
	weights, bias := w.Floats()
	return append(weights, bias)
}

func TestTheLinesRunInPythonAndGiveTheRunsWeights(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var sources []string
	var runs []*sim.Run
	for range 300 {
		s := randomScenario(r)
		var source strings.Builder
		if err := report.Python(&source, s, 0); err != nil {
			t.Fatal(err)
		}
		source.WriteString(given)
		for _, l := range programOf(s, len(s.Points)).lines {
			fmt.Fprintln(&source, strings.Repeat("    ", l.depth)+l.text)
		}
		_, run, err := s.Open()
		if err != nil {
			t.Fatal(err)
		}
		run.Advance(s.Epochs * len(s.Points))
		sources = append(sources, source.String())
		runs = append(runs, run)
	}
	for i, got := range runInPython(t, sources) {
		result := flat(runs[i].Result())[:len(got[1])]
		if !slices.Equal(got[0], flat(runs[i].Weights())) || !slices.EqualFunc(got[1], result, near) {
			t.Fatalf("%s\ngives %v, not %v and %v", sources[i], got, flat(runs[i].Weights()), result)
		}
	}
}

// slopeScenario is a seeded scenario under a rule with a slope. Half of them are networks.
func slopeScenario(r *rand.Rand) scenario.Scenario {
	s := randomScenario(r)
	s.Rule, s.Order, s.Learner, s.Margin, s.Arithmetic = sim.Delta+sim.Rule(r.IntN(2)), sim.Cyclic, sim.Perceptron, 0, sim.Float64
	s.Rate = []float64{0.1, 0.03}[r.IntN(2)]
	s.Start = sim.RandomWeights(s.Inputs(), r.Uint64())
	if s.Rule == sim.Logistic {
		s.Loss = sim.Loss(r.IntN(2))
	}
	if r.IntN(2) == 0 {
		s.Activation = slope.Sigmoid + slope.Activation(r.IntN(3))
		for range 1 + r.IntN(4) {
			s.Hidden = append(s.Hidden, sim.RandomWeights(s.Inputs(), r.Uint64()))
		}
		s.Start = sim.RandomWeights(len(s.Hidden), r.Uint64())
	}
	return s
}

func TestTheLinesOfASlopeRunInPythonAndGiveTheRunsWeights(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	literal := func(value any) string { text, _ := json.Marshal(value); return string(text) }
	var sources []string
	var wanted [][]float64
	for range 120 {
		s := slopeScenario(r)
		var data []any
		for _, p := range s.Points {
			data = append(data, []any{p.X, s.Objective().Target(p.Label)})
		}
		w, b := s.Start.Floats()
		start, result := any(w), "w = w"
		if s.HiddenLearns() {
			var weights [][]float64
			var biases []float64
			for _, unit := range s.Hidden {
				w, b := unit.Floats()
				weights, biases = append(weights, w), append(biases, b)
			}
			start, result = []any{weights, biases, w, b}, "w = sum(W, []) + v"
		}
		source := fmt.Sprintf("data, start, b, pocket, mean = %s, %s, 0, [], []\n", literal(data), literal(start))
		for _, l := range programOf(s, len(s.Points)).lines {
			source += strings.Repeat("    ", l.depth) + l.text + "\n"
		}
		if s.NoBias {
			result += "; b = 0"
		}
		units := labtest.PlayOn(t, s, `"finish"`).Model().Units()
		var want []float64
		for _, unit := range units.Hidden {
			want = append(want, flat(unit)[:s.Inputs()]...)
		}
		sources, wanted = append(sources, source+result), append(wanted, append(want, flat(units.Output)...))
	}
	for i, got := range runInPython(t, sources) {
		if !slices.EqualFunc(got[0], wanted[i], near) {
			t.Fatalf("%s\ngives %v, not %v", sources[i], got[0], wanted[i])
		}
	}
}

func TestItShowsTheNumbersOfAStepWithASlope(t *testing.T) {
	viewtest.Says(t, View, "worked", `{"type":"rule","value":"logistic"}, "step"`,
		"# x = (2, 3), t = 1", "p = sigmoid(s) # p = 0.425557", "delta = t - p # delta = 0.574443", "Running: w[0] += eta * delta * x[0] # 0.5 → 0.614889")
	viewtest.Says(t, View, "worked", `{"type":"rule","value":"delta"}, "step"`, "delta = y - s # delta = 1.3", "Running: b += eta * delta # 0.2 → 0.33")
	// This is Han and Kamber's example.
	s := scenario.New(3)
	s.Rule, s.Loss, s.Rate, s.Activation = sim.Logistic, sim.SquaredLoss, 0.9, slope.Sigmoid
	s.Points = []sim.Example{{X: []float64{1, 0, 1}, Label: 1}}
	s.Hidden = []sim.Weights{sim.FloatWeights([]float64{0.2, 0.4, -0.5}, -0.4), sim.FloatWeights([]float64{-0.3, 0.1, 0.2}, 0.2)}
	s.Start = sim.FloatWeights([]float64{-0.3, -0.2}, 0.1)
	got := describe(labtest.PlayOn(t, s, `"step"`))
	for _, want := range []string{"in sums] # [0.332, 0.525]", "slopes)] # [−0.00872, −0.00654]", "h) # [−0.261, −0.138]", "D)] # [[0.192, 0.4, −0.508], [−0.306, 0.1, 0.194]]", "eta, D) # [−0.408, 0.194]"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

func TestAListIsCutBetweenItsNumbers(t *testing.T) {
	if got := shorten("[0.311, −0.214, 0.415, 0.189]", 10, 100); got != "[0.311, −0.214, …" {
		t.Errorf("the list is cut to %q", got)
	}
}

func TestThePlainLoopIsADozenLines(t *testing.T) {
	lines := listingOf(labtest.Play(t, "belt", ``)).lines
	if len(lines) != 12 {
		t.Errorf("the lines are %v", lines)
	}
}

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "welcome", `"step"`,
		"# x = (1, 4), y = +1", "# s = −8.5", "if y * s <= 0: # True", "Running: w[1] += eta * y * x[1] # −2.5 → −1.7")
	viewtest.Says(t, View, "fruit", `"step"`, "# error = 0", "Running: if error != 0: # False", "b += eta * error;")
	viewtest.Says(t, View, "worked", `{"type":"view","value":{"hideStep":true}}, "step"`, "Running: for x, y in data: # x = (2, 3), y = 1", "+ b; output")
	viewtest.Says(t, View, "and", `{"type":"order","value":"batch"}, "step"`, "Running: db += eta * y # → −1", "zip(w, dw)];")
	viewtest.Says(t, View, "and", `{"type":"order","value":"batch"}, "epoch"`, "Running: b += db # b = −2")
	viewtest.Says(t, View, "and", `{"type":"rule","value":"signed-error"}, "step"`, "else -1 # output = 1", "# error = −2")
	viewtest.Says(t, View, "and", `"finish"`, "Running: if updates == 0: break # True")
	viewtest.Says(t, View, "and", `"epoch", {"type":"rate","value":0.5}`, "was edited")
}

package explain_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
)

func open(panel string) string { return fmt.Sprintf(`{"type":"view","value":{"panel":%q}}, `, panel) }

func TestWhatEachViewSays(t *testing.T) {
	const xorUnits = `{"type":"hidden","value":2}, {"type":"unit","index":0,"x":[1,1,-0.5]}, {"type":"unit","index":1,"x":[1,1,-1.5]}, `
	for _, c := range []struct {
		preset, commands string
		says             []string
	}{
		{"welcome", open("epochs") + `"finish"`, []string{"Epoch 1: mistakes 2, updates 5.", "Epoch 4: mistakes 0, updates 0."}},
		{"xor", open("epochs") + `{"type":"epochs","value":1000000}`, []string{"mistakes 2, updates 4.", "Each sample stands for"}},
		{"xor", open("weights") + `"epoch"`, []string{"No weights part the classes"}},
		{"belt", open("weights") + `"finish"`, []string{"There are solutions at b = 3772"}},
		{"belt", open("weights") + `{"type":"weights","x":[1,1,-5000]}`, []string{"no place here"}},
		{"xor", open("weights") + `{"type":"view","value":{"hideVerdict":true}}`, []string{"solutions are hidden"}},
		{"worked", open("neuron") + `"step"`, []string{"x₁ = 2: w₁ = 0.5 → 0.7: 0.5·2 = 1", "b (w₀) = 0.2 → 0.3", "s = −0.3; answer 0; wanted 1"}},
		{"worked", open("neuron") + `{"type":"view","value":{"hideStep":true}}, "step"`, []string{"w₁ = 0.5: 0.5·2 = …", "s = …; answer …"}},
		{"xor", open("staircase") + `{"type":"weights","x":[1,1,-0.5]}`, []string{"now: 1. On the lowest stair: 1. On the highest: 3."}},
		{"belt", open("race") + `"finish"`, []string{"raw data. 29,870 updates · 11,976 epochs done · converged", "bound 1,355,101.6",
			"centred data. 1 update · 2 epochs done · converged", "bound 23.4544"}},
		{"and", open("race") + `{"type":"view","value":{"race":"arithmetic"}}, {"type":"rate","value":0.1}, "finish"`,
			[]string{"exact arithmetic. 18 updates · 9 epochs", "4 epochs done"}},
		{"xor", open("space") + `{"type":"lift","value":["x1*x2"]}, "finish"`, []string{"rises to the height x₁·x₂", "Converged at epoch 12"}},
		{"xor", open("space") + xorUnits + `"finish"`, []string{"At (1, 0): 2 of true", "do not learn", "Converged"}},
	} {
		got := explain.Panel(labtest.Play(t, c.preset, c.commands))
		for _, want := range c.says {
			if !strings.Contains(got, want) {
				t.Errorf("%s after %s does not say %q:\n%s", c.preset, c.commands, want, got)
			}
		}
	}
}

// randomLine sets a seeded line over seeded points.
func randomLine(t *testing.T, seed uint64, view string) *lab.Lab {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 7))
	return labtest.Play(t, "blank", fmt.Sprintf(`{"type":"generate","name":"blobs","value":{"count":%d,"noise":%v,"seed":%d}},
		{"type":"weights","x":[%.2f,%.2f,%.2f]}, {"type":"view","value":%s}`,
		4+r.IntN(20), 0.2*float64(r.IntN(2)), seed, r.NormFloat64(), 0.1+r.Float64(), 3*r.NormFloat64(), view))
}

func mistakes(l *lab.Lab, w1, w2, b float64) (count int) {
	for _, p := range l.Setup().Points {
		if (w1*p.X[0]+w2*p.X[1]+b >= 0) != (p.Label > 0) {
			count++
		}
	}
	return count
}

func TestEachStairIsTheCountOfMistakesThere(t *testing.T) {
	for seed := range uint64(60) {
		turning := seed%2 == 0
		l := randomLine(t, seed, fmt.Sprintf(`{"turning":%v}`, turning))
		w, _ := l.Weights().Floats()
		stairs := explain.Stairs(l)
		if len(stairs.Counts) < 3 {
			t.Fatalf("seed %d: %d stairs", seed, len(stairs.Counts))
		}
		for i, count := range stairs.Counts {
			at := (stairs.Edges[i] + stairs.Edges[i+1]) / 2
			w1, w2, b := w[0], w[1], at
			if turning {
				sin, cos := math.Sincos(at * math.Pi / 180)
				w1, w2 = w[0]*cos-w[1]*sin, w[0]*sin+w[1]*cos
				b = -w1*stairs.Pivot[0] - w2*stairs.Pivot[1]
			}
			if want := mistakes(l, w1, w2, b); count != want {
				t.Fatalf("seed %d: the stair at %v has %d mistakes, not %d", seed, at, want, count)
			}
		}
	}
}

func TestTheSolutionsAtABiasAreTrue(t *testing.T) {
	kinds := map[string]int{}
	for seed := range uint64(80) {
		l := randomLine(t, seed, `{}`)
		_, b := l.Weights().Floats()
		found := explain.SolutionsOf(l)
		kinds[found.Kind]++
		if found.Kind == "exist" {
			if wrong := mistakes(l, found.One[0], found.One[1], b); wrong > 0 {
				t.Errorf("seed %d: the solution makes %d mistakes", seed, wrong)
			}
			continue
		}
		for k := range 41 * 41 {
			if w1, w2 := float64(k%41-20)+0.013, float64(k/41-20)+0.007; mistakes(l, w1, w2, b) == 0 {
				t.Fatalf("seed %d: %q, but (%v, %v) is a solution", seed, found.Kind, w1, w2)
			}
		}
	}
	if kinds["exist"] == 0 || kinds["never"] == 0 || kinds[""] > 0 {
		t.Errorf("the seeds gave %v", kinds)
	}
}

func TestTheChartsUpdatesAddUp(t *testing.T) {
	chart := explain.Epochs(labtest.Play(t, "belt", `"finish"`))
	total, before := 0.0, 0
	for _, s := range chart.Samples {
		total, before = total+s.Updates*float64(s.Epoch-before), s.Epoch
	}
	if math.Round(total) != 29870 || before != 11976 || len(chart.Samples) > 120 {
		t.Errorf("%d samples up to epoch %d hold %v updates", len(chart.Samples), before, total)
	}
}

package explain_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab/labtest"
)

func TestWhatTheLabSays(t *testing.T) {
	for _, c := range []struct {
		preset, commands string
		says, not        []string
	}{
		{"worked", `"step"`, []string{"s = 0.5·2 + (−0.5)·3 + 0.2", "= 1 − 1.5 + 0.2 = −0.3", "output 0, target 1: error = +1",
			"w₁ = 0.5 + 0.1·1·2 = 0.5 + 0.2 = 0.7", "w₂ = −0.5 + 0.1·1·3 = −0.5 + 0.3 = −0.2", "b = 0.2 + 0.1·1 = 0.2 + 0.1 = 0.3",
			"new score 1.1: now right", "The rule will find one"}, []string{"at most", "only rescales"}},
		{"and", `"step"`, []string{"The score is exactly 0. That counts as +1, so this point is answered wrongly", "only rescales"}, nil},
		{"belt", `"step"`, []string{"corrects all the same", "Epoch 1 · example 1 of 8 · 1 update\""}, nil},
		{"belt", `{"type":"rule","value":"zero-one"}, "step"`, []string{"so this rule makes no correction"}, nil},
		{"belt", `"finish"`, []string{"Converged at epoch 11,976", "29,870 so far, 1,355,101.6 at most", "73.6885", "0.0633", "2.9122 to each side"}, nil},
		{"belt", `{"type":"weights","x":[-1,0,22]}`, []string{"margin is 0.0454077, which gives the bound 2,633,550"}, nil},
		{"belt-centred", `{"type":"weights","x":[-1,0,-0.15]}`, []string{"the bound 167.98", "23.454"}, nil},
		{"belt", `"step", {"type":"rate","value":2}`, []string{"does not cover a run changed midway"}, []string{"so far, "}},
		{"xor", `{"type":"epochs","value":5}`, []string{"Cycling, lap 6", "period of 1 epoch.", "No line exists", "w₁ + w₂ + b \\u003c 0",
			"1/2·(0, 1) + 1/2·(1, 0)", "1/2·(0, 0) + 1/2·(1, 1)", "both give (0.5, 0.5)"}, nil},
		{"xor", `{"type":"lift","value":["x1*x2"]}`, []string{"A flat cut exists", "w₃·x₁·x₂"}, []string{"No line"}},
		{"xor", `{"type":"lift","value":["x1*x2"]}, "finish"`, []string{"flat in the new space"}, []string{"try the XOR"}},
		{"xor", `{"type":"hidden","value":1}`, []string{"Drag the dashed lines"}, nil},
		{"xor", `{"type":"hidden","value":2}, "step"`, []string{"Point 1 ▲  h = ("}, []string{" x = ("}},
		{"xor", `{"type":"lift","value":["x1*x2"]}, "finish", {"type":"view","value":{"panel":"space"}}`, []string{"Done."}, []string{"flat in the new space"}},
		{"blank", `{"type":"generate","name":"rings"}, "step"`, []string{"example 1 of 40"}, nil},
		{"xor", `{"type":"view","value":{"hideVerdict":true}}`, []string{"Guess first"}, []string{"No line", "never"}},
		{"and", `{"type":"rate","value":0.1}, {"type":"arithmetic","value":"float64"}, "finish", "back"`, []string{"within rounding error", `"offerExact":true`}, nil},
		{"and", `{"type":"arithmetic","value":"float64"}, {"type":"rate","value":0.001}, {"type":"weights","x":[1e14,1e14,1e14]}, {"type":"epochs","value":3}, "step"`,
			[]string{"A line exists", "float64 rounds its updates away", "rounds it away"}, nil},
		{"or", `{"type":"use-bias","value":false}, {"type":"rule","value":"zero-one"}`, []string{"No line through the origin", "may still finish"}, []string{"never finish"}},
		{"blank", `{"type":"add","x":[1,1],"label":1}`, []string{"Now add some ▲", "A line exists"}, nil},
		{"blank", `{"type":"add","x":[1,1],"label":1}, {"type":"add","x":[1,1],"label":-1}`, []string{"both lie at (1, 1)"}, nil},
		{"fraud", `{"type":"learner","value":"pocket"}, {"type":"hold-out","value":0.25}, "epoch"`, []string{"Pocket: training ", "/12", "test ", "/4"}, nil},
	} {
		l := labtest.Play(t, c.preset, c.commands)
		all, _ := json.Marshal([]any{explain.Arithmetic(l), explain.Verdict(l), explain.Counter(l), explain.Status(l), explain.Hint(l), explain.RateNote(l), explain.Accuracy(l)})
		for _, want := range c.says {
			if !strings.Contains(string(all), want) {
				t.Errorf("%s after %s does not say %q:\n%s", c.preset, c.commands, want, all)
			}
		}
		for _, unwanted := range append(c.not, "⟦", "NaN", "−0 ", "−0\"") {
			if strings.Contains(string(all), unwanted) {
				t.Errorf("%s after %s says %q", c.preset, c.commands, unwanted)
			}
		}
	}
}

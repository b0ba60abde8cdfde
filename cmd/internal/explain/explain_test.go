package explain_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
)

func TestWhatTheLabSays(t *testing.T) {
	for _, c := range []struct {
		preset, commands string
		says, not        []string
	}{
		{"worked", ``, []string{"Press Step to see one update", `"stage":"idle"`}, nil},
		{"worked", `"step"`, []string{"0.5 × 2 + (−0.5) × 3 + 0.2 = −0.3", `"product":"= −1.5"`, "Error = target − output = +1",
			`["before","0.5","−0.5","0.2"],["+ 0.1 × (2, 3, 1)","+0.2","+0.3","+0.1"],["after","0.7","−0.2","0.3"]`,
			"from −0.3 to 1.1: now correct", "η × (‖x‖² + 1) = 0.1 × 14 = 1.4", "does not start from zero weights"}, []string{"at most", "only scales"}},
		{"welcome", ``, []string{"Press Play to separate ● from ▲", "◯ means misclassified"}, nil},
		{"welcome", `"step"`, []string{"Misclassified, so the line moves", "with the old weights", "closer, but still misclassified"}, nil},
		{"welcome", `{"type":"use-bias","value":false}, "step"`, []string{"η × ‖x‖² = 0.2 × 17 = 3.4", "+ 0.2 × (1, 4)"}, []string{`"bias":true`}},
		{"welcome", `"finish"`, []string{"Converged: no more mistakes", "Try XOR"}, []string{"Press Play"}},
		{"and", `"step"`, []string{"The weighted sum (score) is 0 ≥ 0, so the output is ● (+1). The target is ▲ (y = −1): misclassified.", "Misclassified, so the weights change"}, []string{"line moves"}},
		{"and", `{"type":"rate","value":0.5}`, []string{"only scales w and b", `"type":"random-weights"`}, nil},
		{"belt", `"step"`, []string{"this rule updates whenever", "Score 0, so the weights change", "no longer on the decision boundary", "Epoch 1 · point 1 of 8 · 1 update\""}, nil},
		{"belt", `{"type":"rule","value":"zero-one"}, "step"`, []string{"so this rule makes no update", "Correct, so nothing changes"}, nil},
		{"belt", `{"type":"epochs","value":3}`, []string{"This run is slow: 3 epochs", `"value":"centre"`, `"value":"standardise"`, `"value":"shuffled"`, `"x":[-1,0,22]`}, nil},
		{"belt", `"finish"`, []string{"Converged at epoch 11,976", "29,870 so far, 1,355,101 at most", "73.6885", "0.0633", "2.9122 to each side"}, []string{"is slow"}},
		{"belt", `{"type":"weights","x":[-1,0,22]}`, []string{"margin is 0.0454077, which gives the bound 2,633,550", "The 22 mm fence separates the parts"}, []string{"Try the 22 mm"}},
		{"belt-centred", ``, []string{`"x":[-1,0,-0.15]`}, nil},
		{"belt-centred", `{"type":"weights","x":[-1,0,-0.15]}`, []string{"the bound 167.98", "23.454"}, nil},
		{"belt", `{"type":"add","x":[30,30],"label":1}`, nil, []string{"22 mm"}},
		{"belt", `"step", {"type":"rate","value":2}`, []string{"because it was changed midway"}, []string{"so far, "}},
		{"xor", ``, []string{"see the rule try"}, []string{"Press Play to separate"}},
		{"xor", `{"type":"epochs","value":5}`, []string{"Cycling, lap 6", "period of 1 epoch.", "Not linearly separable: no line can do it", "w₁ + w₂ + b \\u003c 0", "They cannot both be true",
			"1/2 × (0, 1) + 1/2 × (1, 0)", "1/2 × (0, 0) + 1/2 × (1, 1)", "Both equal (0.5, 0.5)", `"type":"lift"`}, nil},
		{"xor", `{"type":"lift","value":["x1*x2"]}`, []string{"Linearly separable in the space of the features", `"name":"w₃"`}, []string{"no line"}},
		{"xor", `{"type":"lift","value":["x1*x2"]}, "finish"`, []string{"Show that space"}, []string{"Try XOR"}},
		{"xor", `{"type":"hidden","value":1}`, []string{"Drag the dashed lines"}, nil},
		{"xor", `{"type":"hidden","value":2}, "step"`, []string{"Predict point 1 ▲", "Hidden unit 2: h₂ = ", "y × h"}, []string{"y × x"}},
		{"xor", `{"type":"lift","value":["x1*x2"]}, "finish", {"type":"view","value":{"panel":"space"}}`, []string{"Converged"}, []string{"Show that space"}},
		{"blank", `{"type":"generate","name":"rings"}, "step"`, []string{"point 1 of 40"}, nil},
		{"xor", `{"type":"view","value":{"hideVerdict":true}}, {"type":"epochs","value":12}`, []string{"Guess first"}, []string{"o line", "never", "cannot separate"}},
		{"and", `{"type":"rate","value":0.1}, {"type":"arithmetic","value":"float64"}, "finish", "back"`, []string{"within rounding error", `"value":"exact"`}, nil},
		{"and", `{"type":"arithmetic","value":"float64"}, {"type":"rate","value":0.001}, {"type":"weights","x":[1e14,1e14,1e14]}, {"type":"epochs","value":3}, "step"`,
			[]string{"a line can do it", "float64 rounds its updates away", "rounds it away"}, []string{"It moves by"}},
		{"or", `{"type":"use-bias","value":false}, {"type":"rule","value":"zero-one"}`, []string{"Not linearly separable without a bias", "may still converge"}, []string{"never converge"}},
		{"and", `"step", {"type":"rate","value":0.5}`, nil, []string{"only scales", "since been changed"}},
		{"worked", `{"type":"inputs","value":3}, {"type":"weights","x":[0,0,0,-1]}, "step"`, []string{"× (2, 3, 0, 1)"}, nil},
		{"worked", `{"type":"inputs","value":3}, {"type":"move","index":0,"x":[1.125,2.125,3.125]}, {"type":"weights","x":[0,0,0,-1]}, "step"`, []string{"× (x, 1)"}, nil},
		{"iris-4", `"mistake"`, []string{"so they give no bound"}, []string{"Drag the line"}},
		{"and", `{"type":"relabel","index":1}`, []string{"The points have since been changed."}, nil},
		{"and", `{"type":"view","value":{"hideStep":true}}, "step", "step", "step"`, []string{`"What happens at point 2?","detail":"Epoch 1 · 1 update"`}, nil},
		{"worked", `{"type":"notation","value":"theta"}, "step"`, []string{"0.5 × 2 + (−0.5) × 3 − (−0.2) = −0.3", `"input":"−1","name":"θ","weight":"−0.2","product":"= 0.2"`,
			`["+ 0.1 × (2, 3, −1)","+0.2","+0.3","−0.1"],["after","0.7","−0.2","−0.3"]`, "θ = −0.3", "if w₁ × x₁ + w₂ × x₂ ≥ θ, else 0", "θ ← θ − η × error"}, []string{"b = "}},
		{"worked", `{"type":"notation","value":"theta"}, {"type":"shown-weight","index":2,"value":2}, {"type":"notation","value":"w0"}`, []string{"w₀ = −2", "w₀ ← w₀ + η × error"}, []string{"θ"}},
		{"worked", `{"type":"rule","value":"signed-error"}, "step"`, []string{"y − output = +2", `["+ 2 × 0.1 × (2, 3, 1)","+0.4","+0.6","+0.2"]`, "2 × η × (‖x‖² + 1) = 2 × 0.1 × 14 = 2.8"}, nil},
		{"worked", `{"type":"fixed-bias","value":true}, "step"`, []string{`["+ 0.1 × (2, 3)","+0.2","+0.3","fixed"]`, "η × ‖x‖² = 0.1 × 13 = 1.3", "b = 0.2 stays fixed",
			"With b = 0.2 fixed, some weights", "because its bias is fixed"}, []string{"always converges", "(R/γ)²"}},
		{"and", `{"type":"fixed-bias","value":true}, {"type":"weight","index":2,"value":0.2}`, []string{"With b = 0.2 fixed, no weights", "point 1 is 0, so it scores 0.2", "Let the bias learn"}, []string{"no line can"}},
		{"xor", `{"type":"fixed-bias","value":true}, {"type":"weight","index":2,"value":-3}`, []string{"With b = −3 fixed, no weights", "over these points is 0,"}, []string{"Every feature"}},
		{"and", `{"type":"tie","value":"negative"}, "step"`, []string{"is 0 ≤ 0, so the output is ▲ (−1). The target is ▲ (y = −1): correct. But this rule updates", `"negativeTie":true`}, nil},
		{"xor", `{"type":"tie","value":"negative"}, {"type":"notation","value":"theta"}`, []string{`"−θ ≤ 0"`, "w₁ + w₂ − 2θ \\u003e 0"}, nil},
		{"worked", `{"type":"rule","value":"plus-minus"}, {"type":"margin","value":1.5}, "step", "step"`, []string{"Within the margin", "whenever y × score ≤ 1.5", "further from", "(R² + 2m/η)/γ²"}, []string{"exactly 0"}},
		{"and", `{"type":"order","value":"batch"}, "step", "step"`, []string{"A correction is saved for later", "n × (R/γ)²", "204 at most",
			`["sum so far","0","0","−1"],["− 1 × (0, 1, 1)","0","−1","−1"],["new sum","0","−1","−2"]`}, nil},
		{"and", `{"type":"order","value":"batch"}, "epoch"`, []string{"The epoch ends, so the weights change", "own correction is + 1 × (1, 1, 1)", `["+ sum of the corrections","0","0","−2"]`}, []string{"It moves by"}},
		{"and", `{"type":"updates","value":5}, "finish"`, []string{"Stopped, as Settings asks", "Allow more updates"}, []string{"Allow more steps"}},
		{"blank", ``, []string{"Click the plane"}, nil},
		{"blank", `{"type":"add","x":[1,1],"label":1}`, []string{"Now place some ▲", "a line can do it"}, nil},
		{"blank", `{"type":"add","x":[1,1],"label":1}, {"type":"add","x":[1,1],"label":-1}`, []string{"both lie at (1, 1)"}, nil},
		{"fraud", `{"type":"learner","value":"pocket"}, {"type":"hold-out","value":0.25}, "epoch"`, []string{"Pocket: training ", "/12", "test ", "/4"}, nil},
	} {
		l := labtest.Play(t, c.preset, c.commands)
		all, _ := json.Marshal([]any{explain.Arithmetic(l), explain.Verdict(l), explain.Counter(l), explain.Status(l), explain.Announce(l, explain.Host{ClickAdds: true}), explain.Advise(l), explain.Fence(l), explain.Accuracy(l), explain.About(l),
			explain.Of(l).Formula(l.Model().Units().Output.B)})
		all = bytes.ReplaceAll(all, []byte("\u00a0"), []byte(" "))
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

func TestTheProbeUsesTheCurrentWeights(t *testing.T) {
	l := labtest.Play(t, "welcome", `"step"`)
	if w := explain.Probe(l, []float64{0.1, -2}); w.Calculation != "2.2 × 0.1 + (−1.7) × (−2) + (−0.3) = 3.32" || w.Output != "●" || w.Update != nil {
		t.Errorf("%+v", w)
	}
}

func TestEachTermIsFoundInItsOwnDefinition(t *testing.T) {
	for _, language := range locale.All() {
		for _, term := range explain.Glossary(language) {
			if !regexp.MustCompile("(?i)^(" + term.Forms + ")").MatchString(term.Definition) {
				t.Errorf("%s: %q does not begin with %q", language.Code, term.Definition, term.Forms)
			}
		}
	}
}

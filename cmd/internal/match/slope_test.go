package match

import (
	"slices"
	"strings"
	"testing"
)

func TestAnswersWithASlopeAreExplained(t *testing.T) {
	worked := exercise(t, [][]float64{{2, 3, 1}}, "rule", "zero-one", "rate", "0.1", "weights", "0.5,-0.5", "bias", "0.2", "arithmetic", "exact")
	network := exercise(t, xor, "rule", "logistic", "activation", "tanh", "hidden", "0.5,0.4,-0.1;0.9,1,-0.8", "weights", "0.3,-0.6", "bias", "0.1")
	for _, c := range []struct {
		question    Question
		typed, want string
	}{
		{Question{Scenario: worked}, "0.76, -0.11, 0.33", "--rule=delta --steps=1"},
		{Question{Scenario: worked}, "0.615, -0.328, 0.257", "--rule=logistic --steps=1"},
		{Question{Scenario: exercise(t, and)}, "1.10996074, 1.05434148, -1.55395975", "--rule=delta --rate=0.1 --steps=400"},
		{Question{Scenario: exercise(t, and, "rate", "0.5", "epochs", "100")}, "4.488, 4.433, -6.779", "--rule=logistic"},
		{Question{Scenario: exercise(t, and, "rule", "delta", "rate", "0.5", "epochs", "100")}, "4.488, 4.433, -6.779", "--rule=logistic"},
		{Question{Scenario: network, Fixed: []string{"rule"}}, "5.25768, -5.28557, -4.72682", "--rate=0.5 --steps=800"},
		// These flags rule a slope out, and one decimal says too little.
		{Question{Scenario: worked, Fixed: []string{"rule"}}, "0.615, -0.328, 0.257", "none"},
		{Question{Scenario: worked, Fixed: []string{"arithmetic"}}, "0.615, -0.328, 0.257", "none"},
		{Question{Scenario: exercise(t, and, "rate", "0.5", "epochs", "100"), Fixed: []string{"rate"}}, "4.5, 4.4, -6.8", "none"},
	} {
		found := flags(ask(t, c.question.Scenario, c.typed, always, c.question.Fixed...).Matches)
		if got := append(found, "none")[0]; got != c.want {
			t.Errorf("%s: got %q, want %q", c.typed, found, c.want)
		}
	}
}

func TestUnderASlopeOnlyWhatAppliesIsVaried(t *testing.T) {
	r := ask(t, exercise(t, and, "rule", "logistic"), "4.49, 4.43, 6.78", always, "rule")
	if want := strings.Fields("use-bias fixed-bias order loss rate"); !slices.Equal(r.Tried.Settings, want) {
		t.Errorf("it varied %q", r.Tried.Settings)
	}
	if len(r.Near) != 1 || r.Near[0].Kind != FlippedBias {
		t.Errorf("the near misses are %q", flags(r.Near))
	}
}

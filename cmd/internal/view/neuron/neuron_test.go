package neuron

import (
	"testing"

	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "worked", `"step"`,
		"x₁ = 2: w₁ = 0.5 → 0.7: 2 × 0.5 = 1", "b (w₀) = 0.2 → 0.3", "s = −0.3; output 0; label 1")
	viewtest.Says(t, View, "worked", `{"type":"view","value":{"hideStep":true}}, "step"`,
		"w₁ = 0.5: 2 × 0.5 = …", "s = …; output …")
}

func TestWhatItSaysUnderARuleWithASlope(t *testing.T) {
	viewtest.Says(t, View, "worked", `{"type":"rule","value":"logistic"}, "step"`, "w₁ = 0.5 → 0.6149", "s = −0.3; sigmoid: p = 0.426; class 0; label 1")
	viewtest.Says(t, View, "xor-network", `"step"`, "δ₁ = ", "v₁ = ", "learn too")
	viewtest.Says(t, View, "xor-network", `{"type":"activation","value":"step"}, "step"`, "a step function has no slope")
}

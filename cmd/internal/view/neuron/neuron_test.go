package neuron

import (
	"testing"

	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "worked", `"step"`,
		"x₁ = 2: w₁ = 0.5 → 0.7: 0.5·2 = 1", "b (w₀) = 0.2 → 0.3", "s = −0.3; answer 0; wanted 1")
	viewtest.Says(t, View, "worked", `{"type":"view","value":{"hideStep":true}}, "step"`,
		"w₁ = 0.5: 0.5·2 = …", "s = …; answer …")
}

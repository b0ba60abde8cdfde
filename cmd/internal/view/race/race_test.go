package race

import (
	"testing"

	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "belt", `"finish"`,
		"raw data. 29,870 updates · 11,976 epochs done · converged", "bound 1,355,101.6",
		"centred data. 1 update · 2 epochs done · converged", "bound 23.4544")
	viewtest.Says(t, View, "and", `{"type":"view","value":{"race":"arithmetic"}}, {"type":"rate","value":0.1}, "finish"`,
		"exact arithmetic. 18 updates · 9 epochs", "4 epochs done")
}

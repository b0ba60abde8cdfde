package epochs

import (
	"math"
	"testing"

	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestTheChartsUpdatesAddUp(t *testing.T) {
	chart := historyOf(labtest.Play(t, "belt", `"finish"`))
	total, before := 0.0, 0
	for _, s := range chart.samples {
		total += s.updates * float64(s.epoch-before)
		before = s.epoch
	}
	if math.Round(total) != 29870 || before != 11976 || len(chart.samples) > 120 {
		t.Errorf("%d samples up to epoch %d hold %v updates", len(chart.samples), before, total)
	}
}

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "welcome", `"finish"`,
		"Epoch 1: misclassified 2, updates 5.", "Epoch 4: misclassified 0, updates 0.")
	viewtest.Says(t, View, "xor", `{"type":"epochs","value":1000000}`,
		"misclassified 2, updates 4.", "Each mark stands for")
}

package epochs

import (
	"math"
	"testing"

	"example.com/perceptron/cmd/internal/lab/labtest"
)

func TestTheChartsUpdatesAddUp(t *testing.T) {
	chart := Epochs(labtest.Play(t, "belt", `"finish"`))
	total, before := 0.0, 0
	for _, s := range chart.Samples {
		total, before = total+s.Updates*float64(s.Epoch-before), s.Epoch
	}
	if math.Round(total) != 29870 || before != 11976 || len(chart.Samples) > 120 {
		t.Errorf("%d samples up to epoch %d hold %v updates", len(chart.Samples), before, total)
	}
}

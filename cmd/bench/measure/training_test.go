package measure

import (
	"strings"
	"testing"
)

func TestARivalThatEndsElsewhereFailsTheMeasurement(t *testing.T) {
	points, err := NoisyPoints()
	if err != nil {
		t.Fatal(err)
	}
	bare := bareTrainer(points)
	_, err = Training(points, Rival{Name: "the idler", Train: func(epochs int) (Trial, error) { return bare(epochs - 1) }})
	if err == nil || !strings.HasPrefix(err.Error(), "the idler ends on") {
		t.Errorf("got %v", err)
	}
}

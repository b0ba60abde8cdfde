package race

import (
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "belt", `"finish"`,
		"raw data. 29,870 updates · 11,976 epochs done · converged", "bound 1,355,101.",
		"centred data. 1 update · 2 epochs done · converged", "bound 23.")
	viewtest.Says(t, View, "and", `{"type":"view","value":{"race":"arithmetic"}}, {"type":"rate","value":0.1}, "finish"`,
		"exact arithmetic. 18 updates · 9 epochs", "4 epochs done")
}

func TestARivalWithAnotherScalingHasARegionThatFitsThePoints(t *testing.T) {
	l := labtest.Play(t, "belt", `{"type":"view","value":{"panel":"race"}}`)
	if rivalOf(l).Setup.View.Region != lab.FitRegion(l.Setup().Points) {
		t.Errorf("the centred rival shows %v", rivalOf(l).Setup.View.Region)
	}
	l = labtest.Play(t, "belt", `{"type":"view","value":{"panel":"race","race":"rate"}}`)
	if rivalOf(l).Setup.View.Region != l.Setup().View.Region {
		t.Errorf("the rival with another rate shows %v", rivalOf(l).Setup.View.Region)
	}
}

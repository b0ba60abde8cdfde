package race

import (
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/learn"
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

func TestThePerceptronRacesEachRuleWithASlope(t *testing.T) {
	const delta, logistic, perceptron = `{"type":"view","value":{"race":"delta"}},`, `{"type":"view","value":{"race":"logistic"}},`, `{"type":"view","value":{"race":"rule"}},`
	viewtest.Says(t, View, "and", delta+`"finish"`, "Your run: the perceptron, η = 1. 18 updates · 9 epochs done · converged. 0 misclassified.",
		"Rival: the delta rule, η = 0.03. 4,000 updates · 1,000 epochs done. 0 misclassified · loss 0.125.")
	viewtest.Says(t, View, "xor", logistic+`"finish"`, "in a cycle", "Rival: the logistic rule, η = 0.1.")
	viewtest.Says(t, View, "and", `{"type":"arithmetic","value":"exact"}, {"type":"learner","value":"pocket"},`+logistic+`"step"`, "set aside: exact arithmetic, the pocket.")
	viewtest.Says(t, View, "logistic", perceptron+`"finish"`, "Your run: the logistic rule, η = 0.1. 2,000 updates · 100 epochs done. ", "Rival: the perceptron, η = 0.1.")
	viewtest.Says(t, View, "logistic", logistic+`"step"`, "Rival: the perceptron")
	viewtest.Says(t, View, "xor-network", perceptron+`"step"`, "its hidden units do not learn")
	viewtest.Says(t, View, "delta", `{"type":"view","value":{"race":"arithmetic"}}`, "There is no rival. ")
	viewtest.Says(t, View, "belt-centred", `{"type":"rule","value":"delta"}, {"type":"rate","value":0.005}, {"type":"view","value":{"race":"scale"}}, "finish"`, "raw data.", "epochs done · diverged.")
	viewtest.Says(t, View, "belt", `{"type":"rule","value":"delta"},`+perceptron+`"finish"`, "· diverged.", "29,870 updates · 11,976 epochs done · converged")
}

func TestTheRivalsRateIsSteadyOnEveryKindOfData(t *testing.T) {
	for _, preset := range []string{"and", "fruit", "belt", "iris-4", "fraud", "letters"} {
		for _, rule := range []string{"delta", "logistic"} {
			start := labtest.Play(t, preset, `{"type":"view","value":{"panel":"race","race":"`+rule+`"}}`).Runners()[1]
			end := labtest.Play(t, preset, `{"type":"view","value":{"panel":"race","race":"`+rule+`"}}, {"type":"epochs","value":200}`).Runners()[1]
			// On raw measurements far from the origin a safe rate is very slow, and an epoch's last points pull the loss up a little.
			share := map[bool]float64{false: 0.8, true: 1.05}[preset == "belt" || preset == "fraud"]
			if from, to := learn.Loss(start.Model, start.Split.Training), learn.Loss(end.Model, end.Split.Training); !(to < share*from) {
				t.Errorf("%s on %s at η = %v takes the loss from %v to %v", rule, preset, end.Setup.Rate, from, to)
			}
		}
	}
}

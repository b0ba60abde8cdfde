package scenario_test

import (
	_ "embed"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

//go:embed testdata/version2-network.json
var frozenNetwork string

func TestTheActivationFollowsTheRuleUnlessAFileNamesIt(t *testing.T) {
	for keys, want := range map[string]slope.Activation{
		`"rule": "zero-one"`: slope.Step, `"rule": "delta"`: slope.Sigmoid,
		`"rule": "logistic", "activation": "step"`: slope.Step, `"activation": "relu"`: slope.ReLU,
	} {
		s := decode(t, `{"version": 2, "hidden": [{"weights": [1, 2], "bias": 3}], `+keys+`}`)
		written := string(file(t, s))
		if s.Activation != want || decode(t, written).Activation != want || strings.Contains(written, "activation") != strings.Contains(keys, "activation") {
			t.Errorf("%s gives %v, and is written as %s", keys, s.Activation, written)
		}
	}
}

func TestASavedNetworkThatDoesNotFitIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*scenario.Scenario){
		"is 0 in the saved run, and 2": func(s *scenario.Scenario) { s.Run.Hidden = nil },
		"is 2 in the saved run, and 0": func(s *scenario.Scenario) { s.Activation = slope.Step },
		"the number of weights is 3":   func(s *scenario.Scenario) { s.Run.Hidden[1] = sim.RandomWeights(3, 1) },
		"the number of weights is 1":   func(s *scenario.Scenario) { s.Hidden[0] = sim.RandomWeights(1, 1) },
		"not both":                     func(s *scenario.Scenario) { s.Lift = []sim.Product{{0, 1}} },
		"float64 only":                 func(s *scenario.Scenario) { s.Arithmetic = sim.Exact },
	} {
		s := decode(t, frozenNetwork)
		spoil(&s)
		if _, err := scenario.Decode(file(t, s), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

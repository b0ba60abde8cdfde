// Package gradient is the learner of the rules that have a slope. The rules
// themselves are in sim/slope/backprop.go.
package gradient

import (
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Learner trains an output unit by one rule, and with it any hidden units that have a slope.
// Each rule is a learner of its own, because the weights that one finds mean nothing to the other.
type Learner struct{ Rule sim.Rule }

// Trains is true of the learner's own rule.
func (l Learner) Trains(s scenario.Scenario) bool { return s.Rule == l.Rule }

// Split leaves hidden units that learn out of the feature map.
func (Learner) Split(s scenario.Scenario) (scenario.Split, error) { return s.Split() }

// Open returns the scenario's run.
func (Learner) Open(s scenario.Scenario, split scenario.Split) (learn.Trainer, error) {
	run, err := s.RunOn(split)
	return &trainer{run, s.FeatureMap, s.Conditions(), split}, err
}

type trainer struct {
	*sim.Run
	features   sim.FeatureMap
	conditions scenario.Conditions
	split      scenario.Split
}

func (t *trainer) Model() learn.Model {
	c := t.conditions
	if hidden := t.Hidden(); hidden != nil {
		return learn.Network{Hidden: hidden, Output: t.Weights(), Activation: t.features.Activation, Settings: c.Settings}
	}
	return learn.Linear{Weights: t.Weights(), Features: t.features, Tie: c.Tie, Rule: c.Rule, Loss: c.Loss}
}

func (*trainer) Result() learn.Model { return nil }

func (t *trainer) Step() (learn.Step, bool) {
	from := t.Model()
	step, ok := t.Run.Step()
	if !ok {
		return learn.Step{}, false
	}
	return learn.Step{Step: step, From: from, To: t.Model(), Point: t.split.Point(step.Example), Conditions: t.conditions}, true
}

func (t *trainer) Amend(s scenario.Scenario, split scenario.Split, m learn.Model) (learn.Trainer, error) {
	network, _ := m.(learn.Network)
	run, err := t.AmendNetwork(split.Training, s.Settings, network.Hidden, m.Units().Output)
	return &trainer{run, s.FeatureMap, s.Conditions(), split}, err
}

func (t *trainer) Traits() learn.Traits {
	const activation = 12 // This is about what an exponential costs.
	unit := 2*t.split.Training.Dim() + activation
	return learn.Traits{StepCost: unit * (1 + len(t.conditions.Hidden))}
}

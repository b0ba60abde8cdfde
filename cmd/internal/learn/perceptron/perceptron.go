// Package perceptron is the learner of Rosenblatt's rule. The rule itself is in sim/rule.go.
package perceptron

import (
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Learner trains one threshold unit on features that stay fixed.
type Learner struct{}

// Trains is true of the rules that correct mistakes.
func (Learner) Trains(s scenario.Scenario) bool {
	return s.Rule == sim.PlusMinus || s.Rule == sim.ZeroOne || s.Rule == sim.SignedError
}

// Split maps the points through the whole feature map, hidden units included.
func (Learner) Split(s scenario.Scenario) (scenario.Split, error) { return s.Split() }

// Open returns the scenario's run.
func (Learner) Open(s scenario.Scenario, split scenario.Split) (learn.Trainer, error) {
	run, err := s.RunOn(split)
	return newTrainer(run, s, split), err
}

type trainer struct {
	*sim.Run
	features   sim.FeatureMap
	conditions scenario.Conditions
	split      scenario.Split
}

func newTrainer(run *sim.Run, s scenario.Scenario, split scenario.Split) *trainer {
	return &trainer{run, s.FeatureMap, s.Conditions(), split}
}

func (t *trainer) model(w sim.Weights) learn.Model {
	return learn.Linear{Weights: w, Features: t.features, Tie: t.conditions.Tie}
}

func (t *trainer) Model() learn.Model { return t.model(t.Weights()) }

func (t *trainer) Result() learn.Model {
	if t.conditions.Learner == sim.Perceptron {
		return nil
	}
	return t.model(t.Run.Result())
}

func (t *trainer) Step() (learn.Step, bool) {
	step, ok := t.Run.Step()
	if !ok {
		return learn.Step{}, false
	}
	from, to := t.model(step.Before), t.model(step.After)
	return learn.Step{Step: step, From: from, To: to, Point: t.split.Point(step.Example), Conditions: t.conditions}, true
}

func (t *trainer) Amend(s scenario.Scenario, split scenario.Split, m learn.Model) (learn.Trainer, error) {
	run, err := t.Run.Amend(split.Training, s.Settings, m.Units().Output)
	return newTrainer(run, s, split), err
}

func (t *trainer) Traits() learn.Traits {
	score, update := max(1, t.split.Training.Dim()-1), 0
	if t.conditions.Arithmetic == sim.Exact {
		score *= 32
	}
	if c := t.conditions; c.Learner == sim.Pocket || c.Order == sim.RandomMistake || c.Order == sim.FirstMistake {
		update = score * t.split.Training.Len() // After an update, these score every example.
	}
	pinned := t.conditions.FixedBias && t.Weights().B.Sign() != 0 // Its steps may then be too long to find a separator.
	return learn.Traits{Converges: !pinned, StepCost: score + update, UpdateCost: update}
}

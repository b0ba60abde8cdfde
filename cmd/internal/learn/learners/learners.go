// Package learners is the one list of the ways of learning.
package learners

import (
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/gradient"
	"example.com/perceptron/cmd/internal/learn/perceptron"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// All lists the learners, for learn.Choose.
func All() []learn.Learner {
	return []learn.Learner{
		gradient.Learner{Rule: sim.Delta},
		gradient.Learner{Rule: sim.Logistic},
		perceptron.Learner{},
	}
}

// Open checks a whole scenario, and returns its examples and its run.
func Open(s scenario.Scenario) (scenario.Split, learn.Trainer, error) {
	return learn.Open(learn.Choose(All(), s), s)
}

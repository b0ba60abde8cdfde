package scenario

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// HiddenLearns reports whether the scenario has hidden units that learn. Its
// Hidden are then only where they start.
func (s Scenario) HiddenLearns() bool {
	return s.Rule.HasSlope() && len(s.Hidden) > 0 && s.Activation != slope.Step
}

func (s Scenario) learningUnits() []sim.Weights {
	if s.HiddenLearns() {
		return s.Hidden
	}
	return nil
}

// Aside holds the settings that a change of rule left with no meaning, until the rule
// is changed back. It has no effect on the run. A field with its zero value holds none.
type Aside struct {
	Arithmetic sim.Arithmetic
	Order      sim.Order
	Learner    sim.Learner
	Margin     float64
	Loss       sim.Loss
}

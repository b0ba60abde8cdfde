package sim

import (
	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/internal/text"
	"example.com/perceptron/sim/slope"
)

// HasSlope reports whether the rule follows the slope of a loss. Such a rule updates
// at every step, in Float64 only, and ends only if it has Diverged.
func (r Rule) HasSlope() bool { return r == Delta || r == Logistic }

// DefaultActivation returns the activation that hidden units usually have under the rule.
func (r Rule) DefaultActivation() slope.Activation {
	if r.HasSlope() {
		return slope.Sigmoid
	}
	return slope.Step
}

// Loss says which loss the Logistic rule follows.
type Loss int

// The losses, of the output p and the target t.
const (
	LogLoss     Loss = iota // −t·ln p − (1 − t)·ln(1 − p)
	SquaredLoss             // ½(t − p)²
)

var lossNames = []string{"log", "squared"}

func (l Loss) String() string { return enumName(l, lossNames) }

// MarshalText writes the loss's name.
func (l Loss) MarshalText() ([]byte, error) { return marshalEnum(l, lossNames) }

// UnmarshalText reads "log" or "squared".
func (l *Loss) UnmarshalText(name []byte) error { return text.Choose(l, lossNames, name) }

// Objective returns the output and the loss of a rule that has a slope.
func (s Settings) Objective() slope.Objective {
	switch {
	case s.Rule != Logistic:
		return slope.Adaline
	case s.Loss == SquaredLoss:
		return slope.SquaredLoss
	}
	return slope.LogLoss
}

// checkSlope refuses what only some rules give a meaning to.
func (s Settings) checkSlope() error {
	rule := s.Rule.String()
	switch {
	case s.Loss != LogLoss && s.Rule != Logistic:
		return fault.New("fault.slope-loss", "only the rule logistic has a choice of loss, and the rule is {rule}", "rule", rule)
	case !s.Rule.HasSlope():
		return nil
	case s.Margin > 0:
		return fault.New("fault.slope-margin", "a margin says when to update, and the rule {rule} updates on every example", "rule", rule)
	case s.Order.picksMistakes():
		return fault.New("fault.slope-mistakes", "the order {order} picks only mistakes, and the rule {rule} learns from every example",
			"order", s.Order.String(), "rule", rule)
	case s.Order == Batch:
		return fault.New("fault.slope-batch", "a batch adds up the corrections of a whole pass, and here the rule {rule} updates after each example", "rule", rule)
	case s.Learner != Perceptron:
		return fault.New("fault.slope-learner", "pocket and averaged weights are for the rules that correct mistakes: the result of {rule} is its last weights", "rule", rule)
	}
	return nil
}

// CheckArithmetic returns the reason why the rule cannot work in an arithmetic, or nil.
func (r Rule) CheckArithmetic(a Arithmetic) error {
	if a != Exact || !r.HasSlope() {
		return nil
	}
	return fault.New("fault.slope-exact", "the rule {rule} works in float64 only: in exact arithmetic its numbers would not be fractions, or would grow longer at every step", "rule", r.String())
}

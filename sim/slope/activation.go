package slope

import (
	"fmt"

	"example.com/perceptron/sim/internal/portable"
	"example.com/perceptron/sim/internal/text"
)

// Activation turns a hidden unit's score s into its output h.
type Activation int

// The activations.
const (
	Step    Activation = iota // 1 where s ≥ 0, and else 0; it has no slope to learn by
	Sigmoid                   // 1/(1 + e^−s)
	Tanh                      // tanh s
	ReLU                      // s where s > 0, and else 0
)

// Of returns the output for a score.
func (a Activation) Of(score float64) float64 {
	switch {
	case a == Sigmoid:
		return sigmoid(score)
	case a == Tanh:
		return portable.Tanh(score)
	case a == ReLU:
		return max(0, score)
	case score >= 0:
		return 1
	}
	return 0
}

// Slope returns f′, the slope of the activation where its output is h.
func (a Activation) Slope(h float64) float64 {
	switch {
	case a == Sigmoid:
		return float64(h * (1 - h))
	case a == Tanh:
		return 1 - float64(h*h)
	case a == ReLU && h > 0:
		return 1
	}
	return 0
}

func sigmoid(score float64) float64 { return 1 / (1 + portable.Exp(-score)) }

var activationNames = []string{"step", "sigmoid", "tanh", "relu"}

func (a Activation) String() string {
	if a < 0 || int(a) >= len(activationNames) {
		return fmt.Sprintf("Activation(%d)", int(a))
	}
	return activationNames[a]
}

// MarshalText writes the activation's name.
func (a Activation) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads "step", "sigmoid", "tanh" or "relu".
func (a *Activation) UnmarshalText(name []byte) error { return text.Choose(a, activationNames, name) }

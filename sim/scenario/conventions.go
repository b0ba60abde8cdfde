package scenario

import (
	"fmt"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/text"
)

// Notation is how the bias is shown and typed. It has no effect on the run, and a file always holds b.
type Notation int

// The notations.
const (
	BiasB     Notation = iota
	BiasW0             // w₀ = b, a weight on an input that is always 1
	Threshold          // θ = −b, which w·x is compared with
)

var notationNames = []string{"b", "w0", "theta"}

func (n Notation) String() string {
	if n < 0 || int(n) >= len(notationNames) {
		return fmt.Sprintf("Notation(%d)", int(n))
	}
	return notationNames[n]
}

// MarshalText writes the notation's name.
func (n Notation) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads "b", "w0" or "theta".
func (n *Notation) UnmarshalText(name []byte) error { return text.Choose(n, notationNames, name) }

// Stop ends a run straight after so many updates or steps in all. A nil count never comes.
type Stop struct {
	Updates *int `json:"updates,omitempty"`
	Steps   *int `json:"steps,omitempty"`
}

// Limit returns the stop as a limit, with none on the epochs.
func (s Stop) Limit() sim.Limit {
	limit := sim.Limit{Epochs: sim.NoLimit, Steps: sim.NoLimit, Updates: sim.NoLimit}
	if s.Updates != nil {
		limit.Updates = *s.Updates
	}
	if s.Steps != nil {
		limit.Steps = *s.Steps
	}
	return limit
}

// Reached reports whether a run has come to the stop, or has passed it.
func (s Stop) Reached(p sim.Progress) bool {
	return s.Updates != nil && p.Updates >= *s.Updates || s.Steps != nil && p.Steps >= *s.Steps
}

// Limit returns where the command line ends the run: at its Stop or after its Epochs, whichever comes first.
func (s Scenario) Limit() sim.Limit {
	limit := s.Stop.Limit()
	limit.Epochs = s.Epochs
	return limit
}

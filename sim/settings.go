package sim

import (
	"cmp"
	"fmt"
	"reflect"

	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/internal/text"
)

// Settings say how a run learns. Only Rate has no usable zero value.
type Settings struct {
	Rule    Rule    `json:"rule"`
	Order   Order   `json:"order"`
	Learner Learner `json:"learner"`
	Rate    float64 `json:"rate"`
	NoBias  bool    `json:"noBias,omitempty"`
	Seed    uint64  `json:"seed"`

	Tie Tie `json:"tie,omitempty"`
	// Margin makes PlusMinus update when y·s ≤ Margin.
	Margin float64 `json:"margin,omitempty"`
	// FixedBias keeps the bias at its starting value.
	FixedBias bool `json:"fixedBias,omitempty"`
	// Loss is the loss that Logistic follows.
	Loss Loss `json:"loss,omitempty"`
}

// Check returns the reason why no run can have these settings, or nil.
func (s Settings) Check() error {
	err := cmp.Or(checkEnum(s.Rule, ruleNames), checkEnum(s.Order, orderNames), checkEnum(s.Learner, learnerNames), checkEnum(s.Tie, tieNames),
		checkEnum(s.Loss, lossNames), s.checkSlope())
	switch {
	case !(s.Rate > 0 && finite(s.Rate)):
		return fault.New("fault.rate", "the learning rate must be a number above 0, not {rate}", "rate", s.Rate)
	case err != nil:
		return err
	case !(s.Margin >= 0 && finite(s.Margin)):
		return fault.New("fault.margin", "the margin must be 0 or a number above 0, not {margin}", "margin", s.Margin)
	case s.Margin > 0 && s.Rule != PlusMinus:
		return fault.New("fault.margin-rule",
			"a margin needs the rule plus-minus: {rule} corrects by the error, which is 0 for a right answer however small its score", "rule", s.Rule.String())
	case s.FixedBias && s.NoBias:
		return fault.New("fault.fixed-no-bias", "choose a fixed bias or no bias, not both: with no bias there is none to keep fixed")
	}
	return nil
}

func (s Settings) learnsBias() bool { return !s.NoBias && !s.FixedBias }

// Rule says when a step applies the correction.
type Rule int

// The first three rules update on the same examples, but for those that score exactly 0.
// The last two have a slope, and update on every example.
const (
	PlusMinus   Rule = iota // labels ±1; updates when y·s ≤ 0
	ZeroOne                 // labels 1 and 0; updates when the answer is wrong
	SignedError             // labels ±1; updates when the answer is wrong, by η·(y − answer)·x, which is twice as much
	Delta                   // labels ±1; adds η·(y − s)·x
	Logistic                // labels 1 and 0; adds η·(t − p)·x, where p = 1/(1 + e^−s)
)

// gain returns the size of a correction, as a multiple of rate·label·x.
func (r Rule) gain() float64 {
	if r == SignedError {
		return 2
	}
	return 1
}

// Tie says which class a score of exactly 0 is given. Hidden units always give it 1.
type Tie int

// The ties. Under PlusMinus they change answers, and no update.
const (
	TiePositive Tie = iota // the answer is positive where s ≥ 0
	TieNegative            // the answer is positive only where s > 0
)

// Order says which example a step looks at.
type Order int

// The orders. Their picks depend only on the seed and the epoch or step.
const (
	Cyclic        Order = iota // as listed
	Shuffled                   // a new permutation each epoch
	RandomMistake              // any example that the rule would update on
	FirstMistake               // the first listed example that the rule would update on
	Batch                      // as listed, but a pass's corrections are summed, and applied at its last step
)

// Learner says which weights a run offers as its result. The rule does all the
// learning in each case.
type Learner int

// The learners.
const (
	Perceptron Learner = iota // the current weights
	Pocket                    // the first weights with the most correct answers
	Averaged                  // the mean of the weights after every step
)

// Arithmetic says how numbers are added and multiplied.
type Arithmetic int

// The arithmetics.
const (
	Float64 Arithmetic = iota // IEEE 754 doubles, with no fused operations
	Exact                     // fractions
)

// Scale says what is done to each input before anything else.
type Scale int

// The scalings. σ divides by n, and counts as 1 where it is 0.
const (
	Unscaled    Scale = iota
	Centre            // x − mean
	Standardise       // (x − mean)/σ; Exact rounds σ to six digits
)

// Status says how a run stands.
type Status int

// The statuses. A run that is Cycling can go on; Converged, Overflowed and Diverged stop it.
const (
	Running    Status = iota
	Converged         // no example calls for an update
	Cycling           // the same weights came back at the same place in the order
	Overflowed        // the next step would leave the range of float64
	Diverged          // the same, under a rule with a slope
)

var (
	ruleNames       = []string{"plus-minus", "zero-one", "signed-error", "delta", "logistic"}
	tieNames        = []string{"positive", "negative"}
	orderNames      = []string{"cyclic", "shuffled", "random-mistake", "first-mistake", "batch"}
	learnerNames    = []string{"perceptron", "pocket", "averaged"}
	arithmeticNames = []string{"float64", "exact"}
	scaleNames      = []string{"none", "centre", "standardise"}
	statusNames     = []string{"running", "converged", "cycling", "overflow", "diverged"}
)

// enumName returns something like "Learner(3)" for a value that has no name.
func enumName[T ~int](value T, names []string) string {
	if value < 0 || int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", reflect.TypeFor[T]().Name(), int(value))
	}
	return names[value]
}

// checkEnum refuses a value whose name cannot be read back.
func checkEnum[T ~int](value T, names []string) error {
	return text.Choose(&value, names, []byte(enumName(value, names)))
}

func marshalEnum[T ~int](value T, names []string) ([]byte, error) {
	return []byte(enumName(value, names)), checkEnum(value, names)
}

func (r Rule) String() string       { return enumName(r, ruleNames) }
func (t Tie) String() string        { return enumName(t, tieNames) }
func (o Order) String() string      { return enumName(o, orderNames) }
func (l Learner) String() string    { return enumName(l, learnerNames) }
func (a Arithmetic) String() string { return enumName(a, arithmeticNames) }
func (s Scale) String() string      { return enumName(s, scaleNames) }
func (s Status) String() string     { return enumName(s, statusNames) }

// MarshalText writes the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return marshalEnum(r, ruleNames) }

// MarshalText writes the tie's name.
func (t Tie) MarshalText() ([]byte, error) { return marshalEnum(t, tieNames) }

// MarshalText writes the order's name.
func (o Order) MarshalText() ([]byte, error) { return marshalEnum(o, orderNames) }

// MarshalText writes the learner's name.
func (l Learner) MarshalText() ([]byte, error) { return marshalEnum(l, learnerNames) }

// MarshalText writes the arithmetic's name.
func (a Arithmetic) MarshalText() ([]byte, error) { return marshalEnum(a, arithmeticNames) }

// MarshalText writes the scaling's name.
func (s Scale) MarshalText() ([]byte, error) { return marshalEnum(s, scaleNames) }

// MarshalText writes the status's name.
func (s Status) MarshalText() ([]byte, error) { return marshalEnum(s, statusNames) }

// UnmarshalText reads "plus-minus", "zero-one", "signed-error", "delta" or "logistic".
func (r *Rule) UnmarshalText(name []byte) error { return text.Choose(r, ruleNames, name) }

// UnmarshalText reads "positive" or "negative".
func (t *Tie) UnmarshalText(name []byte) error { return text.Choose(t, tieNames, name) }

// UnmarshalText reads "cyclic", "shuffled", "random-mistake", "first-mistake" or "batch".
func (o *Order) UnmarshalText(name []byte) error { return text.Choose(o, orderNames, name) }

// UnmarshalText reads "perceptron", "pocket" or "averaged".
func (l *Learner) UnmarshalText(name []byte) error { return text.Choose(l, learnerNames, name) }

// UnmarshalText reads "float64" or "exact".
func (a *Arithmetic) UnmarshalText(name []byte) error { return text.Choose(a, arithmeticNames, name) }

// UnmarshalText reads "none", "centre" or "standardise", in either spelling.
func (s *Scale) UnmarshalText(name []byte) error { return text.Choose(s, scaleNames, name) }

// UnmarshalText reads "running", "converged", "cycling", "overflow" or "diverged".
func (s *Status) UnmarshalText(name []byte) error { return text.Choose(s, statusNames, name) }

package sim

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/slope"
)

// FeatureMap turns an example's inputs into the features that the weights
// multiply. Inputs are scaled first. Then either Lift adds products of them, or
// Hidden replaces them with the outputs of fixed units: 1 or 0, unless they have another Activation.
// If the inputs are a Grid, a Window may instead replace them with detectors.
// The zero value leaves the inputs as they are.
type FeatureMap struct {
	Scale  Scale     `json:"scale"`
	Lift   []Product `json:"lift,omitempty"`
	Hidden []Weights `json:"hidden,omitempty"`
	// Activation is that of the hidden units. Any but Step is computed in float64 under either
	// arithmetic, and its outputs are then read as inputs are.
	Activation slope.Activation `json:"activation,omitempty"`

	Grid   Grid `json:"grid,omitzero"`
	Window int  `json:"window,omitempty"` // This is the side of a detector's square, or 0 for no detectors.
	// Detectors follow from the Window and the training pictures, so NewSpace ignores
	// these and finds its own. Dim and Names need them: copy them from Space.Detectors.
	Detectors []Detector `json:"-"`
}

const maxAddedFeatures = 64

// Dim returns the number of features that the map makes of so many inputs.
func (m FeatureMap) Dim(inputs int) int {
	switch {
	case m.Window > 0:
		return len(m.Detectors)
	case len(m.Hidden) > 0:
		return len(m.Hidden)
	}
	return inputs + len(m.Lift)
}

// Straight reports whether the map only scales, so that a straight decision line
// is also straight when it is drawn over the inputs.
func (m FeatureMap) Straight() bool { return len(m.Lift)+len(m.Hidden)+m.Window == 0 }

// ofUnits reports whether every feature is a unit's output, whose float64 stands for its value on paper.
func (m FeatureMap) ofUnits() bool { return len(m.Hidden)+m.Window > 0 }

// binary reports whether those outputs are all 1 or 0, which no arithmetic rounds.
func (m FeatureMap) binary() bool {
	return m.Window > 0 || len(m.Hidden) > 0 && m.Activation == slope.Step
}

// Names returns the features' symbols, such as "x1", "x1*x2", "h1" and, for a detector, "d1".
func (m FeatureMap) Names(inputs int) []string {
	names := make([]string, m.Dim(inputs))
	for j := range names {
		switch {
		case m.Window > 0:
			names[j] = fmt.Sprint("d", j+1)
		case len(m.Hidden) > 0:
			names[j] = fmt.Sprint("h", j+1)
		case j < inputs:
			names[j] = fmt.Sprint("x", j+1)
		default:
			names[j] = m.Lift[j-inputs].String()
		}
	}
	return names
}

func (m FeatureMap) check(inputs int) error {
	if err := cmp.Or(m.Grid.check(inputs), m.checkWindow(), new(slope.Activation).UnmarshalText([]byte(m.Activation.String()))); err != nil {
		return err
	}
	if len(m.Lift) > 0 && len(m.Hidden) > 0 {
		return fault.New("fault.lift-and-hidden", "choose lifted features or a hidden layer, not both")
	}
	if len(m.Lift)+len(m.Hidden) > maxAddedFeatures {
		return fault.New("fault.map-size", "at most {limit} features can be added", "limit", maxAddedFeatures)
	}
	for _, p := range m.Lift {
		if min(p[0], p[1]) < 0 || max(p[0], p[1]) >= inputs {
			return fault.New("fault.lift-input", "the feature {feature} needs an input that is not there: the last is x{inputs}",
				"feature", p.String(), "inputs", inputs)
		}
	}
	for _, unit := range m.Hidden {
		if err := unit.check(inputs); err != nil {
			return err
		}
	}
	return nil
}

// Product is a lifted feature: two inputs, counted from 0, multiplied.
type Product [2]int

// String returns "x1*x2" or "x1^2".
func (p Product) String() string {
	if p[0] == p[1] {
		return fmt.Sprintf("x%d^2", p[0]+1)
	}
	return fmt.Sprintf("x%d*x%d", p[0]+1, p[1]+1)
}

// MarshalText writes what String returns.
func (p Product) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

var productSyntax = regexp.MustCompile(`^ *x([1-9][0-9]{0,5}) *(?:\^2|²|[*·×] *x([1-9][0-9]{0,5})) *$`)

// UnmarshalText reads "x1*x2" or "x1^2".
func (p *Product) UnmarshalText(text []byte) error {
	match := productSyntax.FindSubmatch(text)
	if match == nil {
		return fault.New("fault.lift-syntax", "“{value}” is not a lifted feature: write x1*x2 or x1^2",
			"value", string(text[:min(len(text), 40)]))
	}
	first, _ := strconv.Atoi(string(match[1]))
	second := first
	if match[2] != nil {
		second, _ = strconv.Atoi(string(match[2]))
	}
	*p = Product{min(first, second) - 1, max(first, second) - 1}
	return nil
}

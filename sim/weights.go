package sim

import (
	"slices"

	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/internal/splitmix"
)

// Weights are a weight for each feature, and the bias. The package never
// changes a W that it was given or has returned.
type Weights struct {
	W []Number `json:"weights"`
	B Number   `json:"bias"`
}

// FloatWeights returns the Weights for w and b.
func FloatWeights(w []float64, b float64) Weights {
	numbers := make([]Number, len(w))
	for j, f := range w {
		numbers[j] = Float(f)
	}
	return Weights{numbers, Float(b)}
}

// RandomWeights returns seeded tenths between −1 and 1, none of them 0, so that
// there is a line and its arithmetic can be followed by hand.
func RandomWeights(dim int, seed uint64) Weights {
	stream := splitmix.New(seed, splitmix.KeyWeights)
	values := make([]float64, dim+1)
	for j := range values {
		values[j] = float64((1+stream.Below(10))*(2*stream.Below(2)-1)) / 10
	}
	return FloatWeights(values[:dim], values[dim])
}

// Floats returns the nearest float64 values.
func (w Weights) Floats() (weights []float64, bias float64) {
	weights = make([]float64, len(w.W))
	for j, n := range w.W {
		weights[j] = n.float
	}
	return weights, w.B.float
}

// Equal reports whether w and v are the same on paper.
func (w Weights) Equal(v Weights) bool {
	return w.B.Equal(v.B) && slices.EqualFunc(w.W, v.W, Number.Equal)
}

// IsZero reports whether every weight and the bias are 0.
func (w Weights) IsZero() bool {
	return !slices.ContainsFunc(w.all(), func(n Number) bool { return n.Sign() != 0 })
}

// floats lists the nearest float64 of the weights, then of the bias.
func (w Weights) floats() []float64 {
	weights, bias := w.Floats()
	return append(weights, bias)
}

// all lists the weights, then the bias.
func (w Weights) all() []Number { return append(slices.Clip(w.W), w.B) }

func weightsOf(all []Number) Weights {
	last := len(all) - 1
	return Weights{all[:last:last], all[last]}
}

func (w Weights) check(dim int) error {
	if len(w.W) != dim {
		return fault.New("fault.weight-count", "the number of weights is {got}, but the number of features is {want}",
			"got", len(w.W), "want", dim)
	}
	if slices.ContainsFunc(w.all(), func(n Number) bool { return !finite(n.float) }) {
		return fault.New("fault.weight-range", "weights must be finite numbers")
	}
	return nil
}

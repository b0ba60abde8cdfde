package learn

import (
	"math"
	"slices"

	"example.com/perceptron/sim"
)

// Model is what a run has learnt at one moment. It never changes. The examples
// that its methods take are the run's own, or come from their Over.
type Model interface {
	// Score returns example i's score. The answer is its sign, and the scenario's Tie decides at 0.
	Score(examples *sim.Space, i int) sim.Number
	// Answers returns a fast function that gives the answer, +1 or −1, for example i.
	Answers(examples *sim.Space) func(i int) int
	// Correct counts the examples whose answer is their label.
	Correct(examples *sim.Space) int
	// Boundary returns where the answer changes.
	Boundary(examples *sim.Space) Boundary
	// Forward returns a fast function that passes any inputs, before scaling, through the model.
	Forward(examples *sim.Space) func(inputs []float64) Forward
	Units() Units
	// With returns a model of the same kind with other weights.
	With(Units) Model
}

// Forward is what a model makes of some inputs.
type Forward struct {
	Features []float64 // The output unit weighs these. The next call overwrites them.
	Score    float64
	Output   float64 // This is the score under delta, p under logistic, and else the answer as 1 or 0.
}

// Boundary divides the space of the inputs between the two answers.
type Boundary struct {
	// Line is the boundary over the scaled inputs if it is straight, and is otherwise nil.
	Line *sim.Weights
	// Positive reports whether the answer is positive at any inputs, before scaling.
	Positive func(inputs []float64) bool
}

// Units are a model's weights, as they are shown and typed.
type Units struct {
	Hidden []sim.Weights // These weigh the scaled inputs.
	Output sim.Weights
}

// Equal reports whether all the weights are the same on paper.
func (u Units) Equal(v Units) bool {
	return u.Output.Equal(v.Output) && slices.EqualFunc(u.Hidden, v.Hidden, sim.Weights.Equal)
}

// Between returns the model that lies a share of the way from one to another of
// the same shape. An animation shows it.
func Between(from, to Model, share float64) Model {
	a, b := from.Units(), to.Units()
	mixed := Units{Output: mix(a.Output, b.Output, share)}
	for k := range b.Hidden {
		mixed.Hidden = append(mixed.Hidden, mix(a.Hidden[k], b.Hidden[k], share))
	}
	return to.With(mixed)
}

func mix(from, to sim.Weights, share float64) sim.Weights {
	if from.Equal(to) {
		return to // Rounding must not move a unit that stands still.
	}
	a, aBias := from.Floats()
	b, bBias := to.Floats()
	for j := range b {
		b[j] = a[j]*(1-share) + b[j]*share
	}
	return sim.FloatWeights(b, aBias*(1-share)+bBias*share)
}

// Normalised divides weights and their bias by the largest weight. That keeps
// their boundary, and keeps scores within float64's range. The weights are nil if all are 0.
func Normalised(w sim.Weights) (weights []float64, bias float64) {
	weights, bias = w.Floats()
	largest := 0.0
	for _, f := range weights {
		largest = max(largest, math.Abs(f))
	}
	if largest == 0 {
		return nil, bias
	}
	for j := range weights {
		weights[j] /= largest
	}
	return weights, min(math.MaxFloat64, max(-math.MaxFloat64, bias/largest))
}

package learn

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// networkOf returns the units of a model that work on its examples' features, and reports whether it has a slope.
func networkOf(m Model) (n slope.Network, hasSlope bool) {
	if linear, ok := m.(Linear); ok {
		return linear.network(), linear.Rule.HasSlope()
	}
	return m.(Network).network(), true
}

// Scores returns every example's score in float64, for a picture. Near 0 its sign
// may differ from the true one, which Model.Answers gives.
func Scores(m Model, examples *sim.Space) []float64 {
	n, _ := networkOf(m)
	scores, room := make([]float64, examples.Len()), make([]float64, len(n.Hidden))
	for i := range scores {
		_, scores[i] = n.Forward(examples.Features(i), room)
	}
	return scores
}

// Features returns what the output unit weighs for example i. They are not to be changed.
func Features(m Model, examples *sim.Space, i int) []float64 {
	if network, ok := m.(Network); ok {
		h, _ := network.pass()(examples.Features(i))
		return h
	}
	return examples.Features(i)
}

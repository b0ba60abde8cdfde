package learn

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// Network is the Model of hidden units that learn, and their output unit. The
// features of its examples are the scaled inputs.
type Network struct {
	Hidden     []sim.Weights
	Output     sim.Weights
	Activation slope.Activation
	Settings   sim.Settings
}

func (m Network) network() slope.Network { return m.Settings.Network(m.Hidden, m.Activation, m.Output) }

// pass returns a function that gives the hidden units' outputs and the score for scaled inputs.
func (m Network) pass() func(x []float64) (h []float64, score float64) {
	n, room := m.network(), make([]float64, len(m.Hidden))
	return func(x []float64) ([]float64, float64) { return n.Forward(x, room) }
}

// Score is slow. Scores gives many.
func (m Network) Score(examples *sim.Space, i int) sim.Number {
	_, score := m.pass()(examples.Features(i))
	return sim.Float(score)
}

// Answers agrees with Score.
func (m Network) Answers(examples *sim.Space) func(i int) int {
	pass := m.pass()
	return func(i int) int {
		_, score := pass(examples.Features(i))
		return m.Settings.Tie.Answer(sim.Float(score))
	}
}

// Correct agrees with Score.
func (m Network) Correct(examples *sim.Space) (correct int) {
	answers := m.Answers(examples)
	for i := range examples.Len() {
		if answers(i) == examples.Label(i) {
			correct++
		}
	}
	return correct
}

// Forward gives the hidden units' outputs as the Features.
func (m Network) Forward(examples *sim.Space) func(inputs []float64) Forward {
	pass, objective := m.pass(), m.Settings.Objective()
	var x []float64
	return func(inputs []float64) Forward {
		x = examples.AppendFeatures(x[:0], inputs)
		h, score := pass(x)
		return Forward{h, score, objective.Output(score)}
	}
}

// Boundary has no Line.
func (m Network) Boundary(examples *sim.Space) Boundary {
	pass := m.pass()
	var x []float64
	return Boundary{Positive: func(inputs []float64) bool {
		x = examples.AppendFeatures(x[:0], inputs)
		_, score := pass(x)
		return m.Settings.Tie.Answer(sim.Float(score)) > 0
	}}
}

// Units returns the weights of both layers.
func (m Network) Units() Units { return Units{m.Hidden, m.Output} }

// With takes other weights for both layers.
func (m Network) With(u Units) Model {
	m.Hidden, m.Output = u.Hidden, u.Output
	return m
}

package learn

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// Linear is the Model of one unit on features that do not learn.
type Linear struct {
	Weights  sim.Weights
	Features sim.FeatureMap
	Tie      sim.Tie
	Rule     sim.Rule // With the Loss, it says what the unit's output and loss are.
	Loss     sim.Loss
}

// Score is in the examples' own arithmetic.
func (m Linear) Score(examples *sim.Space, i int) sim.Number { return examples.Score(m.Weights, i) }

// Answers agrees with Score.
func (m Linear) Answers(examples *sim.Space) func(i int) int {
	return m.Tie.Answers(examples, m.Weights)
}

// Correct agrees with Score.
func (m Linear) Correct(examples *sim.Space) int { return m.Tie.Correct(examples, m.Weights) }

// Boundary is straight unless features are added or hidden.
func (m Linear) Boundary(examples *sim.Space) Boundary {
	weights, bias := Normalised(m.Weights)
	var features []float64
	b := Boundary{Positive: func(inputs []float64) bool {
		features = examples.AppendFeatures(features[:0], inputs)
		score := bias
		for j, w := range weights {
			score += w * features[j]
		}
		return score > 0 || score == 0 && m.Tie == sim.TiePositive
	}}
	if m.Features.Straight() {
		b.Line = &m.Weights
	}
	return b
}

// Forward is in float64, whatever the examples' arithmetic.
func (m Linear) Forward(examples *sim.Space) func(inputs []float64) Forward {
	unit := m.network().Output
	var f Forward
	return func(inputs []float64) Forward {
		f.Features = examples.AppendFeatures(f.Features[:0], inputs)
		f.Score = unit.Score(f.Features)
		if m.Rule.HasSlope() {
			f.Output = m.settings().Objective().Output(f.Score)
		} else {
			f.Output = float64(max(0, m.Tie.Answer(sim.Float(f.Score))))
		}
		return f
	}
}

func (m Linear) settings() sim.Settings { return sim.Settings{Rule: m.Rule, Loss: m.Loss} }

func (m Linear) network() slope.Network { return m.settings().Network(nil, slope.Step, m.Weights) }

// Units includes the fixed hidden units, if there are any.
func (m Linear) Units() Units { return Units{m.Features.Hidden, m.Weights} }

// With needs examples that are mapped anew if it is given other hidden units.
func (m Linear) With(u Units) Model {
	m.Features.Hidden, m.Weights = u.Hidden, u.Output
	return m
}

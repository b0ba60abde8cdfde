package strip

import (
	"math"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// scores holds the score of every point under one model.
type scores struct {
	of        []float64 // in the order of the points
	low, high [2]float64
	counts    [2]int // These three are by lane.
}

// lane returns 0 for the positive class, which is drawn on top, and 1 for the negative one.
func lane(label int) int { return (1 - label) / 2 }

// reach returns the largest distance of a score from 0.
func (s scores) reach() float64 { return max(-s.low[0], -s.low[1], s.high[0], s.high[1]) }

// scoresOf scores a table only once for a model, however often it is drawn or described.
func scoresOf(l *lab.Lab, split scenario.Split, m learn.Model) scores {
	type key struct {
		examples *sim.Space
		weights  *sim.Number // A model's weights never change, so their address stands for them.
		bias     float64
	}
	output := m.Units().Output
	return lab.Recall(l, key{split.Training, &output.W[0], output.B.Float()}, func() scores { return score(split, m, l.Setup().Points) })
}

func score(split scenario.Split, m learn.Model, points []sim.Example) scores {
	s := scores{of: make([]float64, len(points))}
	training, test := learn.Scores(m, split.Training), learn.Scores(m, split.Test)
	for i, point := range points {
		next := &training
		if split.Held != nil && split.Held[i] {
			next = &test
		}
		value, k := scene.Bounded((*next)[0]), lane(point.Label)
		*next = (*next)[1:]
		if math.IsNaN(value) { // Products that overflow can cancel.
			value = 0
		}
		if s.counts[k] == 0 || value < s.low[k] {
			s.low[k] = value
		}
		if s.counts[k] == 0 || value > s.high[k] {
			s.high[k] = value
		}
		s.of[i] = value
		s.counts[k]++
	}
	return s
}

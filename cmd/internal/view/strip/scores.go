package strip

import (
	"math"

	"example.com/perceptron/cmd/internal/explain"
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

// scoreText writes a score. That of a run which has diverged may have been cut off to be drawn.
func scoreText(n explain.Notation, score float64) string {
	return map[float64]string{scene.MaxValue: "> ", -scene.MaxValue: "< "}[score] + n.Brief(score, 4)
}

// A scoring is a key for Recall: a model and the examples that it scores.
type scoring struct {
	examples *sim.Space
	weights  *sim.Number // A model's weights never change, so their address stands for them.
	bias     float64
	hidden   *sim.Weights
}

func scoringOf(split scenario.Split, m learn.Model) scoring {
	units := m.Units()
	key := scoring{examples: split.Training, weights: &units.Output.W[0], bias: units.Output.B.Float()}
	if len(units.Hidden) > 0 {
		key.hidden = &units.Hidden[0]
	}
	return key
}

// scoresOf scores a table only once for a model, however often it is drawn or described.
func scoresOf(l *lab.Lab, split scenario.Split, m learn.Model) scores {
	return lab.Recall(l, scoringOf(split, m), func() scores { return score(split, m, l.Setup().Points) })
}

// shownScores returns the scores at this moment of a swing. One unit's scores move in a straight
// line with its weights, so a wide table is scored only at the two ends, and not in every frame.
func shownScores(f *scene.Figure) scores {
	if _, linear := f.Model.(learn.Linear); !linear || !f.Swinging() || len(f.Setup.Hidden) > 0 {
		return scoresOf(f.Lab, f.Split, f.Model)
	}
	type start scoring // It has a place of its own in the lab's cache.
	from, points := f.Lab.Motion().From, f.Setup.Points
	before := lab.Recall(f.Lab, start(scoringOf(f.Split, from)), func() scores { return score(f.Split, from, points) })
	after, s := scoresOf(f.Lab, f.Split, f.Settled), scores{of: make([]float64, 0, len(points))}
	for i, point := range points {
		s.add(before.of[i]*(1-f.Swung)+after.of[i]*f.Swung, point.Label)
	}
	return s
}

// Misclassified returns a test of whether the output for a point, held out or not, is wrong once the
// figure has come to rest. It works each point out when it is first asked, and only once for a model.
func Misclassified(f *scene.Figure) func(point int) bool {
	split, points := f.Split, f.Setup.Points
	return lab.Recall(f.Lab, scoringOf(split, f.Settled), func() func(int) bool {
		training, test := f.Settled.Answers(split.Training), f.Settled.Answers(split.Test)
		heldBefore := make([]int32, len(split.Held))
		for i := 1; i < len(heldBefore); i++ {
			heldBefore[i] = heldBefore[i-1]
			if split.Held[i-1] {
				heldBefore[i]++
			}
		}
		answers := make([]int8, len(points))
		return func(point int) bool {
			switch {
			case answers[point] != 0:
			case split.Held == nil:
				answers[point] = int8(training(point))
			case split.Held[point]:
				answers[point] = int8(test(int(heldBefore[point])))
			default:
				answers[point] = int8(training(point - int(heldBefore[point])))
			}
			return int(answers[point]) != points[point].Label
		}
	})
}

func score(split scenario.Split, m learn.Model, points []sim.Example) scores {
	s := scores{of: make([]float64, 0, len(points))}
	training, test := learn.Scores(m, split.Training), learn.Scores(m, split.Test)
	for i, point := range points {
		next := &training
		if split.Held != nil && split.Held[i] {
			next = &test
		}
		s.add((*next)[0], point.Label)
		*next = (*next)[1:]
	}
	return s
}

// add notes the score of the next point.
func (s *scores) add(score float64, label int) {
	value, k := scene.Bounded(score), lane(label)
	if math.IsNaN(value) { // Products that overflow can cancel.
		value = 0
	}
	if s.counts[k] == 0 || value < s.low[k] {
		s.low[k] = value
	}
	if s.counts[k] == 0 || value > s.high[k] {
		s.high[k] = value
	}
	s.of = append(s.of, value)
	s.counts[k]++
}

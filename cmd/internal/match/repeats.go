package match

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// repeatsSimpler reports whether a variation with one change less has the same weights at every step.
func (s *search) repeatsSimpler(v convention.Variation) bool {
	c := &v.Scenario
	return v.Changed("tie") && c.Rule == sim.PlusMinus && c.Learner != sim.Pocket ||
		v.FixesBiasAtZero(s.Fixed) ||
		v.Changed("arithmetic") && s.repeatsInAnyArithmetic(c)
}

// repeatsInAnyArithmetic reports whether a run has nothing to round.
func (s *search) repeatsInAnyArithmetic(c *scenario.Scenario) bool {
	weights, bias := c.Start.Floats()
	return s.roundless && roundless(append(weights, bias, c.Rate)...)
}

// roundless reports whether the values are small multiples of a sixteenth.
func roundless(values ...float64) bool {
	return !slices.ContainsFunc(values, func(f float64) bool { return math.Abs(f) > 256 || 16*f != math.Trunc(16*f) })
}

// repeatsOtherArithmetic reports whether the same run in the given arithmetic has had no close call, so that both take the same steps.
// An average is made from the perceptron's own steps. A run in float64 is the cheaper one, and so has gone at least as far.
func (s *search) repeatsOtherArithmetic(v convention.Variation, epochs int) bool {
	if !v.Changed("arithmetic") || s.comparer.seesNoise || v.Scenario.Learner == sim.Pocket {
		return false
	}
	t := s.byFlags[v.Key("arithmetic", "learner")]
	return t != nil && t.clear && (t.ended || t.epochs >= epochs || t.Scenario.Arithmetic == sim.Float64)
}

// closeCalls watches a run for a score that is so near to the rule's threshold that rounding may decide the step.
type closeCalls struct {
	space        *sim.Space
	rate, margin float64
	largest      float64 // No score so far has had larger terms. The rounding errors of the weights are in proportion to it.
}

// among reports whether any example in a range is a close call, for weights that are listed with the bias last.
func (c *closeCalls) among(from, to int, weights []float64) bool {
	bias := weights[len(weights)-1]
	for i := from; i < to; i++ {
		score, size := bias-c.margin*float64(c.space.Label(i)), math.Abs(bias)+c.rate
		for j, x := range c.space.Features(i) {
			score += weights[j] * x
			size += (math.Abs(weights[j]) + c.rate*math.Abs(x)) * math.Abs(x)
		}
		if size > c.largest {
			c.largest = size
		}
		if !(math.Abs(score) > 1e-9*c.largest) {
			return true
		}
	}
	return false
}

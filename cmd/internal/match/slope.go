package match

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/convention"
)

// runSlopes follows the rules with a slope under their usual conventions, each at the given rate and at the usual ones.
// Such runs never end, so none is followed further than ten times few epochs, or than its own limit if that is more.
func (s *search) runSlopes(few int) {
	var all []convention.Variation
	for v := range convention.Variations(s.Scenario, convention.Without(convention.WithASlope(), s.Fixed), math.MaxInt) {
		if v.Scenario.Rule.HasSlope() && v.Keeps(s.Fixed) {
			all = append(append(all, v), s.rarer(v)...)
		}
	}
	for _, epochs := range []int{few, max(10*few, s.Scenario.Epochs)} {
		s.allowance = s.budget / 200
		if epochs > few {
			s.allowance = s.budget / 2
		}
		for changes := range min(s.simplest, 6) {
			for _, v := range all {
				if len(v.Changes) == changes {
					s.tryIfSimpler(v, epochs)
				}
			}
		}
	}
}

// A match with more changes than this may well be chance, so a simpler one is looked for under a slope.
const plausibleChanges = 3

// mayHaveASlope reports whether a search under a threshold rule goes on to the rules with a slope. Their weights
// pass through so many values that they would reach an answer of one decimal by chance.
func (s *search) mayHaveASlope() bool {
	return s.simplest > plausibleChanges && s.ending != Stopped && s.free("rule") && len(s.Scenario.Hidden) == 0 &&
		slices.ContainsFunc(s.Answer.numbers, func(n number) bool { return n.unit > 0 && n.unit < 0.05 })
}

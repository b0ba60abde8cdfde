package lesson

import (
	"slices"

	"example.com/perceptron/sim"
)

// The fields of a step, in the order in which they are worked out. The new
// weights and the new bias follow the answer.
const (
	scoreField = iota
	answerField
	firstWeightField
	fieldCount = firstWeightField + 3
)

// flat lists the weights and then the bias. An exercise's numbers are small
// multiples of a half, so float64 is exact on them and == can compare them.
func flat(w sim.Weights) []float64 {
	weights, bias := w.Floats()
	return append(weights, bias)
}

func shownLabel(label int, rule sim.Rule) float64 {
	if rule == sim.ZeroOne {
		return truth(label > 0)
	}
	return float64(label)
}

// solution returns what belongs in each field.
func solution(s sim.Step, rule sim.Rule) []float64 {
	return append([]float64{s.Score.Float(), shownLabel(s.Answer, rule)}, flat(s.After)...)
}

// A mistake is a common slip, whose text is "practice.slip.NAME", and the wrong value that it leads to.
type mistake struct {
	name  string
	value float64
}

// diagnose names the first of the mistakes that leads to the typed value.
func diagnose(typed float64, otherwise string, mistakes ...mistake) string {
	for _, s := range mistakes {
		if s.value == typed {
			return s.name
		}
	}
	return otherwise
}

// scoreSlip explains a wrong score. The stale weights are those from before the last update.
func scoreSlip(s sim.Step, stale sim.Weights, typed float64) string {
	score, w, old := s.Score.Float(), flat(s.Before), flat(stale)
	x1, x2 := s.X[0].Float(), s.X[1].Float()
	return diagnose(typed, "score",
		mistake{"score-bias", score - w[2]},
		mistake{"score-sign", -score},
		mistake{"score-stale", old[0]*x1 + old[1]*x2 + old[2]},
		mistake{"score-product-1", score - 2*w[0]*x1},
		mistake{"score-product-2", score - 2*w[1]*x2},
		mistake{"score-bias-sign", score - 2*w[2]},
		mistake{"score-swapped", w[0]*x2 + w[1]*x1 + w[2]},
	)
}

func answerSlip(s sim.Step, rule sim.Rule, typed float64) string {
	switch {
	case s.Score.Sign() == 0 && typed <= 0:
		return "answer-zero"
	case typed != shownLabel(-s.Answer, rule):
		return "answer-labels"
	case s.Answer != s.Label:
		return "answer-copied"
	}
	return "answer-sign"
}

// weightSlip explains the wrong weight j, among all those typed so far.
func weightSlip(s sim.Step, typed []float64, j int) string {
	before, zero := flat(s.Before), s.Score.Sign() == 0 && s.Label > 0
	switch untouched := slices.Equal(typed, before[:len(typed)]); {
	case !s.Updated && zero:
		return "needless-zero"
	case !s.Updated:
		return "needless"
	case untouched && zero:
		return "missed-zero"
	case untouched:
		return "missed"
	}
	was, correction, kept := before[j], flat(s.Corrections)[j], "weight-kept"
	if j == len(s.X) {
		kept = "bias-kept"
	}
	return diagnose(typed[j], "weight",
		mistake{kept, was},
		mistake{"weight-sign", was - correction},
		mistake{"weight-rate", was + correction/s.Rate},
		mistake{"weight-input", was + s.Rate*float64(s.Label)},
		mistake{"weight-alone", correction},
		mistake{"weight-doubled", was + 2*correction},
	)
}

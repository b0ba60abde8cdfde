package lesson

import (
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/slip"
	"example.com/perceptron/sim"
)

// flat lists the weights and then the bias.
func flat(w sim.Weights) []float64 {
	weights, bias := w.Floats()
	return append(weights, bias)
}

// slipped works a step out as a student would who makes one slip, and carries it through the row.
// An exercise's numbers are small multiples of a half, on which float64 is exact.
func slipped(s slip.Step, made slip.Slip) slip.Row {
	w, x, y, rate := flat(s.Before), []float64{s.X[0].Float(), s.X[1].Float(), 1}, float64(s.Label), s.Rate
	terms := []float64{w[0] * x[0], w[1] * x[1], w[2]}
	switch made.Name {
	case "score-bias":
		terms[2] = 0
	case "score-bias-sign":
		terms[2] *= -1
	case "score-product":
		terms[made.Input] *= -1
	case "score-sign":
		terms = []float64{-terms[0], -terms[1], -terms[2]}
	case "score-swapped":
		terms = []float64{w[0] * x[1], w[1] * x[0], w[2]}
	case "score-stale":
		if old := flat(s.Stale); len(old) == len(w) {
			terms = []float64{old[0] * x[0], old[1] * x[1], old[2]}
		}
	}
	score, output := terms[0]+terms[1]+terms[2], 1.0
	if made.Name == "output-copied" {
		output = y
	} else if score < 0 || score == 0 && made.Name == "output-zero" {
		output = -1
	}
	updates := y*score <= 0
	if s.Settings.Rule == sim.ZeroOne {
		updates, output = output != y, max(0, output)
	}
	switch onTheLine := score == 0 && y > 0; made.Name {
	case "missed", "missed-zero":
		updates = updates && onTheLine != (made.Name == "missed-zero")
	case "needless", "needless-zero":
		updates = updates || onTheLine == (made.Name == "needless-zero")
	}
	for j := 0; updates && j < len(w); j++ {
		switch correction := rate * y * x[j]; {
		case made.Name == "weight-kept" && j == 1, made.Name == "bias-kept" && j == 2:
		case made.Name == "weight-sign":
			w[j] -= correction
		case made.Name == "weight-rate":
			w[j] += y * x[j]
		case made.Name == "weight-input":
			w[j] += rate * y
		case made.Name == "weight-alone":
			w[j] = correction
		case made.Name == "weight-doubled":
			w[j] += 2 * correction
		default:
			w[j] += correction
		}
	}
	return append(slip.Row{score, output}, w...)
}

func TestEachSlipMadeOnPurposeIsNamed(t *testing.T) {
	slips := []slip.Slip{{Name: "score-product", Input: 1}}
	for _, name := range []string{"score-bias", "score-sign", "score-stale", "score-product", "score-bias-sign", "score-swapped",
		"output-zero", "output-copied", "missed", "missed-zero", "needless", "needless-zero",
		"weight-kept", "bias-kept", "weight-sign", "weight-rate", "weight-input", "weight-alone", "weight-doubled"} {
		slips = append(slips, slip.Slip{Name: name})
	}
	alone, tried, ties := map[slip.Slip]int{}, 0, 0
	for seed := range 200 {
		e := exerciseOf(t, seed, map[string]string{"rule": sim.Rule(seed % 2).String()})
		setup, steps := e.Setup, e.Steps
		n := explain.Notation{Locale: locale.All()[seed%len(locale.All())], Setup: setup}
		for at := range steps {
			step := slip.StepOf(steps, at, setup)
			for _, made := range slips {
				row := slipped(step, made)
				d := slip.Diagnose(step, row)
				if (d == nil) != slices.Equal(row, step.Row()) || d != nil && !slices.Contains(d.Slips, made) {
					t.Fatalf("exercise %d, step %d: %v gives %v, which is taken for %+v", seed, at+1, made, row, d)
				}
				if d == nil {
					continue
				}
				for _, named := range d.Slips {
					if other := slipped(step, named); !slices.Equal(other, row) {
						t.Fatalf("exercise %d, step %d: %v gives %v, but %v is named, which gives %v", seed, at+1, made, row, named, other)
					}
				}
				wellWorded(t, d.Explain(step, n))
				tried++
				if len(d.Slips) == 1 {
					alone[made]++
				} else {
					ties++
				}
			}
		}
	}
	if len(alone) != len(slips) {
		t.Errorf("only these are ever named alone: %v", alone)
	}
	t.Logf("%d wrong rows, of which %d are ties", tried, ties)
}

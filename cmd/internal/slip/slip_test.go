package slip_test

import (
	"math"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/slip"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// The exercises of package lesson test each slip over many steps. This step has what they lack:
// three inputs, tenths, and blank cells. Its right row is −2.8, −1, 0.3, −0.1, 0.2, −0.2.
func TestDiagnose(t *testing.T) {
	s := scenario.New(3)
	s.Arithmetic, s.Rate, s.Start = sim.Exact, 0.1, sim.FloatWeights([]float64{0.1, -0.4, -0.3}, -0.3)
	s.Points = []sim.Example{{X: []float64{2, 3, 5}, Label: 1}}
	_, run, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	made, _ := run.Step()
	step, blank := slip.StepOf([]sim.Step{made}, 0, s.Rule), math.NaN()
	for _, c := range []struct {
		typed slip.Row
		cell  int
		want  string
	}{
		{nil, 0, ""},
		{slip.Row{-2.8, -1, 0.3, -0.1, 0.2, -0.2}, 0, ""},
		{slip.Row{blank, blank, 0.3, blank, 0.2}, 0, ""},
		{slip.Row{-2.5}, 0, "You may have forgotten the bias."},
		{slip.Row{0.2}, 0, "Check the sign of the product w₃ × x₃, which is (−0.3) × 5."},
		{slip.Row{7}, 0, "The score is wrong. Work out 0.1 × 2 + (−0.4) × 3 + (−0.3) × 5 + (−0.3)."},
		{slip.Row{blank, blank, 0.2, 0.3, 0.5, 0.1}, 2, "That is only the correction."},
		{slip.Row{blank, blank, 0.2, -0.3, -0.2, -0.2}, 2, "You may have left the input out of w₁."},
		{slip.Row{blank, blank, 0.2}, 2, "More than one slip gives these numbers. (1)\u00a0You may have left the input out of w₁. " +
			"The correction is η × y × x₁. (2)\u00a0That is only the correction."},
		{slip.Row{-2.8, -1, 0.3, -0.1, -0.8, -0.2}, 4, "The correction of w₃ has the wrong sign."},
		{slip.Row{-2.8, -1, 2.1, 2.6, 4.7, -0.3}, 2, "You may have left the learning rate out of w₁."},
	} {
		switch d := slip.Diagnose(step, c.typed); {
		case (d == nil) != (c.want == ""):
			t.Errorf("%v: %+v, want %q", c.typed, d, c.want)
		case d != nil:
			if got := d.Explain(step, explain.Notation{Locale: locale.English(), Setup: s}); d.Cell != c.cell || !strings.HasPrefix(got, c.want) {
				t.Errorf("%v: cell %d, %q, want cell %d, %q", c.typed, d.Cell, got, c.cell, c.want)
			}
		}
	}
}

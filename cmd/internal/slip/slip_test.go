package slip_test

import (
	"math"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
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
	step, blank := slip.StepOf([]sim.Step{made}, 0, s), math.NaN()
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

// The run starts from w = (1, −1) and b = 1 at a rate of 0.5, on (2, 3) and then (3, 1). They score 0 and, with those weights, 3.
func TestSlipsFollowTheConventions(t *testing.T) {
	for _, c := range []struct {
		settings string
		label    int // This is the label of both examples.
		step     int
		typed    slip.Row
		want     string
	}{
		{"tie=negative", 1, 1, slip.Row{0, 1}, "A score of exactly 0 gives the output −1: the test is s > 0."},
		{"tie=negative", 1, 1, slip.Row{0, -1, 1, -1, 1}, "The rule updates here, because the output differs"},
		{"tie=negative", -1, 1, slip.Row{0, -1, 1, -1, 1}, "The output is right. But this rule updates whenever y × s ≤ 0"},
		{"tie=negative rule=zero-one", -1, 1, slip.Row{0, 0, 0, -2.5, 0.5}, "A score of 0 gives the output 0, which equals the label."},
		{"rule=signed-error", -1, 1, slip.Row{0, 1, -1, -4, 0}, ""},
		{"rule=signed-error", -1, 1, slip.Row{0, 1, 0, -2.5, 0.5}, "The correction of w₁ is half of what it should be: here error = −2."},
		{"rule=signed-error", -1, 1, slip.Row{0, 1, -3, -7, -1}, "left the learning rate out"},
		{"rule=signed-error", -1, 1, slip.Row{0, 1, 9}, "Work out 1 + 0.5 × (−2) × 2."},
		{"margin=8", 1, 2, slip.Row{8, 1, 2, 0.5, 1.5}, "whenever y × s ≤ 8, and here y × s = 8."},
		{"margin=7", 1, 2, slip.Row{8, 1, 3.5, 1, 2}, "y × s = 8, which is above the margin, 7."},
		{"fixed-bias=true", 1, 1, slip.Row{0, 1, 2, 0.5, 1}, ""},
		{"fixed-bias=true", 1, 1, slip.Row{0, 1, 2, 0.5, 1.5}, "b is fixed under this rule. It stays 1."},
		{"use-bias=false", 1, 1, slip.Row{7}, "Work out 1 × 2 + (−1) × 3."},
		{"notation=theta", 1, 1, slip.Row{0, 1, 2, 0.5, -1.5}, ""},
		{"notation=theta", 1, 1, slip.Row{7}, "Work out 1 × 2 + (−1) × 3 − (−1)."},
		{"notation=theta", 1, 1, slip.Row{-2}, "You may have added the threshold."},
		{"notation=theta", 1, 1, slip.Row{0, 1, 2, 0.5, -0.5}, "has the wrong sign. Add η × y × (−1), which is 0.5 × 1 × (−1)."},
		{"order=batch", -1, 1, slip.Row{0, 1, 0, -2.5, 0.5}, "In a batch the weights stay until the last step"},
		{"order=batch", -1, 2, slip.Row{3, 1, -1.5, -3, 0}, ""},
		{"order=batch", -1, 2, slip.Row{3, 1, 1, -1, 1}, "This step ends the epoch"},
		{"order=batch", -1, 2, slip.Row{3, 1, -0.5, -1.5, 0.5}, "only the last example's correction"},
		{"order=batch", -1, 2, slip.Row{3, 1, -0.25, -2, 0.5}, "the mean of the corrections"},
		{"order=batch", -1, 2, slip.Row{3, 1, 9}, "Work out 1 + (−2.5)."},
	} {
		s := scenario.New(2)
		s.Arithmetic, s.Rate, s.Start = sim.Exact, 0.5, sim.FloatWeights([]float64{1, -1}, 1)
		s.Points = []sim.Example{{X: []float64{2, 3}, Label: c.label}, {X: []float64{3, 1}, Label: c.label}}
		for _, given := range strings.Fields(c.settings) {
			name, value, _ := strings.Cut(given, "=")
			if err := setting.Named(name).To(value).Apply(&s); err != nil {
				t.Fatal(err)
			}
		}
		_, run, err := s.Open()
		if err != nil {
			t.Fatal(err)
		}
		first, _ := run.Step()
		second, _ := run.Step()
		step, got := slip.StepOf([]sim.Step{first, second}, c.step-1, s), ""
		if d := slip.Diagnose(step, c.typed); d != nil {
			got = d.Explain(step, explain.Notation{Locale: locale.English(), Setup: s})
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s, %v: %q, want %q", c.settings, c.typed, got, c.want)
		}
	}
}

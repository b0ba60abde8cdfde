package lesson

import (
	"strconv"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/exercise"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/slip"
	"example.com/perceptron/sim"
)

func exerciseOf(t *testing.T, number int, parameters map[string]string) exercise.Exercise {
	t.Helper()
	series, err := exercise.Parse(parameters)
	ok(t, err)
	return series.Exercise(number)
}

func keyOf(p *Practice) [][]string { return p.exercise.In(p.lab.Locale()).Key() }

func practise(t *testing.T, seed int, rule sim.Rule, language *locale.Locale, steps int) *Practice {
	t.Helper()
	p, err := NewPractice(exerciseOf(t, seed, map[string]string{"rule": rule.String()}), lab.Options{Language: language})
	ok(t, err)
	for _, row := range keyOf(p)[:steps] {
		ok(t, p.Check(row[3:]))
	}
	return p
}

func TestTheKeyPassesAndEverySlipIsPlaced(t *testing.T) {
	for seed, parameters := range []map[string]string{
		{}, {}, {}, {"rule": "zero-one"}, {"rule": "zero-one"}, {"rule": "zero-one", "tie": "negative"},
		{"rule": "signed-error", "notation": "theta"}, {"margin": "1", "notation": "w0"}, {"fixed-bias": "true", "notation": "theta"},
		{"use-bias": "false"}, {"order": "batch"}, {"order": "first-mistake"}, {"order": "shuffled"}, {"order": "random-mistake"},
		{"points": "0.1_0.2p0.3_0.1n-0.75_0.25n"}, {"points": "-1.5n0.1p2n"}, {"points": "1_0_2p0_1_1n3_1_0n", "order": "batch"},
		{"points": "5.1_3.5_1.4_0.2p6.31_3.3_999.99_2.5n4.9_3_1.4_0.2p"},
	} {
		language := locale.All()[seed%len(locale.All())]
		p, err := NewPractice(exerciseOf(t, seed, parameters), lab.Options{Language: language})
		ok(t, err)
		for at, step := range p.exercise.Steps {
			if working := explain.Arithmetic(p.lab); working.Stage != "posed" || working.Update != nil || working.Sum != "Σ" || p.lab.Preview() != nil ||
				p.lab.Verdict() != nil || len(p.lab.Trail()) != at || !p.lab.Model().Units().Output.Equal(step.Before) {
				t.Fatalf("exercise %d gives step %d away", seed, at+1)
			}
			for field, right := range slip.StepOf(p.exercise.Steps, at, p.exercise.Setup).Row() {
				for _, wrong := range []float64{right + 1, right - 0.5, right - 2} {
					typed := keyOf(p)[at][3:]
					typed[field] = language.Full(wrong)
					ok(t, p.Check(typed))
					sheet := p.Sheet()
					if sheet.At != at || sheet.Field != field || sheet.Tone != "wrong" || len(sheet.Solved) != at {
						t.Fatalf("exercise %d, %v: %+v", seed, typed, sheet)
					}
					wellWorded(t, sheet)
				}
			}
			ok(t, p.Check(keyOf(p)[at][3:]))
			ok(t, p.Follow())
		}
		if sheet := p.Sheet(); !sheet.Finished || !strings.Contains(sheet.Reply, strconv.Itoa(3*len(sheet.Fields)*len(sheet.Solved))) ||
			p.lab.StepCount() != len(p.exercise.Steps) {
			t.Errorf("exercise %d ends with %+v", seed, sheet)
		}
	}
}

// Exercise 3 starts from w = (1, −1), b = −1, at η = 0.5.
func TestSlipsAreNamed(t *testing.T) {
	for _, c := range []struct {
		rule        sim.Rule
		at          int
		typed, want string
	}{
		{sim.PlusMinus, 0, "", "Begin with the score"},
		{sim.PlusMinus, 0, "three", "is not a number"},
		{sim.PlusMinus, 0, "4", "forgotten the bias"},
		{sim.PlusMinus, 0, "-3", "wrong sign"},
		{sim.PlusMinus, 0, "1", "w₂ × x₂, which is (−1) × (−1)"},
		{sim.PlusMinus, 0, "5", "subtracted the bias"},
		{sim.PlusMinus, 0, "-5", "swapped"},
		{sim.PlusMinus, 0, "9", "Work out 1 × 3 + (−1) × (−1) + (−1)"},
		{sim.PlusMinus, 1, "-3", "before the last update"},
		{sim.PlusMinus, 1, "-2.5", "the product w₁ × x₁"},
		{sim.PlusMinus, 0, "3", "Right so far. Next: output"},
		{sim.PlusMinus, 0, "3 -1", "That is the label"},
		{sim.PlusMinus, 2, "-2 0", "either +1 or −1"},
		{sim.ZeroOne, 2, "-2 -1", "either 1 or 0"},
		{sim.ZeroOne, 2, "-2 1", "The score is −2"},
		{sim.PlusMinus, 3, "0 -1", "exactly 0 gives the output +1"},
		{sim.PlusMinus, 0, "3 1 1 -1 -1", "The rule updates here"},
		{sim.PlusMinus, 0, "3 1 2.5 -1.5 -0.5", "w₁ has the wrong sign"},
		{sim.PlusMinus, 0, "3 1 -2 0 -2", "left the learning rate out of w₁"},
		{sim.ZeroOne, 0, "3 1 -0,5 -0,5 -2", "left the learning rate out of b. The correction is η × error,"},
		{sim.PlusMinus, 0, "3 1 -0.5 -0.5 -1", "You forgot the bias"},
		{sim.PlusMinus, 0, "3 1 -0.5 -1 -1.5", "w₂ is unchanged"},
		{sim.PlusMinus, 0, "3 1 0.5", "left the input out"},
		{sim.PlusMinus, 0, "3 1 -1.5", "only the correction"},
		{sim.PlusMinus, 0, "3 1 7", "Work out 1 + 0.5 × (−1) × 3"},
		{sim.PlusMinus, 2, "-2 -1 0.5 1.5 -1.5", "no update here"},
		{sim.PlusMinus, 3, "0 1 0 1 -1", "whenever y × s ≤ 0"},
		{sim.ZeroOne, 3, "0 1 -1.5 1.5 -0.5", "this rule does not update"},
	} {
		p := practise(t, 3, c.rule, locale.English(), c.at)
		ok(t, p.Check(strings.Fields(c.typed)))
		if sheet := p.Sheet(); sheet.At != c.at || !strings.Contains(sheet.Reply, c.want) {
			t.Errorf("%v, step %d, %q: %q, want %q", c.rule, c.at+1, c.typed, sheet.Reply, c.want)
		}
	}
}

func TestTheWholeRowDecidesBetweenSlips(t *testing.T) {
	p := practise(t, 1, sim.PlusMinus, locale.English(), 3)
	row := keyOf(p)[3][3:5:5]
	for typed, want := range map[string]string{
		"-1.5 0.5 -0.5": "That is only the correction.",
		"-1.5":          "More than one slip gives these numbers. (1)\u00a0You may have left the learning rate out of w₁.",
	} {
		ok(t, p.Check(append(row, strings.Fields(typed)...)))
		if reply := p.Sheet().Reply; !strings.HasPrefix(reply, want) {
			t.Errorf("%s: %q, want %q", typed, reply, want)
		}
	}
}

func TestTheLabCannotBeRunAhead(t *testing.T) {
	for _, c := range []commandtest.Message{
		{Type: "step"}, {Type: "play"}, {Type: "epoch"}, {Type: "back"}, {Type: "reset"}, {Type: "rate", Value: 1}, {Type: "erase"},
		{Type: "view", Value: map[string]bool{"hideStep": false}}, {Type: "view", Value: map[string]string{"panel": "race"}},
	} {
		p := practise(t, 3, sim.PlusMinus, locale.English(), 2)
		ok(t, p.lab.Do(scriptOf(t, c)[0]))
		ok(t, p.Follow())
		if posed := p.lab.Posed(); posed == nil || posed.Number != 3 || !posed.After.Equal(p.exercise.Steps[2].After) ||
			p.lab.Playing() || len(p.lab.Trail()) != 2 || !strings.Contains(p.Sheet().Reply, "put back") {
			t.Errorf("after %v the lab poses %+v", c, posed)
		}
	}
}

func TestABatchSaysThatACorrectionWaits(t *testing.T) {
	p, err := NewPractice(exerciseOf(t, 1, map[string]string{"order": "batch"}), lab.Options{Language: locale.English()})
	ok(t, err)
	waited := false
	for at, step := range p.exercise.Steps[:len(p.exercise.Steps)-1] {
		ok(t, p.Check(keyOf(p)[at][3:]))
		waits := strings.HasPrefix(p.Sheet().Reply, "The weights stay for now")
		if waits != (step.Mistake && !step.Pass.Last) {
			t.Errorf("step %d: %s", at+1, p.Sheet().Reply)
		}
		waited = waited || waits
	}
	if !waited {
		t.Error("no correction waited")
	}
}

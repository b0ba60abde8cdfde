package lab

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim/proof"
)

func openNetwork(t *testing.T) *Lab {
	t.Helper()
	s, err := preset.Load("xor-network", locale.English())
	if err != nil {
		t.Fatal(err)
	}
	l, err := New(s, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return l
}

func TestANetworkLearnsXORInTheLab(t *testing.T) {
	l := openNetwork(t)
	do(t, l, "finish")
	u := l.Model().Units()
	got := []float64{u.Output.W[0].Float(), u.Output.B.Float(), u.Hidden[1].W[0].Float()}
	if !slices.EqualFunc(got, []float64{5.257677, -4.726824, 2.946666}, func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
		t.Errorf("after %d epochs: %v", l.Progress().Epochs, u)
	}
	if l.Tally().Current != 4 || l.Verdict().Outcome != proof.Inseparable || l.Measurement() != nil {
		t.Errorf("%+v, and the verdict on a line is %v", l.Tally(), l.Verdict().Outcome)
	}
	marks := l.Timeline().Marks
	if first := slices.IndexFunc(marks, func(m *timeline.Mark) bool { return m.Mistakes == 0 }); marks[first].Epochs != 21 {
		t.Errorf("all four are right at epoch %d", marks[first].Epochs)
	}
}

func TestANetworkIsRewoundEditedAndUndone(t *testing.T) {
	l := openNetwork(t)
	seen := []learn.Units{l.Model().Units()}
	for step := range 120 {
		switch step {
		case 30:
			do(t, l, set("rate", 0.1))
		case 60:
			do(t, l, message{Type: "weight", Value: 2}, message{Type: "move", X: []float64{0.1, 0}})
		}
		do(t, l, "step")
		seen = append(seen, l.Model().Units())
	}
	for _, step := range []int{7, 119, 31, 60, 59, 0, 120} {
		if do(t, l, set("seek", step)); !l.Model().Units().Equal(seen[step]) {
			t.Errorf("step %d: %v, want %v", step, l.Model().Units(), seen[step])
		}
	}
	before := l.Scenario()
	if do(t, l, set("hidden", 0), "epoch"); l.Progress().Steps != 4 || l.Model().Boundary(l.Split().Training).Line == nil {
		t.Errorf("with no hidden units one unit should take over: %+v", l.Progress())
	}
	if do(t, l, "undo"); !reflect.DeepEqual(l.Scenario(), before) || !l.LastStep().To.Units().Equal(seen[120]) {
		t.Errorf("undo gives %+v", l.Scenario())
	}
}

func TestFinishEndsARunThatNeverConverges(t *testing.T) {
	l := openNetwork(t)
	do(t, l, message{Type: "relabel", Index: 3}, set("view", map[string]any{"panel": "race", "race": "rate"}), "finish")
	if l.Verdict().Outcome != proof.Separable || l.Progress().Epochs < 200 || l.Runners()[1].Progress.Steps != l.StepCount() {
		t.Errorf("%+v, and the rival is at %+v", l.Progress(), l.Runners()[1].Progress)
	}
}

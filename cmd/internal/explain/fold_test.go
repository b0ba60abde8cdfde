package explain

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func eightInputs() scenario.Scenario {
	s := scenario.New(8)
	s.Arithmetic = sim.Exact
	s.Points = []sim.Example{{X: []float64{1, 1, 1, 9, 0, 1, -7, 1}, Label: 1}}
	s.Start = sim.FloatWeights([]float64{0.1, 0.2, -0.3, -1, 50, 4, 1, -3}, 2)
	return s
}

func wiresOf(w Working) (texts []string) {
	for _, wire := range w.Wires {
		texts = append(texts, fmt.Sprint(wire.Name, "|", wire.Weight, "|", wire.Product))
	}
	return texts
}

func TestALongSumShowsItsLargestTermsAndFoldsTheRest(t *testing.T) {
	w := Arithmetic(labtest.PlayOn(t, eightInputs(), `"step"`))
	got := []any{wiresOf(w), w.Calculation, w.Update[0], w.Update[3]}
	want := []any{
		[]string{"w₄|−1|= −9", "w₆|4|= 4", "w₇|1|= −7", "w₈|−3|= −3", "|4 more|= 0", "b|2|= 2"},
		"−1 × 9 + 4 × 1 + 1 × (−7) + (−3) × 1 + 0 [4 more] + 2 = −13",
		[]string{"", "w₄", "w₆", "w₇", "w₈", "4 more", "b"},
		[]string{"after", "8", "5", "−6", "−2", "…", "3"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTypingKeepsTheWiresOfTheStep(t *testing.T) {
	l := labtest.PlayOn(t, eightInputs(), `"step"`)
	if got := fmt.Sprint(wiresOf(Idle(l))); got != "[w₄|8| w₅|50| w₆|5| w₇|−6| |4 more| b|3|]" {
		t.Errorf("the largest weights are %s", got)
	}
	if got := fmt.Sprint(wiresOf(Typing(l, Arithmetic(l)))); got != "[w₄|8| w₆|5| w₇|−6| w₈|−2| |4 more| b|3|]" {
		t.Errorf("the fields are %s", got)
	}
}

func TestTheConfusionMatrixCountsTheTestPoints(t *testing.T) {
	s := labtest.Table(200, 5)
	if Confusion(labtest.PlayOn(t, s, ``)) != nil {
		t.Error("there is a matrix with no hold-out")
	}
	s.HoldOut, s.Start = 0.3, sim.FloatWeights([]float64{1, 0, 0, 0, 0}, 1)
	l := labtest.PlayOn(t, s, ``)
	counts := map[[2]bool]int{}
	for i, point := range s.Points {
		if l.Split().Held[i] {
			counts[[2]bool{point.Label > 0, point.X[0] >= -1}]++
		}
	}
	want := fmt.Sprintf("[[target ● +1 %d %d] [target ▲ −1 %d %d]]",
		counts[[2]bool{true, true}], counts[[2]bool{true, false}], counts[[2]bool{false, true}], counts[[2]bool{false, false}])
	if got := fmt.Sprint(Confusion(l)[1:]); got != want || len(counts) != 4 {
		t.Errorf("got %s, want %s", got, want)
	}
}

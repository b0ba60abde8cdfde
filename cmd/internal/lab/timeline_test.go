package lab

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func randomEdit(r *rand.Rand, l *Lab) message {
	place, point := []float64{float64(r.IntN(30)) / 10, float64(r.IntN(30)) / 10}, r.IntN(len(l.Setup().Points))
	edits := []message{
		set("rate", Rates()[r.IntN(len(Rates()))]), set("rule", "zero-one"), set("order", sim.Order(r.IntN(3)).String()),
		set("arithmetic", sim.Arithmetic(r.IntN(2)).String()), set("learner", sim.Learner(r.IntN(3)).String()),
		{Type: "add", X: place, Label: 2*r.IntN(2) - 1}, {Type: "move", Index: point, X: place}, {Type: "relabel", Index: point},
		{Type: "reorder", Index: point, Value: 0}, {Type: "weights", X: append(place, 1)}, {Type: "erase", Index: point},
	}
	return edits[r.IntN(len(edits)-max(0, 4-len(l.Setup().Points)))]
}

func TestAnyScrubbedStateEqualsTheSteppedOne(t *testing.T) {
	for seed := range uint64(8) {
		r, l := rand.New(rand.NewPCG(seed, 1)), openPreset(t, []string{"xor", "fraud", "belt", "and"}[seed%4])
		saved, steps := map[int]scenario.Scenario{}, []learn.Step{}
		for range 2200 {
			if r.IntN(300) == 0 || l.Finished() {
				do(t, l, randomEdit(r, l))
			}
			saved[l.StepCount()] = l.Scenario()
			if do(t, l, "step"); l.StepCount() > len(steps) {
				steps = append(steps, *l.LastStep())
			}
		}
		if replayed := slices.Collect(l.Past()); !reflect.DeepEqual(replayed, steps) {
			t.Fatalf("seed %d: the replay's %d steps differ from the %d that were made", seed, len(replayed), len(steps))
		}
		for end := l.StepCount(); end > 1 && len(saved) > 0; end -= 40 {
			step := 1 + r.IntN(len(steps)-1)
			for _, c := range []any{set("seek", step), "back", "step"} {
				do(t, l, c)
				if got := l.Scenario(); !reflect.DeepEqual(got, saved[l.StepCount()]) {
					t.Fatalf("seed %d, %v at step %d:\n%+v\n%+v", seed, c, l.StepCount(), got.Run, saved[l.StepCount()].Run)
				}
				if last := l.LastStep(); last != nil && !reflect.DeepEqual(*last, steps[l.StepCount()-1]) {
					t.Fatalf("seed %d: step %d is explained as %+v", seed, l.StepCount(), last)
				}
			}
			if l.StepCount() != step {
				t.Fatalf("seed %d: at step %d, not %d", seed, l.StepCount(), step)
			}
		}
	}
}

func TestAnOpenedRunGetsItsPastBack(t *testing.T) {
	original := openPreset(t, "belt")
	do(t, original, set("go-to-epoch", 3000), "step")
	opened, err := New(original.Scenario(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Close()
	opened.Settle()
	extent := func(t timeline.Timeline) []any { return []any{t.First(), t.End, t.Origin(), t.Marks} }
	edited := slices.ContainsFunc(opened.Timeline().Segments, func(s *timeline.Segment) bool { return s.State.Amended })
	if edited || !reflect.DeepEqual(extent(opened.Timeline()), extent(original.Timeline())) || !reflect.DeepEqual(opened.LastStep(), original.LastStep()) {
		t.Errorf("%d marks and the step %+v", len(opened.Timeline().Marks), opened.LastStep())
	}
	do(t, opened, set("go-to-epoch", 200))
	wantWeights(t, opened, -142.10000000000002, -13, 54)
}

func TestMarksCountMistakesAndUpdates(t *testing.T) {
	l := openPreset(t, "iris")
	do(t, l, "finish")
	var updates []int
	marks, before := l.Timeline().Marks, 0
	for _, m := range marks {
		updates, before = append(updates, m.Updates-before), m.Updates
	}
	if !slices.Equal(updates, []int{2, 2, 3, 2, 1, 0}) || marks[0].Mistakes != 50 || marks[5].Mistakes != 0 {
		t.Errorf("updates by epoch %v", updates)
	}
}

package lab

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func randomEdit(r *rand.Rand, l *Lab) message {
	place, point := []float64{float64(r.IntN(30)) / 10, float64(r.IntN(30)) / 10}, r.IntN(len(l.Setup().Points))
	edits := []message{
		set("rate", l.Rates()[r.IntN(len(l.Rates()))]), set("rule", "zero-one"), set("order", sim.Order(r.IntN(3)).String()),
		set("arithmetic", sim.Arithmetic(r.IntN(2)).String()), set("learner", sim.Learner(r.IntN(3)).String()),
		{Type: "add", X: place, Label: 2*r.IntN(2) - 1}, {Type: "move", Index: point, X: place}, {Type: "relabel", Index: point},
		{Type: "reorder", Index: point, Value: 0}, {Type: "weights", X: append(place, 1)}, {Type: "erase", Index: point},
	}
	return edits[r.IntN(len(edits)-max(0, 4-len(l.Setup().Points)))]
}

// shown is all that a stop shows of the run. Its weights are compared as they are on paper.
func shown(l *Lab) string {
	s, state := l.Setup(), l.at.Run.State()
	if s.Start.IsZero() {
		s.Start = sim.Weights{}
	}
	text := fmt.Sprint(s.Conditions(), s.Points, state.Weights, state.Hidden, state.Progress, state.Kept, state.Pocket, state.Total)
	if step := l.LastStep(); step != nil {
		plain := step.Step
		plain.Slope = nil // Its address would be printed.
		text += fmt.Sprint(plain, step.Slope, step.Point, step.Conditions.Settings)
	}
	return text
}

func fileOf(s scenario.Scenario) []byte {
	var file bytes.Buffer
	if err := s.Write(&file); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func reopen(t *testing.T, file []byte) *Lab {
	t.Helper()
	s, err := scenario.Decode(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	l := openOnClock(t, s, time.Millisecond)
	l.Settle()
	return l
}

func goToStop(l *Lab, stop int) {
	l.seek(stop)
	l.Settle()
}

func TestEveryStopShowsWhatItShowedFirst(t *testing.T) {
	for seed := range uint64(8) {
		r, l := rand.New(rand.NewPCG(seed, 1)), openPreset(t, []string{"xor", "fraud", "belt", "and"}[seed%4])
		seen, steps := map[int]string{0: shown(l)}, []learn.Step{}
		for range 1200 {
			if l.StepCount() > 0 && r.IntN(150) == 0 || l.Finished() {
				do(t, l, randomEdit(r, l))
			} else if do(t, l, "step"); l.StepCount() > len(steps) {
				steps = append(steps, *l.LastStep())
			}
			seen[l.stop()] = shown(l)
		}
		if replayed := slices.Collect(l.Record().StepsAfter(0)); !reflect.DeepEqual(replayed, steps) {
			t.Fatalf("seed %d: the replay's %d steps differ from the %d that were made", seed, len(replayed), len(steps))
		}
		places := []int{len(steps) - 1}
		for _, segment := range l.timeline.Segments[1:] {
			places = append(places, min(segment.Start(), len(steps)-1))
		}
		for range 40 {
			places = append(places, 1+r.IntN(len(steps)-1))
		}
		for _, step := range places {
			for _, c := range []any{set("seek", step), "step", "back", "back", set("seek-edit", step)} {
				if do(t, l, c); shown(l) != seen[l.stop()] {
					t.Fatalf("seed %d, %v at step %d:\n%s\n%s", seed, c, l.StepCount(), shown(l), seen[l.stop()])
				}
			}
			if l.StepCount() != step {
				t.Fatalf("seed %d: at step %d, not %d", seed, l.StepCount(), step)
			}
		}
	}
}

func TestEveryStopIsTheSameAfterSavingAndOpening(t *testing.T) {
	edited, rewound := 0, 0
	for seed := range uint64(60) {
		r, l := rand.New(rand.NewPCG(seed, 2)), openPreset(t, []string{"xor", "welcome", "belt", "and"}[seed%4])
		for range 40 {
			commands := []any{"step", "step", "step", "epoch", "epoch", "back", "undo", "redo", set("seek", r.IntN(l.timeline.End+9)),
				set("hold-out", 0.3*float64(r.IntN(2))), set("seed", r.IntN(3)), set("use-bias", r.IntN(2) == 0)}
			if r.IntN(3) > 0 {
				do(t, l, commands[r.IntN(len(commands))])
			} else {
				_ = send(l, randomEdit(r, l)) // A bias cannot be set while it is off.
				l.Settle()
			}
		}
		file := fileOf(l.Scenario())
		opened := reopen(t, file)
		if opened.timeline.Lost != nil || opened.stop() != l.stop() || shown(opened) != shown(l) || !bytes.Equal(fileOf(opened.Scenario()), file) {
			t.Fatalf("seed %d: %v; at stop %d, not %d, of\n%s", seed, opened.timeline.Lost, opened.stop(), l.stop(), file)
		}
		edits := len(l.timeline.Segments) - 1
		if newer := bytes.Contains(file, []byte(`"version": 2`)); newer != (edits > 0) {
			t.Errorf("seed %d: %d edits are saved as\n%s", seed, edits, file)
		}
		edited += min(1, edits)
		if l.at.Segment != l.timeline.Last() {
			rewound++
		}
		for stop := l.timeline.LastStopOf(l.timeline.End); stop >= 0; stop-- {
			goToStop(l, stop)
			if goToStop(opened, stop); shown(opened) != shown(l) {
				t.Fatalf("seed %d, stop %d:\n%s\nwant\n%s", seed, stop, shown(opened), shown(l))
			}
		}
	}
	if edited < 40 || rewound < 3 {
		t.Errorf("only %d runs were edited, and %d saved before an edit", edited, rewound)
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

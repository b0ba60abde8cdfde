package lab

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

func TestAnEditIsAStopOfItsOwn(t *testing.T) {
	l := openPreset(t, "welcome")
	w1 := func() float64 { return l.Model().Units().Output.W[0].Float() }
	do(t, l, set("seek", 12))
	first := w1()
	do(t, l, message{Type: "weight", Value: -7}, "step")
	for i, want := range []struct {
		command any
		step    int
		w1      float64
	}{{set("seek", 12), 12, first}, {"step", 12, -7}, {"back", 12, first}, {set("seek-edit", 12), 12, -7}} {
		if do(t, l, want.command); l.StepCount() != want.step || w1() != want.w1 || l.AtEdit() != (want.w1 == -7) {
			t.Errorf("move %d: step %d, w1 = %v", i, l.StepCount(), w1())
		}
	}
	if do(t, l, "step", "back"); l.StepCount() != 12 || w1() != -7 {
		t.Errorf("Back from step 13 gives step %d, w1 = %v", l.StepCount(), w1())
	}
}

func TestAConvergenceBeforeAnEditCanBeReachedAgain(t *testing.T) {
	l := openPreset(t, "and")
	do(t, l, "finish", message{Type: "relabel", Index: 1}, "finish")
	end := l.Progress()
	for _, onward := range []any{"finish", set("epochs", 1000)} {
		if do(t, l, set("seek", 36)); l.Progress().Status != sim.Converged || l.Setup().Points[1].Label != -1 || l.Finished() {
			t.Errorf("step 36: %+v", l.Progress())
		}
		if do(t, l, onward); l.Progress() != end {
			t.Errorf("%v ends at %+v, not %+v", onward, l.Progress(), end)
		}
	}
}

func TestStepAndBackSpendNoPressOnTheRate(t *testing.T) {
	l := openPreset(t, "and")
	do(t, l, set("seek", 3), set("rate", 2), "step")
	if do(t, l, "back"); l.StepCount() != 3 || l.Setup().Rate != 1 {
		t.Errorf("Back gives step %d at the rate %v", l.StepCount(), l.Setup().Rate)
	}
	if do(t, l, "step"); l.StepCount() != 4 || l.LastStep().Rate != 2 {
		t.Errorf("Step gives %+v", l.LastStep())
	}
}

func TestAnEditThatChangesNothingKeepsTheFuture(t *testing.T) {
	l := openPreset(t, "and")
	do(t, l, "finish", message{Type: "relabel"}, "epoch", set("seek", 1))
	before, undos := fileOf(l.Scenario()), len(l.history.undo)
	for _, c := range []message{
		set("rate", "1.0"), set("rule", "plus-minus"), set("lift", "none"), set("hidden", 0), {Type: "move", X: []float64{0, 0}},
		{Type: "set-input", Value: 0}, {Type: "relabel", Label: -1}, {Type: "reorder", Index: 3, Value: 9},
		{Type: "weight", Index: 2, Value: -1}, {Type: "text", Name: "title", Value: l.Setup().Title},
	} {
		if do(t, l, c); !bytes.Equal(fileOf(l.Scenario()), before) || l.timeline.End != 40 || len(l.history.undo) != undos {
			t.Fatalf("%+v left %d steps and %d changes to undo", c, l.timeline.End, len(l.history.undo))
		}
	}
}

func TestWhatBeginsARunAgainCanBeUndone(t *testing.T) {
	for _, c := range []any{"play", "toggle", "reset", set("view", map[string]any{"panel": "race"})} {
		l := openPreset(t, "and")
		do(t, l, "step", set("rate", 2), "finish")
		before := fileOf(l.Scenario())
		if do(t, l, c); l.StepCount() != 0 {
			t.Fatalf("%v did not begin again", c)
		}
		if do(t, l, "undo"); !bytes.Equal(fileOf(l.Scenario()), before) {
			t.Errorf("%v and Undo give\n%s", c, fileOf(l.Scenario()))
		}
	}
}

func TestHiddenUnitsOutliveAChangeOfTheirCount(t *testing.T) {
	l := openPreset(t, "xor")
	do(t, l, set("hidden", 2), message{Type: "unit", X: []float64{1, 1, -0.5}}, message{Type: "unit", Index: 1, X: []float64{1, 1, -1.5}})
	typed := l.Setup().Hidden
	for _, count := range []int{3, 2} {
		if do(t, l, set("hidden", count)); len(l.Setup().Hidden) != count || !slices.EqualFunc(l.Setup().Hidden[:2], typed, sim.Weights.Equal) {
			t.Errorf("%d units: %v", count, l.Setup().Hidden)
		}
	}
}

func TestPlayGoesOnAfterConvergingInMidDrag(t *testing.T) {
	l := openPreset(t, "and")
	drag := func(x float64, gesture string) message {
		return message{Type: "move", Index: 3, X: []float64{x, x}, Gesture: gesture}
	}
	converge := func() {
		for l.Playing() {
			l.Tick(time.Second)
		}
	}
	do(t, l, "play", drag(2, "first"))
	converge()
	if do(t, l, drag(3, "first")); !l.Playing() {
		t.Error("the drag went on, and Play did not")
	}
	converge()
	if do(t, l, drag(4, "second")); l.Playing() {
		t.Error("a new drag started Play")
	}
}

func TestAJumpGoesOnAtANewRate(t *testing.T) {
	belt, _ := preset.Load("belt", locale.English())
	l := openOnClock(t, belt, time.Millisecond)
	if err := l.Do(GoToEpoch(200)); err != nil || !l.Playing() {
		t.Fatalf("the jump is over already: %v", err)
	}
	if do(t, l, set("rate", 0.5)); l.StepCount() != 1600 || l.LastStep().Rate != 0.5 {
		t.Errorf("the jump ended at %+v", l.Progress())
	}
}

func TestMovedPointsAreSavedWithoutTheirTable(t *testing.T) {
	s := scenario.New(2)
	s.Points, _ = dataset.Generate(dataset.Recipe{Shape: "blobs", Count: 2000, Margin: 0.5, Seed: 1})
	l := openOnClock(t, s, 0)
	for i := range 50 {
		for x := range 3 {
			do(t, l, message{Type: "move", Index: 40 * i, X: []float64{float64(x), 9}})
		}
		if i%2 == 0 {
			do(t, l, "step")
		}
	}
	file := fileOf(l.Scenario())
	if stored := bytes.Count(file, []byte(`"label"`)); stored != 2000+2*49 {
		t.Errorf("%d points are stored", stored)
	}
	opened := reopen(t, file)
	if do(t, opened, set("seek", 0)); !slices.EqualFunc(opened.Setup().Points[1:], s.Points[1:], timeline.SamePoint) {
		t.Error("the first points are not the table's")
	}
}

func TestARunPastTheLimitOfEditsIsSavedFromItsFirstStop(t *testing.T) {
	l := openPreset(t, "xor")
	for i := range timeline.MaxEdits + 5 {
		do(t, l, "step", message{Type: "weight", Value: 100 + 2*i})
	}
	opened := reopen(t, fileOf(l.Scenario()))
	for _, each := range []*Lab{l, opened} {
		if do(t, each, set("seek", 0)); each.StepCount() != 6 || each.AtEdit() || each.Model().Units().Output.W[0].Float() != 108 {
			t.Errorf("the timeline begins with %v at step %d", each.Model().Units(), each.StepCount())
		}
	}
}

func editedXOR(t *testing.T) scenario.Scenario {
	l := openPreset(t, "xor")
	do(t, l, set("seek", 3), set("rate", 2), "epoch", message{Type: "move", X: []float64{0.5, 0}}, "epoch")
	return l.Scenario()
}

func TestAPastThatIsFalseOrEndlessIsNotShown(t *testing.T) {
	const endless = 1e15
	for name, c := range map[string]struct {
		spoil func(*scenario.Scenario)
		want  error
	}{
		"another rate":             {func(s *scenario.Scenario) { s.History.First.Rate = 3 }, timeline.ErrFalsePast},
		"no rate":                  {func(s *scenario.Scenario) { s.History.Edits[0].Rate = 0 }, timeline.ErrFalsePast},
		"edits out of order":       {func(s *scenario.Scenario) { s.History.Edits[1].Step = 1 }, timeline.ErrFalsePast},
		"an edit left out":         {func(s *scenario.Scenario) { s.History.Edits = s.History.Edits[:1] }, timeline.ErrFalsePast},
		"no such point":            {func(s *scenario.Scenario) { s.History.Edits[1].Points[0].Index = 9 }, timeline.ErrFalsePast},
		"a short point":            {func(s *scenario.Scenario) { s.History.Edits[1].Points[0].Old.X = nil }, timeline.ErrFalsePast},
		"too few weights":          {func(s *scenario.Scenario) { s.History.Edits[0].Weights = &sim.Weights{} }, timeline.ErrFalsePast},
		"too few starting weights": {func(s *scenario.Scenario) { s.History.Edits[0].Start = sim.RandomWeights(1, 1) }, timeline.ErrFalsePast},
		"no edits":                 {func(s *scenario.Scenario) { s.History, s.Run.Amended = nil, false }, timeline.ErrFalsePast},
		"endless":                  {func(s *scenario.Scenario) { s.Run.Steps = endless }, timeline.ErrLongPast},
		"a cycle that never comes": {func(s *scenario.Scenario) {
			s.History, s.Run.Amended, s.Order = nil, false, sim.Shuffled
			s.Run.Steps, s.Run.Status, s.Run.Cycle = endless, sim.Cycling, sim.Cycle{Period: 1}
		}, timeline.ErrLongPast},
		"an endless edit": {func(s *scenario.Scenario) {
			s.History.First.Order, s.History.First.Arithmetic, s.History.First.Learner = sim.Shuffled, sim.Exact, sim.Pocket
			s.Points = slices.Repeat(s.Points, 500)
			s.History.Edits[0].Step = endless
		}, timeline.ErrLongPast},
	} {
		s := editedXOR(t)
		c.spoil(&s)
		l := reopen(t, fileOf(s))
		do(t, l, set("seek", 0))
		if !errors.Is(l.timeline.Lost, c.want) || l.StepCount() != s.Run.Steps || !l.Model().Units().Output.Equal(s.Run.Weights) || len(l.Trail()) > 0 {
			t.Errorf("%s: %v, and the timeline begins at %+v", name, l.timeline.Lost, l.Progress())
		}
		if do(t, l, set("view", map[string]any{"panel": "race"})); l.StepCount() != 0 {
			t.Errorf("%s: a race began at step %d", name, l.StepCount())
		}
	}
}

func TestTheLabWorksWhileItsPastIsReplayed(t *testing.T) {
	original := openPreset(t, "belt")
	do(t, original, set("go-to-epoch", 900), set("rate", 0.5), set("go-to-epoch", 1000), message{Type: "relabel"}, set("go-to-epoch", 950))
	saved := original.Scenario()
	for _, commands := range [][]message{
		{set("seek", 5)}, {{Type: "back"}, {Type: "back"}}, {set("epochs", 100)}, {set("rate", 3), {Type: "epoch"}}, {set("rate", 3), {Type: "undo"}},
	} {
		hasty, patient := openOnClock(t, saved, 4*time.Millisecond), reopen(t, fileOf(saved))
		for _, c := range commands {
			if hasty.timeline.Unreplayed == nil || send(hasty, c) != nil {
				t.Fatalf("%+v was not sent during the replay", c)
			}
			do(t, patient, c)
		}
		if meanwhile := reopen(t, fileOf(hasty.Scenario())); meanwhile.timeline.First() != 0 {
			t.Errorf("%+v: what was saved meanwhile has lost its past: %v", commands, meanwhile.timeline.Lost)
		}
		if hasty.Settle(); !bytes.Equal(fileOf(hasty.Scenario()), fileOf(patient.Scenario())) {
			t.Errorf("%+v gives\n%s\nwant\n%s", commands, fileOf(hasty.Scenario()), fileOf(patient.Scenario()))
		}
	}
}

func TestTheFrozenHistoryStillReplays(t *testing.T) {
	file, err := os.ReadFile("../../../sim/scenario/testdata/version2-history.json")
	if err != nil {
		t.Fatal(err)
	}
	l := reopen(t, file)
	for _, want := range []struct {
		command message
		shown   string
	}{
		{set("seek", 11), "zero-one 0.5 5 {[-1.5 0.5] -0.5}"},
		{set("seek", 3), "plus-minus 1 4 {[0 0] -1}"},
		{set("seek", 6), "plus-minus 0.5 4 {[0.5 0] -1}"},
		{set("seek-edit", 6), "zero-one 0.5 4 {[-2 0] -1}"},
		{set("seek-edit", 14), "zero-one 0.5 4 {[-1 1] -0.5}"},
	} {
		do(t, l, want.command)
		if s := l.Setup(); fmt.Sprint(s.Rule, s.Rate, len(s.Points), l.Model().Units().Output) != want.shown {
			t.Errorf("%+v: %v, rate %v, %d points, %v", want.command, s.Rule, s.Rate, len(s.Points), l.Model().Units().Output)
		}
	}
}

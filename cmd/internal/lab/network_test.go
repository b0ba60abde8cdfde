package lab

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

func TestANetworkLearnsXORInTheLab(t *testing.T) {
	l := openPreset(t, "xor-network")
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
	l := openPreset(t, "xor-network")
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
	l := openPreset(t, "xor-network")
	do(t, l, message{Type: "relabel", Index: 3}, set("view", map[string]any{"panel": "race", "race": "rate"}), "finish")
	if l.Verdict().Outcome != proof.Separable || l.Progress().Epochs < 200 || l.Runners()[1].Progress.Steps != l.StepCount() {
		t.Errorf("%+v, and the rival is at %+v", l.Progress(), l.Runners()[1].Progress)
	}
}

func TestPlayLearnsXORWithinTenSecondsAndThenGrowsConfident(t *testing.T) {
	l := openPreset(t, "xor-network")
	do(t, l, "play")
	for _, want := range []struct{ seconds, loss float64 }{{10, 0.1}, {20, 0.02}} {
		for range int(60 * want.seconds) {
			l.Tick(time.Second / 60)
		}
		if loss, _ := l.Loss(); l.Tally().Current != 4 || loss > want.loss || !l.Playing() || l.LossTrend().Trend != learn.Falling {
			t.Errorf("at %+v the loss is %v, with %+v", l.Progress(), loss, l.LossTrend())
		}
	}
}

func TestStartsThatFailAreToldApart(t *testing.T) {
	for name, want := range map[string]struct {
		trend learn.Trend
		equal bool
	}{"xor-network": {learn.Falling, false}, "xor-stuck": {learn.Flat, false}, "xor-zeros": {learn.Flat, true}} {
		l := openPreset(t, name)
		if do(t, l, set("epochs", 38)); l.LossTrend().Trend != learn.Unknown {
			t.Errorf("%s: after 38 epochs, %+v", name, l.LossTrend())
		}
		do(t, l, set("go-to-epoch", 200))
		trend := l.LossTrend()
		if _, _, equal := learn.EqualUnits(l.Model()); trend.Trend != want.trend || trend.FromEpoch != 100 || trend.ToEpoch != 200 || equal != want.equal {
			t.Errorf("%s: %+v, and equal is %v", name, trend, equal)
		}
		if do(t, l, set("rate", 0.1), "epoch"); l.LossTrend().Trend != learn.Unknown {
			t.Errorf("%s: after an edit, %+v", name, l.LossTrend())
		}
	}
}

func TestAnyWeightOfANetworkCanBeTypedInMidRun(t *testing.T) {
	l := openPreset(t, "xor-network")
	do(t, l, set("seek", 10))
	want := l.Model().Units()
	want.Hidden = []sim.Weights{want.Hidden[0], sim.FloatWeights([]float64{1, 2}, 3)}
	want.Output.B = sim.Float(-1)
	do(t, l, message{Type: "unit", Index: 1, X: []float64{1, 2, 3}}, message{Type: "weight", Index: 2, Value: -1})
	if l.StepCount() != 10 || len(l.timeline.Segments) != 2 || !l.Model().Units().Equal(want) {
		t.Errorf("step %d has %v", l.StepCount(), l.Model().Units())
	}
	if do(t, l, "epoch", "reset"); !l.Model().Units().Equal(want) {
		t.Errorf("Reset gives %v", l.Model().Units())
	}
	do(t, l, set("use-bias", false))
	if err := send(l, message{Type: "unit", X: []float64{1, 2, 3}}); err == nil {
		t.Error("a bias was typed while it is off")
	}
}

func TestANetworkIsStartedFromZerosOrFromAnotherSeed(t *testing.T) {
	l := openPreset(t, "xor-network")
	do(t, l, "epoch", "zero-weights")
	if u := l.Model().Units(); l.StepCount() != 0 || len(u.Hidden) != 2 || !u.Hidden[0].IsZero() || !u.Hidden[1].IsZero() || !u.Output.IsZero() {
		t.Errorf("the zeros are %v", u)
	}
	learnt := map[int]int{}
	for _, count := range []int{2, 4} {
		do(t, l, set("hidden", count))
		for range 40 {
			before := l.Setup().Hidden[0]
			if do(t, l, "random-weights", "finish"); l.Tally().Current == 4 {
				learnt[count]++
			}
			if len(l.Setup().Hidden) != count || l.Setup().Hidden[0].Equal(before) {
				t.Fatalf("another start is %v", l.Setup().Hidden)
			}
		}
	}
	if learnt[2] < 8 || learnt[2] > 32 || learnt[4] < 34 {
		t.Errorf("of 40 starts, two units should often miss XOR and four seldom; they learn %v", learnt)
	}
}

func TestEveryExampleGetsANetworkThatLearnsIt(t *testing.T) {
	opening := []message{{Type: "generate", Name: "rings"}, {Type: "generate", Name: "xor"}}
	for _, name := range []string{"blank", "xor", "worked", "belt", "fraud", "iris", "letters", "letters-moved", "digits", "connected", "xor-zeros"} {
		opening = append(opening, message{Type: "preset", Name: name})
	}
	for _, open := range opening {
		l := openPreset(t, "and")
		do(t, l, open)
		before := l.Scenario()
		do(t, l, "network", set("epochs", 300))
		if !l.Setup().HiddenLearns() || l.Tally().Current != l.Split().Training.Len() || !preset.SamePoints(l.Setup().Points, before.Points) {
			t.Errorf("%s: %d hidden units answer %d of %d", open.Name, len(l.Setup().Hidden), l.Tally().Current, l.Split().Training.Len())
		}
		if l.Setup().Preset == "xor" && len(l.Setup().Hidden) != 2 {
			t.Error("XOR should get two units, whose outputs can be drawn in a plane")
		}
		if do(t, l, "undo"); len(setting.Changed(l.Setup(), before)) > 0 {
			t.Errorf("%s: Undo gives %+v", open.Name, l.Setup().Settings)
		}
	}
}

func TestChangingTheRuleBackRestoresWhatWasSetAside(t *testing.T) {
	l := openPreset(t, "and")
	do(t, l, set("margin", 1), set("order", "batch"), set("learner", "pocket"), set("hidden", 2))
	before := fileOf(l.Scenario())
	do(t, l, "step", set("rule", "logistic"))
	if s := l.Setup(); len(setting.SetAside(s)) != 4 || !s.HiddenLearns() || l.StepCount() != 0 {
		t.Errorf("%+v is set aside at step %d", s.Aside, l.StepCount())
	}
	for _, c := range []message{set("arithmetic", "exact"), set("margin", 1), set("order", "batch"), set("learner", "pocket")} {
		if send(l, c) == nil {
			t.Errorf("%+v was not refused", c)
		}
	}
	l = reopen(t, fileOf(l.Scenario()))
	if do(t, l, set("rule", "delta"), set("rule", "zero-one"), "step", set("rule", "plus-minus")); !bytes.Equal(fileOf(l.Scenario()), before) {
		t.Errorf("going back gives\n%s", fileOf(l.Scenario()))
	}
	do(t, l, set("rule", "logistic"), set("order", "shuffled"), set("loss", "squared"), set("rule", "plus-minus"))
	if aside := setting.SetAside(l.Setup()); l.Setup().Order != sim.Shuffled || len(aside) != 1 || aside[0].Value != "squared" {
		t.Errorf("the order is %v, and %+v is set aside", l.Setup().Order, l.Setup().Aside)
	}
}

func TestADivergedRunStopsIsSavedAndCanBeRewound(t *testing.T) {
	l := openPreset(t, "belt")
	do(t, l, set("rule", "delta"), set("rate", 0.01), "finish")
	for _, l := range []*Lab{l, reopen(t, fileOf(l.Scenario()))} {
		if p := l.Progress(); p.Status != sim.Diverged || p.Steps != 199 || !l.Finished() || l.LastStep() == nil || l.timeline.Lost != nil {
			t.Errorf("%+v, with the last step %v", p, l.LastStep())
		}
		if do(t, l, "back"); l.Progress().Status != sim.Running || l.StepCount() != 198 {
			t.Errorf("Back gives %+v", l.Progress())
		}
	}
}

func TestNextMistakeUnderASlopeGoesToAWrongAnswer(t *testing.T) {
	l := openPreset(t, "xor-network")
	for range 10 {
		if do(t, l, "mistake"); l.LastStep().Answer == l.LastStep().Label {
			t.Fatalf("step %d is no mistake", l.StepCount())
		}
	}
	if do(t, l, set("seek", 800), "mistake"); l.StepCount() != 804 {
		t.Errorf("with no mistake left it went to step %d", l.StepCount())
	}
}

func randomSlopeEdit(r *rand.Rand, l *Lab) message {
	number := func() float64 { return float64(r.IntN(30)-10) / 10 }
	edits := []message{
		randomEdit(r, l), randomEdit(r, l), {Type: "unit", Index: r.IntN(2), X: []float64{number(), number(), number()}},
		{Type: "unit", Index: r.IntN(2), X: []float64{number(), number(), 0}}, {Type: "weight", Index: r.IntN(3), Value: number()},
		set("loss", sim.Loss(r.IntN(2)).String()), set("hold-out", 0.3*float64(r.IntN(2))), set("seed", r.IntN(3)),
		set("use-bias", r.IntN(2) == 0), set("fixed-bias", r.IntN(2) == 0), set("order", "shuffled"),
	}
	if edit := edits[r.IntN(len(edits))]; edit.Type != "rule" {
		return edit
	}
	return set("rate", 0.2)
}

func TestEveryStopOfANetworkIsTheSameAfterRewindingSavingAndLinking(t *testing.T) {
	hiddenEdits := 0
	for seed := range uint64(36) {
		r, l := rand.New(rand.NewPCG(seed, 3)), openPreset(t, "xor-network")
		do(t, l, set("rule", []string{"logistic", "logistic", "delta"}[seed%3]), set("rate", 0.1),
			set("activation", []string{"sigmoid", "tanh", "relu"}[seed/3%3]), set("hidden", []int{0, 1, 3, 8}[seed/9]))
		seen := map[int]string{0: shown(l)}
		for range 60 {
			switch r.IntN(8) {
			case 0, 1:
				_ = send(l, randomSlopeEdit(r, l)) // Many have no meaning here, and are refused.
				l.Settle()
			case 2:
				_ = send(l, randomSlopeEdit(r, l))
				if l.Settle(); shown(l) != seen[l.stop()] {
					do(t, l, "undo")
				}
			default:
				do(t, l, "step")
			}
			seen[l.stop()] = shown(l)
		}
		last := l.stop()
		goToStop(l, r.IntN(last+1))
		link, err := l.Scenario().Link("")
		linked, linkErr := scenario.DecodeLink(link)
		if err != nil || linkErr != nil {
			t.Fatal(seed, err, linkErr)
		}
		opened := reopen(t, fileOf(linked))
		if opened.timeline.Lost != nil || !bytes.Equal(fileOf(opened.Scenario()), fileOf(l.Scenario())) {
			t.Fatalf("seed %d: %v, of\n%s", seed, opened.timeline.Lost, fileOf(linked))
		}
		for _, stop := range r.Perm(last + 1) {
			for _, each := range []*Lab{l, opened} {
				if goToStop(each, stop); shown(each) != seen[stop] {
					t.Fatalf("seed %d, stop %d:\n%s\nwant\n%s", seed, stop, shown(each), seen[stop])
				}
			}
			if edit := l.timeline.EditAt(stop); edit != nil && edit.Edit.Hidden != nil {
				hiddenEdits++
			}
		}
	}
	if hiddenEdits < 40 {
		t.Errorf("hidden weights were typed only %d times", hiddenEdits)
	}
}

func TestAFalsePastOfANetworkIsNotShown(t *testing.T) {
	for name, spoil := range map[string]func(*scenario.Scenario){
		"other saved units":  func(s *scenario.Scenario) { s.Run.Hidden[0].B = sim.Float(9) },
		"too few units":      func(s *scenario.Scenario) { s.History.Edits[0].Hidden = s.Hidden[:1] },
		"too few at a start": func(s *scenario.Scenario) { s.History.Edits[0].Conditions.Hidden = s.Hidden[:1] },
		"another learner":    func(s *scenario.Scenario) { s.History.First.Rule = sim.PlusMinus },
	} {
		l := openPreset(t, "xor-network")
		do(t, l, "epoch", message{Type: "unit", X: []float64{1, 2, 3}}, "epoch")
		s := l.Scenario()
		spoil(&s)
		l = reopen(t, fileOf(s))
		if do(t, l, set("seek", 0)); !errors.Is(l.timeline.Lost, timeline.ErrFalsePast) || l.StepCount() != 8 {
			t.Errorf("%s: %v at step %d", name, l.timeline.Lost, l.StepCount())
		}
	}
}

func TestTheFrozenNetworkStillReplays(t *testing.T) {
	file, err := os.ReadFile("../../../sim/scenario/testdata/version2-network.json")
	if err != nil {
		t.Fatal(err)
	}
	l := reopen(t, file)
	if do(t, l, set("seek-edit", 6)); l.timeline.Lost != nil || !l.Model().Units().Hidden[1].Equal(sim.FloatWeights([]float64{1, -1}, 0.5)) {
		t.Errorf("%v: step %d has %v", l.timeline.Lost, l.StepCount(), l.Model().Units())
	}
}

package lab

import (
	"reflect"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

func openPreset(t testing.TB, name string) *Lab {
	t.Helper()
	s, err := preset.Load(name, locale.English())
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

type message = commandtest.Message

func send(l *Lab, m message) error {
	c, err := Decode(m.JSON())
	if err != nil {
		return err
	}
	return l.Do(c)
}

// do carries out commands, or bare types, each to its end.
func do(t testing.TB, l *Lab, commands ...any) {
	t.Helper()
	for _, given := range commands {
		c, ok := given.(message)
		if !ok {
			c.Type = given.(string)
		}
		if err := send(l, c); err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		l.Settle()
	}
}

func set(kind string, value any) message { return message{Type: kind, Value: value} }

func wantWeights(t *testing.T, l *Lab, want ...float64) {
	t.Helper()
	if last := len(want) - 1; !l.Model().Units().Output.Equal(sim.FloatWeights(want[:last], want[last])) {
		t.Errorf("weights %v, want %v", l.Model().Units().Output, want)
	}
}

func TestPresets(t *testing.T) {
	for name, want := range map[string]struct {
		status          sim.Status
		epochs, updates int
	}{
		"welcome": {sim.Converged, 4, 7}, "and": {sim.Converged, 9, 18}, "xor": {sim.Cycling, 1, 4}, "worked": {sim.Converged, 2, 1},
		"belt": {sim.Converged, 11976, 29870}, "belt-centred": {sim.Converged, 2, 1}, "iris": {sim.Converged, 6, 10},
	} {
		l := openPreset(t, name)
		do(t, l, "finish")
		if p := l.Progress(); p.Status != want.status || p.Epochs != want.epochs || p.Updates != want.updates || l.LastStep() == nil {
			t.Errorf("%s: %+v, last step %v", name, p, l.LastStep())
		}
	}
	for name, want := range map[string]proof.Outcome{"or": proof.Separable, "nand": proof.Separable, "fruit": proof.Separable, "fraud": proof.Inseparable} {
		l := openPreset(t, name)
		if do(t, l, "finish"); l.Verdict().Outcome != want || (l.Progress().Status == sim.Converged) != (want == proof.Separable) {
			t.Errorf("%s: %v, %+v", name, l.Verdict().Outcome, l.Progress())
		}
	}
}

func TestTheRateChangesTheLengthOfTheWelcomeRun(t *testing.T) {
	lengths := map[int]bool{}
	for _, rate := range []float64{0.05, 0.1, 0.2, 0.5} {
		l := openPreset(t, "welcome")
		do(t, l, set("rate", rate), "finish")
		lengths[l.Progress().Updates] = true
	}
	if len(lengths) != 4 {
		t.Errorf("updates: %v", lengths)
	}
}

func TestPlaybackKeepsItsPace(t *testing.T) {
	l := openPreset(t, "welcome")
	do(t, l, "play")
	var played time.Duration
	for ; l.Playing(); played += 10 * time.Millisecond {
		l.Tick(10 * time.Millisecond)
	}
	// 7 updates of 0.8 s and 33 other steps of 0.15 s; nothing is waited for after the last.
	if want := 7*800*time.Millisecond + 32*150*time.Millisecond; (played - want).Abs() > 450*time.Millisecond {
		t.Errorf("played for %v, want about %v", played, want)
	}
	if do(t, l, "play"); l.Progress().Steps != 0 || !l.Playing() {
		t.Error("Play after convergence should replay")
	}
}

func TestXORShowsEachStateOfItsLoopAtEverySpeed(t *testing.T) {
	for speed := 4; speed <= 11; speed++ {
		l := openPreset(t, "xor")
		do(t, l, set("speed", speed), "play")
		places := map[int]bool{}
		for range 50 {
			l.Tick(40 * time.Millisecond)
			places[l.Progress().Position] = true
		}
		if loop, whole := l.Loop(); len(places) != 4 || len(loop) != 4 || !whole || !l.Playing() {
			t.Errorf("speed %d: places %v, loop %v", speed, places, loop)
		}
	}
}

func TestEditingCarriesOnAndWithdrawsTheStatus(t *testing.T) {
	l := openPreset(t, "and")
	do(t, l, "finish", message{Type: "add", X: []float64{2, 0}, Label: -1})
	wantWeights(t, l, 3, 2, -4)
	if p := l.Progress(); p.Status != sim.Running || p.Epochs != 9 || l.LastStep() != nil {
		t.Errorf("%+v", p)
	}
	do(t, l, "undo")
	if l.Progress().Status != sim.Converged || len(l.Setup().Points) != 4 || l.LastStep() == nil {
		t.Errorf("after undo: %+v", l.Progress())
	}
}

func TestResetRestoresTheWeightsLastSetByHand(t *testing.T) {
	l := openPreset(t, "and")
	do(t, l, "step", message{Type: "weight", Index: 1, Value: "0,5"}, set("rate", 2), set("view", map[string]any{"stretch": true}), "epoch", "reset")
	wantWeights(t, l, 0, 0.5, -1)
	if s := l.Setup(); l.Progress().Steps != 0 || s.Rate != 2 || !s.View.Stretch {
		t.Errorf("%+v", s)
	}
}

func TestJumps(t *testing.T) {
	l := openPreset(t, "belt")
	do(t, l, set("go-to-epoch", "200"))
	wantWeights(t, l, -142.10000000000002, -13, 54)
	do(t, l, "step", "epoch", set("epochs", 3))
	if p := l.Progress(); p.Epochs != 204 || p.Position != 0 {
		t.Errorf("%+v", p)
	}
	updates := l.Progress().Updates
	if do(t, l, "mistake"); l.Progress().Updates != updates+1 || !l.LastStep().Updated {
		t.Errorf("next mistake: %+v", l.Progress())
	}
	do(t, l, message{Type: "preset", Name: "xor"}, set("go-to-epoch", 1e12), "back")
	wantWeights(t, l, 1, 1, 1)
	if got := len(l.timeline.Marks); got > timeline.MaxMarks || got < timeline.MaxMarks/2 {
		t.Errorf("%d marks", got)
	}
}

func TestAJumpEndsOnAnOverflow(t *testing.T) {
	for _, jump := range []any{set("go-to-epoch", 500), "finish"} {
		l := openPreset(t, "and")
		if do(t, l, set("rate", 1e308), jump); l.Progress().Status != sim.Overflowed {
			t.Errorf("%v: %+v", jump, l.Progress())
		}
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	l := openPreset(t, "belt")
	do(t, l, "step")
	before := l.Scenario()
	for want, c := range map[string]message{
		"“fast” is not a number: write one such as 0.5":          set("rate", "fast"),
		"the learning rate must be a number above 0, not 0":      set("rate", 0),
		"“1,000” can be read in two ways: write 1000 or 1.000":   set("rate", "1,000"),
		"“majority” is not one of: perceptron, pocket, averaged": set("learner", "majority"),
		"“−3” is not a whole number of 0 or more":                set("epochs", -3),
		"“view.speed” has a value that it cannot take":           set("speed", 99),
		"there is no point with the index 8":                     {Type: "erase", Index: 8},
		"point 9: the label is 0, and should be 1 or -1":         {Type: "add", X: []float64{1, 2}},
		"give 3 numbers: the weights, then the bias":             {Type: "weights", X: []float64{1}},
		"there is no command “fly”":                              {Type: "fly"},
		"“x1+x2” is not a lifted feature: write x1*x2 or x1^2":   set("lift", []string{"x1+x2"}),
		"the share to hold out must be between 0 and 0.9, not 2": set("hold-out", 2),
	} {
		if err := send(l, c); err == nil || err.Error() != want {
			t.Errorf("%+v: got %v, want %q", c, err, want)
		}
	}
	if !reflect.DeepEqual(l.Scenario(), before) || l.CanUndo() {
		t.Errorf("the lab changed: %+v", l.Scenario())
	}
}

func TestADragIsOneEditAndAThousandAreKept(t *testing.T) {
	l := openPreset(t, "xor")
	for i := range 5 {
		do(t, l, message{Type: "move", X: []float64{float64(i), 9}, Gesture: "drag"})
	}
	if do(t, l, "undo"); l.CanUndo() || l.Setup().Points[0].X[1] != 0 {
		t.Error("one undo should take the whole drag back")
	}
	for i := range timeline.MaxEdits + 50 {
		do(t, l, "step", set("rate", 1+i%2))
	}
	if got := l.Timeline(); len(got.Segments)-1 != timeline.MaxEdits || got.First() != 51 || len(l.history.undo) != timeline.MaxEdits {
		t.Errorf("%d edits from step %d, %d to undo", len(got.Segments)-1, got.First(), len(l.history.undo))
	}
	if do(t, l, set("seek", 0)); l.StepCount() != 51 || l.Setup().Rate != 2 {
		t.Errorf("the timeline begins at %d", l.StepCount())
	}
}

func TestHiddenResultsWaitForReveal(t *testing.T) {
	l := openPreset(t, "worked")
	do(t, l, set("view", map[string]any{"hideVerdict": true, "hideStep": true}), "step")
	if l.Verdict() != nil || l.Posed() == nil || l.Progress().Steps != 0 {
		t.Fatal("something was given away")
	}
	if do(t, l, "reveal", "step"); l.Verdict() == nil || l.Posed() != nil {
		t.Error("still hidden")
	}
	wantWeights(t, l, 0.7, -0.2, 0.3)
}

func TestTheRatePreviewsTheNextUpdate(t *testing.T) {
	l := openPreset(t, "worked")
	do(t, l, set("rate", "0,5"))
	if next := l.Preview(); next == nil || !next.Units().Output.Equal(sim.FloatWeights([]float64{1.5, 1}, 0.7)) || l.Progress().Steps != 0 {
		t.Errorf("%+v", next)
	}
}

func TestARaceKeepsOneClock(t *testing.T) {
	for _, name := range []string{"belt", "belt-centred"} {
		l := openPreset(t, name)
		do(t, l, set("view", map[string]any{"panel": "race"}), "finish")
		epochs := map[sim.Scale]int{}
		for _, r := range l.Runners() {
			epochs[r.Setup.Scale] = r.Progress.Epochs
			if r.Verdict == nil || r.Progress.Status != sim.Converged {
				t.Errorf("%s: %+v", name, r.Progress)
			}
		}
		if epochs[sim.Unscaled] != 11976 || epochs[sim.Centre] != 2 || l.StepCount() != 95808 {
			t.Errorf("%s: epochs %v at %d", name, epochs, l.StepCount())
		}
		do(t, l, set("seek", 801), "back")
		for _, r := range l.Runners() {
			if want := map[sim.Scale]int{sim.Unscaled: 800, sim.Centre: 16}[r.Setup.Scale]; r.Progress.Steps != want {
				t.Errorf("%s: %d steps, want %d", name, r.Progress.Steps, want)
			}
		}
	}
}

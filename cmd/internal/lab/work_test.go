package lab

import (
	"reflect"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// openOnClock returns a lab whose clock moves on by a tick each time it is read.
func openOnClock(t *testing.T, s scenario.Scenario, tick time.Duration) *Lab {
	t.Helper()
	var now time.Time
	l, err := New(s, Options{Clock: func() time.Time {
		now = now.Add(tick)
		return now
	}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return l
}

// framesUntilIdle lets frames pass until the lab has nothing left to do.
func framesUntilIdle(l *Lab) (frames int) {
	for ; l.Busy(); frames++ {
		l.Tick(0)
	}
	return frames
}

func TestAJumpIsSlicedAndEndsWhereAnUnslicedOneDoes(t *testing.T) {
	belt, _ := preset.Load("belt", locale.English())
	slow, timeless := openOnClock(t, belt, time.Millisecond), openOnClock(t, belt, 0)
	for _, l := range []*Lab{slow, timeless} {
		if err := l.Do(GoToEpoch(200)); err != nil {
			t.Fatal(err)
		}
	}
	if timeless.Busy() || !slow.Playing() || slow.Progress().Steps == 0 {
		t.Fatalf("after the command: %+v, and with no time passing %+v", slow.Progress(), timeless.Progress())
	}
	if frames := framesUntilIdle(slow); frames < 100 {
		t.Errorf("the jump took only %d frames", frames)
	}
	wantWeights(t, slow, -142.10000000000002, -13, 54)
	if !reflect.DeepEqual(slow.Scenario(), timeless.Scenario()) || !reflect.DeepEqual(slow.Trail(), timeless.Trail()) {
		t.Error("slicing changed the run or its trail")
	}
}

func TestFinishEndsOnTheLastEpochOnAnyMachine(t *testing.T) {
	for _, c := range []struct{ preset, panel string }{{"delta", ""}, {"xor-network", ""}, {"and", "race"}} {
		for _, tick := range []time.Duration{0, 700 * time.Microsecond, 3 * time.Millisecond} {
			s, _ := preset.Load(c.preset, locale.English())
			s.Epochs, s.View.Panel, s.View.Race = 1001, c.panel, "delta"
			l := openOnClock(t, s, tick)
			do(t, l, "finish")
			if p := l.leader().Progress(); p.Epochs != 1001 || p.Position != 0 {
				t.Errorf("%s, where reading the clock takes %v: %+v", c.preset, tick, p)
			}
		}
	}
}

func TestPauseStopsAJumpWhereItIs(t *testing.T) {
	belt, _ := preset.Load("belt", locale.English())
	l := openOnClock(t, belt, time.Millisecond)
	if err := l.Do(Finish); err != nil {
		t.Fatal(err)
	}
	stopped := l.Progress()
	do(t, l, "pause")
	if l.Progress() != stopped || stopped.Steps == 0 || stopped.Status != sim.Running {
		t.Errorf("paused at %+v, and is now at %+v", stopped, l.Progress())
	}
}

func TestAProofIsSlicedAndAnEditWithdrawsIt(t *testing.T) {
	s := scenario.New(2)
	s.Points, _ = dataset.Generate(dataset.Recipe{Shape: "blobs", Count: 20_000, Margin: 0.5, Seed: 1})
	l := openOnClock(t, s, time.Second)
	if l.Verdict() != nil || framesUntilIdle(l) == 0 || l.Verdict().Outcome != proof.Separable {
		t.Fatalf("the verdict came at once, or is %+v", l.Verdict())
	}
	if err := l.Do(Add(Point{X: s.Points[0].X, Label: -s.Points[0].Label})); err != nil || l.Verdict() != nil {
		t.Fatalf("%v; the old verdict is still on show: %+v", err, l.Verdict())
	}
	if framesUntilIdle(l); l.Verdict().Outcome != proof.Inseparable {
		t.Errorf("the new verdict is %v", l.Verdict().Outcome)
	}
}

func TestAProofAsksForOneNewPicture(t *testing.T) {
	s := scenario.New(2)
	s.Points, _ = dataset.Generate(dataset.Recipe{Shape: "blobs", Count: 20_000, Margin: 0.5, Seed: 1})
	l := openOnClock(t, s, time.Second)
	before := l.Revision()
	if frames := framesUntilIdle(l); frames < 2 || l.Revision() != before+1 {
		t.Errorf("a proof of %d frames made %d revisions", frames, l.Revision()-before)
	}
}

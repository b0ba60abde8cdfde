package lab_test

import (
	"fmt"
	"testing"

	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/sim"
)

func TestEveryWayThroughARunEndsAtItsStop(t *testing.T) {
	for _, preset := range []string{"and", "xor"} {
		for _, order := range []string{"cyclic", "first-mistake", "batch"} {
			for _, stop := range []string{`"updates","value":5`, `"steps","value":7`, `"updates","value":0`} {
				begin, set := fmt.Sprintf(`{"type":"order","value":%q}, `, order), `{"type":`+stop+`}`
				s := labtest.Play(t, preset, begin+set).Scenario()
				_, want, err := s.Open()
				if err != nil {
					t.Fatal(err)
				}
				want.TrainWithin(s.Limit())
				for _, way := range []string{
					set + `, "finish"`, set + `, {"type":"epochs","value":99}, "step", "mistake"`, set + `, "finish", "back", "step", "step"`,
					`{"type":"epochs","value":99}, ` + set, `{"type":"epochs","value":99}, "reset", "undo", ` + set + `, {"type":"seek","value":1}, {"type":"seek","value":300}`,
					`{"type":"view","value":{"panel":"race","race":"rate"}}, {"type":"epochs","value":99}, ` + set + `, "finish"`,
				} {
					l := labtest.Play(t, preset, begin+way)
					for _, r := range l.Runners() {
						if r.Progress.Steps != want.Progress().Steps || !l.Finished() || !l.Model().Units().Output.Equal(want.Weights()) {
							t.Errorf("%s, %s, %s: %+v, want %+v", preset, order, way, r.Progress, want.Progress())
						}
					}
				}
			}
		}
	}
}

func TestARunGoesOnUnchangedWhenItsStopIsTakenAway(t *testing.T) {
	for _, away := range []string{`{"type":"updates","value":"none"}`, `{"type":"updates","value":""}`, `"undo"`} {
		l := labtest.Play(t, "and", `{"type":"updates","value":5}, "finish", `+away+`, "finish"`)
		if p := l.Progress(); p.Status != sim.Converged || p.Updates != 18 || p.Amended || l.Scenario().History != nil {
			t.Errorf("after %s: %+v", away, p)
		}
	}
}

func TestTheVerdictFollowsAFixedBiasBackAndForth(t *testing.T) {
	const edited = `{"type":"fixed-bias","value":true}, {"type":"weight","index":2,"value":-1}, "step", {"type":"weight","index":2,"value":1}`
	after, before := labtest.Play(t, "and", edited).Verdict(), labtest.Play(t, "and", edited+`, "back"`).Verdict()
	if len(after.Witness) == 0 || !before.Separator.B.Equal(sim.Float(-1)) {
		t.Errorf("at b = 1: %+v; at b = −1: %+v", after, before)
	}
}

package scenario_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func file(t rapid.TB, s scenario.Scenario) []byte {
	var out bytes.Buffer
	if err := s.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// drawScenario fills in all but the rule, order, arithmetic and learner.
func drawScenario(t *rapid.T, settings sim.Settings, arithmetic sim.Arithmetic) scenario.Scenario {
	inputs := rapid.IntRange(1, 3).Draw(t, "inputs")
	s := scenario.New(inputs)
	s.Settings, s.Arithmetic = settings, arithmetic
	s.Rate = rapid.SampledFrom([]float64{1, 0.1, 1. / 3, 7e-5}).Draw(t, "rate")
	s.Seed, s.NoBias = rapid.Uint64().Draw(t, "seed"), rapid.Bool().Draw(t, "no bias")
	s.Scale = sim.Scale(rapid.IntRange(0, 2).Draw(t, "scale"))
	s.HoldOut = rapid.SampledFrom([]float64{0, 0, 0.3}).Draw(t, "hold-out")
	switch rapid.IntRange(0, 3).Draw(t, "map") {
	case 2:
		s.Lift = []sim.Product{{0, inputs - 1}}
	case 3:
		s.Hidden = []sim.Weights{sim.RandomWeights(inputs, s.Seed), sim.RandomWeights(inputs, s.Seed+1)}
	}
	if rapid.Bool().Draw(t, "random start") {
		s.Start = sim.RandomWeights(s.Dim(inputs), s.Seed)
	}
	value := rapid.OneOf(rapid.SampledFrom([]float64{0, 1, -1, 0.1, 2.5}), rapid.Float64Range(1e-3, 100))
	for range rapid.IntRange(0, 7).Draw(t, "points") {
		s.Points = append(s.Points, sim.Example{
			X: rapid.SliceOfN(value, inputs, inputs).Draw(t, "x"), Label: rapid.SampledFrom([]int{1, -1}).Draw(t, "label"),
		})
	}
	text := rapid.StringN(0, 12, -1)
	s.Title, s.Note, s.Names.Inputs[0], s.Names.Negative = text.Draw(t, "title"), text.Draw(t, "note"), text.Draw(t, "x1"), text.Draw(t, "class")
	if rapid.Bool().Draw(t, "view") {
		s.View = scenario.View{Region: [4]float64{-0.1, 1. / 3, 2, 1e9}, Stretch: true, Speed: 11, Proof: true, Panel: "race",
			Race: "rule", Turning: true, Orbit: [2]float64{-30, 12.5}, HideVerdict: true, HideStep: true}
	}
	return s
}

func TestAReopenedRunContinuesBitForBit(t *testing.T) {
	for i := range 2 * 3 * 3 * 2 {
		settings := sim.Settings{Rule: sim.Rule(i % 2), Order: sim.Order(i / 2 % 3), Learner: sim.Learner(i / 6 % 3)}
		arithmetic := sim.Arithmetic(i / 18)
		t.Run(fmt.Sprintln(settings.Rule, settings.Order, settings.Learner, arithmetic), rapid.MakeCheck(func(t *rapid.T) {
			s := drawScenario(t, settings, arithmetic)
			split, run, err := s.Open()
			if err != nil {
				t.Fatal(err)
			}
			run.Advance(rapid.IntRange(0, 60).Draw(t, "steps"))
			if rapid.Bool().Draw(t, "amended") {
				s.Rate /= 2
				run, err = run.Amend(split.Training, s.Settings, run.Weights())
				if err != nil {
					t.Fatal(err)
				}
				run.Advance(rapid.IntRange(0, 9).Draw(t, "more steps"))
			}
			state := run.State()
			s.Run = &state
			reopened := reopen(t, s)
			for range 40 {
				if want, got := fmt.Sprint(run.Step()), fmt.Sprint(reopened.Step()); got != want {
					t.Fatalf("the next step is\n%s, want\n%s", got, want)
				}
			}
			want := s
			state = run.State()
			s.Run = new(reopened.State())
			if !bytes.Equal(file(t, s), file(t, want)) || !reopened.Result().Equal(run.Result()) {
				t.Fatalf("the runs end apart:\n%s\n%s", file(t, s), file(t, want))
			}
		}))
	}
}

// reopen passes s through a file and then a link.
func reopen(t *rapid.T, s scenario.Scenario) *sim.Run {
	fromFile, err := scenario.Decode(file(t, s), nil)
	if err != nil {
		t.Fatal(err)
	}
	link, err := fromFile.Link("https://example.org/lab/#old")
	if err != nil {
		t.Fatal(err)
	}
	got, err := scenario.DecodeLink(link)
	if err != nil {
		t.Fatal(err)
	}
	_, run, err := got.Open()
	if err != nil {
		t.Fatal(err)
	}
	got.Run, s.Run = nil, nil
	if !reflect.DeepEqual(got, s) {
		t.Fatalf("got %+v, want %+v", got, s)
	}
	return run
}

func TestAnOverflowedRunCanBeSaved(t *testing.T) {
	for _, learner := range []sim.Learner{sim.Perceptron, sim.Pocket, sim.Averaged} {
		for _, size := range []float64{1, 1e-3, 1e200} {
			s := scenario.New(1)
			s.Learner, s.Rate = learner, 1e308
			s.Points = []sim.Example{{X: []float64{size}, Label: 1}, {X: []float64{size / 2}, Label: -1}}
			_, run, err := s.Open()
			if err != nil {
				t.Fatal(err)
			}
			run.Advance(5000)
			state := run.State()
			s.Run = &state
			if got, err := scenario.Decode(file(t, s), nil); err != nil || got.Run.Progress != state.Progress {
				t.Errorf("%s at %g: %v", learner, size, err)
			}
		}
	}
}

package scenario_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// trainedFile returns the file of a run that stopped in the middle of an epoch.
func trainedFile(t testing.TB, points int, change func(*scenario.Scenario)) []byte {
	t.Helper()
	s := scenario.New(2)
	for i := range points {
		s.Points = append(s.Points, sim.Example{X: []float64{float64(i%17) / 3, 1e-7 * float64(i*i%29)}, Label: 1 - 2*(i%3%2)})
	}
	change(&s)
	_, run, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	run.Advance(47)
	s.Run = new(run.State())
	var file bytes.Buffer
	if err := s.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// outputs describes all that a prediction depends on.
func outputs(t *testing.T, s scenario.Scenario) string {
	t.Helper()
	split, run, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	space, err := split.Training.Over([]sim.Example{{X: []float64{0.7, -3}, Label: 1}})
	if err != nil {
		t.Fatal(err)
	}
	w, b := run.Result().Floats()
	return fmt.Sprint(w, b, space.Features(0), space.Exact(0), s.Names, s.Rule)
}

func TestAModelScoresAsItsWholeScenarioDoes(t *testing.T) {
	for name, change := range map[string]func(*scenario.Scenario){
		"plain":    func(*scenario.Scenario) {},
		"pocket":   func(s *scenario.Scenario) { s.Learner, s.HoldOut = sim.Pocket, 0.3 },
		"averaged": func(s *scenario.Scenario) { s.Learner, s.Order = sim.Averaged, sim.RandomMistake },
		"lifted":   func(s *scenario.Scenario) { s.Lift = []sim.Product{{0, 1}} },
		"held out": func(s *scenario.Scenario) { s.Scale, s.HoldOut = sim.Standardise, 0.3 },
		"exact":    func(s *scenario.Scenario) { s.Scale, s.Arithmetic = sim.Centre, sim.Exact },
	} {
		file := trainedFile(t, 30, change)
		whole, err := scenario.Decode(file, nil)
		model, ok := scenario.DecodeModel(bytes.NewReader(file))
		if err != nil || !ok {
			t.Fatalf("%s: %v, %v", name, err, ok)
		}
		if got, want := outputs(t, model), outputs(t, whole); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if scaled := whole.Scale != sim.Unscaled; scaled != (len(model.Points) > 0) {
			t.Errorf("%s: the model holds %d points", name, len(model.Points))
		}
	}
}

func TestAModelInAnotherLayoutIsLeftToDecode(t *testing.T) {
	file := string(trainedFile(t, 30, func(*scenario.Scenario) {}))
	for name, text := range map[string]string{
		"cut off":      file[:len(file)-200],
		"no last line": strings.TrimSuffix(file, "}\n"),
		"on one line":  strings.ReplaceAll(file, "\n", ""),
		"a later key":  strings.Replace(file, "\n  ]\n}", "\n  ],\n  \"scale\": \"centre\"\n}", 1),
		"a bad label":  strings.Replace(file, `"label": 1}`, `"label": 2}`, 1),
		"a long point": strings.Replace(file, `{"x": [`, `{"x": [1, `, 1),
		"a table":      "a,y\n1,0\n",
	} {
		if _, ok := scenario.DecodeModel(strings.NewReader(text)); ok {
			t.Errorf("%s: it was read", name)
		}
	}
}

// DecodeModel should be some ten times as fast as Decode, and a hundred times with no scaling.
func BenchmarkDecodeModel(b *testing.B) {
	for _, scale := range []sim.Scale{sim.Unscaled, sim.Standardise} {
		file := trainedFile(b, 100_000, func(s *scenario.Scenario) { s.Scale = scale })
		for name, decode := range map[string]func(){
			"whole": func() { _, _ = scenario.Decode(file, nil) },
			"model": func() { scenario.DecodeModel(bytes.NewReader(file)) },
		} {
			b.Run(fmt.Sprint(scale, "/", name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					decode()
				}
			})
		}
	}
}

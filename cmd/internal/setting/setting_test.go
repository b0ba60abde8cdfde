package setting

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func worked(t *testing.T) scenario.Scenario {
	t.Helper()
	s, err := preset.Load("worked", locale.English())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// values returns some values of a setting other than the default.
func values(s Setting) []string {
	typed := map[string][]string{"lift": {"x1*x2,x2^2"}, "hidden": {"1,1,-0.5;1,1,-1.5"}, "weights": {"0.25,-3"}, "grid": {"2x1", "1x2"}}[s.Name]
	switch {
	case typed != nil:
		return typed
	case s.Control == Switch:
		return []string{"true", "false"}
	case s.Choices != nil:
		return s.Choices
	}
	return []string{"7"}
}

func TestEveryValueIsKeptByAScenarioAndItsFile(t *testing.T) {
	for _, row := range All() {
		for _, value := range append(values(row), slices.Concat(row.Rivals, row.Usual, []string{row.Default()})...) {
			s := worked(t)
			s.Rule = sim.PlusMinus                 // It alone takes a margin.
			s.Grid = sim.Grid{Width: 2, Height: 1} // A window needs it.
			if row.Name == "loss" {
				s.Rule, s.Arithmetic = sim.Logistic, sim.Float64
			}
			var file bytes.Buffer
			if err := row.To(value).Apply(&s); err != nil {
				t.Fatalf("%s %s: %v", row.Name, value, err)
			}
			if err := s.Write(&file); err != nil {
				t.Fatal(err)
			}
			read, err := scenario.Decode(file.Bytes(), nil)
			if err != nil || row.Of(read) != value || len(Changed(s, read)) > 0 {
				t.Errorf("%s %s comes back as %s: %v", row.Name, value, row.Of(read), err)
			}
		}
	}
}

// A field that no row reads would let two different setups count as the same.
func TestTheTableCoversEveryFieldOfAScenario(t *testing.T) {
	covered := map[string]bool{"Preset": true, "Title": true, "Note": true, "Names": true, "Run": true, "History": true, "View": true, "Points": true, "Digits": true, "Detectors": true, "Aside": true}
	fields := reflect.VisibleFields(reflect.TypeFor[scenario.Scenario]())
	for _, row := range All() {
		for _, value := range values(row) {
			before, after := scenario.New(2), scenario.New(2)
			if err := row.To(value).Apply(&after); err != nil {
				t.Fatal(err)
			}
			for _, f := range fields {
				a, b := reflect.ValueOf(before).FieldByIndex(f.Index), reflect.ValueOf(after).FieldByIndex(f.Index)
				covered[f.Name] = covered[f.Name] || !reflect.DeepEqual(a.Interface(), b.Interface())
			}
		}
	}
	for _, f := range fields {
		if !covered[f.Name] {
			t.Errorf("no setting changes %s", f.Name)
		}
	}
}

func TestWhatAChangeDoesToARun(t *testing.T) {
	for changes, want := range map[string]Effect{
		"rate=0.1": None, "epochs=5": None, "rate=2": Continues, "rate=2 rule=plus-minus": Amends, "bias=1": Amends,
		"arithmetic=float64": Remaps, "hold-out=20%": Remaps, "scale=center": Restarts, "hidden=2": Restarts,
	} {
		s := worked(t)
		for change := range strings.FieldsSeq(changes) {
			name, value, _ := strings.Cut(change, "=")
			if err := Named(name).To(value).Apply(&s); err != nil {
				t.Fatal(err)
			}
		}
		if got := Compare(worked(t), s); got != want {
			t.Errorf("%s has the effect %d, want %d", changes, got, want)
		}
	}
}

func TestNewFeaturesKeepTheStartingWeightsThatStillMeanSomething(t *testing.T) {
	for _, c := range [][3]string{{"lift", "x1^2", "0.5,-0.5,0"}, {"hidden", "2", "zeros"}} {
		s := worked(t)
		if err := Named(c[0]).To(c[1]).Apply(&s); err != nil || weightsOf(s) != c[2] || biasOf(s) != "0.2" {
			t.Errorf("%s %s starts from %v: %v", c[0], c[1], s.Start, err)
		}
	}
}

func TestBadValuesNameTheirCause(t *testing.T) {
	for _, c := range [][3]string{
		{"rule", "hebb", "plus-minus, zero-one"}, {"rate", "0", "above 0"}, {"use-bias", "maybe", "true or false"},
		{"margin", "-1", "0 or a number above 0"}, {"updates", "1.5", "whole number"}, {"seed", "-1", "whole number"}, {"hold-out", "95%", "between 0 and 0.9"}, {"hidden", "65", "0 to 64"},
		{"hidden", "1,2", "needs 3 numbers"}, {"weights", "1,x", "“x” is not a number"},
	} {
		s := worked(t)
		if err := Named(c[0]).To(c[1]).Apply(&s); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %s: %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestEveryControlAndRaceHasItsWords(t *testing.T) {
	english := locale.English()
	for _, row := range All() {
		var words []string
		if row.Group != "" || row.Control == Menu || row.Control == Switch {
			words = append(words, english.T("page."+row.Name))
		}
		if row.Rivals != nil {
			words = append(words, english.T("page.race."+row.Name), row.InRace(row.Default(), english))
		}
		for _, value := range row.Choices {
			words = append(words, row.Label(value, english))
		}
		if text := strings.Join(words, " "); strings.Contains(text, "⟦") || row.Help == "" {
			t.Errorf("%s lacks its help or a text: %s", row.Name, text)
		}
	}
}

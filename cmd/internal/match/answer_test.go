package match

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

func TestAnAnswerIsReadAsBooksWriteIt(t *testing.T) {
	for _, c := range []struct {
		text     string
		notation scenario.Notation
		want     [3]float64
	}{
		{"3,2,-4", scenario.BiasB, [3]float64{3, 2, -4}},
		{" (3, 2, − 4). ", scenario.BiasB, [3]float64{3, 2, -4}},
		{"[3\t2\t–4]ᵀ", scenario.BiasB, [3]float64{3, 2, -4}},
		{"0,5; 1; -2,25", scenario.BiasB, [3]float64{0.5, 1, -2.25}},
		{"0,5, 1, -2,25", scenario.BiasB, [3]float64{0.5, 1, -2.25}},
		{"0,5 1 -2,25", scenario.BiasB, [3]float64{0.5, 1, -2.25}},
		{"1/4, -3 / 2, ½", scenario.BiasB, [3]float64{0.25, -1.5, 0.5}},
		{"1E-3,+2,.5", scenario.BiasB, [3]float64{0.001, 2, 0.5}},
		{"w = (3, 2), b = -4", scenario.Threshold, [3]float64{3, 2, -4}},
		{"w=(3,2),θ=4", scenario.BiasB, [3]float64{3, 2, -4}},
		{"w₀ = -4, w_2 = 2, W1: 3", scenario.BiasB, [3]float64{3, 2, -4}},
		{"w = (0,5; 1), theta = 0,25", scenario.BiasB, [3]float64{0.5, 1, -0.25}},
		{"3, 2, 4", scenario.Threshold, [3]float64{3, 2, -4}},
		{"-4, 3, 2", scenario.BiasW0, [3]float64{3, 2, -4}},
	} {
		for _, language := range locale.All() {
			a, err := Parse(c.text, scenario.New(2), c.notation, language)
			if err != nil {
				t.Fatalf("%q: %v", c.text, err)
			}
			if w, b := a.Weights().Floats(); !slices.Equal(append(w, b), c.want[:]) {
				t.Errorf("%q in %s is read as %v, %v", c.text, language.Code, w, b)
			}
		}
	}
}

func TestABadAnswerIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "needs 3 numbers, not 0",
		"1,2":                        "needs 3 numbers, not 2",
		"1;2;3;4":                    "needs 3 numbers, not 4",
		"1,two,3":                    "“two” is not a number",
		"1,2,1/0":                    "“1/0” is not a number",
		"1,2,1e999":                  "too large",
		"1,2,w3=1":                   "“w3” is not a weight",
		"1,2,=1":                     "“” is not a weight",
		"1,b=2,theta=3":              "“theta” names a number that is given already",
		"1,234; 2; 3":                "can be read in two ways",
		strings.Repeat("1,", 100001): "at most 200,000 characters",
	} {
		if _, err := Parse(text, scenario.New(2), scenario.BiasB, locale.English()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestTheBiasMayBeLeftOutIfThereIsNone(t *testing.T) {
	s := scenario.New(2)
	s.NoBias = true
	a, err := Parse("-6, 5", s, scenario.BiasW0, locale.English())
	if err != nil {
		t.Fatal(err)
	}
	if w, b := a.Weights().Floats(); !slices.Equal(w, []float64{-6, 5}) || b != 0 {
		t.Errorf("got %v, %v", w, b)
	}
}

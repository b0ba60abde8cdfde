package convention

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func TestEachValidVariationComesOnceAndTheSimplestFirst(t *testing.T) {
	seen, changes := map[string]bool{}, 0
	for v := range Variations(scenario.New(2), Usual(), 99) {
		flags := strings.Join(v.Flags(), " ")
		if seen[flags] || len(v.Changes) < changes || v.Scenario.Settings.Check() != nil {
			t.Fatalf("%q is repeated, late or invalid", flags)
		}
		seen[flags], changes = true, len(v.Changes)
	}
	// Plus-minus has six margins and the other rules one; then come ties, arithmetics, biases and orders.
	if want := (6 + 2) * 2 * 2 * 3 * 3; len(seen) != want {
		t.Errorf("%d variations, want %d", len(seen), want)
	}
	for _, flags := range []string{"", "--rule=zero-one --tie=negative", "--no-bias", "--fixed-bias --margin=1"} {
		if !seen[flags] {
			t.Errorf("%q is missing", flags)
		}
	}
}

func TestFixedSettingsAreNotVaried(t *testing.T) {
	s := scenario.New(2)
	s.FixedBias = true
	var got []string
	for v := range Variations(s, Without(Usual(), []string{"rule", "margin", "order", "bias", "tie"}), 2) {
		got = append(got, strings.Join(v.Flags(), " "))
	}
	if want := []string{"", "--arithmetic=exact", "--fixed-bias=false", "--arithmetic=exact --fixed-bias=false"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryChangeHasASentence(t *testing.T) {
	for _, language := range locale.All() {
		for _, choice := range Usual() {
			for _, value := range choice.Values {
				said := Variation{scenario.New(2), []Change{{choice.Name, value}}}.Sentences("X", language)[0]
				if !strings.HasPrefix(said, "X ") || strings.ContainsAny(said, "{⟦") {
					t.Errorf("%s, %s=%s: %s", language.Code, choice.Name, value, said)
				}
			}
		}
	}
}

func TestTheCommandIsOneEdit(t *testing.T) {
	l := labtest.Play(t, "and", `"epoch"`)
	v := Variation{Scenario: l.Setup()}.With(Change{"rule", "zero-one"}).With(Change{"tie", "negative"}).With(Change{"notation", "theta"})
	do := func(c lab.Command) {
		if err := l.Do(c); err != nil {
			t.Fatal(err)
		}
		l.Settle()
	}
	do(v.Command(100))
	if w := l.Model().Units().Output; !w.Equal(sim.FloatWeights([]float64{2, 1}, -2)) || l.Setup().Notation != scenario.Threshold {
		t.Errorf("the run ends on %v", w)
	}
	do(lab.Undo)
	if s := l.Setup(); s.Rule != sim.PlusMinus || s.Tie != sim.TiePositive || s.Notation != scenario.BiasB || l.Progress().Steps != 4 {
		t.Errorf("Undo leaves %+v at step %d", s.Settings, l.Progress().Steps)
	}
}

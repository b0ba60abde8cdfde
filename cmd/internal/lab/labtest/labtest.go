// Package labtest sets labs up for other packages' tests.
package labtest

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Play opens a preset in English and carries out commands, given as the items
// of a JSON list, each to its end.
func Play(t testing.TB, name, commands string) *lab.Lab {
	t.Helper()
	s, err := preset.Load(name, locale.English())
	if err != nil {
		t.Fatal(err)
	}
	return PlayOn(t, s, commands)
}

// PlayOn is Play on any scenario.
func PlayOn(t testing.TB, s scenario.Scenario, commands string) *lab.Lab {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s, %s: %v", s.Preset, commands, err)
		}
	}
	var list []json.RawMessage
	check(json.Unmarshal([]byte("["+commands+"]"), &list))
	l, err := lab.New(s, lab.Options{})
	check(err)
	t.Cleanup(l.Close)
	l.Settle()
	for _, message := range list {
		c, err := lab.Decode(message)
		check(err)
		check(l.Do(c))
		l.Settle()
	}
	return l
}

// Table returns so many seeded points with so many inputs, each a tenth between −5 and 5.
// A point's label is the sign of its first input plus its last, so the points are separable.
func Table(points, inputs int) scenario.Scenario {
	s, r := scenario.New(inputs), rand.New(rand.NewPCG(1, 2))
	for range points {
		x := make([]float64, inputs)
		for j := range x {
			x[j] = float64(r.IntN(101)-50) / 10
		}
		s.Points = append(s.Points, sim.Example{X: x, Label: int(math.Copysign(1, x[0]+x[inputs-1]))})
	}
	return s
}

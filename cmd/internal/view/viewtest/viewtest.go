// Package viewtest holds what the tests of several views share.
package viewtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// RandomLine sets a seeded line over seeded points.
func RandomLine(t *testing.T, seed uint64, view string) *lab.Lab {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 7))
	return labtest.Play(t, "blank", fmt.Sprintf(`{"type":"generate","name":"blobs","value":{"count":%d,"noise":%v,"seed":%d}},
		{"type":"weights","x":[%.2f,%.2f,%.2f]}, {"type":"view","value":%s}`,
		4+r.IntN(20), 0.2*float64(r.IntN(2)), seed, r.NormFloat64(), 0.1+r.Float64(), 3*r.NormFloat64(), view))
}

// RandomSlope gives a seeded rule with a slope some steps over so many seeded points, with so many hidden units that learn.
func RandomSlope(t testing.TB, seed uint64, points, hidden int) *lab.Lab {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 8))
	s := scenario.New(2)
	s.Points = make([]sim.Example, points)
	for i := range s.Points {
		s.Points[i] = sim.Example{X: []float64{r.NormFloat64(), r.NormFloat64()}, Label: 1}
		if s.Points[i].X[0]+r.NormFloat64() < 0 {
			s.Points[i].Label = -1
		}
	}
	s.Rule, s.Rate, s.Notation = sim.Delta+sim.Rule(r.IntN(2)), 0.05, scenario.Notation(r.IntN(3))
	if s.Rule == sim.Logistic {
		s.Loss = sim.Loss(r.IntN(2))
	}
	for range hidden {
		s.Hidden, s.Activation = append(s.Hidden, sim.RandomWeights(2, r.Uint64())), slope.Sigmoid+slope.Activation(r.IntN(3))
	}
	s.Start = sim.RandomWeights(s.Dim(2), r.Uint64())
	return labtest.PlayOn(t, s, fmt.Sprintf(`{"type":"seek","value":%d}`, 1+r.IntN(60)))
}

// Mistakes counts the points that a line answers wrongly.
func Mistakes(l *lab.Lab, w1, w2, b float64) (count int) {
	for _, p := range l.Setup().Points {
		if (w1*p.X[0]+w2*p.X[1]+b >= 0) != (p.Label > 0) {
			count++
		}
	}
	return count
}

// Says checks that a view's description holds these texts after some commands.
func Says(t *testing.T, v *scene.View, preset, commands string, texts ...string) {
	t.Helper()
	got := v.Describe(labtest.Play(t, preset, fmt.Sprintf(`{"type":"view","value":{"panel":%q}}, %s`, v.Name, commands)))
	for _, want := range texts {
		if !strings.Contains(got, want) {
			t.Errorf("%s after %s does not say %q:\n%s", preset, commands, want, got)
		}
	}
}

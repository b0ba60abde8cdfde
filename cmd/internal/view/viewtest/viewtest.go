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
)

// RandomLine sets a seeded line over seeded points.
func RandomLine(t *testing.T, seed uint64, view string) *lab.Lab {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 7))
	return labtest.Play(t, "blank", fmt.Sprintf(`{"type":"generate","name":"blobs","value":{"count":%d,"noise":%v,"seed":%d}},
		{"type":"weights","x":[%.2f,%.2f,%.2f]}, {"type":"view","value":%s}`,
		4+r.IntN(20), 0.2*float64(r.IntN(2)), seed, r.NormFloat64(), 0.1+r.Float64(), 3*r.NormFloat64(), view))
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

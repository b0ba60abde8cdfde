package staircase

import (
	"fmt"
	"math"
	"testing"

	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestEachStairIsTheCountOfMistakesThere(t *testing.T) {
	for seed := range uint64(60) {
		turning := seed%2 == 0
		l := viewtest.RandomLine(t, seed, fmt.Sprintf(`{"turning":%v}`, turning))
		w, _ := l.Model().Units().Output.Floats()
		s := stairsOf(l)
		if len(s.counts) < 3 {
			t.Fatalf("seed %d: %d stairs", seed, len(s.counts))
		}
		for i, count := range s.counts {
			at := (s.edges[i] + s.edges[i+1]) / 2
			w1, w2, b := w[0], w[1], at
			if turning {
				sin, cos := math.Sincos(at * math.Pi / 180)
				w1, w2 = w[0]*cos-w[1]*sin, w[0]*sin+w[1]*cos
				b = -w1*s.pivot[0] - w2*s.pivot[1]
			}
			want := viewtest.Mistakes(l, w1, w2, b)
			if count != want {
				t.Fatalf("seed %d: the stair at %v has %d mistakes, not %d", seed, at, want, count)
			}
		}
	}
}

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "xor", `{"type":"weights","x":[1,1,-0.5]}`,
		"now: 1. Fewest: 1. Most: 3.")
}

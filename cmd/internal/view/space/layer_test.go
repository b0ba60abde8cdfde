package space

import (
	"fmt"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestALayersPlacesGiveTheTrueScoresAndLieOnTheAxes(t *testing.T) {
	for _, activation := range []string{"sigmoid", "tanh", "relu"} {
		for units := 1; units <= 8; units++ {
			l := labtest.Play(t, "logistic", fmt.Sprintf(`{"type":"hidden","value":%d}, {"type":"activation","value":%q}, "finish"`, units, activation))
			p := projectionOf(l)
			weights, bias := p.slice(l.Model().Units().Output).Floats()
			for _, i := range p.examples {
				score := bias
				for axis, w := range weights {
					x := p.place(i)[axis]
					score += w * x
					if x < p.low[axis] || x > p.high[axis] {
						t.Fatalf("%d %s units: %v is not from %v to %v", units, activation, x, p.low[axis], p.high[axis])
					}
				}
				if miss := score - l.Model().Score(p.space, i).Float(); miss*miss > 1e-18 {
					t.Fatalf("%d %s units: the picture gives example %d the score %v, which is %v out", units, activation, i, score, miss)
				}
			}
		}
	}
}

func TestALayersAxesDoNotShrinkInMidRun(t *testing.T) {
	l := labtest.Play(t, "xor-network", `{"type":"activation","value":"relu"}, {"type":"unit","index":0,"x":[9,9,0]}`)
	wide := projectLayer(l, l.Model(), true).high
	if err := l.Do(lab.SetUnit(lab.Typed{Numbers: []float64{1, 1, 0}})); err != nil {
		t.Fatal(err)
	}
	if playing, paused := projectLayer(l, l.Model(), true).high, projectLayer(l, l.Model(), false).high; wide[0] != 20 || playing != wide || paused[0] != 2 {
		t.Errorf("the axes reach %v, then %v in play and %v at rest", wide, playing, paused)
	}
}

func TestWhatItSaysOfALayer(t *testing.T) {
	viewtest.Says(t, View, "xor-network", `"finish"`, "h₁: −1 to 1", "boundary is straight")
	viewtest.Says(t, View, "xor-zeros", `"finish"`, "At (0, 0): 2 of true")
	viewtest.Says(t, View, "xor-network", `{"type":"hidden","value":8}`, "The 8 hidden units, projected", "v₅h₅ + … + v₈h₈")
	viewtest.Says(t, View, "xor", `{"type":"hidden","value":2}, {"type":"activation","value":"sigmoid"}`, "h₂: 0 to 1", "do not learn")
}

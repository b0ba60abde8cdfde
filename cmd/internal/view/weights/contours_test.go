package weights

import (
	"math"
	"slices"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/viewtest"
	"example.com/perceptron/sim"
)

func surveyIn(l *lab.Lab, region [4]float64) (s *survey) {
	probe := &scene.View{Draw: func(p *scene.Panel) { s = surveyOf(p.NewChart(p.Area, region, false, "w₁", "w₂")) }}
	new(scene.Scene).Draw(l, scene.Options{Area: shape.Box(0, 0, 860, 520), Theme: shape.Light(), View: probe})
	return s
}

func TestEachContourIsWhereTheLossHasItsLevel(t *testing.T) {
	for seed := range uint64(24) {
		l := viewtest.RandomSlope(t, seed, 15, int(seed%4))
		s, units := surveyIn(l, pathOf(l).surroundings(l)), l.Model().Units()
		least, greatest := s.extremes()
		checked := 0
		for _, c := range s.contours {
			for _, at := range slices.Concat(c.lines...) {
				x := s.camera.Place(at)
				w, b := l.Model().Units().Output.Floats()
				if copy(w, x[:]) == 1 {
					b = x[1] * termsOf(l, 1)[0].x[1]
				}
				units.Output = sim.FloatWeights(w, b)
				if loss := learn.Loss(l.Model().With(units), l.Split().Training); !(math.Abs(loss-c.level) < 0.02*(greatest-least)) {
					t.Fatalf("seed %d: the contour of %v passes %v, where the loss is %v", seed, c.level, x, loss)
				}
				checked++
			}
		}
		if checked < 100 {
			t.Errorf("seed %d: the contours have %d corners", seed, checked)
		}
	}
}

func TestTheContoursFollowAFastRunAndAreCurrentAtAPause(t *testing.T) {
	l := labtest.Play(t, "delta", `{"type":"speed","value":7}, "play"`)
	region := [4]float64{-2, 2, -2, 2}
	for range 60 {
		surveyIn(l, region)
		l.Tick(time.Second / 60)
	}
	if held := surveyIn(l, region).held; held.B.Sign() >= 0 {
		t.Errorf("after a second the contours are still those of %v", held)
	}
	if l.Do(lab.Pause) != nil || !surveyIn(l, region).held.Equal(l.Model().Units().Output) {
		t.Error("the contours are not those of the current weights")
	}
}

func TestItSaysWhichSliceItShows(t *testing.T) {
	viewtest.Says(t, View, "delta", `{"type":"epochs","value":100}`, "Contours of the mean loss at b = −1.55.")
	viewtest.Says(t, View, "xor-network", `"step"`, "of the output unit only")
}

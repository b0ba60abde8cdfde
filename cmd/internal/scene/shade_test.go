package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
)

// strengthAt returns the strength of a picture's shade at a point, from −1 to 1.
func strengthAt(picture *shape.Picture, at shape.Point) float64 {
	for _, s := range shapesOf[shape.Shade](picture) {
		return math.Tanh(s.At(at))
	}
	for _, fill := range shapesOf[shape.Fill](picture) {
		polygon, inside := fill.Polygons[0], true
		for i, corner := range polygon {
			inside = inside && polygon[(i+1)%len(polygon)].Sub(corner).Perp().Dot(at.Sub(corner)) >= 0
		}
		if inside {
			return math.Copysign(float64(fill.Color.A)/255/deepestShade, float64(fill.Color.B)-float64(fill.Color.R))
		}
	}
	return math.NaN()
}

func TestTheShadeIsTheOutput(t *testing.T) {
	const logistic = `{"type":"rule","value":"logistic"}, `
	for _, c := range [][2]string{
		{"logistic", `"epoch"`},
		{"delta", `"finish"`},
		{"xor-network", `"finish"`},
		{"xor-network", `{"type":"activation","value":"relu"}, {"type":"hidden","value":8}, "finish"`},
		{"belt", logistic + `{"type":"scale","value":"standardise"}, "epoch"`},
		{"belt", `{"type":"rule","value":"delta"}, {"type":"rate","value":0.01}, "finish"`},
		{"welcome", logistic + `{"type":"lift","value":["x1^2","x2^2"]}, {"type":"weights","x":[0,0,-1,-1,9]}`},
		{"xor", logistic + `{"type":"hidden","value":3}, {"type":"activation","value":"step"}, {"type":"weights","x":[2,-1,1,-0.5]}`},
		{"blank", logistic + `{"type":"inputs","value":1}, {"type":"add","x":[1],"label":1}, {"type":"weights","x":[2,-1]}`},
		{"blank", logistic + `{"type":"inputs","value":1}, {"type":"add","x":[1],"label":1}, {"type":"hidden","value":2}, "finish"`},
	} {
		l := labtest.Play(t, c[0], c[1])
		var s Scene
		picture, forward := s.Draw(l, onPage(860, 520)), l.Model().Forward(l.Split().Training)
		for i := range 200 {
			at := shape.Pt(float64(i*37%860)+0.3, float64(i*53%520)+0.3)
			x := s.Camera().Place(at)
			want := 2*forward(x[:l.Setup().Inputs()]).Output - 1
			if l.Setup().Rule.String() == "delta" {
				want = math.Tanh(forward(x[:]).Output)
			}
			if got := strengthAt(picture, at); !(math.Abs(got-want) < 0.1) && !math.IsNaN(want) {
				t.Fatalf("%v: at %v the shade is %v, not %v", c, x, got, want)
			}
		}
		if !strings.Contains(strings.Join(s.Captions(), " "), "Shade: ") {
			t.Errorf("%v: the captions are %q", c, s.Captions())
		}
	}
}

func TestANetworksBoundaryIsWithinAPixelOfTheTrueOne(t *testing.T) {
	for _, activation := range []string{"sigmoid", "tanh", "relu"} {
		l := labtest.Play(t, "xor-network", fmt.Sprintf(`{"type":"activation","value":%q}, {"type":"unit","index":0,"x":[40,30,-20]},
			{"type":"unit","index":1,"x":[-3,5,1]}, {"type":"weights","x":[2,-3,0.3]}`, activation))
		s, _ := drawPlot(l, 860, 520)
		positive, corners := l.Model().Boundary(l.Split().Training).Positive, slices.Concat(s.main.boundary(l.Model()).lines...)
		if len(corners) < 30 {
			t.Fatalf("%s: the boundary is %v", activation, corners)
		}
		for _, at := range corners {
			sides := map[bool]bool{}
			for _, near := range shape.Around(at, 1).Corners() {
				x := s.Camera().Place(near)
				sides[positive(x[:])] = true
			}
			if len(sides) != 2 {
				t.Errorf("%s: the answer does not change at %v", activation, at)
			}
		}
	}
}

func TestASteepShadeChangesColourOnTheBoundary(t *testing.T) {
	l := labtest.Play(t, "xor-network", `{"type":"unit","index":0,"x":[900,200,-500]}, {"type":"weights","x":[6,0,-3]}`)
	s, picture := drawPlot(l, 860, 520)
	corners := slices.Concat(s.main.boundary(l.Model()).lines...)
	if len(corners) < 30 {
		t.Fatalf("the boundary is %v", corners)
	}
	for _, at := range corners[2 : len(corners)-2] {
		if left, right := strengthAt(picture, at.Sub(shape.Pt(2, 0))), strengthAt(picture, at.Add(shape.Pt(2, 0))); !(left < 0 && right > 0) {
			t.Errorf("beside %v the shade is %v and %v", at, left, right)
		}
	}
}

func TestASlopesCorrectionFollowsDeltaAndNotTheLabel(t *testing.T) {
	// The point (2, 3) has the label +1. Its score is −0.3, or 5 with the second weights.
	for weights, c := range map[string]struct {
		text string
		sign float64
	}{"0.5,-0.5,0.2": {"+ 0.13 × x", 1}, "1,1,0": {"− 0.4 × x", -1}} {
		l := labtest.Play(t, "worked", `{"type":"rule","value":"delta"}, {"type":"weights","x":[`+weights+`]}, "step"`)
		picture := new(Scene).Draw(l, onPage(860, 520))
		cosine := shaftOf(picture, shape.Light().Example).Dot(shaftOf(picture, shape.Light().Correction))
		if math.Abs(cosine-c.sign) > 1e-9 || !strings.Contains(wordsOn(picture), c.text) {
			t.Errorf("from %s the cosine is %v, and it reads %s", weights, cosine, wordsOn(picture))
		}
	}
}

func TestAFastRunsShadeDoesNotFlicker(t *testing.T) {
	// This network is stuck: each step pulls its output towards that example's target, and the next pulls it back.
	l := labtest.Play(t, "xor-stuck", `"finish", "play"`)
	var s Scene
	o := onPage(430, 430)
	o.Still = false
	var shown, actual []float64
	for range 120 {
		l.Tick(time.Second / 60)
		shown = append(shown, strengthAt(s.Draw(l, o), s.Camera().Screen(Place{})))
		actual = append(actual, 2*l.Model().Forward(l.Split().Training)([]float64{0, 0}).Output-1)
	}
	spread := func(values []float64) float64 { return slices.Max(values[60:]) - slices.Min(values[60:]) }
	if !(spread(shown) < spread(actual)/4) {
		t.Errorf("the shade varies by %v, and the output by %v", spread(shown), spread(actual))
	}
	if err := l.Do(lab.Pause); err != nil || !l.Smoothed().Units().Equal(l.Model().Units()) {
		t.Errorf("a paused run is not shown as it is: %v", err)
	}
	l = labtest.Play(t, "xor-stuck", `{"type":"rate","value":10}, "play"`)
	if shapesOf[shape.Shade](s.Draw(l, o)) != nil {
		t.Error("at a rate that turns the output round in one step, the shade would flash")
	}
}

func TestACurveIsTracedOnlyWhenItChanges(t *testing.T) {
	l := labtest.Play(t, "xor-network", `"step"`)
	var s Scene
	values := func() *float64 { return &shapesOf[shape.Shade](s.Draw(l, onPage(860, 520)))[0].Values[0] }
	first := values()
	if values() != first {
		t.Error("the same model was shaded again")
	}
	if err := l.Do(lab.Step); err != nil || values() == first {
		t.Errorf("the next model has the same shade: %v", err)
	}
}

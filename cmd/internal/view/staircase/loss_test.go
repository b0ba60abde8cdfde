package staircase

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/viewtest"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func do(t *testing.T, l *lab.Lab, format string, args ...any) {
	t.Helper()
	c, err := lab.Decode(fmt.Appendf(nil, format, args...))
	if err != nil || l.Do(c) != nil {
		t.Fatal(format, args, err)
	}
}

// modelAt returns the model that a place on the stairs' axis stands for.
func modelAt(l *lab.Lab, s stairs, at float64) learn.Model {
	units := l.Model().Units()
	units.Hidden = slices.Clone(units.Hidden)
	edge, unit := lab.Edge{Unit: lab.OutputUnit, Input: 2}, &units.Output
	if l.Setup().HiddenLearns() {
		edge = l.Walk().Chosen
	}
	if edge.Unit != lab.OutputUnit {
		unit = &units.Hidden[edge.Unit]
	}
	w, b := unit.Floats()
	switch {
	case s.pivot != nil:
		sin, cos := math.Sincos(at * math.Pi / 180)
		w = []float64{w[0]*cos - w[1]*sin, w[0]*sin + w[1]*cos}
		b = -w[0]*s.pivot[0] - w[1]*s.pivot[1]
	case edge.Input < len(w):
		w[edge.Input] = at
	case l.Setup().Notation == scenario.Threshold:
		b = -at
	default:
		b = at
	}
	*unit = sim.FloatWeights(w, b)
	return l.Model().With(units)
}

// checkLoss holds the stairs, the curve and the tangent to the model's own counts and losses.
// The curve may be off by a share of its height.
func checkLoss(t *testing.T, l *lab.Lab, share float64) {
	t.Helper()
	s, examples := stairsOf(l), l.Split().Training
	loss := func(at float64) float64 { return learn.Loss(modelAt(l, s, at), examples) }
	const h = 1e-6
	now, _ := l.Loss()
	slope := (loss(s.now+h) - loss(s.now-h)) / (2 * h)
	if !(math.Abs(s.loss.slope-slope) < 1e-7 && math.Abs(s.loss.now[1]-now) < 1e-12 && math.Abs(loss(s.now)-now) < 1e-12) {
		t.Fatalf("%s: the tangent has %v and the slope %v, not %v and %v", s.Title, s.loss.now, s.loss.slope, now, slope)
	}
	height := 0.0
	for _, x := range s.loss.places {
		height = max(height, x[1])
	}
	for _, x := range s.loss.places {
		if !(math.Abs(x[1]-loss(x[0])) <= share*height) {
			t.Fatalf("%s: the curve passes %v, where the loss is %v", s.Title, x, loss(x[0]))
		}
	}
	if examples.Len() > mostSummed {
		return // Counting at each of so many stairs would take seconds.
	}
	for i, count := range s.counts {
		at := (s.edges[i] + s.edges[i+1]) / 2
		if want := examples.Len() - modelAt(l, s, at).Correct(examples); count != want {
			t.Fatalf("%s: the stair at %v has %d mistakes, not %d", s.Title, at, count, want)
		}
	}
}

func TestTheCurveIsTheLossAndItsTangentAgreesWithFiniteDifferences(t *testing.T) {
	for seed := range uint64(30) {
		l := viewtest.RandomSlope(t, seed, 12, 0)
		checkLoss(t, l, 1e-9)
		do(t, l, `{"type":"view","value":{"turning":true}}`)
		checkLoss(t, l, 1e-9)
		l = viewtest.RandomSlope(t, seed, 12, 2)
		for weight := range 9 {
			do(t, l, `{"type":"choose-weight","index":%d,"input":%d}`, weight/3-1, weight%3)
			checkLoss(t, l, 1e-9)
		}
	}
}

func TestOfManyPointsTheTangentIsExactAndTheCurveIsNear(t *testing.T) {
	for seed := range uint64(4) {
		checkLoss(t, viewtest.RandomSlope(t, seed, 5000, int(seed%2)*3), 0.06)
	}
}

func TestTheAxesOfAFastRunSeldomMove(t *testing.T) {
	l := labtest.Play(t, "logistic", `{"type":"rate","value":1}, {"type":"speed","value":7}, "play"`)
	var last axes
	moves := 0
	for range 300 {
		l.Tick(time.Second / 60)
		s := stairsOf(l)
		_, top := scene.LossRange(s.loss.top, below)
		if now := (axes{s.edges[0], s.edges[len(s.counts)], top}); now != last {
			last, moves = now, moves+1
		}
	}
	if moves > 15 || l.Progress().Steps < 400 {
		t.Errorf("the axes moved %d times in %d steps", moves, l.Progress().Steps)
	}
}

func TestWhatItSaysOfTheLoss(t *testing.T) {
	// With zero weights the mean of ½(y − b)² over AND is ½, and its slope is the mean of −y.
	viewtest.Says(t, View, "delta", `"pause"`, "Mean loss now: 0.5. Slope of the tangent: 0.5. The loss falls as b falls.", "the slope for one example")
	viewtest.Says(t, View, "delta", `{"type":"notation","value":"theta"}`, "Slope of the tangent: −0.5. The loss falls as θ rises.")
	viewtest.Says(t, View, "xor-zeros", `"pause"`, "as w₁₁ changes", "The tangent is level.")
	viewtest.Says(t, View, "belt", `{"type":"rule","value":"delta"}, "finish"`, "too large to draw")
}

package app

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// newDrawing returns a user on Blank who has sent these commands.
func newDrawing(t *testing.T, commands ...string) user {
	t.Helper()
	u := newUser(t, "blank")
	for _, c := range commands {
		if err := u.Send([]byte(c)); err != nil {
			t.Fatal(err)
		}
	}
	return u
}

func (u user) weights() sim.Weights { return u.lab.Model().Units().Output }

func TestAPointWinsOverTheArrowAndTheLine(t *testing.T) {
	// The arrow runs from the origin to the right, and the line is the x₂ axis.
	for _, x := range [][]float64{{1.5, 0}, {0, 3}} {
		for _, e := range []control.Event{mouse, touch} {
			u := newDrawing(t, `{"type": "weights", "x": [2, 0, 0]}`)
			u.Report(u.Do(lab.Add(lab.Point{X: x, Label: 1})))
			before, offCentre := u.weights(), shape.Pt(3, 0)
			u.stroke(e, u.at(x[0], x[1]).Add(offCentre), u.at(3, -2).Add(offCentre))
			u.wantPoints([3]float64{3, -2, 1})
			u.press(false, "Ctrl+z", "3")
			u.stroke(e, u.at(x[0], x[1]).Add(offCentre))
			u.wantPoints([3]float64{x[0], x[1], -1})
			u.press(false, "4")
			u.stroke(e, u.at(x[0], x[1]).Add(offCentre))
			u.wantPoints()
			if !u.weights().Equal(before) {
				t.Errorf("a point at %v: the weights became %v", x, u.weights())
			}
		}
	}
}

func TestALockedPointDoesNotCoverTheArrow(t *testing.T) {
	u := newDrawing(t, `{"type": "weights", "x": [2, 0, 0]}`, `{"type": "add", "x": [1.5, 0], "label": 1}`)
	c := u.controller()
	c.Locks.Points = true
	from, to := u.at(1.5, 0), u.at(0, 2)
	for _, e := range []control.Event{{Type: "down", X: from.X, Y: from.Y}, {Type: "up", X: to.X, Y: to.Y}} {
		if _, err := c.Handle(e); err != nil {
			t.Fatal(err)
		}
	}
	if !u.weights().Equal(sim.FloatWeights([]float64{0, 2}, 0)) {
		t.Errorf("the weights are %v", u.weights())
	}
}

func TestAFingerOnTheLineScrollsUnlessItMeansToDrag(t *testing.T) {
	for name, c := range map[string]struct {
		way   shape.Point
		rest  float64
		fixed bool
		drags bool
	}{
		"a swipe up":                  {way: shape.Pt(3, -12)},
		"a swipe down":                {way: shape.Pt(-5, 12), rest: 100},
		"a drag sideways":             {way: shape.Pt(12, -3), drags: true},
		"a drag after a rest":         {way: shape.Pt(0, -12), rest: 400, drags: true},
		"a page that does not scroll": {way: shape.Pt(0, -12), fixed: true, drags: true},
	} {
		for _, start := range [][2]float64{{-3, 3}, {1.5, 1.5}} { // These are on the line and on the arrow.
			u := newDrawing(t, `{"type": "weights", "x": [2, 2, 0]}`)
			before, from := u.weights(), u.at(start[0], start[1])
			finger := func(kind string, steps, time float64) bool {
				at := from.Add(c.way.Mul(steps))
				return u.Pointer(control.Event{Type: kind, Touch: true, Fixed: c.fixed, X: at.X, Y: at.Y, Time: time}).Holding
			}
			heldAtOnce := finger("down", 0, 1000)
			held := finger("move", 1, 1000+c.rest)
			finger("move", 5, 2000)
			finger("up", 5, 2000)
			if moved := !u.weights().Equal(before); moved != c.drags || held != c.drags || heldAtOnce != c.fixed {
				t.Errorf("%s from %v: moved %v, held %v, held at once %v", name, start, moved, held, heldAtOnce)
			}
			u.wantPoints()
		}
	}
}

func TestTheCursorFollowsAnUndonePoint(t *testing.T) {
	for _, keys := range [][]string{{"Enter", "Ctrl+z"}, {"Ctrl+z"}} {
		u := newDrawing(t, `{"type": "add", "x": [1, 1], "label": 1}`)
		u.FocusPlot(true)
		u.press(true, "j", "Enter", "ArrowRight", "ArrowRight", "ArrowRight")
		u.press(true, keys...)
		u.press(true, "Enter", "ArrowUp")
		u.wantPoints([3]float64{1, 1.5, 1})
	}
}

func TestEscapePutsAPointDown(t *testing.T) {
	u := newDrawing(t, `{"type": "add", "x": [1, 1], "label": 1}`)
	u.FocusPlot(true)
	u.press(true, "j", "Enter", "ArrowRight", "Escape", "ArrowRight")
	u.wantPoints([3]float64{1.5, 1, 1})
	if u.Key(Key{Name: "Escape", InPlot: true}) {
		t.Error("with no point carried, Escape belongs to the host")
	}
}

func TestATypedPointIsBroughtIntoView(t *testing.T) {
	u := newDrawing(t, `{"type": "add", "x": [1, 1], "label": 1}`, `{"type": "add", "x": [40, -2], "label": -1}`)
	before := u.Camera()
	if err := u.Send([]byte(`{"type": "show-point", "index": 0}`)); err != nil || !reflect.DeepEqual(u.Camera(), before) {
		t.Errorf("the view moved for a point in sight: %v", err)
	}
	if err := u.Send([]byte(`{"type": "show-point", "index": 1}`)); err != nil || !u.Camera().Frame.Contains(u.at(40, -2)) {
		t.Errorf("the point is out of sight: %v", err)
	}
	if u.Send([]byte(`{"type": "show-point", "index": 2}`)) == nil {
		t.Error("there is no third point")
	}
}

func TestTheRateKeysGoTheirOwnWayFromAnyRate(t *testing.T) {
	rates := newDrawing(t, `"reset"`).lab.Rates()
	least, most := rates[0], rates[len(rates)-1]
	for _, c := range []struct{ from, down, up float64 }{
		{most * 500, most, most * 500}, {least / 500, least / 500, least}, {1.01, 1, 2}, {1, 0.5, 2},
	} {
		for key, want := range map[string]float64{"[": c.down, "]": c.up} {
			u := newDrawing(t, fmt.Sprintf(`{"type": "rate", "value": %g}`, c.from))
			u.press(false, key)
			if got := u.lab.Setup().Rate; got != want {
				t.Errorf("%s from %g gives %g, want %g", key, c.from, got, want)
			}
		}
	}
}

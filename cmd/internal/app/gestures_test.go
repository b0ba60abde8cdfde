package app

import (
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

func send(a *App, m commandtest.Message) error { return a.Send(m.JSON()) }

// user works an App as a person would.
type user struct {
	*App
	t *testing.T
}

func newUser(t *testing.T, name string) user {
	t.Helper()
	s, err := preset.Load(name, locale.English())
	if err != nil {
		t.Fatal(err)
	}
	// A clock that moves each time it is read slices long work in the same way on every machine.
	var now time.Time
	a, err := New(s, lab.Options{Clock: func() time.Time {
		now = now.Add(100 * time.Microsecond)
		return now
	}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.own.Close)
	return user{a, t}
}

func (u user) at(x1, x2 float64) shape.Point { return u.Camera().Screen(scene.Place{x1, x2}) }

// stroke presses at the first point, moves through the rest and lets go.
func (u user) stroke(e control.Event, path ...shape.Point) {
	for i, at := range append(path, path[len(path)-1]) {
		e.Type, e.X, e.Y = "move", at.X, at.Y
		if i == 0 {
			e.Type = "down"
		} else if i == len(path) {
			e.Type = "up"
		}
		u.Pointer(e)
	}
}

func (u user) press(inPlot bool, names ...string) {
	for _, name := range names {
		bare := strings.TrimPrefix(name, "Ctrl+")
		if !u.Key(Key{Name: bare, Control: bare != name, InPlot: inPlot}) {
			u.t.Fatalf("%q is not a key", name)
		}
		u.lab.Settle()
	}
}

func (u user) wantPoints(want ...[3]float64) {
	u.t.Helper()
	got := [][3]float64{}
	for _, p := range u.State().Points {
		got = append(got, [3]float64{p.X[0], p.X[1], float64(p.Label)})
	}
	if !reflect.DeepEqual(got, append([][3]float64{}, want...)) {
		u.t.Errorf("points %v, want %v", got, want)
	}
}

var mouse, rightButton, touch = control.Event{}, control.Event{Secondary: true}, control.Event{Touch: true}

func TestPlacingAndEditingPoints(t *testing.T) {
	u := newUser(t, "blank")
	u.stroke(mouse, u.at(1.03, 2.48))
	u.stroke(rightButton, u.at(-2.31, -1.04))
	u.wantPoints([3]float64{1, 2.5, 1}, [3]float64{-2.3, -1, -1})
	grab := shape.Pt(4, -3)
	u.stroke(mouse, u.at(1, 2.5).Add(grab), u.at(2, 2), u.at(3, 1).Add(grab))
	u.press(false, "3")
	u.stroke(touch, u.at(-2.3, -1))
	u.wantPoints([3]float64{3, 1, 1}, [3]float64{-2.3, -1, 1})
	u.press(false, "4")
	u.stroke(mouse, u.at(3, 1))
	u.wantPoints([3]float64{-2.3, -1, 1})
	u.press(false, "Ctrl+z", "Ctrl+z", "Ctrl+z")
	u.wantPoints([3]float64{1, 2.5, 1}, [3]float64{-2.3, -1, -1})
}

func TestZoomingInGivesFinerPlaces(t *testing.T) {
	u := newUser(t, "blank")
	for range 6 {
		u.press(false, "i")
	}
	u.stroke(mouse, u.at(0.1502, -0.2498))
	u.wantPoints([3]float64{0.15, -0.25, 1})
}

func TestTheLineSlidesAndTheArrowTurns(t *testing.T) {
	u := newUser(t, "blank")
	if err := send(u.App, commandtest.Message{Type: "weights", X: []float64{2, 0, 0}}); err != nil {
		t.Fatal(err)
	}
	u.stroke(mouse, u.at(0, 3), u.at(1.5, 3))
	if !u.lab.Model().Units().Output.Equal(sim.FloatWeights([]float64{2, 0}, -3)) {
		t.Errorf("after sliding: %v", u.lab.Model().Units().Output)
	}
	u.stroke(mouse, u.at(3.5, 0), u.at(3, 2), u.at(1.5, 3))
	if !u.lab.Model().Units().Output.Equal(sim.FloatWeights([]float64{0, 2}, 0)) {
		t.Errorf("after turning: %v", u.lab.Model().Units().Output)
	}
	u.stroke(mouse, u.at(-3, 0))
	u.wantPoints([3]float64{-3, 0, 1}) // a click on the line is still a click
}

func TestOneFingerScrollsAndTwoZoom(t *testing.T) {
	u := newUser(t, "blank")
	before, from := u.Camera(), u.at(-1, 0)
	if u.Pointer(control.Event{Type: "down", ID: 1, Touch: true, X: from.X, Y: from.Y}).Holding {
		t.Error("one finger on the plane belongs to the page")
	}
	u.stroke(control.Event{ID: 2, Touch: true}, u.at(1, 0), u.at(3, 0))
	u.Pointer(control.Event{Type: "up", ID: 1, Touch: true, X: from.X, Y: from.Y})
	if zoom := before.PerPixel[0] / u.Camera().PerPixel[0]; math.Abs(zoom-2) > 1e-9 || u.at(-1, 0).Sub(from).Len() > 1e-6 {
		t.Errorf("zoomed by %v", zoom)
	}
	before = u.Camera()
	if u.stroke(touch, u.at(0, 0), u.at(0, 2)); u.Camera() != before {
		t.Error("one finger moved the view")
	}
	u.wantPoints()
}

func TestTheKeyboardPlacesAndMovesPoints(t *testing.T) {
	u := newUser(t, "blank")
	u.FocusPlot(true)
	u.press(true, "ArrowRight", "ArrowUp", "Enter", "2", "ArrowLeft", "ArrowLeft", "Enter")
	u.wantPoints([3]float64{0.5, 0.5, 1}, [3]float64{-0.5, 0.5, -1})
	u.press(true, "j", "Enter", "ArrowDown", "ArrowDown", "Enter", "l")
	if got := u.Contents().Announcement.Text; got != "Point 1, class −1, at (0.5, −0.5)." {
		t.Errorf("announced %q", got)
	}
	u.press(true, "k", "Delete")
	u.wantPoints([3]float64{0.5, -0.5, -1})
}

func TestAScreenReaderHearsStepsButIsNotFlooded(t *testing.T) {
	u := newUser(t, "welcome")
	u.press(false, "s")
	heard := u.Contents().Announcement
	if !strings.Contains(heard.Text, "Point 1 ● scores −8.5: misclassified") {
		t.Errorf("a step: %q", heard.Text)
	}
	for u.press(false, " "); u.lab.Playing(); {
		u.Tick(50 * time.Millisecond)
	}
	if last := u.Contents().Announcement; last.Serial != heard.Serial+1 || !strings.Contains(last.Text, "Converged") {
		t.Errorf("%d announcements, the last %q", last.Serial-heard.Serial, last.Text)
	}
}

func TestAPausedAppDrawsNothing(t *testing.T) {
	u, area := newUser(t, "xor"), shape.Box(0, 0, 700, 500)
	u.press(false, "s")
	for range 10 {
		u.Tick(200 * time.Millisecond)
	}
	u.Picture(area)
	revision := u.Revision()
	u.Tick(time.Second)
	if _, changed := u.Picture(area); changed || u.Revision() != revision {
		t.Error("something changed at rest")
	}
}

func TestALearningUnitsLineSlidesAndTheBentBoundaryDoesNot(t *testing.T) {
	u := newUser(t, "xor-network")
	before := u.lab.Model().Units()
	u.Report(u.Do(lab.Play))
	// The first unit's line, 0.5x₁ + 0.4x₂ − 0.1 = 0, is carried from (−0.4, 0.75) to (−0.4, 0).
	u.stroke(mouse, u.at(-0.4, 0.75), u.at(-0.4, 0))
	want := before
	want.Hidden = []sim.Weights{sim.FloatWeights([]float64{0.5, 0.4}, 0.2), before.Hidden[1]}
	if !u.lab.Model().Units().Equal(want) || u.lab.Playing() {
		t.Errorf("after sliding: %v, playing %v", u.lab.Model().Units(), u.lab.Playing())
	}
	u.Report(u.Do(lab.Undo))
	u.stroke(mouse, u.at(0.4, 0.83), u.at(0.6, 1.3))
	if !u.lab.Model().Units().Equal(before) {
		t.Errorf("after a drag on the boundary: %v", u.lab.Model().Units())
	}
}

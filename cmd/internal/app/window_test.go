package app

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
)

// cellOnStage returns the middle of a cell of the first picture that has the window on it.
func cellOnStage(a *App, column, row float64) shape.Point {
	a.Picture(shape.Box(0, 0, 860, 430))
	pane := a.scene.PaneAt(shape.Pt(60, 60))
	return pane.Box.Min.Add(shape.Pt(column+0.5, row+0.5).Mul(pane.Box.Width() / float64(pane.Grid.Width)))
}

func TestTheWindowMovesByMouseFingerAndKeys(t *testing.T) {
	d := newDesk(t, "connected")
	u := user{d.App, t}
	d.do("window", "", 3)
	d.do("step", "", nil)
	want := func(after string, column, row int) {
		t.Helper()
		if got := d.lab.Setup().View.Place; got != [2]int{column, row} || d.lab.StepCount() != 1 {
			t.Errorf("after %s the window is at %v, at step %d", after, got, d.lab.StepCount())
		}
	}
	u.stroke(control.Event{}, cellOnStage(d.App, 5, 2))
	want("a click beside it", 4, 1)
	before := d.lab.Chosen()
	u.stroke(control.Event{}, cellOnStage(d.App, 6, 3))
	want("a click in it", 4, 1)
	if before != -1 || d.lab.Chosen() != 1 {
		t.Errorf("the two clicks choose pictures %d and %d", before, d.lab.Chosen())
	}
	u.stroke(control.Event{}, cellOnStage(d.App, 4, 1), cellOnStage(d.App, 2, 2))
	want("a drag by its corner", 2, 2)
	u.stroke(control.Event{Touch: true}, cellOnStage(d.App, 3, 3), shape.Pt(5000, -50))
	want("a swipe off the stage", 6, 0)
	at := cellOnStage(d.App, 7, 1)
	if !d.Pointer(control.Event{Type: "down", Touch: true, X: at.X, Y: at.Y}).Holding {
		t.Error("a finger on the window lets the page scroll")
	}
	d.Pointer(control.Event{Type: "cancel", Touch: true})
	u.press(true, "ArrowRight", "ArrowLeft", "ArrowDown")
	want("three keys", 5, 1)
	d.holds(d.Contents().Announcement.Text, "Window at column 6, row 2. Wherever the window is put")
	if svg := d.exported("svg", nil); !strings.Contains(svg, "Window at column 6, row 2") || strings.Contains(svg, "Drag") {
		t.Errorf("the figure is %s", svg)
	}
	d.holds(strings.Join(d.scene.Captions(), " "), "Drag the green window")

	reopened := newDesk(t, "blank")
	reopened.do("load", "", d.saved())
	d.holds(reopened.Contents().Description, "Window at column 6, row 2")

	d.do("tool", "erase", nil)
	u.stroke(control.Event{}, cellOnStage(d.App, 0, 0))
	if s := d.lab.Setup(); len(s.Points) != 3 || s.View.Place != [2]int{5, 1} {
		t.Errorf("the eraser leaves %d pictures, and the window at %v", len(s.Points), s.View.Place)
	}
}

func TestTheSlidersFitThePicturesAndStateTheLimit(t *testing.T) {
	if newDesk(t, "iris-4").Contents().Window != nil || newDesk(t, "letters").Contents().Window.Width != nil {
		t.Error("a slider is offered where it has no use")
	}
	d := newDesk(t, "connected")
	d.do("window", "", 9)
	d.do("figure-width", "", 6)
	if c := d.Contents().Window; c.Side.At != 6 || c.Side.Most != 6 || c.Side.Text != "6\u00a0×\u00a05" || c.Width.At != 6 || c.Detectors != "Detectors: 4 (limit 4,096)" {
		t.Errorf("%+v", c)
	}
	d = newDesk(t, "digits")
	for _, m := range []commandtest.Message{{Type: "digits", Value: "8,rest"}, {Type: "window", Value: 1}} {
		if err := send(d.App, m); err != nil {
			t.Fatal(err)
		}
	}
	d.holds(d.Contents().Window.Detectors, "(limit 2,781)")
	d.holds(d.lab.Locale().Sentence(send(d.App, commandtest.Message{Type: "window", Value: 3})), "more than 2,781 detectors")
}

func TestAWindowIsOfferedUntilItSeparates(t *testing.T) {
	for name, want := range map[string]int{"letters-moved": 2, "connected": 9} {
		d := newDesk(t, name)
		for {
			d.do("epochs", "", 20)
			actions := d.Contents().Advice.Actions
			i := slices.IndexFunc(actions, func(a explain.Action) bool { return a.Type == "window" })
			if i < 0 {
				break
			}
			d.do("window", "", actions[i].Value)
		}
		if v := d.Contents().Verdict; d.lab.Setup().Window != want || v.Kind != "separable" || strings.Contains(v.Lead, "only looks") != (name == "connected") {
			t.Errorf("%s ends at a window of %d, with %+v", name, d.lab.Setup().Window, v)
		}
	}
}

func TestTheProofUnderAWindowNamesItsPictures(t *testing.T) {
	d := newDesk(t, "connected")
	d.do("window", "", 8)
	d.do("view", "", map[string]bool{"proof": true})
	v := d.Contents().Verdict
	d.holds(v.Headline+" "+v.Lead, "Not linearly separable through a window of 8\u00a0×\u00a05. Wherever the window is put")
	d.holds(v.Reasons[0], "The ● blend is 1/2 × picture 2 + 1/2 × picture 3. The ▲ blend is 1/2 × picture 1 + 1/2 × picture 4.")
}

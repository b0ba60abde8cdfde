package app

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim/proof"
)

func (d *desk) sendAll(messages ...commandtest.Message) {
	d.t.Helper()
	for _, m := range messages {
		if err := send(d.App, m); err != nil {
			d.t.Fatal(err)
		}
		d.finish()
	}
}

func TestDigitsAreNamedInALinkAndAnAutosaveWithTheUsersPicturesOnTop(t *testing.T) {
	d := newDesk(t, "digits")
	d.do("digits", "", "8,rest")
	if s := d.lab.Setup(); len(s.Points) != 1797 || preset.Intact(s) != "digits" || s.Names.Negative != "other digits" || s.HoldOut != 0.2 {
		t.Fatalf("%d points, with %+v", len(s.Points), s.Names)
	}
	d.do("epoch", "", nil)
	d.sendAll(
		commandtest.Message{Type: "add", X: slices.Repeat([]float64{16, 0.5}, 32), Label: 1},
		commandtest.Message{Type: "set-input", Index: 40, Input: 3, Value: 1},
		commandtest.Message{Type: "erase", Index: 700},
		commandtest.Message{Type: "relabel", Index: 900},
	)
	d.Autosave(true)
	link, err := d.lab.Scenario().Link("https://example.org/")
	work := d.works[len(d.works)-1]
	if err != nil || len(link) > 1500 || len(work.Points) > 0 || len(work.Scenario) > 20_000 {
		t.Fatalf("the link has %d bytes and the autosave %d and %d: %v", len(link), len(work.Scenario), len(work.Points), err)
	}
	linked, stored := newDesk(t, "blank"), newDesk(t, "blank")
	linked.do("load", "", link)
	if err := stored.reopen(work); err != nil {
		t.Fatal(err)
	}
	for _, other := range []*desk{linked, stored} {
		if other.finish(); other.saved() != d.saved() || !preset.SamePoints(other.lab.Setup().Points, d.lab.Setup().Points) {
			t.Errorf("came back as %s", other.saved())
		}
	}
}

func TestAWindowsRunBeginsAgainOnlyWhenItsDetectorsChange(t *testing.T) {
	d := newDesk(t, "connected")
	d.do("window", "", 2)
	d.do("epoch", "", nil)
	detectors := len(d.lab.Setup().Detectors)
	d.sendAll(commandtest.Message{Type: "relabel", Index: 0})
	if d.lab.Progress().Steps != 4 {
		t.Errorf("a new label left %d steps", d.lab.Progress().Steps)
	}
	d.sendAll(commandtest.Message{Type: "add", X: make([]float64, 45), Label: 1})
	if s := d.lab.Setup(); d.lab.Progress().Steps != 0 || len(s.Detectors) != detectors+8*4 {
		t.Errorf("a blank picture left %d steps, and %d detectors of %d", d.lab.Progress().Steps, len(s.Detectors), detectors)
	}
	d.do("undo", "", nil)
	if d.lab.Progress().Steps != 4 || len(d.lab.Setup().Detectors) != detectors {
		t.Error("undo did not bring the run back")
	}
}

func TestAWiderFigureDefeatsTheWindowAgain(t *testing.T) {
	d := newDesk(t, "connected")
	for _, c := range []struct {
		command   string
		value     int
		separable bool
	}{{"window", 8, false}, {"window", 9, true}, {"figure-width", 10, false}, {"figure-width", 32, false}, {"window", 32, true}, {"figure-width", 3, true}} {
		d.do(c.command, "", c.value)
		d.lab.Settle()
		if got := d.lab.Verdict().Outcome; got == proof.Undecided || (got == proof.Separable) != c.separable || preset.Intact(d.lab.Setup()) != "connected" {
			t.Errorf("after %s %d it is %v", c.command, c.value, got)
		}
	}
}

func TestWhatPicturesRefuseIsSaidAndChangesNothing(t *testing.T) {
	for _, c := range [][4]string{
		{"xor", "window", "2", "needs a grid"}, {"letters", "grid", "4x4", "is 16, but the number of inputs is 25"}, {"letters", "grid", "33x1", "from 1 to 32"},
		{"letters", "window", "-1", "from 1 to 32"}, {"letters", "digits", "1,2", "only in the preset “digits”"}, {"digits", "digits", "3,3", "two different ones"},
		{"connected", "figure-width", "2", "from 3 to 32"}, {"xor", "figure-width", "9", "only in the preset “connected”"},
	} {
		d := newDesk(t, c[0])
		before := d.saved()
		d.holds(d.lab.Locale().Sentence(send(d.App, commandtest.Message{Type: c[1], Value: c[2]})), c[3])
		if d.saved() != before {
			t.Errorf("%v changed the lab", c)
		}
	}
}

// Everything that can be shown or exported is asked for after each command, so that no part may count the features by itself.
func TestAnyCommandsLeavePicturesWhole(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 1))
	values := map[string][]any{
		"window": {0, 1, 2, 3, 9}, "grid": {"none", "5x5", "9x5"}, "figure-width": {3, 9}, "hold-out": {0, 0.3}, "seed": {1, 2}, "hidden": {0, 2}, "inputs": {2, 25},
		"arithmetic": {"exact", "float64"}, "learner": {"pocket", "averaged"}, "scale": {"none", "centre"}, "use-bias": {true, false}, "rate": {0.1, 1},
	}
	kinds := strings.Fields("window window window window figure-width grid hold-out seed hidden inputs arithmetic learner scale use-bias rate " +
		"step step mistake epoch epoch back reset undo redo clear add add erase relabel random-weights view view view pad-set pad-edit pad-add pad-save")
	for round := range 24 {
		d := newDesk(t, []string{"letters", "letters-moved", "connected"}[round%3])
		if inputs := round % 8; inputs > 0 && inputs <= 3 { // So few are drawn as a line, a plane or a box.
			d.do("inputs", "", inputs)
			d.do("grid", "", fmt.Sprint(inputs, "x1"))
		}
		d.do("window", "", 1+r.IntN(2))
		var made []string
		for range 12 {
			m := commandtest.Message{Type: kinds[r.IntN(len(kinds))], Index: r.IntN(4), Label: 1}
			if choices := values[m.Type]; choices != nil {
				m.Value = choices[r.IntN(len(choices))]
			} else if m.Type == "view" {
				m.Value = map[string]any{"panel": view.Names()[r.IntN(len(view.Names()))], "proof": true}
			}
			for range d.lab.Setup().Inputs() {
				m.X = append(m.X, float64(r.IntN(2)))
			}
			made = append(made, fmt.Sprint(m.Type, " ", m.Value))
			_ = send(d.App, m) // Some commands conflict with the window.
			d.lab.Settle()
			d.Picture(shape.Box(0, 0, 800, 600))
			contents, err := json.Marshal(d.Contents())
			s := d.lab.Setup()
			if err != nil || strings.Contains(string(contents), "⟦") || s.Dim(s.Inputs()) != d.lab.Split().Training.Dim() {
				t.Fatalf("after %q: %v, %d features", made, err, s.Dim(s.Inputs()))
			}
		}
		for _, format := range []string{"svg", "csv", "latex", "python"} {
			_ = send(d.App, commandtest.Message{Type: "export", Name: format}) // There may be no step to export.
			d.finish()
		}
		reopened := newDesk(t, "blank")
		reopened.do("load", "", d.saved())
		reopened.lab.Settle()
		if lost := reopened.lab.Timeline().Lost; lost != nil || !reflect.DeepEqual(reopened.State(), d.State()) {
			t.Fatalf("after %q the file differs: %v", made, lost)
		}
	}
}

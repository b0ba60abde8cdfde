package app

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim/dataset"
)

func (d *desk) stroke(path ...float64) {
	d.t.Helper()
	d.sendAll(commandtest.Message{Type: "pad-stroke", X: path})
}

func (d *desk) padSays(want ...string) {
	d.t.Helper()
	p := d.Contents().Pad
	for _, text := range want {
		d.holds(strings.ReplaceAll(p.Heading+" "+p.Answer+" "+strings.Join(p.Notes, " "), "\u00a0", " "), text)
	}
}

func TestADrawingIsReadTaughtUndoneAndKept(t *testing.T) {
	d := newDesk(t, "letters")
	d.padSays("Nothing is drawn yet", "All the weights are 0")
	d.do("finish", "", nil)
	d.stroke(0.1, 0.1, 0.1, 0.9, 0.9, 0.9)
	d.stroke(0.1, 0.5, 0.5, 0.5)
	d.padSays("it says ▲ L", "Ink on blue")
	d.sendAll(commandtest.Message{Type: "pad-add", Label: 1})
	d.padSays("it says ▲ L", "This is picture 13, labelled ● T.")
	if add := d.Contents().Pad.Add; add[0].Enabled || !add[1].Enabled {
		t.Errorf("the buttons are %v", add)
	}
	d.do("finish", "", nil)
	d.padSays("it says ● T")

	drawn := d.lab.Drawing().X
	link, _ := d.lab.Scenario().Link("https://example.org/")
	d.Autosave(true)
	linked, stored := newDesk(t, "blank"), newDesk(t, "blank")
	linked.do("load", "", link)
	work := d.works[len(d.works)-1]
	for _, earlier := range d.works { // Points are delivered only when they change.
		if earlier.Points != nil {
			work.Points = earlier.Points
		}
	}
	if err := stored.reopen(work); err != nil {
		t.Fatal(err)
	}
	for _, other := range []*desk{linked, stored} {
		if other.finish(); !slices.Equal(other.lab.Setup().Points[12].X, drawn) {
			t.Errorf("it came back as %s", other.saved())
		}
	}
	d.do("undo", "", nil)
	d.padSays("it says ▲ L")
	if preset.Intact(d.lab.Setup()) != "letters" {
		t.Error("undo left the drawing among the pictures")
	}
	d.do("preset", "letters-moved", nil)
	d.padSays("Nothing is drawn yet")
}

func TestUndoTakesBackStrokesAndClearBeforeEdits(t *testing.T) {
	d := newDesk(t, "letters")
	d.sendAll(commandtest.Message{Type: "erase"})
	d.stroke(0.1, 0.1, 0.9, 0.1)
	d.stroke(0.5, 0.1, 0.5, 0.9)
	for i, c := range []struct {
		command         string
		inked, pictures int
	}{{"pad-clear", 0, 11}, {"undo", 9, 11}, {"undo", 5, 11}, {"redo", 9, 11}, {"undo", 5, 11}, {"undo", 0, 11}, {"undo", 0, 12}, {"redo", 0, 11}} {
		d.do(c.command, "", nil)
		if shades := d.Contents().Pad.Shades; strings.Count(shades, "g") != c.inked || len(d.lab.Setup().Points) != c.pictures {
			t.Fatalf("command %d left %s and %d pictures", i, shades, len(d.lab.Setup().Points))
		}
	}
}

func TestAGrowingStrokeTakesThePlaceOfItsBeginning(t *testing.T) {
	d := newDesk(t, "letters")
	d.stroke(0.1, 0.1, 0.9, 0.1)
	for _, c := range []struct {
		path  string
		inked int
	}{{"0.5,0.1", 4}, {"0.5,0.1,0.5,0.9", 9}} {
		if err := d.Send([]byte(`{"type":"pad-stroke","gesture":"stem","x":[` + c.path + `]}`)); err != nil {
			t.Fatal(err)
		}
		if strings.Count(d.Contents().Pad.Shades, "g") != c.inked {
			t.Errorf("after %s it is %v", c.path, d.lab.Drawing().X)
		}
	}
}

func TestAnEditedPictureIsSavedOnlyWhileItIsStillThere(t *testing.T) {
	d := newDesk(t, "digits")
	original := slices.Clone(d.lab.Setup().Points[5].X)
	d.sendAll(commandtest.Message{Type: "pad-edit", Index: 5}, commandtest.Message{Type: "pad-cell", Index: 0, Value: true}, commandtest.Message{Type: "pad-save"})
	d.padSays("Editing picture 6", "This is picture 6")
	if x := d.lab.Setup().Points[5].X; x[0] != 16 || !slices.Equal(x[1:], original[1:]) || !slices.Equal(newDesk(t, "digits").lab.Setup().Points[5].X, original) {
		t.Errorf("it was saved as %v, or the built-in digit has changed", x)
	}
	d.sendAll(commandtest.Message{Type: "erase", Index: 0})
	d.holds(d.lab.Locale().Sentence(send(d.App, commandtest.Message{Type: "pad-save"})), "No picture is being edited")
}

func TestThePadSaysWhatItsScoreLeavesOut(t *testing.T) {
	d := newDesk(t, "letters-moved")
	d.do("window", "", 4)
	d.stroke(0.1, 0.1, 0.9, 0.9)
	d.padSays("Score 0", "no training picture has there: 4.")

	d = newDesk(t, "digits")
	d.sendAll(commandtest.Message{Type: "pad-edit", Index: slices.Index(d.lab.Split().Held, true)})
	d.padSays("held out for testing")
	for learner, says := range map[string]string{"pocket": "The pocket's weights give", "averaged": "The averaged weights give"} {
		d.do("learner", "", learner)
		d.do("epoch", "", nil)
		d.padSays(says)
	}
	d.do("learner", "", "perceptron")
	d.sendAll(commandtest.Message{Type: "pad-set", X: slices.Repeat([]float64{1e308, -1e308}, 32)})
	d.do("epoch", "", nil)
	d.padSays("too large")
}

func TestWhatThePadRefusesIsSaid(t *testing.T) {
	for says, m := range map[string]commandtest.Message{
		"pairs of coordinates":   {Type: "pad-stroke", X: []float64{1}},
		"100 times across":       {Type: "pad-stroke", X: slices.Repeat([]float64{0, 0, 1, 1}, 100)},
		"number of cells is 25":  {Type: "pad-set", X: []float64{1}},
		"25":                     {Type: "pad-cell", Index: 25, Value: true},
		"12":                     {Type: "pad-edit", Index: 12},
		"should be 1 or":         {Type: "pad-add"},
		"must each be from 1 to": {Type: "new-pictures", Value: "33x2"},
		"none":                   {Type: "new-pictures", Value: "none"},
	} {
		d := newDesk(t, "letters")
		d.stroke(0.5, 0.5)
		before, drawn := d.saved(), d.lab.Drawing().X
		d.holds(d.lab.Locale().Sentence(send(d.App, m)), says)
		if d.saved() != before || !slices.Equal(d.lab.Drawing().X, drawn) {
			t.Errorf("%v changed the lab", m)
		}
	}
	d := newDesk(t, "xor")
	d.holds(d.lab.Locale().Sentence(send(d.App, commandtest.Message{Type: "pad-add", Label: 1})), "needs inputs that are a grid")
}

func TestNewPicturesAreFilledFromThePad(t *testing.T) {
	d := newDesk(t, "xor")
	d.do("new-pictures", "", "3x2")
	d.padSays("Draw a picture and add it")
	for k, label := range []int{1, -1} {
		d.do("pad-clear", "", nil)
		d.stroke(0, float64(k), 1, float64(k))
		d.sendAll(commandtest.Message{Type: "pad-add", Label: label})
	}
	d.do("finish", "", nil)
	d.padSays("Score −3: it says ▲ −1")
}

func TestEveryChoiceInTheMenusOfDigitsWorks(t *testing.T) {
	for from, count := range map[string]int{"3,8": 11, "8,rest": 10} {
		d := newDesk(t, "digits")
		d.do("digits", "", from)
		menus := d.Contents().Pad.Digits
		if len(menus[0].Choices) != 10 || len(menus[1].Choices) != count {
			t.Errorf("%s offers %v", from, menus)
		}
		for k, menu := range menus {
			for _, choice := range menu.Choices {
				d.do("digits", "", choice.Value)
				if got := d.Contents().ShortClasses[k]; got != choice.Text {
					t.Errorf("from %s, choosing %s gave %s", from, choice.Text, got)
				}
			}
		}
	}
}

func TestATableOpensAsAGridThatFitsItsInputs(t *testing.T) {
	d, table := newDesk(t, "xor"), ""
	for _, picture := range (dataset.Digits{Positive: 3, Negative: 8}).Examples()[:40] {
		table += strings.ReplaceAll(strings.Trim(fmt.Sprint(picture.X), "[]"), " ", ",") + map[int]string{1: ",three\n", -1: ",eight\n"}[picture.Label]
	}
	offered := ""
	for _, choice := range d.receive("digits.csv", table).Menus["grid"] {
		offered += choice.Value + " "
	}
	if offered != "none 8x8 16x4 4x16 32x2 2x32 " {
		t.Errorf("the grids are %s", offered)
	}
	d.holds(d.choose("grid", "8x8").Summary, "Each row is a picture")
	if p := d.choose("inputs", "1 2 3 4 5 6"); !p.Ready || p.Form.Grid != "none" {
		t.Errorf("six inputs give the grid %s and the problem %q", p.Form.Grid, p.Problem)
	}
	d.choose("inputs", "all")
	d.do("import-confirm", "", nil)
	d.do("display", "", map[string]bool{"points": true})
	v := d.Contents()
	if v.Pad == nil || !v.Pad.Freehand || v.Points.Columns != nil || !strings.HasPrefix(v.Points.Rows[0].Shades, "007fd100") {
		t.Fatalf("the pad is %+v, and the first row %+v", v.Pad, v.Points.Rows[0])
	}
	d.do("display", "", map[string]bool{"cellNumbers": true})
	d.holds(d.Contents().Points.Rows[0].Values, "[0 0 7 15]")
}

func TestADrawingThatIsNotAddedIsStoredWithTheWork(t *testing.T) {
	d, later := newDesk(t, "digits"), newDesk(t, "blank")
	d.Autosave(true)
	d.stroke(0.2, 0.2, 0.8, 0.2, 0.5, 0.9)
	d.Autosave(true)
	work := d.works[len(d.works)-1]
	s, err := work.Open()
	if err != nil || work.Scenario != d.works[0].Scenario || !work.Pictures {
		t.Fatalf("the work is %+v: %v", work, err)
	}
	if err := later.Open(s, Opening{Drawing: work.Drawing}); err != nil || !reflect.DeepEqual(later.lab.Drawing(), d.lab.Drawing()) {
		t.Errorf("the drawing came back as %v: %v", later.lab.Drawing(), err)
	}
	if err := later.Open(s, Opening{Drawing: `{"X": [16]}`}); err != nil || !later.lab.Drawing().IsEmpty() {
		t.Errorf("a drawing of one cell gave %v: %v", later.lab.Drawing(), err)
	}
}

func TestUndoTakesBackStrokesAndEditsInTurn(t *testing.T) {
	d := newDesk(t, "letters")
	state := func() string { return fmt.Sprint(len(d.lab.Setup().Points), d.lab.Drawing().X) }
	states := []string{state()}
	for _, m := range []commandtest.Message{
		{Type: "pad-edit"}, {Type: "pad-stroke", X: []float64{0.1, 0.9, 0.9, 0.9}}, {Type: "erase", Index: 3},
		{Type: "pad-add", Label: 1}, {Type: "pad-stroke", X: []float64{0.1, 0.5}},
	} {
		d.sendAll(m)
		states = append(states, state())
	}
	if x := d.lab.Drawing().X; slices.Index(x, 1) != 10 || slices.Contains(x[11:], 1) {
		t.Errorf("a tap after adding the drawing left %v", x)
	}
	for _, move := range []string{"undo", "redo"} {
		slices.Reverse(states)
		for i, want := range states[1:] {
			if d.do(move, "", nil); state() != want {
				t.Fatalf("%s %d gave %s, not %s", move, i+1, state(), want)
			}
		}
	}
}

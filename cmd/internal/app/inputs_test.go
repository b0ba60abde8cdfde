package app

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// userOn returns a user of a scenario, and a desk for the same app.
func userOn(t *testing.T, s scenario.Scenario) (user, *desk) {
	t.Helper()
	d := newDesk(t, "blank")
	if err := d.OpenOther(s); err != nil {
		t.Fatal(err)
	}
	d.finish()
	d.Picture(shape.Box(0, 0, 800, 600))
	return user{d.App, t}, d
}

func TestPointsAndTheThresholdMoveAlongANumberLine(t *testing.T) {
	s := scenario.New(1)
	s.Start = sim.FloatWeights([]float64{2}, 0)
	u, d := userOn(t, s)
	offLine := shape.Pt(0, 90)
	u.stroke(control.Event{}, u.at(2, 0).Add(offLine))
	u.stroke(control.Event{Secondary: true}, u.at(-3, 0))
	u.stroke(control.Event{}, u.at(2, 0), u.at(4, 0).Sub(offLine))
	u.stroke(control.Event{}, u.at(0, 0).Add(offLine), u.at(1, 0).Add(offLine))
	d.holds([]any{d.lab.Setup().Points, d.lab.Model().Units().Output}, "[{X:[4] Label:1} {X:[-3] Label:-1}]", "{W:[2] B:-2}")

	d.FocusPlot(true)
	u.press(true, "ArrowUp", "ArrowLeft", "Enter")
	d.holds(d.announcement.Text, "Point 3", "at (−0.5)")
	d.holds([]string{d.Contents().Description, d.Contents().Verdict.Headline}, "Number line of x₁", "a threshold can do it")
}

func TestTheBoxTurnsByADragAndByKeys(t *testing.T) {
	u, d := userOn(t, labtest.Table(20, 3))
	points := fmt.Sprint(d.lab.Setup().Points)
	from := d.scene.Spots()[0].At
	u.stroke(control.Event{}, from, from.Add(shape.Pt(60, 20)))
	d.FocusPlot(true)
	u.press(true, "ArrowLeft")
	if orbit := d.lab.Setup().View.Orbit; fmt.Sprintf("%.3f", orbit) != "[21.000 10.000]" || fmt.Sprint(d.lab.Setup().Points) != points {
		t.Errorf("the box is turned by %v, or a point has moved", orbit)
	}
	d.holds(d.Contents().Options, "orbit")
	u.stroke(control.Event{}, from.Add(shape.Pt(40, 40)))
	if v := d.Contents(); v.CanPlace || v.Pictures || v.Tool != string(control.Probe) || v.Notice.Text != "" {
		t.Errorf("the box offers the tool %s, and a click says %q", v.Tool, v.Notice.Text)
	}
}

func TestAPointOfTheStripCanBePickedRelabelledAndErased(t *testing.T) {
	s := scenario.New(4)
	s.Points = []sim.Example{{X: []float64{1, 0, 0, 7}, Label: 1}, {X: []float64{-4, 0, 0, 8}, Label: -1}, {X: []float64{3, 0, 0, 9}, Label: 1}}
	s.Start = sim.FloatWeights([]float64{2, 0, 0, 0}, 0)
	u, d := userOn(t, s)
	second := d.scene.Spots()[1].At
	u.stroke(control.Event{Touch: true}, second)
	d.holds(d.Contents().Neuron, "Stage:probe", "Sum:−8")

	d.FocusPlot(true)
	u.press(true, "ArrowRight")
	d.holds(d.announcement.Text, "Point 3", "(3, 0, 0, 9)", "is 6 ≥ 0")
	u.press(true, "l", "Enter")
	d.holds(d.Notice().Text, "Data tab")
	u.press(false, "4")
	u.stroke(control.Event{}, d.controller().Scene.Spots()[1].At)
	d.holds(d.lab.Setup().Points, "[{X:[1 0 0 7] Label:1} {X:[3 0 0 9] Label:-1}]")
}

func TestATableOfAnyWidthCanBeTyped(t *testing.T) {
	d := newDesk(t, "and")
	d.do("epoch", "", nil)
	before := d.saved()
	d.do("inputs", "", 30)
	if err := send(d.App, commandtest.Message{Type: "set-input", Index: 3, Input: 29, Value: 7}); err != nil {
		t.Fatal(err)
	}
	d.do("display", "", map[string]any{"points": true, "inputsFrom": 999, "weightsFrom": 24})
	v := d.Contents()
	d.holds([]any{v.Points.Inputs.Range, v.Points.Rows[3].Values, v.Weights, v.Figure}, "29–30 of 30 [0 7] [{Name:w₂₅", "{Name:w₃₀ Value:0} {Name:b", "scores")
	for count, want := range map[int]string{0: "from 1 to 1,024", 1025: "the limit is 1,024"} {
		d.holds(send(d.App, commandtest.Message{Type: "inputs", Value: count}), want)
	}
	d.do("inputs", "", 1)
	d.holds(d.lab.Setup().Points[3], "{X:[1] Label:1}")
	for range 3 {
		d.do("undo", "", nil)
	}
	if d.saved() != before {
		t.Errorf("undo gave %s", d.saved())
	}
}

func TestTooWideOrTooLargeDataIsRefusedWithTheLimit(t *testing.T) {
	table := func(rows, inputs int) string {
		return strings.Repeat(strings.Repeat("1,", inputs)+"a\n"+strings.Repeat("2,", inputs)+"b\n", rows/2)
	}
	d := newDesk(t, "xor")
	d.holds(d.receive("", table(4, 1025)).Problem, "1,025 inputs, and the limit is 1,024")
	if v := d.choose("inputs", "3 1000 7"); !v.Ready {
		t.Errorf("with three columns: %s", v.Problem)
	}
	d.Receive("", []byte(table(2002, 1000)))
	d.holds(d.Contents().Files.Import.Problem, "seems too large: about 2,002 rows × 1,000 inputs")
	d.finish()
	d.holds(d.Contents().Files.Import.Problem, "2,002 points × 1,000 inputs", "2,000,000 values")
	d.Receive("", []byte(table(2000, 1000)))
	if problem := d.Contents().Files.Import.Problem; problem != "" {
		t.Errorf("a table at the limit: %s", problem)
	}
	// The file is cut off, so only a refusal that comes before the decoding can name the limit.
	point := `{"x":[` + strings.Repeat("1,", 999) + `1],"label":1},`
	d.holds(d.receive("", `{"version":1,"points":[`+strings.Repeat(point, 2002)).Problem, "2,000,000 values")
	picture := `{"rows":["` + strings.Repeat(strings.Repeat("#", 32)+`","`, 31) + strings.Repeat("#", 32) + `"],"label":1},`
	d.holds(d.receive("", `{"version":2,"grid":"32x32","points":[`+strings.Repeat(picture, 2000)).Problem, "2,000 points × 1,024 inputs")
	d.holds(d.Do(lab.Open(scenario.New(1025))), "the limit is 1,024")
}

func TestTheTicksAreRightWhileATableIsBeingRead(t *testing.T) {
	d := newDesk(t, "xor")
	d.receive("", "a,b,c,d\n0,2,3,0\n1,5,6,1\n")
	d.holds(send(d.App, commandtest.Message{Type: "import-choose", Name: "label", Value: "1"}), "<nil>")
	d.holds(d.Contents().Files.Import.Form.Inputs, "[2 3 4]")
}

func TestARunOfAnyWidthIsSavedSharedAndExported(t *testing.T) {
	for _, inputs := range []int{1, 3, 4, 70} {
		s := labtest.Table(5, inputs)
		s.HoldOut, s.Epochs = 0.2, 1
		_, d := userOn(t, s)
		d.do("mistake", "", nil)
		d.Autosave(true)
		link, err := d.lab.Scenario().Link("https://example.org/")
		linked := newDesk(t, "blank")
		linked.do("load", "", link)
		stored, work := newDesk(t, "blank"), d.works[len(d.works)-1]
		for _, earlier := range d.works {
			if earlier.Points != nil {
				work.Points = earlier.Points
			}
		}
		if err != nil || stored.reopen(work) != nil || !reflect.DeepEqual(linked.State(), d.State()) || stored.saved() != d.saved() {
			t.Errorf("%d inputs: the link or the autosave differs", inputs)
		}
		last := fmt.Sprint("w", inputs)
		picture := map[int]string{1: "Number line", 3: "Three inputs in a box", 4: "score 0", 70: "Largest weights"}[inputs]
		for format, want := range map[string]string{"svg": picture, "csv": last, "points": fmt.Sprint("x", inputs), "python": "def "} {
			d.do("export", format, nil)
			if !strings.Contains(string(d.files[len(d.files)-1].Data), want) {
				t.Errorf("%d inputs: the %s lacks %q", inputs, format, want)
			}
		}
	}
}

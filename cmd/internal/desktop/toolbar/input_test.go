package toolbar

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// window works a Toolbar as a user would.
type window struct {
	*testing.T
	*Toolbar
	saves int
}

func open(t *testing.T, name string, l *locale.Locale, size shape.Point) *window {
	t.Helper()
	s, err := preset.Load(name, l)
	if err != nil {
		t.Fatal(err)
	}
	a, err := app.New(s, lab.Options{Language: l})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Lab().Close)
	w := &window{T: t}
	w.Toolbar = New(a, func() { w.saves++ })
	w.size = size
	w.frame()
	return w
}

func openPlain(t *testing.T, name string) *window {
	return open(t, name, locale.English(), shape.Pt(1180, 700))
}

func (w *window) frame() (changed bool) {
	w.app.Lab().Settle()
	_, changed = w.Picture(w.size.X, w.size.Y)
	return changed
}

func (w *window) do(c commandtest.Message) {
	w.Helper()
	if err := w.app.Send(c.JSON()); err != nil {
		w.Fatal(err)
	}
	w.frame()
}

func (w *window) place(id string) shape.Rect {
	w.Helper()
	box, shown := w.Place(id)
	if !shown {
		w.Fatalf("%s is not shown", id)
	}
	return box
}

// drag presses at the first point and lets go at the last.
func (w *window) drag(path ...shape.Point) {
	send := func(kind string, at shape.Point) {
		w.Pointer(control.Event{Type: kind, X: at.X, Y: at.Y})
		w.frame()
	}
	send("move", path[0])
	send("down", path[0])
	for _, at := range path[1:] {
		send("move", at)
	}
	send("up", path[len(path)-1])
}

func (w *window) click(ids ...string) {
	w.Helper()
	for _, id := range ids {
		w.drag(w.place(id).Centre())
	}
}

func (w *window) keys(names ...string) {
	for _, name := range names {
		name, control := strings.CutPrefix(name, "Ctrl+")
		w.Key(app.Key{Name: name, Control: control})
		w.frame()
	}
}

func TestButtonsMoveThroughTheRun(t *testing.T) {
	w := openPlain(t, "and")
	for _, c := range []struct {
		id      string
		steps   int
		playing bool
	}{{"back", 0, false}, {"step", 1, false}, {"epoch", 4, false}, {"back", 3, false}, {"play", 3, true}, {"play", 3, false}, {"reset", 0, false}, {"undo", 3, false}} {
		if w.click(c.id); w.app.State().Steps != c.steps || w.app.State().Playing != c.playing {
			t.Fatalf("after %s: %+v", c.id, w.app.State())
		}
	}
	w.click("save")
	if w.keys("Ctrl+s"); w.saves != 2 || w.app.State().Steps != 3 {
		t.Errorf("%d saves, at step %d", w.saves, w.app.State().Steps)
	}
}

func TestToolsReachThePlot(t *testing.T) {
	w := openPlain(t, "blank")
	spot := w.app.Camera().Screen([2]float64{2, -3})
	w.click("negative")
	w.drag(spot)
	if p := w.app.State().Points; len(p) != 1 || p[0].Label != -1 || !slices.Equal(p[0].X, []float64{2, -3}) {
		t.Fatalf("placed %v", p)
	}
	w.click("erase", "views")
	if w.drag(spot); len(w.app.State().Points) != 1 || w.open != "" {
		t.Fatal("the click that closes a menu should do nothing else")
	}
	if w.drag(spot); len(w.app.State().Points) != 0 {
		t.Error("the point was not erased")
	}
}

func TestSlidersHoldThePointer(t *testing.T) {
	w := openPlain(t, "belt")
	left, right := shape.Pt(-50, 100), shape.Pt(5000, 100)
	w.drag(w.place("speed").Centre(), right)
	w.drag(w.place("rate").Centre(), right, left)
	if speed, rate := w.app.Lab().Speed(), w.app.State().Rate; speed != scenario.MaxSpeed || rate != 0.001 {
		t.Fatalf("speed %d, rate %v", speed, rate)
	}
	if w.click("undo"); w.app.State().Rate != 1 {
		t.Errorf("one undo of a drag leaves the rate at %v", w.app.State().Rate)
	}
	w.keys("n")
	if w.click("timeline"); w.app.State().Steps != 40 {
		t.Errorf("half of ten epochs is step %d", w.app.State().Steps)
	}
	if w.drag(w.place("timeline").Centre(), left, right); w.app.State().Steps != 80 {
		t.Errorf("the end is step %d", w.app.State().Steps)
	}
}

func TestAnEditedRunOpensWithItsPastOrSaysWhyNot(t *testing.T) {
	edited := labtest.Play(t, "and", `"epoch", {"type": "relabel", "index": 0}, "epoch"`).Scenario()
	for rate, first := range map[float64]int{1: 0, 3: 8} {
		edited.History.First.Rate = rate
		w := openPlain(t, "blank")
		if err := w.app.Do(lab.Open(edited)); err != nil {
			t.Fatal(err)
		}
		if w.frame(); strings.Contains(w.message, "saved weights") != (first > 0) {
			t.Errorf("at the rate %v the message is %q", rate, w.message)
		}
		if w.drag(w.place("timeline").Centre(), shape.Pt(-50, 100)); w.app.State().Steps != first {
			t.Errorf("at the rate %v the timeline begins at step %d", rate, w.app.State().Steps)
		}
	}
}

func TestEveryMenuEntryTakesEffect(t *testing.T) {
	for _, panel := range []string{"race", "staircase"} {
		for _, menu := range []string{"presets", "views", "languages"} {
			w := openPlain(t, "and")
			show := commandtest.Message{Type: "view", Value: map[string]any{"panel": panel}}
			w.do(show)
			for _, e := range slices.Concat(w.current().menu(menu)...) {
				if e.id == "" {
					continue
				}
				w.do(show)
				w.click(menu, e.id)
				entries := slices.Concat(w.current().menu(menu)...)
				now := entries[slices.IndexFunc(entries, func(other entry) bool { return other.id == e.id })]
				if worked := now.ticked || e.id == "presenting" && w.app.Display().Presenting; !worked || w.message != "" {
					t.Errorf("%s: ticked %v, %s", e.id, now.ticked, w.message)
				}
			}
		}
	}
}

func TestEverySettingOfTheRuleMenuTakesEffect(t *testing.T) {
	w := openPlain(t, "and")
	for _, line := range w.current().ruleMenu() {
		name, isList := strings.CutPrefix(line.id, valuesOf)
		row, was := setting.Named(name), w.app.Lab().Setup()
		if !isList {
			if w.click("rules", line.id); row.Of(w.app.Lab().Setup()) == row.Of(was) {
				t.Errorf("%s is as it was: %s", name, w.message)
			}
		}
		for _, value := range slices.Concat(row.Choices, row.Usual) {
			if w.click("rules", line.id, name+"."+value); row.Of(w.app.Lab().Setup()) != value {
				t.Errorf("%s is not %s: %s", name, value, w.message)
			}
		}
		w.do(commandtest.Message{Type: "preset", Name: "and"}) // Some values rule others out.
	}
}

func TestKeyboardAlone(t *testing.T) {
	w := openPlain(t, "welcome")
	w.keys("d", "ArrowUp", "Enter", "Tab", "ArrowRight", "Enter", "Escape", "ArrowRight")
	if state := w.app.State(); len(state.Points) != 1 || state.Points[0].X[0] <= 0 || state.Steps != 1 {
		t.Fatalf("%+v", state)
	}
	if w.keys("?"); !w.shows("Back one step") {
		t.Error("the keys are not listed")
	}
	if w.keys("Escape", "p", "PageUp"); w.shows("Back one step") || w.shows("Erase") || w.app.State().Steps != 0 {
		t.Error("presenting should hide the top bar and obey a clicker")
	}
	if w.keys("Escape"); w.app.Display().Presenting {
		t.Error("Escape does not end the presentation")
	}
}

func TestOffersAndNotices(t *testing.T) {
	w := openPlain(t, "xor")
	w.do(commandtest.Message{Type: "view", Value: map[string]any{"hideVerdict": true, "hideStep": true}})
	w.click("step")
	if w.click("reveal", "show-step"); w.app.Contents().Verdict.Kind != "inseparable" || w.app.State().Steps != 1 {
		t.Errorf("%+v", w.app.Contents().Verdict)
	}
	w.keys("r", "]")
	if w.click("random-weights"); w.app.Lab().Setup().Start.Equal(sim.Weights{}) || strings.Contains(w.app.Contents().Advice.Text, "From zero weights") {
		t.Error("the start is still zero")
	}
	if w.app.Report(locale.Fail("desktop.missing")); !w.shows("There is no such file") {
		t.Error("an error is not shown")
	}
	if w.keys("f"); w.shows("There is no such file") {
		t.Error("an error outlasts the next key")
	}
}

func TestNothingIsRedrawnAtRest(t *testing.T) {
	w := openPlain(t, "xor")
	move := func(at shape.Point) bool {
		w.Pointer(control.Event{Type: "move", X: at.X, Y: at.Y})
		w.app.Tick(time.Second / 60)
		return w.frame()
	}
	if step := w.place("step").Centre(); !move(step) || move(step.Add(shape.Pt(3, 0))) {
		t.Error("reaching a button should redraw, and moving within it should not")
	}
}

func TestRandomInputKeepsTheLayout(t *testing.T) {
	w, random := open(t, "welcome", locale.English(), shape.Pt(700, 500)), rand.New(rand.NewPCG(1, 2))
	keys := []string{"d", "w", "?", "p", "s", "Tab", "Enter", "Escape", "ArrowUp", "ArrowDown", "PageDown", "Ctrl+z"}
	for range 600 {
		widgets := w.current().widgets
		at := widgets[random.IntN(len(widgets))].box.Centre().Add(shape.Pt(random.NormFloat64(), random.NormFloat64()).Mul(9))
		if kind := []string{"", "down", "up", "move", "wheel"}[random.IntN(5)]; kind == "" {
			w.keys(keys[random.IntN(len(keys))])
		} else {
			w.Pointer(control.Event{Type: kind, X: at.X, Y: at.Y, Scroll: 200 * random.NormFloat64()})
		}
		if w.frame(); w.open == "" {
			w.checkLayout()
		}
	}
}

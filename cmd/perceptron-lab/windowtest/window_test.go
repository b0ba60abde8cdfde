//go:build window

package windowtest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/desktop/document"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

var english = locale.English()

func launchPreset(t *testing.T, name string) *twin {
	w := launch(t, "--preset", name).twin(must(preset.Load(name, english)), english)
	w.agree(name)
	return w
}

func file(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTwoCloudsAreSeparated(t *testing.T) {
	w := launchPreset(t, "blank")
	at := func(x1, x2 float64) shape.Point { return w.app.Camera().Screen([2]float64{x1, x2}) }
	w.clickAt(at(2, 3), 1)
	w.clickAt(at(3, 1), 1)
	w.clickAt(at(-2, -1), 3)
	w.click("negative")
	w.clickAt(at(1, -3), 1)
	w.drag(at(1, -3), at(2, -4))
	w.click("speed", "play")

	s := w.saved()
	want := []sim.Example{{X: []float64{2, 3}, Label: 1}, {X: []float64{3, 1}, Label: 1}, {X: []float64{-2, -1}, Label: -1}, {X: []float64{2, -4}, Label: -1}}
	if !slices.EqualFunc(s.Points, want, func(a, b sim.Example) bool { return a.Label == b.Label && slices.Equal(a.X, b.X) }) {
		t.Errorf("saved the points %v", s.Points)
	}
	if s.Run == nil || s.Run.Status != sim.Converged {
		t.Errorf("saved the run %+v", s.Run)
	}
}

func TestQuickClicksDoNotMerge(t *testing.T) {
	w := launchPreset(t, "blank")
	var clicks strings.Builder
	for x1 := range 5 {
		at := w.app.Camera().Screen([2]float64{float64(x1), 2})
		fmt.Fprintf(&clicks, "mousemove --window %s %.0f %.0f mousedown 1 mouseup 1 ", w.id, at.X, at.Y)
	}
	w.xdo("%s", clicks.String())
	w.until("there are five points", func() bool { return len(w.saved().Points) == 5 })
	step := w.place("step").Centre()
	w.xdo("mousemove --window %s %.0f %.0f click --repeat 3 --delay 1 1", w.id, step.X, step.Y)
	s := w.saved()
	for x1, point := range s.Points {
		if !slices.Equal(point.X, []float64{float64(x1), 2}) {
			t.Errorf("point %d is at %v", x1+1, point.X)
		}
	}
	if s.Run.Steps != 3 {
		t.Errorf("three clicks made %d steps", s.Run.Steps)
	}
}

func TestNoKeyIsLost(t *testing.T) {
	w := launchPreset(t, "belt")
	w.press(strings.Repeat("s ", 20), slices.Repeat([]app.Key{{Name: "s"}}, 20)...)
	w.press("Left", app.Key{Name: "ArrowLeft"})
	w.press("bracketright", app.Key{Name: "]"})
	w.press("ctrl+z", app.Key{Name: "z", Control: true})
	w.press("question", app.Key{Name: "?"})
	w.press("Escape", app.Key{Name: "Escape"})
	if s := w.saved(); s.Run.Steps != 19 || s.Rate != 1 {
		t.Errorf("at step %d with rate %v", s.Run.Steps, s.Rate)
	}
}

func TestBeltConvergesAndRewinds(t *testing.T) {
	w := launchPreset(t, "xor")
	w.click("presets", "preset belt", "views", "panel.epochs")
	w.press("g", app.Key{Name: "g"})
	if run := w.saved().Run; run.Status != sim.Converged || run.Epochs != 11976 {
		t.Errorf("saved %+v", run.Progress)
	}
	timeline := w.place("timeline")
	w.clickAt(shape.Pt(timeline.Min.X+1, timeline.Centre().Y), 1)
	w.click("epoch", "step", "step", "back")
	if steps := w.saved().Run.Steps; steps != 9 {
		t.Errorf("at step %d", steps)
	}
}

// Thousands of points are painted from a layer, which must follow a resize and a new theme.
func TestCrowdsSurviveResizing(t *testing.T) {
	s := scenario.New(2)
	s.Points = must(dataset.Generate(dataset.Recipe{Shape: "blobs", Count: 6000, Margin: 0.5, Seed: 1}))
	var text strings.Builder
	if err := s.Write(&text); err != nil {
		t.Fatal(err)
	}
	w := launch(t, file(t, "crowd.json", text.String())).twin(s, english)
	w.agree("the crowd")
	w.click("views", "dark")
	w.size = shape.Pt(640, 720)
	w.xdo("windowsize %s 640 720", w.id)
	w.agree("a narrow window")
	w.press("i", app.Key{Name: "i"})
}

func TestLanguages(t *testing.T) {
	last := locale.All()[len(locale.All())-1]
	t.Setenv("LANG", last.Code+"_XX.UTF-8")
	link := must(must(preset.Load("fruit", english)).Link("https://example.org/"))
	w := launch(t, link).twin(must(scenario.DecodeLink(link)), last)
	w.agree("the environment's language")
	for _, l := range locale.All() {
		w.click("languages", "language "+l.Code)
	}
}

func TestTablesByArgumentAndDrop(t *testing.T) {
	first := file(t, "parts.csv", "caf\xe9;b;c;kind\n1,5;2;3;x\n4;5;6;y\n")
	table := source.Table{Encoding: "windows-1252", Choice: dataset.Choice{Features: []string{"1", "c"}, Positive: "x"}}
	opened := must(document.Open(first, table, english))
	w := launch(t, first, "--encoding", "windows-1252", "--features", "1,c", "--positive", "x").twin(opened.Scenario, english)
	w.toolbar.Say(opened.Report, false)
	w.agree("the table")

	bad := file(t, "typo.csv", "a,b,c\n1,2,0\n3,4o,1\n5,6,1\n")
	w.drop(bad)
	_, err := document.Open(bad, source.Table{}, english)
	w.app.Report(err)
	w.agree("the error, and the first table still")
	if s := w.saved(); s.Names.Inputs[0] != "café" || s.Points[0].Label != 1 || !slices.Equal(s.Points[0].X, []float64{1.5, 3}) {
		t.Fatalf("saved %v: %v", s.Names, s.Points)
	}
	w.drop(file(t, "more points.csv", "1,2,no\n3,4,yes\n5,6,yes\n"))
	w.until("the dropped table is open", func() bool { return len(w.saved().Points) == 3 })
}

func TestCommandLine(t *testing.T) {
	table := file(t, "t.csv", "1,2,0\n3,4,1\n")
	checkOutcomes(t, []outcome{
		{[]string{"--preset", "nor"}, 1, "there is no preset"},
		{[]string{"gone.csv"}, 1, "cannot open gone.csv"},
		{[]string{table, "--save", table}, 1, "would be replaced"},
	})
}

func TestCommandLineWithNoDisplay(t *testing.T) {
	t.Setenv("DISPLAY", "")
	checkOutcomes(t, []outcome{
		{[]string{"--version"}, 0, "perceptron-lab 1.2.3 "},
		{[]string{"--help"}, 0, "--features LIST"},
		{[]string{"--colour"}, 2, "unknown flag: --colour"},
		{[]string{"--lang", "xx"}, 2, "choose one of en"},
		{[]string{"t.csv", "--preset", "xor"}, 2, "not both"},
		{[]string{"t.csv", "u.csv"}, 2, "give one input"},
		{nil, 1, "there is no display"},
	})
}

// An outcome is how the program should end when it is given some arguments.
type outcome struct {
	args []string
	code int
	says string
}

func checkOutcomes(t *testing.T, outcomes []outcome) {
	t.Helper()
	for _, c := range outcomes {
		limit, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		process := exec.CommandContext(limit, program, c.args...)
		out, _ := process.CombinedOutput()
		if cancel(); process.ProcessState.ExitCode() != c.code || !strings.Contains(string(out), c.says) {
			t.Errorf("%v: %v: %s", c.args, process.ProcessState, out)
		}
	}
}

package app

import (
	"bytes"
	"encoding/json"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/command/commandtest"
)

func (d *desk) exported(format string, options map[string]any) string {
	d.t.Helper()
	d.files = nil
	if d.do("export", format, options); len(d.files) != 1 {
		d.t.Fatalf("%s: %d files; %+v", format, len(d.files), d.Contents().Files.Export)
	}
	return string(d.files[0].Data)
}

func TestATraceCoversTheRunThatWasAskedFor(t *testing.T) {
	type options = map[string]any
	for _, c := range []struct {
		preset      string
		steps, rows int
		options     options
	}{
		{"and", 0, 36, options{}},
		{"and", 5, 5, options{}},
		{"and", 5, 36, options{"whole": true}},
		{"and", 5, 18, options{"whole": true, "updatesOnly": true}},
		{"xor", 0, 4, options{}},
	} {
		d := newDesk(t, c.preset)
		d.do("seek", "", c.steps)
		before := d.saved()
		if rows := strings.Count(d.exported("csv", c.options), "\n") - 2; rows != c.rows || d.saved() != before {
			t.Errorf("%+v: got %d rows, or the lab moved", c, rows)
		}
	}
}

func TestTheWholeRunTakesInEditsThatAreStillToCome(t *testing.T) {
	d := newDesk(t, "and")
	d.do("seek", "", 5)
	d.do("rule", "zero-one", "zero-one")
	d.do("seek", "", 1000)
	for _, format := range []string{"python", "csv"} {
		d.do("seek", "", 1000)
		want := d.exported(format, map[string]any{"whole": true})
		d.do("seek", "", 2)
		if got := d.exported(format, map[string]any{"whole": true}); got != want {
			t.Errorf("from step 2:\n%s\nfrom the end:\n%s", got, want)
		}
		d.holds(want, "dit after step 5")
	}
}

func TestALongTraceSaysThatItIsCut(t *testing.T) {
	d := newDesk(t, "xor")
	d.do("arithmetic", "float64", "float64")
	d.do("seek", "", 1_000_000_000)
	text := d.exported("markdown", nil)
	d.holds(text[len(text)-200:], "| 5000 | 1250 | 4 |", "stops after 5,000 rows")
	d.holds(d.Contents().Files.Export.Outcome, "stops after 5,000 rows")
}

func TestPythonPrintsTheWeightsOnShowOrTheLast(t *testing.T) {
	d := newDesk(t, "belt")
	d.do("epochs", "", 200)
	for whole, want := range map[bool]string{false: "-142.10000000000002", true: "-225.50000000002262"} {
		python := exec.Command("python3", "-")
		python.Stdin = strings.NewReader(d.exported("python", map[string]any{"whole": whole}))
		out, err := python.CombinedOutput()
		if d.holds(string(out), want); err != nil {
			t.Error(err)
		}
	}
}

func TestPicturesAndPointsKeepTheUsersWordsAsText(t *testing.T) {
	d := newDesk(t, "worked")
	d.do("text", "title", "../Week 1: <b>")
	d.do("text", "input", "=1+1<script>")
	if svg := d.exported("svg", nil); strings.Contains(svg, "<script") || d.files[0].Name != "week-1-b.svg" {
		t.Errorf("%s holds %s", d.files[0].Name, svg)
	}
	d.holds(d.exported("points", nil), `"'=1+1<script>"`)
	if _, err := png.Decode(strings.NewReader(d.exported("png", map[string]any{"dark": true}))); err != nil {
		t.Error(err)
	}
	if film, err := gif.DecodeAll(strings.NewReader(d.exported("gif", nil))); err != nil || len(film.Image) < 2 {
		t.Errorf("the GIF does not move: %v", err)
	}
}

func TestACancelledExportGivesNoFile(t *testing.T) {
	for _, format := range []string{"svg", "png", "gif", "scenario", "points", "csv", "markdown", "latex", "python"} {
		d := newDesk(t, "belt")
		if err := send(d.App, commandtest.Message{Type: "export", Name: format}); err != nil {
			t.Fatal(err)
		}
		d.Tick(0)
		d.do("export-cancel", "", nil)
		if d.Tick(0); len(d.files) > 0 {
			t.Errorf("%s was delivered", format)
		}
	}
}

func TestAutosaveSendsOnlyWhatChanged(t *testing.T) {
	d := newDesk(t, "belt")
	d.finish()
	sent := func(action func()) (works, withPoints int) {
		d.works = nil
		action()
		d.Tick(0)
		d.Autosave(true)
		for _, w := range d.works {
			withPoints += min(1, len(w.Points))
		}
		return len(d.works), withPoints
	}
	sent(func() {})
	for command, want := range map[string][2]int{"pause": {0, 0}, "step": {1, 0}, "relabel": {1, 1}} {
		if works, withPoints := sent(func() { d.do(command, "", nil) }); [2]int{works, withPoints} != want {
			t.Errorf("%s sent %d works, %d with points; want %v", command, works, withPoints, want)
		}
	}
	d.show(newDesk(t, "xor").own) // as a lesson does
	if works, _ := sent(func() { d.do("step", "", nil) }); works > 0 {
		t.Error("a lesson's lab was autosaved")
	}
}

func TestAutosavedWorkContinuesExactly(t *testing.T) {
	d := newDesk(t, "blank")
	d.do("generate", "rings", map[string]any{"count": 2000, "noise": 0.1})
	d.do("learner", "averaged", "averaged")
	d.do("seek", "", 2500)
	work := d.stored()
	restored := newDesk(t, "welcome")
	if err := restored.reopen(work); err != nil {
		t.Fatal(err)
	}
	d.do("epoch", "", nil)
	if restored.do("epoch", "", nil); restored.saved() != d.saved() || restored.lab.CanUndo() {
		t.Error("the restored work differs, or has a past")
	}
}

// Browsers keep autosaves across releases: the sample must never be changed.
func TestAVersion1AutosaveStillOpens(t *testing.T) {
	entry, err := os.ReadFile("testdata/autosave-version1.txt")
	head, points, _ := bytes.Cut(entry, []byte("\n"))
	work := autosave.Work{Points: points}
	if err != nil || json.Unmarshal(head, &work) != nil {
		t.Fatal("the sample cannot be read: ", err)
	}
	d := newDesk(t, "welcome")
	for damaged, want := range map[*autosave.Work]string{
		{Scenario: work.Scenario, Points: points[:8]}:  "damaged",
		{Scenario: work.Scenario[:50], Points: points}: "cut off",
		{Scenario: `{"version": 3}`, Points: points}:   "newer",
		{Scenario: `{"version": 1}`, Points: []byte{}}: "feature",
	} {
		d.holds(d.reopen(*damaged), want)
	}
	if err := d.reopen(work); err != nil {
		t.Fatal(err)
	}
	d.holds(d.State(), "Steps:5 Updates:3")
	d.do("finish", "", nil)
	d.holds(d.State(), "Epochs:9 Steps:36 Updates:18", "Weights:[0.2 0.1] Bias:-0.3") // the pocket's
}

func TestAFigureOfANetworksStaircaseKeepsTheChosenWeight(t *testing.T) {
	d := newDesk(t, "xor-network")
	d.do("view", "", map[string]any{"panel": "staircase"})
	d.do("choose-input", "", 2)
	if !strings.Contains(d.exported("svg", map[string]any{}), "as w₁₂ changes") {
		t.Error("the figure is not of the chosen weight")
	}
}

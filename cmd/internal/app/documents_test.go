package app

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// stored returns the work as a host has it once all changes are delivered.
func (d *desk) stored() (work autosave.Work) {
	d.Autosave(true)
	for _, w := range d.works {
		if w.Points == nil {
			w.Points = work.Points
		}
		work = w
	}
	return work
}

func (d *desk) addPoint() {
	d.t.Helper()
	if err := d.Do(lab.Add(lab.Point{X: []float64{7, 1}, Label: 1})); err != nil {
		d.t.Fatal(err)
	}
}

func TestEachPieceOfWorkKeepsItsNumberAndName(t *testing.T) {
	d := newDesk(t, "blank")
	expect := func(piece int, made bool, name string) {
		t.Helper()
		if w := d.stored(); w.Piece != piece || w.Made != made || w.Name != name {
			t.Errorf("piece %d, made %v, named %q; want %d, %v, %q", w.Piece, w.Made, w.Name, piece, made, name)
		}
	}
	expect(1, false, "Blank")
	d.addPoint()
	expect(1, true, "")
	d.do("preset", "xor", nil)
	d.do("step", "", nil)
	expect(2, false, "XOR")
	d.do("reset", "", nil)
	expect(2, false, "XOR")
	d.do("rate", "", 0.25)
	expect(2, true, "XOR")
	d.do("generate", "rings", nil)
	expect(3, true, "Rings")
	d.do("rename", "", "Week 1")
	expect(3, true, "Week 1")
	for d.lab.Setup().Preset != "blank" {
		d.do("undo", "", nil)
	}
	expect(1, true, "")
}

func TestAnEditIsDeliveredBeforeOtherWorkReplacesIt(t *testing.T) {
	d := newDesk(t, "blank")
	d.addPoint()
	d.do("preset", "xor", nil)
	if len(d.works) == 0 || d.works[0].Count != 1 || !d.works[0].Made {
		t.Errorf("the drawing is not in %+v", d.works)
	}
}

func TestStoredWorkIsRenamedAndDrawn(t *testing.T) {
	for _, count := range []int{40, 5000} {
		d := newDesk(t, "blank")
		d.do("generate", "blobs", map[string]any{"count": count})
		d.do("step", "", nil)
		d.addPoint()
		work := d.stored()
		if svg := d.WorkThumbnail(work); !strings.Contains(svg, "<svg") || len(svg) > 100_000 {
			t.Errorf("%d points give a picture of %d bytes", count, len(svg))
		}
		_, err := work.Retitle(strings.Repeat("x", 301))
		d.holds(err, "300")
		if work.Scenario, err = work.Retitle("Week 1"); err != nil {
			t.Fatal(err)
		}
		d.do("rename", "", "Week 1")
		if restored := newDesk(t, "welcome"); restored.reopen(work) != nil || restored.saved() != d.saved() {
			t.Errorf("with %d points, renaming stored work differs from renaming open work", count)
		}
	}
}

func TestALinkSaysWhyTheFileIsBetter(t *testing.T) {
	caveats := func(s scenario.Scenario, base string) (string, int) {
		t.Helper()
		link, err := linkTo(s, base, locale.English())
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(link.Caveats, "\n"), len(link.Address)
	}
	d := newDesk(t, "xor")
	d.do("step", "", nil)
	s := d.lab.Scenario()
	_, length := caveats(s, "")
	longest := strings.Repeat("x", classroomLimit-length)
	if said, _ := caveats(s, longest); said != "" {
		t.Errorf("a link that fits is given with %q", said)
	}
	if said, _ := caveats(s, longest+"x"); !strings.Contains(said, "this one has 2,025") {
		t.Errorf("a link of one character more is given with %q", said)
	}
	past, random := s.Past(), rand.New(rand.NewPCG(1, 1))
	for range 900 {
		edit := scenario.Edit{Step: 1, Conditions: s.Conditions()}
		for range 10 {
			edit.Points = append(edit.Points, scenario.PointChange{New: &sim.Example{X: []float64{random.Float64(), random.Float64()}, Label: 1}})
		}
		past.Edits = append(past.Edits, edit)
	}
	if said, _ := caveats(s.WithHistory(past), ""); !strings.Contains(said, "leaves out the run's 900 edits") {
		t.Errorf("a link without its edits is given with %q", said)
	}
}

// A tab that only shows a document must not seem to change it, or it would make a copy.
func TestReplayingReopenedWorkIsNoChange(t *testing.T) {
	d := newDesk(t, "xor")
	d.do("epoch", "", nil)
	d.addPoint()
	d.do("epoch", "", nil)
	d.do("rate", "", 0.25)
	d.do("seek", "", 6)
	restored := newDesk(t, "welcome")
	if err := restored.reopen(d.stored()); err != nil {
		t.Fatal(err)
	}
	restored.Autosave(true)
	for restored.lab.Timeline().Unreplayed != nil {
		restored.Tick(0)
	}
	if restored.Autosave(true); len(restored.works) != 1 || len(restored.lab.Timeline().Segments) != 3 {
		t.Errorf("%d deliveries, and a run of %d segments", len(restored.works), len(restored.lab.Timeline().Segments))
	}
}

package app

import (
	"slices"
	"testing"
)

func TestTheTimelineHasABarOnlyWhereAStepUpdated(t *testing.T) {
	for _, c := range []struct {
		preset string
		epochs int
	}{{"iris", 2}, {"xor", 60}, {"belt", 100}, {"belt", 3000}} {
		d, stepped := newDesk(t, c.preset), newDesk(t, c.preset)
		d.do("epochs", "", c.epochs)
		d.finish()
		line := timelineOf(d.lab)
		trainer, err := stepped.lab.Timeline().Last().Learner.Open(stepped.lab.Setup(), stepped.lab.Split())
		if err != nil {
			t.Fatal(err)
		}
		for i, share := range line.Updates {
			before := trainer.Progress()
			trainer.Advance(line.End*(i+1)/len(line.Updates) - before.Steps)
			updated, banded := trainer.Progress().Updates > before.Updates, slices.Contains(line.Band, i)
			if updated != (share > 0) && (!banded || share > 0) || banded && line.End <= 1000 {
				t.Errorf("%v, stretch %d: share %v, band %v, updated %v", c, i, share, banded, updated)
			}
		}
		if len(line.Updates) != mostStretches {
			t.Errorf("%v: %d stretches", c, len(line.Updates))
		}
	}
}

func TestTheCountsLineNamesAPointOnlyByItsNumber(t *testing.T) {
	for order, want := range map[string]string{"cyclic": "point 2 of 4", "shuffled": "2 of 4 steps", "first-mistake": "2 of 4 steps"} {
		d := newDesk(t, "and")
		d.do("order", "", order)
		d.do("step", "", nil)
		d.do("step", "", nil)
		d.holds(d.Contents().Headline, want)
	}
}

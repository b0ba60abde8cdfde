package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
)

// addPicture adds a picture in which one cell is inked.
func (d *desk) addPicture(cell, label int) {
	d.t.Helper()
	x := make([]float64, d.lab.Setup().Inputs())
	x[cell] = 1
	d.sendAll(commandtest.Message{Type: "add", X: x, Label: label})
}

func TestAddedDigitsAreTrainedOnAndTheTestSetStays(t *testing.T) {
	d := newDesk(t, "digits")
	want := slices.Clone(d.lab.Split().Held)
	for cell := range 20 {
		d.addPicture(cell, 1)
	}
	copied := d.lab.Setup().Points[slices.Index(want, true)]
	d.sendAll(commandtest.Message{Type: "add", X: copied.X, Label: copied.Label}, commandtest.Message{Type: "erase", Index: 1})
	want = slices.Delete(append(want, make([]bool, 21)...), 1, 2)
	if !slices.Equal(d.lab.Split().Held, want) {
		t.Errorf("these are held out: %v", d.lab.Split().Held)
	}
}

func TestTheCountsOfPicturesGiveTheTestResult(t *testing.T) {
	d := newDesk(t, "digits")
	d.do("finish", "", nil)
	d.holds(d.Contents().Headline.Detail, fmt.Sprintf("286 of 286 correct · test: %d of 71", d.lab.Tally().CurrentTest))
}

func TestOwnPicturesAreKeptOrTheirLossIsSaid(t *testing.T) {
	d := newDesk(t, "digits")
	d.addPicture(0, 1)
	d.addPicture(1, -1)
	for _, c := range []struct {
		digits, labels string
		notices        int
	}{{"8,3", "[-1 1]", 0}, {"3,rest", "[1 -1]", 0}, {"3,5", "[1]", 1}, {"1,2", "[]", 2}} {
		d.do("digits", "", c.digits)
		s, labels := d.lab.Setup(), []int{}
		for _, own := range s.Points[len(s.Digits.Examples()):] {
			labels = append(labels, own.Label)
		}
		if fmt.Sprint(labels) != c.labels || d.Notice().Serial != c.notices {
			t.Errorf("%s keeps %v and says %v", c.digits, labels, d.Notice())
		}
	}

	d = newDesk(t, "connected")
	d.do("figure-width", "", 10)
	d.addPicture(0, 1)
	d.do("figure-width", "", 11)
	d.holds(d.Notice().Text, "left out: 1. Undo")
	if d.do("undo", "", nil); len(d.lab.Setup().Points) != 5 || d.Notice().Serial != 1 {
		t.Errorf("undo gives %d pictures and says %v", len(d.lab.Setup().Points), d.Notice())
	}
}

func TestNoAnnouncementOutlastsItsScenario(t *testing.T) {
	for _, m := range []commandtest.Message{{Type: "lesson", Name: "see"}, {Type: "preset", Name: "letters"}, {Type: "erase"}} {
		d := newDesk(t, "welcome")
		d.do("step", "", nil)
		d.holds(d.Contents().Announcement.Text, "Point 1")
		if d.sendAll(m); strings.Contains(d.Contents().Announcement.Text, "Point 1") {
			t.Errorf("after %s it still says %q", m.Type, d.Contents().Announcement.Text)
		}
	}
}

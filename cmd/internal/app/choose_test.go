package app

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// tiles returns the examples that the stage shows as pictures.
func (u user) tiles() (tiles []scene.Spot) {
	for _, spot := range u.controller().Scene.Spots() {
		if spot.Box.Width() > 0 {
			tiles = append(tiles, spot)
		}
	}
	return tiles
}

func (u user) wantChosen(point int) {
	u.t.Helper()
	if u.lab.Chosen() != point {
		u.t.Fatalf("point %d is chosen, not %d", u.lab.Chosen(), point)
	}
}

func TestAFingerReachesEveryPicture(t *testing.T) {
	u := newUser(t, "digits")
	u.Picture(shape.Box(0, 0, 366, 470))
	finger, reached := control.Event{Touch: true}, map[int]bool{}
	for range 20 {
		for _, tile := range u.tiles() {
			if !reached[tile.Point] {
				u.stroke(finger, tile.Box.Inset(1).Min)
				u.wantChosen(tile.Point)
			}
			reached[tile.Point] = true
		}
		for _, button := range u.controller().Scene.Pages().Buttons {
			if button.Way > 0 {
				u.stroke(finger, button.Box.Centre())
			}
		}
	}
	if len(reached) != 357 || u.lab.CanUndo() || u.Notice().Text != "" {
		t.Errorf("%d pictures were reached; the notice is %q", len(reached), u.Notice().Text)
	}
}

func TestKeysChoosePicturesAndThePageFollows(t *testing.T) {
	u := newUser(t, "digits")
	u.FocusPlot(true)
	u.wantChosen(-1)
	u.press(true, "Enter")
	u.wantChosen(0)
	for range 3 {
		u.Key(Key{Name: "ArrowRight", Shift: true, InPlot: true})
	}
	u.press(true, "ArrowDown", "ArrowRight")
	chosen, rank, onShow := u.lab.Chosen(), 0, false
	for _, point := range u.lab.Setup().Points[:chosen] {
		rank += (1 - point.Label) / 2
	}
	for _, tile := range u.tiles() {
		onShow = onShow || tile.Point == chosen
	}
	if !onShow || u.lab.Setup().Points[chosen].Label != -1 || rank != 3*u.scene.Pages().Size+1 {
		t.Errorf("point %d is chosen, with rank %d; on show: %v", chosen, rank, onShow)
	}
	u.press(true, "Escape")
	u.wantChosen(-1)
}

func TestAPictureIsReadOut(t *testing.T) {
	u := newUser(t, "letters")
	u.press(false, "e")
	u.FocusPlot(true)
	u.press(true, "j", "j", "j")
	c := u.Contents()
	for text, want := range map[string]string{
		c.Announcement.Text: "Picture 4, L (−1). The score is −6, so the output is ▲\u00a0L. Ink in row 1: 2. Ink in row 2: 2. Ink in row 3: 2. Ink in row 4: 2. Ink in row 5: 2–5.",
		c.Description:       "The strongest weight for L (−1) is −2, in row 5, column 4.",
		c.Headline.Text:     "Picture 4: each cell times its weight",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q does not say %q", text, want)
		}
	}
}

func TestAChoiceEndsWhenItsIndexMayMeanAnotherPicture(t *testing.T) {
	u := newUser(t, "letters")
	do := func(commands ...lab.Command) {
		for _, c := range commands {
			if err := u.Do(c); err != nil {
				t.Fatal(err)
			}
		}
	}
	do(lab.Toggle, lab.Choose(11))
	if u.lab.Playing() || u.lab.JustChosen() != 11 || u.Do(lab.Choose(12)) == nil {
		t.Error("choosing should pause the run, and refuse a point that is not there")
	}
	do(lab.Step, lab.Relabel(lab.Point{Index: 11}))
	u.wantChosen(11)
	if u.lab.JustChosen() != -1 {
		t.Error("a step should take the stage back")
	}
	do(lab.Erase(0), lab.Undo)
	u.wantChosen(-1)
	do(lab.Choose(2), lab.Preset("letters"))
	u.wantChosen(-1)
}

func TestPicturesSurviveRandomUse(t *testing.T) {
	area, chosen := shape.Box(0, 0, 860, 500), 0
	for seed, name := range []string{"letters", "letters-moved", "connected"} {
		u, m := newUser(t, name), monkey{Rand: rand.New(rand.NewPCG(uint64(seed), 13))}
		for range 250 {
			u.Picture(area)
			switch c := oneOf(m, m.edit(), m.move(), m.move()); {
			case m.IntN(3) == 0:
				u.stroke(control.Event{Secondary: m.IntN(9) == 0}, shape.Pt(400*m.Float64(), 250+250*m.Float64()))
			case m.IntN(5) == 0:
				u.Key(Key{Name: oneOf(m, "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "j", "Enter", "l", "Delete"), InPlot: true, Shift: m.IntN(2) == 0})
			case c.Type != "preset" && c.Type != "generate":
				_ = send(u.App, c) // A random command may not fit the state.
			}
			u.Tick(50 * time.Millisecond)
			u.wantSound(area)
			chosen += min(1, u.lab.JustChosen()+1)
		}
	}
	if chosen < 30 {
		t.Errorf("a picture was chosen only %d times", chosen)
	}
}

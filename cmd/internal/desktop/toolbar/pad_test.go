package toolbar

import (
	"fmt"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
)

// draw drags through places on the pad, each given as shares across and down.
func (w *window) draw(shares ...float64) {
	box := w.place(padID)
	var path []shape.Point
	for pair := range slices.Chunk(shares, 2) {
		path = append(path, box.Min.Add(shape.Pt(pair[0]*box.Width(), pair[1]*box.Height())))
	}
	w.drag(path...)
}

func TestBlankPicturesAreDrawnAndTaughtByMouse(t *testing.T) {
	w := openPlain(t, "xor")
	w.click("presets", "new-pictures", gridsID, "grid 3x3")
	w.Say("A message stands above the pad, and must not move it in mid-stroke.", false)
	w.draw(0.1, 0.1, 0.9, 0.1)
	corner := w.place(padID).Min.Add(shape.Pt(3, 3))
	for _, kind := range []string{"down", "up"} {
		w.Pointer(control.Event{Type: kind, X: corner.X, Y: corner.Y, Secondary: true})
	}
	w.click("pad-positive", "pad-clear")
	w.draw(0.1, 0.9, 0.5, 0.9)
	w.click("pad-negative")
	w.keys("g")
	if got := fmt.Sprint(w.app.Lab().Setup().Points); got != "[{[0 1 1 0 0 0 0 0 0] 1} {[0 0 0 0 0 0 1 1 0] -1}]" || !w.shows("it says ▲ −1") {
		t.Errorf("the pictures are %s, and the pad says %q", got, w.app.Contents().Pad.Answer)
	}
}

func TestOtherDigitsAreChosenAndOneIsWritten(t *testing.T) {
	w := openPlain(t, "digits")
	w.click(negativeDigitID, "digits.negative.3,7")
	w.keys("g")
	w.draw(0.4, 0.2, 0.9, 0.2, 0.6, 0.9)
	if !w.shows("it says ▲ 7") || !w.shows("Alpaydin") {
		t.Errorf("the pad says %q", w.app.Contents().Pad.Answer)
	}
}

func TestThePadIsNotCutOff(t *testing.T) {
	for _, l := range locale.All() {
		w := open(t, "digits", l, sizes[0])
		w.do(commandtest.Message{Type: "digits", Value: "8,rest"})
		w.do(commandtest.Message{Type: "choose", Value: 3})
		w.do(commandtest.Message{Type: "pad-edit", Index: 3})
		for _, w.size = range sizes {
			w.scroll = 0
			w.frame()
			w.place(padID)
			for range 3 {
				w.checkLayout()
				w.keys("PageDown")
			}
		}
	}
}

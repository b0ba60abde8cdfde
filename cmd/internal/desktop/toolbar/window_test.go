package toolbar

import (
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
)

func TestSlidersSetTheWindowAndTheFiguresWidth(t *testing.T) {
	for _, l := range locale.All() {
		for _, size := range sizes {
			w, right := open(t, "connected", l, size), shape.Pt(5000, 100)
			w.drag(w.place("window").Centre(), right)
			w.drag(w.place("figure-width").Centre(), right)
			w.checkLayout()
			w.click("undo")
			if s := w.app.Lab().Setup(); s.Window != 9 || s.Grid.Width != 9 {
				t.Errorf("%s %v: a window of %d on %v", l.Code, size, s.Window, s.Grid)
			}
		}
	}
}

package toolbar

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
)

var sizes = []shape.Point{{X: MinWidth, Y: MinHeight}, {X: MinWidth, Y: 900}, {X: 800, Y: 600}, {X: 1180, Y: 700}, {X: 1920, Y: 1080}}

func within(inner, outer shape.Rect) bool {
	return outer.Contains(inner.Min) && outer.Contains(inner.Max)
}

func (w *window) texts() (texts []shape.Text) {
	for _, s := range w.current().shapes {
		if text, ok := s.(shape.Text); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func boxOf(t shape.Text) shape.Rect {
	width := shape.TextWidth(t.Text, t.Size)
	return shape.Box(t.At.X-float64(t.Anchor)*width, t.At.Y-t.Size/2, width, t.Size)
}

// checkTexts holds for the texts from one on, which are a layer of their own.
func (w *window) checkTexts(from int, bounds shape.Rect) {
	w.Helper()
	texts := w.texts()[from:]
	for i, text := range texts {
		if !within(boxOf(text), bounds) {
			w.Errorf("%q at %v leaves %v", text.Text, boxOf(text), bounds)
		}
		if text.Size < 8 {
			w.Errorf("%q is only %.1f pixels high", text.Text, text.Size)
		}
		for _, other := range texts[:i] {
			if boxOf(text).Overlaps(boxOf(other)) {
				w.Errorf("%q runs into %q", text.Text, other.Text)
			}
		}
		for _, r := range text.Text {
			if glyph, _ := shape.Font().GlyphIndex(nil, shape.StandIn(r)); glyph == 0 {
				w.Errorf("the font cannot show %q", text.Text)
			}
		}
	}
}

func (w *window) checkLayout() {
	w.Helper()
	s, whole := w.current(), shape.Rect{Max: w.size}
	if s.plot.Width() < 290 || s.plot.Height() < 170 {
		w.Errorf("the plot has only %v", s.plot)
	}
	for _, control := range s.widgets {
		if !within(control.box, whole) || s.under(control.box.Centre()).id != control.id && control.id != wordsID {
			w.Errorf("%s at %v cannot be reached", control.id, control.box)
		}
	}
	w.checkTexts(0, whole)
	for _, text := range w.texts() {
		if boxOf(text).Overlaps(s.plot) {
			w.Errorf("%q lies on the plot", text.Text)
		}
	}
}

func TestNothingIsCutOff(t *testing.T) {
	for _, l := range locale.All() {
		for _, size := range sizes {
			t.Run(fmt.Sprint(l.Code, size), func(t *testing.T) {
				w := open(t, "belt-centred", l, size)
				w.do(commandtest.Message{Type: "view", Value: map[string]any{"proof": true, "panel": "race"}})
				w.checkLayout()
				w.keys("m", "m")
				w.Say("/"+strings.Repeat("folder/", 30), true)
				for range 20 {
					w.checkLayout()
					w.keys("PageDown")
				}
				w.checkOverlays()
				w.keys("p")
				w.checkLayout()
			})
		}
	}
}

func (w *window) checkOverlays() {
	for _, id := range []string{"presets", "rules", "views", "languages", helpID} {
		w.Say("", false)
		beneath := len(w.texts())
		w.click(id)
		box := w.place(map[bool]string{true: helpID + " list", false: "menu"}[id == helpID])
		if w.checkTexts(beneath, box); !within(box, shape.Rect{Max: w.size}) || len(w.texts()) == beneath {
			w.Errorf("%s is empty or, at %v, leaves the window", id, box)
		}
		w.keys("Escape")
	}
	for _, e := range w.current().ruleMenu() {
		if beneath := len(w.texts()); strings.HasPrefix(e.id, valuesOf) {
			w.click("rules", e.id)
			w.checkTexts(beneath, shape.Rect{Max: w.size})
			w.keys("Escape")
		}
	}
}

// shows ignores spaces, because a text is drawn in pieces where it wraps or changes colour.
func (w *window) shows(text string) bool {
	var all []string
	for _, t := range w.texts() {
		all = append(all, t.Text)
	}
	packed := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return text != "" && strings.Contains(packed(strings.Join(all, "")), packed(text))
}

func TestLongWordsAreBrokenNotCut(t *testing.T) {
	path := "/" + strings.Repeat("folder/", 20) + "run.json"
	lines := wrap(path, 14, 200)
	if strings.Join(lines, "") != path || slices.ContainsFunc(lines, func(l string) bool { return shape.TextWidth(l, 14) > 200 }) {
		t.Errorf("wrapped as %q", lines)
	}
}

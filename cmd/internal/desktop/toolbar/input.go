package toolbar

import (
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// The ids of the parts that are not buttons or sliders.
const (
	plotID    = "plot"
	wordsID   = "words"
	outsideID = "outside" // everything round an open menu or the help
	helpID    = "help"
)

// A widget is a place that answers the pointer. Later ones lie on top.
type widget struct {
	id    string
	box   shape.Rect
	press func()            // set for a button
	slide func(shape.Point) // set for a slider
}

func (s *layout) under(at shape.Point) widget {
	for _, w := range slices.Backward(s.widgets) {
		if w.box.Contains(at) {
			return w
		}
	}
	return widget{}
}

func (s *layout) find(id string) widget {
	if i := slices.IndexFunc(s.widgets, func(w widget) bool { return w.id == id }); i >= 0 {
		return s.widgets[i]
	}
	return widget{}
}

// Pointer acts on an event, and returns the CSS cursor to show. What is
// pressed keeps the pointer until it is let go.
func (t *Toolbar) Pointer(e control.Event) (cursor string) {
	s, at := t.current(), shape.Pt(e.X, e.Y)
	w := s.under(at)
	if t.held != "" {
		w = s.find(t.held)
	}
	if t.hover == plotID && w.id != plotID {
		t.app.Pointer(control.Event{Type: "leave"})
	}
	t.hover = w.id
	switch e.Type {
	case "down":
		t.held = w.id
		t.gestures++
		if w.id != wordsID && w.id != scrollbarID && w.id != padID { // These would move if the message went.
			t.message, t.inPlot = "", false
		}
	case "up", "cancel":
		t.held = ""
	}
	switch {
	case w.id == plotID:
		return t.app.Pointer(e).Cursor
	case w.id == padID && e.Type != "wheel":
		if t.held == padID {
			t.drawOnPad(w.box, e)
		}
		return "crosshair"
	case e.Type == "wheel" && (w.id == helpID+" list" || t.open == "" && s.find(wordsID).box.Contains(at)):
		t.scroll = max(0, t.scroll+int(math.Copysign(math.Ceil(math.Abs(e.Scroll)/40), e.Scroll)))
	case e.Type == "down" && !e.Secondary && w.press != nil:
		w.press()
	case t.held != "" && w.slide != nil:
		w.slide(at)
	}
	if w.slide != nil || w.press != nil && w.id != outsideID {
		return "pointer"
	}
	return "default"
}

// menuKeys open the menus that have no other keys.
var menuKeys = map[string]string{"d": "presets", "w": "views"}

// Key acts on a key: the window's own first, then the app's.
func (t *Toolbar) Key(k app.Key) {
	s, name := t.current(), k.Name
	if len(name) == 1 {
		name = strings.ToLower(name)
	}
	if k.Control {
		name = "Ctrl+" + name
	}
	if t.scrollKey(name) || t.menuKey(s, name) {
		return
	}
	t.message = ""
	switch {
	case name == "Ctrl+s":
		t.save()
	case name == "?":
		t.toggle(helpID)
		t.scroll = 0
	case s.anchors[menuKeys[name]] != shape.Rect{}:
		t.toggle(menuKeys[name])
	case name == "Escape" && t.open != "":
		t.open = ""
	case name == "Escape" && t.inPlot && t.app.Key(app.Key{Name: name, InPlot: true}): // It has put a point down.
	case name == "Tab", name == "Escape" && t.inPlot:
		t.inPlot = !t.inPlot
		t.app.FocusPlot(t.inPlot)
	case name == "Escape" && s.contents.Display.Presenting:
		t.command(app.Present)()
	default:
		k.InPlot = t.inPlot
		t.app.Key(k)
	}
}

// scrollKey scrolls the text on PageUp and PageDown. While presenting it leaves
// those keys to the app, because a presentation remote sends them.
func (t *Toolbar) scrollKey(name string) bool {
	lines := map[string]int{"PageUp": -5, "PageDown": 5}[name]
	if lines == 0 || t.app.Display().Presenting && t.open != helpID {
		return false
	}
	t.scroll = max(0, t.scroll+lines)
	return true
}

func (t *Toolbar) menuKey(s *layout, name string) bool {
	count, at := len(s.entries), slices.Index(s.entries, t.hover)
	switch {
	case count == 0:
		return false
	case name == "ArrowDown":
		t.hover = s.entries[(at+1)%count]
	case name == "ArrowUp":
		t.hover = s.entries[(max(0, at)+count-1)%count]
	case name == "Enter" && at >= 0:
		s.find(t.hover).press()
	default:
		return false
	}
	return true
}

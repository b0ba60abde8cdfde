// Package toolbar is the desktop window's controls and words, drawn as shapes
// round the app's picture. It needs no display.
package toolbar

import (
	"errors"
	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/pad"
)

// The smallest window in which everything fits.
const (
	MinWidth  = 560
	MinHeight = 480
)

// Toolbar takes a window's input and gives its picture.
type Toolbar struct {
	app  *app.App
	save func()
	state

	layout     *layout // as last drawn
	drawnState state
	revision   app.Revision
	picture    *shape.Picture
	notices    int   // the serial of the app's last notice
	lostPast   error // why the run on show has no past, once that has been said
	gestures   int
	penStroke  pad.Stroke // the last one that was begun on the pad
}

// state is all that the controls' picture depends on, besides the app.
type state struct {
	size        shape.Point
	hover, held string // ids of widgets, or plotID
	open        string // the id of the menu or the help that is open
	scroll      int    // how many lines of text are scrolled out of sight
	inPlot      bool   // whether the plot has the keyboard's focus
	message     string
	problem     bool // whether the message is an error
}

// New returns the controls of an app. Its Save button calls save.
func New(a *app.App, save func()) *Toolbar {
	return &Toolbar{app: a, save: save, state: state{size: shape.Pt(MinWidth, MinHeight)}}
}

// Say shows a message until the next click or key.
func (t *Toolbar) Say(message string, problem bool) {
	t.message, t.problem, t.scroll = message, problem, 0
}

// Picture returns the whole window, and whether it differs from the last one.
func (t *Toolbar) Picture(width, height float64) (*shape.Picture, bool) {
	t.size = shape.Pt(width, height)
	s := t.current()
	plot, changed := t.app.Picture(s.plot)
	changed = changed || t.picture == nil
	if changed {
		t.picture = &shape.Picture{Width: width, Height: height, Background: plot.Background}
		t.picture.Add(plot.Shapes...)
		t.picture.Add(s.shapes...)
	}
	return t.picture, changed
}

// Place returns where a control is, such as "step" or "preset xor", or the "plot".
func (t *Toolbar) Place(id string) (box shape.Rect, shown bool) {
	w := t.current().find(id)
	return w.box, w.id != ""
}

// current returns the controls, laid out afresh if anything has changed.
func (t *Toolbar) current() *layout {
	if notice := t.app.Notice(); notice.Serial != t.notices {
		t.notices = notice.Serial
		t.Say(notice.Text, true)
	}
	if l := t.app.Lab(); !errors.Is(l.Timeline().Lost, t.lostPast) {
		if t.lostPast = l.Timeline().Lost; t.lostPast != nil {
			t.Say(l.Locale().Sentence(t.lostPast), true)
		}
	}
	if t.layout == nil || t.drawnState != t.state || t.revision != t.app.Revision() {
		t.layout = newLayout(t)
		t.picture = nil
		t.drawnState, t.revision = t.state, t.app.Revision()
	}
	return t.layout
}

// command returns an action that gives the app a command.
func (t *Toolbar) command(c command.Command) func() {
	return func() { t.app.Report(t.app.Do(c)) }
}

// toggle opens a menu or the help, or closes it if it is open.
func (t *Toolbar) toggle(id string) {
	if t.open == id {
		id = ""
	}
	t.open = id
}

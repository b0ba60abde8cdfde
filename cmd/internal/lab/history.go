package lab

import (
	"reflect"
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Undo and Redo restore the whole lab, its place in the run included. If the last change was to the drawing, they restore only that.
var (
	Undo = command.Simple("undo", (*Lab).undo, command.Jumps)
	Redo = command.Simple("redo", (*Lab).redo, command.Jumps)
)

func (l *Lab) undo() {
	if !l.restoreSketch(false) {
		l.restore(&l.history.undo, &l.history.redo)
	}
}

func (l *Lab) redo() {
	if !l.restoreSketch(true) {
		l.restore(&l.history.redo, &l.history.undo)
	}
}

type history struct {
	undo, redo []snapshot
	gesture    string // The last edit was a part of this gesture.
}

type snapshot struct {
	origin   *Origin
	words    words
	view     scenario.View
	withView bool // Undo keeps the view as it is, unless the edit replaced it.
	timeline timeline.Timeline
	segment  *timeline.Segment
	state    sim.State
	pad      padState // It holds the strokes that were drawn since the edit before.
}

func (l *Lab) snapshot(withView bool) snapshot {
	return snapshot{l.origin, l.words, l.view, withView, l.timeline.Clone(), l.at.Segment, l.at.Run.State(), l.pad}
}

// undoable runs a command, and remembers the lab as it was before, unless nothing has changed.
func (l *Lab) undoable(c Command) error {
	before := l.snapshot(c.Is(command.Replaces))
	if err := c.Run(l); err != nil {
		return err
	}
	if l.at.Segment != before.segment || !reflect.DeepEqual(l.words, before.words) {
		before.pad.redo = nil
		before.withView = before.withView || l.view.Panel != before.view.Panel
		l.history.remember(before, c.Gesture)
		l.pad.undo, l.pad.redo = nil, nil
	}
	return nil
}

func (h *history) remember(before snapshot, gesture string) {
	if gesture == "" || gesture != h.gesture {
		h.undo = append(slices.Delete(h.undo, 0, max(0, len(h.undo)+1-timeline.MaxEdits)), before)
	}
	h.redo = nil
	h.gesture = gesture
}

// restore takes the lab to the last snapshot of one stack, and puts the present on the other.
func (l *Lab) restore(from, to *[]snapshot) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	s := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, l.snapshot(s.withView))
	l.history.gesture = ""
	l.pad = s.pad
	l.begin(l.at.At(s.segment, s.state))
	l.origin, l.words, l.timeline = s.origin, s.words, s.timeline
	l.SetLocale(l.Locale()) // The snapshot's words may be in another language.
	if s.withView {
		l.view = s.view
	}
	l.pause()
	l.startBackfill()
}

// CanUndo reports whether there is a change to undo.
func (l *Lab) CanUndo() bool { return len(l.history.undo)+len(l.currentPad().undo) > 0 }

// CanRedo reports whether there is a change to redo.
func (l *Lab) CanRedo() bool { return len(l.history.redo)+len(l.currentPad().redo) > 0 }

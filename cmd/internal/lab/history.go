package lab

import (
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// history is undo and redo. Undo restores the whole lab as it was before a
// change, its place in the run included.
type history struct {
	undo, redo []snapshot
	gesture    string // changes that share a gesture, such as one drag, are undone as one
}

type snapshot struct {
	words    words
	view     scenario.View
	withView bool // the change replaced the view too
	timeline timeline
	chapter  *chapter
	state    sim.State
}

func (l *Lab) snapshot(withView bool) snapshot {
	return snapshot{l.words, l.view, withView, l.timeline.detached(), l.at.chapter, l.at.run.State()}
}

// undoable makes a change, which must leave the lab alone if it fails.
func (l *Lab) undoable(gesture string, withView bool, change func() error) error {
	before, h := l.snapshot(withView), &l.history
	if err := change(); err != nil {
		return err
	}
	if gesture == "" || gesture != h.gesture {
		h.undo = append(slices.Delete(h.undo, 0, max(0, len(h.undo)+1-maxEdits)), before)
	}
	h.redo, h.gesture = nil, gesture
	return nil
}

// travel restores the last snapshot of one stack, and puts the present on the other.
func (l *Lab) travel(from, to *[]snapshot) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	s := (*from)[last]
	*to, *from = append(*to, l.snapshot(s.withView)), slices.Delete(*from, last, last+1)
	l.history.gesture = ""
	l.at.enter(s.chapter, s.state)
	l.begin(l.at)
	l.words, l.timeline = s.words, s.timeline
	l.SetLocale(l.locale)
	if s.withView {
		l.view = s.view
	}
	l.pause()
	if first := l.timeline.chapters[0]; s.state.Steps > first.start() {
		replay := l.at
		replay.enter(l.timeline.checkpoint(min(l.timeline.lastMarked(), s.state.Steps-seekTail)))
		l.backfill = &replay
	}
}

// CanUndo reports whether there is a change to undo.
func (l *Lab) CanUndo() bool { return len(l.history.undo) > 0 }

// CanRedo reports whether there is a change to redo.
func (l *Lab) CanRedo() bool { return len(l.history.redo) > 0 }

// Package autosave hands the user's work to the browser's storage whenever it
// changes, and reads it back.
package autosave

import (
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
)

// Autosaver remembers the last Work, so that it does nothing until something changes.
type Autosaver struct {
	Deliver func(Work) // If it is nil, nothing is saved.

	pieces   map[*lab.Origin]*piece
	lab      *lab.Lab
	revision int
	saved    time.Time
	last     Work // Its Points are left out.
	points   []sim.Example
	packing  *task.Task
}

// A piece holds what is said of a piece of work in each Work.
type piece struct {
	number int
	made   bool
}

func (a *Autosaver) pieceIn(l *lab.Lab) *piece {
	if a.pieces == nil {
		a.pieces = map[*lab.Origin]*piece{}
	}
	if a.pieces[l.Origin()] == nil {
		a.pieces[l.Origin()] = &piece{number: len(a.pieces) + 1, made: l.Origin().Generator != ""}
	}
	return a.pieces[l.Origin()]
}

// Made reports whether the lab's work is the user's own making.
func (a *Autosaver) Made(l *lab.Lab) bool { return a.pieceIn(l).made }

// MarkMade notes that the lab's work is the user's own making from now on.
func (a *Autosaver) MarkMade(l *lab.Lab) { a.pieceIn(l).made = true }

// Name returns what a lab's work is called: its title, or else the kind of its generated points.
// It is empty for work with no name of its own, which a drawing on the blank plane is too.
func Name(l *lab.Lab) string {
	s, shape := l.Setup(), l.Origin().Generator
	switch {
	case s.Title == "" && shape != "":
		return l.Locale().T(GeneratorWords(shape) + ".title")
	case s.Preset == "blank" && len(s.Points) > 0 && s.Title == l.Locale().T("preset.blank.title"):
		return ""
	}
	return s.Title
}

// GeneratorWords returns how the ids of a generator's texts begin.
func GeneratorWords(shape string) string {
	if shape == "xor" { // A preset has that name too.
		return "preset.xor-clusters"
	}
	return "preset." + shape
}

// Tick saves a lab that is at rest, and a playing one only a few times a second.
func (a *Autosaver) Tick(l *lab.Lab) {
	if !l.Playing() || l.Options().Clock.Now().Sub(a.saved) > 250*time.Millisecond {
		a.Save(l, false)
	}
}

// Save delivers the lab's work if that has changed. Many points take several
// calls to pack, unless it is urgent.
func (a *Autosaver) Save(l *lab.Lab, urgent bool) {
	budget := 4 * time.Millisecond
	if urgent {
		budget = time.Hour
	}
	late := l.Options().Clock.In(budget)
	for a.Deliver != nil && (a.packing == nil || a.packing.Run(late)) {
		a.packing = nil
		if a.lab == l && a.revision == l.Revision() {
			return
		}
		a.begin(l)
	}
}

func (a *Autosaver) begin(l *lab.Lab) {
	s, piece := l.Scenario(), a.pieceIn(l)
	a.lab, a.revision = l, l.Revision()
	a.saved = l.Options().Clock.Now()
	// A lab never changes a list of points in place, so the same memory means the same points.
	samePoints := piece.number == a.last.Piece && len(s.Points) == len(a.points) && (len(s.Points) == 0 || &s.Points[0] == &a.points[0])
	file, err := fileOf(s)
	drawing := l.StoredDrawing()
	if err != nil || samePoints && file == a.last.Scenario && drawing == a.last.Drawing {
		return
	}
	work := Work{Scenario: file, Generator: l.Origin().Generator, Name: Name(l), Count: len(s.Points),
		Pictures: s.Grid.Cells() > 0, Drawing: drawing, Piece: piece.number, Made: piece.made}
	a.last, a.points = work, s.Points
	a.packing = task.Start(func(proceed func() bool) {
		if !samePoints {
			work.Points = pack(pointsApart(s), s.Inputs(), proceed)
		}
		a.Deliver(work)
	})
}

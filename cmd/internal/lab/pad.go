package lab

import (
	"encoding/json"
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/pad"
	"example.com/perceptron/sim"
)

// The commands of the pad. Its drawing is no part of the scenario until it is added or saved.
var (
	Draw        = command.Define("pad-stroke", readStroke, (*Lab).draw)
	InkCell     = command.Define("pad-cell", readInking, (*Lab).inkCell)
	SetDrawing  = command.Define("pad-set", func(m command.Message) ([]float64, error) { return m.X, nil }, (*Lab).setDrawing)
	ClearPad    = command.Bare("pad-clear", (*Lab).clearPad)
	EditPicture = command.Define("pad-edit", command.Index, (*Lab).editPicture)
	AddDrawing  = command.Define("pad-add", func(m command.Message) (int, error) { return m.Label, nil }, (*Lab).addDrawing, command.Edits)
	SaveDrawing = command.Bare("pad-save", (*Lab).saveDrawing, command.Edits)
)

type padState struct {
	sketch
	origin *Origin // The drawing belongs to this piece of work.

	gesture      string      // This names the last stroke, which may still grow.
	beforeStroke pad.Drawing // That stroke was drawn on this.

	// Undo and Redo go through what was drawn since the last edit, before they turn to that edit.
	undo, redo []sketch
}

type sketch struct {
	drawing pad.Drawing
	edited  *Point // The drawing began as this picture, if it is not nil.
	added   bool   // The drawing is finished, so more ink begins a new one.
}

// maxSketches is how many changes of the drawing can be undone.
const maxSketches = 100

// currentPad returns the pad's state, or a fresh one if that was for other work or another kind of picture.
func (l *Lab) currentPad() padState {
	paper := pad.Paper{}
	if s := l.Setup(); s.Grid != (sim.Grid{}) {
		paper = Recall(l, l.at.Segment, func() pad.Paper { return pad.PaperOf(s) })
	}
	if l.pad.origin != l.origin || l.pad.drawing.Paper != paper {
		return padState{origin: l.origin, sketch: sketch{drawing: paper.Empty()}}
	}
	return l.pad
}

// Drawing returns what is on the pad. It has no cells unless the inputs are a grid.
func (l *Lab) Drawing() pad.Drawing { return l.currentPad().drawing }

// DrawingAdded reports whether the drawing has just been added, so that more ink begins a new one.
func (l *Lab) DrawingAdded() bool { return l.currentPad().added }

// A storedDrawing has no paper, because that follows from the scenario.
type storedDrawing struct {
	X     []float64
	Lines [][]shape.Point
	Added bool
}

// StoredDrawing returns the drawing as JSON, for RestoreDrawing. It is empty if nothing is drawn.
func (l *Lab) StoredDrawing() string {
	d := l.Drawing()
	if d.IsEmpty() {
		return ""
	}
	text, _ := json.Marshal(storedDrawing{d.X, d.Lines, l.DrawingAdded()}) // Its numbers are all finite.
	return string(text)
}

// RestoreDrawing puts a stored drawing on the pad, if it fits.
func (l *Lab) RestoreDrawing(text string) {
	var stored storedDrawing
	if p := l.currentPad(); json.Unmarshal([]byte(text), &stored) == nil && len(stored.X) == p.drawing.Cells() {
		p.drawing.X, p.drawing.Lines, p.added = stored.X, stored.Lines, stored.Added
		l.pad = p
		l.revision++
	}
}

// DrawingAsExample returns the drawing as the learner sees it, for a Model to score as example 0.
func (l *Lab) DrawingAsExample() (*sim.Space, error) {
	return l.Split().Training.Over([]sim.Example{{X: l.Drawing().X, Label: 1}})
}

// EditedPicture returns the index of the picture that the pad was given to edit. It is
// −1 if there is none, or if another edit has since changed that picture or its place.
func (l *Lab) EditedPicture() int {
	p := l.currentPad().edited
	if p == nil || p.Index >= len(l.at.Points) || !slices.Equal(l.at.Points[p.Index].X, p.X) {
		return -1
	}
	return p.Index
}

// changePad runs a change on the pad's state, and keeps it unless that fails.
func (l *Lab) changePad(change func(*padState) error) error {
	p := l.currentPad()
	if p.drawing.Cells() == 0 {
		return locale.Fail("pad.no-grid")
	}
	if err := change(&p); err != nil {
		return err
	}
	l.pad = p
	return nil
}

// remember keeps the sketch for Undo, before it is changed.
func (p *padState) remember() {
	p.undo = append(slices.Clone(p.undo[max(0, len(p.undo)+1-maxSketches):]), p.sketch)
	p.redo, p.gesture = nil, ""
}

func (p *padState) replace(d pad.Drawing) {
	if !slices.Equal(d.X, p.drawing.X) {
		p.remember()
	}
	p.drawing, p.gesture, p.added = d, "", false
}

// base returns the drawing that a change starts from. The eraser works on an added one, to make a variant of it.
func (p *padState) base(inks bool) pad.Drawing {
	if p.added && inks {
		return p.drawing.Empty()
	}
	return p.drawing
}

// restoreSketch takes back the last change of the drawing, or makes it again. It reports whether there was one.
func (l *Lab) restoreSketch(again bool) bool {
	p := l.currentPad()
	from, to := &p.undo, &p.redo
	if again {
		from, to = to, from
	}
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, p.sketch)
	p.sketch, p.gesture = (*from)[last], ""
	*from = (*from)[:last]
	l.pad = p
	return true
}

func (l *Lab) clearPad() error {
	return l.changePad(func(p *padState) error {
		p.replace(p.drawing.Empty())
		p.edited = nil
		return nil
	})
}

// Stroke is all of a stroke so far. It takes the place of the last one if that had the same Gesture.
type Stroke struct {
	pad.Stroke
	Gesture string
}

func readStroke(m command.Message) (Stroke, error) {
	if len(m.X) == 0 || len(m.X)%2 != 0 || m.Name != "" && m.Name != "erase" {
		return Stroke{}, locale.Fail("pad.bad-stroke")
	}
	s := Stroke{pad.Stroke{Erases: m.Name == "erase"}, m.Gesture}
	for pair := range slices.Chunk(m.X, 2) {
		s.Path = append(s.Path, shape.Pt(pair[0], pair[1]))
	}
	return s, nil
}

func (l *Lab) draw(s Stroke) error {
	return l.changePad(func(p *padState) error {
		if s.Gesture == "" || s.Gesture != p.gesture {
			p.remember()
			p.gesture, p.beforeStroke = s.Gesture, p.base(!s.Erases)
		}
		if !p.beforeStroke.HasRoomFor(s.Stroke) {
			return locale.Fail("pad.full", "limit", pad.MaxLength)
		}
		p.drawing, p.added = p.beforeStroke.Draw(s.Stroke), false
		return nil
	})
}

// Inking fills a cell with ink, or clears it.
type Inking struct {
	Cell  int
	Inked bool
}

func readInking(m command.Message) (Inking, error) {
	inked, err := command.Value[bool](m)
	return Inking{m.Index, inked}, err
}

func (l *Lab) inkCell(i Inking) error {
	return l.changePad(func(p *padState) error {
		if i.Cell < 0 || i.Cell >= p.drawing.Cells() {
			return command.BadValue(i.Cell)
		}
		p.replace(p.base(i.Inked).With(i.Inked, i.Cell))
		return nil
	})
}

func (l *Lab) setDrawing(x []float64) error {
	return l.changePad(func(p *padState) error {
		if len(x) != p.drawing.Cells() {
			return locale.Fail("pad.cells", "got", len(x), "want", p.drawing.Cells())
		}
		p.replace(pad.Drawing{Paper: p.drawing.Paper, X: slices.Clone(x)})
		return nil
	})
}

func (l *Lab) editPicture(index int) error {
	return l.changePad(func(p *padState) error {
		picture, err := l.point(index)
		p.replace(pad.Drawing{Paper: p.drawing.Paper, X: picture.X})
		p.edited = &Point{Index: index, X: picture.X}
		return err
	})
}

// addDrawing leaves the drawing on the pad, so that one can watch the run learn it.
func (l *Lab) addDrawing(label int) error {
	return l.changePad(func(p *padState) error {
		p.edited, p.added = nil, true
		return l.add(Point{X: p.drawing.X, Label: label})
	})
}

func (l *Lab) saveDrawing() error {
	return l.changePad(func(p *padState) error {
		index := l.EditedPicture()
		if index < 0 {
			return locale.Fail("pad.not-editing")
		}
		p.edited = &Point{Index: index, X: p.drawing.X}
		return l.move(*p.edited)
	})
}

// PictureLikeDrawing returns the index of the last picture with a label whose cells are the drawing's, or −1.
func (l *Lab) PictureLikeDrawing(label int) int {
	drawn := sim.Example{X: l.Drawing().X, Label: label}
	for i, picture := range slices.Backward(l.at.Points) {
		if timeline.SamePoint(picture, drawn) {
			return i
		}
	}
	return -1
}

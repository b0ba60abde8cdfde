package explain

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// Reading is what the perceptron makes of the drawing on the pad.
type Reading struct {
	Answer string   `json:"answer"`
	Notes  []string `json:"notes"`
}

// Marked returns a class's sign and short name, as in "● T".
func (n Notation) Marked(label int) string { return Glyph(label) + "\u00a0" + n.ShortClass(label) }

// ReadDrawing scores the drawing with the current weights. The lab's inputs must be a grid.
func ReadDrawing(l *lab.Lab) Reading {
	n := Of(l)
	if l.Drawing().IsEmpty() {
		return Reading{n.T("pad.empty"), n.inkNotes(l)}
	}
	drawing, err := l.DrawingAsExample()
	if err != nil {
		return Reading{Answer: n.Sentence(err)}
	}
	says := func(id string, m learn.Model) string {
		score := m.Score(drawing, 0)
		if f := score.Float(); n.Setup.Arithmetic != sim.Exact && (math.IsInf(f, 0) || math.IsNaN(f)) {
			return n.T("pad.overflow")
		}
		return n.T(id, "score", n.Number(score), "class", n.Marked(m.Answers(drawing)(0)))
	}
	r := Reading{Answer: says("pad.answer", l.Model())}
	if result := l.Result(); result != nil {
		r.Notes = append(r.Notes, says("pad.answer."+n.Setup.Learner.String(), result))
	}
	if p := l.Model().Forward(l.Split().Training)(l.Drawing().X).Output; n.Setup.Rule == sim.Logistic && !math.IsNaN(p) {
		r.Answer += " (p\u00a0=\u00a0" + n.Digits(p, 3) + ")"
	}
	for _, label := range []int{1, -1} {
		if i := l.PictureLikeDrawing(label); i >= 0 {
			id := "pad.known"
			if held := l.Split().Held; held != nil && held[i] {
				id = "pad.known.held"
			}
			r.Notes = append(r.Notes, n.T(id, "picture", i+1, "class", n.Marked(label)))
		}
	}
	if l.DrawingAdded() {
		r.Notes = append(r.Notes, n.T("pad.next"))
	}
	if unknown := unknownPlaces(drawing, n.Setup.Grid); unknown > 0 && len(n.Setup.Points) > 0 {
		r.Notes = append(r.Notes, n.T("pad.unseen", "places", unknown))
	}
	if r.Notes == nil {
		r.Notes = n.inkNotes(l)
	}
	return r
}

// inkNotes says what is still missing, or else how ink changes the score, where that is simple.
func (n Notation) inkNotes(l *lab.Lab) []string {
	switch {
	case len(n.Setup.Points) == 0:
		return []string{n.T("pad.no-pictures")}
	case n.Setup.HiddenLearns():
		return []string{n.T("pad.hidden")}
	case !slices.ContainsFunc(l.Model().Units().Output.W, func(w sim.Number) bool { return w.Sign() != 0 }):
		return []string{n.T("pad.untrained")}
	case n.Setup.Window > 0:
		return []string{n.T("pad.detectors")}
	case n.Setup.Straight():
		return []string{n.T("pad.ink")}
	}
	return nil
}

// unknownPlaces counts the places of a window at which no detector fires on a drawing.
func unknownPlaces(drawing *sim.Space, grid sim.Grid) int {
	if drawing.Detectors() == nil {
		return 0
	}
	window := drawing.Detectors()[0]
	places := (grid.Width - window.Width + 1) * (grid.Height - window.Height + 1)
	for _, fires := range drawing.Features(0) {
		places -= int(fires)
	}
	return places
}

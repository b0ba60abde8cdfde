package explain

import (
	"slices"
	"strings"

	"example.com/perceptron/sim"
)

// Wording is what a view writes above and below its picture.
type Wording struct {
	Title string
	Notes []string
}

// Note adds a note.
func (w *Wording) Note(text string) { w.Notes = append(w.Notes, text) }

// Spoken returns the wording for a screen reader, with sentences that stand in for the picture.
func (w Wording) Spoken(sentences ...string) string {
	texts := slices.Concat([]string{w.Title + "."}, sentences, w.Notes)
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

// Product writes a weight times a feature, such as "0.5·(−2)".
func (n Notation) Product(weight, feature sim.Number) string {
	return n.Number(weight) + "·" + n.factor(feature)
}

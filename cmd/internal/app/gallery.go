package app

import (
	"cmp"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/export/thumbnail"
	"example.com/perceptron/cmd/internal/view"
)

// Card is something that is chosen by its thumbnail.
type Card struct {
	ID     string `json:"id"` // Package thumbnail draws it by this.
	Title  string `json:"title"`
	Line   string `json:"line"`
	Chosen bool   `json:"chosen"`
}

// teachingOrder goes from one update, through runs that finish, to one that is slow and those that are impossible.
var teachingOrder = []string{"welcome", "worked", "and", "or", "nand", "fruit", "iris", "iris-4", "belt", "belt-centred", "xor", "fraud", "letters", "digits", "letters-moved", "connected", "blank"}

func exampleCards(n explain.Notation, inUse string) (cards []Card) {
	add := func(id, words string, chosen bool) {
		cards = append(cards, Card{id, n.T(words + ".title"), n.T(words + ".line"), chosen})
	}
	for _, name := range teachingOrder {
		add("preset/"+name, "preset."+name, name == inUse)
	}
	for _, shape := range []string{"blobs", "xor", "rings"} {
		add("generator/"+shape, autosave.GeneratorWords(shape), false)
	}
	return cards
}

// viewCards begins with the card for no view. It leaves out a view that is the main picture already.
func viewCards(n explain.Notation) (cards []Card) {
	open := n.Setup.View.Panel
	if view.Beside(n.Setup) == nil {
		open = ""
	}
	for _, name := range append([]string{""}, view.Names()...) {
		if main := view.Main(n.Setup); main != nil && main.Name == name {
			continue
		}
		words := "page.panel." + cmp.Or(name, "none")
		cards = append(cards, Card{"view/" + name, n.T(words), n.T(words + ".about"), name == open})
	}
	return cards
}

// Thumbnail returns a card's picture, or that of the "proof", as SVG. It is empty if there is none.
func (a *App) Thumbnail(id string) string {
	theme := a.Theme()
	theme.Zoom = 1
	svg, _ := thumbnail.SVG(id, a.lab, theme) // Only an id that no card has can fail.
	return svg
}

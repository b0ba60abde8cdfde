package app

import (
	"cmp"
	"slices"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/export/thumbnail"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/view"
)

// Card is something that is chosen by its thumbnail.
type Card struct {
	ID     string `json:"id"` // Package thumbnail draws it by this.
	Title  string `json:"title"`
	Line   string `json:"line"`
	Chosen bool   `json:"chosen"`
	// Heading stands above the card if that is the first of a group.
	Heading string `json:"heading,omitempty"`
}

// shelves are the gallery's groups. The first goes from one update, through runs that finish, to one that is slow and those that are impossible.
var shelves = []struct {
	heading             string
	presets, generators []string
}{
	{heading: "gallery.perceptron", presets: []string{"welcome", "worked", "and", "or", "nand", "fruit", "iris", "iris-4", "belt", "belt-centred", "xor", "fraud"}},
	{heading: "gallery.slope", presets: []string{"delta", "belt-delta", "logistic", "xor-network", "xor-stuck", "xor-zeros"}},
	{heading: "gallery.pictures", presets: []string{"letters", "digits", "letters-moved", "connected", "digits-network"}},
	{heading: "gallery.own", presets: []string{"blank"}, generators: []string{"blobs", "xor", "rings"}},
}

func exampleCards(n explain.Notation, inUse string) (cards []Card) {
	for _, shelf := range shelves {
		heading := n.T(shelf.heading)
		add := func(id, words string, chosen bool) {
			cards = append(cards, Card{id, n.T(words + ".title"), n.T(words + ".line"), chosen, heading})
			heading = ""
		}
		for _, name := range shelf.presets {
			add("preset/"+name, "preset."+name, name == inUse)
		}
		for _, shape := range shelf.generators {
			add("generator/"+shape, autosave.GeneratorWords(shape), false)
		}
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
		if name == "bound" && name != open && n.Setup.Rule.HasSlope() { // The bound is the perceptron's alone.
			continue
		}
		words := "page.panel." + cmp.Or(name, "none")
		about := words + ".about"
		switch {
		case n.Setup.HiddenLearns() && n.Has(about+".network"):
			about += ".network"
		case n.Setup.Rule.HasSlope() && n.Has(about+".slope"):
			about += ".slope"
		}
		if n.Setup.HiddenLearns() && n.Has(words+".network") {
			words += ".network"
		}
		cards = append(cards, Card{"view/" + name, n.T(words), n.T(about), name == open, ""})
	}
	return cards
}

// raceMenu leaves out the race of a rule against itself.
func raceMenu(n explain.Notation) Menu {
	others := slices.DeleteFunc(setting.Races(), func(name string) bool { return name == n.Setup.Rule.String() })
	m := menu(n, "page.race.", setting.RaceName(n.Setup), others)
	if n.Setup.Rule.HasSlope() {
		m.Choices[slices.Index(others, "rule")].Text = n.T("page.race.perceptron")
	}
	return m
}

// Thumbnail returns a card's picture, or that of the "proof", as SVG. It is empty if there is none.
func (a *App) Thumbnail(id string) string {
	theme := a.Theme()
	theme.Zoom = 1
	svg, _ := thumbnail.SVG(id, a.lab, theme) // Only an id that no card has can fail.
	return svg
}

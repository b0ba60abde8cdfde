// Package preset holds the built-in scenarios. Their numbers are in
// assets/presets and their words in the translation files.
package preset

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/perceptron/assets"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Names lists the presets in the order of the menu.
func Names() []string {
	return []string{"welcome", "blank", "and", "or", "nand", "xor", "worked", "belt", "belt-centred", "fruit", "fraud", "iris", "iris-4",
		"letters", "letters-moved", "digits", "connected", "delta", "logistic", "xor-network", "xor-stuck", "xor-zeros", "belt-delta", "digits-network"}
}

// Load returns a preset with its title, note and names in a language.
func Load(name string, l *locale.Locale) (scenario.Scenario, error) {
	if !slices.Contains(Names(), name) {
		return scenario.Scenario{}, locale.Fail("preset.unknown", "name", name, "names", strings.Join(Names(), ", "))
	}
	data, err := assets.Files.ReadFile("presets/" + name + ".json")
	if err != nil {
		return scenario.Scenario{}, err
	}
	s, err := scenario.Decode(data, nil)
	s.Preset = name
	reword(&s, l, func(text, _ string) bool { return text == "" })
	return s, err
}

// pointsOf loads each preset's points only when they are first wanted.
var pointsOf = func() map[string]func() []sim.Example {
	loaders := map[string]func() []sim.Example{}
	for _, name := range Names() {
		loaders[name] = sync.OnceValue(func() []sim.Example {
			s, _ := Load(name, locale.English())
			return s.Points
		})
	}
	return loaders
}()

// SamePoints reports whether two lists have the same points in the same order.
func SamePoints(a, b []sim.Example) bool {
	return slices.EqualFunc(a, b, func(p, q sim.Example) bool { return p.Label == q.Label && slices.Equal(p.X, q.X) })
}

// Intact returns the name of s's preset if s still has its points, or else "".
func Intact(s scenario.Scenario) string {
	points, known := pointsFor(s)
	if known && SamePoints(points, s.Points) {
		return s.Preset
	}
	return ""
}

// formerJSON lists, by id, what earlier releases said in any language. Users'
// files, links and autosaves hold those words, so a text that changes goes there.
//
//go:embed former.json
var formerJSON []byte

var formerTexts = sync.OnceValue(func() map[string][]string {
	var texts map[string][]string
	if err := json.Unmarshal(formerJSON, &texts); err != nil {
		panic(err)
	}
	return texts
})

// Translate puts into a language those of s's words that are still its preset's.
func Translate(s scenario.Scenario, l *locale.Locale) scenario.Scenario {
	reword(&s, l, func(text, id string) bool {
		says := func(other *locale.Locale) bool { return other.Has(id) && other.T(id) == text }
		return slices.ContainsFunc(locale.All(), says) || slices.Contains(formerTexts()[id], text)
	})
	return s
}

// reword replaces each of s's texts that should accepts with the preset's text in a language.
func reword(s *scenario.Scenario, l *locale.Locale, should func(text, id string) bool) {
	if s.Preset == "" {
		return
	}
	s.Names.Inputs = slices.Clone(s.Names.Inputs)
	parts := map[string]*string{"title": &s.Title, "note": &s.Note, "positive": &s.Names.Positive, "negative": &s.Names.Negative}
	for j := range s.Names.Inputs {
		parts["x"+strconv.Itoa(j+1)] = &s.Names.Inputs[j]
	}
	for part, text := range parts {
		if id := "preset." + s.Preset + "." + part; locale.English().Has(id) && should(*text, id) {
			*text = l.T(id)
		}
	}
}

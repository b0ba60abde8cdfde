package locale

import (
	"regexp"
	"testing"
)

// A ban is wording that no text may have, in one language or, with no code, in all.
type ban struct {
	code      string
	pattern   *regexp.Regexp
	instead   string
	bad, good []string
}

var bans = []ban{
	// A middle dot with a space on each side separates phrases, unless a symbol such as x follows it.
	{"", regexp.MustCompile(`[⋅∙]|\S·|·\S| · [a-zη][₀-₉]?($|[\s).,])`), "× for a product",
		[]string{"0.5·2", "η·y·x", "{rate}·x", "w ⋅ x", "w₁ · x₁ + b"}, []string{"Epoch 1 · point 2 of 8", "Epoch 1 · 4 updates", "0.5 × 2"}},
	{"en", regexp.MustCompile(`(?i)\b(parted|parting)\b|\bparts? (the|them|these|those|its|all|both)\b|\bparts? [●▲]|\b(to|can|cannot|not|will|may|must|line|plane) parts?\b`), "“separate”",
		[]string{"Part ● from ▲", "No line parts them.", "A plane can part XOR"}, []string{"Eight parts from a factory belt", "a part is accepted"}},
	{"ro", regexp.MustCompile(`(?i)\bveder(i|ile|ilor|ea|ii)\b|\bo vedere\b`), "„vizualizări”", []string{"Setări și vederi", "Vederea"}, []string{"vizualizări"}},
	{"ro", regexp.MustCompile(`(?i)\bpunctat`), "„întrerupt”", []string{"dreapta punctată"}, []string{"un punct"}},
	{"ro", regexp.MustCompile(`[şţŞŢ]`), "ș and ț, with a comma below", []string{"şi"}, []string{"și"}},
	{"it", regexp.MustCompile(`(?i)\bpunteggiat`), "«tratteggiato»", []string{"la retta punteggiata"}, []string{"punteggio"}},
}

func TestTheBansCatchWhatTheyAreFor(t *testing.T) {
	for _, b := range bans {
		for _, text := range b.bad {
			if !b.pattern.MatchString(text) {
				t.Errorf("%q is allowed", text)
			}
		}
		for _, text := range b.good {
			if b.pattern.MatchString(text) {
				t.Errorf("%q is banned", text)
			}
		}
	}
}

func TestNoTextHasBannedWording(t *testing.T) {
	for _, l := range All() {
		for _, id := range sortedKeys(l.messages()) {
			for _, text := range l.messages()[id] {
				for _, b := range bans {
					if (b.code == "" || b.code == l.Code) && b.pattern.MatchString(text) {
						t.Errorf("%s: %s has %q: write %s", l.Code, id, b.pattern.FindString(text), b.instead)
					}
				}
			}
		}
	}
}

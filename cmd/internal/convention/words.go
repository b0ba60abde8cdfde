package convention

import (
	"strconv"

	"example.com/perceptron/cmd/internal/locale"
)

// Sentences says in plain words what each change is. The subject names whatever
// follows the variation, and begins each sentence: "Your book", or "Your table".
func (v Variation) Sentences(subject string, language *locale.Locale) []string {
	var sentences []string
	for _, c := range v.Changes {
		id := "convention." + c.Name + "." + c.Value
		if !language.Has(id) {
			id = "convention." + c.Name
		}
		number, _ := strconv.ParseFloat(c.Value, 64)
		s := v.Scenario
		sentences = append(sentences, language.T(id, "who", subject, "value", number, "count", int(number),
			"weights", language.Tuple(s.Start.W...), "bias", s.Start.B, "seed", strconv.FormatUint(s.Seed, 10)))
	}
	return sentences
}

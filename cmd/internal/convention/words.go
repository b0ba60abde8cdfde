package convention

import (
	"strconv"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

// Sentences says in plain words what each change is. The subject names whatever
// follows the variation, and begins each sentence: "Your book", or "Your table".
func (v Variation) Sentences(subject string, language *locale.Locale) []string {
	var sentences []string
	s := v.Scenario
	bias := "b = {b}"
	switch s.Notation {
	case scenario.BiasW0:
		bias = "w₀ = {b}"
	case scenario.Threshold:
		bias += " (θ = {theta})"
	}
	bias = language.Fill(bias, "b", s.Start.B, "theta", 0-s.Start.B.Float())
	for _, c := range v.Changes {
		if c.Name == "bias" && v.Changed("fixed-bias") && v.Scenario.FixedBias {
			continue // The sentence about the fixed bias gives its value.
		}
		id := "convention." + c.Name + "." + c.Value
		if !language.Has(id) {
			id = "convention." + c.Name
		}
		number, _ := strconv.ParseFloat(c.Value, 64)
		sentences = append(sentences, language.T(id, "who", subject, "value", number, "count", int(number), "name", c.Value,
			"weights", language.Tuple(s.Start.W...), "bias", bias, "seed", strconv.FormatUint(s.Seed, 10)))
	}
	return sentences
}

package explain

import "example.com/perceptron/cmd/internal/locale"

// Term is an entry of the glossary.
type Term struct {
	Forms      string `json:"forms"` // It is a regular expression that finds the term in a text.
	Definition string `json:"definition"`
}

// The order is that in which a newcomer meets the terms.
var termIDs = []string{
	"input", "weight", "bias", "score", "step-function", "output", "label", "misclassified", "boundary", "update", "rate", "epoch",
	"converge", "separable", "margin", "bound", "feature", "hidden-unit",
	"loss", "slope", "delta-rule", "delta", "sigmoid", "tanh", "relu", "diverge", "hidden-layer", "backpropagation",
}

// Glossary returns the terms in a language.
func Glossary(language *locale.Locale) (terms []Term) {
	for _, id := range termIDs {
		terms = append(terms, Term{language.T("term." + id + ".forms"), language.T("term." + id)})
	}
	return terms
}

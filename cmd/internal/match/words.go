package match

import (
	"cmp"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Symbols lists the numbers that Parse takes when they have no names, such as "w₁, w₂, b".
func Symbols(n explain.Notation) string {
	dim := n.Setup.Dim(n.Setup.Inputs())
	symbols := []string{n.Weight(0), "…", n.Weight(dim - 1)}
	if dim <= 4 {
		symbols = nil
		for j := range dim {
			symbols = append(symbols, n.Weight(j))
		}
	}
	switch {
	case n.Setup.NoBias:
	case n.Setup.Notation == scenario.BiasW0:
		symbols = slices.Insert(symbols, 0, n.BiasSymbol())
	default:
		symbols = append(symbols, n.BiasSymbol())
	}
	return n.Join(symbols)
}

// notation writes weights as the answer was written.
func (r Result) notation(language *locale.Locale) explain.Notation {
	s := r.Scenario
	s.Notation, s.NoBias = r.Answer.notation, s.NoBias && r.Answer.Weights().B.Sign() == 0
	return explain.Notation{Locale: language, Setup: s}
}

// Headline says whether the answer was found, and how it was read.
func (r Result) Headline(language *locale.Locale) string {
	id := "match.none"
	if len(r.Matches) > 0 {
		id = "match.found"
	}
	return language.T(id, "count", len(r.Matches), "weights", r.notation(language).Weights(r.Answer.Weights()))
}

// MatchesToShow lists the matches for a reader. Many runs pass an answer by chance, so an early stop counts as two
// changes, and of two runs with as many the one that has converged comes first.
func (r Result) MatchesToShow() []Find {
	matches := slices.Clone(r.Matches)
	sorting.By(matches, func(f Find) float64 {
		if f.early && f.unfinished() > 0 {
			return float64(len(f.Changes)) + 1.5 // The stop is already one change, and the half loses a tie.
		}
		return float64(len(f.Changes))
	})
	return matches
}

// NearToShow leaves out a multiple that a match has explained by the learning rate.
func (r Result) NearToShow() []Find {
	byRate := slices.ContainsFunc(r.Matches, func(f Find) bool { return f.Changed("rate") })
	return slices.DeleteFunc(slices.Clone(r.Near), func(f Find) bool { return f.Kind == Multiple && f.Factor > 0 && byRate })
}

// Reasons says what the book does if a match is the true explanation, or how a near miss comes about.
func (r Result) Reasons(f Find, language *locale.Locale) []string {
	f.Scenario.Notation = r.Answer.notation
	switch {
	case f.Kind == Same && len(f.Changes) == 0:
		return []string{language.T("match.unchanged")}
	case f.Kind == Same:
		return f.Sentences(language.T("match.book"), language)
	}
	n, reasons := r.notation(language), f.Sentences(language.T("match.run"), language)
	id := "match.near." + string(f.Kind)
	switch {
	case f.Kind == FlippedBias && r.Answer.notation == scenario.Threshold:
		id = "match.near.flipped-threshold"
	case f.Kind == Multiple && f.Factor < 0:
		id = "match.near.opposite"
	}
	return append(reasons, language.T(id, "factor", language.Digits(f.Factor, 4), "first", n.Weight(f.Pair[0]), "second", n.Weight(f.Pair[1])))
}

// Outcome says where a find's run ends.
func (r Result) Outcome(f Find, language *locale.Locale) string {
	n, p := r.notation(language), f.Progress
	n.Setup.NoBias = n.Setup.NoBias && f.Scenario.NoBias
	id := "match.stops"
	switch {
	case p.Status == sim.Converged:
		id = "match.converges"
	case p.Steps == 0:
		id = "match.starts"
	case f.Scenario.Rule.HasSlope():
		id = "match.stops-slope"
	}
	text := language.T(id, "weights", n.Weights(f.Weights), "epoch", epochOf(p), "step", p.Steps, "updates", p.Updates)
	if f.Kind == Same && f.closeness != equal {
		text += " " + language.T("match.rounded")
	}
	return text
}

// Effort says what was tried and, if nothing matches, what is left for the student to check.
func (r Result) Effort(language *locale.Locale) []string {
	t := r.Tried
	var varied []string
	for _, name := range t.Settings {
		varied = append(varied, language.T("match.varied."+name))
	}
	if r.free("updates") && r.free("steps") {
		varied = append(varied, language.T("match.varied.stop"))
	}
	sentences := []string{language.T("match.tried", "runs", t.Runs, "settings", cmp.Or(strings.Join(varied, ", "), language.T("page.none")))}
	if t.Ending == Stopped {
		sentences = append(sentences, language.T("match.stopped"))
	}
	if len(r.Matches) > 0 {
		return sentences
	}
	if t.Ending == AtLimit {
		sentences = append(sentences, language.T("match.limit"))
	}
	if t.Unfinished > 0 {
		sentences = append(sentences, language.T("match.unfinished", "runs", t.Unfinished))
	}
	if t.Epochs > 0 {
		sentences[len(sentences)-1] += " " + language.T("match.depth", "epochs", t.Epochs)
	}
	return append(sentences, language.T("match.advice"))
}

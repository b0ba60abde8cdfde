package explain

import (
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Working is one step's arithmetic with its numbers filled in.
type Working struct {
	Heading    string   `json:"heading"`
	Rows       []Row    `json:"rows"`
	Notes      []string `json:"notes"`
	Summary    string   `json:"summary"` // It says all of it in one sentence.
	OfferExact bool     `json:"offerExact"`
	Hidden     bool     `json:"hidden"` // The result waits for the next "step" command.
}

// Row is one numbered stage of the arithmetic.
type Row struct {
	Label string   `json:"label"`
	Lines []string `json:"lines"`
}

// Of returns the notation of a lab's scenario.
func Of(l *lab.Lab) Notation { return Notation{l.Locale(), l.Setup()} }

// Arithmetic asks for a guess at the next step if that is hidden, or else explains the last step.
// If there is no step to explain, it states the rule.
func Arithmetic(l *lab.Lab) Working {
	n := Of(l)
	if step := l.Posed(); step != nil {
		question := n.T("step.guess", "weights", n.Weights(step.Before))
		return Working{Heading: n.heading(step.Step, l.Split().Point(step.Example)), Notes: []string{question}, Summary: question, Hidden: true}
	}
	if step := l.LastStep(); step != nil {
		return n.Step(step.Step, l.Split().Point(step.Example))
	}
	return n.rule()
}

// maxTerms keeps a step over many features readable.
const maxTerms = 8

// terms returns a text for each of so many features, or for the first few and "…".
func terms(count int, term func(j int) string) []string {
	var texts []string
	for j := range min(count, maxTerms) {
		texts = append(texts, term(j))
	}
	if count > maxTerms {
		texts = append(texts, "…")
	}
	return texts
}

// withBias adds the bias's text to those of the weights, unless the bias is off.
func (n Notation) withBias(texts []string, bias string) []string {
	if n.Setup.NoBias {
		return texts
	}
	return append(texts, bias)
}

// byRule returns the version of a text that belongs to the rule in use.

func (n Notation) byRule(id string, args ...any) string {
	return n.T(id+"."+n.Setup.Rule.String(), args...)
}

func (n Notation) rows(score, answer, update, check []string) []Row {
	return []Row{{n.T("step.score"), score}, {n.T("step.answer"), answer}, {n.T("step.update"), update}, {n.T("step.check"), check}}
}

func (n Notation) rule() Working {
	dim, factor := n.Setup.Dim(n.Setup.Inputs()), n.byRule("step.factor")
	sum := n.withBias(terms(dim, func(j int) string { return n.Weight(j) + "·" + n.Feature(j) }), "b")
	update := n.withBias([]string{"w ← w + η·" + factor + "·x"}, "b ← b + η·"+factor)
	return Working{
		Heading: n.T("step.rule"), Summary: n.T("step.rule-summary"),
		Rows: n.rows([]string{"s = " + strings.Join(sum, " + ")}, []string{n.byRule("step.rule-answer")},
			append([]string{n.byRule("step.rule-when")}, update...), []string{n.T("step.rule-check")}),
	}
}

func (n Notation) heading(s sim.Step, point int) string {
	name := "x"
	if len(n.Setup.Hidden) > 0 {
		name = "h"
	}
	return n.byRule("step.heading", "point", point+1, "glyph", Glyph(s.Label), "name", name, "x", n.Tuple(s.X...), "label", n.Label(s.Label))
}

// Step explains a step on the point with this index.
func (n Notation) Step(s sim.Step, point int) Working {
	w := Working{Heading: n.heading(s, point), OfferExact: s.HangsOnRounding}
	update, check, summary := []string{n.T("step.no-update")}, n.T("step.unchanged"), "step.summary.right"
	if s.Updated {
		update, summary = n.updateLines(s), "step.summary.wrong"
		check = n.T(checkID(s), "score", s.NewScore)
	}
	w.Rows = n.rows(n.scoreLines(s), []string{n.answerLine(s)}, update, []string{check})
	if s.Score.Sign() == 0 {
		id := "step.zero.negative"
		if s.Label > 0 {
			id = "step.zero.positive." + n.Setup.Rule.String()
		}
		w.Notes = append(w.Notes, n.T(id, "answer", n.Label(1)))
		if s.Updated {
			summary = "step.summary.zero"
		}
	}
	if s.HangsOnRounding {
		w.Notes = append(w.Notes, n.T("step.rounding"))
	}
	if s.Updated && s.After.Equal(s.Before) && !s.Corrections.IsZero() {
		w.Notes = append(w.Notes, n.T("step.swallowed"))
	}
	w.Summary = n.T(summary, "point", point+1, "glyph", Glyph(s.Label), "score", s.Score, "weights", n.Weights(s.After))
	return w
}

func (n Notation) scoreLines(s sim.Step) []string {
	factors := n.withBias(terms(len(s.X), func(j int) string {
		if j == 0 {
			return n.Product(s.Before.W[j], s.X[j])
		}
		return n.Factor(s.Before.W[j]) + "·" + n.Factor(s.X[j])
	}), n.Factor(s.Before.B))
	products := n.withBias(terms(len(s.X), func(j int) string { return n.Number(s.Products[j]) }), n.Number(s.Before.B))
	sum := strings.ReplaceAll(strings.Join(products, " + "), "+ −", "− ")
	return []string{"s = " + strings.Join(factors, " + "), "= " + sum + " = " + n.Number(s.Score)}
}

func (n Notation) answerLine(s sim.Step) string {
	agreement := s.Score
	if s.Label < 0 {
		agreement = sim.Fraction(s.Score.Rat().Neg(s.Score.Rat()))
	}
	return n.byRule("step.answer", "answer", n.Label(s.Answer), "label", n.Label(s.Label),
		"agreement", n.Number(agreement)+" "+comparison(s), "error", signed(s.Error))
}

// comparison says how the label times the score compares with 0.
func comparison(s sim.Step) string {
	if s.Updated {
		return "≤ 0"
	}
	return "> 0"
}

func (n Notation) updateLines(s sim.Step) []string {
	line := func(j int, before, correction, after sim.Number, x string) string {
		added := strings.Replace("+ "+n.Number(correction), "+ −", "− ", 1)
		text := n.Weight(j) + " = " + n.Number(before) + " + " + n.Float(s.Rate) + "·" + n.Factor(sim.Float(float64(s.Label))) + x
		return text + " = " + n.Number(before) + " " + added + " = " + n.Number(after)
	}
	lines := terms(len(s.X), func(j int) string {
		return line(j, s.Before.W[j], s.Corrections.W[j], s.After.W[j], "·"+n.Factor(s.X[j]))
	})
	return n.withBias(lines, line(len(s.X), s.Before.B, s.Corrections.B, s.After.B, ""))
}

// checkID returns the id of the text that says what an update did to its example's score.
func checkID(s sim.Step) string {
	switch {
	case s.NewScore.Equal(s.Score):
		return "step.check.stuck"
	case s.NewScore.Sign() == 0:
		return "step.check.zero"
	case s.NewScore.Sign() == s.Label:
		return "step.check.right"
	}
	return "step.check.wrong"
}

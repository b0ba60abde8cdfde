package explain

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Headline is the one sentence above the plot, and a quieter line under it.
type Headline struct {
	Text   string `json:"text"`
	Detail string `json:"detail"`
	Ended  bool   `json:"ended"` // The run has converged, cycles or has overflowed, so Status has more to say.
}

// Announce says what has just happened or, before the first step, what to do.
// In a lesson it gives no instructions, because those are the card's.
func Announce(l *lab.Lab, inLesson, clickAdds bool) Headline {
	n, p := Of(l), l.Progress()
	has := func(label int) bool {
		return slices.ContainsFunc(n.Setup.Points, func(e sim.Example) bool { return e.Label == label })
	}
	switch {
	case l.Posed() != nil:
		return Headline{Text: n.T("headline.guess", "point", l.Split().Point(l.Posed().Example)+1), Detail: Counter(l)}
	case p.Steps > 0 || p.Status != sim.Running:
		return Headline{Text: n.T(eventID(l)), Detail: Counter(l) + " · " + correct(l), Ended: p.Status != sim.Running}
	case inLesson:
		return Headline{Text: n.T("headline.tally", "right", l.Tally().Current, "size", l.Split().Training.Len()), Detail: n.marks(l, false)}
	case len(n.Setup.Points) == 0:
		return Headline{Text: n.T("headline.empty"), Detail: n.T("headline.empty.detail")}
	case len(n.Setup.Points) == 1 && n.Setup.Preset == "worked":
		return Headline{Text: n.T("headline.one-step"), Detail: n.marks(l, false)}
	case !has(-1):
		return Headline{Text: n.T("headline.one-class", "glyph", Glyph(-1)), Detail: n.T("headline.one-class.detail", "glyph", Glyph(-1))}
	case !has(1):
		return Headline{Text: n.T("headline.one-class", "glyph", Glyph(1)), Detail: n.T("headline.one-class.detail", "glyph", Glyph(1))}
	case outcome(l) == proof.Inseparable:
		return Headline{Text: n.T("headline.try"), Detail: n.marks(l, clickAdds)}
	}
	return Headline{Text: n.T("page.headline"), Detail: n.marks(l, clickAdds)}
}

// marks explains the rings, if the plot has any, and may first say that a click adds a point.
func (n Notation) marks(l *lab.Lab, clickAdds bool) string {
	var sentences []string
	if clickAdds && n.Setup.Inputs() <= 2 {
		sentences = append(sentences, n.T("headline.add"))
	}
	if l.Tally().Current < l.Split().Training.Len() {
		sentences = append(sentences, n.T("headline.rings"))
	}
	return join(sentences...)
}

// outcome returns the verdict's outcome, which is Undecided while it is pending or hidden.
func outcome(l *lab.Lab) proof.Outcome {
	if v := l.Verdict(); v != nil {
		return v.Outcome
	}
	return proof.Undecided
}

// eventID returns the id of the headline of a run that has begun. The first case that holds is taken.
func eventID(l *lab.Lab) string {
	n, p, step := Of(l), l.Progress(), l.LastStep()
	switch {
	case p.Status == sim.Overflowed:
		return "headline.overflow"
	case p.Status == sim.Converged:
		return "headline.converged"
	case p.Status == sim.Cycling && outcome(l) == proof.Separable:
		return "headline.rounding-loop"
	case p.Status == sim.Cycling && outcome(l) == proof.Inseparable && n.question() == "plane":
		return "headline.impossible"
	case p.Status == sim.Cycling:
		return "headline.cycling"
	case l.Playing():
		return "headline.playing"
	case step == nil && p.Amended:
		return "headline.edited"
	case step == nil:
		return "headline.paused"
	case !step.Updated:
		return "headline.right"
	case step.After.Equal(step.Before):
		return "headline.stuck"
	case step.Answer == step.Label:
		return "headline.zero"
	case n.Setup.Inputs() == 2 && n.Setup.Straight() && lineMoves(step):
		return "headline.line-moves"
	}
	return "headline.weights-change"
}

// lineMoves reports whether there is a line before and after a step, and it is not the same one.
func lineMoves(step *learn.Step) bool {
	from, fromBias := learn.Normalised(step.Before)
	to, toBias := learn.Normalised(step.After)
	if from == nil || to == nil {
		return false
	}
	differs := func(sign float64) bool {
		return math.Abs(from[0]-sign*to[0])+math.Abs(from[1]-sign*to[1])+math.Abs(fromBias-sign*toBias) > 1e-12
	}
	return differs(1) && differs(-1)
}

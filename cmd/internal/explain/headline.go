package explain

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Headline is the one sentence above the plot, and a quieter line under it.
type Headline struct {
	Text   string `json:"text"`
	Detail string `json:"detail"`
	Ended  bool   `json:"ended"` // The run has ended, cycles, or has a loss that has grown or is flat, so Status has more to say.
}

// Announce says what has just happened or, before the first step, what to do.
func Announce(l *lab.Lab, host Host) Headline {
	n, f := Of(l), factsOf(l)
	f.host = host
	id, size := f.First(headlines), f.Examples.Len()
	switch id {
	case "headline.guess":
		// The usual counter names the point that was visited last, which would contradict the question.
		detail := n.T("status.epoch", "epoch", l.Posed().Epoch) + " · " + n.T("status.updates", "count", f.Progress.Updates)
		return Headline{Text: n.T(id, "point", l.Split().Point(l.Posed().Example)+1), Detail: detail}
	case "status.empty":
		return Headline{Text: n.T(id)}
	case "headline.empty", "headline.empty.touch", "headline.empty.number-line":
		return Headline{Text: n.T(id), Detail: n.T("headline.empty.detail")}
	case "headline.one-class":
		wanted := Glyph(-n.Setup.Points[0].Label)
		return Headline{Text: n.T(id, "glyph", wanted), Detail: n.T("headline.one-class.detail", "glyph", wanted)}
	case "headline.added", "headline.subtracted":
		text := n.T(id, "answer", n.markedClass(f.step.Answer), "target", n.markedClass(f.step.Label))
		return Headline{Text: text, Detail: n.counts(l, f)}
	case "headline.chosen":
		return Headline{Text: n.T(id, "point", l.JustChosen()+1), Detail: n.counts(l, f)}
	case "headline.one-step":
		f.host.ClickAdds = false // A second point would spoil the worked example.
	}
	if started(f) || !running(f) || stopped(f) {
		return Headline{Text: n.T(id), Detail: n.counts(l, f), Ended: f.First(statuses) != ""}
	}
	return Headline{Text: n.T(id, "right", size-f.resultMistakes, "size", size), Detail: join(n.say(f.All(hints))...)}
}

// counts is the line under the headline of a run. With pictures the pad pushes the accuracy
// out of sight, so from the end of the first epoch this line gives the test result too.
func (n Notation) counts(l *lab.Lab, f *Facts) string {
	text := Counter(l) + " · " + n.correct(f)
	if size := l.Split().Test.Len(); size > 0 && n.HasPictures() && f.Progress.Epochs > 0 {
		right := l.Tally().CurrentTest
		if l.Result() != nil {
			right = l.Tally().ResultTest
		}
		text += " · " + n.T("status.test", "right", right, "size", size)
	}
	return text
}

// Captions says what the plot shows, where it could be mistaken for the outputs of the current weights.
func Captions(l *lab.Lab) []string {
	n := Of(l)
	if n.Setup.Learner == sim.Perceptron { // Every frame asks, and the facts take a pass over all the examples.
		return nil
	}
	return n.say(factsOf(l).All(captions))
}

// About returns the scenario's note and, if a preset's note no longer fits, a sentence that says so.
func About(l *lab.Lab) string {
	n := Of(l)
	return join(n.Setup.Note, join(n.say([]string{factsOf(l).First(remarks)})...))
}

// Package epochs charts the mistakes of each epoch, with its updates or, under a rule with a slope, its loss.
package epochs

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// View is the chart by epoch.
var View = &scene.View{Name: "epochs", Draw: draw, Describe: describe,
	Showcase: scene.Showcase{Preset: "and", Steps: 36}}

const (
	mostSamples   = 120 // closer ones would blur into a band
	spokenSamples = 8
)

// A history is the run as a list of samples.
type history struct {
	explain.Wording
	samples []sample
	past    int // how many samples are not after the current step
}

// A sample stands for the epochs since the sample before it.
type sample struct {
	epoch    int
	mistakes int     // at the end of that epoch
	updates  float64 // in one of those epochs, on average
	loss     float64 // the mean over the training examples, at the end of that epoch
	testLoss float64 // the same over the held-out examples; negative if there were none
}

func historyOf(l *lab.Lab) (h history) {
	marks := l.Timeline().Marks
	every := 1
	for len(marks) > every*mostSamples {
		every *= 2
	}
	before := l.Timeline().Origin().Progress
	longest := 1
	// The loss falls most in the first epoch, which a chart that began at its end would hide.
	if l.Setup().Rule.HasSlope() && before.Position == 0 && l.Split().Training.Len() > 0 {
		m := l.FirstMark()
		h.samples, h.past = []sample{{m.Epochs, m.Mistakes, 0, m.Loss, m.TestLoss}}, 1
	}
	for i, m := range marks {
		epochs := m.Epochs - before.Epochs
		if epochs <= 0 || (i+1)%every != 0 && i+1 < len(marks) {
			continue
		}
		h.samples = append(h.samples, sample{m.Epochs, m.Mistakes, float64(m.Updates-before.Updates) / float64(epochs), m.Loss, m.TestLoss})
		if m.Steps <= l.Progress().Steps {
			h.past++
		}
		before = m.Progress
		longest = max(longest, epochs)
	}
	h.Title = l.Locale().T("view.epochs.title")
	switch {
	case l.Progress().Status == sim.Diverged:
		h.Note(l.Locale().T("view.epochs.diverged", "epoch", l.Progress().Epochs+1))
	case len(h.samples) == 0:
		h.Note(l.Locale().T("view.epochs.none"))
	}
	switch {
	case longest > 1 && l.Setup().Rule.HasSlope():
		h.Note(l.Locale().T("view.epochs.skipped", "count", longest))
	case longest > 1:
		h.Note(l.Locale().T("view.epochs.thinned", "count", longest))
	}
	return h
}

// describe reads out a few samples, spread from the first to the latest.
func describe(l *lab.Lab) string {
	n := explain.Of(l)
	h := historyOf(l)
	sentences := []string{explain.Counter(l) + "."}
	count := min(h.past, spokenSamples)
	for k := range count {
		s := h.samples[k*(h.past-1)/max(1, count-1)]
		sentences = append(sentences, s.describe(n))
	}
	return h.Spoken(sentences...)
}

func (s sample) describe(n explain.Notation) string {
	id := "view.epochs.sample-test"
	switch {
	case !n.Setup.Rule.HasSlope():
		id = "view.epochs.sample"
	case !drawable(s.loss):
		id = "view.epochs.sample-huge"
	case !drawable(s.testLoss):
		id = "view.epochs.sample-loss"
	}
	return n.T(id, "epoch", s.epoch, "mistakes", s.mistakes, "updates", n.Measure(s.updates), "loss", n.Brief(s.loss, 4), "test", n.Brief(s.testLoss, 4))
}

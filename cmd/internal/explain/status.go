package explain

import (
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Counter says where the run is: "Epoch 3 · point 5 of 8 · 6 updates". Under a rule
// with a slope every step is an update, so it gives the loss in place of their count.
func Counter(l *lab.Lab) string {
	n, p, size := Of(l), l.Progress(), l.Split().Training.Len()
	updates := n.T("status.updates", "count", p.Updates)
	if n.Setup.Rule.HasSlope() {
		updates = n.T("status.loss", "loss", n.meanLoss(shownLoss(l)))
	}
	switch {
	case p.Steps == 0:
		return n.T("status.points", "count", len(n.Setup.Points)) + " · " + n.T("status.unstarted")
	case p.Position == 0:
		return n.T("status.epochs-done", "count", p.Epochs) + " · " + updates
	}
	id := "status.place"
	if listed := n.Setup.Order == sim.Cyclic || n.Setup.Order == sim.Batch; !listed || size != len(n.Setup.Points) {
		id = "status.steps" // The place in the epoch is not the point's number.
	}
	return n.T(id, "epoch", p.Epochs+1, "example", p.Position, "size", size) + " · " + updates
}

// correct counts the training points that the plot does not ring. It names the learner, if that has weights of its own.
func (n Notation) correct(f *Facts) string {
	size := f.Examples.Len()
	text := n.T("status.correct", "count", size-f.resultMistakes, "size", size)
	if n.Setup.Learner != sim.Perceptron {
		text += " (" + n.T("accuracy."+n.Setup.Learner.String()) + ")"
	}
	return text
}

// Status says how the run stands.
func Status(l *lab.Lab) string {
	n, f := Of(l), factsOf(l)
	p, correct := f.Progress, n.correct(f)+"."
	switch id := f.First(statuses); id {
	case "":
		if hasSlope(f) {
			return join(correct, n.T("status.loss-now", n.descentFigures(f.descent)...))
		}
		return correct
	case "status.loss-grown", "status.loss-flat":
		return join(n.T(id, n.descentFigures(f.descent)...), correct)
	case "status.diverged":
		return n.T(id, "next", p.Steps+1)
	case "status.converged":
		return join(n.T(id, "epoch", p.Epochs), correct)
	case "status.stopped":
		return join(n.T(id, "step", p.Steps), correct)
	case "status.cycling":
		return join(n.T(id, "count", p.Cycle.Period, "lap", (p.Epochs-p.Cycle.From)/p.Cycle.Period+1), correct)
	default:
		return n.T(id)
	}
}

// Accuracy counts the correct answers on training and on test points, for the current weights and for
// a pocket's or an average's. It is empty if it would only repeat the Status.
func Accuracy(l *lab.Lab) []string {
	n, tally := Of(l), l.Tally()
	training, test := l.Split().Training.Len(), l.Split().Test.Len()
	if training == 0 || test == 0 && l.Result() == nil {
		return nil
	}
	line := func(learner sim.Learner, right, rightInTest int) string {
		parts := []string{n.T("accuracy.training", "right", right, "size", training, "share", n.Percent(float64(right)/float64(training)))}
		if test > 0 {
			parts = append(parts, n.T("accuracy.test", "right", rightInTest, "size", test, "share", n.Percent(float64(rightInTest)/float64(test))))
		}
		name := "accuracy." + learner.String()
		if learner == sim.Perceptron && (n.Setup.Inputs() != 2 || n.Setup.HiddenLearns()) {
			name = "accuracy.weights" // There is no line.
		}
		return n.T(name) + ": " + strings.Join(parts, " · ")
	}
	lines := []string{line(sim.Perceptron, tally.Current, tally.CurrentTest)}
	if l.Result() != nil {
		lines = append(lines, line(n.Setup.Learner, tally.Result, tally.ResultTest), n.Weights(l.Result().Units().Output))
	}
	if n.Setup.Rule.HasSlope() {
		training, test := l.Loss()
		lines = append(lines, n.T("accuracy.loss", "training", n.meanLoss(training), "test", n.meanLoss(test)))
	}
	return lines
}

// Classes counts the points of each class, for a screen reader.
func Classes(l *lab.Lab) string {
	n, positives := Of(l), 0
	for _, point := range n.Setup.Points {
		positives += (point.Label + 1) / 2
	}
	return n.T("plot.describe.classes", "positive", n.Class(1), "positives", positives, "negative", n.Class(-1), "negatives", len(n.Setup.Points)-positives)
}

// Description is the plot of one input or two in words, for a screen reader.
func Description(l *lab.Lab) string {
	n, axes := Of(l), "plot.describe"
	if n.Setup.Inputs() == 1 {
		axes = "plot.describe.number-line"
	}
	boundary := "plot.describe.line"
	if (sim.Weights{W: l.Model().Units().Output.W}).IsZero() {
		boundary = "plot.describe.no-line"
	} else if n.Setup.HiddenLearns() {
		boundary = "plot.describe.network"
	}
	return join(
		n.T(axes, "x1", n.Input(0), "x2", n.Input(1)), Classes(l),
		n.T(boundary, "units", len(n.Setup.Hidden), "weights", n.Weights(l.Model().Units().Output)), Status(l), join(Captions(l)...),
	)
}

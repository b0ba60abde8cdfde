// Package epochs charts the updates and the mistakes of each epoch.
package epochs

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is this view's entry in the list of views.
var View = &scene.View{Name: "epochs", Draw: draw, Describe: describe}

// describe reads out a few samples, spread from the first to the latest.
func describe(l *lab.Lab) string {
	n, chart := explain.Of(l), Epochs(l)
	figures := []string{explain.Counter(l) + "."}
	count := min(chart.Past, spokenRows)
	for k := range count {
		s := chart.Samples[k*(chart.Past-1)/max(1, count-1)]
		figures = append(figures, n.T("view.epochs.sample", "epoch", s.Epoch, "mistakes", s.Mistakes, "updates", n.Measure(s.Updates)))
	}
	return chart.Spoken(figures...)
}

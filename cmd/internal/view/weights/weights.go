// Package weights shows the path of (w₁, w₂) in weight space, and what each example demands of it.
package weights

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is this view's entry in the list of views.
var View = &scene.View{Name: "weights", Draw: draw, Describe: describe}

func describe(l *lab.Lab) string {
	n := explain.Of(l)
	figures := []string{n.T("view.weights.path", "from", n.Weights(l.Timeline().Origin.Weights), "to", n.Weights(l.Weights())), explain.Status(l)}
	if kind := SolutionsOf(l).Kind; kind != "" {
		figures = append(figures, n.T("view.weights."+kind, "bias", l.Weights().B))
	}
	return WeightSpace(l).Spoken(figures...)
}

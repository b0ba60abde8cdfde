// Package space shows the examples in the space of the features, where the boundary is flat.
package space

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is this view's entry in the list of views.
var View = &scene.View{Name: "space", Options: []string{"orbit"}, Draw: draw, Describe: describe}

func describe(l *lab.Lab) string {
	n, p := explain.Of(l), Project(l)
	var figures []string
	for k := range p.Axes {
		figures = append(figures, p.Range(n, k)+".")
	}
	for _, c := range p.Corners {
		figures = append(figures, n.T("view.space.corner", "place", n.Point(c.At[:len(p.Axes)]...),
			"positives", c.Positives, "positive", n.Class(1), "negatives", c.Negatives, "negative", n.Class(-1)))
	}
	if len(p.Axes) > 0 {
		figures = append(figures, n.T("plot.describe.line", "weights", n.Weights(l.Weights())), explain.Status(l))
	}
	return p.Wording(l).Spoken(figures...)
}

// Package space shows the examples in the space of the features, where the boundary is flat.
package space

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// View is the picture of the features' space.
var View = &scene.View{Name: "space", Options: []string{"orbit"}, Draw: draw, DrawFigure: drawFigure, Describe: describe,
	Showcase: scene.Showcase{Preset: "xor", Steps: 48, Adjust: func(s *scenario.Scenario) { s.Lift = []sim.Product{{0, 1}} }}}

func describe(l *lab.Lab) string {
	n := explain.Of(l)
	p := projectionOf(l)
	var sentences []string
	for k := range p.axes {
		sentences = append(sentences, p.axisText(n, k)+".")
	}
	for _, c := range p.corners {
		sentences = append(sentences, n.T("view.space.corner", "place", n.Point(c.at[:len(p.axes)]...),
			"positives", c.positives, "positive", n.Class(1), "negatives", c.negatives, "negative", n.Class(-1)))
	}
	if len(p.axes) > 0 {
		sentences = append(sentences, explain.Classes(l), n.T("plot.describe.line", "weights", n.Weights(l.Model().Units().Output)), explain.Status(l))
	}
	return p.wording(l).Spoken(sentences...)
}

func (p projection) axisName(n explain.Notation, k int) string {
	if p.layer != nil && p.layer.grouped() {
		return p.layer.groupName(n, k)
	}
	return n.Feature(p.axes[k])
}

// axisText names an axis and its range.
func (p projection) axisText(n explain.Notation, k int) string {
	name := p.axisName(n, k)
	if n.Setup.Straight() {
		name = n.T("plot.axis."+n.Setup.Scale.String(), "name", n.Input(k))
	}
	return n.T("view.space.range", "feature", name, "low", n.Digits(p.low[k], 3), "high", n.Digits(p.high[k], 3))
}

// wording says what the projection shows and what it leaves out.
func (p projection) wording(l *lab.Lab) explain.Wording {
	n := explain.Of(l)
	dim := l.Split().Training.Dim()
	w := explain.Wording{Title: n.T("view.space.title")}
	hidden := len(n.Setup.Hidden) > 0
	switch {
	case len(p.axes) == 0:
		w.Note(n.T("view.space.none"))
		return w
	case p.layer != nil:
		w, hidden = p.layer.wording(n), false
	case dim > 3:
		w.Title = n.T("view.space.title-slice", "count", dim)
		w.Note(n.T("view.space.slice"))
	case n.Setup.Straight():
		w.Title = n.T("box.title")
	case dim == 3:
		w.Note(n.T("view.space.solid", "feature", n.Feature(2)))
	case hidden:
		w.Note(n.T("view.space.corners"))
	default:
		w.Note(n.T("view.space.flat"))
	}
	if hidden {
		w.Note(n.T("view.hidden-fixed"))
		if dim <= 3 {
			w.Title = n.T("view.space.title-hidden")
		}
	}
	if p.stride > 1 {
		w.Note(n.T("view.space.sampled", "stride", p.stride))
	}
	if l.Split().Test.Len() > 0 {
		w.Note(n.T("view.space.training"))
	}
	return w
}

// Package weights shows the path of (w₁, w₂) in weight space, and what each example demands
// of it or, under a rule with a slope, the contours of the loss.
package weights

import (
	"cmp"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is the picture of weight space.
var View = &scene.View{Name: "weights", Draw: draw, Describe: describe,
	Showcase: scene.Showcase{Preset: "and", Steps: 36}}

const drawnDemands = 24

func draw(p *scene.Panel) {
	l := p.Lab
	space := l.Split().Training
	if hasLoss(l) {
		drawLandscape(p)
		return
	}
	path := pathOf(l)
	stride := scene.Stride(space.Len(), drawnDemands)
	w := wording(l)
	if stride > 1 {
		w.Note(p.T("view.weights.sampled", "stride", stride))
	} else {
		w.Note(p.T("view.weights.key"))
	}
	if path.long() {
		w.Note(p.T("view.weights.trend"))
	} else if len(path.coarse) > 1 {
		w.Note(p.T("view.weights.coarse"))
	}
	area := p.DrawWording(w, 3)
	largest := 0.0
	for _, d := range demands(l, stride) {
		largest = max(largest, math.Abs(d[0]), math.Abs(d[1]))
	}
	size := p.TextSize()
	yName := "w₂"
	if space.Dim() == 1 {
		yName = " "
	}
	c := p.NewChart(area.Trim(0, scene.LineHeight*(size-1), 0, 0), path.region(cmp.Or(largest, 1)*p.Setup.Rate), path.long(), "w₁", yName)
	key := [...]any{l.ModelKey(), c.Camera, l.VerdictHidden(), l.Verdict() != nil, p.Fast()}
	found := lab.Recall(l, key, func() solutions { return solutionsIn(c) })
	if space.Len() > 0 {
		p.Write(area.Min.Add(shape.Pt(0.8*size, 0.5*scene.LineHeight*(size-1))), found.sentence(l), size-1, area.Width()-1.6*size, p.Ink, shape.Start)
	}
	c.DrawAxes()
	drawDemands(c, stride)
	found.draw(c)
	path.draw(c)
	c.Finish()
}

func wording(l *lab.Lab) explain.Wording {
	w := explain.Wording{Title: l.Locale().T("view.weights.title")}
	if margin := l.Setup().Margin; margin > 0 {
		w.Note(l.Locale().T("view.weights.margin", "margin", margin))
	}
	dim := l.Split().Training.Dim()
	if dim > 2 {
		w.Note(l.Locale().T("view.weights.slice", "count", dim))
	} else if dim == 1 {
		w.Note(l.Locale().T("view.weights.single"))
	}
	return w
}

func describe(l *lab.Lab) string {
	n := explain.Of(l)
	path := n.T("view.weights.path", "from", n.Weights(l.Timeline().Origin().Weights), "to", n.Weights(l.Model().Units().Output))
	if hasLoss(l) {
		return landscapeWording(l).Spoken(path, sliceSentence(n, l.Model().Units().Output), explain.Status(l))
	}
	return wording(l).Spoken(path, explain.Status(l), solve(l).sentence(l))
}

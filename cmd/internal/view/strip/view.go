// Package strip places every example by its score, and shows the weights as bars.
// Neither needs a plane, so they serve any number of inputs.
package strip

import (
	"cmp"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is the score strip with the weights beside it.
var View = &scene.View{Name: "scores", Draw: drawPanel, DrawFigure: draw, Describe: describe,
	Showcase: scene.Showcase{Preset: "iris-4", Steps: 500}}

func drawPanel(p *scene.Panel) {
	area, captions := p.CaptionStrip(p.DrawTitle(p.Area, p.T("strip.title")))
	f := p.LiveFigure(area)
	draw(f)
	p.DrawCaptions(captions, f.Captions)
}

// draw puts the bars beside the strip or, if the area is narrow, below it.
func draw(f *scene.Figure) {
	area, size := f.Area, f.TextSize()
	if f.Wordless || area.Width() >= 44*size {
		width := min(0.38*area.Width(), 28*size)
		Draw(f, area.Trim(0, 0, width, 0))
		drawBars(f, area.Trim(area.Width()-width+size, 0, 0.3*size, 0))
		return
	}
	height := min(0.47*area.Height(), barsHeight(f))
	Draw(f, area.Trim(0, 0, 0, height))
	drawBars(f, area.Trim(0.3*size, area.Height()-height, 0.3*size, 0))
}

// spokenWeights is how many of the largest weights are read out.
const spokenWeights = 8

func describe(l *lab.Lab) string {
	n, model := explain.Of(l), cmp.Or(l.Result(), l.Model())
	s := scoresOf(l, l.Split(), model)
	w := explain.Wording{Title: n.T("strip.title")}
	for _, label := range []int{1, -1} {
		if k := lane(label); s.counts[k] > 0 {
			w.Note(n.T("strip.describe", "glyph", explain.Glyph(label), "class", n.Class(label), "points", n.T("status.points", "count", s.counts[k]),
				"low", scoreText(n, s.low[k]), "high", scoreText(n, s.high[k])))
		}
	}
	weights := model.Units().Output
	fold := explain.Largest(weights, nil, spokenWeights)
	var named []string
	for _, j := range rowsOf(n, fold) {
		named = append(named, nameOf(n, j)+" = "+n.Number(weightAt(n, weights, j)))
	}
	w.Note(barsTitle(n, fold) + ": " + strings.Join(named, "; ") + ".")
	w.Note(explain.Status(l))
	return w.Spoken()
}

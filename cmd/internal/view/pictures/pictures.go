// Package pictures shows a run whose inputs are a grid: the weights as a picture, each update
// as a sum of pictures, the score strip and the examples.
package pictures

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/strip"
)

// View takes the plane's place when a scenario has a grid. It cannot stand beside the plot.
var View = &scene.View{Name: "pictures", DrawFigure: draw, Describe: explain.DescribePictures}

// These are heights, in type sizes.
const (
	leastStrip    = 7.0
	leastExamples = 5.6
	leastEquation = 8.5
	gap           = 0.5
)

// draw stacks the equation, the strip and the examples. A low area loses the strip first, and then the examples.
func draw(f *scene.Figure) {
	if f.Wordless {
		drawThumbnail(f)
		return
	}
	area, size := f.Area.Inset(2).Trim(0.004*f.Area.Width(), 0, 0.004*f.Area.Width(), 0), f.TextSize()
	examples := 0.0
	if area.Height() >= (leastEquation+leastExamples+gap)*size {
		examples = max(leastExamples*size, 0.22*area.Height())
	}
	if !f.Setup.Straight() && !f.Setup.HiddenLearns() { // The weights are not those of the cells, so they are bars.
		whole := f.Area
		f.Area = area.Trim(0, 0, 0, examples+gap*size)
		strip.View.DrawFigure(f)
		f.Area = whole
		DrawExamples(f, area.Trim(0, area.Height()-examples, 0, 0))
		return
	}
	rest := area.Height() - examples - gap*size
	equation, scores := min(rest, equationHeight(f, area.Width())), 0.0
	if f.Setup.HiddenLearns() { // Its pictures can take several rows.
		equation = rest
	}
	if rest >= (leastEquation+leastStrip)*size {
		equation = min(equation, rest-max(leastStrip*size, 0.24*area.Height()))
		scores = min(rest-equation, max(leastStrip*size, 0.3*area.Height()))
	}
	if examples > 0 {
		examples += rest - equation - scores
	} else {
		equation = area.Height()
	}
	if top := area.Trim(0, 0, 0, area.Height()-equation); ShowsBlends(f) {
		f.Step, f.Update = nil, nil // Marks of a step that is not on show would seem part of the proof.
		DrawBlends(&f.Canvas, top.Trim(0, 0, 0, gap*size), size)
	} else if f.Setup.HiddenLearns() {
		drawNetwork(f, top)
	} else {
		drawEquation(f, top)
	}
	DrawExamples(f, area.Trim(0, area.Height()-examples, 0, 0))
	key := "pictures.key"
	if f.Setup.HiddenLearns() {
		key = "pictures.key.hidden"
	}
	f.Captions = append(f.Captions, f.T(key))
	if scores > 0 {
		said := len(f.Captions)
		strip.Draw(f, shape.Box(area.Min.X, area.Min.Y+equation, area.Width(), scores))
		// The strip names its sides itself, and the room for captions is short.
		f.Captions = append(f.Captions[:said], slices.DeleteFunc(f.Captions[said:], func(c string) bool { return c == f.T("strip.key") || c == f.T("plot.held") && examples > 0 })...)
	}
}

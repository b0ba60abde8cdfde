// Package window shows pictures as detectors see them: the window on each picture,
// the patterns that each class shows there with their weights, and the scores.
package window

import (
	"cmp"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/patterns"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/cmd/internal/view/pictures"
	"example.com/perceptron/cmd/internal/view/strip"
)

// View takes the plane's place in a scenario with a window.
var View = &scene.View{Name: "window", DrawFigure: draw, Describe: describe}

// A sight is a figure with its window at one place.
type sight struct {
	*scene.Figure
	census *patterns.Census
	place  patterns.Place
	marked int     // This training example is ringed, unless it is −1.
	size   float64 // This is the size of the type.
}

var labels = []int{1, -1}

// draw puts the patterns beside the pictures or, in a tall and narrow area, below them. A low area has no score strip.
func draw(f *scene.Figure) {
	census := patterns.Recall(f.Lab, f.Split.Training)
	s := sight{f, census, census.At(f.Setup.View.Place), markedIn(f), f.TextSize()}
	area := f.Area.Inset(0.3 * s.size)
	if f.Wordless {
		s.drawPictures(area)
		return
	}
	narrow := area.Width() < 40*s.size
	var scores shape.Rect
	if f.Snapshot && pictures.ShowsBlends(f) { // The page has these in its Proof tab.
		var blends shape.Rect
		area, blends = cut(area, 0.64*area.Height())
		pictures.DrawBlends(&f.Canvas, blends, s.size)
		f.Captions, f.Update, s.marked = explain.Captions(f.Lab), nil, -1
	} else if room := area.Height() / s.size; room >= 32 || room >= 24 && !narrow {
		area, scores = cut(area, max(0.7*area.Height(), area.Height()-9*s.size))
	} else if f.Evidence != nil {
		f.Captions = explain.Captions(f.Lab) // This leaves out the key to the strip's rings.
	}
	area, words := cut(area, area.Height()-2.9*s.size)
	examples, table := area.Trim(0, 0, 0.5*area.Width(), 0), area.Trim(0.5*area.Width()+0.5*s.size, 0, 0, 0)
	if narrow && area.Height() >= 18*s.size {
		examples, table = cut(area, 0.5*area.Height())
	}
	if !f.Exported && !census.Whole() {
		f.Captions = append(f.Captions, f.T("window.drag"))
	}
	s.drawPatterns(table)
	s.drawPictures(examples)
	s.drawComparison(words)
	if scores.Height() > 0 {
		strip.Draw(f, scores)
	}
}

// cut divides an area into a part of some height and the part below that.
func cut(area shape.Rect, height float64) (above, below shape.Rect) {
	return area.Trim(0, 0, 0, area.Height()-height), area.Trim(0, height, 0, 0)
}

// drawComparison writes the comparison of the classes in at most two lines.
func (s sight) drawComparison(area shape.Rect) {
	text, size := s.ComparePatterns(s.census, s.place, s.Lab.VerdictHidden()), 1.07*s.size
	for size > 4 && len(shape.Wrap(text, size, area.Width())) > 2 {
		size *= 0.96
	}
	lines := shape.Wrap(text, size, area.Width())
	for i, line := range lines {
		below := (float64(i) - float64(len(lines)-1)/2) * 1.2 * size
		s.Write(area.Centre().Add(shape.Pt(0, below)), line, size, area.Width(), s.Ink, shape.Middle)
	}
}

// markedIn returns the training example that the user has chosen, or else the step's, or else the one under the pointer.
// So a step keeps its mark while the window is dragged over another picture. It returns −1 if there is none.
func markedIn(f *scene.Figure) int {
	point := f.Picked
	if f.Chosen >= 0 {
		point = f.Chosen
	} else if f.Step != nil {
		return f.Step.Example
	}
	for example := 0; point >= 0 && example < f.Split.Training.Len(); example++ {
		if f.Split.Point(example) == point {
			return example
		}
	}
	return -1
}

// commonest returns at most so many of a place's patterns, in the order of their detectors.
// A pattern that is wanted comes before any other.
func commonest(place patterns.Place, most int, wanted func(feature int) bool) []patterns.Pattern {
	rank := func(p patterns.Pattern) int {
		if wanted(p.Feature) {
			return 1 << 30
		}
		return p.Positive + p.Negative
	}
	list := slices.Clone(place.Patterns)
	sorting.By(list, func(p patterns.Pattern) int { return -rank(p) })
	list = list[:min(most, len(list))]
	sorting.By(list, func(p patterns.Pattern) int { return p.Feature })
	return list
}

// spokenPatterns is how many patterns are read out.
const spokenPatterns = 6

func describe(l *lab.Lab) string {
	n, census := explain.Of(l), patterns.Of(l)
	place, weights := census.At(n.Setup.View.Place), cmp.Or(l.Result(), l.Model()).Units().Output.W
	w := explain.Wording{Title: n.T("window.title", "size", n.WindowSize())}
	w.Note(explain.Sight(l))
	spoken := commonest(place, spokenPatterns, func(int) bool { return false })
	for _, p := range spoken {
		w.Note(n.T("window.describe", "detector", n.Feature(p.Feature), "pattern", spell(p), "positive", share(p, census, 1),
			"negative", share(p, census, -1), "weight", n.Number(weights[p.Feature])))
	}
	if len(spoken) < len(place.Patterns) {
		w.Note(n.T("window.commonest", "shown", len(spoken), "patterns", len(place.Patterns)))
	}
	w.Note(explain.Status(l))
	return w.Spoken()
}

// spell writes a pattern's rows in ones and zeros, because a screen reader passes over dots.
func spell(p patterns.Pattern) string {
	return strings.NewReplacer("#", "1 ", ".", "0 ", "/", "/ ").Replace(p.String())[:p.Height*(2*p.Width+2)-3]
}

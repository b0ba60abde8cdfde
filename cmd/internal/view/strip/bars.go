package strip

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// These are heights, in type sizes.
const (
	titleHeight    = 2.0
	overviewHeight = 5.0
	leastRow       = 1.4
	greatestRow    = 4.2
)

// barsHeight returns the height that gives every weight a row.
func barsHeight(f *scene.Figure) float64 {
	return (titleHeight + 1.2*leastRow*float64(len(f.Model.Units().Output.W)+1)) * f.TextSize()
}

func barsTitle(n explain.Notation, fold explain.Fold) string {
	if fold.Rest == 0 {
		return n.T("bars.title")
	}
	return n.T("bars.largest", "shown", len(fold.Shown), "all", len(fold.Shown)+fold.Rest)
}

// rowsOf lists the weights that have a row. The index after the last weight's stands for the bias.
func rowsOf(n explain.Notation, fold explain.Fold) []int {
	if n.Setup.NoBias {
		return fold.Shown
	}
	return append(fold.Shown, len(fold.Shown)+fold.Rest)
}

// weightAt returns a weight, or the bias as the notation writes it.
func weightAt(n explain.Notation, w sim.Weights, j int) sim.Number {
	if j == len(w.W) {
		return n.ShownBias(w.B)
	}
	return w.W[j]
}

// nameOf returns a weight's symbol and, if it weighs a column that has a name, that name.
func nameOf(n explain.Notation, j int) string {
	s := n.Setup
	switch {
	case j == s.Dim(s.Inputs()) || len(s.Hidden) > 0:
		return n.Weight(j)
	case j >= s.Inputs() || s.Window > 0:
		return n.Weight(j) + " " + n.Feature(j)
	case s.Names.Inputs[j] == "":
		return n.Weight(j)
	}
	return n.Weight(j) + " " + s.Names.Inputs[j]
}

// drawBars gives each weight a named bar. If they do not all fit, the largest have one, under an overview of all.
func drawBars(f *scene.Figure, area shape.Rect) {
	size, weights := f.TextSize(), f.Model.Units().Output
	rows := area.Trim(0, titleHeight*size, 0, 0.2*size)
	if f.Wordless {
		rows = area.Inset(0.3 * size)
	}
	fitting := func() int { return max(1, int(rows.Height()/(leastRow*size))-1) }
	if len(weights.W) > fitting() && area.Height() > 3.5*overviewHeight*size {
		overview := shape.Box(area.Min.X, area.Min.Y, area.Width(), (titleHeight+overviewHeight)*size)
		drawOverview(f, overview)
		area, rows = area.Trim(0, overview.Height(), 0, 0), rows.Trim(0, overview.Height(), 0, 0)
	}
	fold := explain.Largest(f.Settled.Units().Output, nil, fitting())
	f.Write(area.Min.Add(shape.Pt(0, size)), barsTitle(f.Notation, fold), size, area.Width(), f.Ink, shape.Start)

	listed := rowsOf(f.Notation, fold)
	largest, nameWidth := 1/scene.MaxValue, 0.0
	for _, j := range listed {
		largest = max(largest, math.Abs(value(f, weights, j)), math.Abs(value(f, f.Settled.Units().Output, j)))
		if f.Update != nil {
			largest = max(largest, math.Abs(value(f, f.Update.Before, j)))
		}
		nameWidth = max(nameWidth, shape.TextWidth(nameOf(f.Notation, j), size-1)+0.1)
	}
	height := min(rows.Height()/float64(len(listed)), greatestRow*size)
	for k, j := range listed {
		drawBar(f, j, shape.Box(rows.Min.X, rows.Min.Y+float64(k)*height, rows.Width(), height), nameWidth, largest)
	}
}

func value(f *scene.Figure, w sim.Weights, j int) float64 {
	return scene.Bounded(weightAt(f.Notation, w, j).Float())
}

// drawBar draws a row: a weight's name, its bar and its value. A tall row has the words above the bar.
// A purple arrow shows what the update has added.
func drawBar(f *scene.Figure, j int, row shape.Rect, nameWidth, largest float64) {
	size, weight := f.TextSize()-1, value(f, f.Model.Units().Output, j)
	valueWidth := 3.9 * size
	nameWidth = min(nameWidth, 0.47*row.Width())
	words, track := row.Centre().Y, row.Trim(nameWidth+0.5*size, 0, valueWidth+0.3*size, 0)
	switch {
	case f.Wordless:
		track = row
	case row.Height() > 2.7*size:
		nameWidth = row.Width() - valueWidth
		words, track = row.Min.Y+0.7*size, row.Trim(0, 1.3*size, 0, 0.3*size)
	}
	f.Add(shape.Text{At: shape.Pt(row.Min.X, words), Text: shape.Shorten(nameOf(f.Notation, j), size, nameWidth), Size: size, Color: f.Ink})
	if !f.Fast() {
		f.Write(shape.Pt(row.Max.X, words), f.Brief(weightAt(f.Notation, f.Settled.Units().Output, j).Float(), 4), size, valueWidth, f.Ink, shape.End)
	}
	at := func(w float64) shape.Point { return track.Centre().Add(shape.Pt(w/largest*track.Width()/2, 0)) }
	thickness := min(0.72*track.Height(), 1.3*size)
	colour, _ := f.Theme.Class(int(math.Copysign(1, weight)))
	bar := func(from, to shape.Point) []shape.Point {
		return shape.Box(min(from.X, to.X), from.Y-thickness/2, math.Abs(to.X-from.X), thickness).Corners()
	}
	half := shape.Pt(0, 0.65*thickness)
	f.Add(shape.Polygon(shape.Fade(f.Faint, 0.07), bar(at(-largest), at(largest))...), shape.Polygon(shape.Fade(colour, 0.6), bar(at(0), at(weight))...),
		shape.Line(1, f.Faint, at(0).Sub(half), at(0).Add(half)))
	if f.Update != nil {
		f.Add(shape.Arrow(at(value(f, f.Update.Before, j)), at(weight), 1.75*f.Zoom, f.Correction)...)
	}
}

// drawOverview draws all the weights as columns, in order. Where several share a column, it spans their extremes.
func drawOverview(f *scene.Figure, area shape.Rect) {
	size, weights := f.TextSize(), f.Model.Units().Output
	f.Write(area.Min.Add(shape.Pt(0, size)), f.T("bars.all"), size, area.Width(), f.Ink, shape.Start)
	f.Write(shape.Pt(area.Max.X, area.Min.Y+size), f.Weight(0)+" … "+f.Weight(len(weights.W)-1), size-1, area.Width()/3, f.Faint, shape.End)
	box := area.Trim(0, titleHeight*size, 0, 0.3*size)
	extremes := make([][2]float64, min(len(weights.W), int(box.Width()/2)+1)) // above 0, and below it
	largest := 1 / scene.MaxValue
	for j := range weights.W {
		w, column := value(f, weights, j), &extremes[j*len(extremes)/len(weights.W)]
		*column = [2]float64{max(column[0], w), min(column[1], w)}
		largest = max(largest, math.Abs(w))
	}
	width, middle := box.Width()/float64(len(extremes)), box.Centre().Y
	for k := range 2 {
		colour, _ := f.Theme.Class(1 - 2*k)
		columns := shape.Fill{Color: shape.Fade(colour, 0.6)}
		for column, extreme := range extremes {
			if height := extreme[k] / largest * box.Height() / 2; height != 0 {
				columns.Polygons = append(columns.Polygons,
					shape.Box(box.Min.X+float64(column)*width, middle-max(0, height), max(min(width, 3), width-1), math.Abs(height)).Corners())
			}
		}
		f.Add(columns)
	}
	f.Add(shape.Line(1, f.Faint, shape.Pt(box.Min.X, middle), shape.Pt(box.Max.X, middle)))
}

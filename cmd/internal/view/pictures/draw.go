package pictures

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

const (
	wordsHeight = 3.1   // The two lines under a term take so many type sizes.
	signShare   = 0.075 // A sign takes this share of the equation's width.
	termShare   = (1 - 2*signShare) / 3
)

// equationHeight returns the height at which an equation's pictures fill a width.
func equationHeight(f *scene.Figure, width float64) float64 {
	return termShare*width*float64(f.Setup.Grid.Height)/float64(f.Setup.Grid.Width) + wordsHeight*f.TextSize()
}

func drawEquation(f *scene.Figure, area shape.Rect) {
	e, size := equationOf(f), f.TextSize()
	middle := cells.Fit(f.Setup.Grid, shape.Box(area.Centre().X-termShare*area.Width()/2, area.Min.Y, termShare*area.Width(), area.Height()-wordsHeight*size))
	pitch := min((area.Width()-middle.Width())/2, max(1.5*middle.Width(), 14*size))
	var boxes [3]shape.Rect
	for k := range boxes {
		boxes[k] = moved(middle, float64(k-1)*pitch)
	}
	arriving := e.adds && f.Swung < 1 && f.Lab.Motion().From.Units().Equal(shownStep(f).From.Units()) // After a jump, the swing is not this step's.
	for k, t := range e.terms {
		if k == 2 && arriving {
			t.values = addTo(addTo(nil, f.Swung, t.values), 1-f.Swung, e.terms[0].values)
		}
		f.Add(t.image(f).Framed(f.Theme, boxes[k])...)
		drawWords(f, t, boxes[k], area, pitch-0.6*size)
	}
	if arriving && f.Swung < 0.5 { // Until then the third picture is more like the first than like itself.
		e.terms[2].values = e.terms[0].values
	}
	if !f.Fast() {
		drawValues(f, e.terms, boxes)
	}
	for k, sign := range e.signs {
		at := boxes[k].Centre().Towards(boxes[k+1].Centre(), 0.5)
		f.Write(at, sign, 2.4*size, 0.62*(pitch-middle.Width()), f.Ink, shape.Middle)
	}
	if arriving { // A copy of the picture slides onto the weights, and fades as they take it in.
		copied, opacity := e.terms[1], 0.8*(1-f.Swung)
		copied.full /= opacity
		box := moved(middle, f.Grown*pitch)
		f.Add(copied.image(f).In(box), outline(box, 2*f.Zoom, shape.Fade(f.Correction, opacity)))
	}
}

func moved(box shape.Rect, right float64) shape.Rect { return box.Trim(right, 0, -right, 0) }

// drawWords centres a term's two lines under it, as far as the area lets them be.
func drawWords(f *scene.Figure, t term, box, area shape.Rect, width float64) {
	size := f.TextSize()
	room := min(width, width/2+area.Width()/2-math.Abs(box.Centre().X-area.Centre().X))
	write := func(text string, line, indent float64, colour color.NRGBA) (start shape.Point) {
		text = shape.Shorten(text, leastType, room-indent)
		length := indent + min(room-indent, shape.TextWidth(text, size))
		start = shape.Pt(min(area.Max.X-length, max(area.Min.X, box.Centre().X-length/2)), box.Max.Y+(0.9+1.2*line)*size)
		f.Write(start.Add(shape.Pt(indent, 0)), text, size, room-indent, colour, shape.Start)
		return start
	}
	write(t.name, 0, 0, f.Ink)
	if t.label == 0 {
		write(t.detail, 1, 0, f.Faint)
		return
	}
	drawGlyph(&f.Canvas, write(t.detail, 1, 1.1*size, f.Faint).Add(shape.Pt(0.4*size, 0)), t.label)
}

// leastType is the size of the smallest type that is worth writing, in pixels.
const leastType = 8.5

// drawValues writes each value that is not 0 into its cell, if those of all the terms fit.
func drawValues(f *scene.Figure, terms [3]term, boxes [3]shape.Rect) {
	grid := f.Setup.Grid
	side := boxes[0].Width() / float64(grid.Width)
	size := min(f.TextSize(), 0.42*side)
	var texts []shape.Text
	for k, t := range terms {
		for j, value := range t.values {
			if t.blurred || math.Abs(value) <= 1e-9*t.full {
				continue
			}
			text := shape.Text{At: cells.Cell(grid, boxes[k], j%grid.Width, j/grid.Width).Centre(), Color: legibleOn(f, t, value), Anchor: shape.Middle}
			text.Text = f.Digits(value, max(3, int(min(6, math.Log10(math.Abs(value))+1))))
			size = scene.FittedSize(text.Text, size, 0.84*side)
			if size < leastType {
				return
			}
			texts = append(texts, text)
		}
	}
	for _, text := range texts {
		text.Size = size
		f.Add(text)
	}
}

// legibleOn returns the ink's colour or the paper's, whichever stands out more from a value's cell.
func legibleOn(f *scene.Figure, t term, value float64) color.NRGBA {
	lightness := func(c color.NRGBA) float64 { return 0.3*float64(c.R) + 0.6*float64(c.G) + 0.1*float64(c.B) }
	solid, paper := t.ink, lightness(f.Paper)
	if value < 0 {
		solid = f.Negative
	}
	cell := paper + (lightness(solid)-paper)*min(1, math.Abs(value)/t.full)
	if math.Abs(cell-paper) > math.Abs(cell-lightness(f.Ink)) {
		return f.Paper
	}
	return f.Ink
}

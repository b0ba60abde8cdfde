package pictures

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

const (
	wordsHeight = 3.0   // The two lines under a term take so many type sizes.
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
	arriving := e.adds && f.Swung < 1
	if arriving {
		after := &e.terms[2]
		after.values, after.blurred = addTo(addTo(nil, f.Swung, after.values), 1-f.Swung, e.terms[0].values), true
	}
	for k, t := range e.terms {
		drawTerm(f, t, boxes[k])
		drawWords(f, t, boxes[k], area, pitch-0.6*size)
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

func drawTerm(f *scene.Figure, t term, box shape.Rect) {
	if t.values == nil {
		t.values, t.blurred = make([]float64, f.Setup.Grid.Cells()), true
	}
	f.Add(t.image(f).Framed(f.Theme, box)...)
	if !t.blurred && !f.Fast() {
		drawValues(f, t, box)
	}
}

// drawWords centres a term's two lines under it, as far as the area lets them be.
func drawWords(f *scene.Figure, t term, box, area shape.Rect, width float64) {
	size := f.TextSize()
	room := width
	if box.Centre().X != area.Centre().X {
		room = min(width, width/2+area.Width()/2-math.Abs(box.Centre().X-area.Centre().X))
	}
	for line, text := range []string{t.name, t.detail} {
		text, colour := shape.Shorten(text, leastType*f.Zoom, room), f.Ink
		if line > 0 {
			colour = f.Faint
		}
		half := min(room, shape.TextWidth(text, size)) / 2
		x := min(area.Max.X-half, max(area.Min.X+half, box.Centre().X))
		f.Write(shape.Pt(x, box.Max.Y+(0.95+1.2*float64(line))*size), text, size, room, colour, shape.Middle)
	}
}

// leastType is the size of the smallest type that is worth writing, in pixels.
const leastType = 8.5

// drawValues writes each value that is not 0 into its cell, if all of them fit.
func drawValues(f *scene.Figure, t term, box shape.Rect) {
	grid := f.Setup.Grid
	side := box.Width() / float64(grid.Width)
	size := min(f.TextSize(), 0.42*side)
	if size < leastType*f.Zoom {
		return
	}
	texts := make([]string, len(t.values))
	for j, value := range t.values {
		if math.Abs(value) > 1e-9*t.full {
			texts[j] = f.Digits(value, max(3, int(min(6, math.Log10(math.Abs(value))+1))))
			size = scene.FittedSize(texts[j], size, 0.92*side)
		}
	}
	if size < leastType*f.Zoom {
		return
	}
	for j, text := range texts {
		colour := f.Ink
		if math.Abs(t.values[j]) > 0.68*t.full {
			colour = f.Paper
		}
		f.Write(cells.Cell(grid, box, j%grid.Width, j/grid.Width).Centre(), text, size, side, colour, shape.Middle)
	}
}

package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// With one input the plot is a number line. It is the plane with a camera that keeps
// the second coordinate at 0, so points, boundaries and gestures need no code of their own.

// drawNumberLine draws the one axis, with its ticks and its name below it.
func (p *Chart) drawNumberLine() {
	frame, size := p.Camera.Frame, p.TextSize()
	left, right := shape.Pt(frame.Min.X, frame.Centre().Y), shape.Pt(frame.Max.X, frame.Centre().Y)
	p.Add(shape.Arrow(left, right, 1.5*p.Zoom, p.Faint)...)
	p.Taken.Shafts = append(p.Taken.Shafts, []shape.Point{left, right})
	marks := shape.Stroke{Width: 1.25 * p.Zoom, Color: p.Faint}
	for _, value := range p.ticks(0) {
		at, text := p.Camera.Screen(p.Camera.Unscaled(Place{value})), p.tickText(0, value)
		width := shape.TextWidth(text, size)
		box := shape.Box(at.X-width/2, at.Y+1.5*size, width, size)
		if box.Min.X > left.X && box.Max.X < right.X-size {
			marks.Lines = append(marks.Lines, []shape.Point{at.Sub(shape.Pt(0, 0.35*size)), at.Add(shape.Pt(0, 0.35*size))})
			p.tickTexts = append(p.tickTexts, shape.Text{At: box.Centre(), Text: text, Size: size - 1, Color: p.Faint, Anchor: shape.Middle})
			p.Taken.Boxes = append(p.Taken.Boxes, box)
		}
	}
	p.Add(marks)
}

// drawTickTexts writes the number line's ticks over the boundary, which would otherwise strike one out.
func (p *Chart) drawTickTexts() {
	boundaries := Obstacles{Lines: p.Taken.Lines}
	for _, text := range p.tickTexts {
		width := shape.TextWidth(text.Text, text.Size)
		box := shape.Box(text.At.X-width/2-2, text.At.Y-0.6*text.Size, width+4, 1.2*text.Size)
		if boundaries.cost(box) > 0 {
			p.drawBacking(box)
		}
		p.Add(text)
	}
}

// arrowRow returns the shift that takes an arrow off the number line, where the points are, to a row
// above it. The old w, the correction and the new w are parallel there, so each needs a row of its own.
func (p *Chart) arrowRow(row float64) shape.Point {
	if !p.Camera.NumberLine {
		return shape.Point{}
	}
	return shape.Pt(0, -math.Round(row*1.3*p.TextSize()))
}

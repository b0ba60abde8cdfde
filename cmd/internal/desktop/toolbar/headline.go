package toolbar

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// headline draws the headline and its detail at the top of an area, and returns the
// rest of it. Their room does not depend on their words, so that the plot keeps still.
func (s *layout) headline(area shape.Rect) shape.Rect {
	main, detail := 28*s.zoom, 20*s.zoom
	if area.Width() < 540*s.zoom { // Each needs two lines.
		main, detail = 40*s.zoom, 32*s.zoom
	}
	inner := area.Trim(14*s.zoom, 6*s.zoom, 10*s.zoom, 0)
	s.fitted(shape.Box(inner.Min.X, inner.Min.Y, inner.Width(), main), s.contents.Headline.Text, 1.45*s.font, s.Ink)
	s.fitted(shape.Box(inner.Min.X, inner.Min.Y+main, inner.Width(), detail), s.contents.Headline.Detail, s.font, s.Faint)
	return area.Trim(0, math.Round(main+detail+12*s.zoom), 0, 0)
}

// fitted writes a text in a box, in the largest type up to a size that lets all of it in.
func (s *layout) fitted(box shape.Rect, text string, size float64, colour color.NRGBA) {
	const leading = 1.2
	lines := wrap(text, size, box.Width())
	for float64(len(lines))*leading*size > box.Height() {
		size *= 0.96
		lines = wrap(text, size, box.Width())
	}
	for i, text := range lines {
		y := box.Centre().Y + (float64(i)-float64(len(lines)-1)/2)*leading*size
		s.text(shape.Pt(box.Min.X, y), text, size, colour, shape.Start)
	}
}

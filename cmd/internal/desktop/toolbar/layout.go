package toolbar

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
)

// A layout is one drawing of the controls, and where each of them lies.
type layout struct {
	*Toolbar
	*locale.Locale
	shape.Theme
	contents   app.Contents
	zoom, font float64

	shapes  []shape.Shape
	widgets []widget
	plot    shape.Rect
	anchors map[string]shape.Rect // the menus' buttons
	entries []string              // the ids in the open menu
}

// newLayout draws the bars, the text and any open menu, and leaves the rest of the window to the plot.
func newLayout(t *Toolbar) *layout {
	s := &layout{Toolbar: t, Locale: t.app.Lab().Locale(), Theme: t.app.Theme(), contents: t.app.Contents(), anchors: map[string]shape.Rect{}}
	s.zoom = max(1, min(s.Zoom, t.size.X/950, t.size.Y/560))
	s.font = 14 * s.zoom
	area := shape.Rect{Max: t.size}
	if !s.contents.Display.Presenting {
		area = area.Trim(0, s.bar(0, false, s.topItems()), 0, 0)
	}
	area = area.Trim(0, 0, 0, s.bar(t.size.Y, true, s.bottomItems()))

	var words shape.Rect
	if t.size.X >= t.size.Y || t.size.Y < 700*s.zoom { // Only a tall window has room for the neuron below the plot.
		width := min(420*s.zoom, max(260*s.zoom, min(340, t.size.X-400), 0.34*t.size.X))
		s.plot, words = area.Trim(0, 0, width, 0), area.Trim(area.Width()-width, 0, 0, 0)
		s.divider(words.Min, shape.Pt(words.Min.X, words.Max.Y))
	} else {
		height := min(320*s.zoom, 0.38*area.Height())
		s.plot, words = area.Trim(0, 0, 0, height), area.Trim(0, area.Height()-height, 0, 0)
		s.divider(words.Min, shape.Pt(words.Max.X, words.Min.Y))
	}
	s.plot = s.headline(s.plot)
	s.widgets = append(s.widgets, widget{id: plotID, box: s.plot})
	s.column(words)
	s.overlay()
	return s
}

func (s *layout) add(shapes ...shape.Shape) { s.shapes = append(s.shapes, shapes...) }

func (s *layout) border() color.NRGBA { return shape.Fade(s.Faint, 0.4) }

func (s *layout) divider(from, to shape.Point) { s.add(shape.Line(1, s.border(), from, to)) }

func (s *layout) fill(box shape.Rect, colour color.NRGBA) {
	s.add(shape.Fill{Polygons: [][]shape.Point{box.Corners()}, Color: colour})
}

// roundedBox paints a box with round corners, on whole pixels.
func (s *layout) roundedBox(box shape.Rect, colour color.NRGBA) {
	box = shape.Rect{Min: shape.Pt(math.Round(box.Min.X), math.Round(box.Min.Y)), Max: shape.Pt(math.Round(box.Max.X), math.Round(box.Max.Y))}
	s.add(shape.Polygon(colour, box.Rounded(6*s.zoom)...))
}

// borderedBox paints a rounded box in the colour of the paper, with a border.
func (s *layout) borderedBox(box shape.Rect, border color.NRGBA) {
	s.roundedBox(box, border)
	s.roundedBox(box.Inset(1), s.Paper)
}

// text writes a line. The signs ●, ▲ and ◯ in it have the colours that they have on the plot.
func (s *layout) text(at shape.Point, text string, size float64, colour color.NRGBA, anchor shape.Anchor) {
	at.X -= float64(anchor) * shape.TextWidth(text, size)
	write := func(piece string, ink color.NRGBA) {
		if piece != "" {
			s.add(shape.Text{At: at, Text: piece, Size: size, Color: ink})
			at.X += shape.TextWidth(piece, size)
		}
	}
	signs, from := map[rune]color.NRGBA{'●': s.Positive, '▲': s.Negative, '◯': s.Mistake}, 0
	for i, r := range text {
		if ink, isSign := signs[r]; isSign {
			write(text[from:i], colour)
			write(string(r), ink)
			from = i + len(string(r))
		}
	}
	write(text[from:], colour)
}

func (s *layout) mark(at shape.Point, glyph shape.Glyph, radius float64, colour color.NRGBA) {
	s.add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: radius * s.zoom, Color: colour})
}

// stroke draws an icon, such as a tick. Its points are in unzoomed pixels from the centre.
func (s *layout) stroke(centre shape.Point, colour color.NRGBA, points ...shape.Point) {
	for i, p := range points {
		points[i] = centre.Add(p.Mul(s.zoom))
	}
	s.add(shape.Line(1.7*s.zoom, colour, points...))
}

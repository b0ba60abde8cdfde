package code

import (
	"image/color"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// These lengths are in type sizes.
const (
	indent    = 1.4
	margin    = 0.7
	valueRoom = 7.5 // kept beside a line that can have a value, so that the type keeps its size
)

func (l line) width() float64 { return indent*float64(l.depth) + shape.TextWidth(l.text, 1) }

func (l line) hasValue() bool {
	return l.role > starting && l.role != stopping && (l.role != updating || l.weight != allWeights)
}

func draw(p *scene.Panel) {
	list := listingOf(p.Lab)
	area := p.DrawWording(list.Wording, 2).Inset(0.4 * p.TextSize())
	widest := 0.0
	for _, l := range list.lines {
		widest = max(widest, l.width())
		if l.hasValue() {
			widest = max(widest, l.width()+valueRoom)
		}
	}
	rows := float64(len(list.lines))
	size := min(1.25*p.TextSize(), area.Width()/(widest+2*margin), area.Height()/(1.15*rows+0.6))
	pitch := min(1.8*size, (area.Height()-0.6*size)/rows)
	card := shape.Box(area.Min.X, area.Min.Y, area.Width(), rows*pitch+0.6*size)
	p.Add(shape.Polygon(shape.Fade(p.Faint, 0.07), card.Rounded(0.5*size)...))
	for i, l := range list.lines {
		row := shape.Box(card.Min.X, card.Min.Y+0.3*size+float64(i)*pitch, card.Width(), pitch)
		accent := accentOf(p, l.role)
		ink := p.Faint
		if list.running[i] {
			bar := shape.Box(row.Min.X, row.Min.Y, 0.22*size, pitch)
			p.Add(shape.Fill{Polygons: [][]shape.Point{row.Corners()}, Color: shape.Fade(accent, 0.14)}, shape.Fill{Polygons: [][]shape.Point{bar.Corners()}, Color: accent})
		}
		if list.running[i] || list.values[i] != "" {
			ink = p.Ink
		}
		at := shape.Pt(row.Min.X+(margin+indent*float64(l.depth))*size, row.Centre().Y)
		if p.Wordless {
			drawBars(p, at, l.text, size, accent)
			continue
		}
		p.Add(shape.Text{At: at, Text: l.text, Size: size, Color: ink})
		room := row.Width() - (l.width()+2*margin+0.6)*size
		value := shorten(list.values[i], 0.8*size, room)
		p.Write(shape.Pt(row.Max.X-margin*size, at.Y), value, size, room, accent, shape.End)
	}
}

// shorten cuts a list after a whole number, since a part of one would read as another number.
func shorten(value string, size, room float64) string {
	if !strings.HasPrefix(value, "[") {
		return shape.Shorten(value, size, room)
	}
	for words := strings.Fields(value); len(words) > 1 && shape.TextWidth(value, size) > room; {
		words = words[:len(words)-1]
		value = strings.Join(words, " ") + " …"
	}
	return value
}

// accentOf returns the colour that a line's values have on the plot.
func accentOf(p *scene.Panel, r role) color.NRGBA {
	switch {
	case r == choosing:
		return p.Example
	case r.updates():
		return p.Correction
	}
	return p.Ink
}

// drawBars draws a bar in place of each word.
func drawBars(p *scene.Panel, at shape.Point, text string, size float64, colour color.NRGBA) {
	bars := shape.Stroke{Width: 0.55 * size, Color: shape.Fade(colour, 0.6)}
	for word := range strings.FieldsSeq(text) {
		end := at.Add(shape.Pt(1.2*shape.TextWidth(word, size), 0))
		bars.Lines = append(bars.Lines, []shape.Point{at, end})
		at.X = end.X + 0.4*size
	}
	p.Add(bars)
}

package window

import (
	"strconv"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/patterns"
	"example.com/perceptron/sim"
)

// share writes how many of a class's pictures show a pattern, as in "1/2".
func share(p patterns.Pattern, c *patterns.Census, label int) string {
	return strconv.Itoa(p.Of(label)) + "/" + strconv.Itoa(c.Pictures.Of(label))
}

// drawPatterns draws a table with a column for each detector at the window's place. It has
// a row for each class, which holds the pattern if that class shows it, and one for the weights.
func (s sight) drawPatterns(area shape.Rect) {
	heading, area := cut(area, 1.3*s.size)
	s.Write(shape.Pt(heading.Min.X, heading.Centre().Y), s.WindowPlace(s.place), s.size, heading.Width(), s.Ink, shape.Start)
	classes, weights := cut(area, area.Height()-2.4*s.size)
	var rows [2]shape.Rect
	rows[0], rows[1] = cut(classes, classes.Height()/2)
	for k, row := range rows {
		colour, glyph := s.Theme.Class(labels[k])
		s.Add(shape.Polygon(shape.Fade(colour, 0.1), row.Trim(0, 1, 0, 1).Rounded(min(0.5*s.size, row.Height()/3))...),
			shape.Marks{At: []shape.Point{{X: row.Min.X + 0.8*s.size, Y: row.Centre().Y}}, Glyph: glyph, Radius: 0.4 * s.size, Color: colour})
	}

	// The columns have the same width at every place, so that the table keeps still while the window moves.
	left, room := area.Min.X+1.5*s.size, area.Width()-1.7*s.size
	most := strconv.Itoa(max(s.census.Pictures.Positive, s.census.Pictures.Negative))
	least := max(2.3*s.size, 2.5*float64(s.census.Width), shape.TextWidth(most+"/"+most, 0.85*s.size)+0.3*s.size)
	columns := max(1, min(s.census.MostPatterns, int(room/least)))
	width := min(room/float64(columns), 10*s.size)
	fires := func(feature int) bool { return s.marked >= 0 && s.Split.Training.Features(s.marked)[feature] != 0 }
	shown := commonest(s.place, columns, fires)
	for i, p := range shown {
		column := func(row shape.Rect) shape.Rect {
			return shape.Box(left+float64(i)*width, row.Min.Y, width, row.Height())
		}
		for k, row := range rows {
			s.drawPattern(column(row), p, labels[k], fires(p.Feature) && s.Split.Training.Label(s.marked) == labels[k])
		}
		s.drawWeight(column(weights), p.Feature)
	}
	s.Captions = append(s.Captions, s.T("window.key"))
	if len(shown) < len(s.place.Patterns) {
		s.Captions = append(s.Captions, s.T("window.commonest", "shown", len(shown), "patterns", len(s.place.Patterns)))
	}
}

func (s sight) drawPattern(area shape.Rect, p patterns.Pattern, label int, marked bool) {
	if p.Of(label) == 0 {
		s.Write(area.Centre(), "−", s.size, area.Width(), s.Faint, shape.Middle)
		return
	}
	grid := sim.Grid{Width: p.Width, Height: p.Height}
	ink := make([]float64, grid.Cells())
	for j := range ink {
		if p.Inked(j%p.Width, j/p.Width) {
			ink[j] = 1
		}
	}
	spare := max(0, area.Height()-8.5*s.size) / 2 // A pattern much larger than its picture would not be recognised.
	box := cells.Fit(grid, area.Trim(0, spare, 0, spare).Trim(0.3*s.size, 0.45*s.size, 0.3*s.size, 1.35*s.size))
	if box.Width() > 0 {
		s.Add(shape.Polygon(s.Paper, box.Corners()...))
		s.Add(cells.Ink(s.Theme, grid, ink, 1, s.Ink).Framed(s.Theme, box)...)
		s.ring(box, 0, 1.5, s.Proof)
	}
	if marked {
		s.ring(box, 0.25*s.size, 2.5, s.Example)
	}
	s.Write(shape.Pt(box.Centre().X, box.Max.Y+0.8*s.size), share(p, s.census, label), 0.85*s.size, area.Width()-2, s.Ink, shape.Middle)
}

// drawWeight writes a weight in the colour of the class that it speaks for or, if the last update has changed it, with its old value.
func (s sight) drawWeight(area shape.Rect, feature int) {
	weight := s.Settled.Units().Output.W[feature]
	text, colour := s.Digits(weight.Float(), 3), s.Ink
	if weight.Sign() != 0 {
		colour, _ = s.Theme.Class(weight.Sign())
	}
	if s.Update != nil && s.Update.Before.W[feature].Float() != weight.Float() {
		text, colour = s.Digits(s.Update.Before.W[feature].Float(), 3)+"→"+text, s.Correction
	}
	s.Write(shape.Pt(area.Centre().X, area.Min.Y+0.6*s.size), s.Weight(feature), 0.9*s.size, area.Width()-2, s.Faint, shape.Middle)
	s.Write(shape.Pt(area.Centre().X, area.Min.Y+1.8*s.size), text, 1.1*s.size, area.Width()-2, colour, shape.Middle)
}

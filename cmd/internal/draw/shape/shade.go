package shape

import (
	"image/color"
	"math"
)

// MaxShade bounds a Shade's values, which a graphics card interpolates in float32.
const MaxShade = 1e4

// Shade paints a box in two colours whose strength varies smoothly. Its values stand row by row on
// the nodes of an even grid of at least 2 × 2, from corner to corner. The values are interpolated and
// not the colours, so that a coarse grid still gives a steep slope its sharp edge.
// Only the picture's background may lie under a shade.
type Shade struct {
	Box                Rect
	Columns            int
	Values             []float64
	Positive, Negative color.NRGBA
}

// Rows returns the number of rows.
func (s Shade) Rows() int { return len(s.Values) / s.Columns }

// Node returns where a value stands.
func (s Shade) Node(column, row int) Point {
	return s.Box.Min.Add(Pt(s.Box.Width()*float64(column)/float64(s.Columns-1), s.Box.Height()*float64(row)/float64(s.Rows()-1)))
}

// At returns the value at a point of the box.
func (s Shade) At(p Point) float64 {
	x := (p.X - s.Box.Min.X) / s.Box.Width() * float64(s.Columns-1)
	y := (p.Y - s.Box.Min.Y) / s.Box.Height() * float64(s.Rows()-1)
	column, row := min(int(x), s.Columns-2), min(int(y), s.Rows()-2)
	x, y = x-float64(column), y-float64(row)
	above, below := s.Values[row*s.Columns+column:], s.Values[(row+1)*s.Columns+column:]
	return (above[0]*(1-x)+above[1]*x)*(1-y) + (below[0]*(1-x)+below[1]*x)*y
}

// Colour returns the colour of a value's sign, at the strength of its tanh.
func (s Shade) Colour(value float64) color.NRGBA { return s.AtStrength(math.Tanh(value)) }

// AtStrength returns the colour at a strength from −1 to 1.
func (s Shade) AtStrength(strength float64) color.NRGBA {
	if strength < 0 {
		return Fade(s.Negative, -strength)
	}
	return Fade(s.Positive, strength)
}

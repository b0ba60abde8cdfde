// Package shape is what a picture is made of. The scene lists shapes; the stage
// and the figures paint them, and so cannot disagree.
package shape

import "image/color"

// Picture is shapes on a background, to be painted in order. Lengths are CSS
// pixels, and y grows downwards. Every coordinate is finite and near the
// picture, so a painter need not clip.
type Picture struct {
	Width, Height float64
	Background    color.NRGBA
	Shapes        []Shape
}

// Shape is a Fill, a Stroke, Marks, a Raster, a Shade or a Text.
type Shape interface{ isShape() }

// Fill paints convex polygons that do not overlap, with no seam where they touch.
type Fill struct {
	Polygons [][]Point
	Color    color.NRGBA
	Smooth   bool // anti-aliases the edge of a lone polygon
}

// Stroke paints lines through points, anti-aliased. For dashes, see Dashed.
type Stroke struct {
	Lines [][]Point
	Width float64
	Color color.NRGBA
}

// Marks paints one glyph at many places. A visible Rim sets each apart from what
// is beneath it. At must not change once it is in a picture, because a painter
// may reuse its pixels for as long as it is given the same slice.
type Marks struct {
	At         []Point
	Glyph      Glyph
	Radius     float64
	Color, Rim color.NRGBA
}

// Raster paints a box as equal cells with sharp edges, row by row. Cells must not change once
// it is in a picture, because a painter may reuse its pixels for as long as it is given the same slice.
type Raster struct {
	Box     Rect
	Columns int
	Cells   []color.NRGBA
}

// Rows returns the number of rows.
func (r Raster) Rows() int { return len(r.Cells) / r.Columns }

// Text paints one line. At is halfway up the line, at its Anchor.
type Text struct {
	At      Point
	Text    string
	Size    float64
	Color   color.NRGBA
	Anchor  Anchor
	Upright bool // turned to read from bottom to top
}

// Anchor is the share of a Text's width that lies before its At.
type Anchor float64

// The usual anchors.
const (
	Start  Anchor = 0
	Middle Anchor = 0.5
	End    Anchor = 1
)

func (Fill) isShape()   {}
func (Stroke) isShape() {}
func (Marks) isShape()  {}
func (Raster) isShape() {}
func (Shade) isShape()  {}
func (Text) isShape()   {}

// Add appends shapes.
func (p *Picture) Add(shapes ...Shape) { p.Shapes = append(p.Shapes, shapes...) }

// Line returns a Stroke of one line.
func Line(width float64, c color.NRGBA, points ...Point) Stroke {
	return Stroke{Lines: [][]Point{points}, Width: width, Color: c}
}

// Polygon returns a smooth Fill of one convex polygon.
func Polygon(c color.NRGBA, points ...Point) Fill {
	return Fill{Polygons: [][]Point{points}, Color: c, Smooth: true}
}

// Fade returns c with its opacity multiplied.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(1, max(0, opacity)))
	return c
}

// Dashed returns s cut into dashes of this length, with gaps two thirds as long.
func (s Stroke) Dashed(length float64) Stroke {
	var dashes [][]Point
	for _, line := range s.Lines {
		drawing := true
		left := length // of the current dash or gap
		for i := 1; i < len(line); i++ {
			from, to := line[i-1], line[i]
			for from != to {
				end, distance := to, to.Sub(from).Len()
				if distance > left {
					end, distance = from.Towards(to, left/distance), left
				}
				if drawing {
					dashes = append(dashes, []Point{from, end})
				}
				from = end
				left -= distance
				if left > 1e-6 {
					continue
				}
				drawing = !drawing
				left = length
				if !drawing {
					left *= 2.0 / 3
				}
			}
		}
	}
	s.Lines = dashes
	return s
}

// Arrow returns a shaft and a head whose tip is at to.
func Arrow(from, to Point, width float64, c color.NRGBA) []Shape {
	length := to.Sub(from).Len()
	if length < 1 {
		return nil
	}
	head := to.Sub(from).Unit().Mul(min(length, 4*width+3))
	neck := to.Sub(head)
	wing := head.Perp().Mul(0.45)
	return []Shape{Line(width, c, from, neck.Add(head.Mul(0.1))), Polygon(c, to, neck.Add(wing), neck.Sub(wing))}
}

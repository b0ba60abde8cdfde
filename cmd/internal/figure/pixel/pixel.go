// Package pixel decides how shapes meet the pixel grid, for the stage and the figures alike.
package pixel

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"example.com/perceptron/cmd/internal/shape"
)

// Fringe is how far anti-aliasing reaches past an edge.
const Fringe = 0.5

// scaled appends points in pixels, less those too close to the last to give a direction.
func scaled(into, points []shape.Point, ratio float64) []shape.Point {
	for _, point := range points {
		point = point.Mul(ratio)
		if last := len(into) - 1; last < 0 || !near(point, into[last]) {
			into = append(into, point)
		}
	}
	return into
}

func near(a, b shape.Point) bool { return a.Sub(b).Dot(a.Sub(b)) < 0.01 }

// Polygon returns a polygon's distinct corners in pixels, in scratch's memory.
func Polygon(scratch, polygon []shape.Point, ratio float64) []shape.Point {
	corners := scaled(scratch[:0], polygon, ratio)
	if last := len(corners) - 1; last > 0 && near(corners[0], corners[last]) {
		return corners[:last]
	}
	return corners
}

// Edges returns the centre of a convex polygon and, from each corner to the
// next, the half-plane that holds it, with a unit normal.
func Edges(corners []shape.Point) (centre shape.Point, edges []shape.HalfPlane) {
	for _, corner := range corners {
		centre = centre.Add(corner.Mul(1 / float64(len(corners))))
	}
	turn := 0.0
	edges = make([]shape.HalfPlane, len(corners))
	for i, from := range corners {
		normal := corners[(i+1)%len(corners)].Sub(from).Perp()
		turn += normal.Dot(centre.Sub(from))
		edges[i] = shape.HalfPlane{Normal: normal.Unit(), Offset: -normal.Unit().Dot(from)}
	}
	if turn < 0 {
		for i := range edges {
			edges[i] = edges[i].Flip()
		}
	}
	return centre, edges
}

// Line is a line in pixels. Its joints are round, and its ends square-cut unless it is Closed.
type Line struct {
	Points []shape.Point
	Half   float64 // of its width
	Closed bool
}

// Ink returns a stroke's colour. A line thinner than a pixel is painted a pixel wide, and fainter.
func Ink(s shape.Stroke, ratio float64) color.NRGBA { return shape.Fade(s.Color, s.Width*ratio) }

// Fit returns a line in pixels, in scratch's memory. Thin lines along the axes,
// such as grids and frames, are kept to whole pixels.
func Fit(scratch, points []shape.Point, width, ratio float64) Line {
	points = scaled(scratch[:0], points, ratio)
	last := len(points) - 1
	line := Line{Points: points, Half: max(1, width*ratio) / 2, Closed: last > 2 && near(points[0], points[last])}
	if line.Closed {
		points[last] = points[0]
	}
	if width <= 1.5 && upright(points) {
		half := math.Ceil(2*line.Half-0.5) / 2
		line.Half = half
		for i, p := range points {
			points[i] = shape.Pt(math.Round(p.X-half)+half, math.Round(p.Y-half)+half)
		}
	}
	return line
}

func upright(points []shape.Point) bool {
	for i := 1; i < len(points); i++ {
		if points[i].X != points[i-1].X && points[i].Y != points[i-1].Y {
			return false
		}
	}
	return true
}

// Round returns the nearest corner of a pixel, where marks are centred.
func Round(p shape.Point, ratio float64) image.Point {
	return image.Pt(int(math.Floor(p.X*ratio+0.5)), int(math.Floor(p.Y*ratio+0.5)))
}

// TextOrigin returns where a text's baseline starts: on a whole pixel, to be sharp.
func TextOrigin(t shape.Text, ratio float64) image.Point {
	offset := shape.Pt(-float64(t.Anchor)*shape.TextWidth(t.Text, t.Size), shape.Baseline*t.Size)
	if t.Upright {
		offset = offset.Perp().Mul(-1)
	}
	return Round(t.At.Add(offset), ratio)
}

// Sprite is the form of a mark in pixels. It serves as a key.
type Sprite struct {
	glyph       shape.Glyph
	radius, rim float64
}

// SpriteOf returns the form of these marks.
func SpriteOf(m shape.Marks, ratio float64) Sprite {
	s := Sprite{glyph: m.Glyph, radius: math.Round(4*m.Radius*ratio) / 4}
	if m.Rim.A > 0 {
		s.rim = shape.RimWidth * ratio
	}
	return s
}

// Render returns a square of even side, centred on the mark. Its red is the
// glyph's coverage, and its alpha that of the glyph with its rim.
func (s Sprite) Render() *image.RGBA {
	body, rim := s.glyph.Outline(s.radius, 0), s.glyph.Outline(s.radius, s.rim)
	half := 1.0
	for _, corner := range rim[0] {
		half = max(half, math.Ceil(math.Abs(corner.X)), math.Ceil(math.Abs(corner.Y)))
	}
	sprite := image.NewRGBA(image.Rect(0, 0, 2*int(half), 2*int(half)))
	coverage := func(contours [][]shape.Point) []uint8 {
		raster, mask := vector.NewRasterizer(2*int(half), 2*int(half)), image.NewAlpha(sprite.Rect)
		for _, contour := range contours {
			raster.MoveTo(float32(contour[0].X+half), float32(contour[0].Y+half))
			for _, corner := range contour[1:] {
				raster.LineTo(float32(corner.X+half), float32(corner.Y+half))
			}
			raster.ClosePath()
		}
		raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		return mask.Pix
	}
	rimCover := coverage(rim)
	for i, cover := range coverage(body) {
		sprite.Pix[4*i], sprite.Pix[4*i+3] = cover, max(cover, rimCover[i])
	}
	return sprite
}

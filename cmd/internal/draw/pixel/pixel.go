// Package pixel decides how shapes meet the pixel grid, for the stage and the figures alike.
package pixel

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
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

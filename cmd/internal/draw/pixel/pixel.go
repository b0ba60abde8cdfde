// Package pixel decides how shapes meet the pixel grid, for the stage and the figures alike.
package pixel

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// Fringe is how many pixels anti-aliasing reaches past an edge.
const Fringe = 0.5

// scaled returns points in pixels, less those too close to the one before to give a direction.
func scaled(points []shape.Point, ratio float64) []shape.Point {
	kept := make([]shape.Point, 0, len(points))
	for _, point := range points {
		if len(kept) == 0 || !near(point.Mul(ratio), kept[len(kept)-1]) {
			kept = append(kept, point.Mul(ratio))
		}
	}
	return kept
}

func near(a, b shape.Point) bool { return a.Sub(b).Dot(a.Sub(b)) < 0.01 }

// Polygon returns a polygon's distinct corners in pixels.
func Polygon(polygon []shape.Point, ratio float64) []shape.Point {
	corners := scaled(polygon, ratio)
	last := len(corners) - 1
	if last > 0 && near(corners[0], corners[last]) {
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
	turn := 0.0 // its sign tells which way the corners wind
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
	Points    []shape.Point
	HalfWidth float64
	Closed    bool
}

// Ink returns a stroke's colour. A line thinner than a pixel is painted a pixel wide, and fainter.
func Ink(s shape.Stroke, ratio float64) color.NRGBA { return shape.Fade(s.Color, s.Width*ratio) }

// Fit returns a line in pixels. Thin lines along the axes,
// such as grids and frames, are kept to whole pixels.
func Fit(points []shape.Point, width, ratio float64) Line {
	points = scaled(points, ratio)
	last := len(points) - 1
	line := Line{Points: points, HalfWidth: max(1, width*ratio) / 2, Closed: last > 2 && near(points[0], points[last])}
	if line.Closed {
		points[last] = points[0]
	}
	if width <= 1.5 && alongAxes(points) {
		half := math.Ceil(2*line.HalfWidth-0.5) / 2
		line.HalfWidth = half
		for i, p := range points {
			points[i] = shape.Pt(math.Round(p.X-half)+half, math.Round(p.Y-half)+half)
		}
	}
	return line
}

func alongAxes(points []shape.Point) bool {
	for i := 1; i < len(points); i++ {
		if points[i].X != points[i-1].X && points[i].Y != points[i-1].Y {
			return false
		}
	}
	return true
}

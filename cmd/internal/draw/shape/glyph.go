package shape

import (
	"math"
	"slices"
)

// Glyph is the form of a mark.
type Glyph int

// The glyphs. Classes differ in form as well as in colour.
const (
	Disc Glyph = iota
	Triangle
	HollowDisc
	HollowTriangle
	Ring    // thin, to go round another mark
	Diamond // for a place that is not an example
	Cross   // ×
)

// RimWidth is how far a mark's rim reaches past its glyph.
const RimWidth = 1.25

// Outline returns the glyph's contours about the origin, grown outwards by
// grow. A hole winds the other way, so they fill by the non-zero rule. All
// stay within 1.5·radius + 2·grow of the origin.
func (g Glyph) Outline(radius, grow float64) [][]Point {
	switch g {
	case Triangle:
		return [][]Point{regular(3, 1.35*radius+2*grow)}
	case HollowDisc:
		return hollow(32, radius+grow, 0.6*radius)
	case HollowTriangle:
		return hollow(3, 1.35*radius+2*grow, 0.65*radius)
	case Ring:
		return hollow(48, radius+grow, 0.85*radius-grow)
	case Diamond:
		return [][]Point{regular(4, 1.25*radius+math.Sqrt2*grow)}
	case Cross:
		var corners []Point
		arm := Point{1, 1}.Unit()
		across := 0.24*radius + grow
		for range 4 {
			tip, side := arm.Mul(1.15*radius+grow), arm.Perp().Mul(across)
			corners = append(corners, tip.Sub(side), tip.Add(side), arm.Mul(across).Add(side))
			arm = arm.Perp()
		}
		return [][]Point{corners}
	}
	return [][]Point{regular(32, radius+grow)}
}

// regular returns a regular polygon with a corner at the top.
func regular(corners int, radius float64) []Point {
	points := make([]Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		points[i] = Point{radius * sin, -radius * cos}
	}
	return points
}

func hollow(corners int, outer, inner float64) [][]Point {
	hole := regular(corners, max(0, inner))
	slices.Reverse(hole)
	return [][]Point{regular(corners, outer), hole}
}

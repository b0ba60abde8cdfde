package space

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// A vector is a place in the box that holds the features: from −1 to 1 on each axis.
type vector [3]float64

func (a vector) dot(b vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// plus returns a + k·b.
func (a vector) plus(k float64, b vector) vector {
	return vector{a[0] + k*b[0], a[1] + k*b[1], a[2] + k*b[2]}
}

func (a vector) cross(b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// A halfSpace is the places x with normal·x + offset ≥ 0.
type halfSpace struct {
	normal vector
	offset float64
}

func (h halfSpace) side(x vector) float64 { return h.normal.dot(x) + h.offset }

func (h halfSpace) flip() halfSpace { return halfSpace{vector{}.plus(-1, h.normal), -h.offset} }

// clip returns the part of a segment that is in h, and whether there is any.
func (h halfSpace) clip(s [2]vector) ([2]vector, bool) {
	here, there := h.side(s[0]), h.side(s[1])
	if (here < 0) != (there < 0) {
		meet := s[0].plus(here/(here-there), s[1].plus(-1, s[0]))
		if here < 0 {
			return [2]vector{meet, s[1]}, true
		}
		s[1] = meet
	}
	return s, here >= 0
}

// section returns the polygon in which h's boundary, whose normal has length 1, cuts the box.
func (h halfSpace) section() (polygon []vector) {
	if !(math.Abs(h.offset) < 2) || h.normal == (vector{}) {
		return nil
	}
	u := h.normal.cross(vector{0, 0, 1})
	if math.Abs(h.normal[2]) > 0.7 {
		u = h.normal.cross(vector{1, 0, 0})
	}
	v := h.normal.cross(u)
	centre := vector{}.plus(-h.offset, h.normal)
	flat := shape.Box(-4, -4, 8, 8).Corners()
	for axis := range 3 {
		for _, sign := range []float64{-1, 1} {
			flat = shape.HalfPlane{Normal: shape.Pt(u[axis], v[axis]).Mul(sign), Offset: 1 + sign*centre[axis]}.Clip(flat)
		}
	}
	for _, at := range flat {
		polygon = append(polygon, centre.plus(at.X, u).plus(at.Y, v))
	}
	return polygon
}

const (
	// From these angles, a lifted XOR shows all four points and the plane between them.
	defaultTurn = -52
	defaultTilt = 16
	filled      = 0.8 // the share of each side of the box that the points take
	boxHeight   = 0.8 // as a share of its width
)

// A camera projects the box onto the screen, without perspective.
type camera struct {
	centre          shape.Point
	right, up, near vector // right and up are in pixels
}

func newCamera(area shape.Rect, orbit [2]float64) camera {
	sinTurn, cosTurn := math.Sincos((defaultTurn + orbit[0]) * math.Pi / 180)
	sinTilt, cosTilt := math.Sincos((defaultTilt + orbit[1]) * math.Pi / 180)
	// The box fits however it is turned, so that its size holds during a turn.
	scale := min(area.Width()/2/math.Sqrt2, area.Height()/2/(math.Sqrt2*math.Abs(sinTilt)+boxHeight*math.Abs(cosTilt)))
	return camera{
		centre: area.Centre(),
		right:  vector{}.plus(scale, vector{cosTurn, -sinTurn, 0}),
		up:     vector{}.plus(scale, vector{sinTurn * sinTilt, cosTurn * sinTilt, boxHeight * cosTilt}),
		near:   vector{-sinTurn * cosTilt, -cosTurn * cosTilt, sinTilt / boxHeight},
	}
}

func (c camera) screen(x vector) shape.Point {
	return c.centre.Add(shape.Pt(c.right.dot(x), -c.up.dot(x)))
}

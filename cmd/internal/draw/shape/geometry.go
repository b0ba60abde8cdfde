package shape

import "math"

// Point is a place or a displacement.
type Point struct{ X, Y float64 }

// Pt returns a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns k·p.
func (p Point) Mul(k float64) Point { return Point{k * p.X, k * p.Y} }

// Dot returns p·q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns p's length.
func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

// Perp returns p turned by a right angle.
func (p Point) Perp() Point { return Point{-p.Y, p.X} }

// Unit returns p with length 1, or zero if it is zero.
func (p Point) Unit() Point {
	length := p.Len()
	if length > 0 {
		return Point{p.X / length, p.Y / length}
	}
	return Point{}
}

// Towards returns the point a share t of the way to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Box returns the Rect with this top left corner and size.
func Box(x, y, width, height float64) Rect { return Rect{Point{x, y}, Point{x + width, y + height}} }

// Around returns the square that reaches so far from a point on every side.
func Around(p Point, reach float64) Rect {
	return Rect{p.Sub(Pt(reach, reach)), p.Add(Pt(reach, reach))}
}

// Width returns r's width.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height returns r's height.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Centre returns r's middle.
func (r Rect) Centre() Point { return r.Min.Towards(r.Max, 0.5) }

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether two rectangles share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Trim returns r less a margin on each side, and never less than a pixel.
func (r Rect) Trim(left, top, right, bottom float64) Rect {
	return Box(r.Min.X+left, r.Min.Y+top, max(1, r.Width()-left-right), max(1, r.Height()-top-bottom))
}

// Inset returns r less the same margin all round.
func (r Rect) Inset(margin float64) Rect { return r.Trim(margin, margin, margin, margin) }

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{min(r.Max.X, max(r.Min.X, p.X)), min(r.Max.Y, max(r.Min.Y, p.Y))}
}

// Corners returns r as a polygon.
func (r Rect) Corners() []Point { return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} }

// Rounded returns r as a polygon with round corners. A square with half its side as the radius is a circle.
func (r Rect) Rounded(radius float64) (polygon []Point) {
	radius = min(radius, r.Width()/2, r.Height()/2)
	inner := Rect{r.Min.Add(Pt(radius, radius)), r.Max.Sub(Pt(radius, radius))}
	pieces := math.Ceil(1.6 * math.Sqrt(radius))
	for corner, centre := range inner.Corners() {
		for piece := 0.0; piece <= pieces; piece++ {
			sin, cos := math.Sincos((float64(corner) + piece/max(1, pieces)) * math.Pi / 2)
			polygon = append(polygon, centre.Sub(Pt(cos, sin).Mul(radius)))
		}
	}
	return polygon
}

// Closed returns a polygon's outline as a line.
func Closed(polygon []Point) []Point {
	if len(polygon) == 0 {
		return nil
	}
	return append(polygon[:len(polygon):len(polygon)], polygon[0])
}

// HalfPlane is the points p with Normal·p + Offset ≥ 0.
type HalfPlane struct {
	Normal Point
	Offset float64
}

// Side returns Normal·p + Offset: a signed distance, if Normal has length 1.
func (h HalfPlane) Side(p Point) float64 { return h.Normal.Dot(p) + h.Offset }

// Flip returns the other half.
func (h HalfPlane) Flip() HalfPlane { return HalfPlane{h.Normal.Mul(-1), -h.Offset} }

// Clip returns the part of a convex polygon that is in h.
func (h HalfPlane) Clip(polygon []Point) []Point {
	var kept []Point
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		here, there := h.Side(p), h.Side(q)
		if here >= 0 {
			kept = append(kept, p)
		}
		if (here >= 0) != (there >= 0) {
			kept = append(kept, crossing(p, q, here, there))
		}
	}
	return kept
}

// crossing returns where a value that is here at p and there at q passes 0. It
// measures from the nearer end, which keeps its digits when the other is far away.
func crossing(p, q Point, here, there float64) Point {
	if math.Abs(here) > math.Abs(there) {
		p, q, here, there = q, p, there, here
	}
	return p.Towards(q, here/(here-there))
}

// Edge returns the two ends of h's boundary within r, or nil if it misses r.
func (h HalfPlane) Edge(r Rect) []Point {
	var ends []Point
	corners := r.Corners()
	for i, p := range corners {
		q := corners[(i+1)%4]
		if (h.Side(p) >= 0) != (h.Side(q) >= 0) {
			ends = append(ends, crossing(p, q, h.Side(p), h.Side(q)))
		}
	}
	if len(ends) != 2 {
		return nil
	}
	return ends
}

func (r Rect) halfPlanes() [4]HalfPlane {
	return [4]HalfPlane{{Point{1, 0}, -r.Min.X}, {Point{-1, 0}, r.Max.X}, {Point{0, 1}, -r.Min.Y}, {Point{0, -1}, r.Max.Y}}
}

// ClipPolygon returns the part of a convex polygon that is in r.
func (r Rect) ClipPolygon(polygon []Point) []Point {
	for _, h := range r.halfPlanes() {
		polygon = h.Clip(polygon)
	}
	return polygon
}

// ClipLine returns the pieces of a line that are in r.
func (r Rect) ClipLine(line []Point) (pieces [][]Point) {
segments:
	for i := 1; i < len(line); i++ {
		p, q := line[i-1], line[i]
		for _, h := range r.halfPlanes() {
			here, there := h.Side(p), h.Side(q)
			switch {
			case here < 0 && there < 0:
				continue segments
			case here < 0:
				p = crossing(p, q, here, there)
			case there < 0:
				q = crossing(p, q, here, there)
			}
		}
		last := len(pieces) - 1
		if last >= 0 && pieces[last][len(pieces[last])-1] == p {
			pieces[last] = append(pieces[last], q)
		} else {
			pieces = append(pieces, []Point{p, q})
		}
	}
	return pieces
}

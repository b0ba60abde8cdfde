package space

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// vector is a place in the box that holds the features: from −1 to 1 on each axis.
type vector [3]float64

func (a vector) dot(b vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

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
	centre, v := vector{}.plus(-h.offset, h.normal), h.normal.cross(u)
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

// The view from which a lifted XOR shows all four points and the plane between them.
const (
	defaultTurn = -52
	defaultTilt = 16
	// filled is the share of the box that the points take.
	filled = 0.8
	// squat is the box's height beside its width.
	squat = 0.8
)

// An eye looks at the box from far away.
type eye struct {
	centre          shape.Point
	right, up, near vector // right and up are in pixels
}

func newEye(area shape.Rect, orbit [2]float64) eye {
	sinTurn, cosTurn := math.Sincos((defaultTurn + orbit[0]) * math.Pi / 180)
	sinTilt, cosTilt := math.Sincos((defaultTilt + orbit[1]) * math.Pi / 180)
	// The box fits however it is turned, so that its size holds during a turn.
	scale := min(area.Width()/2/math.Sqrt2, area.Height()/2/(math.Sqrt2*math.Abs(sinTilt)+squat*math.Abs(cosTilt)))
	return eye{
		centre: area.Centre(),
		right:  vector{}.plus(scale, vector{cosTurn, -sinTurn, 0}),
		up:     vector{}.plus(scale, vector{sinTurn * sinTilt, cosTurn * sinTilt, squat * cosTilt}),
		near:   vector{-sinTurn * cosTilt, -cosTurn * cosTilt, sinTilt / squat},
	}
}

func (e eye) screen(x vector) shape.Point {
	return e.centre.Add(shape.Pt(e.right.dot(x), -e.up.dot(x)))
}

// A wireframe is segments in one pen.
type wireframe struct {
	segments [][2]vector
	width    float64
	colour   color.NRGBA
}

// solid is three features in a box, whose floor is where the third is 0.
type solid struct {
	featureView
	eye
	middle, half vector
}

func (v featureView) newSolid(area shape.Rect) solid {
	s := solid{featureView: v, eye: newEye(area.Inset(0.6*v.TextSize()), v.Setup.View.Orbit)}
	v.Low[2], v.High[2] = min(0, v.Low[2]), max(0, v.High[2])
	for axis := range 3 {
		s.middle[axis], s.half[axis] = v.extent(axis)
		s.half[axis] /= filled
	}
	return s
}

func (s solid) boxed(features [3]float64) (x vector) {
	for axis, f := range features {
		x[axis] = scene.Clamp((f-s.middle[axis])/s.half[axis], 1e6)
	}
	return x
}

func (s solid) floor() float64 { return s.boxed([3]float64{})[2] }

// positive returns the part of the box that is answered +1.
func (s solid) positive() halfSpace {
	weights, bias := scene.Normalised(s.cut)
	if weights == nil {
		return halfSpace{offset: 2}
	}
	var normal vector
	for axis, w := range weights {
		normal[axis], bias = w*s.half[axis], bias+w*s.middle[axis]
	}
	length := max(math.Hypot(math.Hypot(normal[0], normal[1]), normal[2]), 1/scene.MaxValue)
	return halfSpace{vector{}.plus(1/length, normal), scene.Clamp(bias/length, 2)}
}

// drawSolid paints what is behind the plane, then the plane, then what is before it.
func (v featureView) drawSolid(area shape.Rect) {
	s := v.newSolid(area)
	front := s.positive()
	if front.normal.dot(s.near) < 0 {
		front = front.flip()
	}
	var ground []shape.Point
	for _, at := range shape.Box(-1, -1, 2, 2).Corners() {
		ground = append(ground, s.screen(vector{at.X, at.Y, s.floor()}))
	}
	s.Add(shape.Polygon(shape.Fade(s.Faint, 0.08), ground...))
	place := func(i int) vector { return s.boxed(s.At(s.space, i)) }
	screen := func(features [3]float64) shape.Point { return s.screen(s.boxed(features)) }
	examples := slices.SortedStableFunc(slices.Values(s.Examples), func(a, b int) int { return cmp.Compare(s.near.dot(place(a)), s.near.dot(place(b))) })
	frames, section := append(s.scaffold(), s.stalks()...), front.section()
	var taken []shape.Rect
	for _, before := range []bool{false, true} {
		side := front.flip()
		if before {
			s.drawPlane(section)
			side = front
		}
		s.drawWireframes(frames, side)
		here := slices.DeleteFunc(slices.Clone(examples), func(i int) bool { return (front.side(place(i)) >= 0) != before })
		taken = append(taken, s.drawExamples(here, screen)...)
	}
	if len(section) == 0 && !s.Lab.Hurried() {
		caption := s.T("view.space.no-plane")
		if weights, _ := scene.Normalised(s.cut); weights == nil {
			caption = "w = 0. " + caption
		}
		taken = append(taken, s.DrawCaptions(area.Trim(0.4*s.TextSize(), 0, 0, 0), []string{caption})...)
	}
	s.DrawLabels(area, append(s.drawAxes(), s.annotate(screen, s.centre)...), taken)
}

func (s solid) drawWireframes(frames []wireframe, side halfSpace) {
	for _, f := range frames {
		stroke := shape.Stroke{Width: f.width * s.Zoom, Color: f.colour}
		for _, segment := range f.segments {
			if part, inside := side.clip(segment); inside && part[0] != part[1] {
				stroke.Lines = append(stroke.Lines, []shape.Point{s.screen(part[0]), s.screen(part[1])})
			}
		}
		s.Add(stroke)
	}
}

func (s solid) drawPlane(section []vector) {
	if len(section) == 0 {
		return
	}
	outline := make([]shape.Point, len(section))
	for i, x := range section {
		outline[i] = s.screen(x)
	}
	if !s.Lab.Hurried() {
		s.Add(shape.Polygon(shape.Fade(s.Paper, 0.4), outline...), shape.Polygon(shape.Fade(s.Ink, 0.14), outline...))
	}
	s.Add(shape.Line(2*s.Zoom, s.Ink, shape.Closed(outline)...))
}

// scaffold returns the floor, and where the map can send a point: the lifted
// surface or the hidden units' cube.
func (s solid) scaffold() []wireframe {
	floor, hint := wireframe{width: 1, colour: shape.Fade(s.Faint, 0.3)}, wireframe{width: 1, colour: shape.Fade(s.Proof, 0.45)}
	for t := -1.0; t <= 1; t += 0.5 {
		floor.segments = append(floor.segments, [2]vector{{t, -1, s.floor()}, {t, 1, s.floor()}}, [2]vector{{-1, t, s.floor()}, {1, t, s.floor()}})
	}
	if len(s.Setup.Hidden) > 0 {
		for corner := range 8 {
			from := [3]float64{float64(corner & 1), float64(corner >> 1 & 1), float64(corner >> 2)}
			for axis := range 3 {
				if to := from; from[axis] == 0 {
					to[axis] = 1
					hint.segments = append(hint.segments, [2]vector{s.boxed(from), s.boxed(to)})
				}
			}
		}
	} else if s.Setup.Inputs() == 2 {
		hint.segments = s.surface()
	}
	return []wireframe{floor, hint}
}

// surface returns a mesh of the lifted plane, as far as it is within the box.
func (s solid) surface() (segments [][2]vector) {
	const lines, pieces = 6, 12
	lifted := func(shares scene.Place) vector {
		for axis := range shares {
			mean, sigma := s.space.Scaling(axis)
			shares[axis] = scene.Clamp(mean+sigma*(s.middle[axis]+(2*shares[axis]-1)*filled*s.half[axis]), scene.MaxValue)
		}
		return s.boxed([3]float64(s.space.AppendFeatures(nil, shares[:])))
	}
	for line := range lines + 1 {
		for piece := range pieces {
			at, from, to := float64(line)/lines, float64(piece)/pieces, float64(piece+1)/pieces
			for _, segment := range [][2]vector{{lifted(scene.Place{at, from}), lifted(scene.Place{at, to})}, {lifted(scene.Place{from, at}), lifted(scene.Place{to, at})}} {
				segment, low := halfSpace{vector{0, 0, -1}, 1}.clip(segment)
				if segment, high := (halfSpace{vector{0, 0, 1}, 1}).clip(segment); low && high && math.Abs(segment[0][0])+math.Abs(segment[0][1]) <= 2 {
					segments = append(segments, segment)
				}
			}
		}
	}
	return segments
}

func (s solid) stalks() []wireframe {
	width, opacity := 2.0, 0.8
	if len(s.Examples) > 16 {
		width, opacity = 1, min(0.5, 40/float64(len(s.Examples))+0.08)
	}
	stalks := []wireframe{{nil, width, shape.Fade(s.Negative, opacity)}, {nil, width, shape.Fade(s.Positive, opacity)}}
	for _, i := range s.Examples {
		top, class := s.boxed(s.At(s.space, i)), &stalks[(s.space.Label(i)+1)/2]
		class.segments = append(class.segments, [2]vector{{top[0], top[1], s.floor()}, top})
	}
	return stalks
}

// drawAxes runs two axes along the floor's nearest edges and the third up its
// leftmost corner, and returns their names.
func (s solid) drawAxes() (tags []scene.Label) {
	nearX, nearY, floor := math.Copysign(1, s.near[0]), math.Copysign(1, s.near[1]), s.floor()
	leftX, leftY := -math.Copysign(1, s.right[0]), -math.Copysign(1, s.right[1])
	for axis, ends := range [][2]vector{{{-1, nearY, floor}, {1, nearY, floor}}, {{nearX, -1, floor}, {nearX, 1, floor}}, {{leftX, leftY, -1}, {leftX, leftY, 1}}} {
		from, to := s.screen(ends[0]), s.screen(ends[1])
		s.Add(shape.Arrow(from, to, 1.25*s.Zoom, s.Faint)...)
		at := from.Towards(to, 0.5)
		name := scene.Label{Text: s.Range(s.Notation, axis), At: at, Towards: at.Sub(s.screen(vector{2: floor})), Gap: 8, Colour: s.Faint}
		if axis == 2 {
			name.At, name.Towards, name.Gap = to, shape.Pt(0, -1), 2
		}
		tags = append(tags, name)
	}
	return tags
}

package space

import (
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/sorting"
)

// A wireframe is segments of one width and colour.
type wireframe struct {
	segments [][2]vector
	width    float64
	colour   color.NRGBA
}

// A box is the drawing of three features. Its floor is where an added third feature is 0, or else at the bottom.
type box struct {
	drawing
	camera
	middle, half vector
}

func (v drawing) newBox(area shape.Rect) box {
	if !v.Setup.Straight() { // An added feature lifts the points off the plane of the inputs.
		v.low[2], v.high[2] = min(0, v.low[2]), max(0, v.high[2])
	}
	b := box{drawing: v, camera: newCamera(area.Inset(0.6*v.TextSize()), v.Setup.View.Orbit)}
	for axis := range 3 {
		b.middle[axis], b.half[axis] = v.extent(axis)
		b.half[axis] /= filled
	}
	return b
}

// boxed returns where in the box features lie.
func (b box) boxed(features [3]float64) (x vector) {
	for axis, f := range features {
		x[axis] = scene.Clamp((f-b.middle[axis])/b.half[axis], 1e6)
	}
	return x
}

func (b box) floor() float64 {
	switch {
	case b.Setup.Straight():
		return -1
	case b.layer != nil:
		return b.boxed(b.low)[2]
	}
	return b.boxed([3]float64{})[2]
}

// positive returns the part of the box that is answered +1.
func (b box) positive() halfSpace {
	weights, bias := learn.Normalised(b.weights)
	if weights == nil {
		return halfSpace{offset: 2}
	}
	var normal vector
	for axis, w := range weights {
		normal[axis] = w * b.half[axis]
		bias += w * b.middle[axis]
	}
	length := max(math.Hypot(math.Hypot(normal[0], normal[1]), normal[2]), 1/scene.MaxValue)
	return halfSpace{vector{}.plus(1/length, normal), scene.Clamp(bias/length, 2)}
}

// drawBox paints what is behind the plane, then the plane, then what is in front of it.
func (v drawing) drawBox(area shape.Rect) {
	b := v.newBox(area)
	front := b.positive()
	if front.normal.dot(b.near) < 0 {
		front = front.flip()
	}
	var ground []shape.Point
	for _, at := range shape.Box(-1, -1, 2, 2).Corners() {
		ground = append(ground, b.screen(vector{at.X, at.Y, b.floor()}))
	}
	if !b.Setup.Straight() { // Among three inputs, only the plane is grey.
		b.Add(shape.Polygon(shape.Fade(b.Faint, 0.08), ground...))
	}
	place := func(i int) vector { return b.boxed(b.place(i)) }
	screen := func(features [3]float64) shape.Point { return b.screen(b.boxed(features)) }
	examples := slices.Clone(b.examples)
	sorting.By(examples, func(i int) float64 { return b.near.dot(place(i)) })
	frames := append(b.guides(), b.dropLines()...)
	section := front.section()
	var taken scene.Obstacles
	for _, inFront := range []bool{false, true} {
		side := front.flip()
		if inFront {
			b.drawPlane(section)
			side = front
		}
		b.drawWireframes(frames, side)
		here := slices.DeleteFunc(slices.Clone(examples), func(i int) bool { return (front.side(place(i)) >= 0) != inFront })
		taken.Boxes = append(taken.Boxes, b.drawExamples(here, screen)...)
	}
	for i, corner := range section { // A label keeps off the plane's outline, or veils it.
		taken.Lines = append(taken.Lines, []shape.Point{b.screen(corner), b.screen(section[(i+1)%len(section)])})
	}
	if b.Setup.Straight() { // So it does with the box's edges.
		for _, edge := range edges(vector{-1, -1, -1}, vector{1, 1, 1}) {
			taken.Lines = append(taken.Lines, []shape.Point{b.screen(edge[0]), b.screen(edge[1])})
		}
	}
	for _, y := range []float64{-1, 1} { // On the floor, a name would not say which axis it belongs to.
		taken.Shafts = append(taken.Shafts, []shape.Point{b.screen(vector{-0.8, 0.8 * y, b.floor()}), b.screen(vector{0.8, -0.8 * y, b.floor()})})
	}
	if len(section) == 0 && !b.Fast() {
		caption := b.T("view.space.no-plane")
		if !scene.HasLine(b.weights) && !b.Setup.HiddenLearns() {
			caption = "w = 0. " + caption
		}
		b.Captions = append(b.Captions, caption)
	} else if b.Setup.Straight() {
		b.Captions = append(b.Captions, b.T("box.key"))
	}
	b.DrawLabels(area, append(b.drawAxes(), b.annotate(screen)...), taken)
}

func (b box) drawWireframes(frames []wireframe, side halfSpace) {
	for _, f := range frames {
		stroke := shape.Stroke{Width: f.width * b.Zoom, Color: f.colour}
		for _, segment := range f.segments {
			part, inside := side.clip(segment)
			if inside && part[0] != part[1] {
				stroke.Lines = append(stroke.Lines, []shape.Point{b.screen(part[0]), b.screen(part[1])})
			}
		}
		b.Add(stroke)
	}
}

func (b box) drawPlane(section []vector) {
	if len(section) == 0 {
		return
	}
	outline := make([]shape.Point, len(section))
	for i, x := range section {
		outline[i] = b.screen(x)
	}
	if !b.Fast() {
		b.Add(shape.Polygon(shape.Fade(b.Paper, 0.4), outline...), shape.Polygon(shape.Fade(b.Ink, 0.14), outline...))
	}
	b.Add(shape.Line(2*b.Zoom, b.Ink, shape.Closed(outline)...))
}

// guides returns the floor, and where a point can be: on the lifted
// surface, on the hidden units' cube, or anywhere in the box.
func (b box) guides() []wireframe {
	floor := wireframe{width: 1, colour: shape.Fade(b.Faint, 0.3)}
	image := wireframe{width: 1, colour: shape.Fade(b.Example, 0.4)}
	for t := -1.0; t <= 1; t += 0.5 {
		floor.segments = append(floor.segments, [2]vector{{t, -1, b.floor()}, {t, 1, b.floor()}}, [2]vector{{-1, t, b.floor()}, {1, t, b.floor()}})
	}
	switch {
	case b.Setup.Straight():
		floor.segments = append(floor.segments, edges(vector{-1, -1, -1}, vector{1, 1, 1})...)
	case b.layer != nil:
		floor.segments = append(floor.segments, edges(b.boxed(b.low), b.boxed(b.high))...)
		for _, line := range b.layer.mesh {
			for i := 1; i < len(line); i++ {
				image.segments = append(image.segments, [2]vector{b.boxed(line[i-1]), b.boxed(line[i])})
			}
		}
	case len(b.Setup.Hidden) > 0:
		image.segments = edges(b.boxed([3]float64{}), b.boxed([3]float64{1, 1, 1}))
	case b.Setup.Inputs() == 2:
		image.segments = b.surface()
	}
	return []wireframe{floor, image}
}

// edges returns the twelve edges of the upright box between two corners.
func edges(low, high vector) (segments [][2]vector) {
	for corner := range 8 {
		from := low
		for axis := range 3 {
			if corner>>axis&1 == 1 {
				from[axis] = high[axis]
			}
		}
		for axis := range 3 {
			if corner>>axis&1 == 0 {
				to := from
				to[axis] = high[axis]
				segments = append(segments, [2]vector{from, to})
			}
		}
	}
	return segments
}

// surface returns a mesh of the lifted plane, as far as it is within the box.
func (b box) surface() (segments [][2]vector) {
	const lines, pieces = 6, 12
	lifted := func(shares scene.Place) vector {
		for axis := range shares {
			mean, sigma := b.space.Scaling(axis)
			shares[axis] = scene.Bounded(mean + sigma*(b.middle[axis]+(2*shares[axis]-1)*filled*b.half[axis]))
		}
		return b.boxed([3]float64(b.space.AppendFeatures(nil, shares[:])))
	}
	for line := range lines + 1 {
		for piece := range pieces {
			at, from, to := float64(line)/lines, float64(piece)/pieces, float64(piece+1)/pieces
			for _, segment := range [][2]vector{{lifted(scene.Place{at, from}), lifted(scene.Place{at, to})}, {lifted(scene.Place{from, at}), lifted(scene.Place{to, at})}} {
				segment, low := halfSpace{vector{0, 0, -1}, 1}.clip(segment)
				segment, high := halfSpace{vector{0, 0, 1}, 1}.clip(segment)
				if low && high && math.Abs(segment[0][0])+math.Abs(segment[0][1]) <= 2 {
					segments = append(segments, segment)
				}
			}
		}
	}
	return segments
}

// dropLines returns, for each class, the lines from its points down to the floor.
func (b box) dropLines() []wireframe {
	width, opacity := 2.0, 0.8
	if len(b.examples) > 16 {
		width, opacity = 1, min(0.5, 40/float64(len(b.examples))+0.08)
	}
	lines := []wireframe{{nil, width, shape.Fade(b.Negative, opacity)}, {nil, width, shape.Fade(b.Positive, opacity)}}
	for _, i := range b.examples {
		top := b.boxed(b.place(i))
		class := &lines[(b.space.Label(i)+1)/2]
		class.segments = append(class.segments, [2]vector{{top[0], top[1], b.floor()}, top})
	}
	return lines
}

// drawAxes runs two axes along the floor's nearest edges and the third up its
// leftmost corner, and returns their names.
func (b box) drawAxes() (labels []scene.Label) {
	floor := b.floor()
	nearX, nearY := math.Copysign(1, b.near[0]), math.Copysign(1, b.near[1])
	leftX, leftY := -math.Copysign(1, b.right[0]), -math.Copysign(1, b.right[1])
	for axis, ends := range [][2]vector{{{-1, nearY, floor}, {1, nearY, floor}}, {{nearX, -1, floor}, {nearX, 1, floor}}, {{leftX, leftY, -1}, {leftX, leftY, 1}}} {
		from, to := b.screen(ends[0]), b.screen(ends[1])
		b.Add(shape.Arrow(from, to, 1.25*b.Zoom, b.Faint)...)
		at := from.Towards(to, 0.5)
		name := scene.Label{Text: b.axisText(b.Notation, axis), At: at, Towards: at.Sub(b.screen(vector{2: floor})), Gap: 8, Colour: b.Faint}
		if axis == 2 {
			name = scene.Label{Text: name.Text, At: to, Towards: shape.Pt(0, -1), Gap: 2, Colour: b.Faint}
		}
		labels = append(labels, name)
	}
	return labels
}

package scene

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// More points than these are drawn smaller and more plainly.
const (
	AvoidedPoints = 300  // labels avoid up to so many
	ringedPoints  = 1000 // up to so many are checked for a mistake's ring
	manyPoints    = 3000 // beyond so many, those that coincide are drawn once
)

// radius returns the size of the points. They are smaller if they are many, or huddled in a small part of the plane.
func (p *Chart) radius() float64 {
	radius := 2.0
	n := len(p.Setup.Points)
	if p.Wordless {
		n = min(n, sketchedPoints)
	}
	switch {
	case n <= 20:
		radius = 8.5
	case n <= 60:
		radius = 7
	case n <= AvoidedPoints:
		radius = 5
	case n <= manyPoints:
		radius = 3.2
	}
	if p.Camera.Frame.Width() < 400 {
		radius *= 0.85
	}
	radius *= p.Zoom
	if n > 4 && n <= AvoidedPoints {
		fit := p.cache.fit
		spread := max((fit[1]-fit[0])/p.Camera.PerPixel[0], (fit[3]-fit[2])/p.Camera.PerPixel[1])
		radius = min(radius, max(0.6*radius, 0.16*spread/math.Sqrt(float64(n))))
	}
	return radius
}

// marks returns where the points in view are drawn: the positive and the negative test
// points, then the same for training. Of many points in one small cell only the first is
// kept, whatever its class, or else the class that is drawn last would bury the other.
func (p *Chart) marks() *[4][]shape.Point {
	if p.cache.marks != nil && p.cache.camera == p.Camera {
		return p.cache.marks
	}
	const cellSize = 3
	frame := p.Camera.Frame
	columns := int(frame.Width()/cellSize) + 1
	filled := make([]bool, columns*(int(frame.Height()/cellSize)+1))
	var lists [4][]shape.Point
	for i, point := range p.Setup.Points {
		at := p.Camera.Screen(PlaceOf(point))
		if !frame.Contains(at) {
			continue
		}
		cell := int((at.Y-frame.Min.Y)/cellSize)*columns + int((at.X-frame.Min.X)/cellSize)
		if filled[cell] && len(p.Setup.Points) > manyPoints {
			continue
		}
		filled[cell] = true
		kind := (1 - point.Label) / 2
		if p.runner.Split.Held == nil || !p.runner.Split.Held[i] {
			kind += 2
		}
		lists[kind] = append(lists[kind], at)
	}
	p.cache.camera = p.Camera
	p.cache.marks = &lists
	return &lists
}

// drawPoints draws the points, and rings those that a model answers wrongly.
func (p *Chart) drawPoints(m learn.Model) {
	rim := p.Paper
	if len(p.Setup.Points) > ringedPoints {
		rim = color.NRGBA{}
	}
	for kind, at := range p.marks() {
		colour, glyph := p.Theme.Class(1 - 2*(kind%2))
		if kind < 2 {
			glyph += shape.HollowDisc
		}
		p.Add(shape.Marks{At: at, Glyph: glyph, Radius: p.radius(), Color: colour, Rim: rim})
		p.avoidMarks(at, p.radius())
	}
	answers := m.Answers(p.space)
	stride := Stride(p.space.Len(), ringedPoints)
	var wrong []int
	for i := 0; i < p.space.Len(); i += stride {
		if answers(i) != p.space.Label(i) {
			wrong = append(wrong, i)
		}
	}
	p.drawRings(wrong, 1.75*p.radius(), p.Mistake)
	p.drawCounts()
	if stride > 1 {
		p.addCaption(caveat, "plot.sampled", "stride", stride)
	}
	if p.runner.Split.Test.Len() > 0 {
		p.addCaption(key, "plot.held")
	}
}

// drawRings draws a ring round each of these examples that is in view.
func (p *Chart) drawRings(examples []int, radius float64, colour color.NRGBA) {
	rings := shape.Marks{Glyph: shape.Ring, Radius: radius, Color: colour}
	for _, example := range examples {
		rings.At = append(rings.At, p.exampleAt(example))
	}
	p.avoidMarks(rings.At, radius)
	p.addWithinFrame(rings)
}

// avoidMarks keeps labels off marks, unless the plot has too many points for that.
func (p *Chart) avoidMarks(marks []shape.Point, radius float64) {
	p.Taken.Crowded = len(p.Setup.Points) > AvoidedPoints
	if p.Taken.Crowded {
		return
	}
	p.Taken.Boxes = slices.Grow(p.Taken.Boxes, len(marks))
	for _, at := range marks {
		p.Taken.Boxes = append(p.Taken.Boxes, shape.Around(at, 0.95*radius))
	}
}

// A stack is the points that lie at one place of the plane.
type stack struct {
	place                Place
	positives, negatives int
}

// stacksOf returns the places that hold several points. It gives up, and returns
// none, once the points lie at so many places that counts could not be read.
func stacksOf(points []sim.Example) (stacks []stack) {
	index := map[Place]int{}
	for _, point := range points {
		place := PlaceOf(point)
		i, seen := index[place]
		if !seen {
			if len(stacks) == AvoidedPoints {
				return nil
			}
			i = len(stacks)
			index[place] = i
			stacks = append(stacks, stack{place: place})
		}
		stacks[i].positives += (1 + point.Label) / 2
		stacks[i].negatives += (1 - point.Label) / 2
	}
	return slices.DeleteFunc(stacks, func(s stack) bool { return s.positives+s.negatives < 2 })
}

// drawCounts says how many points lie wherever several coincide. One digit
// goes on the mark itself, where no crowd can set it apart from its points.
func (p *Chart) drawCounts() {
	for _, s := range p.cache.stacks {
		at := p.Camera.Screen(s.place)
		count := s.positives + s.negatives
		switch {
		case !p.Camera.Frame.Contains(at) || p.Wordless:
		case count < 10 && min(s.positives, s.negatives) == 0 && p.runner.Split.Held == nil:
			colour, glyph := p.Theme.Class(s.positives - s.negatives)
			radius := max(p.radius(), 6.5)
			p.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: radius, Color: colour, Rim: p.Paper},
				shape.Text{At: at, Text: p.Count(count), Size: 1.35 * radius, Color: p.Paper, Anchor: shape.Middle})
		default:
			p.Labels = append(p.Labels, p.CountLabels(at, 1.9*p.radius(), s.positives, s.negatives)...)
		}
	}
}

// drawCurrentExample marks the step's point, and draws its x as an arrow from the origin.
func (p *Chart) drawCurrentExample() {
	step := p.CurrentStep()
	if step == nil {
		return
	}
	frame, origin, at := p.Camera.Frame, p.Camera.origin(), p.exampleAt(step.Example)
	radius := max(7*p.Zoom, 1.8*p.radius())
	// The correction is parallel to x on the screen only if the axes share a scale and w has an arrow.
	if p.Setup.Straight() && !p.Setup.View.Stretch && at.Sub(origin).Len() > radius+6*p.Zoom {
		tip := at.Add(origin.Sub(at).Unit().Mul(radius))
		for _, shaft := range frame.ClipLine([]shape.Point{origin, tip}) {
			if frame.Contains(tip) {
				p.AddArrow(shaft[0], tip, 2.25, p.Example)
			} else {
				p.Add(shape.Line(2.25*p.Zoom, p.Example, shaft...))
			}
		}
	} else {
		p.drawRings([]int{step.Example}, 1.3*radius, p.Example)
	}
	if !frame.Contains(at) {
		return
	}
	p.Add(shape.Marks{At: []shape.Point{at}, Glyph: shape.Disc, Radius: radius, Color: shape.Fade(p.Example, 0.22)})
	text := p.Tuple(step.X...)
	if len(p.Setup.Hidden) > 0 {
		text = p.placeText(PlaceOf(p.Setup.Points[p.runner.Split.Point(step.Example)]))
	}
	p.AddLabel("x = "+text, at, cmp.Or(p.arrowRow(1), shape.Pt(at.X-origin.X+1, 0)), 1.35*radius, p.Example)
}

// placeText writes a place in the scaled inputs that the axes show.
func (p *Chart) placeText(x Place) string {
	scaled := p.Camera.Scaled(x)
	return p.Point(scaled[:p.Setup.Inputs()]...)
}

// drawPointer shows the point under the pointer, or where the next one would go.
func (p *Chart) drawPointer(pointer Pointer) {
	frame := p.Camera.Frame
	radius := max(6*p.Zoom, p.radius())
	i := pointer.Active.Index
	if pointer.Active.Kind == OnPoint && i < len(p.Setup.Points) && frame.Contains(p.pointAt(i)) {
		p.Add(shape.Marks{At: []shape.Point{p.pointAt(i)}, Glyph: shape.Ring, Radius: 2.1 * radius, Color: p.Ink})
		p.AddLabel(p.Count(i+1)+": "+p.placeText(PlaceOf(p.Setup.Points[i])), p.pointAt(i), shape.Point{}, 2.1*radius, p.Ink)
		return
	}
	if pointer.Cursor == nil || !frame.Contains(p.Camera.Screen(*pointer.Cursor)) {
		return
	}
	at := p.Camera.Screen(*pointer.Cursor)
	if pointer.Keyboard {
		p.Add(shape.Stroke{Lines: p.crosshair(at), Width: 1.5, Color: p.Faint}.Dashed(4))
	}
	if pointer.Label == 0 {
		p.drawProbe(at, *pointer.Cursor)
		return
	}
	colour, glyph := p.Theme.Class(pointer.Label)
	p.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph + shape.HollowDisc, Radius: radius, Color: shape.Fade(colour, 0.55)})
	p.AddLabel(p.placeText(*pointer.Cursor), at, shape.Point{}, 1.6*radius, p.Faint)
}

// drawProbe marks a place whose output the user is asking for. Its label is placed before all others.
func (p *Chart) drawProbe(at shape.Point, x Place) {
	cross := shape.Stroke{Width: 2 * p.Zoom, Color: p.Example}
	for _, arm := range []shape.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		cross.Lines = append(cross.Lines, []shape.Point{at.Add(arm.Mul(3 * p.Zoom)), at.Add(arm.Mul(11 * p.Zoom))})
	}
	p.Add(cross)
	p.Taken.Boxes = append(p.Taken.Boxes, shape.Around(at, 8*p.Zoom))
	p.Labels = slices.Insert(p.Labels, 0, Label{Text: p.placeText(x), At: at, Gap: 13 * p.Zoom, Colour: p.Example})
}

package scene

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/learn"
)

// More points than these are drawn smaller and more plainly.
const (
	FewPoints    = 60   // labels avoid up to so many
	ringedPoints = 1000 // up to so many are checked for a mistake's ring
	manyPoints   = 3000 // beyond so many, those that coincide are drawn once
)

func (p *Chart) radius() float64 {
	radius := 2.0
	n := len(p.Setup.Points)
	switch {
	case n <= FewPoints:
		radius = 7.5
	case n <= 300:
		radius = 5
	case n <= manyPoints:
		radius = 3.2
	}
	if p.Camera.Frame.Width() < 340 {
		radius *= 0.85
	}
	return radius * p.Zoom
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
	if stride > 1 {
		p.addCaption("plot.sampled", "stride", stride)
	}
	if p.runner.Split.Test.Len() > 0 {
		p.addCaption("plot.held")
	}
}

// drawRings draws a ring round each of these examples that is in view.
func (p *Chart) drawRings(examples []int, radius float64, colour color.NRGBA) {
	rings := shape.Marks{Glyph: shape.Ring, Radius: radius, Color: colour}
	for _, example := range examples {
		rings.At = append(rings.At, p.exampleAt(example))
	}
	p.addWithinFrame(rings)
}

func (p *Chart) drawCurrentExample() {
	step := p.CurrentStep()
	if step == nil {
		return
	}
	radius := max(9*p.Zoom, 2.4*p.radius())
	p.drawRings([]int{step.Example}, radius, p.Correction)
	at := p.exampleAt(step.Example)
	if p.Camera.Frame.Contains(at) {
		p.Add(shape.Marks{At: []shape.Point{at}, Glyph: shape.Disc, Radius: radius, Color: shape.Fade(p.Correction, 0.14)})
		p.AddLabel(p.placeText(PlaceOf(p.Setup.Points[p.runner.Split.Point(step.Example)])), at, shape.Point{}, radius, p.Correction)
	}
}

// placeText writes a place in the scaled inputs that the axes show.
func (p *Chart) placeText(x Place) string {
	scaled := p.Camera.Scaled(x)
	return p.Point(scaled[:min(2, p.Setup.Inputs())]...)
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
	if pointer.Label != 0 {
		colour, glyph := p.Theme.Class(pointer.Label)
		p.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph + shape.HollowDisc, Radius: radius, Color: shape.Fade(colour, 0.55)})
	}
	p.AddLabel(p.placeText(*pointer.Cursor), at, shape.Point{}, 1.6*radius, p.Faint)
}

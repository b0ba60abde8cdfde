package scene

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
)

const (
	FewPoints  = 60
	manyPoints = 3000
	// ringedPoints is the most points that are checked for a mistake's ring.
	ringedPoints = 1000
)

type markKind struct {
	label int
	held  bool
}

func (p *Chart) radius() float64 {
	radius := 2.0
	switch n := len(p.Setup.Points); {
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

// marks returns the points in view by kind. Of many that share a spot the first
// will do, whatever its class, or the class that is drawn last would bury the other.
func (p *Chart) marks() map[markKind][]shape.Point {
	if p.cache.marks != nil {
		return p.cache.marks
	}
	const spot = 3
	frame, held := p.Camera.Frame, p.runner.Split.Held
	columns := int(frame.Width()/spot) + 1
	var taken []bool
	if len(p.Setup.Points) > manyPoints {
		taken = make([]bool, columns*(int(frame.Height()/spot)+1))
	}
	var lists [4][]shape.Point
	// Camera.Screen is written out, because the call costs more than all the rest.
	middle, centre, perPixel, points := frame.Centre(), p.Camera.Centre, p.Camera.PerPixel, p.Setup.Points
	for i := range points {
		x, kind := PlaceOf(points[i]), (points[i].Label+1)>>1
		at := shape.Pt(middle.X+(x[0]-centre[0])/perPixel[0], middle.Y+(centre[1]-x[1])/perPixel[1])
		if held != nil && held[i] {
			kind += 2
		}
		if !frame.Contains(at) {
			continue
		}
		if taken != nil {
			cell := &taken[int((at.Y-frame.Min.Y)/spot)*columns+int((at.X-frame.Min.X)/spot)]
			if *cell {
				continue
			}
			*cell = true
		}
		lists[kind] = append(lists[kind], at)
	}
	p.cache.marks = map[markKind][]shape.Point{{-1, false}: lists[0], {1, false}: lists[1], {-1, true}: lists[2], {1, true}: lists[3]}
	return p.cache.marks
}

// drawPoints draws the points, and rings those that w answers wrongly.
func (p *Chart) drawPoints(w sim.Weights) {
	radius, rim := p.radius(), p.Paper
	if len(p.Setup.Points) > ringedPoints {
		rim = color.NRGBA{}
	}
	for _, kind := range []markKind{{1, true}, {-1, true}, {1, false}, {-1, false}} {
		colour, glyph := p.Theme.Class(kind.label)
		if kind.held {
			glyph += shape.HollowDisc
		}
		if at := p.marks()[kind]; len(at) > 0 {
			p.Add(shape.Marks{At: at, Glyph: glyph, Radius: radius, Color: colour, Rim: rim})
		}
	}
	answers, stride := p.space.Answers(w), Stride(p.space.Len(), ringedPoints)
	var wrong []int
	for i := 0; i < p.space.Len(); i += stride {
		if answers(i) != p.space.Label(i) {
			wrong = append(wrong, i)
		}
	}
	p.ring(wrong, 1.75*radius, p.Mistake)
	if stride > 1 {
		p.Captions = append(p.Captions, p.T("plot.sampled", "stride", stride))
	}
	if p.runner.Split.Test.Len() > 0 {
		p.Captions = append(p.Captions, p.T("plot.held"))
	}
}

// ring draws a ring round each of these examples that is in view.
func (p *Chart) ring(examples []int, radius float64, colour color.NRGBA) {
	rings := shape.Marks{Glyph: shape.Ring, Radius: radius, Color: colour}
	for _, example := range examples {
		if at := p.exampleAt(example); p.Camera.Frame.Contains(at) {
			rings.At = append(rings.At, at)
		}
	}
	if len(rings.At) > 0 {
		p.Add(rings)
	}
}

// drawCurrentExample marks the point of the last step, or of the step to be guessed.
func (p *Chart) drawCurrentExample() {
	step := p.Lab.Posed()
	if step == nil {
		step = p.Lab.LastStep()
	}
	if step == nil || p.Lab.Hurried() || p.runner.Progress.Status == sim.Converged {
		return
	}
	radius := max(9*p.Zoom, 2.4*p.radius())
	p.ring([]int{step.Example}, radius, p.Correction)
	if at := p.exampleAt(step.Example); p.Camera.Frame.Contains(at) {
		p.Add(shape.Marks{At: []shape.Point{at}, Glyph: shape.Disc, Radius: radius, Color: shape.Fade(p.Correction, 0.14)})
		p.Labels = append(p.Labels, Label{p.placeText(PlaceOf(p.Setup.Points[p.runner.Split.Point(step.Example)])), at, shape.Point{}, radius, p.Correction})
	}
}

// placeText writes a place as the axes count it.
func (p *Chart) placeText(x Place) string {
	scaled := p.Camera.Scaled(x)
	return p.Point(scaled[:min(2, p.Setup.Inputs())]...)
}

// drawPointer shows the point in hand, or where the next one would go.
func (p *Chart) drawPointer(pointer Pointer) {
	frame, radius := p.Camera.Frame, max(6*p.Zoom, p.radius())
	if i := pointer.Active.Index; pointer.Active.Kind == OnPoint && i < len(p.Setup.Points) && frame.Contains(p.pointAt(i)) {
		p.Add(shape.Marks{At: []shape.Point{p.pointAt(i)}, Glyph: shape.Ring, Radius: 2.1 * radius, Color: p.Ink})
		p.Labels = append(p.Labels, Label{p.Count(i+1) + ": " + p.placeText(PlaceOf(p.Setup.Points[i])), p.pointAt(i), shape.Point{}, 2.1 * radius, p.Ink})
		return
	}
	if pointer.Cursor == nil || !frame.Contains(p.Camera.Screen(*pointer.Cursor)) {
		return
	}
	at := p.Camera.Screen(*pointer.Cursor)
	if pointer.Keyboard {
		across := [][]shape.Point{{{X: frame.Min.X, Y: at.Y}, {X: frame.Max.X, Y: at.Y}}, {{X: at.X, Y: frame.Min.Y}, {X: at.X, Y: frame.Max.Y}}}
		p.Add(shape.Stroke{Lines: across, Width: 1.5, Color: p.Faint}.Dashed(4))
	}
	if pointer.Label != 0 {
		colour, glyph := p.Theme.Class(pointer.Label)
		p.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph + shape.HollowDisc, Radius: radius, Color: shape.Fade(colour, 0.55)})
	}
	p.Labels = append(p.Labels, Label{p.placeText(*pointer.Cursor), at, shape.Point{}, 1.6 * radius, p.Faint})
}

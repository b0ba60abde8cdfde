package scene

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
)

// A boundary is where weights part the frame into the two answers.
type boundary struct {
	positive, negative [][]shape.Point
	lines              [][]shape.Point
	half               *shape.HalfPlane // the positive side in pixels, if the boundary is a straight line
}

// Normalised returns the weights over the largest of them, so that neither huge
// nor tiny ones upset the geometry. They are nil if all are 0.
func Normalised(w sim.Weights) (weights []float64, bias float64) {
	weights, bias = w.Floats()
	largest := 0.0
	for _, f := range weights {
		largest = max(largest, math.Abs(f))
	}
	if largest == 0 {
		return nil, bias
	}
	for j := range weights {
		weights[j] /= largest
	}
	return weights, Clamp(bias/largest, math.MaxFloat64)
}

func (p *Chart) boundary(w sim.Weights) boundary {
	weights, bias := Normalised(w)
	if weights == nil {
		return p.uniform(bias >= 0)
	}
	if p.Setup.Straight() {
		return p.straight(weights, bias)
	}
	var features []float64
	return contour(p.Camera.Frame, func(at shape.Point) bool {
		features = p.space.AppendFeatures(features[:0], p.inputsAt(p.Camera.Place(at)))
		score := bias
		for j, f := range features {
			score += weights[j] * f
		}
		return score >= 0
	})
}

func (p *Chart) uniform(positive bool) boundary {
	whole := [][]shape.Point{p.Camera.Frame.Corners()}
	if positive {
		return boundary{positive: whole}
	}
	return boundary{negative: whole}
}

// straight returns the boundary of normalised weights on the scaled inputs.
func (p *Chart) straight(weights []float64, bias float64) boundary {
	frame, score := p.Camera.Frame, bias
	for j, x := range p.inputsAt(p.Camera.Centre) {
		mean, sigma := p.space.Scaling(j)
		score += weights[j] * ((x - mean) / sigma)
	}
	gradient := p.gradient(weights)
	distance := Clamp(score/gradient.Len(), MaxPixel)
	if length := gradient.Len(); !(length > 0) || math.IsInf(length, 0) || math.IsNaN(distance) {
		return p.uniform(score >= 0)
	}
	half := shape.HalfPlane{Normal: gradient.Unit(), Offset: distance - gradient.Unit().Dot(frame.Centre())}
	b := boundary{half: &half, positive: nonEmpty(half.Clip(frame.Corners())), negative: nonEmpty(half.Flip().Clip(frame.Corners()))}
	b.lines = nonEmpty(half.Edge(frame))
	return b
}

func (p *Chart) gradient(weights []float64) shape.Point {
	var w Place
	copy(w[:], weights)
	return p.Camera.Gradient(w[0], w[1])
}

func nonEmpty(points []shape.Point) [][]shape.Point {
	if len(points) == 0 {
		return nil
	}
	return [][]shape.Point{points}
}

func (p *Chart) stroke(b boundary, width float64, colour color.NRGBA) shape.Stroke {
	return shape.Stroke{Lines: b.lines, Width: width * p.Zoom, Color: colour}
}

// drawTint leaves the plane plain at high speed, where it would flash.
func (p *Chart) drawTint(b boundary) {
	if !p.Lab.Hurried() {
		p.Add(shape.Fill{Polygons: b.positive, Color: shape.Fade(p.Positive, 0.13)},
			shape.Fill{Polygons: b.negative, Color: shape.Fade(p.Negative, 0.13)})
	}
}

// drawBoundary draws the decision line, or says why there is none to see.
func (p *Chart) drawBoundary(b boundary, w sim.Weights) {
	p.Add(p.stroke(b, 3, p.Ink))
	p.grips = append(p.grips, grip{unit: OutputUnit, lines: b.lines})
	side := -1
	if len(b.negative) == 0 {
		side = 1
	}
	switch {
	case p.Lab.Hurried():
	case len(b.lines) > 0:
		if p.flat() && w.W[1].Sign() == 0 {
			p.Captions = append(p.Captions, p.T("plot.vertical", "x", -w.B.Float()/w.W[0].Float()))
		}
	case sim.Weights{W: w.W}.IsZero():
		if len(p.Setup.Points) > 0 {
			p.Captions = append(p.Captions, p.T("plot.no-line", "score", w.B, "glyph", explain.Glyph(side)))
		}
	case b.half == nil:
		p.Captions = append(p.Captions, p.T("plot.no-boundary", "glyph", explain.Glyph(side)))
	default:
		c := p.Camera
		way := b.half.Normal.Mul(-b.half.Side(c.Frame.Centre()))
		text := p.T("plot.line-far")
		if foot := c.Scaled(c.Place(c.Frame.Centre().Add(way))); way.Len() < MaxPixel/2 {
			text = p.T("plot.line-away", "place", "("+p.Join([]string{p.roughly(foot, 0), p.roughly(foot, 1)})+")")
		}
		p.PointAway(way, text, true)
	}
}

// roughly writes a coordinate to about the precision of the view.
func (p *Chart) roughly(x Place, axis int) string {
	return p.Float(RoundStep(10*p.Camera.PerPixel[axis]/p.Camera.Sigma[axis], 1).Round(x[axis]))
}

// drawLoop shows all the lines of a cycle together.
func (p *Chart) drawLoop() {
	if len(p.Setup.Hidden) > 0 {
		return // every boundary runs along the units' own dashed lines
	}
	loop, whole := p.Lab.Loop()
	if limit := 8; !p.Setup.Straight() && len(loop) > limit { // each curve is a contour to trace
		loop, whole = loop[:limit], false
	}
	lineless := 0
	for _, w := range loop {
		p.Add(p.stroke(p.boundary(w), 2, shape.Fade(p.Correction, 0.75)).Dashed(9))
		if (sim.Weights{W: w.W}).IsZero() {
			lineless++
		}
	}
	switch {
	case len(loop) == 0:
	case !whole:
		p.Captions = append(p.Captions, p.T("plot.loop-part", "count", len(loop), "all", p.runner.Progress.Cycle.Updates))
	case lineless > 0:
		p.Captions = append(p.Captions, p.T("plot.loop-lineless", "count", len(loop), "lineless", lineless))
	default:
		p.Captions = append(p.Captions, p.T("plot.loop", "count", len(loop)))
	}
}

// drawResult draws the pocket's or the average's line beside the current one.
func (p *Chart) drawResult() {
	if p.Setup.Learner != sim.Perceptron {
		b := p.boundary(p.Lab.Result())
		p.Add(p.stroke(b, 5, p.Proof))
		p.tagBoundary(b, 0.2, p.T("accuracy."+p.Setup.Learner.String()), p.Proof)
	}
}

// drawPreview shows where the next update will put the line, at the rate just set.
func (p *Chart) drawPreview() {
	if next := p.Lab.Preview(); next != nil {
		b := p.boundary(next.After)
		p.Add(p.stroke(b, 2.5, p.Correction).Dashed(5))
		p.tagBoundary(b, 0.85, p.T("plot.preview", "rate", next.Rate), p.Correction)
	}
}

// tagBoundary labels a boundary a share of the way along it.
func (p *Chart) tagBoundary(b boundary, share float64, text string, colour color.NRGBA) {
	if len(b.lines) > 0 {
		line := b.lines[int(share*float64(len(b.lines)))]
		from, to := line[0], line[len(line)-1]
		p.Labels = append(p.Labels, Label{text, from.Towards(to, share), to.Sub(from).Perp(), 6, colour})
	}
}

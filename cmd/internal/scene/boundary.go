package scene

import (
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// A boundary is the lines that divide the frame, and the polygons on which each answer is given.
type boundary struct {
	positive, negative [][]shape.Point
	lines              [][]shape.Point
	half               *shape.HalfPlane // the positive side in pixels, if the boundary is a straight line
	weights            *sim.Weights     // those of that line, even if they are 0 and there is none to draw
	shade              []shape.Shape    // the output under a rule with a slope, if the boundary is not straight
}

// boundary returns where a model's answer changes.
func (p *Chart) boundary(m learn.Model) boundary {
	b, output := m.Boundary(p.space), m.Units().Output
	switch {
	case b.Line != nil:
		return p.lineOf(*b.Line)
	case p.Setup.Rule.HasSlope():
		return p.shadedCurve(m)
	case !HasLine(output):
		return p.uniform(p.Setup.Tie.Answer(output.B) > 0)
	}
	var x Place // One place serves all the calls, which are many.
	return contour(p.Camera.Frame, func(at shape.Point) bool {
		x = p.Camera.Place(at)
		return b.Positive(p.inputsAt(&x))
	})
}

// lineOf returns the boundary of weights on the scaled inputs.
func (p *Chart) lineOf(w sim.Weights) boundary {
	weights, bias := learn.Normalised(w)
	b := p.uniform(p.Setup.Tie.Answer(w.B) > 0)
	if weights != nil {
		b = p.straight(weights, bias)
	}
	b.weights = &w
	return b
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
	frame := p.Camera.Frame
	score := bias
	for j, x := range p.inputsAt(&p.Camera.Centre) {
		mean, sigma := p.space.Scaling(j)
		score += weights[j] * ((x - mean) / sigma)
	}
	gradient := p.gradient(weights)
	distance := Clamp(score/gradient.Len(), MaxPixel)
	if !isLength(gradient.Len()) || math.IsNaN(distance) {
		return p.uniform(p.Setup.Tie.Answer(sim.Float(score)) > 0)
	}
	half := shape.HalfPlane{Normal: gradient.Unit(), Offset: distance - gradient.Unit().Dot(frame.Centre())}
	return boundary{listOf(half.Clip(frame.Corners())), listOf(half.Flip().Clip(frame.Corners())), listOf(half.Edge(frame)), &half, nil, nil}
}

func (p *Chart) gradient(weights []float64) shape.Point {
	var w Place
	copy(w[:], weights)
	return p.Camera.Gradient(w[0], w[1])
}

// isLength reports whether a number is above 0 and finite.
func isLength(f float64) bool { return f > 0 && f <= math.MaxFloat64 }

// listOf returns a list of one line or polygon, or an empty list if it has no points.
func listOf(points []shape.Point) [][]shape.Point {
	if len(points) == 0 {
		return nil
	}
	return [][]shape.Point{points}
}

func (p *Chart) stroke(b boundary, width float64, colour color.NRGBA) shape.Stroke {
	return shape.Stroke{Lines: b.lines, Width: width * p.Zoom, Color: colour}
}

// tint is the opacity of a class's colour on its side of the boundary.
const tint = 0.12

// drawPlane draws the axes over a tint for each answer. A fast run has no tint, which would flash.
func (p *Chart) drawPlane(b boundary, tinted bool) {
	if tinted && !p.Fast() {
		p.Add(shape.Fill{Polygons: b.positive, Color: shape.Fade(p.Positive, tint)},
			shape.Fill{Polygons: b.negative, Color: shape.Fade(p.Negative, tint)})
	} else if p.inside {
		p.Add(shape.Fill{Polygons: listOf(p.Camera.Frame.Corners()), Color: shape.Fade(p.Faint, 0.06)})
	}
	p.DrawAxes()
}

// DrawBoundary draws a view's axes, with the line of two weights. If the chart shows the whole space,
// the sides are tinted, and a caption or a label says why no line is in sight. A slice has neither.
func (p *Chart) DrawBoundary(w sim.Weights, whole bool) {
	b := p.lineOf(w)
	p.drawOutputs(b, whole)
	if whole {
		p.drawBoundary(b, w)
	} else {
		p.drawLine(b)
	}
}

func (p *Chart) drawLine(b boundary) {
	p.Add(p.stroke(b, 3, p.Ink))
	p.avoid(b)
	p.units = append(p.units, drawnUnit{index: OutputUnit, lines: b.lines})
}

// avoid keeps labels off a straight boundary, and off a rough copy of a network's. Other curves have too many pieces to test.
func (p *Chart) avoid(b boundary) {
	if b.half == nil && !p.Setup.HiddenLearns() {
		return
	}
	for _, line := range b.lines {
		rough := []shape.Point{line[0]}
		for piece := range slices.Chunk(line[1:], 8) {
			rough = append(rough, piece[len(piece)-1])
		}
		p.Taken.Lines = append(p.Taken.Lines, rough)
	}
}

// drawOldBoundary draws the boundary as it was before an update.
func (p *Chart) drawOldBoundary(before learn.Model) {
	b := p.boundary(before)
	p.Add(p.stroke(b, 1.75, shape.Fade(p.Ink, 0.4)).Dashed(7 * p.Zoom))
	p.avoid(b)
	if len(b.lines) > 0 && !p.Lab.Playing() {
		p.addCaption(aside, "plot.before")
	}
}

// drawBoundary draws the decision line, or says why there is none to see.
func (p *Chart) drawBoundary(b boundary, w sim.Weights) {
	p.drawLine(b)
	side := -1
	if len(b.negative) == 0 {
		side = 1
	}
	switch {
	case p.Fast() || len(b.lines) > 0:
	case !HasLine(w) && !p.Setup.HiddenLearns():
		if len(p.Setup.Points) > 0 {
			// The picture may still be on its way to these weights, so the output is taken from the bias.
			p.addCaption(missing, "plot.no-line", "score", w.B, "glyph", explain.Glyph(p.Setup.Tie.Answer(w.B)))
		}
	case b.half == nil:
		p.addCaption(missing, "plot.no-boundary", "glyph", explain.Glyph(side))
	default:
		c := p.Camera
		way := b.half.Normal.Mul(-b.half.Side(c.Frame.Centre()))
		text := p.T("plot.line-far")
		switch {
		case way.Len() >= MaxPixel/2:
		case c.NumberLine:
			weights, bias := b.weights.Floats()
			text = p.T("plot.threshold-away", "place", p.Float(0-bias/weights[0]))
		default:
			foot := c.Scaled(c.Place(c.Frame.Centre().Add(way)))
			text = p.T("plot.line-away", "place", "("+p.Join([]string{p.roughly(foot, 0), p.roughly(foot, 1)})+")")
		}
		p.PointAway(way, text, p.Ink)
	}
}

// roughly writes a coordinate to about the precision that the screen shows.
func (p *Chart) roughly(x Place, axis int) string {
	return p.Float(RoundStep(10*p.Camera.PerPixel[axis]/p.Camera.Sigma[axis], 1).Round(x[axis]))
}

// drawLoop shows all the lines of a cycle together.
func (p *Chart) drawLoop() {
	if len(p.Setup.Hidden) > 0 {
		return // every boundary runs along the units' own dashed lines
	}
	loop, whole := p.Lab.Loop()
	const mostCurves = 8 // because each is slow to trace
	if !p.Setup.Straight() && len(loop) > mostCurves {
		loop, whole = loop[:mostCurves], false
	}
	lineless := 0
	for _, m := range loop {
		p.Add(p.stroke(p.boundary(m), 2, shape.Fade(p.Correction, 0.75)).Dashed(9))
		if !HasLine(m.Units().Output) {
			lineless++
		}
	}
	switch {
	case len(loop) == 0:
	case !whole:
		p.addCaption(key, "plot.loop-part", "count", len(loop), "all", p.runner.Progress.Cycle.Updates)
	case lineless > 0:
		p.addCaption(key, "plot.loop-lineless", "count", len(loop), "lineless", lineless)
	default:
		p.addCaption(key, "plot.loop", "count", len(loop))
	}
}

// drawBeside draws the current boundary over the pocket's or the average's, and names both.
func (p *Chart) drawBeside(now, result boundary) {
	p.Add(p.stroke(result, 7, shape.Fade(p.Ink, 0.3)))
	p.labelBoundary(result, 0.2, p.T("accuracy."+p.Setup.Learner.String()), p.Faint)
	p.drawLine(now)
	if !p.Fast() {
		p.labelBoundary(now, 0.75, p.T("accuracy.perceptron"), p.Ink)
	}
}

// drawPreview shows where the next update will put the line, at the rate just set.
func (p *Chart) drawPreview() {
	next := p.Lab.Preview()
	if next != nil {
		b := p.boundary(next)
		p.Add(p.stroke(b, 2.5, p.Correction).Dashed(5))
		p.labelBoundary(b, 0.85, p.T("plot.preview", "rate", p.Setup.Rate), p.Correction)
	}
}

// labelBoundary labels a boundary a share of the way along it.
func (p *Chart) labelBoundary(b boundary, share float64, text string, colour color.NRGBA) {
	p.avoid(b)
	if len(b.lines) > 0 {
		line := b.lines[int(share*float64(len(b.lines)))]
		from, to := line[0], line[len(line)-1]
		p.AddLabel(text, from.Towards(to, share), to.Sub(from).Perp(), 6, colour)
	}
}

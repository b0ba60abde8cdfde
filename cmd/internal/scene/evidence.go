package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// provedOnInputs reports whether a scenario's verdict is about a line through its inputs, and not about other features.
func provedOnInputs(s scenario.Scenario) bool { return s.Straight() || s.HiddenLearns() }

// drawEvidence draws why the verdict holds, if the user asked to see it.
func (p *Chart) drawEvidence() {
	v := p.runner.Verdict
	switch {
	case v == nil || !p.Setup.View.Proof:
	case v.Outcome == proof.Separable && v.FixedBias:
		solution := p.boundaryOf(v.Separator)
		p.Add(p.stroke(solution, 2.5, p.Proof).Dashed(10))
		p.labelBoundary(solution, 0.12, p.T("plot.solution"), p.Proof)
	case v.Outcome == proof.Separable:
		p.drawBand(v.Band)
		best := p.boundaryOf(v.Separator)
		p.Add(p.stroke(best, 2.5, p.Proof).Dashed(10))
		p.labelBoundary(best, 0.12, p.T("plot.best"), p.Proof)
		p.drawRings(v.Support, 2.3*p.radius(), p.Proof)
	case v.Outcome == proof.Inseparable:
		p.drawWitness(v)
		p.drawMeeting(v)
	}
}

func (p *Chart) drawBand(band *proof.Band) {
	if band == nil || !provedOnInputs(p.Setup) {
		return
	}
	weights, bias := learn.Normalised(band.Middle)
	if weights == nil {
		return
	}
	reach := band.Reach * math.Hypot(weights[0], append(weights, 0)[1])
	near, far := p.straight(weights, bias+reach), p.straight(weights, bias-reach)
	if near.half == nil || far.half == nil {
		return
	}
	strip := far.half.Flip().Clip(near.half.Clip(p.Camera.Frame.Corners()))
	p.Add(shape.Fill{Polygons: listOf(strip), Color: shape.Fade(p.Proof, 0.14)},
		p.stroke(near, 1, shape.Fade(p.Proof, 0.6)), p.stroke(far, 1, shape.Fade(p.Proof, 0.6)))
	p.labelBoundary(p.straight(weights, bias), 0.88, p.T("plot.band"), p.Proof)
}

func (p *Chart) drawWitness(v *proof.Verdict) {
	frame := p.Camera.Frame
	radius := 2.3 * p.radius()
	meet := p.meeting(v)
	if meet != nil {
		p.drawHull(1)
		p.drawHull(-1)
	}
	for _, s := range v.Witness {
		at := p.exampleAt(s.Example)
		colour, _ := p.Theme.Class(p.space.Label(s.Example))
		if meet != nil {
			spoke := frame.ClipLine([]shape.Point{at, *meet})
			p.Add(shape.Stroke{Lines: spoke, Width: 3 * p.Zoom, Color: colour})
			p.Taken.Shafts = append(p.Taken.Shafts, spoke...)
		}
		p.drawRings([]int{s.Example}, radius, p.Proof)
		if frame.Contains(at) && len(v.Witness) <= 8 {
			p.AddLabel(p.Share(s.Share), at, at.Sub(frame.Centre()), radius, p.Proof)
		}
	}
}

// meeting returns where the two classes' blends meet, or nil if that is not a place of the plane.
func (p *Chart) meeting(v *proof.Verdict) *shape.Point {
	if v.Meet == nil || !provedOnInputs(p.Setup) {
		return nil
	}
	var x Place
	for axis, value := range v.Meet {
		x[axis] = value.Float()
	}
	return new(p.Camera.Screen(p.Camera.Unscaled(x)))
}

func (p *Chart) drawMeeting(v *proof.Verdict) {
	meet := p.meeting(v)
	if meet != nil && p.Camera.Frame.Contains(*meet) {
		p.avoidMarks([]shape.Point{*meet}, 9*p.Zoom)
		p.Add(shape.Marks{At: []shape.Point{*meet}, Glyph: shape.Diamond, Radius: 7 * p.Zoom, Color: p.Proof, Rim: p.Paper})
		p.AddLabel(p.Tuple(v.Meet...), *meet, shape.Pt(1, 0), 14, p.Proof)
	}
}

// drawHull draws the convex hull of a class's training points.
func (p *Chart) drawHull(label int) {
	if p.cache.hulls[label] == nil {
		var places [][2]float64
		for i := range p.space.Len() {
			if p.space.Label(i) == label {
				places = append(places, PlaceOf(p.Setup.Points[p.runner.Split.Point(i)]))
			}
		}
		for _, i := range proof.Hull(places) {
			p.cache.hulls[label] = append(p.cache.hulls[label], places[i])
		}
	}
	hull := p.OnScreen(p.cache.hulls[label])
	p.Taken.Lines = append(p.Taken.Lines, shape.Closed(hull))
	colour, _ := p.Theme.Class(label)
	p.Add(shape.Fill{Polygons: listOf(p.Camera.Frame.ClipPolygon(hull)), Color: shape.Fade(colour, 0.16)},
		shape.Stroke{Lines: p.Camera.Frame.ClipLine(shape.Closed(hull)), Width: 1.5 * p.Zoom, Color: colour})
}

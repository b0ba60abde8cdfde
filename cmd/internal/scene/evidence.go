package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim/proof"
)

// drawEvidence draws why the verdict holds, if the view asks for that.
func (p *Chart) drawEvidence() {
	switch v := p.runner.Verdict; {
	case v == nil || !p.Setup.View.Proof:
	case v.Outcome == proof.Separable:
		p.drawBand(v.Band)
		best := p.boundary(v.Separator)
		p.Add(p.stroke(best, 2.5, p.Proof).Dashed(10))
		p.tagBoundary(best, 0.12, p.T("plot.best"), p.Proof)
		p.ring(v.Support, 2.3*p.radius(), p.Proof)
	case v.Outcome == proof.Inseparable:
		p.drawWitness(v)
	}
}

// flat reports whether the plane shows the whole space of the features.
func (p *Chart) flat() bool { return p.Setup.Straight() && p.Setup.Inputs() == 2 }

func (p *Chart) drawBand(band *proof.Band) {
	if band == nil || !p.flat() {
		return
	}
	weights, bias := Normalised(band.Middle)
	if weights == nil {
		return
	}
	reach := band.Reach * math.Hypot(weights[0], weights[1])
	near, far := p.straight(weights, bias+reach), p.straight(weights, bias-reach)
	if near.half == nil || far.half == nil {
		return
	}
	strip := far.half.Flip().Clip(near.half.Clip(p.Camera.Frame.Corners()))
	p.Add(shape.Fill{Polygons: nonEmpty(strip), Color: shape.Fade(p.Proof, 0.14)},
		p.stroke(near, 1, shape.Fade(p.Proof, 0.6)), p.stroke(far, 1, shape.Fade(p.Proof, 0.6)))
	p.tagBoundary(p.straight(weights, bias), 0.88, p.T("plot.band"), p.Proof)
}

func (p *Chart) drawWitness(v *proof.Verdict) {
	frame, radius := p.Camera.Frame, 2.3*p.radius()
	var meet *shape.Point
	if p.flat() && v.Meet != nil {
		at := p.Camera.Screen(p.Camera.Unscaled(Place{v.Meet[0].Float(), v.Meet[1].Float()}))
		meet = &at
		p.drawHulls()
	}
	for _, s := range v.Witness {
		at := p.exampleAt(s.Example)
		colour, _ := p.Theme.Class(p.space.Label(s.Example))
		if meet != nil {
			p.Add(shape.Stroke{Lines: frame.ClipLine([]shape.Point{at, *meet}), Width: 3 * p.Zoom, Color: colour})
		}
		if p.ring([]int{s.Example}, radius, p.Proof); frame.Contains(at) && len(v.Witness) <= 8 {
			p.Labels = append(p.Labels, Label{p.Share(s.Share), at, at.Sub(frame.Centre()), radius, p.Proof})
		}
	}
	if meet != nil && frame.Contains(*meet) {
		p.Add(shape.Marks{At: []shape.Point{*meet}, Glyph: shape.Diamond, Radius: 7 * p.Zoom, Color: p.Proof, Rim: p.Paper})
		p.Labels = append(p.Labels, Label{p.Tuple(v.Meet...), *meet, shape.Pt(1, 0), 14, p.Proof})
	}
}

func (p *Chart) drawHulls() {
	for _, label := range []int{1, -1} {
		var hull []shape.Point
		for _, x := range p.hull(label) {
			hull = append(hull, p.Camera.Screen(x))
		}
		colour, _ := p.Theme.Class(label)
		p.Add(shape.Fill{Polygons: nonEmpty(p.Camera.Frame.ClipPolygon(hull)), Color: shape.Fade(colour, 0.16)},
			shape.Stroke{Lines: p.Camera.Frame.ClipLine(shape.Closed(hull)), Width: 1.5 * p.Zoom, Color: colour})
	}
}

func (p *Chart) hull(label int) []Place {
	if p.cache.hulls == nil {
		p.cache.hulls = map[int][]Place{}
		places, points, split := make([][2]float64, 0, p.space.Len()), p.Setup.Points, p.runner.Split
		for _, class := range []int{1, -1} {
			places = places[:0]
			for i := range p.space.Len() {
				if p.space.Label(i) == class {
					places = append(places, PlaceOf(points[split.Point(i)]))
				}
			}
			for _, i := range proof.Hull(places) {
				p.cache.hulls[class] = append(p.cache.hulls[class], places[i])
			}
		}
	}
	return p.cache.hulls[label]
}

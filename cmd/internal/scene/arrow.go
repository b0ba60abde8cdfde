package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
)

// An update is a correction being shown: first it grows from the old w's tip,
// then w and the line swing to their new place.
type update struct {
	*sim.Step
	grown float64 // from 0 to 1
}

// growShare is the part of an update's time in which the correction grows.
const growShare = 0.35

func ease(t float64) float64 {
	t = min(1, max(0, t))
	return t * t * (3 - 2*t)
}

// swing returns the weights to show at this moment, and the update that explains them.
func (p *Canvas) swing() (sim.Weights, *update) {
	shown, motion := p.Lab.Runners()[0].Weights, p.Lab.Motion()
	if p.Lab.Hurried() {
		return shown, nil
	}
	var u *update
	if step := p.Lab.LastStep(); step != nil && step.Updated && p.Lab.Posed() == nil {
		u = &update{step, 1}
	}
	if p.still || !motion.Moving() {
		return shown, u
	}
	swung := ease(motion.Progress)
	if u != nil && u.Before.Equal(motion.From) {
		u.grown, swung = ease(motion.Progress/growShare), ease((motion.Progress-growShare)/(0.95-growShare))
	} else {
		u = nil // a whole epoch's swing has no one correction
	}
	from, fromBias := motion.From.Floats()
	to, toBias := shown.Floats()
	for j := range to {
		to[j] = from[j]*(1-swung) + to[j]*swung
	}
	return sim.FloatWeights(to, fromBias*(1-swung)+toBias*swung), u
}

// foot returns where on a straight boundary its arrow stands: as near the middle
// of the frame as it can or, with no bias, at the origin, about which it turns.
func (p *Chart) foot(b boundary) shape.Point {
	c := p.Camera
	centre := c.Frame.Centre()
	if origin := c.Screen(c.Unscaled(Place{})); p.Setup.NoBias && p.Setup.Straight() && c.Frame.Contains(origin) {
		return origin
	}
	if b.half == nil || len(b.lines) == 0 {
		return centre
	}
	from, to := b.lines[0][0], b.lines[0][1]
	along := to.Sub(from)
	if along.Len() < 1 {
		return from
	}
	return from.Towards(to, min(0.75, max(0.25, centre.Sub(from).Dot(along)/along.Dot(along))))
}

// drawArrow draws w from its line and, during an update, the sum that makes the new w.
func (p *Chart) drawArrow(b boundary, w sim.Weights, u *update, pointer Pointer) {
	if !p.Setup.Straight() {
		return
	}
	all := []sim.Weights{w}
	if u != nil {
		all = append(all, u.Before, u.After)
		for _, end := range all[1:] { // while there is no line, stand where it was or will be
			if b.half == nil {
				b = p.boundary(end)
			}
		}
	}
	foot := p.foot(b)
	if pointer.Pivot != nil && pointer.Active.Index == OutputUnit {
		foot = p.Camera.Frame.Clamp(p.Camera.Screen(*pointer.Pivot))
	}
	tips := p.tips(foot, all)
	if tips == nil {
		return
	}
	for _, tip := range tips {
		p.taken = append(p.taken, shape.Rect{Min: tip, Max: tip}.Inset(-3))
	}
	if u != nil {
		p.Add(shape.Arrow(foot, tips[1], 2.5*p.Zoom, shape.Fade(p.Ink, 0.35))...)
		// Last, since from w = 0 it lies right on the new w.
		defer p.Add(shape.Arrow(tips[1], tips[1].Towards(tips[2], u.grown), 2.5*p.Zoom, p.Correction)...)
		if added := tips[2].Sub(tips[1]); added.Len() > 8 {
			outwards := added.Perp().Mul(math.Copysign(1, added.Perp().Dot(tips[1].Sub(foot))))
			text := "η·" + p.T("step.factor."+p.Setup.Rule.String()) + "·x"
			p.Labels = append(p.Labels, Label{text, tips[1].Towards(tips[2], 0.5), outwards, 8, p.Correction})
		}
	}
	if tips[0].Sub(foot).Len() < 1 {
		return
	}
	p.drawGrip(OutputUnit, foot, tips[0], "w", pointer)
	p.grips[len(p.grips)-1].tip = &[2]shape.Point{foot, tips[0]}
	if side := tips[0].Sub(foot).Unit().Mul(9 * p.Zoom); len(b.lines) > 0 && u == nil {
		p.Add(shape.Line(1.25, p.Ink, foot.Add(side), foot.Add(side).Add(side.Perp()), foot.Add(side.Perp()))) // the right angle
	}
	p.captionArrow(all[len(all)-1], tips[len(tips)-1].Sub(foot).Len())
}

// captionArrow says where an arrow of so many pixels is far from w's true length.
func (p *Chart) captionArrow(w sim.Weights, pixels float64) {
	length := planeLength(w)
	switch ratio := pixels * p.Camera.PerPixel[0] / p.Camera.Sigma[0] / length; {
	case p.Setup.View.Stretch:
		p.Captions = append(p.Captions, p.T("plot.stretched"))
	case !p.Lab.Hurried() && length > 0 && (ratio > 5 || ratio < 0.2):
		p.Captions = append(p.Captions, p.T("plot.rescaled", "length", p.Digits(length, 3)))
	}
}

// planeLength returns the length of the part of w that the plane shows.
func planeLength(w sim.Weights) float64 {
	weights, _ := w.Floats()
	return math.Hypot(weights[0], append(weights, 0)[1])
}

func (p *Chart) drawGrip(unit int, foot, tip shape.Point, name string, pointer Pointer) {
	colour, width := p.Ink, 3.0
	if unit != OutputUnit {
		colour, width = p.Proof, 2
	}
	if pointer.Active.Kind == OnArrow && pointer.Active.Index == unit {
		p.Add(shape.Marks{At: []shape.Point{tip}, Glyph: shape.Disc, Radius: 16 * p.Zoom, Color: shape.Fade(colour, 0.15)})
	}
	p.Add(shape.Arrow(foot, tip, width*p.Zoom, colour)...)
	if !p.Lab.Hurried() {
		p.Labels = append(p.Labels, Label{name, tip, tip.Sub(foot), 4, colour})
	}
}

// tips returns where the arrows of these weights end, all on one scale. That is
// the axes' own where it gives a legible length, and is otherwise a power of two
// of it, so that arrows keep their size from one update to the next.
func (p *Chart) tips(foot shape.Point, all []sim.Weights) []shape.Point {
	var joined sim.Weights
	for _, w := range all {
		joined.W = append(joined.W, w.W...)
	}
	scaled, _ := Normalised(joined)
	if scaled == nil {
		return nil
	}
	vectors, longest, ownLength := make([]shape.Point, len(all)), 0.0, 0.0
	for i, w := range all {
		vectors[i] = p.gradient(scaled[i*len(w.W) : (i+1)*len(w.W)])
		longest, ownLength = max(longest, vectors[i].Len()), max(ownLength, planeLength(w))
	}
	if !(longest > 0) || math.IsInf(longest, 0) {
		return nil
	}
	frame := p.Camera.Frame
	room, length := 0.36*min(frame.Width(), frame.Height()), ownLength*p.Camera.Sigma[0]/p.Camera.PerPixel[0]
	if p.Setup.View.Stretch || p.Lab.Hurried() || !(length > 0) || math.IsInf(length, 0) {
		length = 0.7 * room
	} else if length > room || length < 0.4*room {
		length = room * math.Exp2(math.Log2(length)-math.Log2(room)-math.Ceil(math.Log2(length)-math.Log2(room)))
	}
	for i, v := range vectors {
		vectors[i] = shape.Pt(v.X/longest, v.Y/longest)
		if inside := frame.ClipLine([]shape.Point{foot, foot.Add(vectors[i].Mul(length))}); len(inside) > 0 && vectors[i].Len() > 0 {
			length = min(length, max(24, inside[0][1].Sub(foot).Len()/vectors[i].Len()))
		}
	}
	for i, v := range vectors {
		vectors[i] = foot.Add(v.Mul(length))
	}
	return vectors
}

// drawHiddenUnits draws each unit's own line, with an arrow to the side where it answers 1.
func (p *Chart) drawHiddenUnits(pointer Pointer) {
	for k, unit := range p.Setup.Hidden {
		weights, bias := Normalised(unit)
		if weights == nil {
			continue
		}
		b := p.straight(weights, bias)
		if len(b.lines) == 0 {
			continue
		}
		if pointer.Active.Kind == OnLine && pointer.Active.Index == k {
			p.Add(p.stroke(b, 10, shape.Fade(p.Proof, 0.2)))
		}
		// Staggered, so that parallel units' arrows do not meet.
		foot := b.lines[0][0].Towards(b.lines[0][1], 0.2+0.6*float64(k)/float64(len(p.Setup.Hidden)))
		if pointer.Pivot != nil && pointer.Active.Index == k {
			foot = p.Camera.Frame.Clamp(p.Camera.Screen(*pointer.Pivot))
		}
		tip := foot.Add(b.half.Normal.Mul(34 * p.Zoom))
		p.Add(p.stroke(b, 2, p.Proof).Dashed(7))
		p.drawGrip(k, foot, tip, "h"+explain.Subscript(k+1), pointer)
		p.grips = append(p.grips, grip{k, b.lines, &[2]shape.Point{foot, tip}})
	}
}

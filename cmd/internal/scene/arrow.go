package scene

import (
	"cmp"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// An update is a correction being shown: first it grows from the old w's tip,
// then w and the line swing to their new place.
type update struct {
	*learn.Step
	grown float64 // from 0 to 1
}

// growShare is the part of an update's time in which the correction grows.
const growShare = 0.35

func ease(t float64) float64 {
	t = min(1, max(0, t))
	return t * t * (3 - 2*t)
}

// ShownModel returns the model that the plot shows, which lags behind the lab's while the boundary swings.
func (c *Canvas) ShownModel() learn.Model {
	shown, _ := c.animate()
	return shown
}

// animate returns the model to show at this moment, and the update that explains it.
func (c *Canvas) animate() (learn.Model, *update) {
	share, u := c.swing()
	if share == 1 {
		return c.settled(), u
	}
	return learn.Between(c.Lab.Motion().From, c.Lab.Model(), share), u
}

// settled returns the model on show once it has stopped swinging.
func (c *Canvas) settled() learn.Model {
	if c.still {
		return c.Lab.Model()
	}
	return c.Lab.Smoothed()
}

// swing returns how far the model on show has come towards the lab's, from 0 to 1, and the update that explains it.
func (c *Canvas) swing() (float64, *update) {
	if c.Fast() {
		return 1, nil
	}
	var u *update
	step := c.Lab.LastStep()
	if step != nil && step.Updated && c.Lab.Posed() == nil {
		u = &update{step, 1}
	}
	motion := c.Lab.Motion()
	if c.still || !motion.Moving() {
		return 1, u
	}
	swung := ease(motion.Progress)
	if u != nil && u.From.Units().Equal(motion.From.Units()) {
		u.grown = ease(motion.Progress / growShare)
		swung = ease((motion.Progress - growShare) / (0.95 - growShare))
	} else {
		u = nil // no one correction explains the swing of a whole epoch
	}
	return swung, u
}

// foot returns where on a straight boundary its arrow stands: as near the middle
// of the frame as it can or, with no bias, at the origin, about which it turns.
func (p *Chart) foot(b boundary) shape.Point {
	centre := p.Camera.Frame.Centre()
	if p.Setup.NoBias && p.Camera.Frame.Contains(p.Camera.origin()) {
		return p.Camera.origin()
	}
	if len(b.lines) == 0 {
		return centre
	}
	from, to := b.lines[0][0], b.lines[0][1]
	along := to.Sub(from)
	if along.Len() < 1 {
		return from
	}
	return from.Towards(to, min(0.75, max(0.25, centre.Sub(from).Dot(along)/along.Dot(along))))
}

// DrawArrow draws w from the line that DrawBoundary drew.
func (p *Chart) DrawArrow(w sim.Weights) { p.drawArrow(p.lineOf(w), nil, Pointer{}) }

// drawArrow draws w from a straight boundary and, during an update, the sum that makes the new w.
func (p *Chart) drawArrow(b boundary, u *update, pointer Pointer) {
	if b.weights == nil {
		return
	}
	all := []sim.Weights{*b.weights}
	if u != nil {
		all = append(all, u.Before, u.After)
		for _, end := range all[1:] { // with no line now, the arrow stands on the one before or after
			if b.half == nil {
				b = p.lineOf(end)
			}
		}
	}
	foot := p.heldFoot(OutputUnit, p.foot(b).Add(p.arrowRow(3.5)), pointer)
	tips := p.tips(foot, all)
	if tips == nil {
		return
	}
	pivot := foot
	for i := range tips {
		shift := p.inwards(tips[i])
		foot = foot.Add(shift)
		for j := range tips {
			tips[j] = tips[j].Add(shift)
		}
	}
	if u != nil {
		oldRow, addedRow := p.arrowRow(2), p.arrowRow(1)
		p.AddArrow(foot.Add(oldRow), tips[1].Add(oldRow), 2, shape.Fade(p.Ink, 0.4))
		// The correction is drawn last, because from w = 0 it lies right on the new w.
		defer p.AddArrow(tips[1].Add(addedRow), tips[1].Towards(tips[2], u.grown).Add(addedRow), 3, p.Correction)
		added := tips[2].Sub(tips[1])
		if added.Len() > 2 || u.Slope != nil { // A slope corrects at every step, however little.
			outwards := added.Perp().Mul(math.Copysign(1, added.Perp().Dot(tips[1].Sub(foot))))
			p.AddLabel(p.correctionText(u.Step), tips[1].Towards(tips[2], 0.5).Add(addedRow), cmp.Or(addedRow, outwards), 8, p.Correction)
		}
	}
	if tips[0].Sub(foot).Len() < 1 {
		return
	}
	p.drawUnitArrow(OutputUnit, foot, tips[0], "w", pointer)
	p.units[len(p.units)-1].arrow = &[2]shape.Point{pivot, tips[0]}
	if len(b.lines) > 0 && u == nil && foot.Sub(pivot).Len() < 1 && !p.Camera.NumberLine {
		side := tips[0].Sub(foot).Unit().Mul(9 * p.Zoom)
		p.Add(shape.Line(1.25, p.Ink, foot.Add(side), foot.Add(side).Add(side.Perp()), foot.Add(side.Perp()))) // the right angle
	}
	p.captionArrow(all[len(all)-1], tips[len(tips)-1].Sub(foot).Len())
}

// arrowFrame returns the box in which an arrow's tip leaves room for its head.
func (p *Chart) arrowFrame() shape.Rect { return p.Camera.Frame.Inset(7 * p.Zoom) }

// inwards returns the shift that keeps an arrow in the frame. In a corner even the shortest one may not fit on its line.
func (p *Chart) inwards(tip shape.Point) shape.Point { return p.arrowFrame().Clamp(tip).Sub(tip) }

// correctionText writes what an update adds to w.
func (p *Chart) correctionText(step *learn.Step) string {
	if step.Pass != nil {
		return p.T("plot.batch")
	}
	if step.Slope != nil {
		return p.Signed(step.Rate*step.Slope.Delta) + " × x"
	}
	return explain.Of(p.Lab).Multiplier(step.Step) + " × x"
}

// heldFoot returns where a unit's arrow stands: at its usual foot, unless the user is turning it.
func (p *Chart) heldFoot(unit int, usual shape.Point, pointer Pointer) shape.Point {
	if pointer.Pivot != nil && pointer.Active.Index == unit {
		return p.Camera.Frame.Clamp(p.Camera.Screen(*pointer.Pivot))
	}
	return usual
}

// captionArrow adds a caption if an arrow of so many pixels is far from w's true length.
func (p *Chart) captionArrow(w sim.Weights, pixels float64) {
	length := planeLength(w)
	ratio := pixels * p.Camera.PerPixel[0] / p.Camera.Sigma[0] / length
	tolerance := 5.0
	if p.Lab.LastStep() != nil && !p.Lab.Playing() {
		tolerance = 1.25 // Beside the arrow of x, the reader compares lengths.
	}
	switch {
	case p.Setup.View.Stretch:
		p.addCaption(caveat, "plot.stretched")
	case p.Lab.Split().Training.Dim() > 2: // The arrow is only a part of w, so it has no true length.
	case !p.Fast() && length > 0 && (ratio > tolerance || ratio < 1/tolerance):
		if p.runner.Model != nil { // The arrow may still be on its way to the run's weights.
			length = planeLength(p.runner.Model.Units().Output)
		}
		p.addCaption(aside, "plot.rescaled", "length", p.Brief(length, 3))
	}
}

// planeLength returns the length of the part of w that the plane shows.
func planeLength(w sim.Weights) float64 {
	weights, _ := w.Floats()
	return math.Hypot(weights[0], append(weights, 0)[1])
}

func (p *Chart) drawUnitArrow(unit int, foot, tip shape.Point, name string, pointer Pointer) {
	colour, width := p.Ink, 3.0
	if unit != OutputUnit {
		colour, width = p.Faint, 2
	}
	if pointer.Active.is(OnArrow, unit) {
		p.Add(shape.Marks{At: []shape.Point{tip}, Glyph: shape.Disc, Radius: 16 * p.Zoom, Color: shape.Fade(colour, 0.15)})
	}
	p.AddArrow(foot, tip, width, colour)
	if !p.Fast() || p.Setup.HiddenLearns() { // A network moves smoothly at any speed.
		p.AddLabel(name, tip, tip.Sub(foot), 4, colour)
	}
}

// tips returns where the arrows of these weights end, all on one scale. It is the
// axes' scale if that gives a legible length. Otherwise it differs from that by a
// power of two, so that arrows keep their size from one update to the next.
func (p *Chart) tips(foot shape.Point, all []sim.Weights) []shape.Point {
	var joined sim.Weights
	for _, w := range all {
		joined.W = append(joined.W, w.W...)
	}
	scaled, _ := learn.Normalised(joined)
	if scaled == nil {
		return nil
	}
	vectors := make([]shape.Point, len(all))
	var longest, ownLength float64
	for i, w := range all {
		vectors[i] = p.gradient(scaled[i*len(w.W) : (i+1)*len(w.W)])
		longest = max(longest, vectors[i].Len())
		ownLength = max(ownLength, planeLength(w))
	}
	if !isLength(longest) {
		return nil
	}
	frame := p.Camera.Frame
	room := 0.36 * min(frame.Width(), frame.Height())
	length := ownLength * p.Camera.Sigma[0] / p.Camera.PerPixel[0]
	if p.Setup.View.Stretch || p.Fast() || !isLength(length) {
		length = 0.7 * room
	} else if length > room || length < 0.4*room {
		length = room * math.Exp2(math.Log2(length)-math.Log2(room)-math.Ceil(math.Log2(length)-math.Log2(room)))
	}
	for i, v := range vectors {
		vectors[i] = shape.Pt(v.X/longest, v.Y/longest)
		start := p.arrowFrame().Clamp(foot)
		inside := append(p.arrowFrame().ClipLine([]shape.Point{start, start.Add(vectors[i].Mul(length))}), []shape.Point{start, start})
		if vectors[i].Len() > 0 {
			length = min(length, max(24, inside[0][1].Sub(start).Len()/vectors[i].Len()))
		}
	}
	for i, v := range vectors {
		vectors[i] = foot.Add(v.Mul(length))
	}
	return vectors
}

// drawHiddenUnits draws each unit's own line, with an arrow to the side where its score is positive.
func (p *Chart) drawHiddenUnits(units []sim.Weights, pointer Pointer) {
	for k, unit := range units {
		b := p.lineOf(unit)
		if len(b.lines) == 0 {
			continue
		}
		if pointer.Active.is(OnLine, k) {
			p.Add(p.stroke(b, 10, shape.Fade(p.Faint, 0.2)))
		}
		// The feet are staggered, so that the arrows of parallel units do not meet.
		from, to := b.lines[0][0], b.lines[0][1]
		if to.Sub(from).Dot(b.half.Normal.Perp()) > 0 { // A foot must not jump as its line moves past a corner.
			from, to = to, from
		}
		foot := from.Towards(to, 0.2+0.6*float64(k)/float64(len(units)))
		if p.Setup.NoBias && p.Setup.HiddenLearns() { // Its line turns about the origin.
			foot = p.foot(b)
		}
		foot = p.heldFoot(k, foot, pointer)
		tip := foot.Add(b.half.Normal.Mul(34 * p.Zoom))
		line := p.stroke(b, 1.5, p.Faint)
		if !p.Setup.HiddenLearns() { // A fixed unit's line is dashed, because the boundary runs along it.
			line = p.stroke(b, 2, p.Faint).Dashed(14)
		}
		p.Add(line)
		p.avoid(b)
		shift := p.inwards(tip)
		tip = tip.Add(shift)
		p.drawUnitArrow(k, foot.Add(shift), tip, "h"+explain.Subscript(k+1), pointer)
		p.units = append(p.units, drawnUnit{k, b.lines, &[2]shape.Point{foot, tip}})
	}
	if p.Setup.HiddenLearns() && len(p.units) > 0 {
		p.addCaption(key, "plot.hidden")
	}
}

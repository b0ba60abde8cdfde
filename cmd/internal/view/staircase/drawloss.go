package staircase

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// below is the share of each scale that is kept free under 0, for a tangent near the foot of the curve.
const below = 0.13

// drawWithLoss draws the loss on the left scale, over the stairs on the right one.
func drawWithLoss(p *scene.Panel, s stairs) {
	points := p.Lab.Split().Training.Len()
	region := [4]float64{s.edges[0], s.edges[len(s.edges)-1]}
	region[2], region[3] = scene.LossRange(s.loss.top, below)
	wording, lines := s.Wording, 3
	if p.Cramped() {
		wording.Notes, lines = wording.Notes[1:], 0 // The first note explains the picture, and the others qualify it.
	}
	area := s.drawKey(p, p.DrawWording(wording, lines))
	c := p.NewChart(p.BesideCounts(area, points), region, true, s.axis, p.T("view.loss"))
	c.NeverNegative = true
	c.DrawAxes()
	counts := p.DrawCountAxis(c, points, below, p.T("view.staircase.mistakes"), c.Mistake)
	s.shadeCounts(counts)
	c.MarkNow(s.now)
	s.drawCounts(counts)
	c.Taken.Crowded = true // The labels may cover the stairs, but not the curve.
	line := c.Polyline(s.loss.places, 3, c.Ink)
	c.Add(line)
	c.Taken.Shafts = append(c.Taken.Shafts, line.Lines...)
	s.loss.drawTangent(c, p.Cramped())
	count := scene.Place{s.now, float64(s.loss.mistakes)}
	counts.DrawMarks([]scene.Place{count}, shape.Disc, 5, c.Mistake)
	c.DrawMarks([]scene.Place{s.loss.now}, shape.Disc, 6.5, c.Ink)
	c.Taken.Boxes = append(c.Taken.Boxes, shape.Around(c.Camera.Screen(s.loss.now), 7*c.Zoom), shape.Around(counts.Camera.Screen(count), 5*c.Zoom))
	c.Finish()
}

// drawKey gives the value of each curve at its dot, along the top of an area, and returns the rest.
// Beside the dots these texts would collide, because a trained run has both near 0.
func (s stairs) drawKey(p *scene.Panel, area shape.Rect) shape.Rect {
	return p.DrawKey(area,
		scene.Key{Name: p.T("view.loss") + " " + p.Brief(s.loss.now[1], 3), Glyph: shape.Disc, Radius: 5.5, Colour: p.Ink},
		scene.Key{Name: p.T("view.misclassified", "count", s.loss.mistakes), Glyph: shape.Disc, Radius: 4.5, Colour: p.Mistake})
}

// shadeCounts tints what is under the stairs, so that they read as solid ground behind the curve.
func (s stairs) shadeCounts(c *scene.Chart) {
	if c.Fast() {
		return
	}
	ground := shape.Fill{Color: shape.Fade(c.Mistake, 0.08)}
	for i, count := range s.counts {
		corners := c.OnScreen([]scene.Place{{s.edges[i], float64(count)}, {s.edges[i+1], 0}})
		ground.Polygons = append(ground.Polygons, shape.Rect{Min: c.Camera.Frame.Clamp(corners[0]), Max: c.Camera.Frame.Clamp(corners[1])}.Corners())
	}
	c.Add(ground)
}

// drawTangent draws the tangent, with an arrowhead at its lower end.
func (l *curve) drawTangent(c *scene.Chart, cramped bool) {
	frame, at := c.Camera.Frame, c.Camera.Screen(l.now)
	down := shape.Pt(1, -l.slope*(c.Camera.PerPixel[0]/c.Camera.PerPixel[1])).Unit()
	if l.slope > 0 {
		down = down.Mul(-1)
	}
	reach := down.Mul(0.27 * min(frame.Width(), 1.3*frame.Height()))
	line := slices.Concat(frame.ClipLine([]shape.Point{at.Sub(reach), at.Add(reach)})...)
	if len(line) < 2 {
		return
	}
	upper, lower := line[0], line[len(line)-1]
	if l.slope == 0 {
		c.Add(shape.Line(2.5*c.Zoom, c.Correction, upper, lower))
	} else {
		c.AddArrow(upper, lower, 2.5, c.Correction)
	}
	if c.Fast() {
		return
	}
	under := shape.Pt(-down.X*math.Abs(down.Y), math.Abs(down.X))
	if l.slope != 0 {
		c.AddLabel(c.T("view.staircase.downhill"), lower, under.Add(down), 5, c.Correction)
	}
	// A steep tangent has room beside its lower half, and a gentle one under its upper half.
	beside := upper.Towards(at, 0.5)
	switch {
	case cramped:
		beside, under = shape.Pt(frame.Centre().X, frame.Min.Y), shape.Pt(0, 1)
	case math.Abs(down.Y) > 0.5:
		beside = at.Towards(lower, 0.4)
	}
	c.AddLabel(c.T("view.staircase.slope", "slope", c.Brief(l.slope, 3)), beside, under, 7, c.Correction)
}

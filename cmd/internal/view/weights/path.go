package weights

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// A path is the way that (w₁, w₂) has come.
type path struct {
	coarse []scene.Place // from the start, by the ends of epochs, to where fine begins
	fine   []scene.Place // update by update, to the current weights
	loop   []scene.Place // closed, if the whole loop is known
}

// placeIn returns the first two weights. Under a slope, the bias stands in for a missing second one.
func placeIn(n explain.Notation, w sim.Weights) (x scene.Place) {
	for j := range min(2, len(w.W)) {
		x[j] = scene.Bounded(w.W[j].Float())
	}
	if len(w.W) == 1 && n.Setup.Rule.HasSlope() {
		x[1] = scene.Bounded(n.ShownBias(w.B).Float())
	}
	return x
}

func pathOf(l *lab.Lab) (p path) {
	n := explain.Of(l)
	placeOf := func(w sim.Weights) scene.Place { return placeIn(n, w) }
	now := l.Progress().Steps
	fineFrom := now
	trail := l.Trail()
	for _, step := range trail {
		if step.Number <= now && trail[len(trail)-1].Number >= now {
			fineFrom = min(fineFrom, step.Number-1)
			p.fine = append(p.fine, placeOf(step.Before), placeOf(step.After))
		}
	}
	p.fine = slices.Compact(append(p.fine, placeOf(l.Model().Units().Output)))
	p.coarse = []scene.Place{placeOf(l.Timeline().Origin().Weights)}
	for _, mark := range l.Timeline().Marks {
		if mark.Steps <= fineFrom {
			p.coarse = append(p.coarse, placeOf(mark.Weights))
		}
	}
	p.coarse = slices.Compact(append(p.coarse, p.fine[0]))
	loop, whole := l.Loop()
	for _, m := range loop {
		p.loop = append(p.loop, placeOf(m.Units().Output))
	}
	if whole && len(loop) > 0 {
		p.loop = append(p.loop, p.loop[0])
	}
	p.loop = slices.Compact(p.loop)
	return p
}

// A path with more ends of epochs than these would be a smudge, so it is shown by its trend and its latest updates.
const (
	mostJoined    = 24
	trendPlaces   = 16
	latestUpdates = 6
)

func (p path) long() bool { return len(p.coarse) > mostJoined || len(p.fine) > 2*mostJoined }

// trend returns the start, the mean of each stretch of the earlier path, and the place before the latest updates.
func (p path) trend() []scene.Place {
	earlier := p.coarse
	if len(earlier) <= mostJoined {
		earlier = slices.Concat(p.coarse, p.fine)
	}
	size := 2 // doubling it keeps the means still as the path grows
	for size*trendPlaces < len(earlier) {
		size *= 2
	}
	means := []scene.Place{earlier[0]}
	for stretch := range slices.Chunk(earlier[1:], size) {
		var mean scene.Place
		for _, x := range stretch {
			mean = scene.Place{mean[0] + x[0]/float64(len(stretch)), mean[1] + x[1]/float64(len(stretch))}
		}
		means = append(means, mean)
	}
	return append(means, p.fine[max(0, len(p.fine)-latestUpdates-1)])
}

// region returns a region round the path and the origin or, before any update, one that
// suits corrections of this size. Its edges are round numbers, so that it seldom moves.
func (p path) region(correction float64) (region [4]float64) {
	for _, x := range slices.Concat(p.coarse, p.fine, p.loop) {
		region = [4]float64{min(region[0], x[0]), max(region[1], x[0]), min(region[2], x[1]), max(region[3], x[1])}
	}
	longer := cmp.Or(max(region[1]-region[0], region[3]-region[2]), 4*correction)
	for k := 0; k < 4; k += 2 {
		span, margin := longer, 1.5
		if p.long() {
			span, margin = max(region[k+1]-region[k], longer/10), 0.5
		}
		step := scene.RoundStep(span/6, 1, 2, 5).Times(1)
		region[k], region[k+1] = (math.Floor(region[k]/step)-margin)*step, (math.Ceil(region[k+1]/step)+margin)*step
	}
	return region
}

func (p path) draw(c *scene.Chart) {
	earlier, recent := c.Polyline(p.coarse, 2, c.Ink), c.Polyline(p.fine, 1.5, shape.Fade(c.Ink, 0.8))
	if p.long() {
		c.Add(shape.Marks{At: c.OnScreen(slices.Concat(p.coarse, p.fine)), Glyph: shape.Disc, Radius: 1.5 * c.Zoom, Color: shape.Fade(c.Faint, 0.3)})
		trend := p.trend()
		earlier = c.Polyline(trend, 2, c.Ink)
		drawArrows(c, trend[:2], c.Ink)
		recent = c.Polyline(p.fine[max(0, len(p.fine)-latestUpdates-1):], 1.25, shape.Fade(c.Ink, 0.6))
	}
	c.Add(earlier.Dashed(6), recent, c.Polyline(p.loop, 3, c.Correction))
	c.Taken.Lines = slices.Concat(earlier.Lines, recent.Lines)
	c.Taken.Crowded = true // the demands cross the whole frame
	if len(p.loop) > 1 {
		drawArrows(c, p.loop, c.Correction)
		at := c.Camera.Screen(p.loop[0]).Towards(c.Camera.Screen(p.loop[1]), 0.5)
		c.AddLabel(c.T("view.weights.loop"), at, at.Sub(c.Camera.Frame.Centre()), 10, c.Correction)
	} else if !c.Fast() {
		drawArrows(c, p.fine[max(0, len(p.fine)-2):], c.Ink)
	}
	p.drawEnds(c, min(2, len(c.Lab.Model().Units().Output.W)))
}

// drawEnds marks the start and the current place, of which so many coordinates are written.
func (p path) drawEnds(c *scene.Chart, coordinates int) {
	start, now := p.coarse[0], p.fine[len(p.fine)-1]
	c.DrawMarks([]scene.Place{start}, shape.Diamond, 5, c.Faint)
	c.DrawMarks([]scene.Place{now}, shape.Disc, 6, c.Ink)
	at := c.Camera.Screen(now)
	if !c.Fast() {
		c.AddLabel(c.Point(now[:coordinates]...), at, at.Sub(c.Camera.Screen(p.fine[max(0, len(p.fine)-2)])), 9, c.Ink)
	}
	if start != now {
		c.AddLabel(c.T("view.weights.start"), c.Camera.Screen(start), c.Camera.Screen(start).Sub(at), 8, c.Faint)
	}
}

// drawArrows shows the direction of each move that is long enough to hold an arrow.
func drawArrows(c *scene.Chart, places []scene.Place, colour color.NRGBA) {
	for _, points := range c.Camera.Frame.ClipLine(c.OnScreen(places)) {
		for i, to := range points[1:] {
			if to.Sub(points[i]).Len() > 30*c.Zoom {
				c.Add(shape.Arrow(points[i].Towards(to, 0.4), points[i].Towards(to, 0.65), 2.2*c.Zoom, colour)...)
			}
		}
	}
}

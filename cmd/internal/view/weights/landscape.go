package weights

import (
	"cmp"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

func hasLoss(l *lab.Lab) bool { return l.Setup().Rule.HasSlope() && l.Split().Training.Len() > 0 }

// drawLandscape draws the path on the contours of the loss. Its axes share a
// scale, so that the way downhill is at right angles to the contours.
func drawLandscape(p *scene.Panel) {
	path, w := pathOf(p.Lab), landscapeWording(p.Lab)
	region := path.surroundings(p.Lab)
	if !(region[1]-region[0] < 1e150) { // The square of such a weight would overflow.
		p.DrawNotice(explain.Wording{Title: w.Title, Notes: []string{p.T("view.too-large")}})
		return
	}
	area, size := p.DrawWording(w, 3), p.TextSize()
	c := p.NewChart(area.Trim(0, scene.LineHeight*(size-1), 0, 0), region, false, p.Weight(0), p.Weight(1))
	s := surveyOf(c)
	sentence := sliceSentence(p.Notation, s.held)
	if least, greatest := s.extremes(); least == greatest && greatest < scene.MaxValue {
		sentence = p.T("view.weights.level")
	}
	p.Write(area.Min.Add(shape.Pt(0.8*size, 0.5*scene.LineHeight*(size-1))), sentence, size-1, area.Width()-1.6*size, p.Ink, shape.Start)
	for _, contour := range s.contours {
		if !c.Fast() { // Large tinted areas would flash, and take long to paint.
			c.Add(shape.Fill{Polygons: contour.lower, Color: shape.Fade(c.Faint, 0.045)})
		}
	}
	c.DrawAxes()
	for _, contour := range s.contours {
		c.Add(shape.Stroke{Lines: contour.lines, Width: 1.1 * c.Zoom, Color: shape.Fade(c.Faint, 0.6)})
	}
	earlier, recent := c.Polyline(path.coarse, 2, c.Ink), c.Polyline(path.fine, 1.5, c.Correction)
	c.Add(earlier.Dashed(6), recent)
	c.Taken.Shafts = slices.Concat(earlier.Lines, recent.Lines)
	if !c.Fast() {
		drawArrows(c, path.fine[max(0, len(path.fine)-2):], c.Correction)
	}
	path.drawEnds(c, 2)
	s.writeLevels(c, c.Camera.Screen(path.fine[len(path.fine)-1]))
	c.Finish()
}

// writeLevels writes each contour's loss on it, towards the upper left of the frame.
func (s *survey) writeLevels(c *scene.Chart, now shape.Point) {
	frame, size := c.Camera.Frame, 0.85*c.TextSize()
	var taken []shape.Rect
	if !c.Fast() { // In a fast run the numbers would jump about to avoid the path.
		taken = append(taken, shape.Around(now, 10*c.Zoom))
	}
	for _, contour := range s.contours {
		text := c.Digits(contour.level, 10)
		half := shape.Pt(shape.TextWidth(text, size)/2+0.2*size, 0.6*size)
		var best shape.Rect
		nearest := math.Inf(1)
		for _, at := range slices.Concat(contour.lines...) {
			box := shape.Rect{Min: at.Sub(half), Max: at.Add(half)}
			distance := at.Sub(frame.Centre().Towards(frame.Min, 0.5)).Len()
			crossed := func(path []shape.Point) bool { return len(box.ClipLine(path)) > 0 }
			if distance < nearest && frame.Contains(box.Min) && frame.Contains(box.Max) && !slices.ContainsFunc(taken, box.Overlaps) &&
				(c.Fast() || !slices.ContainsFunc(c.Taken.Shafts, crossed)) {
				best, nearest = box, distance
			}
		}
		if best != (shape.Rect{}) && !c.Wordless {
			c.Add(shape.Polygon(shape.Fade(c.Paper, 0.85), best.Rounded(0.4*size)...), shape.Text{At: best.Centre(), Text: text, Size: size, Color: c.Faint, Anchor: shape.Middle})
			taken = append(taken, best)
		}
	}
	c.Taken.Boxes = append(c.Taken.Boxes, taken...)
}

// surroundings returns a square round the path and the origin that is large enough for the scores
// to change by a few units across it. Its side and its centre change in jumps, so that it seldom moves.
func (p path) surroundings(l *lab.Lab) [4]float64 {
	// Adaline's scores aim at ±1, while a sigmoid needs several times as much to come near its targets.
	largest, scores := 0.0, 4.5
	if l.Setup().Rule == sim.Delta {
		scores = 1.4
	}
	for _, t := range termsOf(l, scene.Stride(l.Split().Training.Len(), drawnDemands)) {
		largest = max(largest, math.Abs(t.x[0]), math.Abs(t.x[1]))
	}
	if l.Setup().HiddenLearns() {
		largest = 1 // The hidden outputs change at every step, and the region should not.
	}
	var box [4]float64
	for _, x := range slices.Concat(p.coarse, p.fine) {
		box = [4]float64{min(box[0], x[0]), max(box[1], x[0]), min(box[2], x[1]), max(box[3], x[1])}
	}
	half := math.Exp2(math.Ceil(2*math.Log2(max(0.8*(box[1]-box[0]), 0.8*(box[3]-box[2]), scores/cmp.Or(largest, 1)))) / 2)
	step := half / 2
	x, y := math.Round((box[0]+box[1])/2/step)*step, math.Round((box[2]+box[3])/2/step)*step
	// A path that jitters at the edge of a jump would make the region flicker, so a fast run keeps one that still holds it.
	kept := lab.Recall(l, l.Segment(), func() *[4]float64 { return new([4]float64) })
	if !l.Fast() || !(kept[0] < box[0] && box[1] < kept[1] && kept[2] < box[2] && box[3] < kept[3]) {
		*kept = [4]float64{x - half, x + half, y - half, y + half}
	}
	return *kept
}

// sliceSentence says which slice of weight space the contours belong to.
func sliceSentence(n explain.Notation, held sim.Weights) string {
	if len(held.W) == 1 || n.Setup.NoBias {
		return n.T("view.weights.contours")
	}
	return n.T("view.weights.contours-at", "bias", n.BiasSymbol()+" = "+n.Brief(n.ShownBias(held.B).Float(), 3))
}

func landscapeWording(l *lab.Lab) explain.Wording {
	n := explain.Of(l)
	w := explain.Wording{Title: n.T("view.weights.title")}
	w.Note(n.T("view.weights.path-key"))
	dim := len(l.Model().Units().Output.W)
	switch {
	case n.Setup.HiddenLearns():
		w.Note(n.T("view.weights.network", "first", n.Weight(0), "second", n.Weight(1)))
	case dim > 2:
		w.Note(n.T("view.weights.two-of", "count", dim))
	}
	if n.Setup.HiddenLearns() || dim > 2 || dim == 2 && !n.Setup.NoBias && !n.Setup.FixedBias {
		w.Note(n.T("view.weights.moving"))
	}
	if stride := scene.Stride(l.Split().Training.Len(), mostSummed); stride > 1 {
		w.Note(n.T("view.weights.estimated", "stride", stride))
	}
	return w
}

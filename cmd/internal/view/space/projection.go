package space

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A projection is the training examples on at most three of their features. Unless it
// has a layer, it depends on the lab's Split alone, not on the weights.
type projection struct {
	axes      []int // the features shown; none if there is nothing to add to the plot
	low, high [3]float64
	means     []float64 // of every feature
	examples  []int     // those to draw
	stride    int       // one example in so many is drawn
	corners   []corner  // where several examples coincide, and wherever hidden units send one
	space     *sim.Space
	layer     *layer // It is nil unless the features are the outputs of hidden units with a slope.
}

// A corner counts the examples that lie at one place.
type corner struct {
	at                   [3]float64
	positives, negatives int
}

const (
	shownExamples = 600
	mostCounted   = 60
	mostNamed     = 6
)

func projectionOf(l *lab.Lab) projection {
	if hasLayer(l.Setup()) {
		return projectLayer(l, l.Model(), l.Playing())
	}
	return lab.Recall(l, l.Split().Training, func() projection { return project(l.Setup(), l.Split().Training) })
}

// projectionIn returns the projection of a figure, which may be a rival's.
func projectionIn(f *scene.Figure) projection {
	type rival struct{ *sim.Space }
	if f.Split.Training == f.Lab.Split().Training {
		return projectionOf(f.Lab)
	}
	return lab.Recall(f.Lab, rival{f.Split.Training}, func() projection { return project(f.Setup, f.Split.Training) })
}

func project(setup scenario.Scenario, space *sim.Space) projection {
	if setup.Straight() && space.Dim() != 3 {
		return projection{}
	}
	p := projection{means: scene.Means(space), stride: 1, space: space}
	p.axes = []int{0, 1, 2}[:min(3, space.Dim())]
	if space.Dim() > 3 {
		p.axes = mostCorrelated(space, p.means)
	}
	if len(setup.Hidden) > 0 {
		p.countCorners()
		return p
	}
	p.stride = scene.Stride(space.Len(), shownExamples)
	for i := range space.Len() {
		for k, f := range p.place(i) {
			if i == 0 {
				p.low[k], p.high[k] = f, f
			}
			p.low[k], p.high[k] = min(p.low[k], f), max(p.high[k], f)
		}
		if i%p.stride == 0 {
			p.examples = append(p.examples, i)
		}
	}
	p.countStacks()
	return p
}

// countStacks counts the examples that coincide, if they are few enough for counts to be read.
func (p *projection) countStacks() {
	if p.space.Len() > mostCounted {
		return
	}
	for i := range p.space.Len() {
		at := p.place(i)
		k := slices.IndexFunc(p.corners, func(c corner) bool { return p.coincide(c.at, at) })
		if k < 0 {
			k = len(p.corners)
			p.corners = append(p.corners, corner{at: at})
		}
		p.corners[k].positives += (1 + p.space.Label(i)) / 2
		p.corners[k].negatives += (1 - p.space.Label(i)) / 2
	}
	p.corners = slices.DeleteFunc(p.corners, func(c corner) bool { return c.positives+c.negatives < 2 })
}

// coincide reports whether two places are the same. A layer brings places ever closer, so there it is enough that they look the same.
func (p projection) coincide(a, b [3]float64) bool {
	offset := vector(a).plus(-1, b)
	return a == b || p.layer != nil && math.Sqrt(offset.dot(offset)) < (p.high[0]-p.low[0])/80
}

// place returns where an example is shown.
func (p projection) place(example int) (at [3]float64) {
	switch {
	case p.layer != nil && example%p.stride == 0:
		return p.layer.places[example/p.stride]
	case p.layer != nil:
		return p.layer.place(p.layer.points(example))
	}
	for k, j := range p.axes {
		at[k] = scene.Bounded(p.space.Features(example)[j])
	}
	return at
}

// countCorners counts the examples at each corner. Of those with the same label and
// the same answers from every hidden unit, it keeps one to draw.
func (p *projection) countCorners() {
	type kind struct {
		answers uint64
		label   int
	}
	seen := map[kind]bool{}
	var corners [8]corner
	for i := range p.space.Len() {
		k := kind{label: p.space.Label(i)}
		for j, h := range p.space.Features(i) {
			k.answers |= uint64(h) << j
		}
		if !seen[k] && len(p.examples) < shownExamples {
			seen[k] = true
			p.examples = append(p.examples, i)
		}
		at := p.place(i)
		c := &corners[int(4*at[0]+2*at[1]+at[2])]
		*c = corner{at, c.positives + (1+k.label)/2, c.negatives + (1-k.label)/2}
	}
	p.corners = slices.DeleteFunc(corners[:], func(c corner) bool { return c.positives+c.negatives == 0 })
	for k := range p.axes {
		p.high[k] = 1
	}
}

// mostCorrelated returns the two features that go most closely with the label. Ties
// go to the later ones, which the plot does not show.
func mostCorrelated(space *sim.Space, means []float64) []int {
	agreement, spread := make([]float64, len(means)), make([]float64, len(means))
	for i := range space.Len() {
		for j, f := range space.Features(i) {
			agreement[j] += float64(space.Label(i)) * (scene.Bounded(f) - means[j])
			spread[j] += math.Abs(scene.Bounded(f) - means[j])
		}
	}
	order := make([]int, len(means))
	for j := range order {
		order[j] = j
		agreement[j] = math.Abs(agreement[j]) / max(spread[j], 1/scene.MaxValue)
	}
	sorting.By(order, func(i int) float64 { return agreement[i] })
	return slices.Sorted(slices.Values(order[len(order)-2:]))
}

// slice returns w on the features shown, with the others held at their means.
func (p projection) slice(w sim.Weights) sim.Weights {
	if p.layer != nil && p.layer.grouped() {
		return sim.FloatWeights([]float64{1, 1}, w.B.Float())
	}
	cut := sim.Weights{B: w.B}
	for j, weight := range w.W {
		if slices.Contains(p.axes, j) {
			cut.W = append(cut.W, weight)
		} else {
			cut.B = sim.Float(scene.Bounded(cut.B.Float() + weight.Float()*p.means[j]))
		}
	}
	return cut
}

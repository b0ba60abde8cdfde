package space

import (
	"cmp"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// Projection is the training examples on at most three of their features. It
// depends on the lab's Split alone, not on the weights.
type Projection struct {
	Axes      []int // the features shown; none if there is nothing to add to the plot
	Low, High [3]float64
	Means     []float64 // of every feature
	Examples  []int     // those to draw
	Stride    int       // they are one in so many, or stand for all that coincide
	Corners   []Corner  // under hidden units
}

// Corner counts the examples that hidden units send to one place.
type Corner struct {
	At                   [3]float64
	Positives, Negatives int
}

const shownExamples = 600

// Project chooses how to show the space of the features.
func Project(l *lab.Lab) Projection {
	return lab.Recall(l, l.Split().Training, func() Projection { return project(l) })
}

func project(l *lab.Lab) Projection {
	space, setup := l.Split().Training, l.Setup()
	if setup.Straight() && space.Dim() != 3 {
		return Projection{}
	}
	p := Projection{Means: scene.Means(space), Stride: 1}
	if p.Axes = []int{0, 1, 2}[:min(3, space.Dim())]; space.Dim() > 3 {
		p.Axes = mostTelling(space, p.Means)
	}
	if len(setup.Hidden) > 0 {
		p.gather(space)
		return p
	}
	p.Stride = scene.Stride(space.Len(), shownExamples)
	for i := range space.Len() {
		for k, f := range p.At(space, i) {
			if i == 0 {
				p.Low[k], p.High[k] = f, f
			}
			p.Low[k] = min(p.Low[k], f)
			p.High[k] = max(p.High[k], f)
		}
		if i%p.Stride == 0 {
			p.Examples = append(p.Examples, i)
		}
	}
	return p
}

// At returns where an example is shown.
func (p Projection) At(space *sim.Space, example int) (at [3]float64) {
	for k, j := range p.Axes {
		at[k] = scene.Bounded(space.Features(example)[j])
	}
	return at
}

// gather counts the examples at each corner, and keeps one of each kind.
func (p *Projection) gather(space *sim.Space) {
	type kind struct {
		answers uint64
		label   int
	}
	seen := map[kind]bool{}
	var corners [8]Corner
	for i := range space.Len() {
		k, at := kind{label: space.Label(i)}, p.At(space, i)
		for j, h := range space.Features(i) {
			k.answers |= uint64(h) << j
		}
		if !seen[k] && len(p.Examples) < shownExamples {
			seen[k], p.Examples = true, append(p.Examples, i)
		}
		c := &corners[int(4*at[0]+2*at[1]+at[2])]
		c.At, c.Positives, c.Negatives = at, c.Positives+(1+k.label)/2, c.Negatives+(1-k.label)/2
	}
	p.Corners = slices.DeleteFunc(corners[:], func(c Corner) bool { return c.Positives+c.Negatives == 0 })
	for k := range p.Axes {
		p.High[k] = 1
	}
}

// mostTelling returns the two features that go most closely with the label. Ties
// go to the later ones, which the plot does not show.
func mostTelling(space *sim.Space, means []float64) []int {
	agreement, spread, order := make([]float64, len(means)), make([]float64, len(means)), make([]int, len(means))
	for i := range space.Len() {
		for j, f := range space.Features(i) {
			agreement[j] += float64(space.Label(i)) * (scene.Bounded(f) - means[j])
			spread[j] += math.Abs(scene.Bounded(f) - means[j])
		}
	}
	for j := range order {
		order[j], agreement[j] = j, math.Abs(agreement[j])/max(spread[j], 1/scene.MaxValue)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(agreement[a], agreement[b]) })
	return slices.Sorted(slices.Values(order[len(order)-2:]))
}

// Cut returns w on the features shown, with the others held at their means.
func (p Projection) Cut(w sim.Weights) sim.Weights {
	cut := sim.Weights{B: w.B}
	for j, weight := range w.W {
		if slices.Contains(p.Axes, j) {
			cut.W = append(cut.W, weight)
		} else {
			cut.B = sim.Float(scene.Bounded(cut.B.Float() + weight.Float()*p.Means[j]))
		}
	}
	return cut
}

// Range names the axis with this index, and its extent.
func (p Projection) Range(n explain.Notation, k int) string {
	return n.T("view.space.range", "feature", n.Feature(p.Axes[k]), "low", n.Digits(p.Low[k], 3), "high", n.Digits(p.High[k], 3))
}

// Wording says what the projection shows and what it leaves out.
func (p Projection) Wording(l *lab.Lab) explain.Wording {
	n, dim := explain.Of(l), l.Split().Training.Dim()
	w := explain.Wording{Title: n.T("view.space.title")}
	note := func(id string, args ...any) { w.Notes = append(w.Notes, n.T(id, args...)) }
	hidden := len(n.Setup.Hidden) > 0
	switch {
	case len(p.Axes) == 0:
		note("view.space.none")
		return w
	case dim > 3:
		w.Title = n.T("view.space.title-slice", "count", dim)
		note("view.space.slice")
	case dim == 3:
		note("view.space.solid", "feature", n.Feature(2))
	case hidden:
		note("view.space.corners")
	default:
		note("view.space.flat")
	}
	if hidden {
		if note("view.hidden-fixed"); dim <= 3 {
			w.Title = n.T("view.space.title-hidden")
		}
	}
	if p.Stride > 1 {
		note("view.space.sampled", "stride", p.Stride)
	}
	if l.Split().Test.Len() > 0 {
		note("view.space.training")
	}
	return w
}

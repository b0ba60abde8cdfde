package staircase

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// A curve is the mean loss over the stairs' axis, with its tangent at the current weights.
type curve struct {
	places   []scene.Place
	now      scene.Place
	top      float64 // the greatest loss that the scale must show
	slope    float64
	mistakes int    // now; estimated, if the stairs are
	moved    string // the symbol of the weight that changes, or "" if the line turns
}

// A curve costs a loss for each of its pieces and each example, so of many examples it takes a sample.
const (
	curvePieces = 64
	mostSummed  = 600
	mostFast    = 100 // in a fast run, which also counts the mistakes in the sample only
)

// buildWithLoss returns the stairs of a rule with a slope. A network changes the weight that
// is chosen in its diagram. One unit slides or turns its line, as the perceptron does.
func buildWithLoss(l *lab.Lab) stairs {
	n := explain.Of(l)
	space, output := l.Split().Training, l.Model().Units().Output
	counted, summed := 1, scene.Stride(space.Len(), mostSummed)
	if l.Fast() {
		summed = scene.Stride(space.Len(), mostFast)
		counted = summed
	}
	s := stairs{loss: new(curve)}
	s.Note(n.T("view.staircase.one-point"))
	var cut section
	switch {
	case n.Setup.HiddenLearns():
		edge := l.Walk().Chosen
		s.loss.moved = n.EdgeName(edge)
		s.Title, s.axis = n.T("view.staircase.loss-weight", "weight", s.loss.moved), s.loss.moved
		s.Note(n.T("view.staircase.held", "weight", s.loss.moved))
		cut = sectionAlong(l, edge, counted)
	case !n.Setup.View.Turning:
		s.loss.moved = n.BiasSymbol()
		s.Title, s.axis = n.T("view.staircase.loss-slide"), slideAxis(n)
		s.noteHeldBias(n)
		cut = sectionAlong(l, lab.Edge{Unit: lab.OutputUnit, Input: len(output.W)}, counted)
	case space.Dim() == 1 || !scene.HasLine(output):
		return build(l)
	default:
		s.Title, s.axis = n.T("view.staircase.loss-turn"), n.T("view.staircase.axis-turn")
		cut = section{terms: s.turn(n, space, output, counted), objective: n.Setup.Objective(), turning: true}
	}
	low, high := -180.0, 180.0
	if !cut.turning {
		low, high = roundOut(cut.extent())
	}
	shown := axesOf(l, s.axis, low, high)
	low, high = shown.low, shown.high
	if !s.loss.trace(cut, summed/counted, low, high) {
		return stairs{Wording: explain.Wording{Title: s.Title, Notes: []string{n.T("view.too-large")}}}
	}
	if !cut.turning {
		count, crossings := cut.crossings(n.Setup.Tie, low, high)
		s.climb(n, crossings, count, low, high, 1e-12*(high-low))
	}
	for _, x := range s.loss.places {
		shown.top = max(shown.top, x[1])
	}
	s.now, s.loss.top = cut.now, shown.top
	for i := range s.counts {
		s.counts[i] = s.counts[i] * space.Len() / len(cut.terms)
	}
	if counted > 1 {
		stair, _ := slices.BinarySearch(s.edges[1:len(s.counts)], s.now)
		s.loss.mistakes = s.counts[stair]
		s.Note(n.T("view.staircase.all-sampled", "stride", counted))
		return s
	}
	s.loss.mistakes = mistakes(l)
	if summed > 1 {
		s.Note(n.T("view.staircase.sampled", "stride", summed))
	}
	return s
}

// axes are the range of the quantity that changes, and the greatest loss over it.
type axes struct{ low, high, top float64 }

// axesOf returns axes that hold a range. In a fast run they only grow, or they would flicker between two round numbers.
func axesOf(l *lab.Lab, name string, low, high float64) *axes {
	kept := lab.Recall(l, [...]any{l.Segment(), name}, func() *axes { return &axes{low, high, 0} })
	if l.Fast() && kept.high-kept.low < 3*(high-low) {
		kept.low, kept.high = min(kept.low, low), max(kept.high, high)
	} else {
		*kept = axes{low, high, 0}
	}
	return kept
}

// roundOut widens a range to round numbers, so that the axis stands still while the weights move.
func roundOut(low, high float64) (float64, float64) {
	if !(high-low < scene.MaxValue) {
		return low, high
	}
	step := scene.RoundStep((high-low)/10, 1, 2, 5).Times(1)
	return math.Floor(low/step) * step, math.Ceil(high/step) * step
}

// trace works out the curve from every nth term of a section, and reports whether its numbers can be drawn.
// The sample's curve is then raised and tilted to meet the loss and the slope of all the terms.
func (c *curve) trace(all section, n int, low, high float64) bool {
	c.now, c.slope = scene.Place{all.now, all.loss(all.now)}, all.slope()
	sample := all
	sample.terms = nil
	for i := 0; i < len(all.terms); i += n {
		sample.terms = append(sample.terms, all.terms[i])
	}
	raise, tilt := c.now[1]-sample.loss(all.now), c.slope-sample.slope()
	size := math.Abs(low) + math.Abs(high) + math.Abs(c.slope)*(high-low)
	// The current value is a corner of the pieces, so that the curve passes through it. The pieces
	// are shortest near it, where the eye compares them with the tangent.
	for k := -curvePieces / 2; k <= curvePieces/2; k++ {
		share, reach := float64(2*k)/curvePieces, high-all.now
		if k < 0 {
			reach = all.now - low
		}
		away := reach * share * (1 + math.Abs(share)) / 2
		loss := max(0, sample.loss(all.now+away)+raise+tilt*away)
		c.places = append(c.places, scene.Place{all.now + away, loss})
		size += loss
	}
	return size < scene.MaxValue/1e3
}

func (c *curve) describe(n explain.Notation) string {
	way := "level"
	switch {
	case c.slope < 0:
		way = "right"
	case c.slope > 0:
		way = "left"
	}
	figures := n.T("view.staircase.loss-figures", "loss", n.Brief(c.now[1], 4), "slope", n.Digits(c.slope, 4))
	if c.moved == "" && way != "level" {
		way = "turn-" + way
	}
	return figures + " " + n.T("view.staircase.downhill-"+way, "weight", c.moved)
}

package learn

import (
	"math"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// Loss returns a model's mean loss over some examples, or 0 if it has no slope or
// there are none. It is +Inf if the numbers are too large to compute it.
func Loss(m Model, examples *sim.Space) float64 {
	n, hasSlope := networkOf(m)
	if !hasSlope || examples.Len() == 0 {
		return 0
	}
	sum, room := 0.0, make([]float64, len(n.Hidden))
	for i := range examples.Len() {
		_, score := n.Forward(examples.Features(i), room)
		sum += n.Objective.Loss(examples.Label(i), score)
	}
	if math.IsNaN(sum) {
		return math.Inf(1)
	}
	return sum / float64(examples.Len())
}

// Gradient returns the slope of the Loss along each weight of a model that has
// a slope. It has hidden units only if they learn.
func Gradient(m Model, examples *sim.Space) (g Units) {
	n, _ := networkOf(m)
	sums := make([]slope.Unit, len(n.Hidden)+1) // The output unit's comes last.
	for k, unit := range append(slices.Clip(n.Hidden), n.Output) {
		sums[k] = make(slope.Unit, len(unit))
	}
	add := func(sum slope.Unit, delta float64, x []float64) {
		share := delta / float64(examples.Len())
		for j := range x {
			sum[j] -= float64(share * x[j])
		}
		sum[len(x)] -= share
	}
	room := make([]float64, len(n.Hidden))
	for i := range examples.Len() {
		h, score := n.Forward(examples.Features(i), room)
		delta := n.Objective.Delta(examples.Label(i), score)
		for k := range n.Hidden {
			add(sums[k], n.HiddenDelta(k, delta, h[k]), examples.Features(i))
		}
		add(sums[len(n.Hidden)], delta, h)
	}
	for k, sum := range sums {
		g.Output = sim.FloatWeights(sum[:len(sum)-1], sum[len(sum)-1])
		if k < len(n.Hidden) {
			g.Hidden = append(g.Hidden, g.Output)
		}
	}
	return g
}

// Trend is what the loss has done over some epochs.
type Trend int

// The trends.
const (
	Unknown Trend = iota // There have been too few epochs to tell.
	Falling              // It fell by FlatShare or more.
	Flat                 // It fell by less, and did not rise much. It may yet fall again.
	Rising               // It more than doubled, or is not finite.
)

// FlatShare is the least part of itself by which a loss must fall to count as Falling.
const FlatShare = 0.01

// TrendOf compares a loss with an earlier one.
func TrendOf(before, now float64) Trend {
	switch {
	case !(now-before <= before):
		return Rising
	case now < before*(1-FlatShare):
		return Falling
	}
	return Flat
}

package slope

// This file is the whole of learning with a slope. Sweep is the same, made fast.

// Unit is a weight for each input, and then the bias.
type Unit []float64

// Network is one output unit, which weighs the outputs of the hidden units or, with none, the inputs.
type Network struct {
	Hidden     []Unit
	Output     Unit
	Activation Activation // of the hidden units
	Objective  Objective
	FixedBias  bool // No unit's bias learns.
}

// Forward returns what the output unit weighs for the inputs x, and its score.
// It writes the hidden units' outputs into room, which has a place for each.
func (n *Network) Forward(x, room []float64) (h []float64, score float64) {
	h = x
	if len(n.Hidden) > 0 {
		h = room
	}
	for k, unit := range n.Hidden {
		h[k] = n.Activation.Of(unit.Score(x))
	}
	return h, n.Output.Score(h)
}

// Learn moves every weight down the slope of one example's loss. The hidden units go
// first, because each needs its weight in the output unit as that was before the step.
func (n *Network) Learn(x []float64, label int, rate float64, room []float64) {
	h, score := n.Forward(x, room)
	delta := n.Objective.Delta(label, score)
	for k, unit := range n.Hidden {
		n.correct(unit, rate*n.HiddenDelta(k, delta, h[k]), x)
	}
	n.correct(n.Output, rate*delta, h)
}

// HiddenDelta passes the output unit's δ back to hidden unit k, whose output was h.
func (n *Network) HiddenDelta(k int, delta, h float64) float64 {
	return delta * n.Output[k] * n.Activation.Slope(h)
}

// Score returns w1·x1 + w2·x2 + … + b, summed in that order. Writing float64(…) round
// a product stops the compiler from fusing it with the addition.
func (u Unit) Score(x []float64) float64 {
	sum := 0.0
	for j := range x {
		sum += float64(u[j] * x[j])
	}
	return sum + u[len(x)]
}

// correct adds η·δ·x to a unit's weights, and η·δ, which is step, to its bias.
func (n *Network) correct(u Unit, step float64, x []float64) {
	for j := range x {
		u[j] += float64(step * x[j])
	}
	if !n.FixedBias {
		u[len(x)] += float64(step)
	}
}

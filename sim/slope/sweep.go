package slope

import "example.com/perceptron/sim/internal/portable"

// MaxHidden is the most hidden units that Sweep takes.
const MaxHidden = 8

// Examples are the inputs and the labels that a network learns from.
type Examples struct {
	Inputs []float64 // row after row
	Labels []int8
}

// Sweep calls Learn for each example that order lists, and reaches the same weights bit
// for bit. It returns false if a score or a weight stopped being finite on the way.
func (n *Network) Sweep(e Examples, order []int, rate float64) bool {
	var flaws float64
	if len(n.Hidden) > 0 && len(n.Hidden[0]) == 3 {
		flaws = n.sweepPlane(e, order, rate)
	} else {
		flaws = n.sweepAny(e, order, rate)
	}
	// A weight that is not finite stays so, and so one look at the end is enough.
	for _, unit := range n.Hidden {
		flaws += unit.flaws()
	}
	return flaws+n.Output.flaws() == 0
}

// flaw is 0 for a finite number and else NaN, which no sum loses.
func flaw(f float64) float64 { return f - f }

func (u Unit) flaws() (sum float64) {
	for _, w := range u {
		sum += flaw(w)
	}
	return sum
}

// sweepAny returns the sum of the scores' flaws.
func (n *Network) sweepAny(e Examples, order []int, rate float64) (flaws float64) {
	var room [MaxHidden]float64
	width := len(e.Inputs) / len(e.Labels)
	for _, i := range order {
		x := e.Inputs[i*width : (i+1)*width]
		h := x
		if len(n.Hidden) > 0 {
			h = room[:len(n.Hidden)]
			for k, unit := range n.Hidden {
				h[k] = unit.Score(x)
				flaws += flaw(h[k])
			}
			n.Activation.ofAll(h)
		}
		score := n.Output.Score(h)
		flaws += flaw(score)
		delta := n.Objective.Delta(int(e.Labels[i]), score)
		for k, unit := range n.Hidden {
			n.correct(unit, rate*n.HiddenDelta(k, delta, h[k]), x)
		}
		n.correct(n.Output, rate*delta, h)
	}
	return flaws
}

// sweepPlane is sweepAny for hidden units on two inputs. It works on copies in
// arrays, which need no loop over the inputs and few checks of an index.
func (n *Network) sweepPlane(e Examples, order []int, rate float64) (flaws float64) {
	var w1, w2, b, v, h [MaxHidden]float64
	units := len(v[:len(n.Hidden)])
	for k, unit := range n.Hidden {
		w1[k], w2[k], b[k], v[k] = unit[0], unit[1], unit[2], n.Output[k]
	}
	bias, activation, objective, fixedBias := n.Output[units], n.Activation, n.Objective, n.FixedBias
	for _, i := range order {
		x1, x2 := e.Inputs[2*i], e.Inputs[2*i+1]
		for k := range units {
			score := float64(w1[k]*x1) + float64(w2[k]*x2) + b[k]
			flaws += flaw(score)
			h[k] = score
		}
		if activation == Tanh {
			portable.TanhAll(h[:units])
		} else {
			activation.ofAll(h[:units])
		}
		score := 0.0
		for k := range units {
			score += float64(v[k] * h[k])
		}
		score += bias
		flaws += flaw(score)
		delta := objective.deltaAt(int(e.Labels[i]), objective.Output(score)) // This is Delta, with one call fewer.
		step := float64(rate * delta)
		for k := range units {
			back := float64(rate * (delta * v[k] * activation.Slope(h[k])))
			w1[k] += float64(back * x1)
			w2[k] += float64(back * x2)
			v[k] += float64(step * h[k])
			if !fixedBias {
				b[k] += back
			}
		}
		if !fixedBias {
			bias += step
		}
	}
	for k, unit := range n.Hidden {
		unit[0], unit[1], unit[2], n.Output[k] = w1[k], w2[k], b[k], v[k]
	}
	n.Output[units] = bias
	return flaws
}

// ofAll replaces each score by its output.
func (a Activation) ofAll(scores []float64) {
	for k, score := range scores {
		scores[k] = a.Of(score)
	}
}

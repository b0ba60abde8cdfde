package slope

// Examples are the inputs and the labels that a network learns from.
type Examples struct {
	Inputs []float64 // row after row
	Labels []int8
}

// Sweep calls Learn for each example that order lists, and reaches the same weights bit
// for bit. It returns false if a score or a weight stopped being finite on the way.
func (n *Network) Sweep(e Examples, order []int, rate float64, room []float64) bool {
	width, flaws := len(e.Inputs)/len(e.Labels), 0.0
	for _, i := range order {
		x := e.Inputs[i*width : (i+1)*width]
		h := x
		if len(n.Hidden) > 0 {
			h = room
		}
		for k, unit := range n.Hidden {
			score := unit.Score(x)
			flaws += flaw(score)
			h[k] = n.Activation.Of(score)
		}
		score := n.Output.Score(h)
		flaws += flaw(score)
		delta := n.Objective.Delta(int(e.Labels[i]), score)
		for k, unit := range n.Hidden {
			n.correct(unit, rate*n.HiddenDelta(k, delta, h[k]), x)
		}
		n.correct(n.Output, rate*delta, h)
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

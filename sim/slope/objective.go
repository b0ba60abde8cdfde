package slope

import (
	"math"

	"example.com/perceptron/sim/internal/portable"
)

// Objective is what the output unit makes of its score s, and the loss by which that is judged.
type Objective int

// The objectives. The label y is +1 or −1, the target t is 1 or 0, and p = 1/(1 + e^−s).
const (
	Adaline     Objective = iota // the output is s, and the loss ½(y − s)²
	LogLoss                      // the output is p, and the loss −t·ln p − (1 − t)·ln(1 − p)
	SquaredLoss                  // the output is p, and the loss ½(t − p)²
)

// Target returns the output that is wanted for a label.
func (o Objective) Target(label int) float64 {
	if o == Adaline {
		return float64(label)
	}
	return float64(max(0, label))
}

// Output returns s or p.
func (o Objective) Output(score float64) float64 {
	if o == Adaline {
		return score
	}
	return sigmoid(score)
}

// Delta returns δ, which is how fast the loss falls as the score grows.
func (o Objective) Delta(label int, score float64) float64 { return o.deltaAt(label, o.Output(score)) }

func (o Objective) deltaAt(label int, output float64) float64 {
	miss := o.Target(label) - output
	if o == SquaredLoss {
		return float64(miss * output * (1 - output))
	}
	return miss
}

// Loss returns the loss of an example with this label and score.
func (o Objective) Loss(label int, score float64) float64 {
	if o != LogLoss {
		miss := o.Target(label) - o.Output(score)
		return float64(miss / 2 * miss)
	}
	// This is ln(1 + e^(−y·s)). Going through p, which rounds to 0 or 1, would give ln 0.
	return max(0, float64(float64(-label)*score)) + logOnePlus(portable.Exp(-math.Abs(score)))
}

// logOnePlus returns ln(1 + x), and adds back what rounding takes from that sum.
func logOnePlus(x float64) float64 {
	sum := 1 + x
	return portable.Log(sum) + (x-(sum-1))/sum
}

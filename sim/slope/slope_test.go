package slope

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func randomNumbers(r *rand.Rand, count int) []float64 {
	list := make([]float64, count)
	for j := range list {
		list[j] = float64(r.IntN(3001)-1500) / 1000
	}
	return list
}

// forEachNetwork calls f with seeded networks of every objective and activation, some with no hidden units.
func forEachNetwork(f func(r *rand.Rand, n *Network, inputs int)) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, objective := range []Objective{Adaline, LogLoss, SquaredLoss} {
		for _, activation := range []Activation{Sigmoid, Tanh, ReLU} {
			for shape := range 9 * 4 {
				n, units, inputs := &Network{Objective: objective, Activation: activation}, shape%9, 1+shape/9
				n.Output = randomNumbers(r, inputs+1)
				for range units {
					n.Hidden = append(n.Hidden, randomNumbers(r, inputs+1))
					n.Output = randomNumbers(r, len(n.Hidden)+1)
				}
				f(r, n, inputs)
			}
		}
	}
}

func (n *Network) clone() *Network {
	c := *n
	c.Hidden, c.Output = nil, slices.Clone(n.Output)
	for _, unit := range n.Hidden {
		c.Hidden = append(c.Hidden, slices.Clone(unit))
	}
	return &c
}

func (n *Network) units() []Unit { return append(slices.Clip(n.Hidden), n.Output) }

func TestEveryCorrectionIsTheSlopeOfTheLoss(t *testing.T) {
	const nudge, rate = 1e-6, 0.25
	steep := 0
	forEachNetwork(func(r *rand.Rand, n *Network, inputs int) {
		x, label, room := randomNumbers(r, inputs), 2*r.IntN(2)-1, make([]float64, len(n.Hidden))
		lossWith := func(k, j int, change float64) float64 {
			moved := n.clone()
			moved.units()[k][j] += change
			_, score := moved.Forward(x, room)
			return n.Objective.Loss(label, score)
		}
		after := n.clone()
		after.Learn(x, label, rate, room)
		for k, unit := range n.units() {
			for j := range unit {
				want := (lossWith(k, j, -nudge) - lossWith(k, j, nudge)) / (2 * nudge)
				if got := (after.units()[k][j] - unit[j]) / rate; !(math.Abs(got-want) < 1e-7*(1+math.Abs(want))) {
					t.Errorf("%+v on %v: weight %d of unit %d moves by %v, and the loss falls by %v", n, x, j, k, got, want)
				}
				if math.Abs(want) > 1e-3 {
					steep++
				}
			}
		}
	})
	if steep < 3000 {
		t.Errorf("only %d slopes were far from 0", steep)
	}
}

func TestASweepIsLearnBitForBit(t *testing.T) {
	forEachNetwork(func(r *rand.Rand, n *Network, inputs int) {
		const count = 20
		n.FixedBias = r.IntN(3) == 0
		e, order := Examples{Inputs: randomNumbers(r, count*inputs)}, r.Perm(count)
		for range count {
			e.Labels = append(e.Labels, int8(2*r.IntN(2)-1))
		}
		want, room := n.clone(), make([]float64, len(n.Hidden))
		for _, i := range order {
			want.Learn(e.Inputs[i*inputs:][:inputs], int(e.Labels[i]), 0.05, room)
		}
		if finite := n.Sweep(e, order, 0.05); !finite || !reflect.DeepEqual(n, want) {
			t.Errorf("finite is %v for\n%+v, want\n%+v", finite, n, want)
		}
	})
}

func TestASweepReportsAScoreOrAWeightThatIsNotFinite(t *testing.T) {
	for inputs := 1; inputs <= 3; inputs++ {
		unit := func(w float64) Unit { return slices.Repeat(Unit{w}, inputs+1) }
		for name, c := range map[string]struct {
			network Network
			rate    float64
		}{
			"the score":           {Network{Output: unit(1e308), Objective: LogLoss}, 1},
			"a hidden score":      {Network{Hidden: []Unit{unit(1e308)}, Output: Unit{1, 1}, Activation: Tanh}, 1},
			"the network's score": {Network{Hidden: []Unit{unit(1)}, Output: Unit{1e308, 1e308}, Activation: Tanh, Objective: LogLoss}, 1},
			"a weight":            {Network{Output: unit(0)}, 1e308},
			"a hidden weight":     {Network{Hidden: []Unit{unit(0)}, Output: Unit{1e308, 0}, Activation: Tanh}, 1},
		} {
			if c.network.Sweep(Examples{unit(10)[:inputs], []int8{1}}, []int{0}, c.rate) {
				t.Errorf("%d inputs: %s passed as finite", inputs, name)
			}
		}
	}
}

func TestTheLogLossKeepsItsDigitsAtLargeScores(t *testing.T) {
	for score, want := range map[float64]float64{0: math.Ln2, 20: 2.061153620314381e-9, 40: 4.248354255291589e-18, 1e300: 0, -40: 40, -800: 800, -1e300: 1e300} {
		for _, got := range []float64{LogLoss.Loss(1, score), LogLoss.Loss(-1, -score)} {
			if !(math.Abs(got-want) <= 1e-15*want) {
				t.Errorf("at a score of %v the loss is %v, want %v", score, got, want)
			}
		}
	}
}

func ExampleNetwork_Learn() {
	n := Network{Output: Unit{0.5, -0.5, 0.2}, Objective: Adaline}
	n.Learn([]float64{2, 3}, +1, 0.1, nil)
	fmt.Printf("%.2f\n", n.Output)
	// Output: [0.76 -0.11 0.33]
}

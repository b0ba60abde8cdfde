package dataset

import (
	"strconv"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/splitmix"
)

// HiddenUnits returns seeded threshold units for a hidden layer over scaled
// examples. Each unit's line passes between two examples of different classes, where
// there are any, and its numbers are short decimals.
func HiddenUnits(scaled *sim.Space, count int, seed uint64) []sim.Weights {
	stream := splitmix.New(seed, splitmix.KeyHidden)
	units := make([]sim.Weights, count)
	for k := range units {
		w, b := sim.RandomWeights(scaled.Dim(), stream.Next()).Floats()
		if n := scaled.Len(); n > 0 {
			from, to := stream.Below(n), stream.Below(n)
			for tries := 0; tries < 50 && scaled.Label(from) == scaled.Label(to); tries++ {
				to = stream.Below(n)
			}
			b = 0
			for j := range w {
				b -= float64(w[j] * (float64(scaled.Features(from)[j]/2) + float64(scaled.Features(to)[j]/2)))
			}
			b, _ = strconv.ParseFloat(strconv.FormatFloat(b, 'e', 2, 64), 64)
		}
		units[k] = sim.FloatWeights(w, b)
	}
	return units
}

package dataset

import (
	"math"
	"strconv"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/splitmix"
)

// LearningUnits returns a seeded start for hidden units that learn. Each unit's line passes near
// the middle of the examples, and its scores stay small enough for its activation to have a slope,
// whatever the number and the size of the features. The numbers are short, to be followed by hand.
func LearningUnits(scaled *sim.Space, count int, seed uint64) []sim.Weights {
	middle, n := make([]float64, scaled.Dim()), float64(scaled.Len())
	for i := range scaled.Len() {
		for j, x := range scaled.Features(i) {
			middle[j] += x / n
		}
	}
	spread := 0.0 // This is the mean squared distance from the middle.
	for i := range scaled.Len() {
		for j, x := range scaled.Features(i) {
			spread += (x - middle[j]) * (x - middle[j]) / n
		}
	}
	size := rounded(min(2, 2/math.Sqrt(spread)), 1)
	stream := splitmix.New(seed, splitmix.KeyHidden)
	units := make([]sim.Weights, count)
	for k := range units {
		w, b := sim.RandomWeights(scaled.Dim(), stream.Next()).Floats()
		for j := range w {
			w[j] = rounded(w[j]*size, 2)
			b -= float64(w[j] * middle[j])
		}
		units[k] = sim.FloatWeights(w, math.Round(b*100)/100)
	}
	return units
}

// rounded keeps so many significant digits.
func rounded(f float64, digits int) float64 {
	f, _ = strconv.ParseFloat(strconv.FormatFloat(f, 'e', digits-1, 64), 64)
	return f
}

package scene

import "example.com/perceptron/sim"

// Bounded returns a value within ±MaxValue.
func Bounded(value float64) float64 { return Clamp(value, MaxValue) }

// Stride returns the n for which every nth of so many examples makes at most so many.
// It is odd, because classes often alternate.
func Stride(examples, most int) int { return (examples+most-1)/most | 1 }

// Means returns the mean of each feature.
func Means(space *sim.Space) []float64 {
	means := make([]float64, space.Dim())
	for i := range space.Len() {
		for j, f := range space.Features(i) {
			means[j] += Bounded(f)
		}
	}
	for j := range means {
		means[j] /= float64(max(1, space.Len()))
	}
	return means
}

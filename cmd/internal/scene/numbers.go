package scene

import (
	"math"
	"strconv"

	"example.com/perceptron/sim"
)

// These limits keep the geometry within float64's range.
const (
	MaxValue = 1e300 // of a coordinate or a weight
	MaxPixel = 1e9   // of a distance on the screen
)

// Clamp returns the value, or the nearer of ±limit if it is beyond them.
func Clamp(value, limit float64) float64 {
	if math.Abs(value) > limit { // min and max are slow calls in wasm
		return math.Copysign(limit, value)
	}
	return value
}

// Bounded returns the value within ±MaxValue.
func Bounded(value float64) float64 { return Clamp(value, MaxValue) }

// Stride returns the n for which every nth example makes a sample of at most
// so many. It is odd, because classes often alternate.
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

// HasLine reports whether any weight but the bias differs from 0.
func HasLine(w sim.Weights) bool { return !sim.Weights{W: w.W}.IsZero() }

// An Interval is a round distance between values: a digit times a power of ten.
type Interval struct{ digit, power int }

// RoundStep returns the least interval of at least a size whose digit is one of these.
func RoundStep(size float64, digits ...int) Interval {
	power := int(math.Floor(math.Log10(min(MaxValue, max(size, 1/MaxValue)))))
	for _, digit := range digits {
		if (Interval{digit, power}).Times(1) >= size {
			return Interval{digit, power}
		}
	}
	return Interval{1, power + 1}
}

// Times returns a multiple of the interval. It is worked out in decimal, so 3 × 0.1 prints as 0.3.
func (i Interval) Times(count int) float64 {
	f, _ := strconv.ParseFloat(strconv.Itoa(count*i.digit)+"e"+strconv.Itoa(i.power), 64)
	return f
}

// Round returns the multiple of the interval that is nearest to a value.
func (i Interval) Round(value float64) float64 {
	count := math.Round(value / i.Times(1))
	if math.Abs(count) < 1e15 {
		return i.Times(int(count))
	}
	return value
}

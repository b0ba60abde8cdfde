package sim

import "math"

// An estimate is weights in float64, the bias last. A score further from 0 than
// its maxError has the same sign in the space's own arithmetic.
type estimate struct {
	weights  []float64
	maxError float64
	multiple float64 // the weights are so many times the true ones; 0 if they are the very same
}

// underflow is above any error that underflow causes. A subnormal bound would do, but is slow to compute with.
const underflow = 0x1p-1000

func (s *Space) estimateOf(w Weights) estimate {
	weights := w.floats()
	return estimate{weights: weights, maxError: s.maxError(weights)}
}

// maxError bounds the error of any score that is computed in float64, given weights
// that are within three roundings of those on paper.
func (s *Space) maxError(weights []float64) float64 {
	if s.arithmetic == Float64 {
		return 0
	}
	size := math.Abs(weights[s.dim])
	maxError := 0.0
	for j, maxAbs := range s.maxAbs {
		size += math.Abs(weights[j]) * maxAbs
		maxError += 2*math.Abs(weights[j])*s.slack[j] + underflow*(maxAbs+1)
	}
	return maxError + float64(s.dim+3)*epsilon*size
}

func (e *estimate) score(x []float64) float64 { return score(e.weights, e.weights[len(x)], x) }

// level returns what to subtract from an estimated score to compare the true one
// with a threshold, and the maxError of that difference.
func (e *estimate) level(threshold float64) (level, maxError float64) {
	if threshold == 0 || e.multiple == 0 {
		return threshold, e.maxError
	}
	level = float64(threshold * e.multiple)
	return level, e.maxError + 4*epsilon*math.Abs(level) + underflow*e.multiple
}

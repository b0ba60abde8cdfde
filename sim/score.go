package sim

import (
	"math"
	"math/big"
)

// Score returns example i's score under w, in the space's arithmetic.
func (s *Space) Score(w Weights, i int) Number {
	_, score := s.arithmetic.score(w, s.numbers(i))
	return score
}

// Answers returns a function that gives w's answer, +1 or −1, for example i.
// It agrees with Score and is much faster.
func (s *Space) Answers(w Weights) func(i int) int {
	if w.IsZero() {
		return func(int) int { return 1 }
	}
	e := s.estimateOf(w)
	return func(i int) int {
		score := e.score(s.Features(i))
		if s.arithmetic == Exact && !(math.Abs(score) > e.maxError) {
			score = float64(s.Score(w, i).Sign())
		}
		return answer(score)
	}
}

// Correct counts the examples that w answers with their label.
func (s *Space) Correct(w Weights) int {
	answers := s.Answers(w)
	return s.countCorrect(s.estimateOf(w), func(i int) bool { return answers(i) == s.Label(i) })
}

// An estimate is weights in float64, the bias last. A score further from 0 than
// its maxError has the same sign in the space's own arithmetic.
type estimate struct {
	weights  []float64
	maxError float64
}

func (s *Space) estimateOf(w Weights) estimate {
	weights, bias := w.Floats()
	weights = append(weights, bias)
	return estimate{weights, s.maxError(weights)}
}

// maxError bounds the error of any score that is computed in float64, given weights
// that are the nearest float64 to those on paper.
func (s *Space) maxError(weights []float64) float64 {
	if s.arithmetic == Float64 {
		return 0
	}
	const underflow = 0x1p-1000 // A subnormal bound would do, but is slow to compute with.
	size := math.Abs(weights[s.dim])
	maxError := 0.0
	for j, maxAbs := range s.maxAbs {
		size += math.Abs(weights[j]) * maxAbs
		maxError += 2*math.Abs(weights[j])*s.slack[j] + underflow*(maxAbs+1)
	}
	return maxError + float64(s.dim+3)*epsilon*size
}

func (e estimate) score(x []float64) float64 { return score(e.weights, e.weights[len(x)], x) }

// countCorrect counts with the estimate, and asks the slow isCorrect only about
// the examples whose estimated score is too near 0, or not finite.
func (s *Space) countCorrect(e estimate, isCorrect func(i int) bool) (correct int) {
	for i := 0; i < s.Len(); i++ {
		if s.dim == 2 {
			decided, wrong := e.countInPlane(s.planePoints()[i:])
			correct += decided - wrong
			i += decided
			if i == s.Len() {
				break
			}
		}
		agreement := float64(s.Label(i)) * e.score(s.Features(i))
		if math.Abs(agreement) > e.maxError && finite(agreement) {
			correct += 1 - negative(agreement)
		} else if isCorrect(i) {
			correct++
		}
	}
	return correct
}

// negative returns f's sign bit. An if would be slower, since the processor cannot
// predict which examples a poor line gets wrong.
func negative(f float64) int { return int(math.Float64bits(f) >> 63) }

// numbers returns example i's features in the space's arithmetic.
func (s *Space) numbers(i int) []Number {
	if s.arithmetic == Float64 {
		return FloatWeights(s.Features(i), 0).W
	}
	numbers := make([]Number, s.dim)
	for j, r := range s.Exact(i) {
		numbers[j] = Fraction(r)
	}
	return numbers
}

func (a Arithmetic) score(w Weights, x []Number) (products []Number, score Number) {
	products = make([]Number, len(x))
	for j := range x {
		products[j] = a.times(w.W[j], x[j])
		score = a.plus(score, products[j])
	}
	return products, a.plus(score, w.B)
}

func (a Arithmetic) times(x, y Number) Number {
	if a == Exact {
		return Fraction(new(big.Rat).Mul(x.Rat(), y.Rat()))
	}
	return Float(float64(x.float * y.float))
}

func (a Arithmetic) plus(x, y Number) Number {
	if a == Exact {
		return Fraction(new(big.Rat).Add(x.Rat(), y.Rat()))
	}
	return Float(x.float + y.float)
}

func (a Arithmetic) divide(x Number, count int) Number {
	if a == Exact {
		return Fraction(new(big.Rat).Quo(x.Rat(), big.NewRat(int64(count), 1)))
	}
	return Float(x.float / float64(count))
}

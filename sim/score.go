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
		if s.arithmetic == Exact && !(math.Abs(score) > e.doubt) {
			return answer(s.Score(w, i).Sign())
		}
		if score >= 0 {
			return 1
		}
		return -1
	}
}

// Correct counts the examples that w answers with their label.
func (s *Space) Correct(w Weights) int {
	if w.IsZero() {
		return s.positives
	}
	answers := s.Answers(w)
	return s.countCorrect(s.estimateOf(w), func(i int) bool { return answers(i) == s.Label(i) })
}

// An estimate is weights in float64, the bias last. A score further from 0 than
// its doubt has the same sign in the space's own arithmetic.
type estimate struct {
	weights []float64
	doubt   float64
}

func (s *Space) estimateOf(w Weights) estimate {
	weights, bias := w.Floats()
	weights = append(weights, bias)
	return estimate{weights, s.doubt(weights)}
}

// doubt is for weights that are the nearest float64 to those on paper.
func (s *Space) doubt(weights []float64) float64 {
	if s.arithmetic == Float64 {
		return 0
	}
	const underflow = 0x1p-1000 // more than enough, and not subnormal, which is slow
	size, doubt := math.Abs(weights[s.dim]), 0.0
	for j, reach := range s.reach {
		size += math.Abs(weights[j]) * reach
		doubt += 2*math.Abs(weights[j])*s.slack[j] + underflow*(reach+1)
	}
	return doubt + float64(s.dim+3)*epsilon*size
}

func (e estimate) score(x []float64) float64 { return dot(e.weights, x) + e.weights[len(x)] }

// countCorrect asks isCorrect only about the examples whose score is in doubt or not finite.
func (s *Space) countCorrect(e estimate, isCorrect func(i int) bool) (correct int) {
	for i := 0; i < s.Len(); i++ {
		var right int
		i, right = s.countUntilDoubt(e, i)
		if correct += right; i < s.Len() && isCorrect(i) {
			correct++
		}
	}
	return correct
}

// countUntilDoubt returns the first example, from this one on, that e cannot
// decide, and how many of those before it e answers rightly.
func (s *Space) countUntilDoubt(e estimate, from int) (until, right int) {
	if s.dim == 2 {
		decided, wrong := e.countInPlane(s.planePoints()[from:])
		return from + decided, decided - wrong
	}
	for until = from; until < s.Len(); until++ {
		agreement := float64(s.Label(until)) * e.score(s.Features(until))
		if !(math.Abs(agreement) > e.doubt && finite(agreement)) {
			break
		}
		right += 1 - negative(agreement)
	}
	return until, right
}

// negative is 1 or 0. It has no branch, which a poor line would make unpredictable.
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

// dot sums from the left. The conversion forbids a fused multiply-add, which
// would give other bits on some targets.
func dot(w, x []float64) float64 {
	sum := 0.0
	for j, f := range x {
		sum += float64(w[j] * f)
	}
	return sum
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

func (a Arithmetic) over(x Number, count int) Number {
	if a == Exact {
		return Fraction(new(big.Rat).Quo(x.Rat(), big.NewRat(int64(count), 1)))
	}
	return Float(x.float / float64(count))
}

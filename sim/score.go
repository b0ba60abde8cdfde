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
	weights, bias := w.Floats()
	doubt := 0.0
	if s.arithmetic == Exact {
		// Only a score this close to 0 can have another sign on paper.
		size := math.Abs(bias)
		for j, f := range weights {
			size += math.Abs(f) * s.reach[j]
			doubt += 2*math.Abs(f)*s.slack[j] + 0x1p-1070*(s.reach[j]+1)
		}
		doubt += float64(s.dim+3) * epsilon * size
	}
	if w.IsZero() {
		return func(int) int { return 1 }
	}
	return func(i int) int {
		score := dot(weights, s.Features(i)) + bias
		if s.arithmetic == Exact && !(math.Abs(score) > doubt) {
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
	answers, correct := s.Answers(w), 0
	for i := range s.examples {
		if answers(i) == s.examples[i].Label {
			correct++
		}
	}
	return correct
}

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

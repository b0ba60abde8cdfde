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
// It agrees with Score and is much faster. A score of 0 is positive.
func (s *Space) Answers(w Weights) func(i int) int { return TiePositive.Answers(s, w) }

// Correct counts the examples that w answers with their label. A score of 0 is positive.
func (s *Space) Correct(w Weights) int { return TiePositive.Correct(s, w) }

// Answer returns the class, +1 or −1, of a score.
func (t Tie) Answer(score Number) int { return t.answer(float64(score.Sign())) }

// Answers is [Space.Answers] under this tie.
func (t Tie) Answers(s *Space, w Weights) func(i int) int {
	if w.IsZero() {
		return func(int) int { return t.answer(0) }
	}
	e := s.estimateOf(w)
	return func(i int) int {
		score := e.score(s.Features(i))
		if s.arithmetic == Exact && !(math.Abs(score) > e.maxError) {
			return t.Answer(s.Score(w, i))
		}
		return t.answer(score)
	}
}

// Correct is [Space.Correct] under this tie.
func (t Tie) Correct(s *Space, w Weights) int {
	answers := t.Answers(s, w)
	wrong := newSurvey(s.estimateOf(w), 0, func(i int) bool { return answers(i) != s.Label(i) })
	wrong.scan(s)
	return s.Len() - wrong.found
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

func (a Arithmetic) score(w Weights, x []Number) (products []Number, score Number) {
	products = make([]Number, len(x))
	for j := range x {
		products[j] = a.times(w.W[j], x[j])
	}
	return products, a.plus(a.sum(products), w.B)
}

// sum adds from left to right. On paper the order changes nothing, so Exact adds
// the two halves, which leaves few long fractions to reduce.
func (a Arithmetic) sum(terms []Number) (sum Number) {
	if half := len(terms) / 2; a == Exact && half > 4 {
		return a.plus(a.sum(terms[:half]), a.sum(terms[half:]))
	}
	for _, term := range terms {
		sum = a.plus(sum, term)
	}
	return sum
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

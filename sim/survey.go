package sim

import (
	"math"
	"math/bits"
)

// A survey finds the examples that fall short: those whose label times score is
// below a level. The pocket and the orders that pick a mistake need one after each
// update, so on a large table surveys are nearly all of their work.
type survey struct {
	weights         []float64 // an estimate's, the bias last
	level, maxError float64
	// decide is asked about the few examples that are too near the level, or whose score is not finite.
	decide func(i int) bool
	enough int    // the survey may stop once it has found so many
	marks  bitset // where to mark the examples found, or nil
	found  int
}

func newSurvey(e estimate, margin float64, decide func(i int) bool) survey {
	level, maxError := e.level(margin)
	return survey{weights: e.weights, level: level, maxError: maxError, decide: decide, enough: math.MaxInt}
}

// wordSize is how many examples one word of a bitset holds.
const wordSize = 64

// A bitset holds a set of examples.
type bitset []uint64

// nth returns the member that has so many members before it.
func (set bitset) nth(before int) int {
	at := 0
	for ; before >= bits.OnesCount64(set[at]); at++ {
		before -= bits.OnesCount64(set[at])
	}
	word := set[at]
	for range before {
		word &= word - 1
	}
	return at*wordSize + bits.TrailingZeros64(word)
}

// scan looks at the examples in listed order.
func (v *survey) scan(s *Space) {
	for from := 0; from < s.Len() && v.found < v.enough; from += wordSize {
		short := v.word(s, from)
		v.found += bits.OnesCount64(short)
		if v.marks != nil {
			v.marks[from/wordSize] = short
		}
	}
}

// first returns the first listed example that falls short, or −1.
func (v *survey) first(s *Space) int {
	for from := 0; from < s.Len(); from += wordSize {
		if short := v.word(s, from); short != 0 {
			return from + bits.TrailingZeros64(short)
		}
	}
	return -1
}

// word returns a bit for each of the next wordSize examples, which is set if it falls short.
func (v *survey) word(s *Space, from int) (short uint64) {
	var buffer [wordSize]float64
	agreements := buffer[:min(wordSize, s.Len()-from)]
	if s.dim == 2 {
		agreeInPlane(agreements, v.weights, s.planePoints()[from:])
	} else {
		s.agree(agreements, v.weights, from)
	}
	level, maxError := v.level, v.maxError
	for k := len(agreements) - 1; k >= 0; k-- {
		excess := agreements[k] - level
		if !isClear(excess, maxError) {
			excess = v.ask(from + k)
		}
		short = short<<1 | negative(excess)
	}
	return short
}

// ask returns a number that is negative if example i falls short.
func (v *survey) ask(i int) float64 {
	if v.decide(i) {
		return -1
	}
	return 1
}

// isClear reports whether an estimate is finite, and far enough from 0 to have the true sign.
func isClear(f, maxError float64) bool {
	return math.Abs(f) > maxError && math.Abs(f) <= math.MaxFloat64
}

// negative returns f's sign bit. An if would be slower, since the processor cannot
// predict which examples a poor line gets wrong.
func negative(f float64) uint64 { return math.Float64bits(f) >> 63 }

// agree fills a list with label times score, for the examples from one on. It makes
// four sums side by side, each in the order of rule.go, because one must wait for each addition.
func (s *Space) agree(into, weights []float64, from int) {
	w, b := weights[:s.dim], weights[s.dim]
	k := 0
	for ; k+4 <= len(into); k += 4 {
		i := from + k
		x0, x1, x2, x3 := s.Features(i)[:len(w)], s.Features(i + 1)[:len(w)], s.Features(i + 2)[:len(w)], s.Features(i + 3)[:len(w)]
		var sum0, sum1, sum2, sum3 float64
		for j, weight := range w {
			sum0 += float64(weight * x0[j])
			sum1 += float64(weight * x1[j])
			sum2 += float64(weight * x2[j])
			sum3 += float64(weight * x3[j])
		}
		into[k], into[k+1], into[k+2], into[k+3] = sum0+b, sum1+b, sum2+b, sum3+b
	}
	for ; k < len(into); k++ {
		into[k] = score(w, b, s.Features(from+k))
	}
	for k := range into {
		into[k] *= float64(s.Label(from + k))
	}
}

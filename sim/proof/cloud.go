package proof

import (
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim"
)

const (
	epsilon = 0x1p-52 // twice the largest relative error of one float64 operation
	tiny    = math.SmallestNonzeroFloat64
	none    = -1 // in place of an example

	// Below this a feature's reach is overstated, so that its inverse is finite.
	leastReach = 0x1p-1000

	// leeway is the part of a length that may stay unknown. It is below the sixth
	// digit, and spares working out thousands of rows that tie.
	leeway = 1e-8

	cachedNumbers = 1 << 15
)

// cloud holds the examples as the rows y·(x, 1), or y·x with the bias off.
// It answers questions about all of them exactly, though it works out on paper
// only the few rows that float64 cannot tell apart.
type cloud struct {
	*meter
	space      *sim.Space
	bias       bool
	dim, width int       // of x, and of a row
	low, high  []float64 // each feature's range
	reach      []float64 // each feature's largest magnitude
	first      [2]int    // each class's first example, or none
	rows       map[int]vector
}

// class is 0 for the label +1, and 1 for −1.
func class(label int) int { return (1 - label) >> 1 }

func newCloud(space *sim.Space, bias bool, work *meter) *cloud {
	c := &cloud{
		meter: work, space: space, bias: bias, dim: space.Dim(), width: space.Dim(),
		low: slices.Clone(space.Features(0)), high: slices.Clone(space.Features(0)),
		first: [2]int{none, none}, rows: map[int]vector{},
	}
	if bias {
		c.width++
	}
	for i := range space.Len() {
		c.spend(c.rowCost())
		if k := class(space.Label(i)); c.first[k] == none {
			c.first[k] = i
		}
		for j, f := range space.Features(i) {
			if f < c.low[j] {
				c.low[j] = f
			} else if f > c.high[j] {
				c.high[j] = f
			}
		}
	}
	for j := range c.dim {
		c.reach = append(c.reach, max(-c.low[j], c.high[j], leastReach))
	}
	return c
}

func (c *cloud) rowCost() int { return 8 + 2*c.dim }

// exact returns row i on paper.
func (c *cloud) exact(i int) []*big.Rat {
	c.spend(2000 * c.dim)
	values := c.space.Exact(i)
	if c.bias {
		values = append(values, big.NewRat(1, 1))
	}
	if c.space.Label(i) < 0 {
		for j, r := range values {
			values[j] = new(big.Rat).Neg(r)
		}
	}
	return values
}

func (c *cloud) row(i int) vector {
	v, ok := c.rows[i]
	if !ok {
		if len(c.rows)*c.width > cachedNumbers {
			clear(c.rows)
		}
		v = c.vectorOf(c.exact(i))
		c.rows[i] = v
	}
	return v
}

// score returns u·row, which is positive on the example's own side of u.
func (c *cloud) score(u vector, i int) ratio {
	row := c.row(i)
	return ratio{c.dot(u.num, row.num), c.times(u.den, row.den)}
}

// worst returns the first example with the lowest score, as lowest does.
func (c *cloud) worst(u vector, margin *big.Float) int {
	lowest := c.lowest(u, margin)
	a, b := min(lowest[0], lowest[1]), max(lowest[0], lowest[1])
	if a == none || c.compare(c.score(u, b), c.score(u, a)) < 0 {
		return b
	}
	return a
}

// lowest returns the first example with the lowest score in each class. Within
// a class the bias changes no order, so it cannot drown small features.
// Given a margin, it may return one that is farther by the leeway of that margin.
func (c *cloud) lowest(u vector, margin *big.Float) [2]int {
	weights := vector{u.num[:c.dim], one}
	if weights.isZero() {
		return c.first
	}
	w, top, doubt := c.approximate(u)
	if margin != nil {
		score := mul(margin, weights.length(c.dim))
		if 4*doubt < leeway*toFloat(score.SetMantExp(score, -top)) {
			doubt = 0
		}
	}
	lists := [2]shortlist{newShortlist(doubt), newShortlist(doubt)}
	for i := range c.space.Len() {
		c.spend(c.rowCost())
		label := c.space.Label(i)
		score := float64(label) * dot(w, c.space.Features(i))
		if list := &lists[class(label)]; score < list.cut {
			list.add(i, score)
		}
	}
	score := func(i int) ratio { return c.score(u, i) }
	return [2]int{c.settle(lists[0], score), c.settle(lists[1], score)}
}

// approximate returns u's weights in float64, over 2^top so that no term of a
// score is above 1, and a bound on the error of any score computed with them.
func (c *cloud) approximate(u vector) (w []float64, top int, doubt float64) {
	top = math.MinInt
	for j, reach := range c.reach {
		if _, exponent := math.Frexp(reach); u.num[j].Sign() != 0 {
			top = max(top, u.num[j].BitLen()+exponent)
		}
	}
	w = make([]float64, c.dim)
	for j, reach := range c.reach {
		c.spend(300)
		f := newFloat().SetInt(u.num[j])
		w[j] = toFloat(f.SetMantExp(f, -top))
		size := math.Abs(w[j]) + tiny
		doubt += float64(size*c.space.Slack(j)) + float64(size*reach*float64(c.dim+4)*epsilon) + float64(tiny*reach) + 2*tiny
	}
	return w, top, 1.01 * doubt
}

// radius returns the length of the longest row, within the leeway.
func (c *cloud) radius() *big.Float {
	unit := inversePowerOfTwo(slices.Max(c.reach))
	doubt := float64(c.dim*(c.dim+4)) * epsilon
	largest := max(slices.Max(c.high), -slices.Min(c.low)) * unit
	for j, reach := range c.reach {
		slack := c.space.Slack(j) * unit
		doubt += float64(slack * (float64(reach*unit*2) + slack))
	}
	if math.IsNaN(doubt) {
		doubt = math.Inf(1)
	}
	if doubt < leeway*largest*largest {
		doubt = 0
	}
	list := newShortlist(doubt)
	for i := range c.space.Len() {
		c.spend(c.rowCost())
		square := 0.0
		for _, f := range c.space.Features(i) {
			f *= unit
			square += float64(f * f)
		}
		if -square < list.cut {
			list.add(i, -square)
		}
	}
	return c.row(c.settle(list, func(i int) ratio {
		row := c.row(i)
		square := c.dot(row.num, row.num)
		return ratio{square.Neg(square), c.times(row.den, row.den)}
	})).length(c.width)
}

// shortlist keeps the examples that may have the lowest value on paper, given
// values that are each wrong by at most doubt.
type shortlist struct {
	doubt, cut float64
	entries    []entry
}

type entry struct {
	example int
	value   float64
}

func newShortlist(doubt float64) shortlist { return shortlist{doubt: doubt, cut: math.Inf(1)} }

func (s *shortlist) add(example int, value float64) {
	cut := value + float64(2*s.doubt)
	if cut+float64(2*s.doubt) < s.cut {
		s.entries = s.entries[:0]
	}
	s.cut = min(s.cut, cut)
	s.entries = append(s.entries, entry{example, value})
}

// settle returns the first listed example with the lowest exact value, or none.
func (c *cloud) settle(list shortlist, value func(example int) ratio) int {
	if len(list.entries) == 1 {
		return list.entries[0].example
	}
	best, least := none, ratio{}
	for _, e := range list.entries {
		if c.spend(2); e.value > list.cut {
			continue
		}
		if v := value(e.example); best == none || c.compare(v, least) < 0 {
			best, least = e.example, v
		}
	}
	return best
}

func dot(a, b []float64) float64 {
	sum := 0.0
	b = b[:len(a)]
	for j, f := range a {
		sum += float64(f * b[j])
	}
	return sum
}

// inversePowerOfTwo returns the power of two that brings size between ½ and 1.
func inversePowerOfTwo(size float64) float64 {
	_, exponent := math.Frexp(size)
	return math.Ldexp(1, -exponent)
}

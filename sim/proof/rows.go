package proof

import (
	"math"
	"math/big"
	"slices"
)

const (
	epsilon = 0x1p-52 // twice the largest relative error of one float64 operation
	tiny    = math.SmallestNonzeroFloat64
	none    = -1 // in place of an example

	// A smaller magnitude is raised to leastMagnitude, so that its inverse is finite.
	leastMagnitude = 0x1p-1000

	// tolerance is the relative error allowed in a length. It does not show in six
	// digits, and saves exact arithmetic on thousands of rows that nearly tie.
	tolerance = 1e-8

	cachedWords = 1 << 18
)

// A rowSet holds the examples as the rows y·(x, 1), or y·x with the bias off.
// It answers questions about all of them exactly, though it works out on paper
// only the few rows that float64 cannot tell apart.
type rowSet struct {
	*budget
	space      table
	units      vector // what each of a whole row's numbers is multiplied by; see table.units
	bias       bool
	dim, width int            // of x, and of a row
	low, high  []float64      // each feature's range
	maxAbs     []float64      // each feature's largest magnitude
	first      [2]int         // each class's first example, or none
	rows       map[int]vector // a cache of about cachedWords machine words
	cached     int
}

// class is 0 for the label +1, and 1 for −1.
func class(label int) int { return (1 - label) >> 1 }

func newRowSet(space table, bias bool, work *budget) *rowSet {
	rs := &rowSet{
		budget: work, space: space, bias: bias, dim: space.Dim(), width: space.Dim(),
		low: slices.Clone(space.Features(0)), high: slices.Clone(space.Features(0)),
		first: [2]int{none, none}, rows: map[int]vector{},
	}
	if bias {
		rs.width++
	}
	rs.units = space.units(work)
	for i := range space.Len() {
		rs.spend(rs.rowCost())
		if k := class(space.Label(i)); rs.first[k] == none {
			rs.first[k] = i
		}
		for j, f := range space.Features(i) {
			if f < rs.low[j] {
				rs.low[j] = f
			} else if f > rs.high[j] {
				rs.high[j] = f
			}
		}
	}
	for j := range rs.dim {
		rs.maxAbs = append(rs.maxAbs, max(-rs.low[j], rs.high[j], leastMagnitude))
	}
	return rs
}

func (rs *rowSet) rowCost() int { return 8 + 2*rs.dim }

// exact returns row i as reduced fractions.
func (rs *rowSet) exact(i int) []*big.Rat {
	row := rs.row(i)
	values := make([]*big.Rat, rs.width)
	for j, num := range row.num {
		values[j] = rs.reduce(num, row.den)
	}
	return values
}

// row returns row i on paper.
func (rs *rowSet) row(i int) vector {
	v, ok := rs.rows[i]
	if ok {
		return v
	}
	rs.spend(300 * rs.dim)
	whole := rs.space.whole(i)
	v = vector{make([]*big.Int, rs.width), rs.times(&whole[rs.dim], rs.units.den)}
	for j := range v.num {
		v.num[j] = rs.times(&whole[j], rs.units.num[j])
		if rs.space.Label(i) < 0 {
			v.num[j].Neg(v.num[j])
		}
	}
	if rs.cached > cachedWords {
		clear(rs.rows)
		rs.cached = 0
	}
	rs.rows[i] = v
	rs.cached += rs.width * (8 + words(v.den)) // A big.Int has about eight words besides its digits.
	return v
}

// score returns u·row, which is positive on the example's own side of u.
func (rs *rowSet) score(u vector, i int) ratio { return rs.product(u, rs.row(i)) }

// worst returns the first example with the lowest score in either class. See lowest.
func (rs *rowSet) worst(u vector, margin *big.Float) int {
	lowest := rs.lowest(u, margin)
	a, b := min(lowest[0], lowest[1]), max(lowest[0], lowest[1])
	if a == none || rs.compare(rs.score(u, b), rs.score(u, a)) < 0 {
		return b
	}
	return a
}

// lowest returns the first example with the lowest score in each class. It
// leaves out the bias, which adds the same to a whole class and could swamp small
// features. If margin is not nil, the result may be off by the tolerance times margin.
func (rs *rowSet) lowest(u vector, margin *big.Float) [2]int {
	weights := vector{u.num[:rs.dim], one}
	if weights.isZero() {
		return rs.first
	}
	w, shift, maxError := rs.approximate(u)
	if margin != nil {
		score := mul(margin, weights.length(rs.dim))
		if 4*maxError < tolerance*toFloat(score.SetMantExp(score, -shift)) {
			maxError = 0
		}
	}
	lists := [2]shortlist{newShortlist(maxError), newShortlist(maxError)}
	for i := range rs.space.Len() {
		rs.spend(rs.rowCost())
		label := rs.space.Label(i)
		score := float64(label) * dot(w, rs.space.Features(i))
		if list := &lists[class(label)]; score < list.cut {
			list.add(i, score)
		}
	}
	score := func(i int) ratio { return rs.score(u, i) }
	return [2]int{rs.exactLowest(lists[0], score), rs.exactLowest(lists[1], score)}
}

// approximate returns u's weights in float64, divided by 2^shift so that no term
// of a score is above 1, and a bound on the error of any score computed with them.
func (rs *rowSet) approximate(u vector) (w []float64, shift int, maxError float64) {
	shift = math.MinInt
	for j, maxAbs := range rs.maxAbs {
		if _, exponent := math.Frexp(maxAbs); u.num[j].Sign() != 0 {
			shift = max(shift, u.num[j].BitLen()+exponent)
		}
	}
	w = make([]float64, rs.dim)
	for j, maxAbs := range rs.maxAbs {
		rs.spend(300)
		f := newFloat().SetInt(u.num[j])
		w[j] = toFloat(f.SetMantExp(f, -shift))
		size := math.Abs(w[j]) + tiny
		maxError += float64(size*rs.space.slack[j]) + float64(size*maxAbs*float64(rs.dim+4)*epsilon) + float64(tiny*maxAbs) + 2*tiny
	}
	return w, shift, 1.01 * maxError
}

// radius returns the length of the longest row, within the tolerance.
func (rs *rowSet) radius() *big.Float {
	unit := inversePowerOfTwo(slices.Max(rs.maxAbs))
	maxError := float64(rs.dim*(rs.dim+4)) * epsilon
	largest := max(slices.Max(rs.high), -slices.Min(rs.low)) * unit
	for j, maxAbs := range rs.maxAbs {
		slack := rs.space.slack[j] * unit
		maxError += float64(slack * (float64(maxAbs*unit*2) + slack))
	}
	if math.IsNaN(maxError) {
		maxError = math.Inf(1)
	}
	if maxError < tolerance*largest*largest {
		maxError = 0
	}
	list := newShortlist(maxError)
	for i := range rs.space.Len() {
		rs.spend(rs.rowCost())
		square := 0.0
		for _, f := range rs.space.Features(i) {
			f *= unit
			square += float64(f * f)
		}
		if -square < list.cut {
			list.add(i, -square)
		}
	}
	return rs.row(rs.exactLowest(list, func(i int) ratio {
		square := rs.product(rs.row(i), rs.row(i))
		square.num.Neg(square.num)
		return square
	})).length(rs.width)
}

// A shortlist keeps the examples that may have the lowest value on paper, given
// values that are each wrong by at most maxError. Where float64 cannot order the
// rows, as beside one value 1e16 times the rest, it keeps them all. The pass is
// then still linear, but several hundred times slower.
type shortlist struct {
	maxError float64
	cut      float64 // a value above this cannot be the lowest
	entries  []entry
}

type entry struct {
	example int
	value   float64
}

func newShortlist(maxError float64) shortlist { return shortlist{maxError: maxError, cut: math.Inf(1)} }

func (s *shortlist) add(example int, value float64) {
	cut := value + float64(2*s.maxError)
	if cut+float64(2*s.maxError) < s.cut {
		s.entries = s.entries[:0]
	}
	s.cut = min(s.cut, cut)
	s.entries = append(s.entries, entry{example, value})
}

// exactLowest returns the first listed example with the lowest exact value, or none.
func (rs *rowSet) exactLowest(list shortlist, value func(example int) ratio) int {
	if len(list.entries) == 1 {
		return list.entries[0].example
	}
	best, least := none, ratio{}
	for _, e := range list.entries {
		rs.spend(2)
		if e.value > list.cut {
			continue
		}
		if v := value(e.example); best == none || rs.compare(v, least) < 0 {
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

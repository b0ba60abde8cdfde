package proof

import (
	"math/big"
	"slices"
	"strconv"

	"example.com/perceptron/sim"
)

// witness turns a combination of rows that is 0 into shares. It checks them afresh
// against the rows, and returns nil if they prove nothing.
func (rs *rowSet) witness(blend combination) (shares []Share, meet []sim.Number) {
	var rows, positiveRows []vector
	var positiveWeights []*big.Int
	for i, k := range blend.vertices {
		if blend.weights[i].Sign() <= 0 {
			return nil, nil
		}
		rows = append(rows, rs.row(k[0]))
		if rs.space.Label(k[0]) > 0 {
			positiveRows = append(positiveRows, rows[i])
			positiveWeights = append(positiveWeights, blend.weights[i])
		}
	}
	if !rs.combine(rows, blend.weights).isZero() {
		return nil, nil
	}
	whole := total(blend.weights)
	if rs.bias {
		whole = total(positiveWeights)
		sum := rs.combine(positiveRows, positiveWeights)
		meet = rs.features(vector{sum.num, rs.times(sum.den, whole)})
	}
	for i, share := range rs.numbers(blend.weights, whole) {
		shares = append(shares, Share{blend.vertices[i][0], share})
	}
	slices.SortFunc(shares, func(a, b Share) int { return a.Example - b.Example })
	return shares, meet
}

// features returns the true features of a blend of rows, whose units may be rounded.
func (rs *rowSet) features(blend vector) []sim.Number {
	features := make([]sim.Number, rs.dim)
	for j, divisor := range rs.space.divisors {
		rs.spend(3000)
		undivided := rs.reduce(rs.times(blend.num[j], rs.units.den), rs.times(blend.den, rs.units.num[j]))
		features[j] = sim.Fraction(undivided.Quo(undivided, divisor))
	}
	return features
}

func (work *budget) numbers(nums []*big.Int, den *big.Int) []sim.Number {
	numbers := make([]sim.Number, len(nums))
	for j, num := range nums {
		work.spend(3000)
		numbers[j] = sim.Fraction(work.reduce(num, den))
	}
	return numbers
}

// band returns the widest empty band of examples that are known to be separable.
func (rs *rowSet) band(v Verdict) *Band {
	if slices.Contains(rs.first[:], none) {
		return nil
	}
	if !rs.bias {
		return &Band{v.Separator, v.Margin, slices.Clone(v.Support)}
	}
	near := polytope{rowSet: rs, paired: true}.nearest()
	near.distance = quo(near.distance, big.NewFloat(2))

	// The bias cancels in a sum of two rows, so the direction has none. The middle
	// line's bias is half the difference between the classes' lowest scores.
	u := vector{near.direction.num, one}
	lowest := rs.lowest(u, near.distance)
	difference := rs.combine([]vector{rs.row(lowest[1]), rs.row(lowest[0])}, []*big.Int{one, big.NewInt(-1)})
	middle := vector{make([]*big.Int, rs.width), one}
	twice := new(big.Int).Lsh(difference.den, 1)
	for j, n := range u.num[:rs.dim] {
		middle.num[j] = rs.times(n, twice)
	}
	middle.num[rs.dim] = rs.dot(u.num, difference.num)

	line := rs.roundLine(middle, rs.dim, near)
	if !isFinite(line.B.Float()) {
		return nil
	}
	return &Band{line, toFloat(near.distance), near.examples()}
}

// roundLine scales the line u to unit length, measured over its first coordinates.
// It uses the fewest digits that keep the line at near's distance from every
// example, or fractions if 17 are too few.
func (rs *rowSet) roundLine(u vector, coordinates int, near nearestPoint) sim.Weights {
	length := vector{u.num, one}.length(coordinates)
	support := near.examples()
	for _, digits := range []int{8, 12, 17} {
		rounded := make([]sim.Number, rs.width)
		for j, n := range u.num {
			rs.spend(1000)
			f, _ := strconv.ParseFloat(strconv.FormatFloat(toFloat(quo(newFloat().SetInt(n), length)), 'e', digits-1, 64), 64)
			rounded[j] = sim.Float(f)
		}
		line := rs.lineOf(rounded)
		v, ok := rs.vectorOfLine(line)
		if !ok {
			break
		}
		want := mul(near.distance, v.length(coordinates))
		tooNear := func(i int) bool { return !nearly(rs.score(v, i).float(), want, 2*tolerance) }
		if !slices.ContainsFunc(support, tooNear) && !tooNear(rs.worst(v, near.distance)) {
			return line
		}
	}
	unit, _ := length.SetPrec(64).Rat(nil)
	scaled := make([]*big.Int, rs.width)
	for j, n := range u.num {
		scaled[j] = rs.times(n, unit.Denom())
	}
	return rs.lineOf(rs.numbers(scaled, unit.Num()))
}

func (rs *rowSet) lineOf(numbers []sim.Number) sim.Weights {
	line := sim.Weights{W: numbers[:rs.dim:rs.dim]}
	if rs.bias {
		line.B = numbers[rs.dim]
	}
	return line
}

func (rs *rowSet) vectorOfLine(line sim.Weights) (u vector, ok bool) {
	if len(line.W) != rs.dim {
		return vector{}, false
	}
	values := make([]*big.Rat, rs.width)
	for j, n := range append(slices.Clip(line.W), line.B)[:rs.width] {
		rs.spend(1500)
		if !isFinite(n.Float()) {
			return vector{}, false
		}
		values[j] = n.Rat()
	}
	return rs.vectorOf(values), true
}

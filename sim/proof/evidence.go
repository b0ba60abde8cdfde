package proof

import (
	"math/big"
	"slices"
	"strconv"

	"example.com/perceptron/sim"
)

// witness turns a blend of rows that is 0 into shares. It checks them afresh
// against the rows, and returns nil if they prove nothing.
func (c *cloud) witness(blend corral) (shares []Share, meet []sim.Number) {
	var rows, positiveRows []vector
	var positiveWeights []*big.Int
	for i, k := range blend.corners {
		if blend.weights[i].Sign() <= 0 {
			return nil, nil
		}
		rows = append(rows, c.row(k[0]))
		if c.space.Label(k[0]) > 0 {
			positiveRows, positiveWeights = append(positiveRows, rows[i]), append(positiveWeights, blend.weights[i])
		}
	}
	if !c.combine(rows, blend.weights).isZero() {
		return nil, nil
	}
	whole := total(blend.weights)
	if c.bias {
		whole = total(positiveWeights)
		sum := c.combine(positiveRows, positiveWeights)
		meet = c.numbers(sum.num[:c.dim], c.times(sum.den, whole))
	}
	for i, share := range c.numbers(blend.weights, whole) {
		shares = append(shares, Share{blend.corners[i][0], share})
	}
	slices.SortFunc(shares, func(a, b Share) int { return a.Example - b.Example })
	return shares, meet
}

func (m *meter) numbers(nums []*big.Int, den *big.Int) []sim.Number {
	numbers := make([]sim.Number, len(nums))
	for j, num := range nums {
		m.spend(3000)
		numbers[j] = sim.Fraction(m.reduce(num, den))
	}
	return numbers
}

// band returns the widest empty band of examples that are known to be separable.
func (c *cloud) band(v Verdict) *Band {
	if slices.Contains(c.first[:], none) {
		return nil
	}
	if !c.bias {
		return &Band{v.Separator, v.Margin, slices.Clone(v.Support)}
	}
	near := body{cloud: c, paired: true}.nearest()
	near.distance = quo(near.distance, big.NewFloat(2))

	// The direction has no bias. The middle's is half the difference of the classes' lowest scores.
	u := vector{near.direction.num, one}
	lowest := c.lowest(u, near.distance)
	difference := c.combine([]vector{c.row(lowest[1]), c.row(lowest[0])}, []*big.Int{one, big.NewInt(-1)})
	middle := vector{make([]*big.Int, c.width), one}
	twice := new(big.Int).Lsh(difference.den, 1)
	for j, n := range u.num[:c.dim] {
		middle.num[j] = c.times(n, twice)
	}
	middle.num[c.dim] = c.dot(u.num, difference.num)

	line := c.shorten(middle, c.dim, near)
	if !isFinite(line.B.Float()) {
		return nil
	}
	return &Band{line, toFloat(near.distance), near.examples()}
}

// shorten scales the line u so that its first so many coordinates have unit
// length, and writes it in as few digits as keep it at near's distance from
// every example.
func (c *cloud) shorten(u vector, coordinates int, near approach) sim.Weights {
	length := vector{u.num, one}.length(coordinates)
	support := near.examples()
	for _, digits := range []int{8, 12, 17} {
		rounded := make([]sim.Number, c.width)
		for j, n := range u.num {
			c.spend(1000)
			f, _ := strconv.ParseFloat(strconv.FormatFloat(toFloat(quo(newFloat().SetInt(n), length)), 'e', digits-1, 64), 64)
			rounded[j] = sim.Float(f)
		}
		line := c.lineOf(rounded)
		v, ok := c.vectorOfLine(line)
		if !ok {
			break
		}
		want := mul(near.distance, v.length(coordinates))
		tooNear := func(i int) bool { return !nearly(c.score(v, i).float(), want, 2*leeway) }
		if !slices.ContainsFunc(support, tooNear) && !tooNear(c.worst(v, near.distance)) {
			return line
		}
	}
	unit, _ := length.SetPrec(64).Rat(nil)
	scaled := make([]*big.Int, c.width)
	for j, n := range u.num {
		scaled[j] = c.times(n, unit.Denom())
	}
	return c.lineOf(c.numbers(scaled, unit.Num()))
}

func (c *cloud) lineOf(numbers []sim.Number) sim.Weights {
	line := sim.Weights{W: numbers[:c.dim:c.dim]}
	if c.bias {
		line.B = numbers[c.dim]
	}
	return line
}

func (c *cloud) vectorOfLine(line sim.Weights) (u vector, ok bool) {
	if len(line.W) != c.dim {
		return vector{}, false
	}
	values := make([]*big.Rat, c.width)
	for j, n := range append(slices.Clip(line.W), line.B)[:c.width] {
		if c.spend(1500); !isFinite(n.Float()) {
			return vector{}, false
		}
		values[j] = n.Rat()
	}
	return c.vectorOf(values), true
}

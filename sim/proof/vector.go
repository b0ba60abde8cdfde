package proof

import (
	"math/big"
	"slices"
)

// vector is an exact vector of whole numbers over one positive denominator.
// Unlike a list of big.Rat it never stops to reduce a fraction. Its numbers are
// shared, and never changed.
type vector struct {
	num []*big.Int
	den *big.Int
}

// ratio is an unreduced fraction with a positive denominator.
type ratio struct{ num, den *big.Int }

var one = big.NewInt(1)

func (v vector) isZero() bool {
	return !slices.ContainsFunc(v.num, func(n *big.Int) bool { return n.Sign() != 0 })
}

// length returns the length of the first so many coordinates.
func (v vector) length(coordinates int) *big.Float {
	sum := newFloat()
	for _, n := range v.num[:coordinates] {
		f := newFloat().SetInt(n)
		sum.Add(sum, f.Mul(f, f))
	}
	return quo(sum.Sqrt(sum), newFloat().SetInt(v.den))
}

func (m *meter) times(a, b *big.Int) *big.Int {
	m.product(a, b)
	return new(big.Int).Mul(a, b)
}

// over divides a by one of its divisors.
func (m *meter) over(a, divisor *big.Int) *big.Int {
	m.product(a, divisor)
	return new(big.Int).Quo(a, divisor)
}

func (m *meter) gcd(a, b *big.Int) *big.Int {
	m.reduction(a, b)
	return new(big.Int).GCD(nil, nil, a, b)
}

func (m *meter) lcm(a, b *big.Int) *big.Int {
	if a.Cmp(b) == 0 || b.Cmp(one) == 0 {
		return a
	}
	return m.times(a, m.over(b, m.gcd(a, b)))
}

func (m *meter) reduce(num, den *big.Int) *big.Rat {
	m.reduction(num, den)
	return new(big.Rat).SetFrac(num, den)
}

func (m *meter) vectorOf(values []*big.Rat) vector {
	v := vector{make([]*big.Int, len(values)), one}
	for _, r := range values {
		v.den = m.lcm(v.den, r.Denom())
	}
	for j, r := range values {
		v.num[j] = m.times(r.Num(), m.over(v.den, r.Denom()))
	}
	return v
}

func (m *meter) dot(a, b []*big.Int) *big.Int {
	var sum, term big.Int
	for j := range a {
		m.product(a[j], b[j])
		sum.Add(&sum, term.Mul(a[j], b[j]))
	}
	return &sum
}

// combine returns Σ weight·vector.
func (m *meter) combine(vectors []vector, weights []*big.Int) vector {
	sum := vector{make([]*big.Int, len(vectors[0].num)), one}
	for _, v := range vectors {
		sum.den = m.lcm(sum.den, v.den)
	}
	factors, column := make([]*big.Int, len(vectors)), make([]*big.Int, len(vectors))
	for i, v := range vectors {
		factors[i] = m.times(weights[i], m.over(sum.den, v.den))
	}
	for j := range sum.num {
		for i, v := range vectors {
			column[i] = v.num[j]
		}
		sum.num[j] = m.dot(factors, column)
	}
	return sum
}

func (m *meter) compare(a, b ratio) int {
	if a.den.Cmp(b.den) == 0 {
		return a.num.Cmp(b.num)
	}
	return m.times(a.num, b.den).Cmp(m.times(b.num, a.den))
}

func total(numbers []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, n := range numbers {
		sum.Add(sum, n)
	}
	return sum
}

// Lengths need square roots, so they are big.Float: with the exact value's
// sign, some 38 of its digits, and no overflow.
func newFloat() *big.Float { return new(big.Float).SetPrec(128) }

func (r ratio) float() *big.Float { return quo(newFloat().SetInt(r.num), newFloat().SetInt(r.den)) }

func mul(a, b *big.Float) *big.Float { return newFloat().Mul(a, b) }
func quo(a, b *big.Float) *big.Float { return newFloat().Quo(a, b) }

func toFloat(f *big.Float) float64 {
	nearest, _ := f.Float64()
	return nearest
}

// nearly reports whether got falls short of a positive want by at most that part of it.
func nearly(got, want *big.Float, part float64) bool { return toFloat(quo(got, want)) >= 1-part }

package proof

import (
	"math/big"
	"slices"
)

// A vector is exact: it holds whole numbers over one positive denominator.
// Unlike a list of big.Rat it never stops to reduce a fraction. Its numbers are
// shared, and never changed.
type vector struct {
	num []*big.Int
	den *big.Int
}

// A ratio is an unreduced fraction with a positive denominator.
type ratio struct{ num, den *big.Int }

var one = big.NewInt(1)

func (v vector) isZero() bool {
	return !slices.ContainsFunc(v.num, func(n *big.Int) bool { return n.Sign() != 0 })
}

// length returns the length of v cut to that many coordinates.
func (v vector) length(coordinates int) *big.Float {
	sum := newFloat()
	for _, n := range v.num[:coordinates] {
		f := newFloat().SetInt(n)
		sum.Add(sum, f.Mul(f, f))
	}
	return quo(sum.Sqrt(sum), newFloat().SetInt(v.den))
}

func (work *budget) times(a, b *big.Int) *big.Int {
	work.spend(productCost(a, b))
	return new(big.Int).Mul(a, b)
}

// divide is for a divisor that leaves no remainder.
func (work *budget) divide(a, divisor *big.Int) *big.Int {
	work.spend(productCost(a, divisor))
	return new(big.Int).Quo(a, divisor)
}

func (work *budget) gcd(a, b *big.Int) *big.Int {
	work.spend(gcdCost(a, b))
	return new(big.Int).GCD(nil, nil, a, b)
}

func (work *budget) lcm(a, b *big.Int) *big.Int {
	if a.Cmp(b) == 0 || b.Cmp(one) == 0 {
		return a
	}
	return work.times(a, work.divide(b, work.gcd(a, b)))
}

func (work *budget) reduce(num, den *big.Int) *big.Rat {
	work.spend(gcdCost(num, den))
	return new(big.Rat).SetFrac(num, den)
}

func (work *budget) vectorOf(values []*big.Rat) vector {
	v := vector{make([]*big.Int, len(values)), one}
	for _, r := range values {
		v.den = work.lcm(v.den, r.Denom())
	}
	for j, r := range values {
		v.num[j] = work.times(r.Num(), work.divide(v.den, r.Denom()))
	}
	return v
}

func (work *budget) dot(a, b []*big.Int) *big.Int {
	var sum, term big.Int
	for j := range a {
		work.spend(productCost(a[j], b[j]))
		sum.Add(&sum, term.Mul(a[j], b[j]))
	}
	return &sum
}

// product returns u·v.
func (work *budget) product(u, v vector) ratio {
	return ratio{work.dot(u.num, v.num), work.times(u.den, v.den)}
}

// combine returns Σ weight·vector.
func (work *budget) combine(vectors []vector, weights []*big.Int) vector {
	sum := vector{make([]*big.Int, len(vectors[0].num)), one}
	for _, v := range vectors {
		sum.den = work.lcm(sum.den, v.den)
	}
	factors := make([]*big.Int, len(vectors))
	for i, v := range vectors {
		factors[i] = work.times(weights[i], work.divide(sum.den, v.den))
	}
	column := make([]*big.Int, len(vectors))
	for j := range sum.num {
		for i, v := range vectors {
			column[i] = v.num[j]
		}
		sum.num[j] = work.dot(factors, column)
	}
	return sum
}

func (work *budget) compare(a, b ratio) int {
	if a.den.Cmp(b.den) == 0 {
		return a.num.Cmp(b.num)
	}
	return work.times(a.num, b.den).Cmp(work.times(b.num, a.den))
}

func total(numbers []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, n := range numbers {
		sum.Add(sum, n)
	}
	return sum
}

// Lengths need square roots, so they are big.Float. This precision keeps the
// exact value's sign and some 38 of its digits, and cannot overflow.
func newFloat() *big.Float { return new(big.Float).SetPrec(128) }

func (r ratio) float() *big.Float { return quo(newFloat().SetInt(r.num), newFloat().SetInt(r.den)) }

func mul(a, b *big.Float) *big.Float { return newFloat().Mul(a, b) }
func quo(a, b *big.Float) *big.Float { return newFloat().Quo(a, b) }

func toFloat(f *big.Float) float64 {
	nearest, _ := f.Float64()
	return nearest
}

// nearly reports whether got is at least (1 − part)·want, for a positive want.
func nearly(got, want *big.Float, part float64) bool { return toFloat(quo(got, want)) >= 1-part }

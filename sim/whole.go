package sim

import (
	"math"
	"math/big"
)

// Whole returns example i's features on paper as they are before each is divided
// by its Divisor, followed by the bias's input of 1. They are numerators over one
// denominator, so the last is that denominator. Leaving the division out keeps them
// short: a denominator for all the standardised features has the digits of every σ.
func (s *Space) Whole(i int) []big.Int {
	row := make([]big.Int, s.dim+1)
	denominator := &row[s.dim]
	if s.featureMap.binary() {
		for j, f := range s.Features(i) {
			row[j].SetInt64(int64(f))
		}
		denominator.SetInt64(1)
		return row
	}
	if s.featureMap.ofUnits() {
		wholeDecimals(row[:s.dim], denominator, s.Features(i))
		return row
	}
	inputs := row[:len(s.scalings)]
	wholeDecimals(inputs, denominator, s.examples[i].X)
	var a, b big.Int
	if s.featureMap.Scale != Unscaled {
		means, over := s.wholeMeans()
		for j := range inputs {
			inputs[j].Set(a.Sub(a.Mul(&inputs[j], over), b.Mul(&means[j], denominator)))
		}
		denominator.Mul(denominator, over)
	}
	if len(s.featureMap.Lift) > 0 {
		for k, p := range s.featureMap.Lift {
			row[len(inputs)+k].Mul(&inputs[p[0]], &inputs[p[1]])
		}
		for j := range inputs {
			inputs[j].Mul(&inputs[j], denominator)
		}
		denominator.Mul(denominator, denominator)
	}
	return row
}

// Divisor returns, on paper, what standardising divides feature j by: its σ, the
// product of two for a lifted feature, or 1.
func (s *Space) Divisor(j int) *big.Rat {
	switch inputs := len(s.scalings); {
	case s.featureMap.ofUnits():
		return big.NewRat(1, 1)
	case j < inputs:
		return decimal(s.scalings[j].sigma)
	default:
		p := s.featureMap.Lift[j-inputs]
		return new(big.Rat).Mul(s.Divisor(p[0]), s.Divisor(p[1]))
	}
}

// wholeDecimals writes the values' shortest decimals as numerators over one power of ten.
func wholeDecimals(numerators []big.Int, denominator *big.Int, values []float64) {
	exponents, least := make([]int, len(values)), 0
	for j, f := range values {
		digits, exponent := decimalDigits(f)
		numerators[j].SetInt64(digits)
		exponents[j], least = exponent, min(least, exponent)
	}
	var power big.Int
	for j, exponent := range exponents {
		if exponent > least {
			numerators[j].Mul(&numerators[j], setPowerOfTen(&power, exponent-least))
		}
	}
	setPowerOfTen(denominator, -least)
}

func setPowerOfTen(z *big.Int, exponent int) *big.Int {
	if exponent <= 18 { // These fit an int64, and Exp is slow.
		return z.SetInt64(int64(math.Pow10(exponent)))
	}
	return z.Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// wholeMeans returns the inputs' means as numerators over one denominator.
func (s *Space) wholeMeans() (numerators []big.Int, denominator *big.Int) {
	inputs := len(s.scalings)
	if s.means == nil {
		s.means = make([]big.Int, inputs+1)
		over := s.means[inputs].SetInt64(1)
		for _, c := range s.scalings {
			over.Mul(over, missingFactor(over, c.exactMean().Denom()))
		}
		for j, c := range s.scalings {
			numeratorOver(&s.means[j], c.exactMean(), over)
		}
	}
	return s.means[:inputs], &s.means[inputs]
}

// maxCachedNumbers bounds the cache of whole rows, which take several times the room of float64 ones.
const maxCachedNumbers = 1 << 18

// cachedWhole is Whole for the exact engine, which comes back to the same examples. The row is not to be changed.
func (s *Space) cachedWhole(i int) []big.Int {
	row, known := s.wholeRows[i]
	if !known {
		row = s.Whole(i)
		if len(s.wholeRows)*len(row) < maxCachedNumbers {
			s.wholeRows[i] = row
		}
	}
	return row
}

// missingFactor returns the least number that makes n a multiple of divisor.
func missingFactor(n, divisor *big.Int) *big.Int {
	factor := new(big.Int).GCD(nil, nil, n, divisor)
	return factor.Quo(divisor, factor)
}

func numeratorOver(into *big.Int, r *big.Rat, denominator *big.Int) {
	into.Quo(denominator, r.Denom()).Mul(into, r.Num())
}

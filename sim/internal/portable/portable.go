// Package portable has Exp, Log and Tanh that give the same bits on every target,
// which those of package math do not. They use only +, −, × and ÷, which IEEE 754
// defines to the last bit, and float64(…) round each product forbids fusing it.
package portable

import "math"

// ln2High has so few bits that its product with any exponent is exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if !(x > -746 && x < 710) {
		return max(0, x*math.Inf(1)) // This is 0, +Inf or NaN.
	}
	k, high, low := reduce(x)
	// 2^k may be out of range where the result is not, so it comes as two factors.
	return float64((1 + (high + (taylorRest(high-low) - low))) * twoTo(k>>1) * twoTo(k-k>>1))
}

// reduce writes x as k·ln 2 + r, with r = high − low. Then e^x is 2^k·e^r, and r is small enough for Taylor's series.
func reduce(x float64) (k int64, high, low float64) {
	whole := math.Floor(float64(x*math.Log2E) + 0.5)
	return int64(whole), x - float64(whole*ln2High), float64(whole * ln2Low)
}

// taylorRest returns e^r − 1 − r. It sums the terms in pairs, which a processor can work on side by side.
func taylorRest(r float64) float64 {
	r2 := float64(r * r)
	r4 := float64(r2 * r2)
	return float64(r2 * ((1./2 + float64(r*(1./6))) + float64(r2*(1./24+float64(r*(1./120)))) +
		float64(r4*((1./720+float64(r*(1./5040)))+float64(r2*(1./40320+float64(r*(1./362880))))+
			float64(r4*((1./3628800+float64(r*(1./39916800)))+float64(r2*(1./479001600+float64(r*(1./6227020800))))))))))
}

func twoTo(k int64) float64 { return math.Float64frombits(uint64(k+1023) << 52) }

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if !(x > 0 && x <= math.MaxFloat64) {
		return math.Log(x) // This is an infinity or NaN.
	}
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = m+m, exponent-1
	}
	// With f = m − 1 and s = f/(2 + f), ln m = 2s + 2s³/3 + 2s⁵/5 + …, and 2s = f − s·f.
	f, k := m-1, float64(exponent)
	s := f / (2 + f)
	z, series := float64(s*s), 0.0
	for odd := 23.0; odd > 1; odd -= 2 {
		series = float64(z * (series + 2/odd))
	}
	return float64(k*ln2High) + (f - (float64(s*(f-series)) - float64(k*ln2Low)))
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	one := [1]float64{x}
	TanhAll(one[:])
	return one[0]
}

// TanhAll replaces each number by its Tanh. It makes no call, because in WebAssembly a call costs as much as the arithmetic.
func TanhAll(list []float64) {
	for j, x := range list {
		switch size := math.Abs(x); {
		case size >= 20:
			list[j] = math.Copysign(1, x)
		case size >= 0.625:
			k, high, low := reduce(size + size)
			exp := float64((1 + (high + (taylorRest(high-low) - low))) * twoTo(k))
			list[j] = math.Copysign(1-2/(exp+1), x)
		default:
			// Near 0 that difference would lose digits. This is Lambert's continued fraction,
			// x/(1 + x²/(3 + x²/(5 + … x²/15))), multiplied out and written as x less a small part.
			z := float64(x * x)
			above := 675675 + float64(z*(45045+float64(z*(594+z))))
			below := 2027025 + float64(z*(945945+float64(z*(51975+float64(z*(630+z))))))
			list[j] = x - float64(x*z*above)/below
		}
	}
}

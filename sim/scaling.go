package sim

import (
	"bytes"
	"math"
	"math/big"
	"strconv"
	"sync"
)

// epsilon is twice the largest relative error of one float64 operation.
const epsilon = 0x1p-52

// scaling maps one input x to (x − mean)/sigma.
type scaling struct {
	mean, sigma float64
	paperMean   func() *big.Rat
	meanSlack   float64 // bounds the distance from mean to paperMean
}

func fitScaling(examples []Example, input int, scale Scale, arithmetic Arithmetic) scaling {
	s := scaling{sigma: 1, paperMean: func() *big.Rat { return new(big.Rat) }}
	if scale == Unscaled || len(examples) == 0 {
		return s
	}
	n := float64(len(examples))
	sum, reach := 0.0, 0.0
	for _, e := range examples {
		sum += e.X[input]
		if size := math.Abs(e.X[input]); size > reach {
			reach = size
		}
	}
	s.mean, s.meanSlack = sum/n, (n+2)*epsilon*reach
	s.paperMean = sync.OnceValue(func() *big.Rat { return paperMean(examples, input) })
	if arithmetic == Exact {
		s.mean, _ = s.paperMean().Float64()
	}
	if scale == Standardise {
		s.sigma = deviation(examples, input, s.mean, arithmetic)
	}
	return s
}

func deviation(examples []Example, input int, mean float64, arithmetic Arithmetic) float64 {
	squares := 0.0
	for _, e := range examples {
		d := e.X[input] - mean
		squares += float64(d * d)
	}
	sigma := math.Sqrt(squares / float64(len(examples)))
	if sigma == 0 {
		return 1
	}
	if arithmetic == Exact {
		sigma, _ = strconv.ParseFloat(strconv.FormatFloat(sigma, 'e', 5, 64), 64)
	}
	return sigma
}

func (s scaling) apply(x float64) float64 { return (x - s.mean) / s.sigma }

func (s scaling) applyOnPaper(x float64) *big.Rat {
	r := decimal(x)
	if mean := s.paperMean(); mean.Sign() != 0 {
		r.Sub(r, mean)
	}
	if s.sigma != 1 {
		r.Quo(r, decimal(s.sigma))
	}
	return r
}

// paperMean sums digits by power of ten, since a big.Rat would reduce its
// fraction once for every example.
func paperMean(examples []Example, input int) *big.Rat {
	// The halves of a sum of 64-bit digits cannot overflow within 2^31 examples.
	type halves struct{ high, low int64 }
	const leastExponent, exponents = -340, 650
	sums := make([]halves, exponents)
	for i := range examples {
		digits, exponent := decimalDigits(examples[i].X[input])
		sum := &sums[exponent-leastExponent]
		sum.high += digits >> 32
		sum.low += digits & (1<<32 - 1)
	}
	mean := new(big.Rat)
	for i, sum := range sums {
		if sum != (halves{}) {
			whole := big.NewInt(sum.high)
			whole.Lsh(whole, 32).Add(whole, big.NewInt(sum.low))
			part, _ := new(big.Rat).SetString(whole.String() + "e" + strconv.Itoa(i+leastExponent))
			mean.Add(mean, part)
		}
	}
	return mean.Quo(mean, big.NewRat(int64(len(examples)), 1))
}

// decimalDigits returns f's shortest decimal as digits × 10^exponent.
func decimalDigits(f float64) (digits int64, exponent int) {
	if f == 0 {
		return 0, 0
	}
	if digits, exponent, ok := everydayDigits(math.Abs(f)); ok {
		if f < 0 {
			digits = -digits
		}
		return digits, exponent
	}
	var buffer [32]byte
	mantissa, power, _ := bytes.Cut(strconv.AppendFloat(buffer[:0], math.Abs(f), 'e', -1, 64), []byte("e"))
	exponent, _ = strconv.Atoi(string(power))
	for _, c := range mantissa {
		if c != '.' {
			digits = 10*digits + int64(c-'0')
			exponent--
		}
	}
	return digits * int64(sign(f)), exponent + 1
}

// everydayDigits is decimalDigits without strconv, which is slow in wasm, for f
// from about 1e-6 to 1e15. It gives up on a close call.
//
// It scales f so that neighbouring float64s are 1 to 10 apart. At most one
// multiple of ten then reads back as f, and is the shortest decimal. If there is
// none, that is the nearest whole number.
func everydayDigits(f float64) (digits int64, exponent int, ok bool) {
	const closeCall = 1e-6
	bits := math.Float64bits(f)
	places := int(math.Ceil(float64(1075-int(bits>>52)) * (math.Ln2 / math.Ln10)))
	if places < 1 || places > 22 { // 1e22 is the last exact power
		return 0, 0, false
	}
	power := math.Pow10(places)
	whole, rest := exactProduct(f, power) // whole is at least 2^52, so it has no fraction
	halfGap := float64((math.Float64frombits(bits+1)-f)*power) / 2
	nearest := math.Floor(rest + 0.5)
	digits, rest = int64(whole)+int64(nearest), rest-nearest
	ten := (digits + 5) / 10 * 10
	if digits%10 == 5 && rest < 0 {
		ten -= 10
	}
	distance := math.Abs(float64(digits-ten) + rest)
	switch {
	case distance == 0:
		return ten, -places, true
	case bits<<12 == 0: // a power of two has a nearer neighbour below
		return 0, 0, false
	case distance < halfGap-closeCall:
		return ten, -places, true
	}
	return digits, -places, distance > halfGap+closeCall && math.Abs(rest) < 0.5-closeCall
}

// exactProduct returns a·b rounded, and what the rounding lost, by Dekker's method.
func exactProduct(a, b float64) (rounded, lost float64) {
	a1, b1 := upperHalf(a), upperHalf(b)
	a2, b2 := a-a1, b-b1
	rounded = float64(a * b)
	return rounded, a1*b1 - rounded + a1*b2 + a2*b1 + a2*b2 // each product is exact, fused or not
}

func upperHalf(f float64) float64 {
	spread := float64(f * (1<<27 + 1))
	return spread - (spread - f)
}

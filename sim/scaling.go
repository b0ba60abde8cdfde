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
	exactMean   func() *big.Rat // computed on first use, because it is slow
	meanSlack   float64         // bounds the distance from mean to exactMean
}

func fitScaling(examples []Example, input int, scale Scale, arithmetic Arithmetic) scaling {
	s := scaling{sigma: 1, exactMean: func() *big.Rat { return new(big.Rat) }}
	if scale == Unscaled || len(examples) == 0 {
		return s
	}
	n := float64(len(examples))
	var sum, maxAbs float64
	for _, e := range examples {
		sum += e.X[input]
		if size := math.Abs(e.X[input]); size > maxAbs {
			maxAbs = size
		}
	}
	s.mean = sum / n
	s.meanSlack = (n + 2) * epsilon * maxAbs
	s.exactMean = sync.OnceValue(func() *big.Rat { return exactMean(examples, input) })
	if arithmetic == Exact {
		s.mean, _ = s.exactMean().Float64()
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

func (s scaling) applyExactly(x float64) *big.Rat {
	r := decimal(x)
	if mean := s.exactMean(); mean.Sign() != 0 {
		r.Sub(r, mean)
	}
	if s.sigma != 1 {
		r.Quo(r, decimal(s.sigma))
	}
	return r
}

// exactMean sums the digits for each power of ten apart, because a sum of big.Rat
// would reduce its fraction once for every example.
func exactMean(examples []Example, input int) *big.Rat {
	const leastExponent, exponents = -340, 650
	sums := make([]big.Int, exponents)
	var term big.Int
	for _, e := range examples {
		digits, exponent := decimalDigits(e.X[input])
		sum := &sums[exponent-leastExponent]
		sum.Add(sum, term.SetInt64(digits))
	}
	mean := new(big.Rat)
	for i := range sums {
		if sums[i].Sign() != 0 {
			part, _ := new(big.Rat).SetString(sums[i].String() + "e" + strconv.Itoa(i+leastExponent))
			mean.Add(mean, part)
		}
	}
	return mean.Quo(mean, big.NewRat(int64(len(examples)), 1))
}

// decimalDigits returns strconv's shortest decimal for f as digits × 10^exponent.
func decimalDigits(f float64) (digits int64, exponent int) {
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

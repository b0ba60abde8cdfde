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
		reach = max(reach, math.Abs(e.X[input]))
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
	sums := map[int]*big.Int{}
	var term big.Int
	for _, e := range examples {
		digits, exponent := decimalDigits(e.X[input])
		sum := sums[exponent]
		if sum == nil {
			sum = new(big.Int)
			sums[exponent] = sum
		}
		sum.Add(sum, term.SetInt64(digits))
	}
	mean := new(big.Rat)
	for exponent, sum := range sums {
		part, _ := new(big.Rat).SetString(sum.String() + "e" + strconv.Itoa(exponent))
		mean.Add(mean, part)
	}
	return mean.Quo(mean, big.NewRat(int64(len(examples)), 1))
}

// decimalDigits returns f's shortest decimal as digits × 10^exponent.
func decimalDigits(f float64) (digits int64, exponent int) {
	// No two decimals of 15 digits share a float64, so this one is f's.
	if millionths := math.Round(f * 1e6); math.Abs(millionths) < 1e15 && millionths/1e6 == f {
		return int64(millionths), -6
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

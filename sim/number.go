package sim

import (
	"encoding/json"
	"math"
	"math/big"
	"regexp"
	"strconv"

	"example.com/perceptron/sim/internal/fault"
)

// Number is a value of either arithmetic. A float64 stands, on paper, for its
// shortest round-trip decimal, so 0.1 is a tenth; a value that no float64
// stands for, such as a third, is held as a fraction. The zero value is 0.
type Number struct {
	float    float64
	fraction *big.Rat // nil if float stands for the value exactly
}

// Float returns the Number for f. There is no −0.
func Float(f float64) Number {
	if f == 0 {
		return Number{}
	}
	return Number{float: f}
}

// Fraction returns the Number for r.
func Fraction(r *big.Rat) Number {
	f, _ := r.Float64()
	if finite(f) && decimal(f).Cmp(r) == 0 {
		return Float(f)
	}
	return Number{Float(f).float, new(big.Rat).Set(r)}
}

// Float returns the nearest float64.
func (n Number) Float() float64 { return n.float }

// Rat returns the value on paper, as a new big.Rat. n must be finite.
func (n Number) Rat() *big.Rat {
	if n.fraction != nil {
		return new(big.Rat).Set(n.fraction)
	}
	return decimal(n.float)
}

// Rounded reports whether Float loses something of the value on paper.
func (n Number) Rounded() bool { return n.fraction != nil }

// Sign returns −1, 0 or +1.
func (n Number) Sign() int {
	if n.fraction != nil {
		return n.fraction.Sign()
	}
	return sign(n.float)
}

// Equal reports whether n and m are the same on paper.
func (n Number) Equal(m Number) bool {
	if n.fraction != nil && m.fraction != nil {
		return n.fraction.Cmp(m.fraction) == 0
	}
	return n == m
}

// String returns a shortest decimal or a fraction such as "1/3".
func (n Number) String() string {
	if n.fraction != nil {
		return n.fraction.String()
	}
	return strconv.FormatFloat(n.float, 'g', -1, 64)
}

// MarshalJSON writes a JSON number or, for a fraction, a string such as "1/3".
func (n Number) MarshalJSON() ([]byte, error) {
	if n.fraction != nil {
		return json.Marshal(n.String())
	}
	return json.Marshal(n.float)
}

var fractionSyntax = regexp.MustCompile(`^"-?[0-9]+/[0-9]+"$`)

// A longer fraction in a hostile file could cost hours of arithmetic.
const maxFractionLength = 20000

// UnmarshalJSON reads what MarshalJSON writes.
func (n *Number) UnmarshalJSON(data []byte) error {
	if len(data) <= maxFractionLength && fractionSyntax.Match(data) {
		if r, ok := new(big.Rat).SetString(string(data[1 : len(data)-1])); ok {
			*n = Fraction(r)
			if finite(n.float) {
				return nil
			}
		}
	} else if f, err := strconv.ParseFloat(string(data), 64); err == nil {
		*n = Float(f)
		return nil
	}
	return fault.New("fault.number", "{value} is not a finite number or a fraction such as \"1/3\"",
		"value", string(data[:min(len(data), 40)]))
}

// decimal reads f as its shortest round-trip decimal.
func decimal(f float64) *big.Rat {
	if f == math.Trunc(f) && math.Abs(f) < 1e15 {
		return new(big.Rat).SetInt64(int64(f))
	}
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(f, 'e', -1, 64))
	return r
}

func finite(f float64) bool { return f-f == 0 }

func sign(f float64) int {
	switch {
	case f > 0:
		return 1
	case f < 0:
		return -1
	}
	return 0
}

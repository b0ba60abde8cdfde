package explain

import (
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

// Equation is one line of a step's arithmetic.
type Equation struct {
	Label   string `json:"label"`   // It names the quantity in words, or is empty.
	Working string `json:"working"` // "δ = t − p = 1 − 0.425557"
	Result  string `json:"result"`  // "= 0.574443"
	// Corrects marks δ and what follows from it, which have the colour of the correction.
	Corrects bool `json:"corrects"`
}

func (e Equation) String() string {
	if e.Label == "" {
		return e.Working + " " + e.Result
	}
	return e.Label + ": " + e.Working + " " + e.Result
}

// An expression is written twice, as symbols and as rounded numbers. Its value is what
// a reader gets who calculates with those numbers, which may differ from what the run got.
type expression struct {
	symbols, numbers string
	value            float64
}

// quantity returns one symbol and its number.
func (n Notation) quantity(symbol string, value float64) expression {
	return n.quantityTo(locale.FloatDigits(value), symbol, value)
}

func (n Notation) quantityTo(digits int, symbol string, value float64) expression {
	e := expression{symbol, n.Digits(value, digits), locale.Round(value, digits)}
	if value < 0 {
		e.numbers = "(" + e.numbers + ")"
	}
	return e
}

// squashed is quantity for an output that is subtracted from 1. Near ±1 it has more digits, so that some are left.
func (n Notation) squashed(symbol string, value float64) expression {
	digits := locale.FloatDigits(value)
	if gap := 1 - math.Abs(value); gap > 0 && gap < 1e-3 {
		digits = min(16, 3-int(math.Floor(math.Log10(gap))))
	}
	return n.quantityTo(digits, symbol, value)
}

// bare returns a quantity's number without the brackets of a negative one.
func (e expression) bare() string { return strings.Trim(e.numbers, "()") }

var one = expression{"1", "1", 1}

func (e expression) minus(other expression) expression {
	return expression{e.symbols + " − " + other.symbols, e.bare() + " − " + other.numbers, e.value - other.value}
}

func (e expression) times(other expression) expression {
	return expression{e.symbols + " × " + other.symbols, e.numbers + " × " + other.numbers, e.value * other.value}
}

// within puts an expression between two texts, which make this value of it.
func (e expression) within(before, after string, value float64) expression {
	return expression{before + e.symbols + after, before + e.numbers + after, value}
}

// bracketed also keeps what is in the brackets on one line.
func (e expression) bracketed() expression {
	e.numbers = unbroken(e.numbers)
	return e.within("(", ")", e.value)
}

func (e expression) squared() expression { return e.within("", "²", e.value*e.value) }

// relation returns "=" if calculating with the rounded numbers gives the result as it is written, and else "≈".
func (n Notation) relation(calculated, result float64) string {
	if n.Float(calculated) == n.Float(result) {
		return "="
	}
	return "≈"
}

// equation writes "name = symbols = numbers = result". The name may be empty.
func (n Notation) equation(label, name string, e expression, result float64) Equation {
	working := unbroken(e.symbols) + " =\u00a0" + e.numbers
	if name != "" {
		working = name + "\u00a0=\u00a0" + working
	}
	written := n.relation(e.value, result) + " " + n.Float(result)
	if math.IsInf(result, 1) {
		written = "> 1e308" // The true result is finite, but too large for float64.
	}
	return Equation{Label: label, Working: working, Result: unbroken(written)}
}

func (e Equation) correcting() Equation {
	e.Corrects = true
	return e
}

func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

// sumRelation is the relation between a weighted sum, as calculation writes it, and its score.
func (n Notation) sumRelation(s sim.Step, f Fold) string {
	shown := func(value sim.Number) float64 { return locale.Round(value.Float(), locale.FloatDigits(value.Float())) }
	sum := 0.0
	for _, j := range f.Shown {
		sum += shown(s.Before.W[j]) * shown(s.X[j])
	}
	return n.relation(sum+shown(n.RestOf(f, s.Products))+shown(s.Before.B), s.Score.Float())
}

// glance writes a number for a diagram: with so many decimals, but with 2 to 5 significant digits.
// A number that would be too long for a node has a power of ten.
func (n Notation) glance(value float64, decimals int) string {
	if value == 0 || math.IsInf(value, 0) || math.IsNaN(value) {
		return n.Float(value)
	}
	power := int(math.Floor(math.Log10(math.Abs(value))))
	if power >= 6 || power < -3 {
		return n.Scientific(value, 2)
	}
	return n.Digits(value, min(5, max(2, decimals+power+1)))
}

package dataset

import (
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
)

// Digits chooses two classes among 1,797 handwritten digits of 8 × 8 cells, each
// from 0 to 16. They are from E. Alpaydin and C. Kaynak's Optical Recognition of
// Handwritten Digits, in the UCI repository, as scikit-learn ships them.
// The zero value chooses none.
type Digits struct {
	Positive int
	Negative int // It is another digit, or Rest.
}

// Rest stands for all the digits but the positive one.
const Rest = -1

// String returns "3,8", "8,rest" or "none".
func (d Digits) String() string {
	switch {
	case d == Digits{}:
		return "none"
	case d.Negative == Rest:
		return fmt.Sprint(d.Positive, ",rest")
	}
	return fmt.Sprint(d.Positive, ",", d.Negative)
}

// MarshalText writes what String returns.
func (d Digits) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

var digitsSyntax = regexp.MustCompile(`^ *([0-9]) *(?:[,; ] *(?:([0-9])|rest) *)?$`)

// UnmarshalText reads "3,8" or "8,rest". One digit alone is against the rest.
func (d *Digits) UnmarshalText(text []byte) error {
	match := digitsSyntax.FindStringSubmatch(string(text))
	if match == nil || match[1] == match[2] {
		return fault.New("fault.digits-syntax", "“{value}” is not a choice of digits: write two different ones, as in 3,8, or one against the rest, as in 8,rest",
			"value", string(text[:min(len(text), 40)]))
	}
	*d = Digits{int(match[1][0] - '0'), Rest}
	if match[2] != "" {
		d.Negative = int(match[2][0] - '0')
	}
	return nil
}

// Examples returns the pictures of the two classes in their published order.
// All callers share the cells, and must not change them.
func (d Digits) Examples() (examples []sim.Example) {
	if d == (Digits{}) {
		return nil
	}
	for _, digit := range handwriting() {
		switch {
		case digit.Label == d.Positive:
			examples = append(examples, sim.Example{X: digit.X, Label: 1})
		case digit.Label == d.Negative || d.Negative == Rest:
			examples = append(examples, sim.Example{X: digit.X, Label: -1})
		}
	}
	return examples
}

// digitsText has the digit of each picture on its first line. Each further line is one
// cell in base 17: of all the zeros, then of all the ones, and so on. That puts like
// values side by side, and so compresses a sixth better than a line for each picture.
//
//go:embed digits.txt
var digitsText string

// handwriting lists all the pictures, each with its digit for a label.
var handwriting = sync.OnceValue(func() []sim.Example {
	lines := strings.Fields(digitsText)
	labels, cells := lines[0], lines[1:]
	pictures := make([]sim.Example, len(labels))
	column := 0
	for digit := range 10 {
		for i := range pictures {
			if int(labels[i]-'0') != digit {
				continue
			}
			pictures[i] = sim.Example{X: make([]float64, len(cells)), Label: digit}
			for j, line := range cells {
				value, _ := strconv.ParseUint(line[column:column+1], 17, 8)
				pictures[i].X[j] = float64(value)
			}
			column++
		}
	}
	return pictures
})

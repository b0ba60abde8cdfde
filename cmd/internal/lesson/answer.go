package lesson

import (
	"cmp"
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
)

// decimals is the number of decimals to which a step rounds its figures. With 0 it does not round them.
type decimals int

const maxDecimals = 4 // A text shows this many of any figure.

func (d decimals) round(value float64) float64 {
	if d == 0 || math.Abs(value) >= 1e15 {
		return value
	}
	scale := math.Pow10(int(d))
	return math.Round(value*scale) / scale
}

// tolerance is half a unit of the last decimal, so a student may round there or keep more digits.
func (d decimals) tolerance() float64 {
	if d == 0 {
		return 0
	}
	return 0.5 / math.Pow10(int(d))
}

// accepts reports whether a typed number counts as a value. The rounded form that a text shows counts too.
func (s *step) accepts(typed, value float64) bool {
	shown, _ := locale.English().ParseFloat(locale.English().Float(value))
	within := max(s.Number.Within, s.Decimals.tolerance())
	return near(typed, value) || typed == shown || math.Abs(typed-value) <= within*(1+1e-9)
}

// parseAnswer reads a number or a fraction. If the right answer is whole, it also
// reads a count as the lab shows it, with its thousands grouped.
func parseAnswer(typed string, answer float64, language *locale.Locale) (float64, error) {
	given, err := language.ParseFloat(typed)
	if err == nil {
		return given, nil
	}
	if count, countErr := language.ParseCount(typed); countErr == nil && answer == math.Trunc(answer) {
		return float64(count), nil
	}
	above, below, _ := strings.Cut(typed, "/")
	numerator, aboveErr := language.ParseFloat(above)
	denominator, belowErr := language.ParseFloat(below)
	if cmp.Or(aboveErr, belowErr) == nil && denominator != 0 {
		return numerator / denominator, nil
	}
	return 0, err
}

package locale

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"example.com/perceptron/sim"
)

func (l *Locale) decimalMark() string { return l.T("language.decimal") }

// Count writes a whole number with its thousands grouped.
func (l *Locale) Count(n int) string { return l.group(l.marks(strconv.Itoa(n))) }

func (l *Locale) group(text string) string {
	if strings.Contains(text, "e") {
		return text
	}
	start := len(text) - len(strings.TrimPrefix(text, "−"))
	end := start + len(text[start:]) - len(strings.TrimLeft(text[start:], "0123456789"))
	for at := end - 3; at > start; at -= 3 {
		text = text[:at] + l.T("language.group") + text[at:]
	}
	return text
}

// Float writes f with six significant digits or four decimals, whichever keeps
// more. That hides rounding errors, and still shows a tiny value.
func (l *Locale) Float(f float64) string { return l.Digits(f, FloatDigits(f)) }

// FloatDigits returns the number of significant digits with which Float writes f.
func FloatDigits(f float64) int {
	if size := math.Abs(f); size >= 100 && size < 1e15 {
		return min(15, len(strconv.Itoa(int(size)))+4)
	}
	return 6
}

// Measure writes a bound or another large measurement: at most one decimal
// past a thousand, and the thousands grouped.
func (l *Locale) Measure(f float64) string {
	if size := math.Abs(f); size >= 1000 && size < 1e15 {
		return l.group(l.Full(math.Round(f*10) / 10))
	}
	return l.Digits(f, 6)
}

// Digits writes f rounded to so many significant digits.
func (l *Locale) Digits(f float64, digits int) string { return l.Full(Round(f, digits)) }

// Brief is Digits, but from a million on it writes a power of ten and not a row of zeros.
func (l *Locale) Brief(f float64, digits int) string {
	if rounded := Round(f, digits); math.Abs(rounded) >= 1e6 && !math.IsInf(f, 0) {
		return l.scientific(strconv.FormatFloat(rounded, 'e', -1, 64))
	}
	return l.Digits(f, digits)
}

// Round returns the number that Digits writes.
func Round(f float64, digits int) float64 {
	if rounded, err := strconv.ParseFloat(strconv.FormatFloat(f, 'e', digits-1, 64), 64); err == nil {
		return rounded
	}
	return f
}

// Scientific writes a finite f with a power of ten and so many significant digits: "1.2e8".
func (l *Locale) Scientific(f float64, digits int) string {
	return l.scientific(strconv.FormatFloat(f, 'e', digits-1, 64))
}

// Full writes every digit that f needs, for a field that the user edits.
func (l *Locale) Full(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "?"
	case math.IsInf(f, 0):
		return strings.NewReplacer("+Inf", "∞", "-Inf", "−∞").Replace(fmt.Sprint(f))
	case f == 0:
		return "0"
	case size < 1e-5 || size >= 1e15:
		return l.scientific(strconv.FormatFloat(f, 'e', -1, 64))
	}
	return l.marks(strconv.FormatFloat(f, 'f', -1, 64))
}

// Number writes n as Float does, also where it is beyond float64's range.
func (l *Locale) Number(n sim.Number) string {
	if f := n.Float(); n.Rounded() && (f == 0 || math.IsInf(f, 0)) {
		return l.scientific(new(big.Float).SetRat(n.Rat()).Text('g', 6))
	}
	return l.Float(n.Float())
}

func (l *Locale) scientific(text string) string {
	mantissa, power, _ := strings.Cut(text, "e")
	exponent, _ := strconv.Atoi(power)
	return l.marks(mantissa + "e" + strconv.Itoa(exponent))
}

func (l *Locale) marks(text string) string {
	return strings.ReplaceAll(strings.Replace(text, ".", l.decimalMark(), 1), "-", "−")
}

// Percent writes a share, such as 0.875, as "87.5%". Only 1 reads as 100%.
func (l *Locale) Percent(share float64) string {
	return l.Full(math.Floor(share*1000+1e-9)/10) + "%"
}

// Tuple writes "(0.5, 1)" or, with decimal commas, "(0,5; 1)".
func (l *Locale) Tuple(values ...sim.Number) string {
	texts := make([]string, len(values))
	for i, n := range values {
		texts[i] = l.Number(n)
	}
	return "(" + l.Join(texts) + ")"
}

// Point is Tuple for float64 values.
func (l *Locale) Point(x ...float64) string { return l.Tuple(sim.FloatWeights(x, 0).W...) }

// Join lists texts that may hold numbers.
func (l *Locale) Join(texts []string) string {
	if l.decimalMark() == "," {
		return strings.Join(texts, "; ")
	}
	return strings.Join(texts, ", ")
}

var (
	typedNumber  = regexp.MustCompile(`^[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?$`)
	maybeGrouped = regexp.MustCompile(`^[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}$`)
	typedCount   = regexp.MustCompile(`^\+?([0-9]+|[1-9][0-9]{0,2}([., ][0-9]{3})+)$`)
	typedMarks   = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ")
)

// ParseFloat reads a typed number, with a decimal point or comma in any language.
func (l *Locale) ParseFloat(typed string) (float64, error) {
	text := strings.TrimSpace(typedMarks.Replace(typed))
	if !typedNumber.MatchString(text) {
		return 0, Fail("number.bad", "text", shorten(typed), "example", 0.5)
	}
	if match := maybeGrouped.FindStringSubmatch(text); match != nil && match[1] != l.decimalMark() {
		return 0, Fail("number.ambiguous", "text", text,
			"whole", strings.Replace(text, match[1], "", 1), "decimal", strings.Replace(text, match[1], l.decimalMark(), 1))
	}
	f, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	mantissa, _, _ := strings.Cut(strings.ToLower(text), "e")
	if err != nil || f == 0 && strings.ContainsAny(mantissa, "123456789") {
		return 0, Fail("number.range", "text", shorten(typed))
	}
	return sim.Float(f).Float(), nil
}

// ParseCount reads a typed whole number that is not negative, grouped or not.
func (l *Locale) ParseCount(typed string) (int, error) {
	text := strings.TrimSpace(typedMarks.Replace(typed))
	if !typedCount.MatchString(text) {
		return 0, Fail("number.count", "text", shorten(typed))
	}
	n, err := strconv.Atoi(strings.NewReplacer(".", "", ",", "", " ", "").Replace(text))
	if err != nil || n > sim.MaxSteps {
		return 0, Fail("number.range", "text", shorten(typed))
	}
	return n, nil
}

// shorten cuts typed text to a length that an error message can quote.
func shorten(typed string) string { return Shorten(typed, 24) }

// Shorten cuts a user's text to so many letters, and marks the cut.
func Shorten(text string, letters int) string {
	if cut := fmt.Sprintf("%.*s", letters, text); len(cut) < len(text) {
		return cut + "…"
	}
	return text
}

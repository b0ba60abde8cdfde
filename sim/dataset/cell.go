package dataset

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A number is the value of a cell, if its point or comma is read as a decimal mark.
type number struct {
	value float64
	mark  byte // '.', ',' or 0
	// ambiguous means that the mark may as well group thousands, as in 1,234.
	ambiguous bool
	spaced    bool // A plain space groups its thousands.
	fraction  bool
}

var (
	plainSigns = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ")
	// These match groups of thousands that have only one reading: 1,234.5 and 1.234.567 and 1 234,5.
	groupedWithPoint = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+)(\.\d+)?$`)
	groupedWithComma = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((\.\d{3})+|( \d{3})+)(,\d+)?$`)
	dropCommas       = strings.NewReplacer(",", "", " ", "")
	dropPoints       = strings.NewReplacer(".", "", " ", "", ",", ".")
)

func parseNumber(cell string) (number, bool) {
	var n number
	marks, at := 0, 0
	for i := range len(cell) {
		switch c := cell[i]; {
		case c >= '0' && c <= '9', c == '-', c == '+', c == 'e', c == 'E':
		case c == '.' || c == ',':
			n.mark, at = c, i
			marks++
		case c == ' ':
			marks += 2 // A space can only group thousands.
			n.spaced = true
		case c == '/':
			return parseFraction(plainSigns.Replace(cell))
		case c >= 0x80:
			if plain := plainSigns.Replace(cell); plain != cell {
				n, ok := parseNumber(plain)
				n.spaced = strings.Contains(cell, " ")
				return n, ok
			}
			return n, false
		default:
			return n, false // ParseFloat would accept Inf, NaN and hexadecimal.
		}
	}
	switch {
	case marks == 1:
		whole := strings.TrimLeft(cell[:at], "+-")
		n.ambiguous = len(cell)-at == 4 && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' && !strings.ContainsAny(cell, "eE")
		if n.mark == ',' {
			if at == 0 || at == len(cell)-1 {
				return n, false // This comma is a stray separator.
			}
			cell = cell[:at] + "." + cell[at+1:]
		}
	case marks == 0:
	case groupedWithPoint.MatchString(cell):
		if n.mark != 0 { // Spaces alone say nothing about the decimal mark.
			n.mark = '.'
		}
		cell = dropCommas.Replace(cell)
	case groupedWithComma.MatchString(cell):
		n.mark = ','
		cell = dropPoints.Replace(cell)
	}
	value, err := strconv.ParseFloat(cell, 64)
	n.value = value + 0 // Adding 0 turns −0 into 0.
	return n, err == nil
}

// A leading zero, as in 01/02, marks a date.
var fractionSyntax = regexp.MustCompile(`^([-+]?(?:0|[1-9]\d{0,14}))/([1-9]\d{0,14})$`)

// parseFraction reads 1/2, but not a month or a season such as 3/2024 or 2023/24.
func parseFraction(cell string) (number, bool) {
	match := fractionSyntax.FindStringSubmatch(cell)
	if match == nil || isYear(match[1]) || isYear(match[2]) {
		return number{}, false
	}
	above, _ := strconv.ParseFloat(match[1], 64)
	below, _ := strconv.ParseFloat(match[2], 64)
	return number{value: above/below + 0, fraction: true}, true
}

func isYear(cell string) bool {
	year, _ := strconv.Atoi(cell)
	return year > 1900 && year < 2100
}

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

// sameLetters drops invisible characters, and gives Romanian's ș and ț for the ş and ţ of old keyboards.
var sameLetters = strings.NewReplacer("\u200b", "", "\ufeff", "", "ş", "ș", "ţ", "ț", "−", "-", "–", "-")

// fold makes names equal whatever their case and spacing, and however their accents were typed.
func fold(name string) string {
	name = strings.ToLower(strings.Join(strings.Fields(name), ""))
	if utf8.RuneCountInString(name) == len(name) {
		return name
	}
	return sameLetters.Replace(compose(name))
}

// maxName is the most characters that a scenario allows in a name.
const maxName = 300

// clip shortens a long name in its middle, since the questions of a survey often differ only at the end.
func clip(name string) string {
	const tail = maxName / 3
	if utf8.RuneCountInString(name) <= maxName {
		return name
	}
	letters := []rune(name)
	return string(letters[:maxName-tail-1]) + "…" + string(letters[len(letters)-tail:])
}

// labelKey is like fold, and also makes 1, +1 and 1.0 equal.
func labelKey(cell string) string {
	key := fold(cell)
	if digits, found := strings.CutSuffix(key, "-"); found && isNumber("-"+digits) {
		key = "-" + digits // Accountants write −1 as 1-, which as a name would sort above 1.
	}
	if n, ok := parseNumber(key); ok {
		return strconv.FormatFloat(n.value, 'g', -1, 64)
	}
	return key
}

// stripFormulaGuard removes the apostrophe that keeps a spreadsheet from running a name
// as a formula.
func stripFormulaGuard(name string) string {
	if len(name) > 1 && name[0] == '\'' && strings.IndexByte("=+-@'", name[1]) >= 0 {
		return name[1:]
	}
	return name
}

package dataset

import (
	"regexp"
	"strconv"
	"strings"
)

// A number is the value of a cell, if its point or comma is read as a decimal mark.
type number struct {
	value float64
	mark  byte // '.', ',' or 0
	// ambiguous means that the mark may as well group thousands, as in 1,234.
	ambiguous bool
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
		case c >= 0x80:
			if plain := plainSigns.Replace(cell); plain != cell {
				return parseNumber(plain)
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

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

func isMissing(cell string) bool {
	return cell == "" || cell == "?" || len(cell) <= 3 && (strings.EqualFold(cell, "NA") || strings.EqualFold(cell, "NaN"))
}

// fold makes names equal whatever their case and spacing.
func fold(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), "")) }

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

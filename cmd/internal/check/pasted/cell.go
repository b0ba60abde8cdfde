package pasted

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/sim/dataset"
)

// A Cell is a number, a word or a blank.
type Cell struct {
	Text  string
	Value float64 // It is NaN unless the cell is a number.
	// Stays means that the cell is a dash, a ditto mark or words such as "no change".
	Stays bool
	// So many digits follow the decimal mark, and this power of ten follows them.
	Decimals, Exponent int16
}

var blank = Cell{Value: math.NaN()}

// IsNumber reports whether the cell has a Value.
func (c Cell) IsNumber() bool { return !math.IsNaN(c.Value) }

// IsBlank reports whether the cell gives no value: it is empty, Stays, or is a filler such as "…" or "n/a".
func (c Cell) IsBlank() bool {
	return !c.IsNumber() && (c.Stays || strings.Trim(c.Text, "_./… ") == "" || strings.EqualFold(strings.Replace(c.Text, "/", "", 1), "na"))
}

// Says reports whether the cell is one of the words that some language lists under "check.words.LIST".
func (c Cell) Says(list string) bool {
	return slices.Contains(wordLists()[list], strings.Join(words(c.Text), ""))
}

func readCell(text string) Cell {
	value, ok := dataset.Number(text)
	if !ok {
		return Cell{Text: text, Value: math.NaN()}
	}
	mantissa, power, _ := strings.Cut(strings.ToLower(text), "e")
	cell := Cell{Text: text, Value: value}
	if power != "" {
		exponent, _ := strconv.ParseInt(strings.ReplaceAll(power, "−", "-"), 10, 14)
		cell.Exponent = int16(exponent)
	}
	if mark := strings.LastIndexAny(mantissa, ".,"); mark >= 0 {
		cell.Decimals = int16(min(len(mantissa)-mark-1, 1000))
	}
	return cell
}

var (
	// These are the ways in which NumPy, PyTorch, Python and LaTeX wrap a number.
	scalarCall   = regexp.MustCompile(`\b(?:np\.)?(?:float|int)\d+\(([^()]*)\)`)
	fractionCall = regexp.MustCompile(`Fraction\((-?\d+), (\d+)\)|\\[dt]?frac\{(-?\d+)\}\{(\d+)\}`)
	arrayCall    = regexp.MustCompile(`\b(?:array|tensor)\(([^()]*?)(?:, dtype=[\w.]+)?\)`)
	markup       = strings.NewReplacer("$", "", "**", "", "`", "", `\allowbreak{}`, "", `{,}`, ",", `\\`, "", `\hline`, "", `\times`, "×", "│", "|")
)

// unwrap leaves only the numbers of a line, its brackets and its words.
func unwrap(text string) string {
	if strings.Contains(text, "Fraction(") || strings.Contains(text, "frac{") {
		text = fractionCall.ReplaceAllString(text, "$1$3/$2$4")
	}
	if strings.Contains(text, "float") || strings.Contains(text, "int") {
		text = scalarCall.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "array(") || strings.Contains(text, "tensor(") {
		text = arrayCall.ReplaceAllString(text, "$1")
	}
	return markup.Replace(text)
}

// remark matches what follows a number and only comments on it: a comparison, a tick or words in brackets.
var remark = regexp.MustCompile(`([\d)]) *([<>≤≥⩽⩾≠✓✔✗✘]|!=|\\[lgn][eqt]|\(\pL[\pL ]*\)$).*`)

// readValues reads a number, a vector, a sum such as "0 + 0.1 = 0.1", which counts as its result, or a
// comparison such as "-1 < 0", which counts as its left side. Any other text is one cell with no value.
func (r reader) readValues(text string) []Cell {
	if !strings.Contains(text, " ") {
		if cell := readCell(text); cell.IsNumber() {
			return []Cell{cell}
		}
	}
	list := strings.ReplaceAll(text, "≈", "=")
	if strings.ContainsAny(list, `<>≤≥⩽⩾≠✓✔✗✘!\(`) {
		list = remark.ReplaceAllString(list, "$1")
	}
	list = strings.Trim(list[strings.LastIndexByte(list, '=')+1:], " :,;ᵀ")
	pieces := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(" \t;()[]{}⟨⟩", r) })
	// A comma with no space after it is a decimal mark, unless it is all that could separate a vector's numbers.
	bracketed := strings.ContainsAny(list, "([{⟨")
	commasSeparate := len(pieces) == 1 && bracketed && len(r.Inputs) > 1 || strings.Contains(list, ".")
	var cells []Cell
	for _, piece := range pieces {
		piece = strings.Trim(piece, ",:")
		parts := []string{piece}
		if commasSeparate || !readCell(piece).IsNumber() {
			parts = strings.FieldsFunc(piece, func(r rune) bool { return r == ',' })
		}
		for _, part := range parts {
			cells = append(cells, readCell(part))
		}
	}
	if len(cells) == 0 || slices.ContainsFunc(cells, func(c Cell) bool { return !c.IsNumber() }) {
		isMark := text != "" && strings.Trim(text, `-–—−"“”„″〃'= `) == "" || text == "//" || text == "-//-"
		return []Cell{{Text: text, Value: math.NaN(), Stays: isMark || Cell{Text: text}.Says("same")}}
	}
	return cells
}

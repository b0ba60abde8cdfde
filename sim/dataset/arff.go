package dataset

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

var arffStart = regexp.MustCompile(`(?i)\A(\s|%[^\r\n]*[\r\n])*@(relation|attribute)\s`)

// An arff is a file in Weka's format: a line for each attribute, then @data and the rows.
type arff struct {
	text    string
	names   []string
	absent  []string // what a sparse row means by leaving out each attribute
	nominal bool     // the last attribute lists its values
	data    int      // the offset of the first row
}

func arffLayout(text string, proceed func(int) bool) (layout, error) {
	a := &arff{text: text}
	switch err := eachLine(text, 0, '%', 0, proceed, a.declare); {
	case err == nil:
		return layout{}, errNoNumbers
	case !errors.Is(err, io.EOF):
		return layout{}, err
	}
	return layout{read: a.read, names: a.names, width: len(a.names), labelled: a.nominal}, nil
}

// declare reads a line of the header. It returns io.EOF at the last.
func (a *arff) declare(line string, offset int) error {
	words, ok := arffWords(nil, line)
	switch keyword := strings.ToLower(upTo(line, " \t%")); {
	case keyword == "@relation", keyword == "@inputs", keyword == "@outputs": // KEEL adds the last two.
		return nil
	case !ok:
		return quoteError(a.text, offset)
	case keyword == "@data" && len(words) == 1 && len(a.names) > 0:
		a.data = offset + strings.Index(a.text[offset:], line) + len(line)
		return io.EOF
	case keyword != "@attribute" || len(words) < 3 || strings.EqualFold(words[2], "relational"):
		return a.syntaxError(line, offset)
	}
	absent := "0"
	a.nominal = words[2] == "{" && len(words) > 3
	if a.nominal {
		absent = words[3]
	}
	a.names = append(a.names, words[1])
	a.absent = append(a.absent, absent)
	return checkSize(0, len(a.names))
}

func (a *arff) read(proceed func(int) bool, visit func(row) error) error {
	var words, filled []string
	return eachLine(a.text, a.data, '%', len(a.names), proceed, func(line string, offset int) error {
		var ok bool
		words, ok = arffWords(words[:0], line)
		r := row{cells: words, offset: offset}
		switch {
		case !ok:
			return quoteError(a.text, offset)
		case line[0] == '{':
			filled = append(filled[:0], a.absent...)
			r.cells = filled
			if !fillSparse(filled, words) {
				return a.syntaxError(line, offset)
			}
		case len(words) != len(a.names):
			return widthError(a.text, r, len(a.names))
		}
		return visit(r)
	})
}

// fillSparse sets the cells that a row such as {0 1.5, 2 yes} mentions, and reports whether it is well formed.
func fillSparse(cells, words []string) bool {
	if len(words)%2 != 0 || words[len(words)-1] != "}" {
		return false
	}
	for i, last := 1, -1; i < len(words)-1; i += 2 {
		j, err := strconv.Atoi(words[i])
		if err != nil || j <= last || j >= len(cells) {
			return false
		}
		cells[j] = words[i+1]
		last = j
	}
	return true
}

// arffWords appends a line's values and braces, up to any comment. It fails at an unclosed quote.
func arffWords(words []string, line string) (_ []string, ok bool) {
	for {
		line = strings.TrimLeft(line, ", \t")
		if line == "" || line[0] == '%' {
			return words, true
		}
		var word string
		if line[0] == '\'' || line[0] == '"' {
			word, line, ok = cutQuoted(line)
			if !ok {
				return words, false
			}
		} else {
			end := max(1, len(upTo(line, ", \t{}%")))
			word, line = line[:end], line[end:]
		}
		words = append(words, word)
	}
}

func (a *arff) syntaxError(line string, offset int) error {
	return fault.New("fault.table-arff", "line {line}: “{value}” cannot be read as ARFF", "line", lineAt(a.text, offset), "value", excerpt(line))
}

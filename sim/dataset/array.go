package dataset

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// What may stand before an array: a few lines of words or comments, and then as in "data = np.array(".
const beforeArray = `\A(?:\s*(?:#[^\r\n]*|[^\r\n\d\[]*)[\r\n]){0,5}?\s*(?:Out ?\[\d+\]:|[\w ]+[:=])?\s*`

var (
	// The group is the outer bracket.
	nestedStart = regexp.MustCompile(beforeArray + `(?:[\w.]+\(\s*)?([\[(])\s*(?:#[^\r\n]*\s+)?(?:[\w.]+\()?[\[(]`)
	// The group is the first row's list of numbers, as a loop prints it.
	loopStart = regexp.MustCompile(beforeArray + `([\[(] *[-+.\d][-+.\deE]*(?:[, ]+[^,\s\[\]()]+)+ *[\])])`)
	// afterArray matches the rest of a call, such as ", dtype=float32)".
	afterArray = regexp.MustCompile(`\A(?:,\s*\w+=(?:\([^)]*\)|[^,)]*))*\s*\)?;?`)
)

// An array is a list of rows as Python, NumPy or PyTorch prints it. A row may hold one
// list of its own, as in ([0, 1], 1).
type array struct {
	text   string
	start  int
	nested bool // Brackets enclose the rows. Otherwise each line is a row.
}

func findArray(text, head string) (array, bool) {
	for _, start := range []*regexp.Regexp{nestedStart, loopStart} {
		if match := start.FindStringSubmatchIndex(head); match != nil {
			return array{text, match[2], start == nestedStart}, true
		}
	}
	return array{}, false
}

// layout takes a first row with no number for the header.
func (a array) layout(header *bool, proceed func(int) bool) (layout, error) {
	var first []string
	switch err := a.rows(proceed, func(r row) error {
		first = r.cells
		return io.EOF
	}); {
	case len(first) == 0 && (err == nil || errors.Is(err, io.EOF)):
		return layout{}, errNoNumbers
	case !errors.Is(err, io.EOF):
		return layout{}, err
	}
	l := layout{width: len(first)}
	isValue := func(cell string) bool { return isNumber(cell) || cell != "" && isMissing(cell) }
	if header == nil && !slices.ContainsFunc(first, isValue) || header != nil && *header {
		l.names = first
	}
	l.read = func(proceed func(int) bool, visit func(row) error) error {
		isHeader := l.names != nil
		return a.rows(proceed, func(r row) error {
			switch {
			case isHeader:
				isHeader = false
				return nil
			case len(r.cells) != l.width:
				return widthError(a.text, r, l.width)
			}
			return visit(r)
		})
	}
	return l, nil
}

// An arrayScanner is a place in an array.
type arrayScanner struct {
	array
	visit func(row) error
	at    int
	row   row
	open  []bool // for each open bracket, whether it is a list's and not a call's, as in np.float64(1)
	depth int    // the open lists
	lists int    // the lists that the row has held
	ended bool
}

func (a array) rows(proceed func(int) bool, visit func(row) error) error {
	s := arrayScanner{array: a, visit: visit, at: a.start}
	for due := 0; s.at < len(s.text); {
		if s.at >= due {
			due = s.at + proceedBytes
			if !proceed(s.at) {
				return ErrStopped
			}
		}
		if err := s.step(); err != nil {
			return err
		}
	}
	if len(s.open) > 0 {
		return fault.New("fault.table-array-cut", "the array is cut off after line {line}: a bracket is not closed",
			"line", lineAt(s.text, len(strings.TrimRight(s.text, " \r\n"))))
	}
	return s.endRow()
}

// step reads one bracket, value, separator or comment.
func (s *arrayScanner) step() error {
	rest := s.text[s.at:]
	switch rest[0] {
	case '\r', '\n':
		s.at++
		if len(s.open) == 0 {
			return s.endRow()
		}
	case ' ', '\t', ',':
		s.at++
	case '#', '`':
		s.at += len(upTo(rest, "\r\n"))
	case '[', '(':
		return s.openBracket(true)
	case ']', ')':
		return s.closeBracket()
	case '\'', '"':
		cell, after, ok := cutQuoted(rest)
		if !ok {
			return quoteError(s.text, s.at)
		}
		return s.addCell(cell, len(rest)-len(after))
	default:
		return s.readWord(upTo(rest, " \t\r\n,[]()"))
	}
	return nil
}

func (s *arrayScanner) readWord(word string) error {
	switch {
	case word == ellipsis || word == "…":
		return ellipsisError(s.text, s.at)
	case strings.Contains(word, ";"):
		return s.shapeError()
	case strings.HasPrefix(s.text[s.at+len(word):], "(") && !isNumber(word):
		s.at += len(word)
		return s.openBracket(false)
	case strings.HasPrefix(word, "dtype="):
		s.at += len(word)
		return nil
	}
	return s.addCell(word, len(word))
}

func (s *arrayScanner) addCell(cell string, length int) error {
	if s.nested && s.depth < 2 {
		return s.shapeError()
	}
	if len(s.row.cells) == 0 {
		s.row.offset = s.at
	}
	s.row.cells = append(s.row.cells, cell)
	s.at += length
	return checkSize(0, len(s.row.cells))
}

func (s *arrayScanner) openBracket(isList bool) error {
	const deepest = 8
	if isList {
		s.depth++
		if !s.nested || s.depth > 2 {
			s.lists++
		}
	}
	if s.ended || s.lists > 1 || len(s.open) == deepest {
		return s.shapeError()
	}
	s.open = append(s.open, isList)
	s.at++
	return nil
}

func (s *arrayScanner) closeBracket() error {
	last := len(s.open) - 1
	if last < 0 {
		return s.shapeError()
	}
	isList := s.open[last]
	s.open = s.open[:last]
	s.at++
	if !isList {
		return nil
	}
	s.depth--
	switch {
	case s.nested && s.depth == 1:
		return s.endRow()
	case s.nested && s.depth == 0:
		s.ended = true
		s.at += len(afterArray.FindString(s.text[s.at:min(len(s.text), s.at+proceedBytes)]))
	}
	return nil
}

func (s *arrayScanner) endRow() error {
	r := s.row
	s.row.cells, s.lists = r.cells[:0], 0
	if len(r.cells) == 0 {
		return nil
	}
	return s.visit(r)
}

func (s *arrayScanner) shapeError() error {
	return fault.New("fault.table-array",
		"line {line}: “{value}” does not fit the array. Give one array with a row for each example, and the label in that row",
		"line", lineAt(s.text, s.at), "value", excerpt(upTo(s.text[s.at:], "\r\n")))
}

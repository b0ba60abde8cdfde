package dataset

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// maxRowBytes also bounds how much an unclosed quote can swallow.
const maxRowBytes = 1 << 20

// A row is one record, with the space around its cells removed.
type row struct {
	cells     []string
	offset    int    // in the text
	source    string // as it was written
	badQuotes bool
}

// filled returns the number of cells up to the last that is not empty.
func (r row) filled() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// isComment reports whether the row is a comment, a code fence or the line under a
// Markdown header. A bare # does not make a comment, since #1 and #DIV/0! are cells,
// and so is the #### of a spreadsheet's narrow column.
func (r row) isComment() bool {
	source := strings.TrimLeft(r.source, " ")
	if strings.HasPrefix(source, "##") {
		return strings.IndexAny(strings.TrimLeft(source, "#"), ",;\t") != 0 || !isMissing(r.cells[0])
	}
	return strings.HasPrefix(source, "# ") || strings.HasPrefix(source, "```") ||
		strings.HasPrefix(source, "|") && strings.Trim(source, "|-: \r\n") == ""
}

// A scanner splits text into rows.
type scanner struct {
	text      string
	separator rune
	proceed   func(offset int) bool

	records  *csv.Reader
	base     int // where records began
	consumed int // the end of the last row
	sent     int // the end of what Read has given
}

func newScanner(text string, from int, separator rune, proceed func(offset int) bool) *scanner {
	s := &scanner{text: text, separator: separator, proceed: proceed}
	s.seek(from)
	return s
}

func (s *scanner) seek(offset int) {
	s.base, s.consumed, s.sent = offset, offset, offset
	s.records = s.csvReader(s)
}

func (s *scanner) csvReader(source io.Reader) *csv.Reader {
	r := csv.NewReader(source)
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = s.separator, -1, true
	r.TrimLeadingSpace = s.separator != '\t'
	return r
}

// Read feeds the CSV reader a little at a time, so that proceed is called often. It
// turns the lone CR of old Macs into LF and, where spaces separate, a tab into a space.
func (s *scanner) Read(p []byte) (int, error) {
	switch {
	case s.sent == len(s.text):
		return 0, io.EOF
	case !s.proceed(s.sent):
		return 0, ErrStopped
	case s.sent-s.consumed > maxRowBytes:
		return 0, longRowError(s.text, s.consumed)
	}
	n := copy(p[:min(len(p), proceedBytes)], s.text[s.sent:])
	for i, c := range p[:n] {
		if c == '\r' && !strings.HasPrefix(s.text[s.sent+i:], "\r\n") {
			p[i] = '\n'
		} else if c == '\t' && s.separator == ' ' {
			p[i] = ' '
		}
	}
	s.sent += n
	return n, nil
}

// next returns a row, whose cells last until the next call, or io.EOF.
func (s *scanner) next() (row, error) {
	cells, err := s.records.Read()
	end := s.base + int(s.records.InputOffset())
	source := strings.TrimLeft(s.text[s.consumed:end], "\r\n")
	r := row{cells: cells, offset: end - len(source), source: source}
	s.consumed = end
	r.badQuotes = errors.Is(err, csv.ErrQuote)
	if r.badQuotes {
		// A title may hold an unmatched quote, which must not swallow the lines below.
		if lineEnd := strings.IndexAny(source, "\r\n"); lineEnd >= 0 {
			r.source = source[:lineEnd]
			s.seek(r.offset + lineEnd)
		}
	}
	if r.badQuotes || errors.Is(err, csv.ErrBareQuote) { // A bare quote may mean inches, as in 5".
		lenient := s.csvReader(strings.NewReader(r.source))
		lenient.LazyQuotes = true
		r.cells, err = lenient.Read()
	}
	for j, cell := range r.cells {
		r.cells[j] = strings.TrimSpace(cell)
	}
	if s.separator == ' ' {
		r.cells = r.cells[:r.filled()]
	}
	return r, err
}

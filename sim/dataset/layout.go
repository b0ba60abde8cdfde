package dataset

import (
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// The layout is judged from the top of the text.
const (
	sampleRows    = 200
	sampleBytes   = 1 << 16
	minSampleRows = 8 // these are read even if they pass sampleBytes
)

// A layout says how a text holds its table.
type layout struct {
	separator rune
	names     []string // nil with no header
	start     int      // the offset of the first row of data
	width     int
	minCells  int // less than width if the last columns are empty and unnamed
}

// A sample is the top of a text, split by one separator.
type sample struct {
	separator   rune
	rows        []row
	numbers     int         // counted in rows of two cells or more
	strayCommas bool        // a cell that is not a number holds a comma
	widths      map[int]int // how many rows with a number have each number of cells
	err         error
}

func takeSample(text string, separator rune, proceed func(int) bool) sample {
	s := sample{separator: separator, widths: map[int]int{}}
	rows := newScanner(text, 0, separator, proceed)
	for counted := 0; counted < minSampleRows || counted < sampleRows && rows.consumed < sampleBytes; {
		r, err := rows.next()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.err = err
			}
			break
		}
		if rows.consumed > 4*maxRowBytes && counted > 0 || len(s.rows) > 50*sampleRows {
			break
		}
		r.cells = slices.Clone(r.cells[:min(len(r.cells), MaxColumns+1)])
		s.rows = append(s.rows, r)
		if r.filled() > 0 && !r.isComment() {
			counted++
			s.count(r)
		}
	}
	return s
}

func (s *sample) count(r row) {
	numbers := 0
	commas := false
	for _, cell := range r.cells {
		if isNumber(cell) {
			numbers++
		} else {
			commas = commas || strings.Contains(cell, ",")
		}
	}
	if numbers > 0 {
		s.widths[len(r.cells)]++
		s.strayCommas = s.strayCommas || commas
		if len(r.cells) > 1 {
			s.numbers += numbers
		}
	}
}

func bestSample(text string, proceed func(int) bool) (sample, error) {
	var best sample
	for _, separator := range "\t;,| " {
		s := takeSample(text, separator, proceed)
		if errors.Is(s.err, ErrStopped) {
			return s, s.err
		}
		if best.separator == 0 || s.beats(best) {
			best = s
		}
	}
	return best, best.err
}

// beats prefers the separator that uncovers more numbers. Spaces also occur
// inside cells, so they win only if the other separator's commas can be decimal
// marks, or its tabs give more uneven rows.
func (s sample) beats(other sample) bool {
	switch {
	case s.width() < 2 && other.width() > 0:
		return false
	case s.separator != ' ' || other.numbers == 0:
		return s.numbers > other.numbers
	case other.separator == ',':
		return s.numbers >= other.numbers && !s.strayCommas
	}
	return other.separator == '\t' && s.numbers >= other.numbers && s.ragged() < other.ragged()
}

// ragged counts the rows whose number of cells is not the usual one.
func (s sample) ragged() int {
	width := s.width()
	ragged := 0
	for _, r := range s.rows {
		if r.filled() > 0 && !r.isComment() && len(r.cells) != width {
			ragged++
		}
	}
	return ragged
}

// width returns the commonest number of cells in rows that hold a number.
func (s sample) width() int {
	width := 0
	for w, rows := range s.widths {
		if rows > s.widths[width] || rows == s.widths[width] && w > width {
			width = w
		}
	}
	return width
}

func findLayout(text string, proceed func(int) bool) (layout, error) {
	s, err := bestSample(text, proceed)
	if err != nil {
		return layout{}, err
	}
	switch width := s.width(); {
	case strings.TrimSpace(text) == "":
		return layout{}, fault.New("fault.table-empty", "the table is empty")
	case width == 0:
		return layout{}, fault.New("fault.table-no-numbers",
			"there are no rows of numbers: a table needs a row for each example, with commas, semicolons, tabs or spaces between its cells")
	case width > MaxColumns:
		return layout{}, fault.New("fault.table-columns", "the table has more than {limit} columns", "limit", MaxColumns)
	}
	typed, err := findColumnTypes(s, proceed)
	if err != nil {
		return layout{}, err
	}
	return typed.layout(text)
}

func widthError(text string, r row, want int) error {
	return fault.New("fault.table-width",
		"line {line}: the number of cells is {got}, and should be {want}; look for a missing cell, or a separator inside one",
		"line", lineAt(text, r.offset), "got", len(r.cells), "want", want)
}

func always(int) bool { return true }

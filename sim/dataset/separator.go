package dataset

import (
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// The separator is judged from the top of the text.
const (
	sampleRows    = 200
	sampleBytes   = 1 << 16
	minSampleRows = 8 // these are read even if they pass sampleBytes
)

// A sample is the top of a text, split by one separator.
type sample struct {
	separator   rune
	rows        []row
	numbers     int         // counted in rows of two cells or more
	strayCommas bool        // a cell that is not a number holds a comma
	runs        int         // rows with a cell such as "170 120", of numbers with spaces between
	widths      map[int]int // how many rows with a number have each number of cells
	sizes       map[int]int // the same for all rows but blank ones and comments
	counted     int         // the sum of sizes
	err         error

	numeric, used []bool // see findColumnTypes
	minCells      int    // the columns up to the last that is used
}

func takeSample(text string, separator rune, proceed func(int) bool) sample {
	s := sample{separator: separator, widths: map[int]int{}, sizes: map[int]int{}}
	rows := newScanner(text, 0, separator, proceed)
	for s.counted < minSampleRows || s.counted < sampleRows && rows.consumed < sampleBytes {
		r, err := rows.next()
		if err != nil {
			s.err = err
			break
		}
		if rows.consumed > 4*maxRowBytes && s.counted > 0 || len(s.rows) > 50*sampleRows {
			break
		}
		r.cells = slices.Clone(r.cells[:min(len(r.cells), MaxColumns+1)])
		s.rows = append(s.rows, r)
		if r.filled() > 0 && !r.isComment() {
			s.count(r)
		}
	}
	return s
}

func (s *sample) count(r row) {
	s.counted++
	s.sizes[len(r.cells)]++
	numbers := 0
	commas := false
	for _, cell := range r.cells {
		if isNumber(cell) {
			numbers++
		} else {
			commas = commas || strings.Contains(cell, ",")
		}
	}
	if s.separator == '\t' && slices.ContainsFunc(r.cells, isRun) {
		s.runs++
	}
	if numbers > 0 {
		s.widths[len(r.cells)]++
		s.strayCommas = s.strayCommas || commas
		if len(r.cells) > 1 {
			s.numbers += numbers
		}
	}
}

// isRun reports whether a cell is several numbers with spaces between. In 1 050 the zero shows a group of thousands.
func isRun(cell string) bool {
	words := strings.FieldsFunc(cell, func(r rune) bool { return r == ' ' })
	return len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool {
		padded := len(word) > 1 && word[0] == '0' && word[1] >= '0' && word[1] <= '9'
		return padded || !isNumber(word) && !isMissing(word)
	})
}

// beats prefers the separator that uncovers more numbers. Spaces also occur
// inside cells, so they win only if the other separator's commas can be decimal
// marks, or its tabs give more uneven rows, or leave runs of numbers in most of them.
func (s *sample) beats(other sample) bool {
	switch {
	case s.width() < 2 && other.width() > 0:
		return false
	case s.separator != ' ' || other.numbers == 0:
		return s.numbers > other.numbers
	case other.separator == ',':
		return s.numbers >= other.numbers && !s.strayCommas
	case 2*other.runs >= other.counted:
		return s.ragged() <= other.ragged()
	}
	return other.separator == '\t' && s.numbers >= other.numbers && s.ragged() < other.ragged()
}

// ragged counts the rows whose number of cells is not the usual one.
func (s *sample) ragged() int { return s.counted - s.sizes[s.width()] }

// width returns the commonest number of cells in rows that hold a number.
func (s *sample) width() int {
	width := 0
	for w, rows := range s.widths {
		if rows > s.widths[width] || rows == s.widths[width] && w > width {
			width = w
		}
	}
	return width
}

// bestSample splits the top of the text by each separator, and returns the best result.
func bestSample(text string, proceed func(int) bool) (*sample, error) {
	var best sample
	for _, separator := range "\t;,| " {
		s := takeSample(text, separator, proceed)
		if errors.Is(s.err, ErrStopped) {
			return nil, s.err
		}
		if best.separator == 0 || s.beats(best) {
			best = s
		}
	}
	switch width := best.width(); {
	case best.err != nil && !errors.Is(best.err, io.EOF):
		return nil, best.err
	case strings.TrimSpace(text) == "":
		return nil, fault.New("fault.table-empty", "the table is empty")
	case width == 0:
		return nil, errNoNumbers
	case width > MaxColumns:
		return nil, checkSize(0, width)
	}
	return &best, best.findColumnTypes(proceed)
}

func always(int) bool { return true }

package dataset

import (
	"cmp"
	"iter"
	"slices"

	"example.com/perceptron/sim/internal/fault"
)

// The limits of a table. [Options] can lower the first two.
const (
	MaxBytes   = 512 << 20
	MaxRows    = 5_000_000
	MaxColumns = 2000
	maxCells   = 100_000_000
)

// ErrStopped is returned when a proceed function returns false.
var ErrStopped = fault.New("fault.table-stopped", "reading was stopped")

// Options say how to read a table. The zero value suits most.
type Options struct {
	// Encoding is one of [Encodings], or a usual alias such as cp1252 or latin1.
	Encoding string
	// DecimalMark, '.' or ',', says how to read a number such as 1,234. With 0,
	// the table must settle that itself.
	DecimalMark byte
	// Header says whether the first row names the columns. With nil, the table must
	// show that itself. ARFF and LIBSVM leave no doubt, and ignore it.
	Header            *bool
	MaxBytes, MaxRows int
	// Proceed, if not nil, is called after every few kilobytes of work, with a
	// done that never falls. It may block. If it returns false, reading stops.
	Proceed func(done, total int) bool
}

// Table is a text whose rows and columns have been found. It holds no cells:
// each use splits the text again, so that it takes little more memory than the
// file.
type Table struct {
	Columns []Column

	text        string
	layout      layout
	rows        int
	firstRow    int // its offset
	headerGiven bool
	decimalMark byte
	mark        byte // the marks of all columns of numbers, joined
}

// Read finds the table in a file or in pasted text. Cells may be separated by
// commas, semicolons, tabs or spaces. There may be a header, and a title or
// comments above it, and a note below. It also reads ARFF, LIBSVM, and an array as
// Python prints it.
func Read(data []byte, o Options) (*Table, error) {
	if limit := min(cmp.Or(o.MaxBytes, MaxBytes), MaxBytes); len(data) > limit {
		return nil, fault.New("fault.table-bytes", "the table is larger than {limit} MB", "limit", float64(limit)/(1<<20))
	}
	const decoded = 0.1 // Decoding is about this share of the work.
	text, err := decode(data, o.Encoding, subProgress(o.Proceed, 0, decoded, len(data)))
	if err != nil {
		return nil, err
	}
	t := &Table{text: text, decimalMark: o.DecimalMark, headerGiven: o.Header != nil}
	t.layout, err = findLayout(text, o.Header, subProgress(o.Proceed, decoded, decoded, 1))
	if err != nil {
		return nil, err
	}
	if err := t.describeColumns(min(cmp.Or(o.MaxRows, MaxRows), MaxRows), subProgress(o.Proceed, decoded, 1, len(text))); err != nil {
		return nil, err
	}
	return t, nil
}

// subProgress adapts proceed to a pass over size bytes, which takes the whole work from
// one fraction to another.
func subProgress(proceed func(done, total int) bool, from, to float64, size int) func(int) bool {
	if proceed == nil {
		return always
	}
	const total = 1000
	reached := 0
	return func(offset int) bool {
		reached = max(reached, int(total*(from+(to-from)*float64(offset)/float64(max(1, size)))))
		return proceed(min(reached, total), total)
	}
}

func (t *Table) describeColumns(maxRows int, proceed func(int) bool) error {
	stats := make([]columnStats, t.layout.width)
	err := t.layout.read(proceed, func(r row) error {
		t.rows++
		if t.rows > maxRows {
			return fault.New("fault.table-rows", "the table has more than {limit} rows", "limit", maxRows)
		}
		if t.rows == 1 {
			t.firstRow = r.offset
		}
		for j, cell := range r.cells {
			stats[j].add(cell, r.offset)
		}
		return checkSize(t.rows, len(stats))
	})
	if err != nil {
		return err
	}
	if t.rows == 0 {
		return errNoNumbers
	}
	for len(stats) > max(1, len(t.layout.names)) && len(stats[len(stats)-1].Values) == 0 {
		stats = stats[:len(stats)-1]
	}
	for j, s := range stats {
		c := s.Column
		c.Number = j + 1
		c.text = t.text
		if j < len(t.layout.names) {
			name := stripFormulaGuard(t.layout.names[j])
			c.Name = clip(name)
			c.clipped = c.Name != name
			c.legend, _ = parseLegend(name)
		}
		if j == t.layout.width-1 && t.layout.legend != nil {
			c.legend = t.layout.legend
		}
		c.Numeric = s.numbers >= max(1, s.words)
		c.Index = t.HasHeader() && s.isIndex(c.Name, j == 0)
		c.dropPlaceholders()
		if c.Numeric {
			t.mark = joinMarks(t.mark, c.mark)
		}
		t.Columns = append(t.Columns, c)
	}
	return nil
}

// Len returns the number of rows of data.
func (t *Table) Len() int { return t.rows }

// HasHeader reports whether a row names the columns.
func (t *Table) HasHeader() bool { return t.layout.names != nil }

// Rows yields each row's cells, as they were written. The slice is reused.
func (t *Table) Rows() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		// Read has checked every row, so the only possible error is the one just below.
		_ = t.layout.read(always, func(r row) error {
			if !yield(r.cells[:len(t.Columns)]) {
				return ErrStopped
			}
			return nil
		})
	}
}

// Head returns the first n rows, for a preview.
func (t *Table) Head(n int) [][]string {
	var head [][]string
	for cells := range t.Rows() {
		if len(head) >= n {
			break
		}
		head = append(head, slices.Clone(cells))
	}
	return head
}

package dataset

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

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
	DecimalMark       byte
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
	decimalMark byte
	marks       marks // in all columns of numbers
}

// Read finds the table in a file or in pasted text. Cells may be separated by
// commas, semicolons, tabs or spaces. There may be a header, and a title or
// comments above it.
func Read(data []byte, o Options) (*Table, error) {
	if limit := min(cmp.Or(o.MaxBytes, MaxBytes), MaxBytes); len(data) > limit {
		return nil, fault.New("fault.table-bytes", "the table is larger than {limit} MB", "limit", float64(limit)/(1<<20))
	}
	const decoded = 0.1 // of the work
	text, err := decode(data, o.Encoding, stage(o.Proceed, 0, decoded, len(data)))
	if err != nil {
		return nil, err
	}
	t := &Table{text: text, decimalMark: o.DecimalMark}
	if t.layout, err = findLayout(text, stage(o.Proceed, decoded, decoded, 1)); err != nil {
		return nil, err
	}
	if err := t.survey(min(cmp.Or(o.MaxRows, MaxRows), MaxRows), stage(o.Proceed, decoded, 1, len(text))); err != nil {
		return nil, err
	}
	return t, nil
}

// stage reports a pass over so many bytes as one stretch of the whole work.
func stage(proceed func(done, total int) bool, from, to float64, size int) func(int) bool {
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

func (t *Table) survey(maxRows int, proceed func(int) bool) error {
	tallies := make([]tally, t.layout.width)
	err := t.each(proceed, func(r row) error {
		if t.rows++; t.rows > maxRows {
			return fault.New("fault.table-rows", "the table has more than {limit} rows", "limit", maxRows)
		}
		if t.rows*len(tallies) > maxCells {
			return fault.New("fault.table-cells", "the table has more than {limit} cells", "limit", maxCells)
		}
		for j, cell := range r.cells {
			tallies[j].add(cell, r.offset)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for len(tallies) > max(1, len(t.layout.names)) && len(tallies[len(tallies)-1].values) == 0 {
		tallies = tallies[:len(tallies)-1]
	}
	for j := range tallies {
		name := ""
		if j < len(t.layout.names) {
			name = unguard(t.layout.names[j])
		}
		c := tallies[j].column(j+1, name)
		c.text, c.Index = t.text, t.HasHeader() && slices.Contains(indexNames, name) && tallies[j].isIndex(j == 0)
		if c.Numeric {
			t.marks = marks{t.marks.point || c.marks.point, t.marks.comma || c.marks.comma}
		}
		t.Columns = append(t.Columns, c)
	}
	return nil
}

// What R and pandas call a column of row names, also after reading it back.
var indexNames = []string{"", "Unnamed: 0", "...1"}

// each visits every row of data, with a cell for each column.
func (t *Table) each(proceed func(int) bool, visit func(row) error) error {
	l := t.layout
	for rows := newScanner(t.text, l.start, l.separator, proceed); ; {
		r, err := rows.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		fits := len(r.cells) >= l.least && r.filled() <= l.width
		switch {
		case r.filled() == 0, r.remark(), !fits && strings.HasPrefix(r.source, "#"):
			continue
		case r.badQuotes:
			return fault.New("fault.table-quote", "line {line}: a quote is not closed, or something follows it in its cell",
				"line", lineAt(t.text, r.offset))
		case !fits:
			return widthFault(t.text, r, l.width)
		}
		for len(r.cells) < l.width {
			r.cells = append(r.cells, "")
		}
		r.cells = r.cells[:l.width]
		if err := visit(r); err != nil {
			return err
		}
	}
}

// Len returns the number of rows of data.
func (t *Table) Len() int { return t.rows }

// HasHeader reports whether a row names the columns.
func (t *Table) HasHeader() bool { return t.layout.names != nil }

// Rows yields each row's cells, as they were written. The slice is reused.
func (t *Table) Rows() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		// Read has been through every row, so the only error left is ours.
		_ = t.each(always, func(r row) error {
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

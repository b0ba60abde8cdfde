package dataset

import (
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// A layout says how a text holds its table.
type layout struct {
	// read visits every row of data, with a cell for each column.
	read  func(proceed func(offset int) bool, visit func(row) error) error
	names []string // nil with no header
	width int

	separator rune              // 0 unless the text is delimited
	note      int               // the offset of a note below the table, or 0
	labelled  bool              // the format makes the last column the label
	legend    map[string]string // names for that column's labels
	sparse    bool              // a feature that no row mentions is 0
}

// headBytes is as much of a text as is needed to recognise its format.
const headBytes = 1 << 16

// findLayout hands the text to the reader of its format. Header is as in [Options].
func findLayout(text string, header *bool, proceed func(int) bool) (layout, error) {
	head := text[:min(len(text), headBytes)]
	switch {
	case arffStart.MatchString(head):
		return arffLayout(text, proceed)
	case libsvmStart.MatchString(head):
		return libsvmLayout(text, proceed)
	}
	if array, found := findArray(text, head); found {
		return array.layout(header, proceed)
	}
	if l, found := countedLayout(text, head); found && (header == nil || *header) {
		return l, nil
	}
	return delimitedLayout(text, header, proceed)
}

// proceedBytes is how much text a reader gets through between two calls of proceed.
const proceedBytes = 2048

// eachLine visits the lines from an offset on, trimmed, but for blank ones and comments.
// Since a sparse line stands for a whole row, it counts for at least width bytes of work.
func eachLine(text string, from int, comment byte, width int, proceed func(int) bool, visit func(line string, offset int) error) error {
	for offset, work := from, 0; offset < len(text); {
		line := upTo(text[offset:min(len(text), offset+maxRowBytes+1)], "\r\n")
		if len(line) > maxRowBytes {
			return longRowError(text, offset)
		}
		work += 1 + max(len(line), width)
		if work >= proceedBytes {
			work = 0
			if !proceed(offset) {
				return ErrStopped
			}
		}
		if trimmed := strings.TrimSpace(line); trimmed != "" && trimmed[0] != comment {
			if err := visit(trimmed, offset); err != nil {
				return err
			}
		}
		offset += len(line) + 1
	}
	return nil
}

// upTo returns the text before the first of the stops, or all of it.
func upTo(text, stops string) string {
	if end := strings.IndexAny(text, stops); end >= 0 {
		return text[:end]
	}
	return text
}

// cutQuoted takes a string in single or double quotes, as Python and Weka write it,
// from the start of text. It fails if the line ends first.
func cutQuoted(text string) (cell, rest string, ok bool) {
	var unquoted []byte
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == text[0] {
			return strings.TrimSpace(string(unquoted)), text[i+1:], true
		}
		if text[i] == '\\' && i+1 < len(text) && strings.IndexByte(`\'"%`, text[i+1]) >= 0 {
			i++
		}
		unquoted = append(unquoted, text[i])
	}
	return "", "", false
}

// checkSize refuses a table of too many cells.
func checkSize(rows, columns int) error {
	switch {
	case columns > MaxColumns:
		return fault.New("fault.table-columns", "the table has more than {limit} columns", "limit", MaxColumns)
	case rows*columns > maxCells:
		return fault.New("fault.table-cells", "the table has more than {limit} cells", "limit", maxCells)
	}
	return nil
}

var errNoNumbers = fault.New("fault.table-no-numbers",
	"there are no rows of numbers: a table needs a row for each example, with commas, semicolons, tabs or spaces between its cells")

func widthError(text string, r row, want int) error {
	return fault.New("fault.table-width",
		"line {line}: the number of cells is {got}, and should be {want}; look for a missing cell, or a separator inside one",
		"line", lineAt(text, r.offset), "got", len(r.cells), "want", want)
}

func longRowError(text string, offset int) error {
	return fault.New("fault.table-long-row", "line {line}: the row is longer than {limit} MB, or a quote is never closed",
		"line", lineAt(text, offset), "limit", maxRowBytes>>20)
}

func quoteError(text string, offset int) error {
	return fault.New("fault.table-quote", "line {line}: a quote is not closed, or something follows it in its cell", "line", lineAt(text, offset))
}

// ellipsis is what NumPy and pandas print in place of the middle of a large table.
const ellipsis = "..."

func ellipsisError(text string, offset int) error {
	return fault.New("fault.table-ellipsis",
		"line {line}: “...” stands for values that were left out when the table was printed. Save all of it, with numpy.savetxt or to_csv",
		"line", lineAt(text, offset))
}

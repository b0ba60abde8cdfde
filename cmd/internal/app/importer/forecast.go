package importer

import (
	"bytes"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
)

// headBytes is room for a header and a few rows of the widest table.
const headBytes = 96 << 10

// forecast judges by a table's first rows and its count of lines whether it is past the limits. Reading
// such a table takes seconds, and must go on, because fewer columns or classes of it may fit.
func forecast(data []byte) error {
	if len(data) <= headBytes {
		return nil
	}
	end := bytes.LastIndexByte(data[:headBytes], '\n') + 1
	head, err := source.ReadTable(data[:end], source.Options{})
	if err != nil {
		return nil // The reading of the whole table reports it, if it is a fault of the table.
	}
	var f Form
	f.propose(head)
	rows := head.Len() + bytes.Count(data[end:], []byte("\n"))
	if lab.CheckSize(rows, len(f.Inputs)) == nil {
		return nil
	}
	return locale.Fail("import.oversize", "rows", rows, "inputs", len(f.Inputs), "mostRows", lab.MaxPoints, "mostInputs", lab.MaxInputs, "mostValues", lab.MaxValues)
}

// Package pasted reads someone's own table of steps, as a spreadsheet, a document or
// a program gave it. Unlike a table of points, it may have vectors in its cells, short
// rows and prose between them, or be printed lines such as "epoch 1: w=[0.1 0.2] b=-0.1".
package pasted

import (
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
)

// The limits of a table of steps.
const (
	MaxBytes = 8 << 20
	MaxRows  = 100_000
	MaxCells = 2_000_000
	// MaxColumns leaves room for 1,024 inputs, with their weights before and after a step and the corrections.
	MaxColumns = 5000

	maxLineBytes = 256 << 10
	maxLines     = 4 * MaxRows // A printed row may take several lines.
)

// ErrTooLarge refuses a table that is past a limit.
var ErrTooLarge = locale.Fail("check.too-large", "rows", MaxRows, "columns", MaxColumns, "cells", MaxCells, "megabytes", MaxBytes>>20)

// A Table has the same columns in every row. Each number of a vector has a column of its own.
type Table struct {
	Columns []Column
	Rows    []Row
	Skipped []int // These lines hold a number, come after the first row, and are no part of the table.
}

// A Column is one number of each row.
type Column struct {
	Heading string // It is empty if the table has none.
	Name
	Part, Parts int // The column is number Part, from 0, of the Parts that share its heading.
}

// A Row is a row of the table.
type Row struct {
	Line  int // It counts from 1.
	Cells []Cell
}

// Options say how to read a table.
type Options struct {
	Encoding string
	Inputs   []string // These are the names of the features, any of which may head a column.
	Proceed  func() bool
	// Slope means that the rule has one, and Network that a hidden layer learns too. Headings can then name more.
	Slope, Network bool
}

// A field is what stands under one heading in one row.
type field struct {
	heading string
	name    Name
	cells   []Cell
}

type record struct {
	line   int
	fields []field
}

type line struct {
	number int
	text   string
}

type reader struct {
	Options
	names  map[string]Name // These are the headings that have been understood so far.
	inputs map[string]int  // These are the indices of the features, by the words of their names.
}

// Read finds the table in a file or in pasted text.
func Read(data []byte, o Options) (*Table, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	text, err := dataset.Text(data, o.Encoding)
	if err != nil {
		return nil, err
	}
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	if lines = joinObjects(lines); len(lines) == 1 {
		lines = splitList(lines[0])
	}
	r := reader{o, map[string]Name{}, map[string]int{}}
	for j, input := range slices.Backward(o.Inputs) {
		r.inputs[strings.Join(words(input), " ")] = j
	}
	sample := lines[:sampleSize(lines)]
	separator := r.findSeparator(sample)
	if r.isSideways(sample, separator) {
		return nil, locale.Fail("check.sideways")
	}
	var records []record
	var skipped []int
	if r.isPrinted(sample, separator) {
		records, skipped, err = r.readPrinted(lines)
	} else {
		records, skipped, err = r.readDelimited(lines, separator)
	}
	switch {
	case err != nil:
		return nil, err
	case len(records) == 0:
		return nil, locale.Fail("check.no-rows")
	}
	return tabulate(records, slices.DeleteFunc(skipped, func(number int) bool { return number < records[0].line }))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "")

// splitLines returns the lines that are not blank.
func splitLines(text string) ([]line, error) {
	var lines []line
	number := 0
	for text := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		number++
		switch {
		case len(lines) == maxLines:
			return nil, ErrTooLarge
		case len(text) > maxLineBytes:
			return nil, locale.Fail("check.long-line", "line", number, "kilobytes", maxLineBytes>>10)
		case strings.TrimSpace(text) != "":
			lines = append(lines, line{number, text})
		}
	}
	return lines, nil
}

// joinObjects puts each object of indented JSON on the line where it opens.
func joinObjects(lines []line) (joined []line) {
	var texts []string
	for i, l := range slices.Backward(lines) {
		texts = append(texts, strings.TrimSpace(l.text))
		if texts[len(texts)-1] == "{" || i == 0 && joined != nil {
			slices.Reverse(texts)
			joined, texts = append(joined, line{l.number, strings.Join(texts, " ")}), nil
		}
	}
	if joined == nil || slices.ContainsFunc(joined, func(l line) bool { return len(l.text) > maxLineBytes }) {
		return lines
	}
	slices.Reverse(joined)
	return joined
}

// splitList gives each item a line of its own, if a line is a list of objects, lists or tuples, as JSON and Python write it.
func splitList(l line) (lines []line) {
	text := strings.TrimSpace(l.text)
	if text[0] != '[' && text[0] != '{' {
		return []line{l}
	}
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, ",", ", ")), " ")
	between := "], ["
	switch {
	case strings.Contains(text, "}, {"):
		between = "}, {"
	case strings.HasPrefix(text, "[("):
		between = "), ("
	case text[0] == '{' && strings.Count(text, ":") != 1:
		return []line{l}
	case text[0] == '{':
		_, text, _ = strings.Cut(text, ":")
	}
	for item := range strings.SplitSeq(strings.ReplaceAll(text, between, between[:1]+"\n"+between[3:]), "\n") {
		lines = append(lines, line{l.number, item})
	}
	if len(lines) == 1 {
		return []line{l}
	}
	return lines
}

// sampleSize returns how many lines at the top of a text are enough to show its form.
func sampleSize(lines []line) int {
	bytes := 0
	for i, l := range lines {
		if i == 1200 || bytes > 1<<16 && i > 4 { // A trace's heading may name each of 1,024 inputs on a line of its own.
			return i
		}
		bytes += len(l.text)
	}
	return len(lines)
}

// A slot is a field's place in the table. A name may come twice in a row, as with the weights before and after a step.
type slot struct {
	name       Name
	occurrence int
}

func (r record) slots() []slot {
	slots, seen := make([]slot, len(r.fields)), map[Name]int{}
	for i, f := range r.fields {
		slots[i] = slot{f.name, seen[f.name]}
		seen[f.name]++
	}
	return slots
}

// tabulate puts each field of each record into its columns.
func tabulate(records []record, skipped []int) (*Table, error) {
	type group struct {
		field
		first, width, widestLine int
	}
	var order []*group
	groups := map[slot]*group{}
	// The fullest record goes first, since a row for the start has only some of the columns.
	fullest := slices.MaxFunc(records, func(a, b record) int { return len(a.fields) - len(b.fields) })
	for _, r := range slices.Concat([]record{fullest}, records) {
		for i, s := range r.slots() {
			if groups[s] == nil {
				groups[s] = &group{field: r.fields[i], width: 1}
				order = append(order, groups[s])
			}
			if g := groups[s]; len(r.fields[i].cells) > g.width {
				g.width, g.widestLine = len(r.fields[i].cells), r.line
			}
		}
	}
	t := &Table{Skipped: skipped}
	for _, g := range order {
		g.first = len(t.Columns)
		for part := range g.width {
			t.Columns = append(t.Columns, Column{g.heading, g.name, part, g.width})
		}
	}
	if len(records) > MaxRows || len(t.Columns) > MaxColumns || len(records)*len(t.Columns) > MaxCells {
		return nil, ErrTooLarge
	}
	for _, r := range records {
		cells := slices.Repeat([]Cell{blank}, len(t.Columns))
		for i, s := range r.slots() {
			f, g := r.fields[i], groups[s]
			if len(f.cells) < g.width && f.name.IsWeight() && slices.ContainsFunc(f.cells, Cell.IsNumber) {
				return nil, locale.Fail("check.vector", "line", r.line, "got", len(f.cells), "other", g.widestLine, "want", g.width)
			}
			copy(cells[g.first:], f.cells)
		}
		t.Rows = append(t.Rows, Row{r.line, cells})
	}
	return t, nil
}

// Excerpt makes the user's text fit into a message: short, and with no control codes for a terminal to obey.
func Excerpt(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			return '�'
		}
		return r
	}, locale.Shorten(text, 24))
}

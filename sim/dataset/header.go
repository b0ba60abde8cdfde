package dataset

import (
	"slices"
	"strconv"
	"strings"
)

// A typedSample is a sample that knows which columns hold numbers, and which hold anything at all.
type typedSample struct {
	sample
	numeric, used []bool
}

func findColumnTypes(s sample, proceed func(int) bool) (typedSample, error) {
	width := s.width()
	t := typedSample{s, make([]bool, width), make([]bool, width)}
	surplus := make([]int, width) // Each column has this many more numbers than words.
	for _, r := range s.rows {
		if !proceed(0) {
			return t, ErrStopped
		}
		if len(r.cells) != width || r.isComment() || !slices.ContainsFunc(r.cells, isNumber) {
			continue
		}
		for j, cell := range r.cells {
			t.used[j] = t.used[j] || cell != ""
			if isNumber(cell) {
				surplus[j]++
				t.numeric[j] = true
			} else if !isMissing(cell) {
				surplus[j]--
			}
		}
	}
	for j := range surplus {
		t.numeric[j] = t.numeric[j] && surplus[j] >= 0
	}
	return t, nil
}

// countCells counts a row's numbers and words in the columns of numbers.
func (t typedSample) countCells(r row) (numbers, words int) {
	for j, cell := range r.cells[:min(len(r.cells), len(t.numeric))] {
		switch {
		case !t.numeric[j] || isMissing(cell):
		case isNumber(cell):
			numbers++
		default:
			words++
		}
	}
	return numbers, words
}

func (t typedSample) minCells() int {
	minCells := len(t.used)
	for !t.used[minCells-1] {
		minCells--
	}
	return minCells
}

func (t typedSample) fits(r row) bool {
	return len(r.cells) >= t.minCells() && r.filled() <= len(t.used)
}

// complete reports whether a header names every column in use but the first.
func (t typedSample) complete(header row) bool {
	for j := 1; j < t.minCells(); j++ {
		if t.used[j] && header.cells[j] == "" {
			return false
		}
	}
	return true
}

// header returns the index of the row of names, or −1.
func (t typedSample) header() int {
	found := -1
	for i, r := range t.rows {
		if r.isComment() || !t.fits(r) {
			continue
		}
		if t.namesTheLabel(i) || t.numbered(i) {
			return i
		}
		numbers, words := t.countCells(r)
		if numbers > 0 && words == 0 {
			break
		}
		if numbers > 0 || words == 0 || t.isDamagedData(i) || r.filled() == 1 && t.minCells() > 1 {
			continue
		}
		// A row of words straight below a complete header is bad data, not a better
		// header. But where spaces separate, the row above may have been a title.
		if found < 0 || !t.complete(t.rows[found]) || t.separator == ' ' || t.gapBefore(i) ||
			strings.HasPrefix(t.rows[found].source, "#") {
			found = i
		}
	}
	return found
}

// isDamagedData reports whether row i, which has no valid number, is data all the
// same: a cell begins like a number, and its label comes again below.
func (t typedSample) isDamagedData(i int) bool {
	var digits, label bool
	for j, cell := range t.rows[i].cells[:min(len(t.rows[i].cells), len(t.numeric))] {
		if t.numeric[j] {
			digits = digits || strings.IndexAny(cell, "0123456789#") == 0
		} else if cell != "" {
			label = label || t.comesAgain(i, j)
		}
	}
	return digits && label
}

func (t typedSample) comesAgain(i, column int) bool {
	return slices.ContainsFunc(t.rows[i+1:], func(r row) bool {
		return column < len(r.cells) && strings.EqualFold(r.cells[column], t.rows[i].cells[column])
	})
}

var labelNames = []string{"label", "class", "target", "clasă", "clasa", "etichetă", "eticheta", "classe", "etichetta"} //nolint:misspell // Romanian and Italian

// namesTheLabel reports whether row i ends in a usual name for the label. It is
// then the header, even if its other names are numbers, such as years.
func (t typedSample) namesTheLabel(i int) bool {
	r := t.rows[i]
	last := r.filled() - 1
	if last < 1 {
		return false
	}
	_, legend := parseLegend(r.cells[last])
	return (legend || slices.Contains(labelNames, fold(r.cells[last]))) && t.complete(r) && !t.comesAgain(i, last)
}

func (t typedSample) gapBefore(i int) bool {
	above := t.rows[i-1]
	return above.filled() == 0 || above.offset+len(above.source) < t.rows[i].offset
}

// numbered reports whether row i is pandas' header for unnamed columns: 0, 1,
// 2… The last cell may be a name instead, and must not occur below as a label.
func (t typedSample) numbered(i int) bool {
	cells := t.rows[i].cells
	if i > 0 || len(cells) != len(t.used) || len(t.rows) < 3 {
		return false
	}
	indexed := cells[0] == ""
	if indexed {
		cells = cells[1:]
	}
	if len(cells) < 3 {
		return false
	}
	for j, cell := range cells {
		if cell != strconv.Itoa(j) && (j < len(cells)-1 || isNumber(cell) || isMissing(cell)) {
			return false
		}
	}
	last := len(t.used) - 1
	labels := map[string]bool{}
	for _, r := range t.rows[1:] {
		if len(r.cells) > last {
			labels[labelKey(r.cells[last])] = true
		}
	}
	return !labels[labelKey(cells[len(cells)-1])] && (indexed || len(labels) == 2 && t.fractionsBelow())
}

// fractionsBelow tells the header 0, 1, … from a first row of whole numbers.
func (t typedSample) fractionsBelow() bool {
	return slices.ContainsFunc(t.rows[1:], func(r row) bool {
		return len(r.cells) > 0 && strings.ContainsAny(r.cells[0], ".,")
	})
}

func (t typedSample) layout(text string) (layout, error) {
	l := layout{separator: t.separator, width: len(t.used), minCells: t.minCells()}
	if i := t.header(); i >= 0 {
		header := t.rows[i]
		l.names = header.cells[:header.filled()]
		l.start = header.offset + len(header.source)
		if len(l.names) > 0 && strings.HasPrefix(header.source, "#") {
			l.names[0] = strings.TrimPrefix(l.names[0], "#")
		}
		return l, nil
	}
	first := 0
	for first < len(t.rows) && !t.beginsData(first) {
		first++
	}
	if first == len(t.rows) {
		return l, nil
	}
	l.start = t.rows[first].offset
	if first == 0 || t.gapBefore(first) {
		return l, nil
	}
	// What stands straight above the data is a title, unless it names the columns.
	switch above := t.rows[first-1]; {
	case strings.HasPrefix(above.source, "#"): // NumPy writes its header as a comment.
		names, _ := newScanner(strings.TrimLeft(above.source, "# "), 0, t.separator, always).next()
		if names.filled() == l.minCells {
			l.names = names.cells[:l.minCells]
		}
	case above.filled() == l.width-1 && t.namedRows(first): // R gives the row names no header.
		l.names = append([]string{""}, above.cells[:l.width-1]...)
	case above.filled() > 1 && t.separator != ' ':
		return l, widthError(text, t.rows[first], above.filled())
	}
	return l, nil
}

// beginsData accepts a damaged row too, so that it is reported and not skipped as a title.
func (t typedSample) beginsData(i int) bool {
	r := t.rows[i]
	if r.isComment() || r.filled() == 0 {
		return false
	}
	numbers, words := t.countCells(r)
	if t.fits(r) {
		return numbers > 0 || t.isDamagedData(i) || words == 0 && (r.filled() > 1 || isMissing(r.cells[0]))
	}
	return numbers > 0 && words == 0 && r.filled() > 1
}

// namedRows reports whether the first column holds row names, as R writes them.
func (t typedSample) namedRows(first int) bool {
	r := t.rows[first]
	if strings.HasPrefix(r.source, `"`) || !t.numeric[0] {
		return true
	}
	for i, r := range t.rows[first:] {
		if r.filled() > 0 && r.cells[0] != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

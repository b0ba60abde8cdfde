package dataset

import (
	"slices"
	"strconv"
	"strings"
)

// A top is a sample with what is known of its columns.
type top struct {
	sample
	numeric, used []bool
}

func surveyTop(s sample, proceed func(int) bool) (top, error) {
	width := s.width()
	t := top{s, make([]bool, width), make([]bool, width)}
	lead := make([]int, width) // of numbers over other values
	for _, r := range s.rows {
		if !proceed(0) {
			return t, ErrStopped
		}
		if len(r.cells) != width || r.remark() || !slices.ContainsFunc(r.cells, isNumber) {
			continue
		}
		for j, cell := range r.cells {
			t.used[j] = t.used[j] || cell != ""
			if isNumber(cell) {
				lead[j]++
				t.numeric[j] = true
			} else if !isMissing(cell) {
				lead[j]--
			}
		}
	}
	for j := range lead {
		t.numeric[j] = t.numeric[j] && lead[j] >= 0
	}
	return t, nil
}

// census counts a row's numbers and words in the columns of numbers.
func (t top) census(r row) (numbers, words int) {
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

func (t top) least() int {
	least := len(t.used)
	for !t.used[least-1] {
		least--
	}
	return least
}

func (t top) fits(r row) bool { return len(r.cells) >= t.least() && r.filled() <= len(t.used) }

// complete reports whether a header names every column in use but the first.
func (t top) complete(header row) bool {
	for j := 1; j < t.least(); j++ {
		if t.used[j] && header.cells[j] == "" {
			return false
		}
	}
	return true
}

// header returns the index of the row of names, or −1.
func (t top) header() int {
	found := -1
	for i, r := range t.rows {
		if r.remark() || !t.fits(r) {
			continue
		}
		if t.namesTheLabel(i) || t.numbered(i) {
			return i
		}
		numbers, words := t.census(r)
		if numbers > 0 && words == 0 {
			break
		}
		if numbers > 0 || words == 0 || t.damaged(i) || r.filled() == 1 && t.least() > 1 {
			continue
		}
		// A second row of words, straight below a whole header, is a row of bad
		// cells. With spaces, though, any title may pass for a header.
		if found < 0 || !t.complete(t.rows[found]) || t.separator == ' ' || t.gapBefore(i) ||
			strings.HasPrefix(t.rows[found].source, "#") {
			found = i
		}
	}
	return found
}

// damaged reports whether row i, which has no sound number, is data all the
// same: a cell begins like a number, and its label comes again below.
func (t top) damaged(i int) bool {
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

func (t top) comesAgain(i, column int) bool {
	return slices.ContainsFunc(t.rows[i+1:], func(r row) bool {
		return column < len(r.cells) && strings.EqualFold(r.cells[column], t.rows[i].cells[column])
	})
}

var labelNames = []string{"label", "class", "target", "clasă", "clasa", "etichetă", "eticheta", "classe", "etichetta"} //nolint:misspell // Romanian and Italian

// namesTheLabel finds a header whose other names may be numbers, such as years.
func (t top) namesTheLabel(i int) bool {
	r := t.rows[i]
	last := r.filled() - 1
	if last < 1 {
		return false
	}
	_, legend := parseLegend(r.cells[last])
	return (legend || slices.Contains(labelNames, fold(r.cells[last]))) && t.complete(r) && !t.comesAgain(i, last)
}

func (t top) gapBefore(i int) bool {
	above := t.rows[i-1]
	return above.filled() == 0 || above.offset+len(above.source) < t.rows[i].offset
}

// numbered reports whether row i is pandas' header for unnamed columns: 0, 1,
// 2…, the last of which may have a name, and is not a label further down.
func (t top) numbered(i int) bool {
	cells, last := t.rows[i].cells, len(t.used)-1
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
	labels := map[string]bool{}
	for _, r := range t.rows[1:] {
		if len(r.cells) > last {
			labels[labelKey(r.cells[last])] = true
		}
	}
	return !labels[labelKey(cells[len(cells)-1])] && (indexed || len(labels) == 2 && t.fractionsBelow())
}

// fractionsBelow tells the header 0, 1, … from a first row of whole numbers.
func (t top) fractionsBelow() bool {
	return slices.ContainsFunc(t.rows[1:], func(r row) bool {
		return len(r.cells) > 0 && strings.ContainsAny(r.cells[0], ".,")
	})
}

func (t top) layout(text string) (layout, error) {
	l := layout{separator: t.separator, width: len(t.used), least: t.least()}
	if i := t.header(); i >= 0 {
		header := t.rows[i]
		l.names, l.start = header.cells[:header.filled()], header.offset+len(header.source)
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
	case strings.HasPrefix(above.source, "#"): // as NumPy writes it
		names, _ := newScanner(strings.TrimLeft(above.source, "# "), 0, t.separator, always).next()
		if names.filled() == l.least {
			l.names = names.cells[:l.least]
		}
	case above.filled() == l.width-1 && t.namedRows(first): // as R's write.table does
		l.names = append([]string{""}, above.cells[:l.width-1]...)
	case above.filled() > 1 && t.separator != ' ':
		return l, widthFault(text, t.rows[first], above.filled())
	}
	return l, nil
}

// beginsData is generous: a damaged first row must be reported, not passed over.
func (t top) beginsData(i int) bool {
	r := t.rows[i]
	if r.remark() || r.filled() == 0 {
		return false
	}
	numbers, words := t.census(r)
	if t.fits(r) {
		return numbers > 0 || t.damaged(i) || words == 0 && (r.filled() > 1 || isMissing(r.cells[0]))
	}
	return numbers > 0 && words == 0 && r.filled() > 1
}

func (t top) namedRows(first int) bool {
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

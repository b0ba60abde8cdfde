package dataset

import (
	"slices"
	"strconv"
	"strings"
)

// findColumnTypes works out which columns hold numbers, and which hold anything at all.
func (s *sample) findColumnTypes(proceed func(int) bool) error {
	width := s.width()
	s.numeric = make([]bool, width)
	s.used = make([]bool, width)
	surplus := make([]int, width) // Each column has this many more numbers than words.
	for _, r := range s.rows {
		if !proceed(0) {
			return ErrStopped
		}
		if len(r.cells) != width || r.isComment() || !slices.ContainsFunc(r.cells, isNumber) {
			continue
		}
		for j, cell := range r.cells {
			s.used[j] = s.used[j] || cell != ""
			if isNumber(cell) {
				surplus[j]++
				s.numeric[j] = true
			} else if !isMissing(cell) {
				surplus[j]--
			}
		}
	}
	for j := range surplus {
		s.numeric[j] = s.numeric[j] && surplus[j] >= 0
		if s.used[j] {
			s.minCells = j + 1
		}
	}
	return nil
}

// countCells counts a row's numbers and words in the columns of numbers.
func (s *sample) countCells(r row) (numbers, words int) {
	for j, cell := range r.cells[:min(len(r.cells), len(s.numeric))] {
		switch {
		case !s.numeric[j] || isMissing(cell):
		case isNumber(cell):
			numbers++
		default:
			words++
		}
	}
	return numbers, words
}

func (s *sample) fits(r row) bool {
	return len(r.cells) >= s.minCells && r.filled() <= len(s.used)
}

// complete reports whether a header names every column in use but the first.
func (s *sample) complete(header row) bool {
	for j := 1; j < s.minCells; j++ {
		if s.used[j] && header.cells[j] == "" {
			return false
		}
	}
	return true
}

// header returns the index of the row of names, or −1.
func (s *sample) header() int {
	found := -1
	for i, r := range s.rows {
		if r.isComment() || !s.fits(r) {
			continue
		}
		if s.namesTheLabel(i) || s.numbered(i) || s.namesYears(i) {
			return i
		}
		numbers, words := s.countCells(r)
		if numbers > 0 && words == 0 {
			break
		}
		if numbers > 0 || words == 0 || s.isDamagedData(i) || r.filled() == 1 && s.minCells > 1 {
			continue
		}
		// A row of words straight below a complete header is bad data, not a better
		// header. But where spaces separate, the row above may have been a title.
		if found < 0 || !s.complete(s.rows[found]) || s.separator == ' ' || s.gapBefore(i) ||
			strings.HasPrefix(s.rows[found].source, "#") {
			found = i
		}
	}
	return found
}

// isDamagedData reports whether row i, which has no valid number, is data all the
// same: a cell begins like a number, and its label comes again below.
func (s *sample) isDamagedData(i int) bool {
	var digits, label bool
	for j, cell := range s.rows[i].cells[:min(len(s.rows[i].cells), len(s.numeric))] {
		if s.numeric[j] {
			digits = digits || strings.IndexAny(cell, "0123456789#") == 0
		} else if cell != "" {
			label = label || s.comesAgain(i, j)
		}
	}
	return digits && label
}

func (s *sample) comesAgain(i, column int) bool {
	return slices.ContainsFunc(s.rows[i+1:], func(r row) bool {
		return column < len(r.cells) && strings.EqualFold(r.cells[column], s.rows[i].cells[column])
	})
}

var labelNames = []string{"label", "class", "target", "clasă", "clasa", "etichetă", "eticheta", "classe", "etichetta"} //nolint:misspell // Romanian and Italian

// namesTheLabel reports whether row i ends in a usual name for the label. It is
// then the header, even if its other names are numbers, such as years.
func (s *sample) namesTheLabel(i int) bool {
	r := s.rows[i]
	last := r.filled() - 1
	if last < 1 {
		return false
	}
	_, legend := parseLegend(r.cells[last])
	return (legend || slices.Contains(labelNames, fold(r.cells[last]))) && s.complete(r) && !s.comesAgain(i, last)
}

// namesYears reports whether row i is a header such as "Country, 2019, 2020, EU": all its
// numbers are years, as in no row below, and its words do not come again.
func (s *sample) namesYears(i int) bool {
	allYears := func(r row) bool {
		return slices.ContainsFunc(r.cells, isNumber) &&
			!slices.ContainsFunc(r.cells, func(cell string) bool { return isNumber(cell) && !isYear(cell) })
	}
	if !allYears(s.rows[i]) || !s.complete(s.rows[i]) || i == len(s.rows)-1 || slices.ContainsFunc(s.rows[i+1:], allYears) {
		return false
	}
	words := 0
	for j, cell := range s.rows[i].cells {
		if !isNumber(cell) && !isMissing(cell) {
			words++
			if s.comesAgain(i, j) {
				return false
			}
		}
	}
	return words > 0
}

func (s *sample) gapBefore(i int) bool {
	above := s.rows[i-1]
	return above.filled() == 0 || above.offset+len(above.source) < s.rows[i].offset
}

// numbered reports whether row i is pandas' header for unnamed columns: 0, 1,
// 2… The last cell may be a name instead, and must not occur below as a label.
func (s *sample) numbered(i int) bool {
	cells := s.rows[i].cells
	if i > 0 || len(cells) != len(s.used) || len(s.rows) < 3 {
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
	last := len(s.used) - 1
	labels := map[string]bool{}
	fractions := false // They tell the header 0, 1, … from a first row of whole numbers.
	for _, r := range s.rows[1:] {
		fractions = fractions || len(r.cells) > 0 && strings.ContainsAny(r.cells[0], ".,")
		if len(r.cells) > last {
			labels[labelKey(r.cells[last])] = true
		}
	}
	return !labels[labelKey(cells[len(cells)-1])] && (indexed || len(labels) == 2 && fractions)
}

// findHeader finds the names and the first row of data. Given is Header in [Options].
func (s *sample) findHeader(text string, given *bool) (delimited, error) {
	i := s.header()
	d, err := s.below(text, i)
	switch {
	case given == nil || err != nil:
	case !*given:
		d.names = nil
		if i >= 0 {
			d.start = s.rows[i].offset
		}
	case d.names == nil:
		if first := slices.IndexFunc(s.rows, func(r row) bool { return r.offset >= d.start }); first >= 0 {
			d.takeHeader(s.rows[first])
		}
	}
	return d, err
}

func (d *delimited) takeHeader(header row) {
	d.names = header.cells[:header.filled()]
	d.start = header.offset + len(header.source)
	if len(d.names) > 0 && strings.HasPrefix(header.source, "#") && d.names[0] != "#" {
		d.names[0] = strings.TrimPrefix(d.names[0], "#")
	}
}

// below returns the table under the header in row i. With −1, it looks for names in other forms.
func (s *sample) below(text string, i int) (delimited, error) {
	d := delimited{text: text, separator: s.separator, width: len(s.used), minCells: s.minCells}
	if i >= 0 {
		d.takeHeader(s.rows[i])
		return d, nil
	}
	first := 0
	for first < len(s.rows) && !s.beginsData(first) {
		first++
	}
	if first == len(s.rows) {
		return d, nil
	}
	d.start = s.rows[first].offset
	if first == 0 || s.gapBefore(first) {
		return d, nil
	}
	// What stands straight above the data is a title, unless it names the columns.
	switch above := s.rows[first-1]; {
	case strings.HasPrefix(above.source, "#"): // NumPy writes its header as a comment.
		names, _ := newScanner(strings.TrimLeft(above.source, "# "), 0, s.separator, always).next()
		if names.filled() == d.minCells {
			d.names = names.cells[:d.minCells]
		}
	case above.filled() == d.width-1 && s.namedRows(first): // R gives the row names no header.
		d.names = append([]string{""}, above.cells[:d.width-1]...)
	case above.filled() > 1 && s.separator != ' ':
		return d, widthError(text, s.rows[first], above.filled())
	}
	return d, nil
}

// beginsData accepts a damaged row too, so that it is reported and not skipped as a title.
func (s *sample) beginsData(i int) bool {
	r := s.rows[i]
	if r.isComment() || r.filled() == 0 {
		return false
	}
	numbers, words := s.countCells(r)
	if s.fits(r) {
		return numbers > 0 || s.isDamagedData(i) || words == 0 && (r.filled() > 1 || isMissing(r.cells[0]))
	}
	return numbers > 0 && words == 0 && r.filled() > 1
}

// namedRows reports whether the first column holds row names, as R and pandas print them.
func (s *sample) namedRows(first int) bool {
	r := s.rows[first]
	if strings.HasPrefix(r.source, `"`) || !s.numeric[0] {
		return true
	}
	// Pandas aligns the names with the right edge of their columns.
	if above := s.rows[first-1].source; strings.HasPrefix(above, " ") && len(above) == len(r.source) {
		return true
	}
	from := 1
	if r.cells[0] == "0" {
		from = 0
	}
	for i, r := range s.rows[first:] {
		if r.filled() > 0 && r.cells[0] != strconv.Itoa(from+i) {
			return false
		}
	}
	return true
}

package dataset

import (
	"regexp"
	"strings"
)

// summaryName matches what a spreadsheet calls a row of sums or means, in English, Romanian and Italian.
var summaryName = regexp.MustCompile(`^(?i:(grand |sub)?total[eis]?( general[e]?)?|sum[aă]?|somma|mean|average|medi[ae]):?$`)

// findNote returns the offset of the note below the table, such as "Source: a survey",
// or 0. The table's first row is at start. Only the last lines are looked at.
func (s *sample) findNote(text string, start int) (offset int) {
	const mostLines = 50
	end := len(text)
	for range mostLines {
		above := strings.TrimRight(text[:end], "\r\n")
		end = strings.LastIndexAny(above, "\r\n") + 1
		line := above[end:]
		// An odd quote may close a cell of several lines.
		if end <= start || strings.Count(line, `"`)%2 != 0 {
			break
		}
		r, err := newScanner(line, 0, s.separator, always).next()
		switch {
		case err != nil:
			return offset
		case r.filled() == 0 || r.isComment():
		case s.isNote(r):
			offset = end
		default:
			return offset
		}
	}
	return offset
}

// isNote tells words from a row of data, even a damaged one.
func (s *sample) isNote(r row) bool {
	first := r.cells[0]
	if isMissing(first) || isNumber(first) || strings.IndexAny(first, "0123456789") == 0 {
		return false
	}
	// In a column of names, “Total” may be one of them, unless the row is left incomplete.
	if summaryName.MatchString(first) && (s.numeric[0] || r.filled() < s.minCells) {
		return true
	}
	numbers, words := s.countCells(r)
	if !s.fits(r) {
		return s.numeric[0] || numbers == 0
	}
	return numbers == 0 && (words > 0 || r.filled() == 1 && strings.Contains(first, " "))
}

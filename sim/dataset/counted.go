package dataset

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var countLine = regexp.MustCompile(`\A(\d+),(\d+),([^\r\n]+,[^\r\n]+)\r?\n([^\r\n]+)`)

// countedLayout reads a table as scikit-learn ships it. Its first line gives the numbers
// of rows and of features, and then the names of the classes 0, 1, 2…
func countedLayout(text, head string) (layout, bool) {
	match := countLine.FindStringSubmatch(head)
	if match == nil {
		return layout{}, false
	}
	classes, firstRow := strings.Split(match[3], ","), strings.Split(match[4], ",")
	start := len(match[0]) - len(match[4])
	if slices.ContainsFunc(classes, isNumber) || slices.ContainsFunc(classes, isMissing) ||
		!isNumber(firstRow[len(firstRow)-1]) || match[2] != strconv.Itoa(len(firstRow)-1) || len(firstRow) > MaxColumns ||
		match[1] != strconv.Itoa(1+strings.Count(strings.TrimSpace(text[start:]), "\n")) {
		return layout{}, false
	}
	l := delimited{text: text, separator: ',', start: start, width: len(firstRow), minCells: len(firstRow)}.layout()
	l.labelled = true
	l.legend = map[string]string{}
	for label, name := range classes {
		l.legend[strconv.Itoa(label)] = strings.TrimSpace(name)
	}
	return l, true
}

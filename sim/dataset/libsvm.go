package dataset

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// A row of all zeros is a label alone, so the first pair may be some lines down.
var libsvmStart = regexp.MustCompile(`\A(\s|(#[^\r\n]*|[-+]?[\d.]+[ \t]*)[\r\n])*` +
	`[-+−]?[\pL\d._-]+(,\d+)*[ \t]+(qid:\d+[ \t]+)?\d+:[-+.\deE]+([ \t]+\d+:|[ \t]*([#\r\n]|\z))`)

// A libsvm is a text with lines such as "+1 1:0.5 3:2". Its columns are the features, and then the label.
type libsvm struct {
	text        string
	first, last int // the least and the greatest index
}

// libsvmLayout reads the whole text, since any line may hold the greatest index.
func libsvmLayout(text string, proceed func(int) bool) (layout, error) {
	s := &libsvm{text: text, first: 1}
	rows := 0
	seen := make([]int, MaxColumns) // the last row that gave each index
	err := eachLine(text, 0, '#', 0, proceed, func(line string, offset int) error {
		rows++
		_, err := s.split(line, offset, func(index int, value string) bool {
			s.first, s.last = min(s.first, index), max(s.last, index) // scikit-learn counts from 0.
			repeated := seen[index] == rows
			seen[index] = rows
			return !repeated && (isNumber(value) || isMissing(value))
		})
		if err != nil {
			return err
		}
		return checkSize(rows, s.width())
	})
	if err != nil {
		return layout{}, err
	}
	var names []string
	for index := s.first; index <= s.last; index++ {
		names = append(names, defaultName(index-1))
	}
	return layout{read: s.read, names: append(names, "label"), width: s.width(), labelled: true, sparse: true}, nil
}

func (s *libsvm) width() int { return s.last - s.first + 2 }

func (s *libsvm) read(proceed func(int) bool, visit func(row) error) error {
	zeros := slices.Repeat([]string{"0"}, s.width())
	cells := make([]string, len(zeros))
	return eachLine(s.text, 0, '#', len(cells), proceed, func(line string, offset int) error {
		copy(cells, zeros)
		label, err := s.split(line, offset, func(index int, value string) bool {
			cells[index-s.first] = value
			return true
		})
		if err != nil {
			return err
		}
		cells[len(cells)-1] = label
		return visit(row{cells: cells, offset: offset})
	})
}

// split returns a line's label, and hands each pair to take, which may refuse it.
func (s *libsvm) split(line string, offset int, take func(index int, value string) bool) (label string, err error) {
	line, _, _ = strings.Cut(line, "#")
	first := true
	for word := range strings.FieldsSeq(line) {
		name, value, isPair := strings.Cut(word, ":")
		index, notIndex := strconv.Atoi(name)
		switch {
		case first && !isPair:
			label = word
		case name == "qid": // It groups the rows for ranking, and is no feature.
		case isPair && index >= MaxColumns:
			return "", checkSize(0, MaxColumns+1)
		case notIndex != nil || index < 0 || value == "" || !take(index, value):
			return "", fault.New("fault.table-libsvm",
				"line {line}: “{value}” cannot be read as LIBSVM, which has a label and then pairs such as 3:0.5, with no index twice",
				"line", lineAt(s.text, offset), "value", excerpt(word))
		}
		first = false
	}
	return label, nil
}

// matchSparse is Match for a text that leaves out zeros, and so may lack a feature altogether.
func (t *Table) matchSparse(names []string) []Column {
	shift := 0
	if t.Columns[0].Name == "x0" && !slices.Contains(names, "x0") {
		shift = -1 // The text counts from 0, and the model does not.
	}
	columns := make([]Column, len(names))
	for j, name := range names {
		if shift != 0 || !indexedName.MatchString(name) {
			name = defaultName(j + shift)
		}
		column, err := t.columnNamed(name)
		if err != nil {
			column = Column{Name: name}
		}
		columns[j] = column
	}
	return columns
}

var indexedName = regexp.MustCompile(`^x\d+$`)

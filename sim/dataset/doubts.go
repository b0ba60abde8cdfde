package dataset

import (
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// Doubts lists what the reader settled for itself and may have got wrong, about the
// table and the columns in use. The label may be the zero Column. No doubt stops the
// reading: they are errors so that a front end can translate them as it does the others.
func (t *Table) Doubts(features []Column, label Column) []error {
	var doubts []error
	if t.layout.note > 0 {
		doubts = append(doubts, fault.New("fault.table-note", "from line {line} on, the text is taken for a note and is not read: “{value}”",
			"line", lineAt(t.text, t.layout.note), "value", excerpt(upTo(t.text[t.layout.note:], "\r\n"))))
	}
	if err := t.doubtFirstLabel(label); err != nil {
		doubts = append(doubts, err)
	}
	// One column is enough to show each kind of doubt.
	for _, doubt := range []func(Column) error{t.doubtMark, doubtSpace, doubtFraction, t.doubtName, doubtLength} {
		for _, column := range features {
			if err := doubt(column); err != nil {
				doubts = append(doubts, err)
				break
			}
		}
	}
	return doubts
}

// doubtMark applies where custom alone made a mark decimal. Between commas, and in the
// formats of programs, no one groups thousands with a point.
func (t *Table) doubtMark(c Column) error {
	if c.ambiguous == "" || t.decimalMark != 0 || t.mark != 0 || t.layout.separator == 0 || t.layout.separator == ',' {
		return nil
	}
	n, _ := parseNumber(c.ambiguous)
	return fault.New("fault.table-two-readings", "in column {column}, “{value}” is read as {decimal}, with a decimal mark. With a thousands mark it would be {whole}",
		"column", c.String(), "value", c.ambiguous, "decimal", n.value, "whole", strings.Replace(c.ambiguous, string(n.mark), "", 1))
}

func doubtSpace(c Column) error {
	if c.spaced == "" {
		return nil
	}
	return fault.New("fault.table-spaced", "in column {column}, “{value}” is read as one number, {number}. If it is several, put the table's separator between them",
		"column", c.String(), "value", excerpt(c.spaced), "number", excerpt(strings.ReplaceAll(c.spaced, " ", "")))
}

func doubtFraction(c Column) error {
	if c.fraction == "" {
		return nil
	}
	return fault.New("fault.table-fraction", "in column {column}, “{value}” is read as a fraction", "column", c.String(), "value", excerpt(c.fraction))
}

func (t *Table) doubtName(c Column) error {
	if t.headerGiven || !isNumber(c.Name) {
		return nil
	}
	return fault.New("fault.table-header-numbers", "the first row is read as the header, though “{value}” is a number", "value", excerpt(c.Name))
}

func doubtLength(c Column) error {
	if !c.clipped {
		return nil
	}
	return fault.New("fault.table-long-name", "the name of column {column} is shortened to {limit} characters", "column", c.Number, "limit", maxName)
}

// IndexDoubts says which columns that look like an index were left out of a selection,
// and which were kept. It is of use where the reader chose the features.
func (t *Table) IndexDoubts(s *Selection) []error {
	const most = 3
	var doubts []error
	for _, c := range t.Columns {
		switch used := includes(s.Features, c); {
		case c.Index && c.Numeric && !used && c.Number != s.Label.Number:
			doubts = append(doubts, fault.New("fault.table-index", "column {column} only numbers the rows, so it is left out", "column", c.String()))
		case used && !c.Index && indexName.MatchString(c.Name):
			doubts = append(doubts, fault.New("fault.table-index-kept",
				"column {column} is named like an index, but does not count up by one, so it is a feature", "column", c.String()))
		}
	}
	return doubts[:min(len(doubts), most)]
}

// doubtFirstLabel applies where the first row may be a header of numbers.
func (t *Table) doubtFirstLabel(label Column) error {
	values := label.Values
	if t.HasHeader() || t.headerGiven || label.More || len(values) < 3 || values[0].offset != t.firstRow || values[0].Rows > 1 || values[1].Rows == 1 {
		return nil
	}
	return fault.New("fault.table-header-data", "the first row is read as an example, though no other row has its label, “{value}”",
		"value", excerpt(values[0].Text))
}

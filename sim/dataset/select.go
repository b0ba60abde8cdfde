package dataset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
)

// Choice says what to take from a Table. Columns go by their number from 1, or
// by name. Whatever is left empty is chosen for you.
type Choice struct {
	// Features are, by default, the numeric columns other than the label.
	Features []string `json:"features,omitempty"`
	// Label is the last column if it has two values, or else the only one that has.
	Label string `json:"label,omitempty"`
	// Positive is the larger number, or yes or true, or else the later name.
	Positive string `json:"positive,omitempty"`
	// Negative is all the other values. If it is given, they are left out.
	Negative string `json:"negative,omitempty"`
}

// Selection is the examples that a Choice took from a Table.
type Selection struct {
	Examples []sim.Example
	// Chosen is the Choice with its gaps filled, and columns by number.
	Chosen   Choice
	Features []Column
	Label    Column
	// Names has a name for each feature: x1, x2… where its column has none.
	Names []string
	// Positive and Negative name the classes. Negative is empty if it is "the rest".
	Positive, Negative string
	Skipped            int // rows with a missing value in a column that is used
	FirstSkipped       int // the line of the first of them
	LeftOut            int // rows of other classes
}

// Select makes examples of the table's rows. Proceed is as in [Options].
func (t *Table) Select(c Choice, proceed func(done, total int) bool) (*Selection, error) {
	s, err := t.Plan(c)
	if err != nil {
		return nil, err
	}
	labeller := newLabeller(s.Label, s.Chosen.Positive, s.Chosen.Negative)
	var sawPositive, sawNegative bool
	s.Examples = make([]sim.Example, 0, t.rows)
	err = t.layout.read(subProgress(proceed, 0, 1, len(t.text)), func(r row) error {
		label := labeller.label(r)
		if label == otherClass {
			s.LeftOut++
			return nil
		}
		sawPositive = sawPositive || label == 1
		sawNegative = sawNegative || label == -1
		x, err := t.point(r, s.Features)
		switch {
		case err != nil:
			return err
		case x == nil || label == noLabel:
			s.Skipped++
			if s.Skipped == 1 {
				s.FirstSkipped = lineAt(t.text, r.offset)
			}
		default:
			s.Examples = append(s.Examples, sim.Example{X: x, Label: label})
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case s.Label.More && !sawPositive:
		return nil, s.Label.noSuchClass(s.Chosen.Positive)
	case s.Label.More && s.Chosen.Negative != "" && !sawNegative:
		return nil, s.Label.noSuchClass(s.Chosen.Negative)
	case len(s.Examples) == 0:
		return nil, fault.New("fault.table-all-missing", "every row has a missing value in one of these columns: {columns}",
			"columns", list(append(slices.Clip(s.Features), s.Label), Column.String))
	}
	return s, nil
}

// Plan returns what Select would choose, with no examples and no counts. It
// reads no rows, and so costs next to nothing.
func (t *Table) Plan(c Choice) (*Selection, error) {
	features, err := t.Find(c.Features)
	if err != nil {
		return nil, err
	}
	label, err := t.labelColumn(c, features)
	if err != nil {
		return nil, err
	}
	if includes(features, label) {
		return nil, fault.New("fault.table-label-feature", "column {column} cannot be both the label and a feature", "column", label.String())
	}
	s := &Selection{Label: label, Features: features, Chosen: Choice{Label: strconv.Itoa(label.Number)}}
	s.Chosen.Positive, s.Chosen.Negative, err = chooseClasses(label, c)
	if err != nil {
		return nil, err
	}
	s.Positive, s.Negative = label.className(s.Chosen.Positive), label.className(s.Chosen.Negative)
	if len(features) == 0 {
		s.Features = t.where(func(c Column) bool { return c.Numeric && !c.Index && c.Number != label.Number })
	}
	if len(s.Features) == 0 {
		return nil, fault.New("fault.table-no-features", "there is no column of numbers beside the label, which is column {column}", "column", label.String())
	}
	for j, column := range s.Features {
		s.Chosen.Features = append(s.Chosen.Features, strconv.Itoa(column.Number))
		s.Names = append(s.Names, cmp.Or(column.Name, defaultName(j)))
	}
	return s, nil
}

func defaultName(feature int) string { return "x" + strconv.Itoa(feature+1) }

func resolve(references []string, find func(string) (Column, error)) ([]Column, error) {
	var columns []Column
	for _, reference := range references {
		column, err := find(reference)
		if err != nil {
			return nil, err
		}
		if includes(columns, column) {
			return nil, fault.New("fault.table-feature-twice", "column {column} is chosen twice", "column", column.String())
		}
		columns = append(columns, column)
	}
	return columns, nil
}

func includes(columns []Column, c Column) bool {
	return slices.ContainsFunc(columns, func(other Column) bool { return other.Number == c.Number })
}

// Match finds the columns that hold a model's features, given their names. Where
// the table or the model has no names, it takes the numeric columns in order. It
// leaves out a last column with two values, if that makes the number right. A
// feature that a LIBSVM file never mentions gets a column of zeros, whose Number is 0.
func (t *Table) Match(names []string) ([]Column, error) {
	if t.layout.sparse {
		return t.matchSparse(names), nil
	}
	columns, err := resolve(names, t.columnNamed)
	unnamed := true
	for j, name := range names {
		unnamed = unnamed && (name == "" || name == defaultName(j))
	}
	if err == nil || t.HasHeader() && !unnamed {
		return columns, err
	}
	columns = t.where(func(c Column) bool { return c.Numeric && !c.Index })
	if n := len(names); len(columns) == n+1 && columns[n].Number == len(t.Columns) && (len(columns[n].Values) == 2 || t.layout.labelled) {
		columns = columns[:n]
	}
	if len(columns) != len(names) {
		return nil, fault.New("fault.table-match", "the number of numeric columns is {got}, but the number of features is {want}: choose the columns",
			"got", len(columns), "want", len(names))
	}
	return columns, nil
}

// Find returns the columns with these numbers, from 1, or names.
func (t *Table) Find(references []string) ([]Column, error) { return resolve(references, t.column) }

// Points reads some of the table's columns, with no label. There is a point for
// every row, and it is nil where a value is missing. Proceed is as in [Options].
func (t *Table) Points(columns []Column, proceed func(done, total int) bool) ([][]float64, error) {
	points := make([][]float64, 0, t.rows)
	err := t.layout.read(subProgress(proceed, 0, 1, len(t.text)), func(r row) error {
		x, err := t.point(r, columns)
		points = append(points, x)
		return err
	})
	if err != nil {
		return nil, err
	}
	return points, nil
}

// point returns a row's values in these columns, or nil if one is missing.
func (t *Table) point(r row, columns []Column) ([]float64, error) {
	x := make([]float64, len(columns))
	missing := false
	for j := range columns {
		if columns[j].Number == 0 {
			continue // See Match.
		}
		cell := r.cells[columns[j].Number-1]
		if isMissing(cell) {
			missing = true // A bad value further on is still reported.
			continue
		}
		value, err := t.value(cell, &columns[j], r.offset)
		if err != nil {
			return nil, err
		}
		x[j] = value
	}
	if missing {
		return nil, nil
	}
	return x, nil
}

func (t *Table) value(cell string, c *Column, offset int) (float64, error) {
	n, ok := parseNumber(cell)
	switch {
	case !ok:
		return 0, fault.New("fault.table-cell",
			"line {line}, column {column}: “{value}” is not a finite number; correct it, or empty it to skip the row",
			"line", lineAt(t.text, offset), "column", c.String(), "value", excerpt(cell))
	case !n.ambiguous, n.mark == t.decimalMark, t.decimalMark == 0 && t.isDecimal(n.mark, c):
		return n.value, nil
	case t.decimalMark != 0:
		n, _ = parseNumber(strings.Replace(cell, string(n.mark), "", 1))
		return n.value, nil
	}
	return 0, fault.New("fault.table-thousands",
		"line {line}, column {column}: “{value}” may have a decimal mark or a thousands mark; save the numbers with no thousands marks, or with another number of decimals",
		"line", lineAt(t.text, offset), "column", c.String(), "value", excerpt(cell))
}

// isDecimal decides whether the mark in a number such as 1,234 is a decimal mark:
// by the other numbers of its column, or else of the table, or else by the
// custom that semicolons go with decimal commas.
func (t *Table) isDecimal(mark byte, c *Column) bool {
	if seen := cmp.Or(c.mark, t.mark); seen != 0 {
		return seen == mark
	}
	return (mark == ',') == (t.layout.separator == ';')
}

package dataset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

const maxValues = 100

// Column describes one column of a Table.
type Column struct {
	Number  int    `json:"number"`  // from 1
	Name    string `json:"name"`    // may be empty
	Numeric bool   `json:"numeric"` // at least half of its values are numbers
	// Index marks the row names that R and pandas write, or a column such as Id
	// that counts the rows. It is used only if it is asked for.
	Index bool `json:"index"`
	// Values are the distinct values, whatever their case and spacing, in order
	// of appearance. If there are over 100, More is set and the counts fall short.
	Values []Value `json:"values"`
	More   bool    `json:"more"`

	mark byte   // seen where it can only be a decimal mark; see joinMarks
	text string // the table's, to find a value's line

	legend  map[string]string // the names of its labels, by key
	clipped bool              // its name was too long
	// These are the first cells of the kinds that raise doubts; see number.
	ambiguous, spaced, fraction string
}

// Value is a distinct value of a column, as it was first written.
type Value struct {
	Text string `json:"text"`
	Rows int    `json:"rows"`

	offset int // of its first row
}

// String returns the column's number and name, as messages give them.
func (c Column) String() string {
	switch {
	case c.Name == "":
		return strconv.Itoa(c.Number)
	case c.Number == 0: // A sparse table never mentions it.
		return "“" + excerpt(c.Name) + "”"
	}
	return fmt.Sprintf("%d “%s”", c.Number, excerpt(c.Name))
}

// mixedMarks stands for both decimal marks at once.
const mixedMarks = 0xff

// joinMarks adds a decimal mark, or 0 for none, to those that were seen before.
func joinMarks(seen, mark byte) byte {
	if seen != 0 && mark != 0 && seen != mark {
		return mixedMarks
	}
	return cmp.Or(seen, mark)
}

// A columnStats gathers a Column, cell by cell.
type columnStats struct {
	Column
	numbers, words int
	byKey, byText  map[string]int // indices into Values; byText saves calls of labelKey
	last           float64
	fractions      bool
	jumps          bool // a number is not the one before it plus 1
}

func (t *columnStats) add(cell string, offset int) {
	if n, ok := parseNumber(cell); ok {
		t.addNumber(cell, n)
	} else if !isMissing(cell) {
		t.words++
	} else if !isPlaceholder(cell) {
		return
	}
	if !t.More {
		t.addValue(cell, offset)
	}
}

func (t *columnStats) addNumber(cell string, n number) {
	t.fractions = t.fractions || n.value != math.Trunc(n.value)
	t.jumps = t.jumps || t.numbers > 0 && n.value != t.last+1
	t.numbers++
	t.last = n.value
	if !n.ambiguous {
		t.mark = joinMarks(t.mark, n.mark)
	}
	switch {
	case n.ambiguous && t.ambiguous == "":
		t.ambiguous = cell
	case n.spaced && t.spaced == "":
		t.spaced = cell
	case n.fraction && t.fraction == "":
		t.fraction = cell
	}
}

func (t *columnStats) addValue(cell string, offset int) {
	i, known := t.byText[cell]
	if !known {
		if t.byKey == nil {
			t.byKey, t.byText = map[string]int{}, map[string]int{}
		}
		cell = strings.Clone(cell) // The cell shares memory with its whole row.
		key := labelKey(cell)
		i, known = t.byKey[key]
		if !known {
			if len(t.Values) == maxValues {
				t.More = true
				return
			}
			i = len(t.Values)
			t.byKey[key] = i
			t.Values = append(t.Values, Value{Text: cell, offset: offset})
		}
		if len(t.byText) < 2*maxValues {
			t.byText[cell] = i
		}
	}
	t.Values[i].Rows++
}

// find returns the index of a value, or −1.
func (c Column) find(label string) int {
	key := labelKey(label)
	return slices.IndexFunc(c.Values, func(v Value) bool { return labelKey(v.Text) == key })
}

func (c Column) listValues() string {
	return list(c.Values, func(v Value) string {
		if c.More {
			return "“" + excerpt(v.Text) + "”"
		}
		return fmt.Sprintf("“%s” (%d)", excerpt(v.Text), v.Rows)
	})
}

// oddOneOut returns an error if the column has two values and a third that occurs
// once. That is most likely a typing slip, a row of units or a total.
func (c Column) oddOneOut() error {
	single := slices.DeleteFunc(slices.Clone(c.Values), func(v Value) bool { return v.Rows > 1 })
	if len(c.Values) != 3 || len(single) != 1 {
		return nil
	}
	return fault.New("fault.table-odd-label",
		"line {line}, column {column}: “{value}” stands alone among the labels {values}. Correct that row, or choose the positive and the negative class",
		"line", lineAt(c.text, single[0].offset), "column", c.String(), "value", excerpt(single[0].Text), "values", c.listValues())
}

func list[T any](items []T, text func(T) string) string {
	const most = 20
	var texts []string
	for _, item := range items[:min(len(items), most)] {
		texts = append(texts, text(item))
	}
	if len(items) > most {
		texts = append(texts, "…")
	}
	return strings.Join(texts, ", ")
}

// column finds a column by its number from 1, or else by its name.
func (t *Table) column(reference string) (Column, error) {
	if number, err := strconv.Atoi(strings.TrimSpace(reference)); err == nil && number >= 1 && number <= len(t.Columns) {
		return t.Columns[number-1], nil
	}
	return t.columnNamed(reference)
}

func (t *Table) columnNamed(name string) (Column, error) {
	name = clip(name)
	found := t.where(func(c Column) bool { return c.Name != "" && c.Name == name })
	if len(found) == 0 {
		key := fold(name)
		found = t.where(func(c Column) bool { return c.Name != "" && fold(c.Name) == key })
	}
	switch len(found) {
	case 0:
		return Column{}, fault.New("fault.table-no-column", "there is no column “{name}”; the columns are: {columns}",
			"name", excerpt(name), "columns", list(t.Columns, Column.String))
	case 1:
		return found[0], nil
	}
	return Column{}, fault.New("fault.table-same-name", "columns {first} and {second} are both called “{name}”: choose one by its number",
		"first", found[0].Number, "second", found[1].Number, "name", excerpt(name))
}

func (t *Table) where(test func(Column) bool) []Column {
	return slices.DeleteFunc(slices.Clone(t.Columns), func(c Column) bool { return !test(c) })
}

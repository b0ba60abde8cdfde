package dataset

import (
	"fmt"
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
	// Index marks the row names that R and pandas write. Such a column is used
	// only if it is asked for.
	Index bool `json:"index"`
	// Values are the distinct values, whatever their case and spacing, in order
	// of appearance. If there are over 100, More is set and the counts fall short.
	Values []Value `json:"values"`
	More   bool    `json:"more"`

	marks marks
}

// Value is a distinct value of a column, as it was first written.
type Value struct {
	Text string `json:"text"`
	Rows int    `json:"rows"`
}

// String returns the column's number and name, as messages give them.
func (c Column) String() string {
	if c.Name == "" {
		return strconv.Itoa(c.Number)
	}
	return fmt.Sprintf("%d “%s”", c.Number, excerpt(c.Name))
}

// marks records the decimal marks that cannot be grouping thousands.
type marks struct{ point, comma bool }

func (m marks) has(mark byte) bool { return mark == '.' && m.point || mark == ',' && m.comma }

// A tally gathers a Column, cell by cell.
type tally struct {
	numbers, words int
	marks          marks
	values         []Value
	byKey, byText  map[string]int
	more           bool
}

func (t *tally) add(cell string) {
	if isMissing(cell) {
		return
	}
	if n, ok := parseNumber(cell); !ok {
		t.words++
	} else if t.numbers++; !n.twoWays {
		t.marks = marks{t.marks.point || n.mark == '.', t.marks.comma || n.mark == ','}
	}
	if !t.more {
		t.addValue(cell)
	}
}

func (t *tally) addValue(cell string) {
	i, known := t.byText[cell]
	if !known {
		if t.byKey == nil {
			t.byKey, t.byText = map[string]int{}, map[string]int{}
		}
		cell = strings.Clone(cell) // lets go of its row
		key := labelKey(cell)
		if i, known = t.byKey[key]; !known {
			if t.more = len(t.values) == maxValues; t.more {
				return
			}
			i = len(t.values)
			t.byKey[key], t.values = i, append(t.values, Value{Text: cell})
		}
		if len(t.byText) < 2*maxValues {
			t.byText[cell] = i
		}
	}
	t.values[i].Rows++
}

func (t *tally) column(number int, name string) Column {
	return Column{Number: number, Name: name, Numeric: t.numbers >= max(1, t.words), Values: t.values, More: t.more, marks: t.marks}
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

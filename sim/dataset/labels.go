package dataset

import (
	"cmp"
	"slices"
)

// A labeller gives each cell of the label column its class.
type labeller struct {
	column             Column
	positive, negative string         // keys; an empty negative stands for the rest
	known              map[string]int // This saves a call of labelKey for each row.
}

// These are what a labeller answers besides +1 and −1.
const (
	noLabel    = 0
	otherClass = 2
)

func newLabeller(column Column, positive, negative string) labeller {
	return labeller{column, labelKey(positive), labelKey(negative), map[string]int{}}
}

func (l *labeller) label(r row) int {
	cell := r.cells[l.column.Number-1]
	label, known := l.known[cell]
	if known {
		return label
	}
	switch key := labelKey(cell); {
	case l.column.lacksLabel(cell):
		label = noLabel
	case key == l.positive:
		label = 1
	case key == l.negative || l.negative == "":
		label = -1
	default:
		label = otherClass
	}
	if len(l.known) < maxValues {
		l.known[cell] = label
	}
	return label
}

// Labels reads the true classes of a table that a model is tested on. The Choice names
// the model's classes, and may name the column. A row's label is +1, −1, or 0 if it is
// missing or of another class. With no column of those classes, the labels are nil.
func (t *Table) Labels(features []Column, c Choice, proceed func(done, total int) bool) (Column, []int, error) {
	column, found := t.columnOfClasses(features, c)
	if c.Label != "" {
		var err error
		column, err = t.column(c.Label)
		if err != nil {
			return column, nil, err
		}
		if column.classesHeld(c) == 0 && !column.More {
			return column, nil, column.noSuchClass(c.Positive)
		}
	} else if !found {
		return Column{}, nil, nil
	}
	// A test set need not hold both classes.
	positive, _ := column.class(c.Positive)
	negative, _ := column.class(c.Negative)
	labeller := newLabeller(column, cmp.Or(positive, c.Positive), cmp.Or(negative, c.Negative))
	labels := make([]int, 0, t.rows)
	err := t.layout.read(subProgress(proceed, 0, 1, len(t.text)), func(r row) error {
		label := labeller.label(r)
		if label == otherClass {
			label = noLabel
		}
		labels = append(labels, label)
		return nil
	})
	return column, labels, err
}

// columnOfClasses returns the last column that holds nothing but the classes, or else the
// last that holds them among others. A column of numbers may hold a 1 by chance, so it
// counts only if it is the table's last.
func (t *Table) columnOfClasses(features []Column, c Choice) (Column, bool) {
	free := t.where(func(column Column) bool {
		return !column.Index && !column.More && !includes(features, column) && column.classesHeld(c) > 0
	})
	for _, column := range slices.Backward(free) {
		if column.classesHeld(c) == len(column.Values) {
			return column, true
		}
	}
	for _, column := range slices.Backward(free) {
		if !column.Numeric || column.Number == len(t.Columns) && (c.Negative == "" || column.classesHeld(c) == 2) {
			return column, true
		}
	}
	return Column{}, false
}

// classesHeld counts how many of the two classes occur in the column.
func (c Column) classesHeld(choice Choice) (count int) {
	for _, asked := range []string{choice.Positive, choice.Negative} {
		if class, _ := c.class(asked); class != "" && c.find(class) >= 0 {
			count++
		}
	}
	return count
}

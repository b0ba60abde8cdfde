package dataset

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"example.com/perceptron/sim/internal/fault"
)

// affirmatives are yes and true in English, Romanian and Italian, and the plus sign.
var affirmatives = []string{"yes", "true", "da", "adevărat", "adevarat", "sì", "sí", "si", "si'", "vero", "+"}

// A legend names the classes in a header: label (1 = apple; -1 = orange).
var legendSyntax = regexp.MustCompile(`(?s)\(\s*([-+−]?[01]) ?= ?(.*?)[;,] ?([-+−]?[01]) ?= ?(.*)\)$`)

func parseLegend(name string) (map[string]string, bool) {
	m := legendSyntax.FindStringSubmatch(name)
	if m == nil {
		return nil, false
	}
	return map[string]string{labelKey(m[1]): m[2], labelKey(m[3]): m[4]}, true
}

// labelColumn finds the label: the last column if it has two values, or else the
// only one that has. A class that was asked for by name points to its column.
func (t *Table) labelColumn(c Choice, features []Column) (Column, error) {
	if c.Label != "" {
		return t.column(c.Label)
	}
	free := t.where(func(column Column) bool { return !column.Index && !includes(features, column) })
	if len(free) == 0 || len(t.Columns) == 1 {
		return Column{}, fault.New("fault.table-no-label", "the table needs a column of labels beside its features")
	}
	last := free[len(free)-1]
	named := len(last.Values) == 1 && slices.Contains(labelNames, fold(last.Name))
	if last.legend != nil || named || t.layout.labelled && last.Number == len(t.Columns) {
		return last, nil
	}
	tests := []func(Column) bool{func(column Column) bool { return len(column.Values) == 2 }}
	if class := cmp.Or(c.Positive, c.Negative); class != "" {
		tests = slices.Insert(tests, 0, func(column Column) bool { return !column.More && column.find(class) >= 0 })
	}
	for _, passes := range tests {
		if passes(last) {
			return last, nil
		}
		if found := slices.DeleteFunc(slices.Clone(free), func(column Column) bool { return !passes(column) }); len(found) == 1 {
			return found[0], nil
		}
	}
	if len(last.Values) < 2 {
		return last, nil // chooseClasses will report that it has no class, or only one.
	}
	if _, err := last.class(cmp.Or(c.Positive, c.Negative)); err != nil {
		return Column{}, err
	}
	if err := last.oddOneOut(); err != nil {
		return Column{}, err
	}
	return Column{}, fault.New("fault.table-label",
		"the last column, {column}, does not have two values but these: {values}. Choose the label's column, and its positive class if it has more than two",
		"column", last.String(), "values", last.listValues())
}

// chooseClasses returns the two labels. An empty negative stands for the rest.
func chooseClasses(label Column, c Choice) (positive, negative string, err error) {
	if len(label.Values) == 0 {
		return "", "", fault.New("fault.table-label-empty", "column {column} holds no labels", "column", label.String())
	}
	positive, positiveErr := label.class(c.Positive)
	negative, negativeErr := label.class(c.Negative)
	if err := cmp.Or(positiveErr, negativeErr); err != nil {
		return "", "", err
	}
	if positive != "" && labelKey(positive) == labelKey(negative) {
		return "", "", fault.New("fault.table-same-class", "“{value}” cannot be both the positive and the negative class", "value", excerpt(positive))
	}
	if pair := label.pair(); pair != nil {
		if positive != "" && labelKey(positive) != labelKey(pair[0]) || negative != "" && labelKey(negative) == labelKey(pair[0]) {
			slices.Reverse(pair)
		}
		return pair[0], pair[1], nil
	}
	if positive == "" && len(label.Values) == 1 {
		return "", "", fault.New("fault.table-one-class",
			"all the labels in column {column} are “{value}”, so there is only one class. Add examples of another, or choose this one as the positive class",
			"column", label.String(), "value", excerpt(label.Values[0].Text))
	}
	if positive == "" {
		return "", "", fault.New("fault.table-classes",
			"column {column} does not have two values but these: {values}. Choose the positive class, and a negative one unless it is all the rest",
			"column", label.String(), "values", label.listValues())
	}
	return positive, negative, nil
}

// class returns the column's own spelling of a class that was asked for.
func (c Column) class(asked string) (string, error) {
	if asked == "" {
		return "", nil
	}
	if i := c.find(asked); i >= 0 {
		return c.Values[i].Text, nil
	}
	if i := slices.IndexFunc(c.Values, func(v Value) bool { return clip(v.Text) == asked }); i >= 0 {
		return c.Values[i].Text, nil
	}
	for _, value := range slices.Sorted(maps.Keys(c.legend)) {
		if labelKey(asked) == value || fold(asked) == fold(c.legend[value]) {
			return value, nil
		}
	}
	if c.More {
		return asked, nil // Not all values are listed, so only reading the rows can tell.
	}
	return "", c.noSuchClass(asked)
}

func (c Column) noSuchClass(class string) error {
	return fault.New("fault.table-no-class", "column {column} has no value “{value}”; it has: {values}",
		"column", c.String(), "value", excerpt(class), "values", c.listValues())
}

// pair returns the column's two classes, the positive first, or nil.
func (c Column) pair() []string {
	var pair []string
	if len(c.Values) == 2 {
		pair = []string{c.Values[0].Text, c.Values[1].Text}
	} else if _, named := c.legend[labelKey(c.Values[0].Text)]; named && len(c.Values) == 1 && len(c.legend) == 2 {
		pair = slices.Collect(maps.Keys(c.legend))
	}
	slices.SortFunc(pair, func(a, b string) int { return compareClasses(labelKey(b), labelKey(a)) })
	return pair
}

// compareClasses puts the positive class last.
func compareClasses(a, b string) int {
	x, aIsNumber := parseNumber(a)
	y, bIsNumber := parseNumber(b)
	aIsYes, bIsYes := slices.Contains(affirmatives, a), slices.Contains(affirmatives, b)
	switch {
	case aIsNumber && bIsNumber:
		return cmp.Compare(x.value, y.value)
	case aIsYes && !bIsYes:
		return 1
	case bIsYes && !aIsYes:
		return -1
	}
	return cmp.Compare(a, b)
}

// className returns what a label is called: by the header's legend, if it has one.
func (c Column) className(label string) string {
	if name, ok := c.legend[labelKey(label)]; ok {
		return clip(name)
	}
	if n, ok := parseNumber(label); ok && n.mark != 0 {
		return labelKey(label) // NumPy writes 1 as 1.000000000000000000e+00.
	}
	return clip(stripFormulaGuard(label))
}

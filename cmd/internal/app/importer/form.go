package importer

import (
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/sim/dataset"
)

// Form holds the values of the preview's menus. Columns go by their number, and
// the reader decides whatever is empty.
type Form struct {
	Inputs   []string `json:"inputs"` // It is nil until they are proposed or chosen.
	Label    string   `json:"label"`
	Positive string   `json:"positive"`
	Negative string   `json:"negative"`
	Grid     string   `json:"grid"`
	Encoding string   `json:"encoding"`
	Decimal  string   `json:"decimal"`
	Header   string   `json:"header"`

	proposed bool // The user has left the Inputs alone, so they follow the label.
}

// propose chooses the label and the inputs, unless they are chosen. The inputs are then all the columns of numbers.
func (f *Form) propose(t *dataset.Table) {
	if f.Label == "" {
		f.Label = likelyLabel(t)
	}
	if f.Inputs != nil {
		return
	}
	for _, c := range t.Columns {
		if number := strconv.Itoa(c.Number); c.Numeric && !c.Index && number != f.Label {
			f.Inputs = append(f.Inputs, number)
		}
	}
	f.proposed = true
}

// setAxis chooses the column on one axis of two inputs.
func (f *Form) setAxis(axis int, column string) {
	f.Inputs, f.proposed = slices.Clone(f.Inputs), false
	setOrSwap(&f.Inputs[axis], column, &f.Inputs[1-axis])
}

// likelyLabel returns the column that the reader would choose. Failing that, it
// returns the last column that has a few different words, or else the last of all.
func likelyLabel(t *dataset.Table) string {
	if plan, err := t.Plan(dataset.Choice{}); err == nil {
		return plan.Chosen.Label
	}
	for _, c := range slices.Backward(t.Columns) {
		if !c.Numeric && !c.Index && !c.More && len(c.Values) > 1 && len(c.Values) < t.Len() {
			return strconv.Itoa(c.Number)
		}
	}
	return strconv.Itoa(len(t.Columns))
}

// Choose sets one of the preview's menus, which is named by its key in the Form.
// A column or a class that another menu held is taken from it. The import may be nil.
func (in *Import) Choose(menu, value string) error {
	if in == nil || !in.isTable() {
		return errNotReady
	}
	f, table := in.form, in.table
	switch menu {
	case "inputs": // The value lists columns with spaces between them, or is "all".
		f.Inputs, f.proposed = append([]string{}, strings.Fields(value)...), false
		if value == "all" {
			f.Inputs = nil
		}
	case "x1", "x2":
		if len(f.Inputs) != 2 {
			return command.BadValue(menu)
		}
		f.setAxis(slices.Index([]string{"x1", "x2"}, menu), value)
	case "label":
		f.Label = value
		f.Positive, f.Negative = "", ""
		f.Inputs = slices.DeleteFunc(slices.Clone(f.Inputs), func(column string) bool { return column == value })
		if f.proposed || len(f.Inputs) == 0 {
			f.Inputs = nil
		}
	case "positive":
		setOrSwap(&f.Positive, value, &f.Negative)
	case "negative":
		setOrSwap(&f.Negative, value, &f.Positive)
	case "grid":
		f.Grid = value
	case "encoding":
		f.Encoding, table = value, nil
		f.Positive, f.Negative = "", ""
	case "decimal":
		f.Decimal, table = value, nil
	case "header":
		// The first row changes what the columns hold, so they are proposed afresh.
		f, table = Form{Grid: f.Grid, Encoding: f.Encoding, Decimal: f.Decimal, Header: value}, nil
	default:
		return command.BadValue(menu)
	}
	if table != nil {
		f.propose(table) // The ticks must be right while the points are being read, because the user may change one then.
	} else if f.proposed { // Read another way, other columns may hold numbers.
		f.Inputs = nil
	}
	in.read(f, table)
	return nil
}

// setOrSwap sets a menu. If the other menu of its pair has that value, the two swap.
func setOrSwap(menu *string, value string, other *string) {
	if *other == value && value != "" {
		*other = *menu
	}
	*menu = value
}

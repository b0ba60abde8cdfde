package importer

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/sim/dataset"
)

// Form holds the values of the preview's menus. Columns go by their number, and
// the reader decides whatever is empty.
type Form struct {
	X1       string `json:"x1"`
	X2       string `json:"x2"`
	Label    string `json:"label"`
	Positive string `json:"positive"`
	Negative string `json:"negative"`
	Encoding string `json:"encoding"`
	Decimal  string `json:"decimal"`
	Header   string `json:"header"`
}

// propose fills each menu of columns that is empty.
func (f *Form) propose(t *dataset.Table) {
	if f.Label == "" {
		f.Label = likelyLabel(t)
	}
	for _, axis := range []*string{&f.X1, &f.X2} {
		for _, c := range t.Columns {
			number := strconv.Itoa(c.Number)
			if *axis == "" && c.Numeric && !c.Index && !slices.Contains([]string{f.X1, f.X2, f.Label}, number) {
				*axis = number
			}
		}
	}
	if f.X1 == "" {
		f.X1, f.X2 = f.X2, "" // A lone feature goes on the horizontal axis.
	}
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
	case "x1":
		setOrSwap(&f.X1, value, &f.X2)
	case "x2":
		setOrSwap(&f.X2, value, &f.X1)
	case "label":
		f.Label = value
		f.Positive, f.Negative = "", ""
		for _, axis := range []*string{&f.X1, &f.X2} {
			if *axis == value {
				*axis = ""
			}
		}
	case "positive":
		setOrSwap(&f.Positive, value, &f.Negative)
	case "negative":
		setOrSwap(&f.Negative, value, &f.Positive)
	case "encoding":
		f.Encoding, table = value, nil
		f.Positive, f.Negative = "", ""
	case "decimal":
		f.Decimal, table = value, nil
	case "header":
		// The first row changes what the columns hold, so they are proposed afresh.
		f, table = Form{Encoding: f.Encoding, Decimal: f.Decimal, Header: value}, nil
	default:
		return command.BadValue(menu)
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

package check

import (
	"cmp"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
)

// An Excerpt is the user's own cells round the first wrong one, under the names that they were taken for.
type Excerpt struct {
	Headings []string   `json:"headings"`
	Rows     [][]string `json:"rows"`
	// Row and Column are the place of the wrong cell in Rows.
	Row    int `json:"row"`
	Column int `json:"column"`
}

// An excerpt has at most so many rows above the wrong one, and so many of the table's columns.
const (
	excerptRows    = 3
	excerptColumns = 16
)

// Excerpt returns nil unless a cell is wrong. Each of its rows begins with its number.
func (r *Result) Excerpt(language *locale.Locale) *Excerpt {
	if r.fault == nil {
		return nil
	}
	names := r.names(explain.Notation{Locale: language, Setup: r.setup})
	top := max(0, r.agreed-excerptRows)
	left := max(0, min(r.fault.at-excerptColumns/2, len(names)-excerptColumns))
	right := min(left+excerptColumns, len(names))
	e := &Excerpt{Headings: []string{language.T("check.column.row")}, Row: r.agreed - top, Column: r.fault.at - left + 1}
	for at := left; at < right; at++ {
		e.Headings = append(e.Headings, cmp.Or(names[at], pasted.Excerpt(r.sheet.Columns[at].Heading)))
	}
	for row := top; row <= r.agreed; row++ {
		texts := []string{language.Count(row + 1)}
		for _, cell := range r.sheet.Rows[row].Cells[left:right] {
			texts = append(texts, pasted.Excerpt(cell.Text))
		}
		e.Rows = append(e.Rows, texts)
	}
	return e
}

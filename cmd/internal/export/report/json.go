package report

import (
	"strconv"
	"strings"
)

// jsonRows writes a list with an object for each row, whose keys are the columns' headings.
type jsonRows struct {
	keys    []string
	between string // This goes before the next row.
}

func (*jsonRows) begin(_, _ string, _ []string) string { return "" }

func (d *jsonRows) openTable(columns []column) string {
	d.keys = plainHeadings(columns)
	return "["
}

func (d *jsonRows) row(cells []string) string {
	members := make([]string, len(cells))
	for j, cell := range cells {
		if cell == "" || strings.ContainsAny(cell, "IN") { // JSON has no Inf and no NaN.
			cell = "null"
		}
		members[j] = strconv.Quote(d.keys[j]) + ":" + cell
	}
	text := d.between + "\n{" + strings.Join(members, ",") + "}"
	d.between = ","
	return text
}

func (*jsonRows) closeTable() string { return "\n]\n" }
func (*jsonRows) end() string        { return "" }

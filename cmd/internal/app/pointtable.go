package app

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
)

// PointTable is one page of the editable table of points.
type PointTable struct {
	Columns []string   `json:"columns"`
	Rows    []PointRow `json:"rows"`
	From    int        `json:"from"`
	Size    int        `json:"size"` // A page has so many rows.
	Total   int        `json:"total"`
	Range   string     `json:"range"`
}

// PointRow is one point.
type PointRow struct {
	Values  []string `json:"values"`
	Label   int      `json:"label"`
	Class   string   `json:"class"`
	Current bool     `json:"current"`
}

// A page of the table has at most so many rows and, unless one row is longer, so many fields.
const pageRows, pageFields = 20, 800

func pointTable(l *lab.Lab, from int) *PointTable {
	n := explain.Of(l)
	points := n.Setup.Points
	size := max(1, min(pageRows, pageFields/n.Setup.Inputs()))
	from = max(0, min(from, len(points)-1)) / size * size
	to := min(len(points), from+size)
	t := &PointTable{From: from, Size: size, Total: len(points), Rows: []PointRow{},
		Range: n.T("control.range", "from", min(to, from+1), "to", to, "total", len(points))}
	for j := range n.Setup.Inputs() {
		t.Columns = append(t.Columns, n.Input(j))
	}
	step := l.LastStep()
	for i := from; i < to; i++ {
		row := PointRow{Label: points[i].Label, Class: n.Class(points[i].Label), Current: step != nil && l.Split().Point(step.Example) == i}
		for _, x := range points[i].X {
			row.Values = append(row.Values, n.Full(x))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

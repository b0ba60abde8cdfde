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
	Size    int        `json:"size"` // of a page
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

const pointsPerPage = 20

func pointTable(l *lab.Lab, from int) *PointTable {
	n := explain.Of(l)
	points := n.Setup.Points
	from = max(0, min(from, len(points)-1)) / pointsPerPage * pointsPerPage
	to := min(len(points), from+pointsPerPage)
	t := &PointTable{From: from, Size: pointsPerPage, Total: len(points), Rows: []PointRow{},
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

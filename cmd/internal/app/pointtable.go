package app

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Page is the part of a long list that is on show.
type Page struct {
	From  int    `json:"from"`
	Size  int    `json:"size"` // A page has so many items.
	Total int    `json:"total"`
	Range string `json:"range"`
}

// A page has at most so many points, inputs or weights, because every field costs the browser time.
// Four inputs and the class fit across a phone.
const pageRows, pageColumns, pageWeights = 20, 4, 24

// pageAt returns the page that holds an item, or the last page.
func pageAt(n explain.Notation, item, size, total int) Page {
	p := Page{From: max(0, min(item, total-1)) / size * size, Size: size, Total: total}
	p.Range = n.T("control.range", "from", min(p.end(), p.From+1), "to", p.end(), "total", total)
	return p
}

func (p Page) end() int { return min(p.Total, p.From+p.Size) }

// PointTable is one page of the editable table of points, with one page of their inputs.
type PointTable struct {
	Page
	Inputs  Page            `json:"inputs"`
	Columns []string        `json:"columns"`
	Names   []explain.Field `json:"names"` // These are the symbols of the columns, with the user's names for them.
	Rows    []PointRow      `json:"rows"`
}

// PointRow is one point.
type PointRow struct {
	Shades  string   `json:"shades"` // They are as in Pad, and empty unless the point is a picture.
	Values  []string `json:"values"`
	Label   int      `json:"label"`
	Class   string   `json:"class"`
	Current bool     `json:"current"`
}

func pointTable(l *lab.Lab, d Display) *PointTable {
	n := explain.Of(l)
	points := n.Setup.Points
	t := &PointTable{Page: pageAt(n, d.PointsFrom, pageRows, len(points)), Inputs: pageAt(n, d.InputsFrom, pageColumns, n.Setup.Inputs()), Rows: []PointRow{}}
	paper, from, to := l.Drawing().Paper, t.Inputs.From, t.Inputs.end()
	if paper.Cells() > 0 && !d.CellNumbers {
		t.Inputs, to = Page{Size: pageColumns}, from
	}
	for j := from; j < to; j++ {
		t.Columns = append(t.Columns, n.Input(j))
		t.Names = append(t.Names, explain.Field{Name: "x" + explain.Subscript(j+1), Value: n.Setup.Names.Inputs[j]})
	}
	step := l.LastStep()
	for i := t.From; i < t.end(); i++ {
		row := PointRow{Label: points[i].Label, Class: n.Class(points[i].Label), Current: step != nil && l.Split().Point(step.Example) == i}
		row.Shades = shadesOf(paper, points[i].X[:paper.Cells()])
		for _, x := range points[i].X[from:to] {
			row.Values = append(row.Values, n.Full(x))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// weightFields returns one page of the current weights. The bias is the last of them, unless it is off.
func weightFields(l *lab.Lab, from int) ([]explain.Field, Page) {
	n, w := explain.Of(l), l.Model().Units().Output
	count := len(w.W) + 1
	if n.Setup.NoBias {
		count--
	}
	p := pageAt(n, from, pageWeights, count)
	var fields []explain.Field
	for j := p.From; j < min(p.end(), len(w.W)); j++ {
		fields = append(fields, explain.Field{Name: n.Weight(j), Value: n.Number(w.W[j])})
	}
	if p.end() > len(w.W) {
		fields = append(fields, n.Fields(sim.Weights{B: w.B})...)
	}
	return fields, p
}

package explain

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Table is the trace near the current step, as students fill it in.
type Table struct {
	Columns []string   `json:"columns"`
	Rows    []TraceRow `json:"rows"`
}

// TraceRow is one step.
type TraceRow struct {
	Step    int      `json:"step"`
	Updated bool     `json:"updated"`
	Cells   []string `json:"cells"`
}

// Trace lists up to so many steps before the current one, and a few after it.
func Trace(l *lab.Lab, before int) Table {
	n, now := Of(l), l.Progress().Steps
	t := Table{Columns: []string{n.T("trace.step"), n.T("trace.epoch"), "x", n.byRule("trace.label"), "s", n.byRule("trace.test"), "w"}}
	t.Columns = n.withBias(t.Columns, "b")
	for _, s := range l.Trail() {
		if s.Number <= now-before || s.Number > now+before/4 {
			continue
		}
		test := signed(s.Error)
		if n.Setup.Rule == sim.PlusMinus {
			test = comparison(s.Step)
		}
		cells := []string{n.Count(s.Number), n.Count(s.Epoch), n.Tuple(s.X...), n.Label(s.Label), n.Number(s.Score), test, n.Tuple(s.After.W...)}
		t.Rows = append(t.Rows, TraceRow{s.Number, s.Updated, n.withBias(cells, n.Number(s.After.B))})
	}
	return t
}

// comparison says how the label times the score compares with 0.
func comparison(s sim.Step) string {
	if s.Updated {
		return "≤ 0"
	}
	return "> 0"
}

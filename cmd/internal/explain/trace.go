package explain

import (
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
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

// Trace lists up to so many steps before the current one, and a few after it. Each is
// worded in the rule under which it was made, and the headings cover them all.
func Trace(l *lab.Lab, before int) Table {
	n, now := Of(l), l.Progress().Steps
	steps := slices.DeleteFunc(slices.Clone(l.Trail()), func(s learn.Step) bool { return s.Number <= now-before || s.Number > now+before/4 })
	if slices.ContainsFunc(steps, func(s learn.Step) bool { return !s.Conditions.NoBias }) {
		n.Setup.NoBias = false
	}
	if n.Setup.Rule.HasSlope() {
		return n.slopeTrace(steps)
	}
	t := Table{Columns: []string{n.T("trace.step"), n.T("trace.epoch"), "x", n.heading("trace.label", steps), "s", n.heading("trace.test", steps), "w"}}
	t.Columns = n.withBias(t.Columns, n.BiasSymbol())
	for _, s := range steps {
		n.Setup.Rule = s.Conditions.Rule
		test := n.errorOf(s.Step)
		if n.Setup.Rule == sim.PlusMinus {
			test = comparison(s.Step) + n.Float(s.Conditions.Margin)
		}
		cells := []string{n.Count(s.Number), n.Count(s.Epoch), n.Tuple(s.X...), n.Label(s.Label), n.Number(s.Score), test, n.Tuple(s.After.W...)}
		t.Rows = append(t.Rows, TraceRow{s.Number, s.Updated, n.withBias(cells, n.Number(n.ShownBias(s.After.B)))})
	}
	return t
}

// slopeTrace has every number of each step, in the order in which they are worked out. Every step is an update, so none is marked as one.
func (n Notation) slopeTrace(steps []learn.Step) (t Table) {
	blank := sim.Step{Slope: &sim.SlopeStep{Hidden: make([]sim.HiddenStep, len(n.Setup.Conditions().Hidden))}}
	n.slopeCells(blank, func(heading, _ string) { t.Columns = append(t.Columns, heading) })
	for _, s := range steps {
		row := TraceRow{Step: s.Number}
		n.slopeCells(s.Step, func(_, text string) { row.Cells = append(row.Cells, text) })
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (n Notation) slopeCells(s sim.Step, cell func(heading, text string)) {
	hidden := func(letter string, of func(sim.HiddenStep) float64) {
		for k, unit := range s.Slope.Hidden {
			cell(letter+Subscript(k+1), n.Float(of(unit)))
		}
	}
	cell(n.T("trace.step"), n.Count(s.Number))
	cell(n.T("trace.epoch"), n.Count(s.Epoch))
	cell("x", n.Tuple(s.Slope.Inputs...))
	cell(n.T("report.column.target"), n.Float(s.Slope.Target))
	hidden("s", func(unit sim.HiddenStep) float64 { return unit.Score })
	hidden("h", func(unit sim.HiddenStep) float64 { return unit.Output })
	cell("s", n.Number(s.Score))
	if n.Setup.Rule == sim.Logistic {
		cell("p", n.Float(s.Slope.Output))
	}
	cell(n.T("report.column.loss"), n.Float(s.Slope.Loss))
	cell("δ", n.Float(s.Slope.Delta))
	hidden("δ", func(unit sim.HiddenStep) float64 { return unit.Delta })
	letter := "w"
	for k, unit := range s.Slope.Hidden {
		letter = "v"
		cell("w"+Subscript(k+1), n.Tuple(unit.After.W...))
		if !n.Setup.NoBias {
			cell("b"+Subscript(k+1), n.Number(unit.After.B))
		}
	}
	cell(letter, n.Tuple(s.After.W...))
	if !n.Setup.NoBias {
		cell(n.BiasSymbol(), n.Number(n.ShownBias(s.After.B)))
	}
}

// SlopeArithmetic writes a step with a slope out in full, and the update of one of its weights.
func (n Notation) SlopeArithmetic(s sim.Step, weight lab.Edge) (lines []string) {
	w := walker{Notation: n, Walk: lab.Walk{Chosen: weight}, step: &s}
	chain := w.chain()
	for _, e := range slices.Concat(w.forward(), []Equation{n.lossEquation(s)}, w.backward()) {
		lines = append(lines, e.String())
	}
	if chain.Factors == nil {
		return append(lines, chain.Note)
	}
	var symbols, numbers []string
	last := len(chain.Factors) - 1
	for _, factor := range chain.Factors[:last] {
		symbols, numbers = append(symbols, factor[0]), append(numbers, factor[2])
		if strings.HasPrefix(factor[2], "−") {
			numbers[len(numbers)-1] = "(" + factor[2] + ")"
		}
	}
	change := chain.Factors[last][0] + " = " + strings.Join(symbols, " ") + " = " + strings.Join(numbers, " × ") + " " + chain.Factors[last][2]
	return append(lines, change, chain.Equations[len(chain.Equations)-1].String())
}

// heading names a column in each of the steps' rules or, with no steps, in the rule in use.
func (n Notation) heading(id string, steps []learn.Step) string {
	if len(steps) > 0 {
		n.Setup.Rule = steps[0].Conditions.Rule
	}
	for _, s := range steps {
		if s.Conditions.Rule != n.Setup.Rule {
			return n.T("trace.either", "one", n.byRule(id), "other", n.T(id+"."+s.Conditions.Rule.String()))
		}
	}
	return n.byRule(id)
}

// comparison says how the label times the score compares with the margin, which is usually 0.
func comparison(s sim.Step) string {
	if s.Mistake {
		return "≤ "
	}
	return "> "
}

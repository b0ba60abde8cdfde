package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// TraceOptions say how to write a trace.
type TraceOptions struct {
	Format      Format // CSV if empty
	UpdatesOnly bool
	Locale      *locale.Locale // English if nil
}

// Steps makes and yields a run's steps, until it ends or reaches a limit.
func Steps(run learn.Trainer, limit sim.Limit) iter.Seq[learn.Step] {
	return func(yield func(learn.Step) bool) {
		for run.StepsWithin(limit) > 0 {
			if step, ok := run.Step(); !ok || !yield(step) {
				return
			}
		}
	}
}

// Trace writes a row for each step as it comes, under a heading that gives the first
// step's settings and the edits since. If s's run was amended, each row also gives its rate.
func Trace(w io.Writer, s scenario.Scenario, steps iter.Seq[learn.Step], o TraceOptions) error {
	l := cmp.Or(o.Locale, locale.English())
	o.Format = cmp.Or(o.Format, CSV)
	t := tracer{s: s, l: l, options: o, style: styleOf(o.Format, l), csv: dialectOf(o.Format, l), amended: s.Run != nil && s.Run.Amended}
	features := s.FeatureMap
	if s.HiddenLearns() {
		features.Hidden = nil
	}
	t.inputs = features.Names(s.Inputs())
	out, begun := bufio.NewWriter(w), false
	for step := range steps {
		text := ""
		if !begun {
			begun = true
			t.startAt(step.Number, step.Conditions)
			before := l.T("report.before", "step", strconv.Itoa(step.Number), "weights", t.weights(step.From.Units()))
			text = t.open(t.columns(&step), slices.Concat([]string{before}, t.editFacts(), []string{l.T("report.after")})...)
		}
		if step.Updated || !o.UpdatesOnly {
			text += t.style.row(t.cells(step))
		}
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	if !begun {
		t.noteRules()
		fmt.Fprint(out, t.open(t.columns(nil), l.T("report.no-steps")))
	}
	fmt.Fprint(out, t.style.closeTable(), t.style.end())
	return out.Flush()
}

type tracer struct {
	s       scenario.Scenario
	l       *locale.Locale
	options TraceOptions
	style   style
	csv     dialect
	amended bool
	inputs  []string        // These are the symbols of the features or, if hidden units learn, of what they weigh.
	edits   []scenario.Edit // These were made after the first step that is listed.
	// hasError means that some rows may be under a rule that has an error.
	hasError bool
	// hasBatch means that some rows may have a correction that is not yet an update.
	hasBatch bool
}

func (t *tracer) noteRules() {
	t.hasError = t.s.Rule != sim.PlusMinus || slices.ContainsFunc(t.edits, func(e scenario.Edit) bool { return e.Rule != sim.PlusMinus })
	t.hasBatch = t.s.Order == sim.Batch || slices.ContainsFunc(t.edits, func(e scenario.Edit) bool { return e.Order == sim.Batch })
}

// open returns all that comes before the first row.
func (t tracer) open(columns []column, facts ...string) string {
	return t.heading(facts...) + t.style.openTable(columns)
}

func (t tracer) heading(more ...string) string {
	s, l := t.s, t.l
	rate := l.T("report.rate", "rate", t.number(sim.Float(s.Rate)))
	if t.amended {
		rate = l.T("report.rate.last", "rate", t.number(sim.Float(s.Rate)))
	}
	facts := []string{l.T("report.rule", "rule", t.choice("rule", s.Rule)), l.T("report.order", "order", t.choice("order", s.Order)),
		rate, l.T("report.arithmetic", "arithmetic", t.choice("arithmetic", s.Arithmetic))}
	for _, fact := range []struct {
		holds bool
		text  string
	}{
		{isSeeded(s.Order) || s.HoldOut > 0, l.T("report.seed", "seed", s.Seed)},
		{len(s.Hidden) > 0 && s.Activation != slope.Step, l.T("page.activation") + ": " + t.choice("activation", s.Activation)},
		{s.NoBias, l.T("report.no-bias")},
		{s.Tie == sim.TieNegative, l.T("report.tie")},
		{s.Margin > 0, l.T("report.margin", "margin", t.number(sim.Float(s.Margin)))},
		{s.FixedBias, l.T("report.fixed-bias")},
		{s.Notation == scenario.Threshold && t.showsBias(), l.T("report.threshold")},
		{t.hasBatch, l.T("report.batch")},
		{s.Scale == sim.Centre, l.T("report.centre")},
		{s.Scale == sim.Standardise, l.T("report.standardise")},
		{s.Scale == sim.Standardise && s.Arithmetic == sim.Exact, l.T("report.sigma")},
		{s.HoldOut > 0, l.T("report.hold-out", "share", t.number(sim.Float(s.HoldOut)))},
		{t.amended, l.T("report.amended")},
		{t.options.UpdatesOnly, l.T("report.updates-only")},
	} {
		if fact.holds {
			facts = append(facts, fact.text)
		}
	}
	facts = slices.Concat(facts, t.slopeFacts(), more)
	if t.options.Format.typeset() {
		facts = append(append(facts, l.T("report.rounded")), t.names()...)
	}
	return t.style.begin(cmp.Or(s.Title, l.T("report.title")), s.Note, facts)
}

// choice names a setting's value as the page's menu does. In English it keeps the
// spelling of the flag, which scripts read from the heading.
func (t tracer) choice(setting string, value fmt.Stringer) string {
	if t.l == locale.English() {
		return value.String()
	}
	return t.l.T("page." + setting + "." + value.String())
}

// names says what the symbols stand for.
func (t tracer) names() []string {
	var names []string
	for j, name := range t.s.Names.Inputs {
		if symbol := fmt.Sprint("x", j+1); name != "" && name != symbol {
			names = append(names, symbol+": "+name)
		}
	}
	for i, name := range []string{t.s.Names.Positive, t.s.Names.Negative} {
		if name != "" {
			names = append(names, t.l.T("report.column.label")+" "+t.label(t.s.Rule, 1-2*i)+": "+name)
		}
	}
	return names
}

// weights lists the weights that learn. The output unit may be missing.
func (t tracer) weights(of learn.Units) string {
	var weights []string
	add := func(symbol string, value sim.Number) { weights = append(weights, symbol+" = "+t.number(value)) }
	if t.s.HiddenLearns() {
		t.eachHiddenWeight(of.Hidden, add)
	}
	for j, w := range of.Output.W {
		add(t.outputWeight(j), w)
	}
	if t.showsBias() && of.Output.W != nil {
		weights = append(weights, t.biasSymbol()+" = "+t.bias(of.Output))
	}
	if !t.options.Format.typeset() {
		return strings.Join(weights, "  ")
	}
	return t.l.Join(weights)
}

func (t tracer) bias(of sim.Weights) string {
	return t.number(explain.Notation{Setup: t.s}.ShownBias(of.B))
}

func (t tracer) showsBias() bool { return !t.s.NoBias || t.amended }

// columns returns the headings. Under a slope they come with the cells of the first step, so a table with none has only its counters.
func (t tracer) columns(first *learn.Step) []column {
	word := func(id string) column { return column{word: t.l.T(id)} }
	columns := []column{word("report.column.step"), word("report.column.epoch"), word("report.column.example")}
	if t.s.Rule.HasSlope() {
		if first != nil {
			t.slopeCells(*first, func(c column, _ string) { columns = append(columns, c) })
		}
		return columns
	}
	for _, symbol := range t.inputs {
		columns = append(columns, column{symbol: symbol})
	}
	columns = append(columns, word("report.column.label"), word("report.column.score"), word("report.column.answer"))
	if t.hasError {
		columns = append(columns, word("report.column.error"))
	}
	if t.amended {
		columns = append(columns, word("report.column.rate"))
	}
	if t.hasBatch {
		columns = append(columns, word("report.column.correction"))
	}
	columns = append(columns, word("report.column.update"))
	for j := range t.inputs {
		columns = append(columns, column{symbol: fmt.Sprint("w", j+1)})
	}
	if t.showsBias() {
		columns = append(columns, column{symbol: t.s.Notation.String()})
	}
	return columns
}

func (t tracer) cells(step learn.Step) []string {
	rule := step.Conditions.Rule
	cells := []string{strconv.Itoa(step.Number), strconv.Itoa(step.Epoch), strconv.Itoa(step.Point + 1)}
	if step.Slope != nil {
		t.slopeCells(step, func(_ column, text string) { cells = append(cells, text) })
		return cells
	}
	for _, x := range step.X {
		cells = append(cells, t.number(x))
	}
	cells = append(cells, t.label(rule, step.Label), t.number(step.Score), t.label(rule, step.Answer))
	if rule != sim.PlusMinus {
		cells = append(cells, t.signed(step.Factor))
	} else if t.hasError {
		cells = append(cells, "")
	}
	if t.amended {
		cells = append(cells, t.number(sim.Float(step.Rate)))
	}
	if t.hasBatch {
		cells = append(cells, t.yesNo(step.Mistake))
	}
	cells = append(cells, t.yesNo(step.Updated))
	for _, w := range step.After.W {
		cells = append(cells, t.number(w))
	}
	if t.showsBias() {
		cells = append(cells, t.bias(step.After))
	}
	return cells
}

// number writes every digit in CSV, which programs read, and rounds in the other formats.
func (t tracer) number(n sim.Number) string {
	if !t.options.Format.typeset() {
		return t.csv.number(n.Float())
	}
	return t.l.Number(n)
}

func (t tracer) signed(n int) string {
	if n > 0 && t.options.Format.typeset() {
		return "+" + strconv.Itoa(n)
	}
	return t.number(sim.Float(float64(n)))
}

func (t tracer) label(rule sim.Rule, label int) string {
	if rule == sim.ZeroOne || rule == sim.Logistic {
		return shownLabel(rule, label)
	}
	return t.signed(label)
}

func (t tracer) yesNo(yes bool) string {
	switch forPrograms := !t.options.Format.typeset(); {
	case forPrograms && yes:
		return "1"
	case forPrograms:
		return "0"
	case yes:
		return t.l.T("report.yes")
	}
	return t.l.T("report.no")
}

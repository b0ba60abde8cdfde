package check

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

var english = locale.English()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// with changes settings, which are given as name=value.
func with(s scenario.Scenario, changes ...string) scenario.Scenario {
	for _, change := range changes {
		name, value, _ := strings.Cut(change, "=")
		must(0, setting.Named(name).To(value).Apply(&s))
	}
	return s
}

func and() scenario.Scenario {
	return with(must(preset.Load("and", english)), "rule=zero-one", "rate=0.1", "arithmetic=exact")
}

func stepsOf(s scenario.Scenario, count int) []learn.Step {
	_, run, err := learners.Open(s)
	return slices.Collect(report.Steps(must(run, err), sim.Limit{Epochs: sim.NoLimit, Steps: count, Updates: sim.NoLimit}))
}

// summary checks a table, and says in one line what came of it.
func summary(t *testing.T, table string, s scenario.Scenario) string {
	t.Helper()
	r, err := Table([]byte(table), s, Options{})
	if err != nil {
		return err.Error()
	}
	for _, language := range locale.All() {
		if text := must(json.Marshal([]any{r.Report(language), r.Excerpt(language)})); bytes.Contains(text, []byte("⟦")) {
			t.Errorf("a text is missing: %s", text)
		}
	}
	got := r.Report(english)
	if w := got.First; w != nil {
		text := fmt.Sprint("row ", w.Row, " ", w.Cell, " step ", w.Step, " ", w.Slips)
		if c := got.Convention; c != nil {
			text += map[bool]string{true: " right", false: " further"}[c.Right] + " under " + strings.Join(c.Flags, " ")
		}
		return text
	}
	text := map[bool]string{true: "right ", false: "unfinished "}[got.Right] + got.RowsAre
	text += map[bool]string{true: " start"}[r.start] + map[bool]string{true: " numbered"}[r.counter != noCounter] + ":"
	for at, name := range r.names(explain.Notation{Locale: english, Setup: s}) {
		if name != "" {
			text += fmt.Sprint(" ", at+1, "=", name)
		}
	}
	return text
}

func TestTablesAsPeopleWriteThem(t *testing.T) {
	for _, file := range must(txtar.ParseFile("testdata/tables.txtar")).Files {
		want, table, _ := strings.Cut(string(file.Data), "\n")
		if got := summary(t, table, and()); got != want {
			t.Errorf("%s:\n got %s\nwant %s", file.Name, got, want)
		} else if strings.HasPrefix(want, "right") && summary(t, "\ufeff"+strings.ReplaceAll(table, "\n", "\r\n"), and()) != want {
			t.Errorf("%s is read otherwise as Windows saves it", file.Name)
		}
	}
}

// exercise returns seeded points with seeded conventions.
func exercise(r *rand.Rand) scenario.Scenario {
	s := labtest.Table(3+r.IntN(5), []int{1, 2, 2, 2, 3, 5}[r.IntN(6)])
	s = with(s, "rate="+[]string{"1", "0.1", "0.25"}[r.IntN(3)], "notation="+[]string{"b", "w0", "theta"}[r.IntN(3)], fmt.Sprint("seed=", r.IntN(99)))
	s.Points[r.IntN(len(s.Points))].Label *= -1
	if r.IntN(2) == 0 {
		s = with(s, "weights=random")
	}
	for _, choice := range convention.Usual() {
		other := with(s, choice.Name+"="+choice.Values[r.IntN(len(choice.Values))])
		if r.IntN(2) == 0 && other.Settings.Check() == nil {
			s = other
		}
	}
	return s
}

func TestTheLabsOwnTracesAreRight(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 240 {
		s := exercise(r)
		switch i % 12 {
		case 0:
			s = with(labtest.Table(6, 40), "rate=0.1")
		case 1:
			s = with(labtest.Table(9, 2), "lift=x1*x2,x1^2", "scale=standardise", "order=shuffled", "hold-out=0.2")
		case 2:
			s = with(labtest.Table(9, 2), "hidden=3", "order=random-mistake")
		case 3:
			s = must(preset.Load([]string{"belt", "fraud", "iris", "worked", "xor"}[r.IntN(5)], english))
		}
		o := report.TraceOptions{Locale: locale.All()[r.IntN(3)], UpdatesOnly: r.IntN(3) == 0,
			Format: []report.Format{report.CSV, report.Spreadsheet, report.Markdown, report.LaTeX}[r.IntN(4)]}
		steps := stepsOf(s, 1+r.IntN(60))
		steps = steps[r.IntN(2)*len(steps)/2:] // A saved run is listed from its place.
		rows := len(slices.DeleteFunc(slices.Clone(steps), func(step learn.Step) bool { return o.UpdatesOnly && !step.Updated }))
		if rows == 0 {
			continue
		}
		var trace bytes.Buffer
		must(0, report.Trace(&trace, s, slices.Values(steps), o))
		result, err := Table(trace.Bytes(), s, Options{})
		if err != nil {
			t.Fatalf("%v\n%s", err, &trace)
		}
		// Every column is compared, but for the step and the epoch.
		if got := result.Report(english); !got.Right || got.Rows != rows || len(result.columns) != len(result.sheet.Columns)-2 {
			t.Fatalf("%d: %+v\n%s", i, got, &trace)
		}
	}
}

func TestTheTraceOfAnEditedRunIsRight(t *testing.T) {
	l := labtest.PlayOn(t, and(), `"epoch", {"type": "rate", "value": 0.5}, "epoch", {"type": "rule", "value": "plus-minus"}, "epoch"`)
	var trace bytes.Buffer
	must(0, report.Trace(&trace, l.Scenario(), l.Record().StepsAfter(0), report.TraceOptions{}))
	got := must(Table(trace.Bytes(), l.Scenario(), Options{})).Report(english)
	if !got.Right || got.Rows != 12 || !slices.Contains(got.Reading, english.T("check.read.edited")) {
		t.Errorf("%+v\n%s", got, &trace)
	}
}

func TestTheTableOnThePageIsRight(t *testing.T) {
	for _, rule := range []string{"plus-minus", "zero-one", "signed-error"} {
		for _, language := range locale.All() {
			l := labtest.PlayOn(t, with(labtest.Table(5, 2), "rule="+rule, "rate=0.1"), `"step", "step", "step", "step", "step", "step"`)
			l.SetLocale(language)
			shown := explain.Trace(l, 4)
			table := strings.Join(shown.Columns, "\t")
			for _, row := range shown.Rows {
				table += "\n" + strings.Join(row.Cells, "\t")
			}
			if got := summary(t, table, l.Scenario()); !strings.HasPrefix(got, "right step numbered: 3=x₁ 4=x₂ 5=label 6=score") {
				t.Errorf("%s\n%s", got, table)
			}
		}
	}
}

// weightsTable writes the score and the weights of each step, with one cell off by so much.
func weightsTable(steps []learn.Step, headed bool, row, column int, off float64) string {
	var table strings.Builder
	if headed {
		table.WriteString("step\tscore")
		for j := range steps[0].X {
			fmt.Fprint(&table, "\tw", j+1)
		}
		table.WriteString("\tb\n")
	}
	for i, step := range steps {
		weights, bias := step.After.Floats()
		fmt.Fprint(&table, i+1)
		for j, value := range slices.Concat([]float64{step.Score.Float()}, weights, []float64{bias}) {
			fmt.Fprintf(&table, "\t%.3f", value+off*flag(i == row && j == column))
		}
		table.WriteString("\n")
	}
	return table.String()
}

func TestAnyOneWrongCellIsMarked(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 50 {
		s := exercise(r)
		steps := stepsOf(s, 12)
		if len(steps) < 4 || !slices.ContainsFunc(steps, func(step learn.Step) bool { return step.Updated }) {
			continue
		}
		row, column, headed := r.IntN(len(steps)), r.IntN(s.Inputs()+2), r.IntN(2) == 0
		if !headed {
			s = with(s, "notation=b")
		}
		table := weightsTable(steps, headed, row, column, 0.37)
		got := must(Table([]byte(table), s, Options{})).Report(english)
		if got.First == nil || got.First.Row != row+1 || got.First.Column != column+2 || got.First.Explanation == "" {
			t.Errorf("row %d, column %d: %+v %+v\n%s", row+1, column+2, got, got.First, table)
		}
	}
}

func TestTheConventionThatIsOfferedMakesTheTableRight(t *testing.T) {
	variations := slices.Collect(convention.Variations(and(), convention.Usual(), 2))
	offered := 0
	for i, theirs := range variations {
		steps := stepsOf(theirs.Scenario, 24)
		if len(steps) == 0 {
			continue
		}
		table := []byte(weightsTable(steps, i%2 == 0, -1, 0, 0))
		result := must(Table(table, and(), Options{}))
		if result.isRight() {
			continue
		}
		v, step, found := result.Convention()
		if !found || len(v.Changes) > len(theirs.Changes) {
			t.Fatalf("%v: offered %v\n%s", theirs.Flags(), v.Flags(), table)
		}
		offered++
		l := labtest.PlayOn(t, and(), "")
		must(0, l.Do(v.Command(step)))
		l.Settle()
		if !must(Table(table, l.Scenario(), Options{})).isRight() || l.Progress().Steps != step {
			t.Errorf("%v: %v does not make the table right", theirs.Flags(), v.Flags())
		}
	}
	if offered < len(variations)/2 {
		t.Errorf("only %d of %d tables needed a convention", offered, len(variations))
	}
}

func TestWhatAReportSays(t *testing.T) {
	for _, c := range []struct{ notation, table, says, never string }{
		{"b", "w1 w2 theta\n0 0 0.7\n0 0 0.1", "θ is wrong. Work out 0 + 0.1 × (−1) × (−1).", "b ="},
		{"theta", "w1 w2 b\n0 0 0.7\n0 0 -0.1", "b is wrong. Work out 0 + 0.1 × (−1).", "θ"},
		{"b", "w0 w1 w2\n0.7 0 0\n-0.1 0 0", "w₀ is wrong.", "b ="},
		{"b", "step w1 w2 b\n1 0 0 -2\n2 0 0 -2\n3 0 0 -2\n4 2 2 0", "Your whole table is right", "is wrong"},
		{"b", "step w1 w2 b\n1 0 0 -0.1\n2 0 0 -0.1\n3 0 0 -0.1\n4 0.1 0.1 same", "you have “same”, which means −0.1, and the run has 0.", "no value"},
		{"b", "step,w1,w2,b\n1,0,0,-0.1\n2,,,\nFinal,3", "no value were not compared.\",\"Line 4 was not read as a row.", "Lines"},
	} {
		said := string(must(json.Marshal(must(Table([]byte(c.table), with(and(), "notation="+c.notation), Options{})).Report(english))))
		if said = strings.ReplaceAll(said, "\u00a0", " "); !strings.Contains(said, c.says) || strings.Contains(said, c.never) {
			t.Errorf("%s\n%s", c.table, said)
		}
	}
}

func TestRoundedNumbers(t *testing.T) {
	s := scenario.New(1)
	s.Rate, s.Points = 0.25, []sim.Example{{X: []float64{1.0 / 3}, Label: 1}} // The first step gives 0.0833… and 0.25.
	for row, right := range map[string]bool{
		"0.08 0.25": true, "0.083 0.25": true, "0.1 0.3": true, "0.1 0.2": true, "1/12 1/4": true, "8.33e-2 2.50e-1": true,
		"0.09 0.25": false, "0.1 0.25": false, "0 0": false, "0.080 0.250": false, "1/13 1/4": false,
	} {
		if got := must(Table([]byte("step w b\n1 "+row), s, Options{})).Report(english); got.Right != right {
			t.Errorf("%s: %s", row, got.Verdict)
		}
	}
	if got := must(Table([]byte("step w b\n1 0.09 0.25"), s, Options{})).Report(english); got.Notes[0] != english.T("check.note.rounding") {
		t.Errorf("the notes are %q", got.Notes)
	}
}

func TestARowTooFarIntoARunIsNeitherRightNorWrong(t *testing.T) {
	s := with(labtest.Table(4, 1000), "rate=0.5", "arithmetic=exact")
	s.Points[1] = sim.Example{X: s.Points[0].X, Label: -s.Points[0].Label}
	first := stepsOf(s, 1)[0].After.B
	if got := summary(t, fmt.Sprint("step b\n1 ", first, "\n1000000000 0"), s); got != "unfinished step numbered: 2=b" {
		t.Error(got)
	}
}

func TestLimits(t *testing.T) {
	for name, table := range map[string]string{
		"bytes":   strings.Repeat(" ", pasted.MaxBytes+1),
		"rows":    strings.Repeat("0 0 0\n", pasted.MaxRows+1),
		"columns": strings.Repeat("0,", pasted.MaxColumns) + "0",
		"cells":   strings.Repeat(strings.Repeat("0,", 999)+"0\n", pasted.MaxCells/1000+1),
	} {
		if _, err := Table([]byte(table), and(), Options{}); !errors.Is(err, pasted.ErrTooLarge) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestACheckCanBeStoppedAtAnyPoint(t *testing.T) {
	for calls := 0; calls < 300; calls += 7 {
		left := calls
		_, err := Table([]byte("epoch 1: w=[0.1 0.1] b=0\nepoch 2: w=[7 0.1] b=0"), and(), Options{Proceed: func() bool {
			left--
			return left >= 0
		}})
		if !errors.Is(err, dataset.ErrStopped) {
			t.Fatalf("after %d calls: %v", calls, err)
		}
	}
}

func FuzzTable(f *testing.F) {
	for _, file := range must(txtar.ParseFile("testdata/tables.txtar")).Files {
		_, table, _ := strings.Cut(string(file.Data), "\n")
		f.Add(table, uint8(len(table)))
	}
	f.Fuzz(func(t *testing.T, table string, seed uint8) {
		s := and()
		if seed%2 == 0 {
			s = exercise(rand.New(rand.NewPCG(uint64(seed), 3)))
		}
		summary(t, table, s)
	})
}

// BenchmarkWrongTable has no headings and fits no convention, which is the most work for its size.
func BenchmarkWrongTable(b *testing.B) {
	table := []byte(weightsTable(stepsOf(and(), 24), false, 20, 1, 0.37))
	for b.Loop() {
		must(Table(table, and(), Options{}))
	}
}

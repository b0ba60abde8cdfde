package check

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func TestTablesWithASlopeAsPeopleWriteThem(t *testing.T) {
	han := scenario.New(3)
	han.Points = []sim.Example{{X: []float64{1, 0, 1}, Label: 1}}
	named := with(and(), "rule=logistic", "rate=0.5")
	named.Names.Inputs = []string{"A", "L"}
	exercises := map[string]scenario.Scenario{
		"han":        with(han, "rule=logistic", "loss=squared", "rate=0.9", "hidden=0.2,0.4,-0.5,-0.4;-0.3,0.1,0.2,0.2", "weights=-0.3,-0.2", "bias=0.1"),
		"logistic":   with(and(), "rule=logistic", "rate=0.5"),
		"worked":     with(must(preset.Load("worked", english)), "rule=logistic"),
		"xor":        must(preset.Load("xor-network", english)),
		"named":      named,
		"delta":      with(and(), "rule=delta"),
		"perceptron": with(and(), "rate=0.5"),
	}
	for _, file := range must(txtar.ParseFile("testdata/slope.txtar")).Files {
		exercise, _, _ := strings.Cut(file.Name, ":")
		want, table, _ := strings.Cut(string(file.Data), "\n")
		if got := summary(t, table, exercises[exercise]); got != want {
			t.Errorf("%s:\n got %s\nwant %s", file.Name, got, want)
		}
	}
}

func TestEverySlipHasItsWords(t *testing.T) {
	for _, slip := range slopeSlips {
		if !english.Has("check.slip." + string(slip)) {
			t.Errorf("%s has none", slip)
		}
	}
}

// wantAllCompared fails unless a table is right, and only its counters were left out.
func wantAllCompared(t *testing.T, table string, s scenario.Scenario) {
	t.Helper()
	r, err := Table([]byte(table), s, Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, table)
	}
	if !r.isRight() || r.carried || r.doubt > some || len(r.columns) != len(r.sheet.Columns)-2 {
		t.Fatalf("%+v for\n%s", r.Report(english), table)
	}
}

func TestTheLabsOwnTracesWithASlopeAreRight(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	for i := range 90 {
		s := labtest.Table(3+r.IntN(4), []int{1, 2, 2, 3, 11}[r.IntN(5)])
		s = with(s, strings.Fields(pick("rule=delta", "rule=logistic", "rule=logistic loss=squared"))...)
		s = with(s, "rate="+pick("0.1", "0.01"), "notation="+pick("b", "w0", "theta"), "order="+pick("cyclic", "shuffled"), "scale="+pick("none", "standardise"))
		if r.IntN(3) > 0 {
			s = with(s, "activation="+pick("step", "sigmoid", "tanh", "relu"), "hidden="+pick("1", "2", "3"))
		}
		s = with(s, "weights=random", pick("use-bias=true", "use-bias=false", "fixed-bias=true"))
		if i < 5 {
			s = with(labtest.Table(4, 2), "rule=delta", "rate=1e40")
		}
		format := []report.Format{report.CSV, report.Spreadsheet, report.Markdown, report.LaTeX, report.JSON}[i%5]
		var trace strings.Builder
		must(0, report.Trace(&trace, s, slices.Values(stepsOf(s, 9)), report.TraceOptions{Format: format, Locale: locale.All()[r.IntN(3)]}))
		wantAllCompared(t, trace.String(), s)
	}
}

func TestThePagesTableOfAnEditedNetworkIsRight(t *testing.T) {
	l := labtest.Play(t, "xor-network", `"step", "step", {"type":"unit","index":1,"x":[0.7,0.8,0.9]}, {"type":"rate","value":0.25}, "step", "step"`)
	table := explain.Trace(l, 10)
	text := strings.Join(table.Columns, "\t")
	for _, row := range table.Rows {
		text += "\n" + strings.Join(row.Cells, "\t")
	}
	wantAllCompared(t, text, l.Scenario())
}

// byHand works xor-network out as a student does, who goes on from each number as it is written.
// From the step slipAt on, the hidden δ is taken from the updated v.
func byHand(decimals, steps, slipAt int) string {
	scale := math.Pow10(decimals)
	var row []string
	write := func(value float64) float64 {
		value = math.Round(value*scale) / scale
		row = append(row, fmt.Sprintf("%.*f", decimals, value))
		return value
	}
	w, v := [2][3]float64{{0.5, 0.4, -0.1}, {0.9, 1, -0.8}}, [3]float64{0.3, -0.6, 0.1}
	table := "h1 h2 net o error v1 v2 b delta1 w11 w12 b1 delta2 w21 w22 b2"
	for step := range steps {
		x, h := [3]float64{float64(step / 2 % 2), float64(step % 2), 1}, [3]float64{2: 1}
		row = nil
		for k := range w {
			h[k] = write(math.Tanh(w[k][0]*x[0] + w[k][1]*x[1] + w[k][2]))
		}
		p := write(1 / (1 + math.Exp(-write(v[0]*h[0]+v[1]*h[1]+v[2]))))
		delta, back := write(math.Abs(x[0]-x[1])-p), v
		for k := range v {
			v[k] = write(v[k] + 0.5*delta*h[k])
		}
		if step+1 >= slipAt {
			back = v
		}
		for k := range w {
			hidden := write(delta * back[k] * (1 - h[k]*h[k]))
			for j := range x {
				w[k][j] = write(w[k][j] + 0.5*hidden*x[j])
			}
		}
		table += "\n" + strings.Join(row, " ")
	}
	return table
}

func TestCarriedRoundingIsNoSlipAndHidesNone(t *testing.T) {
	s := must(preset.Load("xor-network", english))
	for decimals := 2; decimals <= 4; decimals++ {
		r := must(Table([]byte(byHand(decimals, 60, 99)), s, Options{}))
		if !r.isRight() || !r.carried || r.sheet.cuts {
			t.Errorf("with %d decimals: %+v", decimals, r.Report(english))
		}
		for _, step := range []int{1, 39} {
			got := must(Table([]byte(byHand(decimals, 40, step)), s, Options{})).Report(english).First
			if got == nil || got.Row != step || !slices.Equal(got.Slips, []string{"updated-weight"}) {
				t.Errorf("with %d decimals and a slip in step %d: %+v", decimals, step, got)
			}
		}
	}
}

// someColumns keeps the columns of a table that are listed, and adds a change to the first of them in one row.
func someColumns(table string, kept []int, row int, change float64) string {
	lines := strings.Split(table, "\n")
	for i, line := range lines {
		var cells []string
		for _, at := range kept {
			cells = append(cells, strings.Fields(line)[at])
		}
		if i == row {
			_, decimals, _ := strings.Cut(cells[0], ".")
			cells[0] = fmt.Sprintf("%.*f", len(decimals), must(strconv.ParseFloat(cells[0], 64))+change)
		}
		lines[i] = strings.Join(cells, " ")
	}
	return strings.Join(lines, "\n")
}

func TestRoundingIsCarriedInColumnsThatAreLeftOut(t *testing.T) {
	s := must(preset.Load("xor-network", english))
	for decimals := 2; decimals <= 4; decimals++ {
		for _, kept := range [][]int{{0, 1, 3, 4}, {3}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 12}, {5, 6, 7}, {9, 10, 11, 13, 14, 15}} {
			for _, wrongRow := range []int{-1, 6} {
				table := someColumns(byHand(decimals, 24, 99), kept, wrongRow, 8*math.Pow10(-decimals))
				if got := must(Table([]byte(table), s, Options{})).Report(english); got.Right != (wrongRow < 0) || !got.Right && got.First.Row != wrongRow {
					t.Errorf("with %d decimals, the columns %v and a slip in row %d: %s", decimals, kept, wrongRow, got.Verdict)
				}
			}
		}
	}
	if got := must(Table([]byte(someColumns(byHand(3, 8, 1), []int{0, 1, 3, 4}, -1, 0)), s, Options{})).Report(english); got.Right {
		t.Error("a δ from the updated v passes for rounding")
	}
}

func TestANamedSlipCastsNoDoubtOnTheHeadings(t *testing.T) {
	table := "h1 h2 p δ δ1 δ2\n-0.0997 -0.6640 0.6150 -0.6150 -0.1845 0.3690"
	got := must(Table([]byte(table), must(preset.Load("xor-network", english)), Options{})).Report(english)
	if !slices.Equal(got.First.Slips, []string{"slope-left-out"}) || slices.Contains(got.Notes, english.T("check.note.headings")) {
		t.Errorf("%+v, %q", got.First, got.Notes)
	}
}

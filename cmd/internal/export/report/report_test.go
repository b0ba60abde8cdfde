package report_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

const hostile = "=1+1, coding: utf-7 \"\"\"\r\nraise SystemExit(1)\x00 \\input{x} 5% <b>[a](b)|"

func TestPointsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	names := []string{"width (mm)", "=SUM(A1)", "-1", "2", "# of parts", "a;b, \"c\"", "'quoted", "Lățime", "yes", "NA"}
	for range 1000 {
		s := randomScenario(r)
		write, separator, language := report.Points, ',', locale.All()[r.IntN(len(locale.All()))]
		if r.IntN(2) == 0 {
			write = report.SpreadsheetPoints
			if language != locale.English() {
				separator = ';'
			}
		}
		if len(s.Points) == 0 {
			continue
		}
		s.Points[0].X[0] = []float64{1.234, 1e-300, -1e22, 0}[r.IntN(4)]
		for j := range s.Names.Inputs {
			s.Names.Inputs[j] = names[r.IntN(len(names))]
		}
		s.Names.Positive, s.Names.Negative = names[r.IntN(len(names))], names[r.IntN(len(names))]
		var file bytes.Buffer
		if err := write(&file, s, language); err != nil {
			t.Fatal(err)
		}
		reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(file.String(), "\ufeff")))
		reader.Comma = separator
		for _, name := range must(reader.ReadAll())[0] {
			if strings.ContainsAny(name[:1], "=+-@") {
				t.Fatalf("a spreadsheet would run %q", name)
			}
		}
		table, err := dataset.Read(file.Bytes(), dataset.Options{})
		if err != nil {
			t.Fatalf("%s%v", &file, err)
		}
		got, err := table.Select(dataset.Choice{}, nil)
		if err != nil {
			t.Fatalf("%s%v", &file, err)
		}
		gotNames := scenario.Names{Inputs: got.Names, Positive: got.Positive, Negative: got.Negative}
		if diff := cmp.Diff(s.Points, got.Examples) + cmp.Diff(s.Names, gotNames); diff != "" {
			t.Fatalf("%s%s", &file, diff)
		}
	}
}

func trace(t *testing.T, s scenario.Scenario, epochs int, o report.TraceOptions) string {
	t.Helper()
	_, run, err := learners.Open(s)
	var text strings.Builder
	if err := errors.Join(err, report.Trace(&text, s, report.Steps(run, sim.Limit{Epochs: epochs, Steps: sim.NoLimit, Updates: sim.NoLimit}), o)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func wantLines(t *testing.T, text string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !slices.Contains(strings.Split(text, "\n"), line) {
			t.Errorf("no line %q in:\n%s", line, text)
		}
	}
}

func TestTheWorkedExampleInEachFormat(t *testing.T) {
	s := must(preset.Load("worked", locale.English()))
	wantLines(t, trace(t, s, 1, report.TraceOptions{}),
		"# Rule: zero-one | Order: cyclic | Learning rate: 0.1 | Arithmetic: exact | "+
			"Before step 1: w1 = 0.5  w2 = -0.5  b = 0.2 | Each row ends with the weights after its step",
		"step,epoch,example,x1,x2,label,score,answer,error,update,w1,w2,b", "1,1,1,2,3,1,-0.3,0,1,1,0.7,-0.2,0.3")
	wantLines(t, trace(t, s, 2, report.TraceOptions{Format: report.Markdown}), "- Learning rate: 0.1",
		"| 1 | 1 | 1 | 2 | 3 | 1 | −0.3 | 0 | +1 | yes | 0.7 | −0.2 | 0.3 |", "| 2 | 2 | 1 | 2 | 3 | 1 | 1.1 | 1 | 0 | no | 0.7 | −0.2 | 0.3 |")
	wantLines(t, trace(t, s, 1, report.TraceOptions{Format: report.LaTeX}), `\item Rule: zero-one`, `\end{document}`,
		`step & epoch & example & $x_{1}$ & $x_{2}$ & label & score & answer & error & update & $w_{1}$ & $w_{2}$ & $b$ \\`,
		`1 & 1 & 1 & 2 & 3 & 1 & $-$0.3 & 0 & +1 & yes & 0.7 & $-$0.2 & 0.3 \\`)
}

func TestATraceForASpreadsheetFollowsTheLanguage(t *testing.T) {
	s := must(preset.Load("worked", locale.English()))
	s.Title, s.Names.Inputs[0] = hostile, hostile
	for code, want := range map[string]string{
		"en": "step,epoch,example,x1,x2,label,score,answer,error,update,w1,w2,b\r\n1,1,1,2,3,1,-0.3,0,1,1,0.7,-0.2,0.3\r\n",
		"ro": "pas;epocă;exemplu;x1;x2;etichetă;scor;răspuns;eroare;actualizare;w1;w2;b\r\n1;1;1;2;3;1;-0,3;0;1;1;0,7;-0,2;0,3\r\n",
		"it": "passo;epoca;esempio;x1;x2;etichetta;punteggio;risposta;errore;aggiornamento;w1;w2;b\r\n1;1;1;2;3;1;-0,3;0;1;1;0,7;-0,2;0,3\r\n",
	} {
		if got := trace(t, s, 1, report.TraceOptions{Format: report.Spreadsheet, Locale: locale.Match(code)}); got != "\ufeff"+want {
			t.Errorf("%s: %q", code, got)
		}
	}
}

func TestSettingsAreNamedInTheReadersLanguage(t *testing.T) {
	s := must(preset.Load("worked", locale.English()))
	s.Order = sim.Shuffled
	wantLines(t, trace(t, s, 1, report.TraceOptions{Format: report.Markdown, Locale: locale.Match("ro")}),
		"- Regula: zero-unu (etichete 1 și 0)", "- Ordinea: amestecată în fiecare epocă", "- Calcul: exact, ca pe hârtie")
	r := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		for _, language := range locale.All()[1:] {
			text := trace(t, randomScenario(r), 1, report.TraceOptions{Locale: language})
			for _, id := range []string{"⟦", "zero-one", "cyclic", "shuffled", "random-mistake"} {
				if strings.Contains(text, id) {
					t.Fatalf("%q is in:\n%s", id, text)
				}
			}
		}
	}
}

func TestUpdatesOnly(t *testing.T) {
	text := trace(t, must(preset.Load("and", locale.English())), 100, report.TraceOptions{UpdatesOnly: true})
	if rows := strings.Count(text, "\n") - 2; rows != 18 || !strings.HasSuffix(text, ",1,3,2,-4\n") {
		t.Errorf("AND makes 18 updates and ends at 3, 2, -4:\n%s", text)
	}
}

func TestUsersWordsStayText(t *testing.T) {
	s := must(preset.Load("and", locale.English()))
	s.Title, s.Note, s.Names.Inputs[0], s.Names.Negative = hostile, hostile, hostile, hostile
	for format, dangers := range map[report.Format][]string{
		report.CSV:      {"=1+1"},
		report.Markdown: {"\n=1", "\nraise", "<b>", "[a](", ")|", "\x00"},
		report.LaTeX:    {`\input`, "5%", "\nraise", "\x00"},
	} {
		text := trace(t, s, 1, report.TraceOptions{Format: format})
		if format != report.CSV && strings.Count(text, "SystemExit") != 4 {
			t.Errorf("%s loses the words:\n%s", format, text)
		}
		for _, danger := range dangers {
			if strings.Contains(text, danger) {
				t.Errorf("%s holds %q:\n%s", format, danger, text)
			}
		}
	}
}

func TestEachRowOfAnEditedRunKeepsItsRuleAndRate(t *testing.T) {
	l := labtest.Play(t, "xor", `"step", {"type": "rate", "value": 0.5}, "step", {"type": "rule", "value": "zero-one"}, "step",
		{"type": "use-bias", "value": false}, {"type": "relabel", "index": 3}, {"type": "weight", "value": -7}, "step"`)
	var text strings.Builder
	if err := report.Trace(&text, l.Scenario(), l.Record().StepsAfter(0), report.TraceOptions{}); err != nil {
		t.Fatal(err)
	}
	wantLines(t, text.String(), "step,epoch,example,x1,x2,label,score,answer,error,rate,update,w1,w2,b",
		"1,1,1,0,0,-1,0,1,,1,1,0,0,-1", "2,1,2,0,1,1,-1,-1,,0.5,1,0,0.5,-0.5", "3,1,3,1,0,1,-0.5,0,1,0.5,1,0.5,0.5,0", "4,1,4,1,1,1,-6.5,0,1,0.5,1,-6.5,1,0")
	for _, fact := range []string{"# Rule: plus-minus", "step 2: Rule = zero-one", "step 3: Use a bias = no", "step 3: the data changed", "step 3: w1 = -7"} {
		if !strings.Contains(text.String(), fact) {
			t.Errorf("no %q in\n%s", fact, &text)
		}
	}
}

func TestAnEndlessTraceStopsWhenItsReaderDoes(t *testing.T) {
	s := must(preset.Load("xor", locale.English()))
	_, run, _ := learners.Open(s)
	reader, writer := io.Pipe()
	reader.Close()
	if err := report.Trace(writer, s, report.Steps(run, s.Stop.Limit()), report.TraceOptions{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("the error is %v", err)
	}
}

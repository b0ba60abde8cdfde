package report_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

var latexComplaint = regexp.MustCompile(`(?m)^(!|Overfull|Missing character).*\n.*\n.*`)

// typeset fails unless pdflatex sets the document with every letter, and nothing past the margins.
func typeset(t *testing.T, document string) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "trace.tex"), []byte(document), 0o600); err != nil {
		t.Fatal(err)
	}
	// A draft is laid out in full, but needs no pictures of the letters, which are slow to make.
	pdflatex := exec.Command("pdflatex", "-draftmode", "-interaction=nonstopmode", "-no-shell-escape", "trace.tex")
	pdflatex.Dir = folder
	err := pdflatex.Run()
	log, _ := os.ReadFile(filepath.Join(folder, "trace.log"))
	if complaints := latexComplaint.FindAllString(string(log), 5); err != nil || complaints != nil {
		t.Errorf("pdflatex, from texlive-latex-recommended: %v\n%s", err, strings.Join(complaints, "\n"))
	}
}

// noise returns points that no line separates, with inputs from 10^-spread to 10^spread in size.
func noise(inputs, points int, spread float64) scenario.Scenario {
	r := rand.New(rand.NewPCG(5, 6))
	s := scenario.New(inputs)
	s.Arithmetic = sim.Float64
	for range points {
		x := make([]float64, inputs)
		for j := range x {
			x[j] = r.NormFloat64() * math.Pow(10, spread*(2*r.Float64()-1))
		}
		s.Points = append(s.Points, sim.Example{X: x, Label: 2*r.IntN(2) - 1})
	}
	return s
}

func TestLaTeXFitsThePage(t *testing.T) {
	iris := must(preset.Load("iris", locale.English()))
	iris.Scale = sim.Standardise
	lifted := noise(2, 9, 0)
	lifted.Rule, lifted.Lift = sim.ZeroOne, []sim.Product{{0, 1}, {0, 0}}
	for name, c := range map[string]struct {
		s              scenario.Scenario
		epochs, tables int
	}{
		"standardised Iris":     {iris, 1, 1},
		"four inputs":           {noise(4, 60, 0), 1, 1},
		"lifted":                {lifted, 1, 1},
		"no steps":              {iris, 0, 1},
		"huge and tiny numbers": {noise(3, 60, 20), 1, 0},
		"120 inputs":            {noise(120, 8, 1), 1, 0},
	} {
		for _, language := range locale.All() {
			t.Run(name+"/"+language.Code, func(t *testing.T) {
				document := trace(t, c.s, c.epochs, report.TraceOptions{Format: report.LaTeX, Locale: language})
				if tables := strings.Count(document, `\begin{longtable}`); c.tables > 0 && tables != c.tables {
					t.Errorf("the trace is cut into %d tables", tables)
				}
				typeset(t, document)
			})
		}
	}
}

func TestALongWideTraceKeepsEveryCell(t *testing.T) {
	s, epochs := noise(12, 100, 0), 8
	want := map[string]string{}
	for line := range strings.Lines(trace(t, s, epochs, report.TraceOptions{Format: report.Markdown})) {
		if cells := strings.Split(strings.Trim(line, "| \n"), " | "); len(cells) > 1 {
			want[cells[0]] = strings.Join(cells[1:], " ")
		}
	}
	document := trace(t, s, epochs, report.TraceOptions{Format: report.LaTeX})
	got := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(document, "$-$", "−")) {
		cells := strings.Split(strings.TrimSuffix(line, " \\\\\n"), " & ")
		got[cells[0]] = append(got[cells[0]], cells[1:]...)
	}
	for step := 1; step <= epochs*len(s.Points); step++ {
		if n := fmt.Sprint(step); want[n] == "" || strings.Join(got[n], " ") != want[n] {
			t.Fatalf("step %s is %v, want %s", n, got[n], want[n])
		}
	}
	typeset(t, document)
}

func TestLaTeXTakesAnyText(t *testing.T) {
	var everyLetter strings.Builder
	for r := range rune(0x2800) {
		if r < 0x500 || r >= 0x2000 { // The alphabets between these are all written as numbers.
			everyLetter.WriteRune(r)
		}
	}
	s := must(preset.Load("and", locale.English()))
	s.Title = strings.Repeat("W", 150) + strings.Repeat("😀", 150)
	s.Note = everyLetter.String() + hostile
	s.Names = scenario.Names{Inputs: []string{"δ (μm)", "Lățime și înălțime, città"}, Positive: "● s\u0326i e\u0300", Negative: "[▲] --中"}
	document := trace(t, s, 1, report.TraceOptions{Format: report.LaTeX})
	wantLines(t, document, `\item x1: $\delta$ ($\mu$m)`, `\item x2: Lățime și înălțime, città`,
		"\\item label +1: $\\bullet$ \\textcommabelow{s}i \\`{e}", `\item label $-$1: {[}$\blacktriangle${]} -{}-\allowbreak{}{[}U+4E2D{]}`)
	typeset(t, document)
}

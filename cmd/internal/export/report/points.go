// Package report writes a scenario for use elsewhere: its points as CSV, its
// trace as CSV, Markdown or LaTeX, and its run as a Python program.
package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Points writes the points as CSV. Labels are numbers, for other programs; the
// header names their classes in the form that the table reader knows.
func Points(w io.Writer, s scenario.Scenario, l *locale.Locale) error {
	return dialectOf(CSV, l).points(w, s, l)
}

// SpreadsheetPoints is Points in the Spreadsheet format.
func SpreadsheetPoints(w io.Writer, s scenario.Scenario, l *locale.Locale) error {
	return dialectOf(Spreadsheet, l).points(w, s, l)
}

func (d dialect) points(w io.Writer, s scenario.Scenario, l *locale.Locale) error {
	var header []string
	for j := range s.Inputs() {
		header = append(header, Guard(oneLine(s.InputName(j))))
	}
	positive, negative := shownLabel(s.Rule, 1), shownLabel(s.Rule, -1)
	header = append(header, fmt.Sprintf("%s (%s = %s, %s = %s)", l.T("report.column.label"),
		positive, oneLine(cmp.Or(s.Names.Positive, positive)), negative, oneLine(cmp.Or(s.Names.Negative, negative))))
	out := bufio.NewWriter(w)
	fmt.Fprint(out, d.opening, d.row(quoteAll(header)))
	for _, point := range s.Points {
		row := out.AvailableBuffer()
		for _, x := range point.X {
			row = append(row, d.number(x)+d.separator...)
		}
		if _, err := out.Write(append(row, shownLabel(s.Rule, point.Label)+d.lineEnd...)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// Guard keeps a spreadsheet from running a text as a formula.
func Guard(text string) string {
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.IndexByte("=+-@'", trimmed[0]) >= 0 {
		return "'" + trimmed
	}
	return text
}

// Plain writes a number for programs to read, with every digit that it needs.
func Plain(f float64) string {
	if size := math.Abs(f); size != 0 && (size < 1e-5 || size >= 1e15) {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	return strconv.FormatFloat(sim.Float(f).Float(), 'f', -1, 64)
}

// shownLabel writes a label or an answer in the rule's notation.
func shownLabel(rule sim.Rule, label int) string {
	if rule == sim.ZeroOne || rule == sim.Logistic {
		label = max(0, label)
	}
	return strconv.Itoa(label)
}

// oneLine turns line breaks and other control codes into spaces.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r <= ' ' || r >= 0x7f && r < 0xa0 || r == '\u2028' || r == '\u2029'
	}), " ")
}

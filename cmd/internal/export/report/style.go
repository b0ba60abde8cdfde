package report

import (
	"regexp"
	"strings"
)

// Format is a way to write a trace.
type Format string

// The formats.
const (
	CSV      Format = "csv"
	Markdown Format = "markdown"
	LaTeX    Format = "latex"
)

// A column is headed by a word, or by a symbol such as w1 or x1*x2.
type column struct{ word, symbol string }

// A style gives the text of each part of a trace. It escapes what begin is given;
// cells are the product's own numbers and words.
type style interface {
	begin(title, note string, facts []string) string
	openTable([]column) string
	row(cells []string) string
	closeTable() string
	end() string
}

func newStyle(f Format) style {
	switch f {
	case Markdown:
		return markdownStyle{}
	case LaTeX:
		return latexStyle{}
	}
	return csvStyle{}
}

func plainHeadings(columns []column) []string {
	headings := make([]string, len(columns))
	for j, c := range columns {
		headings[j] = c.word + c.symbol
	}
	return headings
}

// csvStyle holds none of the user's words, so no spreadsheet can run them.
type csvStyle struct{}

func (csvStyle) begin(_, _ string, facts []string) string {
	return "# " + strings.ReplaceAll(strings.Join(facts, " | "), ",", "") + "\n"
}
func (s csvStyle) openTable(columns []column) string { return s.row(plainHeadings(columns)) }
func (csvStyle) row(cells []string) string           { return strings.Join(cells, ",") + "\n" }
func (csvStyle) closeTable() string                  { return "" }
func (csvStyle) end() string                         { return "" }

type markdownStyle struct{}

// Markup anywhere, what would make an address a link, and what begins a list.
var markdownSyntax = regexp.MustCompile("[\\\\`*_{}\\[\\]<>#|~&$!@]|://|^[-+=]")

var listNumber = regexp.MustCompile(`^(\d+)([.)])`)

func markdownText(text string) string {
	return listNumber.ReplaceAllString(markdownSyntax.ReplaceAllString(oneLine(text), `\$0`), `$1\$2`)
}

func (markdownStyle) begin(title, note string, facts []string) string {
	text := "# " + markdownText(title) + "\n\n"
	if note != "" {
		text += markdownText(note) + "\n\n"
	}
	for _, fact := range facts {
		text += "- " + markdownText(fact) + "\n"
	}
	return text
}

func (s markdownStyle) openTable(columns []column) string {
	headings := strings.ReplaceAll(s.row(plainHeadings(columns)), "*", "·")
	return "\n" + headings + strings.Repeat("| ---: ", len(columns)) + "|\n"
}
func (markdownStyle) row(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
func (markdownStyle) closeTable() string        { return "" }
func (markdownStyle) end() string               { return "" }

// latexStyle writes a whole document, whose table may run over many pages.
type latexStyle struct{}

var (
	latexEscapes = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`,
		"%", `\%`, "_", `\_`, "^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "[", "{[}", "]", "{]}",
		"−", "$-$", "η", `$\eta$`, "γ", `$\gamma$`, "σ", `$\sigma$`, "≥", `$\geq$`, "≤", `$\leq$`, "₁", "$_1$", "₂", "$_2$")
	subscript = regexp.MustCompile(`([a-z])(\d+)`)
)

func latexText(text string) string { return latexEscapes.Replace(oneLine(text)) }

func (latexStyle) begin(title, note string, facts []string) string {
	text := `\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=15mm]{geometry}
\usepackage{longtable}
\begin{document}
\section*{` + latexText(title) + "}\n"
	if note != "" {
		text += latexText(note) + "\n"
	}
	text += "\\begin{itemize}\n"
	for _, fact := range facts {
		text += `\item ` + latexText(fact) + "\n"
	}
	return text + "\\end{itemize}\n"
}

func (latexStyle) openTable(columns []column) string {
	headings := make([]string, len(columns))
	for j, c := range columns {
		if headings[j] = latexText(c.word); c.symbol != "" {
			headings[j] = "$" + subscript.ReplaceAllString(strings.ReplaceAll(c.symbol, "*", " "), "${1}_{${2}}") + "$"
		}
	}
	return `\begin{longtable}{` + strings.Repeat("r", len(columns)) + "}\n" + strings.Join(headings, " & ") + " \\\\\n\\hline\n\\endhead\n"
}

func (latexStyle) row(cells []string) string {
	return strings.ReplaceAll(strings.Join(cells, " & "), "−", "$-$") + " \\\\\n"
}
func (latexStyle) closeTable() string { return "\\end{longtable}\n" }
func (latexStyle) end() string        { return "\\end{document}\n" }

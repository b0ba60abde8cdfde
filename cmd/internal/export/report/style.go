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

// A style gives the text of each part of a trace. Only begin escapes what it is
// given, because cells hold none of the user's words.
type style struct {
	begin           func(title, note string, facts []string) string
	openTable       func([]column) string
	row             func(cells []string) string
	closeTable, end string
}

var styles = map[Format]style{
	CSV:      {begin: csvBegin, openTable: csvTable, row: csvRow},
	Markdown: {begin: markdownBegin, openTable: markdownTable, row: markdownRow},
	LaTeX:    {begin: latexBegin, openTable: latexTable, row: latexRow, closeTable: "\\end{longtable}\n", end: "\\end{document}\n"},
}

func plainHeadings(columns []column) []string {
	headings := make([]string, len(columns))
	for j, c := range columns {
		headings[j] = c.word + c.symbol
	}
	return headings
}

// csvBegin leaves out the user's words, so that no spreadsheet can run them as formulas.
func csvBegin(_, _ string, facts []string) string {
	return "# " + strings.ReplaceAll(strings.Join(facts, " | "), ",", "") + "\n"
}
func csvTable(columns []column) string { return csvRow(plainHeadings(columns)) }
func csvRow(cells []string) string     { return strings.Join(cells, ",") + "\n" }

// markdownSyntax matches markup, the part of an address that makes it a link, and the start of a list.
var markdownSyntax = regexp.MustCompile("[\\\\`*_{}\\[\\]<>#|~&$!@]|://|^[-+=]")

var listNumber = regexp.MustCompile(`^(\d+)([.)])`)

func markdownText(text string) string {
	return listNumber.ReplaceAllString(markdownSyntax.ReplaceAllString(oneLine(text), `\$0`), `$1\$2`)
}

func markdownBegin(title, note string, facts []string) string {
	text := "# " + markdownText(title) + "\n\n"
	if note != "" {
		text += markdownText(note) + "\n\n"
	}
	for _, fact := range facts {
		text += "- " + markdownText(fact) + "\n"
	}
	return text
}

func markdownTable(columns []column) string {
	headings := strings.ReplaceAll(markdownRow(plainHeadings(columns)), "*", "×")
	return "\n" + headings + strings.Repeat("| ---: ", len(columns)) + "|\n"
}
func markdownRow(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

var (
	latexEscapes = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`,
		"%", `\%`, "_", `\_`, "^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "[", "{[}", "]", "{]}",
		"−", "$-$", "×", `$\times$`, "η", `$\eta$`, "γ", `$\gamma$`, "σ", `$\sigma$`, "≥", `$\geq$`, "≤", `$\leq$`, "₁", "$_1$", "₂", "$_2$")
	subscript = regexp.MustCompile(`([a-z])(\d+)`)
)

func latexText(text string) string { return latexEscapes.Replace(oneLine(text)) }

// latexBegin starts a whole document, whose table may run over many pages.
func latexBegin(title, note string, facts []string) string {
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

func latexTable(columns []column) string {
	headings := make([]string, len(columns))
	for j, c := range columns {
		headings[j] = latexText(c.word)
		if c.symbol != "" {
			headings[j] = "$" + subscript.ReplaceAllString(strings.ReplaceAll(c.symbol, "*", ` \times `), "${1}_{${2}}") + "$"
		}
	}
	return `\begin{longtable}{` + strings.Repeat("r", len(columns)) + "}\n" + strings.Join(headings, " & ") + " \\\\\n\\hline\n\\endhead\n"
}

func latexRow(cells []string) string {
	return strings.ReplaceAll(strings.Join(cells, " & "), "−", "$-$") + " \\\\\n"
}

package report

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// latex writes a whole document for pdflatex. TeX does not narrow a table that is too
// wide, so rows are held back in blocks, and each block is measured and set to fit.
type latex struct {
	heading string  // It waits for the first block, which decides how the paper lies.
	width   float64 // This is the width of the text in points, or 0 before the first block.
	columns []column
	rows    [][]string
	shown   bool // Some of the open table has been written.
}

// These are the widths of the text on A4 paper with margins of 15 mm, in points.
const (
	portraitWidth  = 512
	landscapeWidth = 759
)

const (
	columnGap     = 8      // in points
	blockCells    = 20_000 // It bounds the memory that a block takes, here and in TeX.
	minBlockRows  = 30
	latexPreamble = `\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[a4paper,%s,margin=15mm]{geometry}
\usepackage{amssymb,array,longtable}
\newcolumntype{R}[1]{>{\raggedleft\arraybackslash}p{#1em}}
\setlength{\tabcolsep}{%dpt}
\setlength{\LTleft}{0pt}
\begin{document}
\raggedright
`
)

// A typeSize is a command that sets the size of type, and the width of an em at that size in points.
type typeSize struct {
	command string
	em      float64
}

var typeSizes = []typeSize{{`\normalsize`, 10}, {`\small`, 9.25}, {`\footnotesize`, 8.5}}

// span returns how many points a column of so many ems takes.
func (s typeSize) span(ems float64) float64 { return ems*s.em + columnGap }

// sizeToFit returns the largest size at which the columns fit side by side, or else the smallest.
func sizeToFit(ems []float64, width float64) (size typeSize, fits bool) {
	for _, size = range typeSizes {
		total := 0.0
		for _, column := range ems {
			total += size.span(column)
		}
		if total <= width {
			return size, true
		}
	}
	return size, false
}

func (d *latex) begin(title, note string, facts []string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "{\\Large\\bfseries %s\\par}\n\\medskip\n", latexText(title))
	if note != "" {
		fmt.Fprintln(&text, latexText(note))
	}
	fmt.Fprintln(&text, `\begin{itemize}\setlength{\itemsep}{0pt}`)
	for _, fact := range facts {
		fmt.Fprintln(&text, `\item`, latexText(fact))
	}
	fmt.Fprintln(&text, `\end{itemize}`)
	d.heading = text.String()
	return ""
}

func (d *latex) openTable(columns []column) string {
	d.columns, d.shown = columns, false
	return ""
}

func (d *latex) row(cells []string) string {
	d.rows = append(d.rows, cells)
	if len(d.rows) < max(minBlockRows, blockCells/len(cells)) {
		return ""
	}
	return d.block()
}

func (d *latex) closeTable() string {
	if d.shown && len(d.rows) == 0 {
		return ""
	}
	return d.block()
}

func (*latex) end() string { return "\\end{document}\n" }

// block writes the rows that were held back. Columns that do not fit go on in
// further tables, each of which repeats the first column, the step's number.
func (d *latex) block() string {
	var text strings.Builder
	ems := d.measure()
	if d.width == 0 {
		paper := "portrait"
		d.width = portraitWidth
		if _, fits := sizeToFit(ems, portraitWidth); !fits {
			paper, d.width = "landscape", landscapeWidth
		}
		fmt.Fprintf(&text, latexPreamble+"%s", paper, columnGap/2, d.heading)
	}
	size, _ := sizeToFit(ems, d.width)
	fmt.Fprintln(&text, size.command)
	part, used := []int{0}, size.span(ems[0])
	for j := 1; j < len(ems); j++ {
		if used+size.span(ems[j]) > d.width {
			d.writeTable(&text, part, ems)
			part, used = []int{0}, size.span(ems[0])
		}
		part = append(part, j)
		used += size.span(ems[j])
	}
	d.writeTable(&text, part, ems)
	d.rows, d.shown = nil, true
	return text.String()
}

// writeTable writes some of the block's columns. With their widths given, one run of pdflatex aligns them.
func (d *latex) writeTable(text *strings.Builder, part []int, ems []float64) {
	each := func(separator string, of func(j int) string) string {
		texts := make([]string, len(part))
		for i, j := range part {
			texts[i] = of(j)
		}
		return strings.Join(texts, separator)
	}
	fmt.Fprintf(text, "\\begin{longtable}{%s}\n", each("", func(j int) string { return fmt.Sprintf("R{%.2f}", ems[j]) }))
	fmt.Fprintf(text, "%s \\\\\n\\hline\n\\endhead\n", each(" & ", func(j int) string { return latexHeading(d.columns[j]) }))
	for _, cells := range d.rows {
		fmt.Fprintf(text, "%s \\\\\n", each(" & ", func(j int) string { return latexText(cells[j]) }))
	}
	fmt.Fprintln(text, `\end{longtable}`)
}

var (
	subscript    = regexp.MustCompile(`([a-z])(\d[\d,]*)`)
	latexSymbols = strings.NewReplacer("*", ` \times `, "_", ",", "theta", `\theta`, "delta", `\delta`)
)

func latexHeading(c column) string {
	if c.symbol == "" {
		return latexText(c.word)
	}
	return "$" + subscript.ReplaceAllString(latexSymbols.Replace(c.symbol), "${1}_{${2}}") + "$"
}

// measure returns the width of each column of the block, in ems.
func (d *latex) measure() []float64 {
	ems := make([]float64, len(d.columns))
	for _, cells := range append(d.rows, plainHeadings(d.columns)) {
		for j, cell := range cells {
			ems[j] = max(ems[j], emsOf(cell))
		}
	}
	return ems
}

// emsOf returns a little more than the width of a cell in Computer Modern.
func emsOf(cell string) float64 {
	ems := 0.1
	for _, r := range cell {
		switch {
		case strings.ContainsRune(".,il", r):
			ems += 0.29
		case unicode.IsDigit(r) || strings.ContainsRune("acegorstz", r):
			ems += 0.5
		case r == '*': // It is set as ×, with a space on each side.
			ems += 1.25
		case strings.ContainsRune("+−mw", r):
			ems += 0.84
		case unicode.IsLower(r):
			ems += 0.58
		default:
			ems += 1.03
		}
	}
	return ems
}

package report

import "example.com/perceptron/cmd/internal/locale"

// Format is a way to write a table.
type Format string

// The formats.
const (
	CSV         Format = "csv"         // It is the same in every country, for programs.
	Spreadsheet Format = "spreadsheet" // It is CSV as Excel reads it in the reader's language.
	Markdown    Format = "markdown"
	LaTeX       Format = "latex"
	JSON        Format = "json" // It has the rows of CSV as objects, and no heading.
)

// typeset reports whether the format is for people to read, and so rounds its numbers.
func (f Format) typeset() bool { return f == Markdown || f == LaTeX }

// A column is headed by a word, or by a symbol such as w1 or x1*x2.
type column struct{ word, symbol string }

// A style gives the text of each part of a trace. It may hold a part back, and give it
// with a later one. Only begin is given any of the user's words.
type style interface {
	begin(title, note string, facts []string) string
	openTable([]column) string
	row(cells []string) string
	closeTable() string
	end() string
}

func styleOf(f Format, l *locale.Locale) style {
	switch f {
	case Markdown:
		return markdown{}
	case LaTeX:
		return &latex{}
	case JSON:
		return &jsonRows{}
	}
	return dialectOf(f, l)
}

// unclosed is part of each style in which nothing follows a table's last row.
type unclosed struct{}

func (unclosed) closeTable() string { return "" }
func (unclosed) end() string        { return "" }

func plainHeadings(columns []column) []string {
	headings := make([]string, len(columns))
	for j, c := range columns {
		headings[j] = c.word + c.symbol
	}
	return headings
}

package report

import (
	"strings"

	"example.com/perceptron/cmd/internal/locale"
)

// A dialect is a form of CSV.
type dialect struct {
	unclosed
	opening                     string
	separator, decimal, lineEnd string
	comments                    bool
}

func dialectOf(f Format, l *locale.Locale) dialect {
	if f != Spreadsheet {
		return dialect{separator: ",", decimal: ".", lineEnd: "\n", comments: true}
	}
	// Without a byte-order mark, Excel reads the file in the system's code page.
	d := dialect{opening: "\ufeff", separator: ",", decimal: l.T("language.decimal"), lineEnd: "\r\n"}
	if d.decimal == "," {
		d.separator = ";"
	}
	return d
}

func (d dialect) number(f float64) string { return strings.Replace(Plain(f), ".", d.decimal, 1) }

// begin leaves out the user's words, so that no spreadsheet can run them as formulas.
func (d dialect) begin(_, _ string, facts []string) string {
	if !d.comments {
		return d.opening
	}
	return d.opening + "# " + strings.ReplaceAll(strings.Join(facts, " | "), d.separator, "") + d.lineEnd
}

func (d dialect) openTable(columns []column) string { return d.row(plainHeadings(columns)) }

func (d dialect) row(cells []string) string { return strings.Join(cells, d.separator) + d.lineEnd }

// quoteAll quotes every name, which csv.Writer cannot be told to do. A name
// then stays whole in a spreadsheet that splits at semicolons, and one that
// begins with # is no comment.
func quoteAll(names []string) []string {
	quoted := make([]string, len(names))
	for j, name := range names {
		quoted[j] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return quoted
}

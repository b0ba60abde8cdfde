package report

import (
	"regexp"
	"strings"
)

type markdown struct{ unclosed }

// markdownSyntax matches markup, the part of an address that makes it a link, and the start of a list.
var markdownSyntax = regexp.MustCompile("[\\\\`*_{}\\[\\]<>#|~&$!@]|://|^[-+=]")

var listNumber = regexp.MustCompile(`^(\d+)([.)])`)

func markdownText(text string) string {
	return listNumber.ReplaceAllString(markdownSyntax.ReplaceAllString(oneLine(text), `\$0`), `$1\$2`)
}

func (markdown) begin(title, note string, facts []string) string {
	text := "# " + markdownText(title) + "\n\n"
	if note != "" {
		text += markdownText(note) + "\n\n"
	}
	for _, fact := range facts {
		text += "- " + markdownText(fact) + "\n"
	}
	return text
}

func (m markdown) openTable(columns []column) string {
	headings := strings.NewReplacer("*", "×", "delta", "δ").Replace(m.row(plainHeadings(columns)))
	return "\n" + headings + strings.Repeat("| ---: ", len(columns)) + "|\n"
}

func (markdown) row(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

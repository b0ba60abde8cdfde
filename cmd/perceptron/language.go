package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim/scenario"
)

// A language is the value of --lang: that of the file which a command writes. Messages stay in English.
type language struct{ code string }

func languageFlag(cmd *cobra.Command) *language {
	return languageFlagFor(cmd, "a table's headings, and of a spreadsheet's separator and decimal mark")
}

func languageFlagFor(cmd *cobra.Command, what string) *language {
	var codes []string
	for _, l := range locale.All() {
		codes = append(codes, l.Code)
	}
	chosen := new(language)
	defineFlag(cmd, &chosen.code, "lang", "CODE",
		"the language of "+what+": "+strings.Join(codes, ", ")+" (default en)", oneOf(codes...))
	return chosen
}

func (l *language) locale() *locale.Locale { return locale.Match(l.code) }

// translate puts a preset's own words into the language, if one was asked for.
func (l *language) translate(s scenario.Scenario) scenario.Scenario {
	if l.code == "" {
		return s
	}
	return preset.Translate(s, l.locale())
}

//go:build !js

package locale

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// pluralRule returns a function that names the CLDR plural form of a count.
func pluralRule(code string) func(count int) string {
	tag := language.Make(code)
	return func(count int) string {
		count = max(count, -count)
		if count >= 2_000_000 {
			count = 1_000_000 + count%1_000_000 // No rule tells these apart, and MatchPlural takes only seven digits.
		}
		return formNames[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)]
	}
}

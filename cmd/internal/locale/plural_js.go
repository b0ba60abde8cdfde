package locale

import "syscall/js"

// pluralRule asks the browser, which spares the download 94 KB of language tables.
func pluralRule(code string) func(count int) string {
	rules := js.Global().Get("Intl").Get("PluralRules").New(code)
	return func(count int) string { return rules.Call("select", count).String() }
}

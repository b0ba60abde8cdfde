package lesson

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
)

// in returns the text in a language or, failing that, in English or in the
// first language that it has.
func (t text) in(language *locale.Locale) string {
	if t.id != "" {
		return language.T(t.id)
	}
	for _, code := range append([]string{language.Code, "en"}, slices.Sorted(maps.Keys(t.inline))...) {
		if written := t.inline[code]; strings.TrimSpace(written) != "" {
			return written
		}
	}
	return ""
}

func (t text) empty() bool { return t.in(locale.English()) == "" }

// A placeholder is {SCENE.READING}, {now.READING} or {page.ID}. Other braces are text.
var placeholder = regexp.MustCompile(`\{[a-z][a-z0-9-]*\.[a-z0-9.-]+\}`)

// unbroken keeps the two sides of "b = 2" on one line.
var unbroken = strings.NewReplacer(" = ", "\u00a0=\u00a0", " ≥ ", "\u00a0≥\u00a0", " ≈ ", "\u00a0≈\u00a0")

// fill writes a text with its numbers and the names of controls filled in.
func (l *Lesson) fill(t text, language *locale.Locale, now *lab.Lab, d decimals) string {
	return placeholder.ReplaceAllStringFunc(unbroken.Replace(t.in(language)), func(found string) string {
		name := strings.Trim(found, "{}")
		if strings.HasPrefix(name, "page.") {
			return language.T(controlID(name))
		}
		value, _ := l.value(operand(name), now) // A value that cannot be read shows as "?".
		return writeNumber(d.round(value), language)
	})
}

// controlID returns the id of a control's name. Version 1 files call the texts of "page.files" by another prefix.
func controlID(name string) string { return strings.Replace(name, ".transfers.", ".files.", 1) }

func writeNumber(value float64, language *locale.Locale) string {
	if math.Abs(value) >= 1000 && !math.IsInf(value, 0) {
		return language.Measure(value)
	}
	return language.Float(value)
}

// A reply is written in every language at the moment when it is given, because
// the lab's numbers and the language may both change while it is on show.
type reply map[*locale.Locale]string

func replyOf(word func(*locale.Locale) string) reply {
	r := reply{}
	for _, language := range locale.All() {
		r[language] = word(language)
	}
	return r
}

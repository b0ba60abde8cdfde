package exercise

import (
	"fmt"
	"strconv"

	"example.com/perceptron/cmd/internal/locale"
)

// MaxSheets is the most sheets that one homework has.
const MaxSheets = 200

// maxRepeats ends the search on points that give few different exercises: so many numbers in a row gave nothing new.
const maxRepeats = 100

// Homework is exercises of one series, in the order of their numbers. No two have the same answers.
type Homework []Exercise

// ParseSheets reads how many sheets are wanted.
func ParseSheets(typed string, language *locale.Locale) (int, error) {
	sheets, err := language.ParseCount(typed)
	if err != nil || sheets < 1 || sheets > MaxSheets {
		return 0, locale.Fail("homework.sheets", "text", locale.Shorten(typed, 40), "limit", MaxSheets)
	}
	return sheets, nil
}

// Homework returns so many exercises, from the first number on. It passes over a number whose answers an earlier
// one has. It tells proceed what share is done, and returns the exercises so far if that gives false.
func (s Series) Homework(first, sheets int, proceed func(share float64) bool) (h Homework, err error) {
	seen, repeats := map[string]bool{}, 0
	for number := first; len(h) < sheets && proceed(float64(len(h))/float64(sheets)); number++ {
		if number > MaxNumber {
			return nil, locale.Fail("homework.last-number", "limit", MaxNumber)
		}
		if repeats == maxRepeats {
			return nil, locale.Fail("homework.too-few", "count", len(h))
		}
		e := s.Exercise(number)
		repeats++
		if answers := e.answers(); !seen[answers] {
			seen[answers], repeats = true, 0
			h = append(h, e)
		}
	}
	return h, nil
}

// answers writes all that a student would copy from a neighbour. The outputs follow from the scores.
func (e Exercise) answers() (text string) {
	for _, s := range e.Steps {
		weights, bias := s.After.Floats()
		text += fmt.Sprintln(s.Score.Float(), weights, bias)
	}
	return text
}

// Summary says how many sheets there are, and which numbers they have.
func (h Homework) Summary(language *locale.Locale) string {
	first, last := h[0].Number, h[len(h)-1].Number
	if len(h) == 1 {
		return language.T("homework.number", "first", strconv.Itoa(first))
	}
	summary := language.T("homework.numbers", "count", len(h), "first", strconv.Itoa(first), "last", strconv.Itoa(last))
	if last-first >= len(h) {
		summary += " " + language.T("homework.gaps")
	}
	return summary
}

// Package labtest sets labs up for other packages' tests.
package labtest

import (
	"encoding/json"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
)

// Play opens a preset in English and carries out commands, given as the items
// of a JSON list, each to its end.
func Play(t testing.TB, name, commands string) *lab.Lab {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s, %s: %v", name, commands, err)
		}
	}
	var list []json.RawMessage
	check(json.Unmarshal([]byte("["+commands+"]"), &list))
	s, err := preset.Load(name, locale.English())
	check(err)
	l, err := lab.New(s, lab.Options{})
	check(err)
	t.Cleanup(l.Close)
	l.Settle()
	for _, message := range list {
		c, err := lab.Decode(message)
		check(err)
		check(l.Do(c))
		l.Settle()
	}
	return l
}

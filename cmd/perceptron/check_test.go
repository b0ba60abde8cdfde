package main

import (
	"strings"
	"testing"
)

func TestExitCodeTellsAWrongTableFromBadInput(t *testing.T) {
	for table, want := range map[string]int{"w1 w2 b\n0 0 -1": 0, "w1 w2 b\n0 7 -1": exitNotRight, "w1 w2 b": exitBadInput} {
		var out, notes strings.Builder
		got := run(console{strings.NewReader(table), &out, &notes}, []string{"check", "-", "--preset", "and", "--exit-code"})
		if refused := want == exitBadInput; got != want || (out.Len() == 0) != refused || (notes.Len() > 0) != refused {
			t.Errorf("%q: exit status %d, want %d\n%s%s", table, got, want, &out, &notes)
		}
	}
}

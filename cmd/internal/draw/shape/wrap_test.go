package shape

import (
	"slices"
	"testing"
)

func TestWrapKeepsAFormulaOnOneLineWhereItFits(t *testing.T) {
	for _, c := range []struct {
		text, widest string
		want         []string
	}{
		{"so now w = (1, 2) it is", "so now w = (1,", []string{"so now", "w = (1, 2) it is"}},
		{"it is all called ▲.", "it is all called", []string{"it is all", "called ▲."}},
		{"w = (10, 20, 30)", "w = (10,", []string{"w = (10,", "20, 30)"}},
	} {
		got := Wrap(c.text, 12, TextWidth(c.widest, 12)+1)
		if !slices.Equal(got, c.want) {
			t.Errorf("%q is wrapped as %q", c.text, got)
		}
	}
}

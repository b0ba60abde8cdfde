package main

import (
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/perceptron/cmd/bench/measure"
)

func TestOnlyAMissOrAFailureFailsTheReport(t *testing.T) {
	for name, c := range map[string]struct {
		row    measure.Row
		err    error
		missed bool
	}{
		"met":       {row: measure.Row{Target: "≥ 1×", Met: true}},
		"no target": {row: measure.Row{}},
		"missed":    {row: measure.Row{Target: "≥ 1×"}, missed: true},
		"failed":    {row: measure.Row{Target: "≥ 1×", Met: true}, err: errors.New("no steps"), missed: true},
	} {
		var table strings.Builder
		allMet := report(&table, io.Discard, []part{{"part", func() ([]measure.Row, error) { return []measure.Row{c.row}, c.err }}})
		if allMet == c.missed || strings.Contains(table.String(), "MISSED") != c.missed {
			t.Errorf("%s: all met is %v for\n%s", name, allMet, &table)
		}
	}
}

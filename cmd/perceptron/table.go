package main

import (
	"fmt"
	"slices"

	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/dataset"
)

// reportTable says what was taken from a table, and what was not.
func reportTable(c console, opened source.Opened, asked []string) {
	chosen, positives := opened.Chosen, opened.Positives()
	negative := "all the rest"
	if chosen.Negative != "" {
		negative = quoted(chosen.Negative)
	}
	c.note("Read %s. Features: %s. Label: column %s.", counted(len(chosen.Examples), "example"), listColumns(chosen.Features), chosen.Label)
	c.note("Positive: %s (%s). Negative: %s (%s).",
		quoted(chosen.Positive), english.Count(positives), negative, english.Count(len(chosen.Examples)-positives))
	unused := slices.DeleteFunc(slices.Clone(opened.Table.Columns), func(column dataset.Column) bool {
		// A doubt below reports an index.
		return column.Index && column.Numeric || column.Number == chosen.Label.Number || slices.Contains(chosen.Chosen.Features, fmt.Sprint(column.Number))
	})
	if len(asked) == 0 && len(unused) > 0 {
		c.note("Not used, because they hold row names or text: %s.", listColumns(unused))
	}
	if chosen.LeftOut > 0 {
		c.note("Left out %s of other classes.", counted(chosen.LeftOut, "row"))
	}
	if chosen.Skipped > 0 {
		c.note("Skipped %s with a missing value, from line %d on.", counted(chosen.Skipped, "row"), chosen.FirstSkipped)
	}
	reportDoubts(c, opened.Doubts(asked))
}

func reportDoubts(c console, doubts []error) {
	for _, note := range source.ByFlag.Notes(english, doubts) {
		c.note("%s", note)
	}
}

func listColumns(columns []dataset.Column) string {
	const most = 12
	names := list(columns[:min(len(columns), most)], dataset.Column.String)
	if len(columns) > most {
		names += fmt.Sprintf(" and %d more", len(columns)-most)
	}
	return plural(len(columns), "column") + " " + names
}

package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// tableFlags say how to read a table and what to take from it.
type tableFlags struct {
	choice   dataset.Choice
	encoding string
	decimal  optional[string]
}

func (f *tableFlags) define(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.encoding, "encoding", "", "the `NAME` of a table's encoding: "+strings.Join(dataset.Encodings(), ", "))
	f.decimal.define(cmd, "decimal", "MARK", "point or comma: a table's decimal mark, where 1,234 could be read both ways", oneOf("point", "comma"))
	flags.StringSliceVar(&f.choice.Features, "features", nil, "a `LIST` of the table's columns, by name or by number from 1")
}

func (f *tableFlags) defineClasses(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.choice.Label, "label", "", "the `COLUMN` that holds the classes")
	flags.StringVar(&f.choice.Positive, "positive", "", "the label `VALUE` of the positive class")
	flags.StringVar(&f.choice.Negative, "negative", "", "the label `VALUE` of the negative class (default: all the others)")
}

func (f *tableFlags) choosesColumns() bool {
	return len(f.choice.Features) > 0 || f.choice.Label+f.choice.Positive+f.choice.Negative != ""
}

func (f *tableFlags) read(c console, data []byte) (*dataset.Table, error) {
	bar := c.progress("Reading")
	defer bar.close()
	table, err := dataset.Read(data, dataset.Options{
		Encoding: f.encoding, DecimalMark: map[string]byte{"point": '.', "comma": ','}[f.decimal.value], Proceed: bar.proceed,
	})
	if faultID(err) == "fault.table-encoding-name" {
		err = usageError{err}
	}
	return table, err
}

// scenario makes a scenario of a table, and says what it chose.
func (f *tableFlags) scenario(c console, data []byte) (scenario.Scenario, error) {
	table, err := f.read(c, data)
	if err != nil {
		return scenario.Scenario{}, err
	}
	bar := c.progress("Choosing")
	chosen, err := table.Select(f.choice, bar.proceed)
	bar.close()
	if err != nil {
		return scenario.Scenario{}, err
	}
	f.reportChoice(c, table, chosen)
	s := scenario.New(len(chosen.Names))
	s.Points = chosen.Examples
	s.Names = scenario.Names{Inputs: chosen.Names, Positive: chosen.Positive, Negative: cmp.Or(chosen.Negative, "not "+chosen.Positive)}
	return s, nil
}

func (f *tableFlags) reportChoice(c console, table *dataset.Table, chosen *dataset.Selection) {
	positives := 0
	for _, example := range chosen.Examples {
		positives += max(0, example.Label)
	}
	negative := "all the rest"
	if chosen.Negative != "" {
		negative = quoted(chosen.Negative)
	}
	c.note("Read %s. Features: %s. Label: column %s.", counted(len(chosen.Examples), "example"), listColumns(chosen.Features), chosen.Label)
	c.note("Positive: %s (%s). Negative: %s (%s).",
		quoted(chosen.Positive), english.Count(positives), negative, english.Count(len(chosen.Examples)-positives))
	unused := slices.DeleteFunc(slices.Clone(table.Columns), func(column dataset.Column) bool {
		return column.Number == chosen.Label.Number || slices.Contains(chosen.Chosen.Features, fmt.Sprint(column.Number))
	})
	if len(f.choice.Features) == 0 && len(unused) > 0 {
		c.note("Not used, as row names or not numbers: %s.", listColumns(unused))
	}
	if chosen.LeftOut > 0 {
		c.note("Left out %s of other classes.", counted(chosen.LeftOut, "row"))
	}
	if chosen.Skipped > 0 {
		c.note("Skipped %s with a missing value, from line %d on.", counted(chosen.Skipped, "row"), chosen.FirstSkipped)
	}
}

func listColumns(columns []dataset.Column) string {
	const most = 12
	var names []string
	for _, column := range columns[:min(len(columns), most)] {
		names = append(names, column.String())
	}
	if len(columns) > most {
		names[most-1] += fmt.Sprintf(" and %d more", len(columns)-most)
	}
	return plural(len(columns), "column") + " " + strings.Join(names, ", ")
}

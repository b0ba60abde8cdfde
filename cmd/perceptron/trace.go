package main

import (
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/learn"
)

func traceCommand(c console) *cobra.Command {
	var format string
	var updatesOnly, withPast bool
	cmd := &cobra.Command{
		Use: "trace [INPUT]", Short: "List the run, with one row for each step",
		Example: "  perceptron trace --preset and --rate 0.1 --format latex --updates-only",
	}
	defineFlag(cmd, &format, "format", "NAME", "csv (default), spreadsheet, markdown, latex or json",
		oneOf(string(report.CSV), string(report.Spreadsheet), string(report.Markdown), string(report.LaTeX), string(report.JSON)))
	lang := languageFlag(cmd)
	cmd.Flags().BoolVar(&updatesOnly, "updates-only", false, "leave out the steps that change nothing")
	cmd.Flags().BoolVar(&withPast, "past", false, "also list the steps that a saved run has made, across its edits")
	return withInput(c, cmd, needExamples(func(in *loaded) error {
		run, err := in.steps(c, withPast)
		if err != nil {
			return err
		}
		bar := c.progress("Tracing")
		total, doubtful := in.run.StepsTo(in.Epochs), 0
		rowsShowProgress := isTerminal(c.out)
		steps := func(yield func(learn.Step) bool) {
			for step := range run {
				if step.HangsOnRounding && doubtful == 0 {
					doubtful = step.Number
				}
				if !rowsShowProgress {
					bar.proceed(total-in.run.StepsTo(in.Epochs), total)
				}
				if !yield(step) {
					return
				}
			}
		}
		options := report.TraceOptions{Format: report.Format(format), UpdatesOnly: updatesOnly, Locale: lang.locale()}
		err = report.Trace(c.out, lang.translate(in.Scenario), steps, options)
		bar.close()
		if err != nil {
			return err
		}
		in.noteDivergence(c)
		return in.checkArithmetic(c, doubtful)
	}))
}

// steps returns the steps from the saved place or from the first that is known, up to the limit.
func (in *loaded) steps(c console, withPast bool) (iter.Seq[learn.Step], error) {
	from, replayed := in.run.Progress().Steps, slices.Values([]learn.Step{})
	if withPast {
		from = 0
	} else if from > 0 {
		c.note("The saved run continues after step %s. To list its earlier steps too, add --past. To begin again, add --restart.", english.Count(from))
	}
	if withPast || in.hasLaterEdits() {
		record, err := in.replay(c)
		if err != nil {
			return nil, err
		}
		replayed = record.StepsAfter(from)
	}
	return func(yield func(learn.Step) bool) {
		for step := range replayed {
			if !yield(step) {
				return
			}
		}
		report.Steps(in.run, in.Limit())(yield)
	}, nil
}

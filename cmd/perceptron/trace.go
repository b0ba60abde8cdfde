package main

import (
	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/learn"
)

func traceCommand(c console) *cobra.Command {
	var format string
	var updatesOnly bool
	cmd := &cobra.Command{
		Use: "trace [INPUT]", Short: "List the run, with one row for each step",
		Example: "  perceptron trace --preset and --rate 0.1 --format latex --updates-only",
	}
	defineFlag(cmd, &format, "format", "NAME", "csv (default), spreadsheet, markdown or latex",
		oneOf(string(report.CSV), string(report.Spreadsheet), string(report.Markdown), string(report.LaTeX)))
	lang := languageFlag(cmd)
	cmd.Flags().BoolVar(&updatesOnly, "updates-only", false, "leave out the steps that change nothing")
	return withInput(c, cmd, needExamples(func(in *loaded) error {
		if steps := in.run.Progress().Steps; steps > 0 {
			c.note("The saved run continues after step %s. To trace it from the beginning, add --restart.", english.Count(steps))
		}
		bar := c.progress("Tracing")
		total, doubtful := in.run.StepsTo(in.Epochs), 0
		rowsShowProgress := isTerminal(c.out)
		steps := func(yield func(learn.Step) bool) {
			for step := range report.Steps(in.run, in.Epochs) {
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
		err := report.Trace(c.out, lang.translate(in.Scenario), steps, options)
		bar.close()
		if err != nil {
			return err
		}
		return in.checkArithmetic(c, doubtful)
	}))
}

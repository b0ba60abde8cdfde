package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/preset"
)

func exportCommand(c console) *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use: "export [INPUT]", Short: "Write the points as CSV, the run as Python, or the scenario as JSON",
		Example: "  perceptron export --preset belt --format python > belt.py",
	}
	defineFlag(cmd, &format, "format", "NAME", "csv (default), spreadsheet, python or scenario", oneOf("csv", "spreadsheet", "python", "scenario"))
	lang := languageFlag(cmd)
	return withInput(c, cmd, func(in *loaded) error {
		switch format {
		case "scenario":
			return in.Write(c.out)
		case "spreadsheet":
			return report.SpreadsheetPoints(c.out, lang.translate(in.Scenario), lang.locale())
		case "python":
			return in.writePython(c)
		}
		return report.Points(c.out, lang.translate(in.Scenario), lang.locale())
	})
}

func (in *loaded) writePython(c console) error {
	record, err := in.replay(c)
	if err != nil {
		return err
	}
	from := in.Scenario
	// Training first reports an overflow, which the Python program would not notice.
	if err := in.train(c); err != nil {
		return err
	}
	in.noteDivergence(c)
	return report.PythonWithEdits(c.out, from, record, report.StepsTried(in.run.Progress()))
}

func linkCommand(c console) *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use: "link [INPUT]", Short: "Give a share link that holds the whole scenario",
		Example: "  perceptron link parts.csv --rate 0.1 --base https://example.org/lab/",
	}
	cmd.Flags().StringVar(&base, "base", siteAddress(defaultPort), "the `URL` of the page that opens the link")
	return withInput(c, cmd, func(in *loaded) error {
		link, leftOut, err := in.FittingLink(base)
		if err != nil {
			return err
		}
		if leftOut > 0 {
			c.note("%s", english.T("lab.link-without-edits", "count", leftOut))
		}
		_, err = fmt.Fprintln(c.out, link)
		return err
	})
}

func presetsCommand(c console) *cobra.Command {
	return &cobra.Command{
		Use: "presets", Short: "List the built-in scenarios", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
			for _, name := range preset.Names() {
				s, err := preset.Load(name, english)
				if err != nil {
					return err
				}
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", name, s.Rule, s.Arithmetic, counted(len(s.Points), "point"), s.Note)
			}
			return table.Flush()
		},
	}
}

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/check"
	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim/scenario"
)

// errNotRight ends a check that has given its answer, if --exit-code asks for that.
var errNotRight = errors.New("the table does not agree with the run")

func checkCommand(c console) *cobra.Command {
	var asJSON, exitCode bool
	var file string
	cmd := &cobra.Command{
		Use: "check FILE [INPUT]", Short: "Find the first cell at which your own table of steps leaves the run",
		Long: "FILE is that table, or - for standard input. It may have a row for each step, each update or each epoch.\n" +
			"Under delta and logistic it may also give p, the loss and δ, and for hidden units that learn h1, δ1, w11, b1, v1 and so on.",
		Example: `  perceptron check working.csv --preset and --rule zero-one --rate 0.1
  python3 homework.py | perceptron check - points.csv`,
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the result as JSON")
	cmd.Flags().BoolVar(&exitCode, "exit-code", false, fmt.Sprint("exit with ", exitNotRight, " unless the table is right"))
	withInput(c, cmd, needExamples(func(in *loaded) error {
		result, err := checkFile(c, cmd, file, in.Scenario)
		if err != nil {
			return inFile(file, err)
		}
		report := result.Report(english)
		if asJSON {
			err = json.NewEncoder(c.out).Encode(report)
		} else {
			err = writeCheck(c.out, report, result.Excerpt(english))
		}
		if err == nil && exitCode && !report.Right {
			return errNotRight
		}
		return err
	}))
	withScenario := cmd.RunE
	cmd.Args = cobra.MaximumNArgs(2)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 || len(args) == 1 && !cmd.Flags().Changed("preset"):
			return badUsage("give your table of steps, and then the points that it is about: a table, a scenario file, a share link, or --preset NAME")
		case slices.Equal(args, []string{"-", "-"}):
			return badUsage("only one of the table of steps and the points can come from standard input")
		}
		file = args[0]
		return withScenario(cmd, args[1:])
	}
	return cmd
}

func checkFile(c console, cmd *cobra.Command, file string, s scenario.Scenario) (*check.Result, error) {
	data, err := readFileUpTo(c, file, pasted.MaxBytes)
	switch {
	case err != nil:
		return nil, err
	case scenario.IsFile(data) && bytes.Contains(data, []byte(`"points"`)):
		return nil, errors.New("this is a scenario: give your table of steps first, and the scenario after it")
	}
	o := check.Options{Encoding: cmd.Flag("encoding").Value.String()}
	if cmd.Flags().Changed("bias") {
		o.Fixed = []string{"bias"} // No flag could then turn the bias off.
	}
	return check.Table(data, s, o)
}

func writeCheck(w io.Writer, report check.Report, excerpt *check.Excerpt) error {
	var paragraphs []string
	add := func(lines ...string) {
		if paragraph := strings.Join(lines, "\n"); paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	add(report.Verdict)
	if other := report.Convention; other != nil {
		add(slices.Concat([]string{other.Verdict}, other.Sentences, []string{"To apply that, add: " + strings.Join(other.Flags, " ")})...)
	}
	if report.First != nil {
		add(markedTable(excerpt))
		add(report.First.Explanation)
		add(strings.Join(report.First.Arithmetic, "\n  "))
	}
	add(report.Notes...)
	add(report.Reading...)
	_, err := fmt.Fprintln(w, strings.ReplaceAll(strings.Join(paragraphs, "\n\n"), "\u00a0", " "))
	return err
}

// markedTable aligns an excerpt, with its wrong cell in brackets.
func markedTable(e *check.Excerpt) string {
	e.Rows[e.Row][e.Column] = "[" + e.Rows[e.Row][e.Column] + "]"
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, cells := range append([][]string{e.Headings}, e.Rows...) {
		fmt.Fprintln(columns, strings.Join(cells, "\t")+"\t")
	}
	columns.Flush()
	return strings.TrimSuffix(table.String(), "\n")
}

package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/exercise"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/scenario"
)

// practiceFlags has no flags for the rate or the start, because each exercise draws its own.
type practiceFlags struct {
	input         inputFlags
	first, sheets int
	only, base    string
	drawPoints    bool
}

func practiceCommand(c console) *cobra.Command {
	f := practiceFlags{input: inputFlags{settings: settingFlags{}}, first: 1, sheets: 1}
	cmd := &cobra.Command{
		Use: "practice [INPUT]", Short: "Write numbered exercise sheets and their key, as HTML to print", Args: cobra.MaximumNArgs(1),
		Long: "Write numbered exercise sheets, one page each, and then their key, as HTML to print from a browser.\n\n" +
			"With no INPUT, each exercise draws its own points. A table, a scenario file, a share link or --preset\n" +
			"gives the points and the conventions. Flags override those conventions.",
		Example: `  perceptron practice --sheets 30 --rule zero-one --only sheets > sheets.html
  perceptron practice --sheets 30 --rule zero-one --only key > key.html`,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	defineFlag(cmd, &f.sheets, "sheets", "N", fmt.Sprintf("how many different sheets, at most %d (default 1)", exercise.MaxSheets),
		func(text string) (int, error) { return exercise.ParseSheets(text, english) })
	defineFlag(cmd, &f.first, "first", "N", "the number of the first exercise (default 1)",
		func(text string) (int, error) { return exercise.ParseNumber(text, english) })
	defineFlag(cmd, &f.only, "only", "PART", "write only the sheets, or only the key", oneOf(string(exercise.Sheets), string(exercise.Key)))
	flags.StringVar(&f.base, "base", "", "the `URL` of the page, so that each sheet has a link to its exercise")
	lang := languageFlagFor(cmd, "the sheets and the key")
	flags.StringVar(&f.input.preset, "preset", "", "the `NAME` of a built-in scenario, as “perceptron presets” lists them")
	flags.BoolVar(&f.drawPoints, "draw-points", false, "take only the conventions from the input")
	f.input.settings.define(cmd, exercise.Conventions...)
	f.input.table.DefineFlags(cmd)
	f.input.table.DefineClassFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		series, err := f.series(c, args)
		if err != nil {
			return err
		}
		homework, err := series.Homework(f.first, f.sheets, func(float64) bool { return true })
		if err != nil {
			return err
		}
		parts := []exercise.Part{exercise.Sheets, exercise.Key}
		if f.only != "" {
			parts = []exercise.Part{exercise.Part(f.only)}
		}
		c.note("%s", homework.Summary(english))
		_, err = io.WriteString(c.out, homework.HTML(lang.locale(), f.base, parts...))
		return err
	}
	return cmd
}

func (f *practiceFlags) series(c console, args []string) (series exercise.Series, err error) {
	s, hasInput := scenario.New(2), len(args) > 0 || f.input.preset != ""
	if hasInput {
		in, err := f.input.read(c, args)
		if err != nil {
			return series, err
		}
		s = in.Scenario
	} else if f.input.table.CheckFlags(false) != nil {
		return series, badUsage("--features, --label, --positive and --negative choose from a table, and none is given")
	}
	s.Run, s.History = nil, nil
	s, _, err = source.Override(s, f.input.settings.changes())
	if err == nil {
		series, err = exercise.Following(s)
	}
	if err != nil {
		return series, usageError{err}
	}
	for _, name := range []string{"scale", "window", "lift", "hidden"} {
		if row := setting.Named(name); row.Of(s) != row.Default() {
			c.note("The input's --%s is left out, because an exercise is for one unit on the inputs as they are.", name)
		}
	}
	if !hasInput || f.drawPoints {
		return series, nil
	}
	series, err = series.On(s.Points)
	if err != nil {
		return series, fmt.Errorf("%w\nWith --draw-points, each exercise draws its own points", err)
	}
	return series, nil
}

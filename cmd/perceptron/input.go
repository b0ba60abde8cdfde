package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/scenario"
)

const inputHelp = "\n\nINPUT is a table, a scenario file, a share link, or - for standard input; or give --preset.\nFlags override what the input sets."

// inputFlags are shared by every command that takes a scenario.
type inputFlags struct {
	preset   string
	restart  bool
	settings settingFlags
	pictures pictureFlags
	table    source.Table
}

// loaded is the input with the flags applied, and its run at the saved place.
type loaded struct {
	scenario.Scenario
	split scenario.Split
	run   learn.Trainer
	// tablePath is the file that the points came from, if that was a table.
	tablePath string
	// editedByFlags means that the input had no history, and has one only because a flag changed its rate.
	editedByFlags bool
	// given names the settings that have a flag.
	given []string
	// resumed means that the run goes on from a saved place.
	resumed bool
	losses  *lossWatch
}

// withInput makes cmd load its input and flags, and hand them to action. Call it
// after defining the command's own flags, which then come first in its help.
func withInput(c console, cmd *cobra.Command, action func(*loaded) error) *cobra.Command {
	f := inputFlags{settings: settingFlags{}}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&f.preset, "preset", "", "the `NAME` of a built-in scenario, as “perceptron presets” lists them")
	f.pictures.define(cmd)
	f.settings.define(cmd)
	cmd.Flags().BoolVar(&f.restart, "restart", false, "begin a saved run again instead of continuing it")
	f.table.DefineFlags(cmd)
	f.table.DefineClassFlags(cmd)
	cmd.Long = strings.TrimSuffix(cmd.Short+". "+cmd.Long, " ") + inputHelp
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		in, err := f.load(c, args)
		if err != nil {
			return err
		}
		return action(in)
	}
	return cmd
}

// needExamples wraps an action that cannot work without examples to learn from.
func needExamples(action func(*loaded) error) func(*loaded) error {
	return func(in *loaded) error {
		if in.split.Training.Len() == 0 {
			return errors.New("there are no examples to learn from")
		}
		return action(in)
	}
}

func (f *inputFlags) load(c console, args []string) (*loaded, error) {
	in, err := f.read(c, args)
	if err != nil {
		return nil, err
	}
	if f.restart {
		in.Run, in.History = nil, nil
	}
	chosen, err := f.pictures.apply(in.Scenario)
	if err != nil {
		return nil, usageError{err}
	}
	s, effect, err := source.Override(chosen, f.settings.changes())
	switch {
	case errors.As(err, new(source.Contradiction)), strings.HasPrefix(locale.ID(err), "fault.slope-"), locale.ID(err) == "setting.activation":
		return nil, usageError{err}
	case err != nil:
		return nil, err
	case s.Settings.Check() != nil && len(f.settings) > 0:
		return nil, usageError{s.Settings.Check()}
	case in.Run != nil && s.Run == nil:
		c.note("The flags change the saved run, so it begins again.")
	case in.Run != nil && effect == setting.Continues:
		c.note("The saved run continues at the new rate. To begin again, add --restart.")
	}
	for _, name := range []string{"lift", "hidden"} {
		row := setting.Named(name)
		if _, given := f.settings[name]; !given && row.Of(s) == "none" && row.Of(in.Scenario) != "none" {
			c.note("The input's --%s is left out, because a run cannot have both added features and hidden units.", name)
		}
	}
	in.Scenario, in.editedByFlags = s, in.History == nil && s.History != nil
	in.resumed = s.Run != nil
	if _, given := f.settings["rule"]; given {
		for _, aside := range setting.SetAside(s) {
			c.note("The input's --%s %s is set aside, because %s.", aside.Setting.Name, aside.Value, english.Error(aside.Reason))
		}
	}
	in.given = slices.Collect(maps.Keys(f.settings))
	in.split, in.run, err = learners.Open(s)
	if id := locale.ID(err); strings.HasPrefix(id, "fault.window-") && id != "fault.window-detectors" || strings.HasPrefix(id, "fault.slope-") {
		err = usageError{err} // The input opened by itself, so the conflict is of the flags' making.
	}
	if locale.ID(err) == "fault.weight-count" && len(s.Hidden) > 0 {
		err = fmt.Errorf("%w: the output unit has one weight for each hidden unit", err)
	}
	return in, err
}

func (f *inputFlags) read(c console, args []string) (*loaded, error) {
	if len(args) == 0 && f.preset == "" {
		f.preset = f.pictures.preset()
	}
	if (len(args) == 0) == (f.preset == "") {
		return nil, badUsage("give one input: a table, a scenario file, a share link, - for standard input, or --preset NAME")
	}
	input, name := source.Input{Preset: f.preset}, ""
	if len(args) > 0 {
		var err error
		input, name, err = readInput(c, args[0])
		if err != nil {
			return nil, err
		}
	}
	if err := f.table.CheckFlags(input.IsTable()); err != nil {
		return nil, usageError{err}
	}
	bar := c.progress("Reading")
	opened, err := source.Open(input, source.Options{Table: f.table, Proceed: bar.show})
	bar.close()
	if err != nil {
		return nil, inFile(name, err)
	}
	in := &loaded{Scenario: opened.Scenario}
	if opened.Table != nil {
		in.tablePath = name
		reportTable(c, opened, f.table.Features)
	}
	return in, nil
}

// readInput returns the input that an argument names and, if that is a file, its name.
func readInput(c console, argument string) (in source.Input, name string, err error) {
	in, err = source.Named(argument, func(path string) ([]byte, error) {
		name = path
		return readFile(c, path)
	})
	return in, name, inFile(name, err)
}

// inFile puts the file's name before an error.
func inFile(name string, err error) error {
	if err == nil || name == "" {
		return err
	}
	if name == "-" {
		name = "standard input"
	}
	return fmt.Errorf("%s: %w", name, err)
}

package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

const inputHelp = "\n\nINPUT is a table, a scenario file, a share link, or - for standard input; or give --preset.\nFlags override what the input sets."

// inputFlags are shared by every command that takes a scenario.
type inputFlags struct {
	preset   string
	restart  bool
	settings settingFlags
	table    tableFlags
}

// loaded is the input with the flags applied, and its run at the saved place.
type loaded struct {
	scenario.Scenario
	split scenario.Split
	run   *sim.Run
	// tablePath is the file that the points came from, if that was a table.
	tablePath string
}

// withInput makes cmd load its input and flags, and hand them to action. Call it
// after defining the command's own flags, which then come first in its help.
func withInput(c console, cmd *cobra.Command, action func(*loaded) error) *cobra.Command {
	var f inputFlags
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&f.preset, "preset", "", "the `NAME` of a built-in scenario, as “perceptron presets” lists them")
	f.settings.define(cmd)
	cmd.Flags().BoolVar(&f.restart, "restart", false, "begin a saved run again instead of continuing it")
	f.table.define(cmd)
	f.table.defineClasses(cmd)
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

func (f *inputFlags) load(c console, args []string) (*loaded, error) {
	in, err := f.read(c, args)
	if err != nil {
		return nil, err
	}
	saved := in.Scenario
	if err := f.settings.apply(&in.Scenario); err != nil {
		return nil, err
	}
	if in.Run != nil && !f.restart && !sameRun(saved, in.Scenario) {
		c.note("The flags change the saved run, so it begins again.")
		in.Run = nil
	} else if f.restart {
		in.Run = nil
	}
	if in.Run == nil || in.Rate == saved.Rate {
		in.split, in.run, err = in.Open()
		return in, err
	}
	if in.split, in.run, err = saved.Open(); err != nil {
		return nil, err
	}
	c.note("The saved run carries on at the new rate. To begin again, add --restart.")
	if in.run, err = in.run.Amend(in.split.Training, in.Settings, in.run.Weights()); err != nil {
		return nil, err
	}
	in.keepPlace()
	return in, nil
}

// keepPlace records in the scenario how far its run has come.
func (in *loaded) keepPlace() {
	if state := in.run.State(); state.Steps > 0 {
		in.Run = &state
	}
}

func (in *loaded) needExamples() error {
	if in.split.Training.Len() == 0 {
		return errors.New("there are no examples to learn from")
	}
	return nil
}

func (f *inputFlags) read(c console, args []string) (*loaded, error) {
	var source source
	var err error
	switch {
	case (len(args) == 0) == (f.preset == ""):
		return nil, badUsage("give one input: a table, a scenario file, a share link, - for standard input, or --preset NAME")
	case len(args) == 0:
		var s scenario.Scenario
		s, err = preset.Load(f.preset, english)
		source.scenario = &s
	default:
		source, err = readSource(c, args[0])
	}
	switch {
	case err != nil:
		return nil, err
	case source.scenario == nil:
		s, err := f.table.scenario(c, source.table)
		return &loaded{Scenario: s, tablePath: args[0]}, inFile(args[0], err)
	case f.table.choosesColumns():
		return nil, badUsage("--features, --label, --positive and --negative choose from a table, and this input is a scenario")
	}
	return &loaded{Scenario: *source.scenario}, nil
}

// A source is a scenario or else the bytes of a table.
type source struct {
	scenario *scenario.Scenario
	table    []byte
}

func readSource(c console, name string) (source, error) {
	if scenario.IsLink(name) {
		s, err := scenario.DecodeLink(name)
		return source{scenario: &s}, err
	}
	if address, err := url.Parse(name); err == nil && address.Host != "" && address.Scheme != "" {
		if !address.Query().Has("preset") {
			return source{}, errors.New("this address is not a share link, and nothing is downloaded: save the file, and give its name")
		}
		s, err := preset.Load(address.Query().Get("preset"), english)
		return source{scenario: &s}, err
	}
	data, err := readFile(c, name)
	var s scenario.Scenario
	switch {
	case err != nil:
	case scenario.IsFile(data):
		s, err = scenario.Decode(data, nil)
	case scenario.IsLink(string(data[:min(len(data), 2048)])):
		s, err = scenario.DecodeLink(string(data))
	default:
		return source{table: data}, nil
	}
	return source{scenario: &s}, inFile(name, err)
}

// inFile puts the file's name before an error.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if name == "-" {
		name = "standard input"
	}
	return fmt.Errorf("%s: %w", name, err)
}

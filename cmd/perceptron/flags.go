package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/setting"
)

// parsed is a flag whose text a function reads, so that a bad value is bad usage.
type parsed struct {
	kind  string
	parse func(string) error
}

func (p parsed) Set(text string) error { return p.parse(text) }
func (p parsed) Type() string          { return p.kind }
func (parsed) String() string          { return "" }

// defineFlag defines a flag that parse reads into target. The placeholder stands for its value in the help.
func defineFlag[T any](cmd *cobra.Command, target *T, name, placeholder, usage string, parse func(string) (T, error)) {
	cmd.Flags().Var(parsed{placeholder, func(text string) (err error) {
		*target, err = parse(text)
		return err
	}}, name, usage)
}

func oneOf(choices ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		if !slices.Contains(choices, text) {
			return "", fmt.Errorf("choose one of: %s", strings.Join(choices, ", "))
		}
		return text, nil
	}
}

func parseNumbers(text string) ([]float64, error) {
	return setting.ParseList(text, ",", english.ParseFloat)
}

// settingFlags holds the change that each given flag makes, by the name of its setting.
type settingFlags map[string]setting.Change

// define gives a command a flag for each row of the table of settings, or only for those that are named.
func (f settingFlags) define(cmd *cobra.Command, only ...string) {
	for _, s := range setting.All() {
		if only != nil && !slices.Contains(only, s.Name) {
			continue
		}
		name := cmp.Or(s.Flag, s.Name)
		set := func(text string) (err error) {
			f[s.Name], err = s.Parse(text, english)
			return err
		}
		if s.Control != setting.Switch {
			cmd.Flags().Var(parsed{s.Placeholder, set}, name, helpFor(s))
			continue
		}
		cmd.Flags().BoolFunc(name, s.Help, func(text string) error {
			on, err := strconv.ParseBool(text)
			return cmp.Or(err, set(strconv.FormatBool(on != strings.HasPrefix(name, "no-"))))
		})
	}
}

func helpFor(s setting.Setting) string {
	if s.Control != setting.Menu {
		return s.Help + " (default " + s.Default() + ")"
	}
	choices := slices.Clone(s.Choices)
	choices[slices.Index(choices, s.Default())] += " (default)"
	return s.Help + ": " + strings.Join(choices, ", ")
}

// changes returns the changes in the order of the table, whatever that of the flags.
func (f settingFlags) changes() (changes []setting.Change) {
	for _, s := range setting.All() {
		if change, given := f[s.Name]; given {
			changes = append(changes, change)
		}
	}
	return changes
}

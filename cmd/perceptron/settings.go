package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/setting"
)

// settingFlags holds the change that each given flag makes, by the name of its setting.
type settingFlags map[string]setting.Change

// define gives a command a flag for each row of the table of settings.
func (f settingFlags) define(cmd *cobra.Command) {
	for _, s := range setting.All() {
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

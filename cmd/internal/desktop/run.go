//go:build !js

package desktop

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/desktop/document"
	"example.com/perceptron/cmd/internal/desktop/launch"
	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/cmd/internal/draw/stage"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/dataset"
)

// Run opens what the arguments name, and shows it until the window is closed.
func Run(args launch.Arguments) error {
	language := chooseLanguage(args.Language)
	from, err := open(args, language)
	if err != nil {
		return err
	}
	a, err := app.New(from.Scenario, lab.Options{Language: language})
	if err != nil {
		return err
	}
	if err := a.Do(app.ChangeDisplay(func(d *app.Display) { d.Dark, d.Presenting = args.Dark, args.Present })); err != nil {
		return err
	}
	if len(args.Inputs) > 0 {
		args.Table.Choice = dataset.Choice{} // These were this table's columns, and do not suit one that is dropped later.
	}
	return stage.Run(newDesktop(a, from, args.Table, args.Save))
}

// chooseLanguage follows the flag, or else the variables that gettext reads, in its order.
func chooseLanguage(flag string) *locale.Locale {
	wanted := append([]string{flag}, strings.Split(os.Getenv("LANGUAGE"), ":")...)
	return locale.Match(append(wanted, cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))...)
}

func open(args launch.Arguments, language *locale.Locale) (d document.Document, err error) {
	if len(args.Inputs) == 0 {
		d.Scenario, err = source.Scenario(source.Input{Preset: cmp.Or(args.Preset, "welcome")}, source.Options{Language: language})
		return d, err
	}
	d, err = document.Open(args.Inputs[0], args.Table, language)
	if err != nil {
		return d, err
	}
	isTable := d.Report != ""
	if isTable && disk.SameFile(d.Path, args.Save) {
		return d, errors.New("--save names the table, which would be replaced")
	}
	return d, args.Table.CheckFlags(isTable)
}

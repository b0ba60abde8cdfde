//go:build !js

package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/desktop/document"
	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/cmd/internal/draw/stage"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/dataset"
)

// The exit codes other than 0, as on the command line.
const (
	exitBadInput = 1
	exitBadUsage = 2
)

type flags struct {
	preset, language, save string
	table                  source.Table
	dark, present          bool
}

// Main runs the desktop program, and returns its exit code.
func Main(version string, args []string) int {
	var f flags
	code := exitBadUsage
	cobra.MousetrapHelpText = "" // a double-click is a fine way to start
	command := &cobra.Command{
		Use:          "perceptron-lab [INPUT]",
		Long:         "Perceptron Lab in a window. INPUT is a table, a scenario file or a share link.",
		Version:      fmt.Sprintf("%s (%s, %s/%s)", version, runtime.Version(), runtime.GOOS, runtime.GOARCH),
		Args:         cobra.MatchAll(cobra.MaximumNArgs(1), func(_ *cobra.Command, args []string) error { return f.check(args) }),
		SilenceUsage: true,
		RunE: func(_ *cobra.Command, args []string) error {
			code = exitBadInput
			return f.run(args)
		},
	}
	f.define(command)
	command.SetVersionTemplate("perceptron-lab {{.Version}}\n")
	command.SetErrPrefix("perceptron-lab:")
	command.SetArgs(args)
	if command.Execute() != nil {
		return code
	}
	return 0
}

func languageCodes() string {
	var codes []string
	for _, l := range locale.All() {
		codes = append(codes, l.Code)
	}
	return strings.Join(codes, ", ")
}

func (f *flags) define(command *cobra.Command) {
	set := command.Flags()
	set.SortFlags = false
	set.StringVar(&f.preset, "preset", "", "the `NAME` of a built-in scenario: "+strings.Join(preset.Names(), ", "))
	set.StringVar(&f.language, "lang", "", "the language's `CODE`: "+languageCodes()+" (default: the environment's)")
	set.StringVar(&f.save, "save", "", "the `FILE` that Ctrl+S writes (default: a new one)")
	set.BoolVar(&f.dark, "dark", false, "use the dark theme")
	set.BoolVar(&f.present, "present", false, "start in presentation mode")
	f.table.DefineFlags(command)
	f.table.DefineClassFlags(command)
}

func (f *flags) check(args []string) error {
	switch {
	case len(args) > 0 && f.preset != "":
		return errors.New("give an input or --preset, not both")
	case f.language != "" && !strings.HasPrefix(strings.ToLower(f.language), strings.ToLower(locale.Match(f.language).Code)):
		return fmt.Errorf("there is no language %q: choose one of %s", f.language, languageCodes())
	}
	return nil
}

// locale follows the flag, or else the variables that gettext reads, in its order.
func (f *flags) locale() *locale.Locale {
	wanted := append([]string{f.language}, strings.Split(os.Getenv("LANGUAGE"), ":")...)
	return locale.Match(append(wanted, cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))...)
}

func (f *flags) open(args []string) (d document.Document, err error) {
	if len(args) == 0 {
		d.Scenario, err = source.Scenario(source.Input{Preset: cmp.Or(f.preset, "welcome")}, source.Options{Language: f.locale()})
		return d, err
	}
	d, err = document.Open(args[0], f.table, f.locale())
	if err != nil {
		return d, err
	}
	isTable := d.Report != ""
	if isTable && disk.SameFile(d.Path, f.save) {
		return d, errors.New("--save names the table, which would be replaced")
	}
	err = f.table.CheckFlags(isTable)
	f.table.Choice = dataset.Choice{} // These were this table's columns, and do not suit one that is dropped later.
	return d, err
}

func (f *flags) run(args []string) error {
	from, err := f.open(args)
	if err != nil {
		return err
	}
	a, err := app.New(from.Scenario, lab.Options{Language: f.locale()})
	if err != nil {
		return err
	}
	if err := a.Do(app.ChangeDisplay(func(d *app.Display) { d.Dark, d.Presenting = f.dark, f.present })); err != nil {
		return err
	}
	return stage.Run(newDesktop(a, from, f.table, f.save))
}

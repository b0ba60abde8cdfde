//go:build !js

package launch

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	_ "unsafe" // This allows go:linkname.

	"github.com/spf13/pflag"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/source"
)

// The exit codes other than 0, as on the command line.
const (
	exitBadInput = 1
	exitBadUsage = 2
)

const usage = `Perceptron Lab in a window. INPUT is a table, a scenario file or a share link.

Usage:
  perceptron-lab [INPUT] [flags]

Flags:
`

// version is the variable that the build sets in both programs. A package cannot import main.
//
//go:linkname version main.version
var version string

// Arguments are what the command line asks for.
type Arguments struct {
	Inputs                 []string // There is one at most.
	Preset, Language, Save string
	Table                  source.Table
	Dark, Present          bool
}

// Given holds the program's arguments. If they need no window, or are wrong, the program has ended instead.
var Given = read(os.Args[1:])

func read(args []string) (a Arguments) {
	set := pflag.NewFlagSet("perceptron-lab", pflag.ContinueOnError)
	a.define(command{set})
	wantsHelp := set.BoolP("help", "h", false, "help for perceptron-lab")
	wantsVersion := set.BoolP("version", "v", false, "version for perceptron-lab")
	err := set.Parse(args)
	a.Inputs = set.Args()
	switch {
	case err != nil:
		exit(exitBadUsage, err)
	case *wantsHelp:
		fmt.Print(usage, set.FlagUsages())
		os.Exit(0)
	case *wantsVersion:
		fmt.Printf("perceptron-lab %s (%s, %s/%s)\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
		os.Exit(0)
	}
	if err := a.check(); err != nil {
		exit(exitBadUsage, err)
	}
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		Fail(errors.New("there is no display, because DISPLAY is not set; the program perceptron works without one"))
	}
	return a
}

// Fail ends the program with an error that is not one of usage.
func Fail(err error) { exit(exitBadInput, err) }

func exit(code int, err error) {
	fmt.Fprintln(os.Stderr, "perceptron-lab:", err)
	os.Exit(code)
}

// command lets the table's flags be defined as they are on the command line.
type command struct{ set *pflag.FlagSet }

func (c command) Flags() *pflag.FlagSet { return c.set }

func (a *Arguments) define(c command) {
	set := c.Flags()
	set.SortFlags = false
	set.StringVar(&a.Preset, "preset", "", "the `NAME` of a built-in scenario: "+strings.Join(preset.Names(), ", "))
	set.StringVar(&a.Language, "lang", "", "the language's `CODE`: "+languageCodes()+" (default: the environment's)")
	set.StringVar(&a.Save, "save", "", "the `FILE` that Ctrl+S writes (default: a new one)")
	set.BoolVar(&a.Dark, "dark", false, "use the dark theme")
	set.BoolVar(&a.Present, "present", false, "start in presentation mode")
	a.Table.DefineFlags(c)
	a.Table.DefineClassFlags(c)
}

func (a *Arguments) check() error {
	switch {
	case len(a.Inputs) > 1:
		return fmt.Errorf("give one input, not %d", len(a.Inputs))
	case len(a.Inputs) > 0 && a.Preset != "":
		return errors.New("give an input or --preset, not both")
	case a.Language != "" && !strings.HasPrefix(strings.ToLower(a.Language), strings.ToLower(locale.Match(a.Language).Code)):
		return fmt.Errorf("there is no language %q: choose one of %s", a.Language, languageCodes())
	}
	return nil
}

func languageCodes() string {
	var codes []string
	for _, l := range locale.All() {
		codes = append(codes, l.Code)
	}
	return strings.Join(codes, ", ")
}

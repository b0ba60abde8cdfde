// Perceptron is the command line of Perceptron Lab. It needs no display and no cgo.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/locale"
)

// version is set with -ldflags "-X main.version=…".
var version = "dev"

// The exit codes other than 0.
const (
	exitBadInput    = 1
	exitBadUsage    = 2
	exitNotRight    = 3
	exitInterrupted = 130 // This is what a shell gives for Ctrl-C.
)

// usageError is a mistake in the command itself, rather than in what it reads.
type usageError struct{ error }

func badUsage(message string) error { return usageError{errors.New(message)} }

// console is where a command reads and writes: results to out, notes to notes.
type console struct {
	in         io.Reader
	out, notes io.Writer
}

func (c console) note(format string, args ...any) { fmt.Fprintf(c.notes, format+"\n", args...) }

func main() { os.Exit(run(console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:])) }

func run(c console, args []string) int {
	root := &cobra.Command{
		Use:   "perceptron",
		Short: "Train a perceptron, trace its steps, and prove whether it can converge",
		Example: `  perceptron train --preset belt
  perceptron analyse parts.csv
  perceptron trace --preset and --rate 0.1 --format markdown`,
		Version:       fmt.Sprintf("%s (%s, %s/%s)", version, runtime.Version(), runtime.GOOS, runtime.GOARCH),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("perceptron {{.Version}}\n")
	root.AddCommand(trainCommand(c), traceCommand(c), analyseCommand(c), matchCommand(c), checkCommand(c), predictCommand(c),
		plotCommand(c), exportCommand(c), linkCommand(c), practiceCommand(c), presetsCommand(c), serveCommand(c))
	// An error that comes before the command starts is a usage error.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	root.SetArgs(args)
	root.SetOut(c.out)
	root.SetErr(c.notes)
	if len(args) == 0 {
		root.InitDefaultVersionFlag()
		fmt.Fprint(c.notes, root.UsageString())
		return exitBadUsage
	}
	command, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if errors.Is(err, errNotRight) {
		return exitNotRight
	}
	c.note("perceptron: %v", err)
	if errors.As(err, new(interruptedError)) {
		return exitInterrupted
	}
	if hint := flagHints[locale.ID(err)]; hint != "" {
		c.note("%s", hint)
	}
	if !started || errors.As(err, new(usageError)) || locale.ID(err) == "fault.table-encoding-name" {
		c.note("See “%s --help”.", command.CommandPath())
		return exitBadUsage
	}
	return exitBadInput
}

// flagHints name the flags that can mend an error. The errors come from sim, which knows no flags.
var flagHints = map[string]string{
	"fault.table-encoding":  "For a file from Excel, try --encoding windows-1252 (English, Italian) or --encoding windows-1250 (Romanian).",
	"fault.table-label":     "Use --label COLUMN, with --positive VALUE for one class against the rest, or --positive VALUE --negative VALUE for two classes.",
	"fault.table-classes":   "Use --positive VALUE for one class against the rest, or --positive VALUE --negative VALUE for two classes.",
	"fault.table-odd-label": "--positive VALUE --negative VALUE leave the other rows out.",
	"fault.table-thousands": "Or name the decimal mark: --decimal point, or --decimal comma.",
	"fault.table-match":     "Use --features, with the columns in the model's order.",
	"fault.link-long":       "“perceptron export --format scenario” writes the file.",
}

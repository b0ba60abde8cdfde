//go:build !js

package source

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"example.com/perceptron/sim/dataset"
)

// A Command is a program, or a part of one, that takes flags.
type Command interface{ Flags() *pflag.FlagSet }

// DefineFlags gives a command the flags that say how to read a table and which features to take.
func (t *Table) DefineFlags(cmd Command) {
	flags := cmd.Flags()
	flags.StringVar(&t.Encoding, "encoding", "", "the `NAME` of a table's encoding: "+strings.Join(dataset.Encodings(), ", "))
	flags.Func("decimal", "a table's decimal `MARK`, point or comma, where 1,234 could be read both ways", func(mark string) error {
		t.Decimal = mark
		if mark != "" && decimalMarks[mark] == 0 {
			return errors.New("choose one of: point, comma")
		}
		return nil
	})
	flags.Func("header", "the `ANSWER`, yes or no, to whether a table's first row names its columns", func(answer string) error {
		t.Header = answer
		if headerAnswers[answer] == nil {
			return errors.New("choose one of: yes, no")
		}
		return nil
	})
	flags.StringSliceVar(&t.Features, "features", nil, "a `LIST` of the table's columns, by name or by number from 1")
}

// DefineClassFlags gives a command the flags that choose the label and the classes.
func (t *Table) DefineClassFlags(cmd Command) {
	flags := cmd.Flags()
	flags.StringVar(&t.Label, "label", "", "the `COLUMN` that holds the classes")
	flags.StringVar(&t.Positive, "positive", "", "the label `VALUE` of the positive class")
	flags.StringVar(&t.Negative, "negative", "", "the label `VALUE` of the negative class (default: all the others)")
}

// CheckFlags refuses flags that choose from a table if the input is not one.
func (t Table) CheckFlags(isTable bool) error {
	if !isTable && (len(t.Features) > 0 || t.Label+t.Positive+t.Negative != "") {
		return errors.New("--features, --label, --positive and --negative choose from a table, and this input is a scenario")
	}
	return nil
}

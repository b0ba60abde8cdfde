package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
)

var english = locale.English()

// parsed is a flag whose text a function reads, so that a bad value is bad usage.
type parsed struct {
	kind  string
	parse func(string) error
}

func (p parsed) Set(text string) error { return p.parse(text) }
func (p parsed) Type() string          { return p.kind }
func (parsed) String() string          { return "" }

// optional is a flag's value, and whether the flag was given.
type optional[T any] struct {
	value T
	given bool
}

func (o *optional[T]) define(cmd *cobra.Command, name, kind, usage string, parse func(string) (T, error)) {
	cmd.Flags().Var(parsed{kind, func(text string) (err error) {
		o.value, err = parse(text)
		o.given = true
		return err
	}}, name, usage)
}

// A toggle is a flag that needs no value, and can be turned off with =false.
type toggle struct{ optional[bool] }

func (t *toggle) define(cmd *cobra.Command, name, usage string) {
	t.optional.define(cmd, name, "bool", usage, strconv.ParseBool)
	cmd.Flags().Lookup(name).NoOptDefVal = "true"
}

func (o optional[T]) override(target *T) {
	if o.given {
		*target = o.value
	}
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

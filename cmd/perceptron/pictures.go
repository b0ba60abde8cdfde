package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// pictureFlags choose the pictures of the presets "digits" and "connected".
type pictureFlags struct {
	digits dataset.Digits
	width  int
}

func (f *pictureFlags) define(cmd *cobra.Command) {
	defineFlag(cmd, &f.digits, "digits", "PAIR", "the classes of the preset digits, the positive one first: such as 3,8 or 8,rest",
		func(text string) (digits dataset.Digits, err error) {
			err = digits.UnmarshalText([]byte(text))
			return digits, err
		})
	defineFlag(cmd, &f.width, "figure-width", "N", "the width of the figures of the preset connected", func(text string) (int, error) {
		width, err := english.ParseCount(text)
		if err == nil {
			_, _, err = dataset.Figures(width)
		}
		return width, err
	})
}

// preset names the preset that the flags choose from, which need then not be given.
func (f *pictureFlags) preset() string {
	switch {
	case f.digits != dataset.Digits{}:
		return "digits"
	case f.width > 0:
		return "connected"
	}
	return ""
}

// apply leaves a scenario and its run alone if it has these choices already.
func (f *pictureFlags) apply(s scenario.Scenario) (_ scenario.Scenario, err error) {
	if f.digits != (dataset.Digits{}) && f.digits != s.Digits {
		s, err = preset.WithDigits(s, f.digits, english)
	}
	if err == nil && f.width > 0 && (f.width != s.Grid.Width || s.Preset != "connected") {
		s, err = preset.WithFigureWidth(s, f.width)
	}
	return s, err
}

// writeWeights writes the weights on one line or, if each is a cell's, as a picture.
func (in *loaded) writeWeights(t text, weights []sim.Number) {
	if in.Grid == (sim.Grid{}) || !in.Straight() {
		t.field("weights", "%s", inFull(weights...))
		return
	}
	width := 0
	for _, w := range weights {
		width = max(width, len(inFull(w)))
	}
	name := "weights"
	for row := range slices.Chunk(weights, in.Grid.Width) {
		t.field(name, "%s", list(row, func(w sim.Number) string { return fmt.Sprintf("%*s", width, inFull(w)) }))
		name = ""
	}
}

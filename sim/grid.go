package sim

import (
	"fmt"
	"regexp"
	"strconv"

	"example.com/perceptron/sim/internal/fault"
)

// MaxGridSide is the greatest width or height of a Grid.
const MaxGridSide = 32

// Grid says that the inputs are the cells of a picture, row by row from the top
// left. The zero value says that they are not.
type Grid struct{ Width, Height int }

// Cells returns the number of inputs that the grid has.
func (g Grid) Cells() int { return g.Width * g.Height }

// String returns the width and the height, as in "8x8", or "none".
func (g Grid) String() string {
	if g == (Grid{}) {
		return "none"
	}
	return fmt.Sprintf("%dx%d", g.Width, g.Height)
}

// MarshalText writes what String returns.
func (g Grid) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

var gridSyntax = regexp.MustCompile(`^ *([0-9]{1,6}) *[xX×*] *([0-9]{1,6}) *$`)

// UnmarshalText reads "8x8" or "none".
func (g *Grid) UnmarshalText(text []byte) error {
	if string(text) == "none" {
		*g = Grid{}
		return nil
	}
	match := gridSyntax.FindSubmatch(text)
	if match == nil {
		return fault.New("fault.grid-syntax", "“{value}” is not a grid: write its width and its height, as in 8x8",
			"value", string(text[:min(len(text), 40)]))
	}
	width, _ := strconv.Atoi(string(match[1]))
	height, _ := strconv.Atoi(string(match[2]))
	*g = Grid{width, height}
	return g.checkSides()
}

func (g Grid) checkSides() error {
	if min(g.Width, g.Height) < 1 || max(g.Width, g.Height) > MaxGridSide {
		return fault.New("fault.grid-side", "a grid's width and height must each be from 1 to {limit}", "limit", MaxGridSide)
	}
	return nil
}

func (g Grid) check(inputs int) error {
	if g == (Grid{}) {
		return nil
	}
	if err := g.checkSides(); err != nil || g.Cells() == inputs {
		return err
	}
	return fault.New("fault.grid-cells", "the number of cells in a {width} × {height} grid is {cells}, but the number of inputs is {inputs}",
		"width", g.Width, "height", g.Height, "cells", g.Cells(), "inputs", inputs)
}

package dataset

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
)

// MinFigureWidth leaves a gap between the two ends of a figure.
const MinFigureWidth = 3

// Figures returns four pictures after Minsky and Papert. Each has three bars, with one
// link at the left end and one at the right, above or below the middle bar. A figure is
// in one piece, and positive, if exactly one of its links is above: that is XOR.
func Figures(width int) ([]sim.Example, sim.Grid, error) {
	grid := sim.Grid{Width: width, Height: 5}
	if width < MinFigureWidth || width > sim.MaxGridSide {
		return nil, grid, fault.New("fault.figure-width", "the figure's width must be from {least} to {limit}", "least", MinFigureWidth, "limit", sim.MaxGridSide)
	}
	const above, below = 1, 3 // These are the rows of the links.
	var figures []sim.Example
	for _, left := range []int{above, below} {
		for _, right := range []int{above, below} {
			figure := sim.Example{X: make([]float64, grid.Cells()), Label: 1}
			for j := range figure.X {
				figure.X[j] = float64(1 - j/width%2)
			}
			figure.X[left*width], figure.X[right*width+width-1] = 1, 1
			if left == right {
				figure.Label = -1
			}
			figures = append(figures, figure)
		}
	}
	return figures, grid, nil
}

// Package cells draws a grid of values: an example as ink, or weights in the colours of the two classes.
package cells

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
)

// shades is how many strengths a colour has. More could not be told apart, and would lengthen an SVG.
const shades = 32

// An Image is a colour for each cell of a grid. It is cheaper to draw again than to make again.
type Image struct {
	Grid   sim.Grid
	colour []color.NRGBA
}

// Ink shades values in one colour, which is solid at full. A value below 0 is in the negative class's colour.
// With no values the image is blank.
func Ink(t shape.Theme, grid sim.Grid, values []float64, full float64, ink color.NRGBA) Image {
	image := Image{grid, make([]color.NRGBA, grid.Cells())}
	for j, value := range values {
		colour := ink
		if value < 0 {
			colour = t.Negative
		}
		if strength := math.Abs(value) / full; strength > 1e-9 {
			image.colour[j] = shape.Fade(colour, max(1, math.Round(strength*shades))/shades)
		}
	}
	return image
}

// Signed shades weights in the colour of the class that each speaks for. That is solid at ±full.
func Signed(t shape.Theme, grid sim.Grid, weights []float64, full float64) Image {
	return Ink(t, grid, weights, full, t.Positive)
}

// Largest returns the greatest distance of a value from 0, or 0 if there is none.
func Largest(lists ...[]float64) (largest float64) {
	for _, values := range lists {
		for _, value := range values {
			if size := math.Abs(value); size > largest {
				largest = size
			}
		}
	}
	return largest
}

// Fit returns the largest box in the middle of an area in which a grid's cells are square.
func Fit(grid sim.Grid, area shape.Rect) shape.Rect {
	side := max(0, min(area.Width()/float64(grid.Width), area.Height()/float64(grid.Height)))
	half := shape.Pt(float64(grid.Width), float64(grid.Height)).Mul(side / 2)
	return shape.Rect{Min: area.Centre().Sub(half), Max: area.Centre().Add(half)}
}

// Cell returns where a cell is, when a grid fills a box.
func Cell(grid sim.Grid, box shape.Rect, column, row int) shape.Rect {
	width, height := box.Width()/float64(grid.Width), box.Height()/float64(grid.Height)
	return shape.Box(box.Min.X+float64(column)*width, box.Min.Y+float64(row)*height, width, height)
}

// In returns the shape of the image when it fills a box.
func (i Image) In(box shape.Rect) shape.Raster {
	return shape.Raster{Box: box, Columns: i.Grid.Width, Cells: i.colour}
}

// leastRuled is the side of the smallest cell that has lines round it, in pixels.
const leastRuled = 11

// Framed returns the image in a box, with a line round it and, if they are large enough, between its cells.
func (i Image) Framed(t shape.Theme, box shape.Rect) []shape.Shape {
	rules := shape.Stroke{Width: 1, Color: shape.Fade(t.Faint, 0.13)}
	if box.Width() >= leastRuled*float64(i.Grid.Width) {
		for column := 1; column < i.Grid.Width; column++ {
			top := Cell(i.Grid, box, column, 0).Min
			rules.Lines = append(rules.Lines, []shape.Point{top, {X: top.X, Y: box.Max.Y}})
		}
		for row := 1; row < i.Grid.Height; row++ {
			left := Cell(i.Grid, box, 0, row).Min
			rules.Lines = append(rules.Lines, []shape.Point{left, {X: box.Max.X, Y: left.Y}})
		}
	}
	return []shape.Shape{i.In(box), rules, shape.Line(1, shape.Fade(t.Faint, 0.4), shape.Closed(box.Corners())...)}
}

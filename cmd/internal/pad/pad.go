// Package pad turns strokes into a picture that the perceptron can read. On most
// grids a stroke inks the cells that it crosses. On the digits it is handwriting,
// which is centred, sized and shaded as the data were.
package pad

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// Paper is the kind of picture that a scenario has.
type Paper struct {
	sim.Grid
	Blank, Ink float64 // These are the values of a cell with no ink and of one that is full.
}

// digitPaper is that of the built-in digits, and of a table that holds them.
var digitPaper = Paper{sim.Grid{Width: 8, Height: 8}, 0, block * block}

// PaperOf returns the paper whose values span those of a scenario's pictures, and 0.
func PaperOf(s scenario.Scenario) Paper {
	if s.Digits != (dataset.Digits{}) && s.Grid == digitPaper.Grid {
		return digitPaper
	}
	p := Paper{Grid: s.Grid}
	for _, picture := range s.Points {
		p.Blank, p.Ink = min(p.Blank, slices.Min(picture.X)), max(p.Ink, slices.Max(picture.X))
	}
	if p.Ink == p.Blank {
		p.Ink = 1
	}
	return p
}

// Drawing is what is on the pad. Its methods leave it unchanged, and return a new one.
type Drawing struct {
	Paper
	X []float64 // These are the cells, row by row.
	// Lines is the handwriting from which X was made. It is nil if the cells were set one by one.
	Lines [][]shape.Point
}

// Empty returns a drawing with no ink.
func (p Paper) Empty() Drawing {
	return Drawing{Paper: p, X: slices.Repeat([]float64{p.Blank}, p.Cells())}
}

// IsEmpty reports whether no cell has any ink.
func (d Drawing) IsEmpty() bool {
	return !slices.ContainsFunc(d.X, func(value float64) bool { return value != d.Blank })
}

// Freehand reports whether the next stroke is taken as handwriting.
func (d Drawing) Freehand() bool { return d.Paper == digitPaper && (d.Lines != nil || d.IsEmpty()) }

// Shade returns how full of ink a cell with this value is, from 0 to 1.
func (p Paper) Shade(value float64) float64 {
	// Halving first keeps the differences within float64's range.
	return min(1, max(0, (value/2-p.Blank/2)/max(math.SmallestNonzeroFloat64, p.Ink/2-p.Blank/2)))
}

// Inked reports whether a cell is at least half full.
func (d Drawing) Inked(cell int) bool { return d.Shade(d.X[cell]) >= 0.5 }

// With returns the drawing with some cells full of ink, or blank.
func (d Drawing) With(inked bool, cells ...int) Drawing {
	d.X, d.Lines = slices.Clone(d.X), nil
	for _, cell := range cells {
		d.X[cell] = d.Blank
		if inked {
			d.X[cell] = d.Ink
		}
	}
	return d
}

// Stroke is the path of a pointer, from (0, 0) at the pad's top left to (1, 1). It may stray outside.
type Stroke struct {
	Path   []shape.Point
	Erases bool
}

// MaxLength is the most that the pen may travel in one drawing, in sides of the pad. It bounds what each move of the pointer costs.
const MaxLength = 100

// HasRoomFor reports whether a stroke stays within MaxLength.
func (d Drawing) HasRoomFor(s Stroke) bool {
	if s.Erases {
		return length(s.onPad()) <= MaxLength
	}
	total := length(s.onPad())
	for _, line := range d.Lines {
		total += length(line)
	}
	return total <= MaxLength
}

// length counts a little for each point too, so that standing still is not free.
func length(line []shape.Point) (sum float64) {
	for i, p := range line {
		sum += max(0.01, p.Sub(line[max(0, i-1)]).Len())
	}
	return sum
}

func (s Stroke) onPad() []shape.Point {
	path := make([]shape.Point, len(s.Path))
	for i, p := range s.Path {
		path[i] = shape.Box(0, 0, 1, 1).Clamp(p)
	}
	return path
}

// Draw returns the drawing with a stroke on it. A stroke that stays within one inked cell
// clears it, so that a slip can be undone with no eraser.
func (d Drawing) Draw(s Stroke) Drawing {
	path := s.onPad()
	switch {
	case len(path) == 0:
		return d
	case d.Freehand() && s.Erases:
		return handwritten(rubOut(d.Lines, path))
	case d.Freehand():
		return handwritten(append(slices.Clip(d.Lines), path))
	}
	cells := d.crossed(path)
	return d.With(!s.Erases && (len(cells) > 1 || !d.Inked(cells[0])), d.underPen(cells)...)
}

// cellsPerPen is how many cells of the grid's shorter side make the pen one cell wider.
const cellsPerPen = 10

// underPen lists the cells that the pen's square tip covers as it goes through some cells.
func (p Paper) underPen(crossed []int) (cells []int) {
	pen := max(1, min(p.Width, p.Height)/cellsPerPen)
	for _, cell := range crossed {
		for k := range pen * pen {
			column, row := cell%p.Width+k%pen-pen/2, cell/p.Width+k/pen-pen/2
			cells = append(cells, min(max(row, 0), p.Height-1)*p.Width+min(max(column, 0), p.Width-1))
		}
	}
	return cells
}

// crossed lists the cells that a path goes through. One whose corner is only
// clipped does not count, so that a slanting stroke stays thin.
func (p Paper) crossed(path []shape.Point) (cells []int) {
	const corner = 0.7 // The corners lie beyond this distance from the centre, across plus down.
	width, height := float64(p.Width), float64(p.Height)
	for i, at := range subdivided(path, 0.2/max(width, height)) {
		x, y := at.X*width, at.Y*height
		column, row := min(math.Floor(x), width-1), min(math.Floor(y), height-1)
		cell := int(row)*p.Width + int(column)
		if i == 0 || cell != cells[len(cells)-1] && math.Abs(x-column-0.5)+math.Abs(y-row-0.5) <= corner {
			cells = append(cells, cell)
		}
	}
	return cells
}

// subdivided returns a line with enough points added that none is more than a step from the next.
func subdivided(line []shape.Point, step float64) []shape.Point {
	points := []shape.Point{line[0]}
	for i, to := range line[1:] {
		pieces := math.Ceil(to.Sub(line[i]).Len() / step)
		for piece := 1.0; piece <= pieces; piece++ {
			points = append(points, line[i].Towards(to, piece/pieces))
		}
	}
	return points
}

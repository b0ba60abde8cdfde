package toolbar

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// The rows of explain.Working's Update come in this order.
const (
	namesRow = iota
	beforeRow
	correctionRow
	afterRow
)

// columnSum returns the update as a sum: before, the correction, and after. If the
// weights are too many to stand side by side, each gets a row of its own instead.
func (s *layout) columnSum(update [][]string, width float64) []line {
	if len(update) == 0 {
		return nil
	}
	inks := []color.NRGBA{namesRow: s.Faint, beforeRow: s.Ink, correctionRow: s.Correction, afterRow: s.Ink}
	if _, total := columnWidths(update); total*small*s.font <= width {
		return s.grid(update, width, afterRow, func(row, _ int) color.NRGBA { return inks[row] })
	}
	turned := make([][]string, len(update[namesRow]))
	for _, row := range update {
		for j, cell := range row {
			turned[j] = append(turned[j], cell)
		}
	}
	turned[0][correctionRow] = s.T("desktop.correction")
	heading := s.textLines(paragraph{text: update[correctionRow][0], colour: s.Correction}, width)
	return append(heading, s.grid(turned, width, 1, func(_, column int) color.NRGBA { return inks[column] })...)
}

// columnWidths measures a table in units of its type's size, with a gap before each column but the first.
func columnWidths(rows [][]string) (widths []float64, total float64) {
	widths = make([]float64, len(rows[0]))
	for j := range widths {
		for _, row := range rows {
			widths[j] = max(widths[j], shape.TextWidth(row[j], 1))
		}
		if j > 0 {
			widths[j] += 0.8
		}
		total += widths[j]
	}
	return widths, total
}

// grid spreads a table over a width, with a rule above one row. The first column is set to the left, and the others to the right.
func (s *layout) grid(rows [][]string, width float64, ruled int, ink func(row, column int) color.NRGBA) (lines []line) {
	widths, total := columnWidths(rows)
	size := min(s.font, width/total)
	spare := (width - total*size) / float64(len(widths)-1)
	height := math.Round(1.55 * size)
	for i, row := range rows {
		lines = append(lines, line{height, func(top shape.Point) {
			if i == ruled {
				s.add(shape.Line(1.5*s.zoom, s.Ink, top, top.Add(shape.Pt(width, 0))))
			}
			at := top.Add(shape.Pt(0, height/2))
			s.text(at, row[0], size, ink(i, 0), shape.Start)
			at.X += widths[0] * size
			for j := 1; j < len(row); j++ {
				at.X += widths[j]*size + spare
				s.text(at, row[j], size, ink(i, j), shape.End)
			}
		}})
	}
	return lines
}

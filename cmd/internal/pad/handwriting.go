package pad

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// Each of the digits was scaled to fill the height of a bitmap of 32 × 32 pixels.
// A cell counts the inked pixels in a block of 4 × 4.
const (
	bitmapSide = 32
	block      = 4
)

// These lengths, in pixels of the bitmap, were tuned on half of the scripts in this package's tests.
const (
	penRadius = 2.5
	maxWidth  = 15 // The pen's path through a digit of the data is about so wide.
)

// maxSlant is the most, across per down, that is taken for the writer's slant and not for the shape.
const maxSlant = 0.5

// handwritten returns the drawing that some lines make.
func handwritten(lines [][]shape.Point) Drawing {
	d := digitPaper.Empty()
	d.Lines = lines
	var inked [bitmapSide][bitmapSide]bool
	for _, line := range normalised(lines) {
		for _, pen := range subdivided(line, 0.5) {
			for y := max(0, int(pen.Y-penRadius)); y <= min(bitmapSide-1, int(pen.Y+penRadius)); y++ {
				for x := max(0, int(pen.X-penRadius)); x <= min(bitmapSide-1, int(pen.X+penRadius)); x++ {
					offset := shape.Pt(float64(x)+0.5, float64(y)+0.5).Sub(pen)
					if !inked[y][x] && offset.Dot(offset) <= penRadius*penRadius {
						inked[y][x] = true
						d.X[y/block*d.Width+x/block]++
					}
				}
			}
		}
	}
	return d
}

// normalised sets lines upright, scales them to the bitmap's height and to no more than
// the digits' width, and moves them to its middle.
func normalised(lines [][]shape.Point) [][]shape.Point {
	if len(lines) == 0 {
		return nil
	}
	mean, slant := moments(lines)
	lines = mapped(lines, func(p shape.Point) shape.Point { return shape.Pt(p.X-slant*(p.Y-mean.Y), p.Y) })
	box := bounds(lines)
	// A dot or a dash has no height to speak of, and is not blown up to fill the bitmap.
	down := (bitmapSide - 2*penRadius + 1) / max(box.Height(), box.Width()/2, 0.1)
	across := min(down, maxWidth/box.Width())
	return mapped(lines, func(p shape.Point) shape.Point {
		return shape.Pt(bitmapSide/2+(p.X-mean.X)*across, bitmapSide/2+(p.Y-box.Centre().Y)*down)
	})
}

// moments returns the centre of the ink, and the slope of the least-squares line of across on down.
func moments(lines [][]shape.Point) (mean shape.Point, slant float64) {
	var ink []shape.Point
	for _, line := range lines {
		ink = append(ink, subdivided(line, 0.005)...)
	}
	for _, p := range ink {
		mean = mean.Add(p.Mul(1 / float64(len(ink))))
	}
	covariance, variance := 0.0, 1e-9 // A level line has no variance of its own to divide by.
	for _, p := range ink {
		offset := p.Sub(mean)
		covariance += offset.X * offset.Y
		variance += offset.Y * offset.Y
	}
	return mean, min(maxSlant, max(-maxSlant, covariance/variance))
}

func mapped(lines [][]shape.Point, move func(shape.Point) shape.Point) (moved [][]shape.Point) {
	for _, line := range lines {
		line = slices.Clone(line)
		for i, p := range line {
			line[i] = move(p)
		}
		moved = append(moved, line)
	}
	return moved
}

func bounds(lines [][]shape.Point) shape.Rect {
	box := shape.Around(lines[0][0], 0)
	for _, p := range slices.Concat(lines...) {
		box.Min = shape.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y))
		box.Max = shape.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

// eraserRadius is a share of the pad's side.
const eraserRadius = 0.07

// rubOut returns the pieces of lines that an eraser's path leaves.
func rubOut(lines [][]shape.Point, path []shape.Point) (pieces [][]shape.Point) {
	eraser := subdivided(path, eraserRadius/2)
	for _, line := range lines {
		var piece []shape.Point
		for _, p := range subdivided(line, eraserRadius/2) {
			rubbed := slices.ContainsFunc(eraser, func(e shape.Point) bool { return e.Sub(p).Dot(e.Sub(p)) < eraserRadius*eraserRadius })
			if !rubbed {
				piece = append(piece, p)
			} else if piece != nil {
				pieces = append(pieces, piece)
				piece = nil
			}
		}
		if piece != nil {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

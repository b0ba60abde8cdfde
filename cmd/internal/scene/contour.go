package scene

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// contourCell is the side, in pixels, of the squares that a contour is traced in.
const contourCell = 9

// Outline returns the edge of the part of a frame that is inside, and that part as convex polygons.
func Outline(frame shape.Rect, inside func(shape.Point) bool) (lines, polygons [][]shape.Point) {
	b := contour(frame, inside)
	return b.lines, b.positive
}

// contour traces the boundary of any feature map by marching squares. Crossings
// are found by bisection, which needs no slope and so suits hidden units too.
func contour(frame shape.Rect, positive func(shape.Point) bool) boundary {
	columns, rows := int(math.Ceil(frame.Width()/contourCell)), int(math.Ceil(frame.Height()/contourCell))
	node := func(column, row int) shape.Point {
		return frame.Min.Add(shape.Pt(frame.Width()*float64(column)/float64(columns), frame.Height()*float64(row)/float64(rows)))
	}
	sample := func(row int) []bool {
		sides := make([]bool, columns+1)
		for column := range sides {
			sides[column] = positive(node(column, row))
		}
		return sides
	}
	var b boundary
	above := sample(0)
	for row := range rows {
		below := sample(row + 1)
		for column := 0; column < columns; {
			// A run of squares that are wholly on one side becomes one rectangle.
			side := above[column]
			end := column
			for end < columns && below[end] == side && above[end+1] == side && below[end+1] == side {
				end++
			}
			if end > column {
				b.fill(side, shape.Rect{Min: node(column, row), Max: node(end, row+1)}.Corners())
			} else {
				end++
				corners := shape.Rect{Min: node(column, row), Max: node(end, row+1)}.Corners()
				b.cut(corners, [4]bool{above[column], above[end], below[end], below[column]}, func(in, out int) shape.Point {
					return bisect(corners[in], corners[out], positive)
				})
			}
			column = end
		}
		above = below
	}
	b.lines = chain(b.lines)
	return b
}

// bisect returns the last positive point on the way from a positive one to another.
func bisect(in, out shape.Point, positive func(shape.Point) bool) shape.Point {
	for range 7 {
		middle := in.Towards(out, 0.5)
		if positive(middle) {
			in = middle
		} else {
			out = middle
		}
	}
	return in
}

// zeroLines traces where a continuous value passes 0, given a shade that has it on a grid. It also returns the
// grid's values, with those beside the lines made smaller where that puts the shade's 0 on the lines.
// Without that, a slope that is steeper than the grid would be shaded in stairs.
func zeroLines(s shape.Shade, value func(shape.Point) float64, positive func(float64) bool) ([][]shape.Point, []float64) {
	var b boundary
	aligned := slices.Clone(s.Values)
	for row := range s.Rows() - 1 {
		above, below := s.Values[row*s.Columns:], s.Values[(row+1)*s.Columns:]
		for column := range s.Columns - 1 {
			values := [4]float64{above[column], above[column+1], below[column+1], below[column]}
			sides := [4]bool{positive(values[0]), positive(values[1]), positive(values[2]), positive(values[3])}
			if sides == [4]bool{} || sides == [4]bool{true, true, true, true} {
				continue
			}
			corners := shape.Rect{Min: s.Node(column, row), Max: s.Node(column+1, row+1)}.Corners()
			first := row*s.Columns + column
			nodes := [4]int{first, first + 1, first + s.Columns + 1, first + s.Columns}
			b.cut(corners, sides, func(in, out int) shape.Point {
				at := falsePosition(corners[in], corners[out], values[in], values[out], value)
				ratio := at.Sub(corners[in]).Len() / at.Sub(corners[out]).Len()
				shrink(&aligned[nodes[in]], -values[out]*ratio)
				shrink(&aligned[nodes[out]], -values[in]/ratio)
				return at
			})
		}
	}
	return chain(b.lines), aligned
}

// shrink gives a value another, if that is nearer to 0.
func shrink(value *float64, to float64) {
	if math.Abs(to) < math.Abs(*value) {
		*value = to
	}
}

// falsePosition returns where a value passes 0 between two points, at which it is high and low.
// Where the value is smooth, that takes far fewer tries than bisection.
func falsePosition(in, out shape.Point, high, low float64, value func(shape.Point) float64) shape.Point {
	for tries := 0; ; tries++ {
		guess := in.Towards(out, high/(high-low))
		if tries == 6 {
			return guess
		}
		switch there := value(guess); {
		case math.Abs(there) <= (high-low)/200:
			return guess
		case there > 0:
			in, high = guess, there
		default:
			out, low = guess, there
		}
	}
}

func (b *boundary) fill(positive bool, polygon []shape.Point) {
	if positive {
		b.positive = append(b.positive, polygon)
	} else {
		b.negative = append(b.negative, polygon)
	}
}

// cut divides a square that the boundary crosses. Each run of corners that are not on
// the first corner's side is cut off as a piece. The crossing of an edge is asked for from its positive corner,
// so that the two squares which share the edge get the same point.
func (b *boundary) cut(corners []shape.Point, sides [4]bool, crossing func(in, out int) shape.Point) {
	var rest, piece []shape.Point
	for i, corner := range corners {
		if sides[i] == sides[0] {
			rest = append(rest, corner)
		} else {
			piece = append(piece, corner)
		}
		next := (i + 1) % 4
		if sides[i] == sides[next] {
			continue
		}
		in, out := i, next
		if !sides[i] {
			in, out = out, in
		}
		at := crossing(in, out)
		rest, piece = append(rest, at), append(piece, at)
		if sides[next] == sides[0] {
			line := []shape.Point{piece[0], at}
			if sides[0] { // every segment has the positive side on the same hand, so that they chain
				line[0], line[1] = line[1], line[0]
			}
			b.lines = append(b.lines, line)
			b.fill(!sides[0], piece)
			piece = nil
		}
	}
	b.fill(sides[0], rest)
}

// chain joins segments end to start, so that dashes run along the whole curve.
func chain(segments [][]shape.Point) (lines [][]shape.Point) {
	next := map[shape.Point]shape.Point{}
	entered := map[shape.Point]bool{}
	for _, s := range segments {
		if s[0] != s[1] {
			next[s[0]] = s[1]
			entered[s[1]] = true
		}
	}
	for _, loops := range []bool{false, true} { // open curves go first, from their starts
		for _, s := range segments {
			if entered[s[0]] != loops {
				continue
			}
			line := []shape.Point{s[0]}
			for to, ok := next[s[0]]; ok; to, ok = next[to] {
				delete(next, line[len(line)-1])
				line = append(line, to)
			}
			if len(line) > 1 {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

package scenario

import (
	"math"
	"slices"
	"strings"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/internal/fault"
)

// pointV2 is an entry in the list of points. It has one of three keys: "x" as in
// version 1, "rows" for a picture, or "digits" for several of the built-in pictures.
type pointV2 struct {
	pointV1
	Rows   []string `json:"rows"`
	Digits []int    `json:"digits"` // These are the first and the last, counted from 1 among the chosen digits.
}

// shades are the characters for the values 0 to 35 in a picture's rows. A reader also takes 0 and 1.
const shades = ".#23456789abcdefghijklmnopqrstuvwxyz"

// appendRows appends a picture's rows as the items of a JSON list, or reports that a value has no shade.
func appendRows(line []byte, x []float64, width int, comma string) ([]byte, bool) {
	grey := slices.Max(x) > 1
	for j, value := range x {
		if !(value >= 0 && value < float64(len(shades))) || value != math.Trunc(value) || math.Signbit(value) {
			return nil, false
		}
		if j == 0 {
			line = append(line, '"')
		} else if j%width == 0 {
			line = append(append(append(line, '"'), comma...), '"')
		}
		if value == 1 && grey {
			line = append(line, '1') // Here 1 is faint, and # would look like the darkest cell.
		} else {
			line = append(line, shades[int(value)])
		}
	}
	return append(line, '"'), true
}

// cellsOf reads the rows of a picture, which is the point with this number.
func cellsOf(rows []string, grid sim.Grid, point int) ([]float64, error) {
	if grid == (sim.Grid{}) {
		return nil, fault.New("fault.rows-grid", "point {point} is written in rows, so the scenario needs a “grid”", "point", point)
	}
	x := make([]float64, 0, grid.Cells())
	for _, row := range rows {
		for _, cell := range row {
			value := max(strings.IndexRune(shades, cell), strings.IndexRune("01", cell))
			if value < 0 {
				return nil, fault.New("fault.rows-cell", "point {point}: “{value}” is not a cell: write . or #, or a shade from 0 to 9 and a to z", "point", point, "value", string(cell))
			}
			x = append(x, float64(value))
		}
	}
	if len(rows) != grid.Height || slices.ContainsFunc(rows, func(row string) bool { return len(row) != grid.Width }) {
		return nil, fault.New("fault.rows-shape", "point {point}: its rows do not fill a {width} × {height} grid", "point", point, "width", grid.Width, "height", grid.Height)
	}
	return x, nil
}

// A shortPoint is an entry that can be read only when the grid and the digits are known.
type shortPoint struct {
	pointV2
	after int // So many points with an "x" come before it.
}

// expand returns the points with an "x", and the others in their places among them.
func expand(plain []sim.Example, short []shortPoint, grid sim.Grid, digits dataset.Digits) ([]sim.Example, error) {
	if len(short) == 0 {
		return plain, nil
	}
	var points []sim.Example
	builtIn := digits.Examples()
	done, used := 0, make([]bool, len(builtIn))
	for _, p := range short {
		points, done = append(points, plain[done:p.after]...), p.after
		if p.X != nil || p.Digits != nil && (p.Rows != nil || p.Label != 0) {
			return nil, fault.New("fault.point-keys", "point {point}: give “x” and a label, or “rows” and a label, or “digits” alone", "point", len(points)+1)
		}
		if p.Rows != nil {
			x, err := cellsOf(p.Rows, grid, len(points)+1)
			if err != nil {
				return nil, err
			}
			points = append(points, sim.Example{X: x, Label: int(p.Label)})
			continue
		}
		// Using each only once keeps a short link from naming millions of pictures.
		if len(p.Digits) != 2 || p.Digits[0] < 1 || p.Digits[0] > p.Digits[1] || p.Digits[1] > len(builtIn) || slices.Contains(used[p.Digits[0]-1:p.Digits[1]], true) {
			return nil, fault.New("fault.digits-range", "point {point}: “digits” must give a first and a last picture among the {count} that the scenario's “digits” choose, each used once",
				"point", len(points)+1, "count", len(builtIn))
		}
		for i := p.Digits[0] - 1; i < p.Digits[1]; i++ {
			points, used[i] = append(points, builtIn[i]), true
		}
	}
	return append(points, plain[done:]...), nil
}

// A digitIndex finds the built-in pictures among a scenario's points, so that a file need only name them.
type digitIndex struct {
	pictures []sim.Example
	byHash   map[uint64]int
	used     []bool
}

func newDigitIndex(digits dataset.Digits) digitIndex {
	index := digitIndex{pictures: digits.Examples(), byHash: map[uint64]int{}}
	index.used = make([]bool, len(index.pictures))
	for i, picture := range index.pictures {
		index.byHash[hashOf(picture.X)] = i
	}
	return index
}

// hashOf need not be unique: a picture that it does not find is written out.
func hashOf(x []float64) (hash uint64) {
	for _, value := range x {
		hash = 31*hash + uint64(int64(value))
	}
	return hash
}

// take returns how many of the first points are built-in pictures in their order, and the
// number of the first. It gives each picture only once.
func (index digitIndex) take(points []sim.Example) (first, count int) {
	if len(index.pictures) == 0 {
		return 0, 0
	}
	first = index.byHash[hashOf(points[0].X)]
	for i := first; count < len(points) && i < len(index.pictures) && !index.used[i]; i++ {
		if p := points[count]; p.Label != index.pictures[i].Label || !slices.Equal(p.X, index.pictures[i].X) {
			break
		}
		index.used[i] = true
		count++
	}
	return first + 1, count
}

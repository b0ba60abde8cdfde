package weights

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

const (
	gridCells  = 24  // along each side of the frame
	mostSummed = 200 // examples; each costs a loss at every node of the grid
	mostLevels = 7
)

// A survey finds the contours of the mean loss over two of the output unit's weights, while all
// the others are held. It works in small parts, so that a fast run can spread it over many frames.
type survey struct {
	camera    scene.Camera
	objective slope.Objective
	held      sim.Weights // the output unit when the survey began
	terms     []term
	grid      [][]float64 // the loss at each node, row by row, with a border of one node round the frame
	levels    []float64   // ascending
	contours  []contour   // one for each level, once the survey is done
}

// A term is an example whose score is x[0]·w₁ + x[1]·w₂ + rest.
type term struct {
	label int
	x     [2]float64
	rest  float64
}

// A contour is where the loss has some value, and the part of the frame in which it is lower.
type contour struct {
	level        float64
	lines, lower [][]shape.Point
}

func termsOf(l *lab.Lab, nth int) (terms []term) {
	space := l.Split().Training
	weights, bias := l.Model().Units().Output.Floats()
	for i := 0; i < space.Len(); i += nth {
		x := learn.Features(l.Model(), space, i)
		t := term{label: space.Label(i), rest: bias}
		copy(t.x[:], x)
		if len(x) == 1 {
			t.x[1], t.rest = explain.Of(l).ShownBias(sim.Float(1)).Float(), 0
		}
		for j := 2; j < len(x); j++ {
			t.rest += weights[j] * x[j]
		}
		terms = append(terms, t)
	}
	return terms
}

func newSurvey(l *lab.Lab, camera scene.Camera) *survey {
	return &survey{camera: camera, objective: l.Setup().Objective(), held: l.Model().Units().Output,
		terms: termsOf(l, scene.Stride(l.Split().Training.Len(), mostSummed))}
}

// surveys are the survey on show, and the one that a fast run is making to follow it.
type surveys struct{ shown, next *survey }

// surveyOf returns a finished survey. In a fast run it may be of the weights a moment ago.
func surveyOf(c *scene.Chart) *survey {
	key := [...]any{c.Camera, c.Lab.Segment(), c.Fast(), c.Lab.ModelKey()}
	if c.Fast() {
		key[3] = nil
	}
	s := lab.Recall(c.Lab, key, func() *surveys {
		first := newSurvey(c.Lab, c.Camera)
		for !first.done() {
			first.advance()
		}
		return &surveys{shown: first}
	})
	switch {
	case !c.Fast():
	case s.next == nil:
		s.next = newSurvey(c.Lab, c.Camera)
	case s.next.done():
		s.shown, s.next = s.next, nil
	default:
		s.next.advance()
	}
	return s.shown
}

func (s *survey) done() bool { return len(s.grid) == gridCells+3 && len(s.contours) == len(s.levels) }

// advance does a frame's work: some rows of the grid or, once that is full, one contour.
func (s *survey) advance() {
	if len(s.grid) == gridCells+3 {
		c := contour{level: s.levels[len(s.contours)]}
		c.lines, c.lower = scene.Outline(s.camera.Frame, func(at shape.Point) bool { return s.between(at) < c.level })
		s.contours = append(s.contours, c)
		return
	}
	for summed := 0; summed < mostSummed/2 && len(s.grid) < gridCells+3; summed += len(s.terms) {
		s.addRow()
	}
}

func (s *survey) addRow() {
	frame := s.camera.Frame
	row := make([]float64, gridCells+3)
	for column := range row {
		offset := shape.Pt(float64(column-1)*frame.Width(), float64(len(s.grid)-1)*frame.Height()).Mul(1.0 / gridCells)
		w := s.camera.Place(frame.Min.Add(offset))
		for _, t := range s.terms {
			row[column] += s.objective.Loss(t.label, t.x[0]*w[0]+t.x[1]*w[1]+t.rest)
		}
		row[column] /= float64(len(s.terms))
	}
	s.grid = append(s.grid, row)
	if len(s.grid) == gridCells+3 {
		s.levels = levelsBetween(s.extremes())
	}
}

// extremes returns the least and the greatest loss at the nodes within the frame.
func (s *survey) extremes() (least, greatest float64) {
	least = math.Inf(1)
	for _, row := range s.grid[1 : gridCells+2] {
		least, greatest = min(least, slices.Min(row[1:gridCells+2])), max(greatest, slices.Max(row[1:gridCells+2]))
	}
	return least, greatest
}

// levelsBetween returns round levels that crowd towards the least, so that the contours of a bowl are
// about evenly spaced. There are none if the loss is level or has overflowed.
func levelsBetween(least, greatest float64) (levels []float64) {
	if !(greatest < scene.MaxValue && greatest-least > 1e-9*greatest) {
		return nil
	}
	for k := 1.0; k <= mostLevels; k++ {
		share := k / (mostLevels + 1)
		rise := (greatest - least) * share * share * share
		levels = append(levels, scene.RoundStep(rise/5, 1, 5).Round(least+rise))
	}
	return slices.Compact(levels)
}

// between returns the loss at a point of the frame, by cubic interpolation. That is exact for the delta rule's bowl.
func (s *survey) between(at shape.Point) float64 {
	frame := s.camera.Frame
	x, y := (at.X-frame.Min.X)/frame.Width()*gridCells, (at.Y-frame.Min.Y)/frame.Height()*gridCells
	column, row := min(int(x), gridCells-1), min(int(y), gridCells-1)
	var across [4]float64
	for k := range across {
		across[k] = catmullRom(s.grid[row+k][column:], x-float64(column))
	}
	return catmullRom(across[:], y-float64(row))
}

// catmullRom returns the value a share of the way from p[1] to p[2].
func catmullRom(p []float64, t float64) float64 {
	return p[1] + 0.5*t*(p[2]-p[0]+t*(2*p[0]-5*p[1]+4*p[2]-p[3]+t*(3*(p[1]-p[2])+p[3]-p[0])))
}

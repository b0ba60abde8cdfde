package lab

import (
	"cmp"
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// The commands that edit points.
var (
	Add     = command.Define("add", readPoint, (*Lab).add, command.Edits)
	Move    = command.Define("move", readPoint, (*Lab).move, command.Edits)
	Relabel = command.Define("relabel", readPoint, (*Lab).relabel, command.Edits)
	Erase   = command.Define("erase", command.Index, (*Lab).erase, command.Edits)
	_       = command.Define("set-input", readCell, (*Lab).setInput, command.Edits)
	_       = command.Define("reorder", readReordering, (*Lab).reorder, command.Edits)
	_       = command.Bare("clear", (*Lab).clear, command.Edits)
)

// Point names a point, or gives it new values. Each command uses the fields that it needs.
type Point struct {
	Index int
	X     []float64
	Label int
}

func readPoint(m command.Message) (Point, error) { return Point{m.Index, m.X, m.Label}, nil }

// A cell is one number of a point or of a hidden unit.
type cell struct {
	row, column int
	value       float64
}

func readCell(m command.Message) (cell, error) {
	value, err := command.Number(m)
	return cell{m.Index, m.Input, value}, err
}

type reordering struct{ from, to int }

func readReordering(m command.Message) (reordering, error) {
	to, err := command.Count(m)
	return reordering{m.Index, to}, err
}

func (l *Lab) changePoints(changes ...scenario.PointChange) error {
	return l.apply(edit{setup: l.Setup(), points: changes})
}

// point returns a copy of a point that may be changed.
func (l *Lab) point(index int) (sim.Example, error) {
	if index < 0 || index >= len(l.at.Points) {
		return sim.Example{}, locale.Fail("lab.no-point", "index", index)
	}
	point := l.at.Points[index]
	point.X = slices.Clone(point.X)
	return point, nil
}

func (l *Lab) changePoint(index int, change func(*sim.Example)) error {
	point, err := l.point(index)
	if err != nil {
		return err
	}
	old := l.at.Points[index]
	change(&point)
	if timeline.SamePoint(old, point) {
		return nil
	}
	return l.changePoints(scenario.PointChange{Index: index, Old: &old, New: &point})
}

func (l *Lab) add(p Point) error {
	if err := CheckSize(len(l.at.Points)+1, l.Setup().Inputs()); err != nil {
		return err
	}
	return l.changePoints(scenario.PointChange{Index: len(l.at.Points), New: &sim.Example{X: slices.Clone(p.X), Label: p.Label}})
}

func (l *Lab) move(p Point) error {
	return l.changePoint(p.Index, func(point *sim.Example) { point.X = slices.Clone(p.X) })
}

// relabel flips the label, unless it is given one.
func (l *Lab) relabel(p Point) error {
	return l.changePoint(p.Index, func(point *sim.Example) { point.Label = cmp.Or(p.Label, -point.Label) })
}

func (l *Lab) setInput(c cell) error {
	if c.column < 0 || c.column >= l.Setup().Inputs() {
		return command.BadValue(c.column)
	}
	return l.changePoint(c.row, func(point *sim.Example) { point.X[c.column] = c.value })
}

func (l *Lab) erase(index int) error {
	point, err := l.point(index)
	if err != nil {
		return err
	}
	return l.changePoints(scenario.PointChange{Index: index, Old: &point})
}

func (l *Lab) reorder(r reordering) error {
	point, err := l.point(r.from)
	to := min(r.to, len(l.at.Points)-1)
	if err != nil || to == r.from {
		return err
	}
	return l.changePoints(scenario.PointChange{Index: r.from, Old: &point}, scenario.PointChange{Index: to, New: &point})
}

func (l *Lab) clear() error {
	s := l.Setup()
	s.Points, s.Digits = nil, dataset.Digits{}
	setting.Refit(l.Setup(), &s)
	if err := l.restartWith(s, timeline.NewPoints(nil)); err != nil {
		return err
	}
	l.words = words{names: l.words.names}
	l.pause()
	return nil
}

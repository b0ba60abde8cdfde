package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

func (l *Lab) setPoints(points *pointList) error {
	c := l.unchanged()
	c.points = points
	return l.apply(c)
}

func (l *Lab) addPoint(c Command) error {
	n := len(l.at.points)
	if n >= MaxPoints {
		return locale.Fail("lab.too-many", "limit", MaxPoints)
	}
	return l.setPoints(l.at.chapter.points.splice(n, 0, sim.Example{X: slices.Clone(c.X), Label: c.Label}))
}

func (l *Lab) clear(Command) error {
	c := l.unchanged()
	c.points, c.afresh = newPointList(nil), true
	if err := l.apply(c); err != nil {
		return err
	}
	l.words.preset, l.words.title, l.words.note = "", "", ""
	l.pause()
	return nil
}

// A pointEdit returns the list with the command's point, which exists, changed.
type pointEdit func(l *Lab, c Command, list *pointList, point sim.Example) (*pointList, error)

func editPoint(edit pointEdit) func(*Lab, Command) error {
	return func(l *Lab, c Command) error {
		if c.Index < 0 || c.Index >= len(l.at.points) {
			return locale.Fail("lab.no-point", "index", c.Index)
		}
		list, err := edit(l, c, l.at.chapter.points, l.at.points[c.Index])
		if err != nil {
			return err
		}
		return l.setPoints(list)
	}
}

func movePoint(_ *Lab, c Command, list *pointList, point sim.Example) (*pointList, error) {
	point.X = slices.Clone(c.X)
	return list.splice(c.Index, 1, point), nil
}

func setInput(l *Lab, c Command, list *pointList, point sim.Example) (*pointList, error) {
	value, err := l.number(c.Value)
	if err != nil {
		return nil, err
	}
	if c.Input < 0 || c.Input >= len(point.X) {
		return nil, locale.Fail("lab.bad-value", "value", c.Input)
	}
	point.X = slices.Clone(point.X)
	point.X[c.Input] = value
	return list.splice(c.Index, 1, point), nil
}

func relabel(_ *Lab, c Command, list *pointList, point sim.Example) (*pointList, error) {
	if point.Label = -point.Label; c.Label != 0 {
		point.Label = c.Label
	}
	return list.splice(c.Index, 1, point), nil
}

func erase(_ *Lab, c Command, list *pointList, _ sim.Example) (*pointList, error) {
	return list.splice(c.Index, 1), nil
}

func reorder(l *Lab, c Command, list *pointList, point sim.Example) (*pointList, error) {
	to, err := l.Count(c.Value)
	if err != nil {
		return nil, err
	}
	return list.splice(c.Index, 1).splice(min(to, len(l.at.points)-1), 0, point), nil
}

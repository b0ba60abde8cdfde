package lab

import (
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// Choose picks out the point with an index, for a closer look, or none if it is −1. It pauses the run. Undo passes over it.
var Choose = command.Define("choose", command.Value[int], (*Lab).choose)

// A choice is the point that the user has picked out.
type choice struct {
	point int
	among pointSet
	step  int // The lab had made so many steps when the user chose.
}

// A pointSet changes whenever an index may have come to mean another point.
type pointSet struct {
	origin *Origin
	count  int
	grid   sim.Grid
	digits dataset.Digits
}

func (l *Lab) pointSet() pointSet {
	s := l.Setup()
	return pointSet{l.origin, len(s.Points), s.Grid, s.Digits}
}

func (l *Lab) choose(point int) error {
	switch {
	case point == -1:
		l.choice = choice{}
	case point < 0 || point >= len(l.at.Points):
		return locale.Fail("lab.no-point", "index", point)
	default:
		l.pause()
		l.playback.motion = Motion{} // The strip must agree with the products at once.
		l.choice = choice{point, l.pointSet(), l.StepCount()}
	}
	l.revision++
	return nil
}

// Chosen returns the index of the chosen point, or −1. A choice outlasts steps and
// changes to a point, but not the adding or the erasing of one.
func (l *Lab) Chosen() int {
	if l.choice.among != l.pointSet() {
		return -1
	}
	return l.choice.point
}

// JustChosen is Chosen until the run moves on, and then −1, so that a step can show its own example.
func (l *Lab) JustChosen() int {
	if l.Playing() || l.choice.step != l.StepCount() {
		return -1
	}
	return l.Chosen()
}

package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// SetInputs changes the number of inputs. It counts as other data, so it cannot reach a lesson's lab.
var SetInputs = command.Define("inputs", command.Count, (*Lab).setInputs, command.Edits, command.Replaces)

// setInputs adds columns of zeros or drops the last ones, and begins the run again.
// It keeps the starting weights and the added features that still have their inputs.
func (l *Lab) setInputs(count int) error {
	s := l.Setup()
	if count == 0 {
		return locale.Fail("lab.no-inputs", "limit", MaxInputs)
	}
	if err := CheckSize(len(s.Points), count); err != nil || count == s.Inputs() {
		return err
	}
	if len(s.Start.W) > 0 && s.Straight() {
		s.Start.W = resized(s.Start.W, count)
	} else {
		s.Start = sim.Weights{}
	}
	s.Lift = slices.DeleteFunc(slices.Clone(s.Lift), func(p sim.Product) bool { return max(p[0], p[1]) >= count })
	s.FeatureMap, s.Digits = sim.FeatureMap{Scale: s.Scale, Lift: s.Lift, Activation: s.Activation}, dataset.Digits{}
	s.Names.Inputs = resized(s.Names.Inputs, count)
	s.Points = slices.Clone(s.Points)
	for i := range s.Points {
		s.Points[i].X = resized(s.Points[i].X, count)
	}
	if err := l.restartWith(s, timeline.NewPoints(s.Points)); err != nil {
		return err
	}
	l.words = wordsOf(s)
	l.pause()
	return nil
}

// resized returns a copy of a list that is cut, or filled with zeros, to a length.
func resized[T any](list []T, length int) []T {
	copied := make([]T, length)
	copy(copied, list)
	return copied
}

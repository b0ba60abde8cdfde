// Package view lists the pictures that can stand beside the plot. To add one,
// give it a folder here and a line in All.
package view

import (
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/bound"
	"example.com/perceptron/cmd/internal/view/code"
	"example.com/perceptron/cmd/internal/view/epochs"
	"example.com/perceptron/cmd/internal/view/neuron"
	"example.com/perceptron/cmd/internal/view/pictures"
	"example.com/perceptron/cmd/internal/view/race"
	"example.com/perceptron/cmd/internal/view/space"
	"example.com/perceptron/cmd/internal/view/staircase"
	"example.com/perceptron/cmd/internal/view/strip"
	"example.com/perceptron/cmd/internal/view/weights"
	"example.com/perceptron/cmd/internal/view/window"
	"example.com/perceptron/sim/scenario"
)

// All returns the views in the order in which menus offer them.
func All() []*scene.View {
	return []*scene.View{
		epochs.View,
		strip.View,
		weights.View,
		neuron.View,
		staircase.View,
		race.View,
		space.View,
		bound.View,
		code.View,
	}
}

// Names returns the names of All.
func Names() []string {
	var names []string
	for _, v := range All() {
		names = append(names, v.Name)
	}
	return names
}

// Named returns the view with this name, or nil if there is none.
func Named(name string) *scene.View {
	for _, v := range All() {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// Main returns the view that takes the plane's place in a scenario. It is nil for one input or two.
func Main(s scenario.Scenario) *scene.View {
	switch {
	case s.Inputs() <= 2:
		return nil
	case s.Window > 0:
		return window.View
	case s.Grid.Cells() > 0:
		return pictures.View
	case s.Inputs() == 3 && s.Straight():
		return space.View
	}
	return strip.View
}

// Beside returns a scenario's open view, or nil if it has none or that view is the main picture already.
func Beside(s scenario.Scenario) *scene.View {
	if v := Named(s.View.Panel); v != Main(s) {
		return v
	}
	return nil
}

// DescribeMain returns the lab's main picture in words.
func DescribeMain(l *lab.Lab) string {
	v := Main(l.Setup())
	if v == nil {
		return explain.Description(l)
	}
	return strings.Join(append([]string{v.Describe(l)}, explain.Captions(l)...), " ")
}

// Describe returns the lab's open view in words, or "" if none is open.
func Describe(l *lab.Lab) string {
	v := Beside(l.Setup())
	if v == nil {
		return ""
	}
	return v.Describe(l)
}

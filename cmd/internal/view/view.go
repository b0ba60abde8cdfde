// Package view lists the pictures that can stand beside the plot. To add one,
// give it a folder here and a line in All.
package view

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/bound"
	"example.com/perceptron/cmd/internal/view/code"
	"example.com/perceptron/cmd/internal/view/epochs"
	"example.com/perceptron/cmd/internal/view/neuron"
	"example.com/perceptron/cmd/internal/view/race"
	"example.com/perceptron/cmd/internal/view/space"
	"example.com/perceptron/cmd/internal/view/staircase"
	"example.com/perceptron/cmd/internal/view/weights"
)

// All returns the views in the order in which menus offer them.
func All() []*scene.View {
	return []*scene.View{
		epochs.View,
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

// Describe returns the lab's open view in words, or "" if none is open.
func Describe(l *lab.Lab) string {
	v := Named(l.Setup().View.Panel)
	if v == nil {
		return ""
	}
	return v.Describe(l)
}

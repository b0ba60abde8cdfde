// Package neuron draws the perceptron as a diagram, with one step's numbers.
package neuron

import (
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is this view's entry in the list of views.
var View = &scene.View{Name: "neuron", Draw: draw, Describe: describe}

func describe(l *lab.Lab) string {
	neuron := NeuronOf(l, spokenRows)
	figures := neuron.Inputs
	for _, w := range neuron.Wires {
		figures = append(figures, strings.TrimSuffix(w.Source+": "+w.Weight+w.Becomes+": "+w.Product, ": "))
	}
	if neuron.Wanted != "" {
		figures = append(figures, neuron.Sum, neuron.Answer, neuron.Wanted)
	}
	return neuron.Spoken(strings.Join(figures, "; ") + ".")
}

// Package staircase charts the count of mistakes as the line slides or turns.
package staircase

import (
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is this view's entry in the list of views.
var View = &scene.View{Name: "staircase", Options: []string{"turning"}, Draw: draw, Describe: describe}

func describe(l *lab.Lab) string {
	s := Stairs(l)
	if len(s.Counts) == 0 {
		return s.Spoken()
	}
	return s.Spoken(explain.Of(l).T("view.staircase.figures", "now", l.Split().Training.Len()-l.Tally().Current,
		"fewest", slices.Min(s.Counts), "most", slices.Max(s.Counts)))
}

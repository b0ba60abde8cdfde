// Package race shows a second run that differs in one setting. The lab trains that run.
package race

import (
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is this view's entry in the list of views.
var View = &scene.View{Name: "race", Options: []string{"race"}, Draw: draw, Describe: describe}

func describe(l *lab.Lab) string {
	n, lanes := explain.Of(l), Lanes(l)
	w := explain.Wording{Title: n.T("view.race.title")}
	if len(lanes) < 2 {
		w.Notes = []string{n.T("view.race.no-rival")}
	}
	var figures []string
	for _, lane := range lanes {
		figures = append(figures, strings.TrimRight(lane.Title+". "+lane.Progress+". "+lane.Bound, ". ")+".")
	}
	return w.Spoken(figures...)
}

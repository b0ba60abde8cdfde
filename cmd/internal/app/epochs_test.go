package app

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lesson"
	"example.com/perceptron/sim/scenario"
)

func TestTheCountOfEpochsCarriesOverToALesson(t *testing.T) {
	a, err := New(scenario.New(2), lab.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, message := range []string{`{"type": "epochs", "value": 37}`, `{"type": "lesson", "name": "` + lesson.IDs()[0] + `"}`, `"epochs"`} {
		if err := a.Send([]byte(message)); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.ContainsFunc(a.KeyHelp(), func(line KeyHelp) bool { return strings.Contains(line.Does, "37") }) {
		t.Error("the help no longer says that N runs 37 epochs")
	}
}

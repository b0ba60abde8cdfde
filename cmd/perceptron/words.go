package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/sim"
)

// text gathers a result, so that one write can report its error.
type text struct{ strings.Builder }

func (t *text) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

func (t *text) field(name, format string, args ...any) {
	t.line("  %-10s %s", name, fmt.Sprintf(format, args...))
}

func (t *text) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, t.String())
	return err
}

func writeJSON(w io.Writer, value any) error { return json.NewEncoder(w).Encode(value) }

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

func counted(n int, noun string) string { return english.Count(n) + " " + plural(n, noun) }

// quoted keeps a user's words from driving the terminal.
func quoted(words string) string {
	return "“" + strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, words) + "”"
}

// inFull writes numbers with all their digits, as flags take them.
func inFull(numbers ...sim.Number) string {
	texts := make([]string, len(numbers))
	for j, n := range numbers {
		texts[j] = report.Plain(n.Float())
	}
	return strings.Join(texts, ", ")
}

// boundary names what separates the classes among the features.
func (in *loaded) boundary() string {
	name := map[int]string{1: "threshold", 2: "line", 3: "plane"}[in.split.Training.Dim()]
	if name == "" || in.NoBias && name == "threshold" {
		name = "hyperplane"
	}
	if in.NoBias {
		name += " through the origin"
	}
	return name
}

// featureNote says which space the weights live in, unless it is the inputs' own.
func (in *loaded) featureNote() string {
	scaled := map[sim.Scale]string{sim.Centre: "centred", sim.Standardise: "standardised"}[in.Scale]
	var notes []string
	if scaled != "" {
		notes = append(notes, "The inputs are "+scaled+", and the weights are for those values.")
	}
	if in.Scale == sim.Standardise && in.Arithmetic == sim.Exact {
		notes = append(notes, "Each σ is rounded to six digits.")
	}
	if len(in.Lift) > 0 {
		notes = append(notes, "The features are "+strings.Join(in.FeatureMap.Names(in.Inputs()), ", ")+".")
	}
	if len(in.Hidden) > 0 {
		notes = append(notes, "The features are the answers of "+counted(len(in.Hidden), "hidden unit")+
			". Hidden units do not learn: they have no label for the rule to correct them by.")
	}
	return strings.Join(notes, " ")
}

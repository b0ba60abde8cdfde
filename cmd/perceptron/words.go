package main

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

var english = locale.English()

// text writes lines to a buffer, so that only Flush has an error to report.
type text struct{ *bufio.Writer }

func (t text) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

func (t text) field(name, format string, args ...any) {
	t.line("  %-10s %s", name, fmt.Sprintf(format, args...))
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// list writes items with commas between them.
func list[T any](items []T, write func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return strings.Join(texts, ", ")
}

func counted(n int, noun string) string { return english.Count(n) + " " + plural(n, noun) }

// quoted puts a user's words in quotes, without the control codes that a terminal would obey.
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
	return list(numbers, func(n sim.Number) string { return report.Plain(n.Float()) })
}

// weightsAndBias writes a unit, as in "weights 1, 2; bias 0".
func weightsAndBias(w sim.Weights) string {
	return "weights " + inFull(w.W...) + "; bias " + inFull(w.B)
}

func (in *loaded) notation() explain.Notation {
	return explain.Notation{Locale: english, Setup: in.Scenario}
}

// shownBias names a bias and gives its value, in the scenario's notation.
func (in *loaded) shownBias(b sim.Number) (name, value string) {
	n := in.notation()
	if in.Notation == scenario.BiasB {
		return "bias", inFull(b)
	}
	return in.Notation.String(), n.BiasSymbol() + " = " + inFull(n.ShownBias(b))
}

// line writes the output unit as weightsAndBias does, but in the scenario's notation.
func (in *loaded) line(w sim.Weights) string {
	if in.Notation == scenario.BiasB {
		return weightsAndBias(w)
	}
	_, bias := in.shownBias(w.B)
	return "weights " + inFull(w.W...) + "; " + bias
}

// conventionNote lists those conventions that are not the usual ones, each after a comma.
func (in *loaded) conventionNote() (note string) {
	if in.Rule == sim.Logistic {
		note += ", " + in.Loss.String() + " loss"
	}
	if in.Tie == sim.TieNegative {
		note += ", a score of 0 is negative"
	}
	if in.Margin > 0 {
		note += ", margin " + inFull(sim.Float(in.Margin))
	}
	if in.FixedBias {
		note += ", fixed bias"
	}
	return note
}

// boundary names what separates the classes among the features.
func (in *loaded) boundary() string {
	name := map[int]string{1: "threshold", 2: "line", 3: "plane"}[in.split.Training.Dim()]
	c := in.conventions()
	origin := c.NoBias || c.FixedBias && c.Bias.Sign() == 0
	if name == "" || origin && name == "threshold" {
		name = "hyperplane"
	}
	if origin {
		name += " through the origin"
	}
	return name
}

// hiddenSpace says where the boundary lies, if fixed hidden units make that another space than the inputs'.
func (in *loaded) hiddenSpace() string {
	if len(in.Hidden) == 0 || in.HiddenLearns() {
		return ""
	}
	return " in the space of the hidden outputs"
}

// featureNote says how the features differ from the inputs, or returns "" if they do not.
func (in *loaded) featureNote() string {
	var notes []string
	if scaled := map[sim.Scale]string{sim.Centre: "centred", sim.Standardise: "standardised"}[in.Scale]; scaled != "" {
		notes = append(notes, "The inputs are "+scaled+", and the weights are for those values.")
	}
	if in.Scale == sim.Standardise && in.Arithmetic == sim.Exact {
		notes = append(notes, "Each σ is rounded to six digits.")
	}
	if len(in.Lift) > 0 {
		names := strings.Join(in.FeatureMap.Names(in.Inputs()), ", ")
		notes = append(notes, "The features are "+strings.ReplaceAll(names, "*", " × ")+".")
	}
	if len(in.Detectors) > 0 {
		seen := in.Detectors[0]
		notes = append(notes, fmt.Sprintf("The features are %s, one for each place of the %d × %d window and each pattern that a training picture shows there.",
			counted(len(in.Detectors), "detector"), seen.Width, seen.Height))
	}
	if len(in.Hidden) > 0 {
		notes = append(notes, in.hiddenNote())
	}
	if len(in.Hidden) > 0 && in.Activation != slope.Step && in.Arithmetic == sim.Exact {
		notes = append(notes, "Their outputs are computed in float64, so they are rounded, and only the steps after that are exact.")
	}
	return strings.Join(notes, " ")
}

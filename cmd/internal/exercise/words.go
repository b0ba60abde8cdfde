package exercise

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

// GivenCells counts the cells at the start of a row that pose the step: its number, x and the label.
const GivenCells = 3

// Words writes an exercise in a language, for the screen and for paper.
type Words struct {
	explain.Notation
	exercise Exercise
}

// In returns the exercise's words in a language.
func (e Exercise) In(language *locale.Locale) Words {
	return Words{explain.Notation{Locale: language, Setup: e.Setup}, e}
}

// Title names the exercise by its number, which is not grouped, so that it can be typed as it stands.
func (w Words) Title() string { return w.T("practice.title", "seed", strconv.Itoa(w.exercise.Number)) }

// Rule writes the rule out as a formula, line by line.
func (w Words) Rule() (steps, update []string) {
	f := w.Formula(w.Setup.Start.B)
	return []string{f.Order, f.Score, f.Output, f.Test}, f.Update
}

// Standing writes some weights together with the learning rate.
func (w Words) Standing(weights sim.Weights) string {
	return w.Join([]string{w.Weights(weights), "η = " + w.Float(w.Setup.Rate)})
}

// LabelName returns what the rule's formula calls the label.
func (w Words) LabelName() string {
	if w.Setup.Rule == sim.ZeroOne {
		return w.T("practice.target")
	}
	return w.T("practice.label")
}

// weightSymbols lists the weights, and the bias unless it is off.
func (w Words) weightSymbols() (symbols []string) {
	for j := range w.Setup.Inputs() {
		symbols = append(symbols, w.Weight(j))
	}
	if !w.Setup.NoBias {
		symbols = append(symbols, w.BiasSymbol())
	}
	return symbols
}

// Fields names the cells of a row that the student works out.
func (w Words) Fields() []string {
	fields := []string{w.T("practice.score"), w.T("practice.answer")}
	for _, symbol := range w.weightSymbols() {
		fields = append(fields, w.T("practice.new", "weight", symbol))
	}
	return fields
}

// Symbols names the same cells as Fields does, for a narrow table.
func (w Words) Symbols() []string {
	return slices.Concat([]string{"s", w.T("practice.answer")}, w.weightSymbols())
}

// Key returns a row for each step: the cells that are given, and then those that Fields names.
// Numbers have every digit, so that the exercise takes them as they stand.
func (w Words) Key() (rows [][]string) {
	for _, s := range w.exercise.Steps {
		row := []string{w.Count(s.Number), w.Tuple(s.X...), w.Label(s.Label), w.Full(s.Score.Float()), w.Label(s.Answer)}
		for _, weight := range s.After.W {
			row = append(row, w.Full(weight.Float()))
		}
		if !w.Setup.NoBias {
			row = append(row, w.Full(w.ShownBias(s.After.B).Float()))
		}
		rows = append(rows, row)
	}
	return rows
}

// Describe names the series' rule, and each of its other conventions that is not at its default.
func (s Series) Describe(language *locale.Locale) string {
	return explain.Notation{Locale: language, Setup: s.setup}.Settings()
}

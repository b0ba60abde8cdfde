package main

import (
	"cmp"
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
)

// classes returns the labels to look for in a table: those of the flags, or else the
// model's own. As in any Choice, an empty negative stands for all the rest.
func (in *loaded) classes(flags dataset.Choice) dataset.Choice {
	if flags.Positive != "" {
		return flags
	}
	names := in.Names
	isRest := slices.ContainsFunc(locale.All(), func(l *locale.Locale) bool {
		return names.Negative == l.T("import.not", "class", names.Positive)
	})
	if isRest {
		names.Negative = ""
	}
	return dataset.Choice{Label: flags.Label, Positive: cmp.Or(names.Positive, "1"), Negative: cmp.Or(flags.Negative, names.Negative)}
}

// reportAccuracy compares the outputs with the table's labels, if it has any.
func (p *prediction) reportAccuracy(c console, features []dataset.Column, flags dataset.Choice) error {
	bar := c.progress("Comparing")
	column, labels, err := p.table.Labels(features, p.model.classes(flags), bar.proceed)
	bar.close()
	if labels == nil || err != nil {
		return err
	}
	scores, compared, correct := p.scores, 0, 0
	for row, label := range labels {
		if p.points[row] == nil {
			continue
		}
		if label != 0 {
			compared++
			if p.model.Tie.Answer(scores[0]) == label {
				correct++
			}
		}
		scores = scores[1:]
	}
	if compared > 0 {
		c.note("Correct: %s, by the labels in column %s.", accuracy(correct, compared), column)
	}
	if rest := len(p.scores) - compared; rest > 0 {
		c.note("Not counted: %s with no label, or of another class.", counted(rest, "row"))
	}
	return nil
}

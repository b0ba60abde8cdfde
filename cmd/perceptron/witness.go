package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// maxSpelledOut is the most features whose values a sentence can carry.
const maxSpelledOut = 3

func (a *analysis) listExamples(examples []int) string {
	return plural(len(examples), "example") + " " + list(examples, func(example int) string { return strconv.Itoa(a.number(example)) })
}

// describeWitness gives the proof that no line separates the classes, for a student to check.
func (a *analysis) describeWitness(t text) {
	space, v := a.in.split.Training, a.verdict
	var witness []int
	terms := map[int][]string{} // by label
	for _, s := range v.Witness {
		term := fmt.Sprint("example ", a.number(s.Example))
		if space.Dim() <= maxSpelledOut {
			term = english.Point(space.Features(s.Example)...)
		}
		label := space.Label(s.Example)
		terms[label] = append(terms[label], shareText(s.Share)+" × "+term)
		witness = append(witness, s.Example)
	}
	t.field("witness", "%s", a.listExamples(witness))
	if v.FixedBias && len(witness) == 1 {
		t.line("Its features are all 0, so no weights change its label × score, which is %s with labels ±1. That is too little for the rule.",
			english.Number(explain.WitnessMean(space, &v, a.in.conventions().Bias)))
		return
	}
	t.field("positive", "%s", cmp.Or(strings.Join(terms[1], " + "), "0"))
	t.field("negative", "%s", cmp.Or(strings.Join(terms[-1], " + "), "0"))
	if v.FixedBias {
		t.line("These two sums are equal. So for any weights, the weighted average of label × score over these examples, with labels ±1, is %s. That is too little for the rule.",
			english.Number(explain.WitnessMean(space, &v, a.in.conventions().Bias)))
		return
	}
	if a.in.NoBias || a.in.FixedBias {
		t.line("These two sums are equal. Weights that scored every positive example above 0 and every negative one below 0 would score them differently.")
		return
	}
	if space.Dim() > maxSpelledOut {
		t.line("These two weighted averages are the same point, which a %s would have to put on both of its sides.", a.in.boundary())
		return
	}
	t.line("These two weighted averages are the same point, %s, which a %s would have to put on both of its sides.", english.Tuple(v.Meet...), a.in.boundary())
	t.line("In algebra:")
	for _, example := range witness {
		t.line("  example %d needs %s", a.number(example), inequality(a.in.notation(), space.Features(example), space.Label(example)))
	}
	t.line("Multiply each row by its factor above, and add the rows of each class. The same sum must then be both %s 0 and %s 0.",
		a.in.notation().Comparison(1), a.in.notation().Comparison(-1))
}

// shareText prefers a short fraction, which can be checked by hand.
func shareText(share sim.Number) string {
	if fraction := share.Rat().RatString(); len(fraction) <= 9 {
		return fraction
	}
	return english.Number(share)
}

// inequality writes what an example asks of the weights, as in "w2 + b ≥ 0".
func inequality(n explain.Notation, x []float64, label int) string {
	var terms []string
	for j, value := range x {
		switch weight := fmt.Sprint("w", j+1); value {
		case 0:
		case 1:
			terms = append(terms, weight)
		default:
			terms = append(terms, english.Float(value)+" × "+weight)
		}
	}
	bias := map[scenario.Notation]string{scenario.BiasB: "b", scenario.BiasW0: "w0", scenario.Threshold: "−θ"}[n.Setup.Notation]
	return strings.ReplaceAll(strings.Join(append(terms, bias), " + "), "+ −", "− ") + " " + n.Comparison(label) + " 0"
}

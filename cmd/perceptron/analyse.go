package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

func analyseCommand(c console) *cobra.Command {
	var asJSON bool
	var separator []float64
	cmd := &cobra.Command{
		Use: "analyse [INPUT]", Aliases: []string{"analyze"}, Short: "Prove whether the classes are linearly separable",
		Example: "  perceptron analyse --preset belt --separator -1,0,22",
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "give the verdict as JSON")
	defineFlag(cmd, &separator, "separator", "LIST", "a line, as w1,w2,b, for its own margin and bound", parseNumbers)
	return withInput(c, cmd, needExamples(func(in *loaded) error {
		a := analysis{in: in}
		if in.HiddenLearns() { // The verdict is about any line over the inputs, whatever the network's biases do.
			in.NoBias, in.FixedBias = false, false
		}
		if cmd.Flags().Changed("separator") {
			if err := a.takeLine(separator); err != nil {
				return err
			}
		}
		a.verdict = in.verdict(c, 0)
		if !asJSON {
			return a.describe(c.out)
		}
		for _, caveat := range a.caveats() {
			c.note("%s", caveat)
		}
		return json.NewEncoder(c.out).Encode(a.forJSON())
	}))
}

type analysis struct {
	in       *loaded
	verdict  proof.Verdict
	given    *sim.Weights // the user's line, if any
	measured proof.Measurement
}

func (a *analysis) takeLine(values []float64) error {
	dim := a.in.split.Training.Dim()
	fixed := a.in.conventions().Bias.Float()
	if (a.in.NoBias || a.in.FixedBias) && len(values) == dim {
		values = append(values, fixed)
	}
	if len(values) != dim+1 {
		return fmt.Errorf("--separator needs %s and then the bias, and has %s", counted(dim, "weight"), counted(len(values), "number"))
	}
	if a.in.NoBias && values[dim] != 0 {
		return errors.New("with no bias, the last number of --separator must be 0")
	}
	if a.in.FixedBias && values[dim] != fixed {
		return fmt.Errorf("the bias is fixed, so the last number of --separator must be %s", report.Plain(fixed))
	}
	a.given = new(sim.FloatWeights(values[:dim], values[dim]))
	a.measured = a.in.conventions().Measure(a.in.split.Training, *a.given)
	return nil
}

type marginOf struct {
	Margin    *report.Measure `json:"margin,omitempty"`
	Bound     report.Measure  `json:"bound,omitempty"`
	Separator report.Line     `json:"separator"`
}

type share struct {
	Example int     `json:"example"`
	Share   float64 `json:"share"`
}

// verdictJSON is what analyse --json writes.
type verdictJSON struct {
	Separable *bool           `json:"separable"`
	Radius    *report.Measure `json:"radius,omitempty"`
	FixedBias bool            `json:"fixedBias,omitempty"` // The verdict is about that bias, and has no radius, margin or bound.
	*marginOf
	Witness   []share   `json:"witness,omitempty"`
	Separates *bool     `json:"separates,omitempty"`
	Best      *marginOf `json:"best,omitempty"`
}

func (a *analysis) forJSON() verdictJSON {
	v := a.verdict
	out := verdictJSON{Radius: a.figure(v.Radius), FixedBias: v.FixedBias}
	if v.Outcome != proof.Undecided || a.bounded() {
		out.Separable = new(v.Outcome != proof.Inseparable)
	}
	if v.Outcome == proof.Separable {
		out.marginOf = &marginOf{a.figure(v.Margin), report.Measure(v.Bound), report.LineOf(v.Separator)}
	}
	for _, s := range v.Witness {
		out.Witness = append(out.Witness, share{a.number(s.Example), s.Share.Float()})
	}
	if a.given != nil {
		out.Best, out.Separates = out.marginOf, &a.measured.Separates
		out.marginOf = &marginOf{a.figure(a.measured.Margin), report.Measure(a.measured.Bound), report.LineOf(*a.given)}
	}
	return out
}

// figure leaves R and γ out of a verdict about a fixed bias, which has none.
func (a *analysis) figure(value float64) *report.Measure {
	if a.verdict.FixedBias {
		return nil
	}
	return new(report.Measure(value))
}

// number returns the place of a training example among all the points, counting from 1.
func (a *analysis) number(example int) int { return a.in.split.Point(example) + 1 }

func (a *analysis) describe(w io.Writer) error {
	t := text{bufio.NewWriter(w)}
	v, boundary := a.verdict, a.in.boundary()
	switch {
	case v.Outcome == proof.Separable && v.FixedBias:
		t.line("%s", a.in.fill("Separable with the bias fixed at {bias}: some weights satisfy the rule."))
		t.field("solution", "%s", a.in.line(v.Separator))
	case v.Outcome == proof.Inseparable && v.FixedBias:
		t.line("%s", a.in.fill("Not separable with the bias fixed at {bias}: no weights satisfy the rule."))
		a.describeWitness(t)
	case v.Outcome == proof.Separable:
		t.line("Linearly separable: a %s separates the classes.", boundary)
		t.field("R", "%s, the length of the longest example", english.Measure(v.Radius))
		t.field("γ", "%s, the best margin", english.Measure(v.Margin))
		t.field("bound", "%s at most: Novikoff's %s is %s", updatesAllowed(v.Bound), a.in.notation().BoundFormula(), english.Measure(v.Bound))
		t.field("separator", "%s", a.in.line(v.Separator))
		t.field("support", "%s", a.listExamples(v.Support))
		if v.Band != nil {
			t.field("band", "the widest empty band reaches %s to each side", english.Measure(v.Band.Reach))
		}
	case v.Outcome == proof.Inseparable:
		t.line("Not linearly separable: no %s separates the classes.", boundary)
		a.describeWitness(t)
	case a.bounded():
		t.line("Linearly separable, as your %s shows. The best margin was not found within the limit on work.", boundary)
	default:
		t.line("Undecided: neither a separator nor a proof that there is none was found within the limit on work.")
	}
	if a.given != nil {
		a.describeGiven(t)
	}
	for _, caveat := range a.caveats() {
		t.line("%s", caveat)
	}
	return t.Flush()
}

func (a *analysis) describeGiven(t text) {
	yours := fmt.Sprintf("Your %s (%s)", a.in.boundary(), a.in.line(*a.given))
	if !a.measured.Separates {
		t.line("%s does not separate the classes, and so gives no bound: example %d is on it or on the wrong side.", yours, a.number(a.measured.Worst))
		return
	}
	if !a.bounded() {
		t.line("%s separates the classes, but gives no bound, because the bias is fixed.", yours)
		return
	}
	t.line("%s separates the classes. Every separator gives a true bound, and the best gives the tightest.", yours)
	t.field("its γ", "%s", english.Measure(a.measured.Margin))
	t.field("its bound", "%s at most: %s is %s", updatesAllowed(a.measured.Bound), a.in.notation().BoundFormula(), english.Measure(a.measured.Bound))
}

// bounded reports whether the user's line gives a bound.
func (a *analysis) bounded() bool { return a.measured.Separates && !a.verdict.FixedBias }

func (a *analysis) caveats() []string {
	in, facts := a.in, a.in.facts(a.verdict)
	separable := a.verdict.Outcome == proof.Separable || a.bounded()
	bounded := separable && !a.verdict.FixedBias
	var caveats []string
	add := func(wanted bool, caveat string) {
		if wanted && caveat != "" {
			caveats = append(caveats, caveat)
		}
	}
	add(!in.HiddenLearns(), in.featureNote())
	add(in.HiddenLearns() && in.Scale != sim.Unscaled, "The inputs are scaled, and a separator is for those values.")
	add(in.HiddenLearns(), "The verdict is about one unit on the inputs. The network's hidden units can bend its decision boundary, so it may do better.")
	add(bounded && in.Rule.HasSlope(), in.fill("The bound is for the perceptron's rules. It says nothing of the rule {rule}, which updates on every example."))
	add(in.HoldOut > 0, "The verdict is on the training examples alone.")
	add(bounded && !in.NoBias && !in.FixedBias, "R and γ count the bias as one more coordinate, so γ is not the width of a band.")
	add(bounded && in.Margin > 0, "m is the rule's margin, and η its rate.")
	add(bounded && in.Order == sim.Batch, "n is the number of examples, whose corrections a batch applies at once.")
	add(bounded, "The bound holds in exact arithmetic, from zero weights, at a constant rate and on unchanged data.")
	add(separable && !in.Rule.HasSlope(), wordings[facts.First(explain.Bounds)])
	add(facts.First(explain.StopReasons) == "train.tie", in.fill(zeroScoreCaveat))
	return caveats
}

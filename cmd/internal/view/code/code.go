// Package code shows the learning loop in Python, with the lines that a step ran and their values.
package code

import (
	"cmp"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// View is the listing.
var View = &scene.View{Name: "code", Draw: draw, Describe: describe, Showcase: scene.Showcase{Preset: "welcome", Steps: 1}}

// A listing is the program at one moment of the run.
type listing struct {
	explain.Wording
	program
	values  []string // for each line; "" if the step did not run it
	running []bool   // the lines at which the step has arrived
}

func listingOf(l *lab.Lab) listing {
	n := explain.Of(l)
	list := listing{program: programOf(n.Setup, l.Split().Training.Len())}
	list.Wording = list.wording(l)
	step := cmp.Or(l.Posed(), l.LastStep())
	var reached role
	switch {
	case l.Fast():
		step = nil
	case l.Progress().Status == sim.Converged:
		step = nil
		reached = stopping
	case l.Posed() != nil:
		reached = choosing
	case step != nil && step.Pass != nil && step.Updated:
		reached = applying
	case step != nil && (step.Mistake || step.Slope != nil):
		reached = shifting
	case step != nil:
		reached = comparing
	case l.Progress().Steps == 0:
		reached = starting
	}
	for _, line := range list.lines {
		value := ""
		if step != nil && line.role <= reached {
			value = valueOf(line, &step.Step, n)
		} else if line.role == stopping && reached == stopping {
			value = "True"
		}
		list.values = append(list.values, value)
		list.running = append(list.running, line.role != other && line.role == reached || line.role.updates() && reached == shifting)
	}
	return list
}

// valueOf returns what a line worked out in a step. Labels and outputs are written as the code has them.
func valueOf(l line, step *sim.Step, n explain.Notation) string {
	switch {
	case step.Slope != nil:
		return slopeValueOf(l, step, n)
	case l.role == choosing:
		return n.Join([]string{"x = " + n.Tuple(step.X...), "y = " + n.Label(step.Label)})
	case l.role == scoring:
		return "s = " + n.Number(step.Score)
	case l.role == answering:
		return "output = " + n.Count(outputOf(n.Setup.Rule, step.Answer))
	case l.role == subtracting:
		return "error = " + n.Count(step.Factor)
	case l.role == comparing && step.Mistake:
		return "True"
	case l.role == comparing:
		return "False"
	case l.role == applying && strings.HasPrefix(l.text, "w"):
		return "w = " + n.Tuple(step.After.W...)
	case l.role == applying:
		return "b = " + n.Number(step.After.B)
	case step.Mistake:
		return changeOf(l, step, n)
	}
	return ""
}

// changeOf returns what a line did to one weight or to the bias.
func changeOf(l line, step *sim.Step, n explain.Notation) string {
	switch {
	case l.role == updating && l.weight != allWeights && step.Pass != nil:
		return "→ " + n.Number(step.Pass.Sum.W[l.weight])
	case l.role == shifting && step.Pass != nil:
		return "→ " + n.Number(step.Pass.Sum.B)
	case l.role == updating && l.weight != allWeights:
		return n.Number(step.Before.W[l.weight]) + " → " + n.Number(step.After.W[l.weight])
	case l.role == shifting:
		return n.Number(step.Before.B) + " → " + n.Number(step.After.B)
	}
	return ""
}

// wording explains the names that the program takes for granted.
func (p *program) wording(l *lab.Lab) explain.Wording {
	n := explain.Of(l)
	w := explain.Wording{Title: n.T("view.code.title")}
	w.Note(n.T("view.code.data", "positive", n.Label(1), "negative", n.Label(-1), "target", p.target()))
	if n.Setup.HiddenLearns() {
		w.Note(n.T("view.code.network"))
	}
	if !n.Setup.Straight() && !n.Setup.HiddenLearns() || n.Setup.Scale != sim.Unscaled {
		w.Note(n.T("view.code.mapped"))
	}
	if n.Setup.Order != sim.Cyclic && n.Setup.Order != sim.FirstMistake {
		w.Note(n.T("view.code.order." + n.Setup.Order.String()))
	}
	if n.Setup.Notation != scenario.BiasB && !n.Setup.NoBias {
		w.Note(n.T("view.code.notation." + n.Setup.Notation.String()))
	}
	if n.Setup.Stop != (scenario.Stop{}) {
		w.Note(n.T("view.code.stop"))
	}
	if p.namesStart() && !n.Setup.HiddenLearns() {
		w.Note(n.T("view.code.start"))
	}
	if l.Progress().Amended {
		w.Note(n.T("view.code.edited"))
	}
	return w
}

func describe(l *lab.Lab) string {
	list := listingOf(l)
	var sentences []string
	for i, line := range list.lines {
		text := line.text
		if list.values[i] != "" {
			text += " # " + list.values[i]
		}
		if list.running[i] {
			text = l.Locale().T("view.code.running", "code", text)
		}
		sentences = append(sentences, strings.TrimSuffix(text, ":")+";")
	}
	return list.Spoken(sentences...)
}

package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Package explain judges a run with a slope and chooses the advice, as it does for the page. This file turns its buttons into flags.

// slopeAdvice says what the loss has done, why examples are still wrong, and what to try. The verdict may be nil.
func (in *loaded) slopeAdvice(v *proof.Verdict) (lines []string) {
	p, facts, watch := in.run.Progress(), in.facts(proof.Verdict{}), cmp.Or(in.losses, &lossWatch{})
	if p.Steps == 0 && p.Status != sim.Diverged {
		return []string{wordings["train.unstarted"]}
	}
	facts.Verdict = v
	trend := watch.trend(in)
	j := facts.JudgeDescent(in.notation(), learn.Choose(learners.All(), in.Scenario), in.run.Model(), watch.first, trend)
	says := func(id string) bool { return slices.Contains(j.Headlines, id) }
	course := ""
	switch {
	case p.Status == sim.Diverged:
		lines = []string{in.divergence()}
	case says("headline.loss-grown"):
		lines = []string{fmt.Sprintf("The loss has grown: it was %s before step %s, and is now %s.", lossText(watch.first), english.Count(watch.firstStep+1), lossText(in.loss()))}
	case says("headline.loss-still"):
		course = english.T("headline.loss-still")
	case says("headline.loss-flat"):
		course = english.T("headline.loss-flat")
	case trend.Trend == learn.Falling:
		course = "The loss has fallen"
	case trend.Trend == learn.Rising:
		course = "The loss has risen"
	}
	astray := lines != nil
	if course != "" {
		lines = []string{fmt.Sprintf("%s: it was %s after epoch %s, and is now %s.", course, lossText(trend.From), english.Count(trend.FromEpoch), lossText(trend.To))}
	}
	if !astray && (facts.Mistakes == 0 || j.AdviceID == "advice.stopped") {
		return lines
	}
	inseparable := !astray && v != nil && v.Outcome == proof.Inseparable && !in.HiddenLearns()
	if inseparable && !in.FixedBias {
		lines = append(lines, in.fill("Not linearly separable: no {boundary} separates the classes. “perceptron analyse” shows the examples that prove it."))
	}
	if j.AdviceID != "" {
		lines = append(lines, strings.ReplaceAll(j.Text, "\u00a0", " "))
	}
	var remedies []string
	hopeless := slices.Contains([]string{"advice.origin", "advice.one-unit", "advice.equal-units", "advice.long-steps"}, j.AdviceID)
	if !astray && !inseparable && !hopeless && !says("headline.loss-still") {
		remedies = []string{"  more --epochs"}
	}
	for _, button := range j.Actions {
		if !inseparable || j.AdviceID != "" {
			remedies = append(remedies, "  "+in.flagsFor(button))
		}
	}
	if remedies != nil {
		lines = append(append(lines, "Try:"), remedies...)
	}
	return lines
}

// flagsFor says how to do what a button of the page does.
func (in *loaded) flagsFor(button explain.Action) string {
	switch button.Type {
	case "restart":
		changes, _ := button.Value.(map[string]string)
		var flags []string
		for _, name := range slices.Sorted(maps.Keys(changes)) {
			flags = append(flags, "--"+name, changes[name])
		}
		if in.resumed {
			flags = append(flags, "--restart")
		}
		return strings.Join(flags, " ") + ", which may need more --epochs"
	case "random-weights":
		return fmt.Sprintf("--hidden %d --seed %d, for another start", len(in.Hidden), in.Seed+1)
	case "hidden":
		return fmt.Sprintf("--hidden %v, for one more unit", button.Value)
	case "zero-weights":
		return "--weights zeros --bias 0"
	case "network":
		return "--rule logistic --activation tanh --hidden 4, for a hidden layer that learns"
	case "lift":
		return "--lift 'x1*x2', for a curved decision boundary"
	case "use-bias":
		return "--no-bias=false, for a bias"
	case "fixed-bias":
		return "--fixed-bias=false, so that the bias learns"
	}
	return fmt.Sprintf("--%s %v", button.Type, button.Value)
}

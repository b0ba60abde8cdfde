package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// This file words a run under a rule with a slope. Such a run never converges, so it is judged by its loss.

// trendEpochs is the fewest epochs over which a loss is said to fall or to have stopped falling.
const trendEpochs = 20

// A lossWatch notes the loss where training begins, and at the epoch's end halfway to its limit.
type lossWatch struct {
	first, midway       float64
	firstStep, midEpoch int
	passedMidway        bool
}

func (in *loaded) loss() float64 { return learn.Loss(in.run.Model(), in.split.Training) }

// watchLoss returns nil unless the rule has a slope.
func (in *loaded) watchLoss() *lossWatch {
	if !in.Rule.HasSlope() {
		return nil
	}
	p := in.run.Progress()
	epochs := in.run.StepsWithin(in.Limit()) / max(1, in.split.Training.Len())
	return &lossWatch{first: in.loss(), firstStep: p.Steps, midEpoch: p.Epochs + max(1, epochs/2)}
}

// allow cuts a batch of steps short at the midway epoch, and notes the loss once the run is there.
func (w *lossWatch) allow(in *loaded, steps int) int {
	if w == nil || w.passedMidway {
		return steps
	}
	if left := in.run.StepsTo(w.midEpoch); left > 0 {
		return min(steps, left)
	}
	w.midway, w.passedMidway = in.loss(), true
	return steps
}

func (in *loaded) slopeHeadline(o report.Outcome) string {
	effort := counted(o.Epochs, "epoch") + " and " + counted(o.Steps, "step")
	switch {
	case in.run.Progress().Status == sim.Diverged:
		return "Diverged after " + effort + ". These are the last finite weights."
	case o.Correct == o.Examples:
		return "All correct at the limit, after " + effort + "."
	}
	return "Stopped at the limit, after " + effort + "."
}

func lossText(loss float64) string {
	if math.IsInf(loss, 0) || math.IsNaN(loss) {
		return "too large for float64"
	}
	return english.Float(loss)
}

func (in *loaded) writeLoss(t text) {
	t.field("mean loss", "%s", lossText(in.loss()))
	if in.split.Test.Len() > 0 {
		t.field("test loss", "%s", lossText(learn.Loss(in.run.Model(), in.split.Test)))
	}
}

// divergence says why the run has stopped, and what to try.
func (in *loaded) divergence() string {
	return fmt.Sprintf("The run diverges: step %s would make a score or a weight too large for float64.\n%s",
		english.Count(in.run.Progress().Steps+1), in.smallerSteps())
}

// noteDivergence is for the commands whose result just ends where the run diverges.
func (in *loaded) noteDivergence(c console) {
	if in.run.Progress().Status == sim.Diverged {
		c.note("%s", in.divergence())
	}
}

// smallerSteps offers remedies for a loss that grows. Only for the delta rule on one unit is a rate known to be too large.
func (in *loaded) smallerSteps() string {
	cause, rate := "", "a smaller --rate"
	if safe := learn.SafeRate(in.Settings, in.split.Training); in.Rule == sim.Delta && !in.HiddenLearns() && in.Rate > safe && safe > 0 {
		cause = fmt.Sprintf("The rate is too large: above %s, a step on the longest example makes its own error larger.\n", english.Digits(safe, 3))
		rate += ", such as " + strconv.FormatFloat(math.Pow10(int(math.Floor(math.Log10(safe/2)))), 'g', -1, 64)
	}
	if in.Scale != sim.Standardise && in.Window == 0 {
		rate += ", or --scale standardise"
	}
	if in.resumed {
		rate += ". Add --restart, to leave these weights behind"
	}
	return cause + "Try " + rate + "."
}

// slopeAdvice says what the loss has done, and what is known of why examples are still wrong.
func (in *loaded) slopeAdvice(inseparable func() bool) (lines []string) {
	p, w, now := in.run.Progress(), in.losses, in.loss()
	allCorrect := in.run.Model().Correct(in.split.Training) == in.split.Training.Len()
	switch {
	case p.Status == sim.Diverged:
		return []string{in.divergence()}
	case p.Steps == 0:
		return []string{"The run has made no step. To train, give --epochs above 0."}
	case learn.TrendOf(w.first, now) == learn.Rising && p.Steps-w.firstStep >= in.split.Training.Len():
		return []string{fmt.Sprintf("The loss has more than doubled. Before step %s it was %s.", english.Count(w.firstStep+1), lossText(w.first)), in.smallerSteps()}
	}
	trend := learn.Unknown
	if w.passedMidway && p.Epochs-w.midEpoch >= trendEpochs {
		trend = learn.TrendOf(w.midway, now)
		verb := map[learn.Trend]string{learn.Falling: "has fallen", learn.Flat: "has stopped falling", learn.Rising: "has risen"}[trend]
		lines = append(lines, fmt.Sprintf("The loss %s: it was %s after epoch %s, and is now %s.", verb, lossText(w.midway), english.Count(w.midEpoch), lossText(now)))
	}
	switch stuck := in.stuckUnits(); {
	case allCorrect, in.Stop.Reached(p) && stuck == nil:
	case stuck != nil:
		lines = append(append(lines, stuck...), in.anotherStart())
	case !in.HiddenLearns() && inseparable():
		lines = append(lines, in.fill("Not linearly separable: no {boundary} separates the classes. “perceptron analyse” shows the examples that prove it."))
		if in.Straight() {
			lines = append(lines, "Hidden units can bend the decision boundary: try --hidden 4.")
		}
	case trend == learn.Rising:
		lines = append(lines, in.smallerSteps())
	case trend == learn.Flat && in.HiddenLearns():
		lines = append(lines, in.anotherStart())
	case trend == learn.Flat:
		lines = append(lines, "This rule lowers the loss, and does not count mistakes. Try another --rate or --scale.")
	case in.Scale == sim.Unscaled && in.Window == 0:
		lines = append(lines, "Try more --epochs, or --scale standardise, which often needs far fewer.")
	default:
		lines = append(lines, "Try more --epochs.")
	}
	return lines
}

func (in *loaded) anotherStart() string {
	return fmt.Sprintf("Try another start, or more units: --hidden %d with another --seed.", min(sim.MaxLearningUnits, max(4, len(in.Hidden))))
}

// stuckUnits names the hidden units that are sure to learn nothing of their own.
func (in *loaded) stuckUnits() (lines []string) {
	name := func(k int) string { return fmt.Sprint("h", k+1) }
	if j, k, found := learn.EqualUnits(in.run.Model()); found {
		lines = append(lines, fmt.Sprintf("The units %s and %s have the same weights. Every step corrects them alike, so they stay equal.", name(j), name(k)))
	}
	if dead := learn.DeadUnits(in.run.Model(), in.split.Training); len(dead) > 0 {
		lines = append(lines, "These relu units give 0 for every example, so they have no slope and never change: "+list(dead, name)+".")
	}
	return lines
}

// hiddenNote says what the hidden units are, and whether they learn.
func (in *loaded) hiddenNote() string {
	units := counted(len(in.Hidden), "hidden unit")
	if in.Activation != slope.Step {
		units = strings.Replace(units, "hidden", "hidden "+in.Activation.String(), 1)
	}
	switch {
	case in.HiddenLearns():
		return "The weights are for the outputs of " + units + ". Hidden units learn by backpropagation."
	case in.Rule.HasSlope():
		return "The features are the outputs of " + units + ". Step units do not learn: they have no slope."
	}
	return "The features are the outputs of " + units + ". Hidden units do not learn: the rule needs a label, and they have none."
}

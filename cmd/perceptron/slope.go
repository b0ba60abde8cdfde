package main

import (
	"fmt"
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// This file words a run under a rule with a slope. Such a run never converges, so it is judged by its loss.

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

// divergence says why the run has stopped.
func (in *loaded) divergence() string {
	return fmt.Sprintf("The run diverges: step %s would make a score or a weight too large for float64.", english.Count(in.run.Progress().Steps+1))
}

// noteDivergence is for the commands whose result just ends where the run diverges.
func (in *loaded) noteDivergence(c console) {
	if in.run.Progress().Status == sim.Diverged {
		c.note("%s", strings.Join(in.slopeAdvice(nil), "\n"))
	}
}

// trend compares the present loss with that halfway.
func (w *lossWatch) trend(in *loaded) lab.LossTrend {
	if !w.passedMidway {
		return lab.LossTrend{}
	}
	return lab.TrendBetween(w.midEpoch, in.run.Progress().Epochs, w.midway, in.loss())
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

package main

import (
	"bufio"
	"io"
	"math"
	"strings"
	"time"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// verdict proves whether the classes are separable. It gives up after the limit, unless that is 0.
func (in *loaded) verdict(c console, limit time.Duration) proof.Verdict {
	bar, began := c.progress("Proving"), time.Now()
	defer bar.close()
	return proof.Analyse(in.split.Training, !in.NoBias, func() bool {
		return bar.show(0) && (limit == 0 || time.Since(began) < limit)
	})
}

// boundCaveat says why Novikoff's bound does not cover this run, if it does not.
func (in *loaded) boundCaveat() string {
	start := in.Start
	if in.NoBias {
		start.B = sim.Number{}
	}
	switch {
	case in.run.Progress().Amended:
		return "The bound needs a constant rate and unchanged data, and this run was changed after it began."
	case !start.IsZero():
		return "The bound is for a run from zero weights, and this one starts elsewhere."
	}
	return ""
}

const zeroScoreCaveat = "With no bias, zero-one can still converge, with a positive example that scores exactly 0."

func (in *loaded) mayConvergeOnZeroScore() bool { return in.NoBias && in.Rule == sim.ZeroOne }

// advise says why a run has not converged, and what to try.
func (in *loaded) advise(w io.Writer, v proof.Verdict) error {
	t := text{bufio.NewWriter(w)}
	switch {
	case v.Outcome == proof.Inseparable:
		if in.mayConvergeOnZeroScore() {
			t.line("No %s strictly separates the classes. %s", in.boundary(), zeroScoreCaveat)
		} else {
			t.line("Not linearly separable: no %s separates the classes, so more epochs will not make the run converge.", in.boundary())
		}
		t.line("Try:\n  %s", strings.Join(in.remedies(), "\n  "))
	case v.Outcome == proof.Undecided:
		t.line("Whether a %s separates the classes was not decided here. Try “perceptron analyse”, which has no time limit, or more --epochs.", in.boundary())
	case in.run.Progress().Status == sim.Cycling:
		t.line("A %s does separate the classes: the weights repeat only because float64 rounding cancels the updates.", in.boundary())
		t.line("Try --arithmetic exact, a larger --rate or smaller --weights.")
	default:
		t.line("A %s does separate the classes, so this run is slow, not impossible.", in.boundary())
		if in.boundCaveat() == "" && !math.IsInf(v.Bound, 0) {
			t.line("In exact arithmetic it needs at most %s updates (Novikoff's bound).", english.Measure(v.Bound))
		}
		if in.Scale == sim.Standardise || in.NoBias || !in.Straight() {
			t.line("Try more --epochs.")
		} else {
			t.line("Try more --epochs, or --scale standardise, which often needs far fewer.")
		}
	}
	return t.Flush()
}

func (in *loaded) remedies() []string {
	var remedies []string
	if in.NoBias {
		remedies = append(remedies, "a bias, so that the decision boundary can leave the origin")
	}
	const pocketSize = 10_000 // Beyond this the pocket is slow, as it scores every example after each update.
	if in.Learner == sim.Perceptron && in.split.Training.Len() <= pocketSize {
		remedies = append(remedies, "--learner pocket, which keeps the best weights seen")
	} else if in.Learner == sim.Perceptron {
		remedies = append(remedies, "--learner averaged, whose weights are steadier")
	}
	switch {
	case len(in.Hidden) > 0:
		remedies = append(remedies, "more --hidden units, or another --seed")
	case in.Straight() && in.Inputs() == 1:
		remedies = append(remedies, "--lift 'x1^2', for two thresholds")
	case in.Straight():
		remedies = append(remedies, "--lift 'x1*x2,x1^2,x2^2', for a curved decision boundary")
	}
	return append(remedies, "“perceptron analyse”, to see the examples that prove it")
}

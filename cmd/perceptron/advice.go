package main

import (
	"bufio"
	"io"
	"math"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim/proof"
)

// verdict proves whether the classes are separable. It gives up after the limit, unless that is 0.
func (in *loaded) verdict(c console, limit time.Duration) proof.Verdict {
	bar, began := c.progress("Proving"), time.Now()
	defer bar.close()
	return in.conventions().Analyse(in.split.Training, func() bool {
		return bar.show(0) && (limit == 0 || time.Since(began) < limit)
	})
}

func (in *loaded) conventions() proof.Conventions {
	return learn.Conventions(in.Settings, in.run.Model())
}

// facts returns what the table of sentences in package explain asks about the run.
func (in *loaded) facts(v proof.Verdict) *explain.Facts {
	examples := in.split.Training
	return &explain.Facts{Setup: in.Scenario, Examples: examples, Progress: in.run.Progress(), Verdict: &v,
		Bias: in.run.Model().Units().Output.B, Mistakes: examples.Len() - in.run.Model().Correct(examples)}
}

// wordings are the command line's words for the table's sentences. They name flags where the page has buttons.
var wordings = map[string]string{
	"train.tie":        "No {boundary} strictly separates the classes. " + zeroScoreCaveat,
	"train.impossible": "Not linearly separable: no {boundary} separates the classes, so more epochs will not make the run converge.",
	"train.rounding": "A {boundary} does separate the classes: the weights repeat only because float64 rounding cancels the updates.\n" +
		"Try --arithmetic exact, a larger --rate or smaller --weights.",
	"train.repeats": "The weights repeat, so more epochs will not make the run converge. " +
		"Try “perceptron analyse”, which has no time limit, to learn whether a {boundary} separates the classes.",
	"train.fixed-impossible": "With the bias fixed at {bias}, no weights satisfy the rule, so more epochs will not make the run converge.\n" +
		"Try another --bias, or leave out --fixed-bias. “perceptron analyse” shows the examples that prove it.",
	"train.fixed-cycle": "With the bias fixed at {bias}, some weights satisfy the rule, but this run repeats and misses them.\n" +
		"Try another --rate, or leave out --fixed-bias.",
	"train.fixed": "With the bias fixed at {bias}, some weights satisfy the rule, but a run may never reach them.\n" +
		"Try more --epochs or another --rate, or leave out --fixed-bias.",
	"train.stopped":     "The run ends where --updates or --steps asks.",
	"train.unstarted":   "The run has made no step. To train, give --epochs above 0.",
	"train.all-correct": "The current weights get every training example right, but converging takes an epoch with no update. Try more --epochs.",
	"train.slow":        "A {boundary} does separate the classes, so this run is slow, not impossible.",
	"train.unfinished":  "A {boundary} does separate the classes, so on paper the run converges if it goes on.",
	"train.undecided": "Whether a {boundary} separates the classes was not decided here. " +
		"Try “perceptron analyse”, which has no time limit, or more --epochs.",

	"page.use-bias":    "a bias, so that the decision boundary can leave the origin",
	"advice.free-bias": "no --fixed-bias, so that the decision boundary can leave the origin",
	"advice.pocket":    "--learner pocket, which keeps the best weights seen",
	"train.more-units": "more --hidden units, or another --seed",
	"advice.window":    "a --window, or a larger one, so that each feature sees more cells at once",
	"train.square":     "--lift 'x1^2', for two thresholds",
	"train.curve":      "--lift 'x1*x2,x1^2,x2^2', for a curved decision boundary",

	"verdict.bound-fixed":    "No bound holds for a fixed bias: the steps can be too long, so a run may never reach a solution.",
	"verdict.bound-amended":  "The bound needs a constant rate and unchanged data, and this run was changed after it began.",
	"verdict.bound-start":    "The bound is for a run from zero weights, and this one starts elsewhere.",
	"verdict.bound-rounding": "Rounding in float64 has taken this run past the bound.",
	"verdict.rounding-loop":  "Rounding in float64 makes this run repeat.",
}

const zeroScoreCaveat = "With no bias, {rule} can still converge, with a {tie} example that scores exactly 0."

// fill puts the run's own words into a wording.
func (in *loaded) fill(wording string) string {
	_, bias := in.shownBias(in.run.Model().Units().Output.B)
	return english.Fill(wording, "boundary", in.boundary()+in.hiddenSpace(), "rule", in.Rule.String(), "tie", in.Tie.String(), "bias", bias)
}

// advise says why a run has not converged, and what to try.
func (in *loaded) advise(w io.Writer, v proof.Verdict) error {
	t, facts := text{bufio.NewWriter(w)}, in.facts(v)
	reason, remedies := facts.First(explain.StopReasons), facts.All(explain.Remedies)
	if reason != "" {
		t.line("%s", in.fill(wordings[reason]))
	}
	switch reason {
	case "train.tie", "train.impossible":
		t.line("Try:")
		for _, remedy := range remedies {
			if words := in.remedy(remedy); words != "" {
				t.line("  %s", words)
			}
		}
		t.line("  “perceptron analyse”, to see the examples that prove it")
	case "train.slow", "train.unfinished":
		if facts.First(explain.Bounds) == explain.BoundHolds && !math.IsInf(v.Bound, 0) {
			t.line("In exact arithmetic it needs at most %s (Novikoff's bound).", updatesAllowed(v.Bound))
		}
		if reason == "train.slow" && slices.Contains(remedies, "advice.standardise") {
			t.line("Try more --epochs, or --scale standardise, which often needs far fewer.")
		} else {
			t.line("Try more --epochs.")
		}
	}
	return t.Flush()
}

// remedy words a remedy for data that no boundary separates. It is empty for those that only speed a run up.
func (in *loaded) remedy(id string) string {
	const pocketSize = 10_000 // Beyond this the pocket is slow, as it scores every example after each update.
	if id == "advice.pocket" && in.split.Training.Len() > pocketSize {
		return "--learner averaged, whose weights are steadier"
	}
	return wordings[id]
}

// updatesAllowed writes a bound as a whole number of updates.
func updatesAllowed(bound float64) string {
	count := explain.Notation{Locale: english}.Updates(bound)
	if count == "1" {
		return "1 update"
	}
	return count + " updates"
}

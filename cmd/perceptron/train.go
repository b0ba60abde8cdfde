package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

func trainCommand(c console) *cobra.Command {
	var asJSON bool
	var save string
	cmd := &cobra.Command{
		Use: "train [INPUT]", Short: "Run the perceptron, or a rule with a slope, and give the outcome",
		Example: `  perceptron train parts.csv --scale standardise --save model.json
  perceptron train --preset xor --lift 'x1*x2' --json
  perceptron train --preset xor --rule logistic --hidden 4 --activation tanh --rate 0.5`,
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "give the outcome as JSON")
	cmd.Flags().StringVar(&save, "save", "", "write the scenario and its run to `FILE`, to continue or to predict with")
	return withInput(c, cmd, needExamples(func(in *loaded) error {
		began := time.Now()
		if err := in.trainAndSave(c, save); err != nil {
			return err
		}
		took := time.Since(began)
		if err := in.writeOutcome(c.out, asJSON); err != nil || in.run.Progress().Status == sim.Converged {
			return err
		}
		// The proof behind the advice must not take much longer than the training did.
		verdict := func() proof.Verdict { return in.verdict(c, max(5*time.Second, 2*took)) }
		w := c.out
		if asJSON {
			w = c.notes
		}
		if !in.Rule.HasSlope() {
			return in.advise(w, verdict())
		}
		var v *proof.Verdict
		if examples := in.split.Training; in.run.Progress().Status != sim.Diverged && in.run.Model().Correct(examples) < examples.Len() {
			proved := verdict()
			v = &proved
		}
		t := text{bufio.NewWriter(w)}
		for _, line := range in.slopeAdvice(v) {
			t.line("%s", line)
		}
		return t.Flush()
	}))
}

// trainAndSave trains, and writes the run to a file unless the path is empty. Ctrl-C
// then ends the training early, and the steps made so far are saved.
func (in *loaded) trainAndSave(c console, path string) error {
	if path == "" {
		return in.train(c)
	}
	// A scenario may be saved over itself, which is how a run is continued.
	if err := c.checkOutput(path, in.tablePath); err != nil {
		return err
	}
	if in.editedByFlags {
		in.History = nil // Scripts rely on a run that is continued staying in format 1.
		c.note("The file will not hold the steps before the new rate. To keep them, change the rate with “perceptron export --format scenario”.")
	}
	interrupted, release := holdInterrupts()
	defer release()
	if err := in.trainUntil(c, interrupted); err != nil {
		return err
	}
	if err := disk.Replace(path, in.Write); err != nil || !interrupted() {
		return cannotWrite(path, err)
	}
	return interruptedError{fmt.Errorf("interrupted after %s. The run is saved in %s: give that file to “perceptron train” to continue",
		counted(in.run.Progress().Steps, "step"), path)}
}

// train takes the run to its end or its limit.
func (in *loaded) train(c console) error { return in.trainUntil(c, func() bool { return false }) }

// A roundingFinder is a run that can tell when a step hangs on rounding, as sim.Run can.
type roundingFinder interface {
	AdvanceToRounding(steps int) bool
}

// trainUntil is train, but asks every few hundredths of a second whether to stop early.
func (in *loaded) trainUntil(c console, stop func() bool) error {
	if in.hasLaterEdits() {
		if _, err := in.replay(c); err != nil {
			return err
		}
	}
	bar, run, limit := c.progress("Training"), in.run, in.Limit()
	total, doubtful := run.StepsTo(in.Epochs), 0
	noteOvershoot(c, "epoch", run.Progress().Epochs, limit.Epochs)
	noteOvershoot(c, "update", run.Progress().Updates, limit.Updates)
	noteOvershoot(c, "step", run.Progress().Steps, limit.Steps)
	// Looking for a step that hangs on rounding is slower than training, so only the first steps are checked.
	finder, _ := run.(roundingFinder)
	checkedTo := run.Progress().Steps + 400_000/max(2, in.split.Training.Dim())
	in.losses = in.watchLoss()
	maxBatch := max(1, 1<<26/run.Traits().StepCost)
	for batch := 1; run.StepsWithin(limit) > 0 && !run.Done() && !stop(); {
		began := time.Now()
		run.SkipLaps(run.StepsWithin(limit))
		steps, p := in.losses.allow(in, min(batch, run.StepsWithin(limit))), run.Progress()
		if finder == nil || in.Rule.HasSlope() || doubtful > 0 || p.Steps >= checkedTo {
			run.Advance(steps)
		} else if finder.AdvanceToRounding(min(steps, checkedTo-p.Steps)) {
			doubtful = run.Progress().Steps
		}
		// The cost of a step changes along a run, so the batch must also be able to shrink.
		if took := time.Since(began); took < progressDelay/16 {
			batch = min(2*batch, maxBatch)
		} else if took > progressDelay/4 {
			batch = max(1, batch/2)
		}
		bar.proceed(total-run.StepsTo(in.Epochs), total)
	}
	bar.close()
	in.Scenario = learn.Saved(in.Scenario, in.run)
	return in.checkArithmetic(c, doubtful)
}

func noteOvershoot(c console, unit string, made, limit int) {
	if made > limit {
		c.note("The saved run has made %s already, and --%ss is the total. To stop earlier, add --restart.", counted(made, unit), unit)
	}
}

// checkArithmetic returns an error for an overflow. It also notes the first step
// that depends on rounding, whose number is doubtful, or 0 if there is none.
func (in *loaded) checkArithmetic(c console, doubtful int) error {
	if p := in.run.Progress(); p.Status == sim.Overflowed {
		return fmt.Errorf("overflow at step %s: a weight, a score or a sum is too large for float64; try a smaller --rate, smaller --weights or --scale standardise",
			english.Count(p.Steps+1))
	}
	if doubtful > 0 {
		c.note("Step %s depends on rounding: in float64 its score is within rounding error of %s, so the run may differ from the exact one, "+
			"which --arithmetic exact gives.", english.Count(doubtful), map[bool]string{false: "0", true: "the margin"}[in.Margin > 0])
	}
	return nil
}

func (in *loaded) writeOutcome(w io.Writer, asJSON bool) error {
	o := report.OutcomeOf(in.Scenario, in.split, in.run)
	if in.run.Progress().Status == sim.Running {
		o.Status = "limit"
	}
	if asJSON {
		return json.NewEncoder(w).Encode(o)
	}
	t := text{bufio.NewWriter(w)}
	effort := counted(o.Epochs, "epoch") + " and " + counted(o.Updates, "update")
	switch status := in.run.Progress().Status; {
	case in.Rule.HasSlope():
		t.line("%s", in.slopeHeadline(o))
	case status == sim.Converged:
		t.line("Converged after %s.", effort)
	case status == sim.Cycling:
		t.line("Cycling: the weights repeat with a period of %s. Stopped after %s.", counted(o.Cycle.Period, "epoch"), effort)
	default:
		t.line("Not converged: stopped at the limit, after %s.", effort)
	}
	result := learn.Answering(in.run).Units().Output
	t.field("rule", "%s, %s order, rate %s, %s arithmetic%s", in.Rule, in.Order, inFull(sim.Float(in.Rate)), in.Arithmetic, in.conventionNote())
	if o.Current != nil {
		t.field("learner", "%s", in.Learner)
	}
	in.writeWeights(t, result.W)
	if !in.NoBias {
		name, value := in.shownBias(result.B)
		t.field(name, "%s", value)
	}
	if o.Test == nil {
		t.field("correct", "%s", accuracy(o.Correct, o.Examples))
	} else {
		t.field("training", "%s", accuracy(o.Correct, o.Examples))
		t.field("test", "%s", accuracy(o.Test.Correct, o.Test.Examples))
	}
	if in.Rule.HasSlope() {
		in.writeLoss(t)
	}
	if current := in.run.Model().Units().Output; o.Current != nil {
		t.field("current", "%s; correct %s", in.line(current), accuracy(o.Current.Correct, o.Examples))
	}
	for j, unit := range in.run.Model().Units().Hidden {
		t.field(fmt.Sprint("unit h", j+1), "%s", weightsAndBias(unit))
	}
	if note := in.featureNote(); note != "" {
		t.line("%s", note)
	}
	return t.Flush()
}

func accuracy(correct, examples int) string {
	if examples == 0 {
		return "no examples"
	}
	return fmt.Sprintf("%s of %s (%s)", english.Count(correct), english.Count(examples), english.Percent(float64(correct)/float64(examples)))
}

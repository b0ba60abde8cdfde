package check

import (
	"iter"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// runWork bounds one run, in the units of learn.Traits. A step also costs stepWork for being explained.
const (
	runWork  = 16_000_000
	stepWork = 15
	// reworkWork is what it costs, for each weight, to work a step out again from the table's own numbers.
	reworkWork = 60
)

// A place is the part of the run that one row stands for.
type place struct {
	kind          placeKind
	step          learn.Step // This is its last step.
	first         int        // This is the number of the first step since the row above.
	before, after sim.Weights
	stale         sim.Weights // These are the weights from before the last update ahead of the step.
	mistakes      tally       // These are counted only for an epoch.

	// Under a slope, the weights before the place are those before the step with the number opens, whose working is opening.
	opens   int
	opening *sim.SlopeStep
	recent  []learn.Step // These are the latest steps, up to the place's last.

	// An epoch has these if the table may give its loss.
	examples *sim.Space
	losses   [len(epochLossKinds)]float64
}

type placeKind int

const (
	inRun   placeKind = iota
	atStart           // No step has been made.
	pastEnd           // The run has converged, so its weights stay as they are.
)

// An outcome is how far one reading of the table agrees with a run.
type outcome struct {
	reading
	agreed, cells int      // So many rows agree, and they hold so many cells that were compared.
	last          place    // This is the place of the last row that agrees.
	earlier       []*place // These are as in a stretch.
	fault         *column  // This is the first wrong cell of the next row, or nil.
	faultPlace    place
	share         float64 // This much of the wrong row agrees.
	unfinished    bool    // The run could not be followed as far as the next row.
	recovered     int     // So many rows agree again straight after the wrong one.
	carried       bool    // Some cell differs from the run, but follows from the table's own rounded numbers.
	borneOut      bool    // Several rows agree, so the columns are likely to be what they were taken for.
}

func (o *outcome) isRight() bool { return o.fault == nil && !o.unfinished }

func (o *outcome) merit() float64 { return merit(o.agreed+o.recovered, o.share, o.doubt) }

// merit ranks the outcomes of different readings. No part of a row is worth as much as some doubt.
func merit(agreed int, share, doubt float64) float64 { return float64(agreed) + 0.4*share - doubt }

// A run is a scenario's steps, which can be gone through once.
type run struct {
	steps    iter.Seq[learn.Step]
	trainer  learn.Trainer
	examples *sim.Space
}

type opener func(scenario.Scenario) (run, error)

// fromStart ignores where the scenario would stop, since a table may go on for longer.
func fromStart(s scenario.Scenario) (run, error) {
	split, trainer, err := learners.Open(s)
	if err != nil {
		return run{}, err
	}
	return run{onwards(trainer), trainer, split.Training}, nil
}

func onwards(trainer learn.Trainer) iter.Seq[learn.Step] {
	return func(yield func(learn.Step) bool) {
		step, ok := trainer.Step()
		for ok && yield(step) {
			step, ok = trainer.Step()
		}
	}
}

// withEdits opens a run that was edited on its way, from the first step that is known.
func (c *checker) withEdits(s scenario.Scenario) (run, error) {
	record, err := timeline.Open(learn.Choose(learners.All(), s), s)
	if err != nil {
		return run{}, err
	}
	record = record.Replayed(c.Proceed).Through(s.Limit())
	trainer := record.At.Fork()
	return run{func(yield func(learn.Step) bool) {
		for step := range record.StepsAfter(0) {
			if !yield(step) {
				return
			}
		}
		onwards(trainer)(yield)
	}, trainer, record.At.Split.Training}, nil
}

// hold holds every reading against a run, and returns the best outcome.
func (c *checker) hold(s scenario.Scenario, open opener) (outcome, error) {
	best, err := c.bestReading(s, open)
	if err != nil {
		return best, err
	}
	best = c.withUnnamedColumns(best, s, open)
	best.borneOut, best.recovered = best.agreed+best.recovered > 1, 0 // The rows after the wrong one serve only to choose the reading.
	return best, nil
}

// bestReading is hold, but for the columns that only their values can explain.
func (c *checker) bestReading(s scenario.Scenario, open opener) (outcome, error) {
	kind := biasKindOf(s)
	if c.readings[kind] == nil {
		c.readings[kind] = c.sheet.readings(kind)
	}
	if len(c.readings[kind]) == 0 && c.sheet.network {
		return outcome{}, locale.Fail("check.no-network")
	}
	if len(c.readings[kind]) == 0 {
		return outcome{}, locale.Fail("check.no-weights", "want", c.sheet.features)
	}
	r, err := open(s)
	if err != nil {
		return outcome{}, err
	}
	return c.follow(r, c.readings[kind], nil), nil
}

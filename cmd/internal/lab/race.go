package lab

import (
	"time"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// A race runs a rival, which differs in one setting, on the lab's clock. To be
// fair, both start afresh whenever anything is changed.
type race struct {
	kind     string
	setup    scenario.Scenario
	split    scenario.Split
	run      *sim.Run
	overtime int // steps that the rival has made since the lab's own run ended
}

// RaceKind returns the setting in which the rival differs.
func (l *Lab) RaceKind() string {
	if l.view.Race == "" {
		return scenario.Races()[0]
	}
	return l.view.Race
}

func rivalOf(s scenario.Scenario, kind string) scenario.Scenario {
	switch kind {
	case "scale":
		s.Scale = other(s.Scale, sim.Unscaled, sim.Centre)
	case "rate":
		s.Rate = other(s.Rate, 1, 0.1)
	case "rule":
		s.Rule = other(s.Rule, sim.PlusMinus, sim.ZeroOne)
	case "order":
		s.Order = other(s.Order, sim.Cyclic, sim.Shuffled)
	case "arithmetic":
		s.Arithmetic = other(s.Arithmetic, sim.Float64, sim.Exact)
	}
	return s
}

// other returns the usual value, or the alternative if that is the one in use.
func other[T comparable](inUse, usual, alternative T) T {
	if inUse == usual {
		return alternative
	}
	return usual
}

func (l *Lab) racing() bool { return l.view.Panel == "race" }

func (l *Lab) updateRace() {
	if !l.racing() {
		l.race = nil
		return
	}
	if l.race != nil && l.race.kind == l.RaceKind() {
		return
	}
	if last := l.timeline.chapters[len(l.timeline.chapters)-1]; last.state.Amended {
		_ = l.undoable("", false, func() error { l.restart(); return nil })
	}
	l.race = nil
	setup := rivalOf(l.Setup(), l.RaceKind())
	// Points too large to centre have no rival; the view says so.
	if split, run, err := setup.Open(); err == nil {
		l.race = &race{kind: l.RaceKind(), setup: setup, split: split, run: run}
	}
}

func (r *race) behind(clock int) bool {
	return r != nil && !r.run.Done() && r.run.Progress().Steps < clock
}

// catchUp moves the rival towards the clock, with at most so many real steps.
func (r *race) catchUp(clock, steps int) {
	if r.behind(clock) {
		r.run.SkipLaps(clock - r.run.Progress().Steps)
		r.run.Advance(min(steps, clock-r.run.Progress().Steps))
	}
}

// runOvertime moves the clock on, as far as the rival gets in so many steps.
func (r *race) runOvertime(clock, steps int) {
	r.catchUp(clock+steps, steps)
	r.overtime += max(0, r.run.Progress().Steps-clock)
}

func (r *race) rewind(clock int) {
	if r == nil {
		return
	}
	if r.overtime = 0; r.run.Progress().Steps > clock {
		r.run = must(sim.New(r.split.Training, r.setup.Settings, r.setup.Start))
	}
}

func (r *race) work(l *Lab, deadline time.Time) {
	for r.behind(l.Clock()) && time.Now().Before(deadline) {
		l.timed(sim.MaxSteps, func(steps int) { r.catchUp(l.Clock(), steps) })
	}
}

// Runner is one side of a race.
type Runner struct {
	Setup    scenario.Scenario
	Split    scenario.Split
	Weights  sim.Weights
	Progress sim.Progress
	Verdict  *proof.Verdict // nil while it is being worked out or is hidden
}

// Runners returns the lab's own run and, in a race, its rival.
func (l *Lab) Runners() []Runner {
	runners := []Runner{{l.Setup(), l.at.split, l.Weights(), l.Progress(), l.Verdict()}}
	if r := l.race; r != nil {
		rival := Runner{r.setup, r.split, r.run.Weights(), r.run.Progress(), nil}
		rival.Setup.Names, rival.Setup.View = l.words.names, l.view
		if l.Verdict() != nil {
			rival.Verdict = l.inquiry.rival.result()
		}
		runners = append(runners, rival)
	}
	return runners
}

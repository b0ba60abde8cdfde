package lab

import (
	"strconv"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// A race runs a rival, which differs in one setting, step for step with the lab's
// own run. To be fair, both begin again whenever anything is edited.
type race struct {
	setting  string
	setup    scenario.Scenario
	learner  learn.Learner
	split    scenario.Split
	run      learn.Trainer
	overtime int // The rival has made so many steps since the lab's own run ended.
}

func (l *Lab) racing() bool { return l.view.Panel == "race" }

// RaceRestarts counts the times that the run was begun again because a rival could not catch up with it.
func (l *Lab) RaceRestarts() int { return l.raceRestarts }

// updateRace starts or ends the race, as the view asks.
func (l *Lab) updateRace() {
	if !l.racing() || l.timeline.Unreplayed != nil {
		l.race = nil
		return
	}
	name := setting.RaceName(l.Setup())
	if l.race != nil && l.race.setting == name && l.race.setup.Stop.Limit() == l.words.stop.Limit() {
		return
	}
	// The rival can catch up only with a run that has no edit, and that is known and not too long to make again.
	if l.timeline.Last().Start() > 0 || l.at.Steps() > timeline.MaxReplay {
		before := l.snapshot(true)
		before.view.Panel = "" // Undo also ends the race, which would otherwise begin the run again at once.
		l.history.remember(before, "")
		l.raceRestarts++
		_ = l.restart() // The settings in force have been checked.
	}
	l.race = nil
	setup, err := setting.Rival(l.Setup())
	if err != nil {
		return
	}
	// Points may be too large for the rival's setting. There is then no rival, and the view says so.
	learner := learn.Choose(learners.All(), setup)
	split, run, err := learn.Open(learner, setup)
	if err == nil && setup.Rule.HasSlope() && setup.Rule != l.Setup().Rule {
		setup.Rate = rivalRate(setup.Settings, split.Training)
		run, err = learner.Open(setup, split)
	}
	if err == nil {
		l.race = &race{setting: name, setup: setup, learner: learner, split: split, run: run}
	}
}

// rivalRate returns a round rate for a rival whose rule has a slope. The rate of another rule would
// not be fair to it: the perceptron's usual 1 makes the delta rule diverge on nearly any data. It takes
// a twentieth of the rate at which a step can overshoot, so that noisy points do not throw it about.
func rivalRate(s sim.Settings, examples *sim.Space) float64 {
	most := learn.SafeRate(s, examples) / 20
	if s.Rule == sim.Logistic {
		most *= 4 // The sigmoid's slope is at most 1/4.
	}
	if !(most > 0 && most < 1) {
		return 1
	}
	text := strconv.FormatFloat(most, 'e', 6, 64)
	rate, _ := strconv.ParseFloat(text[:1]+text[8:], 64) // This keeps its first digit and its exponent.
	return rate
}

func (r *race) ended() bool { return r.run.Done() || r.setup.Stop.Reached(r.run.Progress()) }

// behind reports whether the rival has yet to reach a step. Like the other methods, it takes a nil race.
func (r *race) behind(step int) bool {
	return r != nil && !r.ended() && r.run.Progress().Steps < step
}

// catchUp moves the rival towards a step. It skips laps freely, and makes at most so many steps.
func (r *race) catchUp(step, most int) {
	if r.behind(step) {
		limit := r.setup.Stop.Limit()
		limit.Steps = min(limit.Steps, step)
		r.run.SkipLaps(r.run.StepsWithin(limit))
		r.run.Advance(min(most, r.run.StepsWithin(limit)))
	}
}

// runOvertime takes the rival up to so many steps past a step that the lab's own run cannot pass.
func (r *race) runOvertime(step, most int) {
	r.catchUp(step+most, most)
	r.overtime += max(0, r.run.Progress().Steps-step)
}

// rewind begins the rival again if it is past a step, so that catchUp can bring it there.
func (r *race) rewind(step int) {
	if r == nil {
		return
	}
	r.overtime = 0
	if r.run.Progress().Steps > step {
		r.run, _ = r.learner.Open(r.setup, r.split) // updateRace made the same call.
	}
}

// Runner is one side of a race.
type Runner struct {
	Setup    scenario.Scenario
	Split    scenario.Split
	Model    learn.Model
	Progress sim.Progress
	Verdict  *proof.Verdict // It is nil while it is being worked out or is hidden.
}

// Runners returns the lab's own run and, in a race, its rival.
func (l *Lab) Runners() []Runner {
	runners := []Runner{{l.Setup(), l.at.Split, l.Model(), l.Progress(), l.Verdict()}}
	if r := l.race; r != nil {
		rival := Runner{r.setup, r.split, r.run.Model(), r.run.Progress(), nil}
		rival.Setup.Names, rival.Setup.Notation, rival.Setup.View = l.words.names, l.words.notation, l.view
		if l.Verdict() != nil {
			rival.Verdict = l.proof.rival.result()
		}
		runners = append(runners, rival)
	}
	return runners
}

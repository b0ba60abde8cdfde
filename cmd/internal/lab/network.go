package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Network begins again on the same points, with a hidden layer that learns.
var Network = command.Bare("network", (*Lab).makeNetwork, command.Edits, command.Jumps)

const (
	// fewPoints is the most points that a network takes at a rate that suits a logic gate.
	fewPoints = 8
	// A start is tried for trialEpochs, which Play shows in a few seconds.
	trialEpochs = 60
	// trialCost bounds the work on the starts of one size of network, counted in plain steps over two
	// features. It is a count and not a time, so that every machine chooses the same start.
	trialCost = 2_000_000
	maxTrials = 50
)

func (l *Lab) makeNetwork() error {
	s, err := networkSettings(l.Setup())
	if err == nil {
		s, err = withGoodStart(s)
	}
	if err == nil {
		err = l.restartWith(s, l.at.Segment.Points)
	}
	if err == nil {
		l.pause()
		l.view.Speed = max(l.Speed(), networkSpeed(len(s.Points)))
		// Pictures need the whole stage for the units' weights. The bound is the perceptron's alone.
		if s.Grid.Width == 0 && (l.view.Panel == "" || l.view.Panel == "bound") {
			l.view.Panel = "space"
		}
	}
	return err
}

// withGoodStart tries seeded starts, the smallest networks first. It takes the first that soon
// answers every training point rightly or, if none does, the one that answers the most.
func withGoodStart(base scenario.Scenario) (best scenario.Scenario, err error) {
	counts, mostCorrect := []int{2, 4, 8}, -1
	if len(base.Points)*base.Inputs() > trialCost/50 {
		counts = []int{8} // There is no time to compare, and the largest is the likeliest to learn.
	}
	for _, count := range counts {
		for trial, spent := 0, 0; trial < maxTrials && spent < trialCost; trial++ {
			s := base
			s.Seed += uint64(trial)
			if err := drawn(count).Apply(&s); err != nil {
				return s, err
			}
			s.Seed = base.Seed // It also chooses the points to hold out.
			split, run, err := learners.Open(s)
			if err != nil {
				return s, err
			}
			cost := run.Traits().StepCost
			run.Advance(min(run.StepsTo(trialEpochs), trialCost/cost))
			spent += cost * run.Progress().Steps
			if correct := run.Model().Correct(split.Training); correct > mostCorrect {
				best, mostCorrect = s, correct
			}
			if mostCorrect == split.Training.Len() {
				return best, nil
			}
		}
	}
	return best, nil
}

// networkSettings returns a scenario with all that a network needs but its hidden units.
func networkSettings(s scenario.Scenario) (scenario.Scenario, error) {
	changes := [][2]string{{"window", "none"}, {"rule", "logistic"}, {"loss", "log"}, {"activation", "tanh"},
		{"use-bias", "true"}, {"fixed-bias", "false"}, {"rate", "0.5"}}
	if len(s.Points) > fewPoints {
		// A table is often sorted by class, and a long run of one class would undo what the other taught.
		changes = append(changes, [2]string{"rate", "0.1"}, [2]string{"order", "shuffled"})
	}
	large := func(e sim.Example) bool { return slices.Max(e.X) > 2 || slices.Min(e.X) < -2 }
	if slices.ContainsFunc(s.Points, large) {
		changes = append(changes, [2]string{"scale", "standardise"})
	} else if s.Inputs() > 2 {
		changes = append(changes, [2]string{"scale", "centre"}) // What all the points share would swamp what tells them apart.
	}
	for _, c := range changes {
		if err := setting.Named(c[0]).To(c[1]).Apply(&s); err != nil {
			return s, err
		}
	}
	s.Start = sim.Weights{}
	return s, nil
}

// networkSpeed returns the slowest speed at which Play makes several epochs a second.
func networkSpeed(points int) int {
	speed := fastSpeed + 1
	for speed < scenario.MaxSpeed && paces[speed-1].update*float64(points) > 0.2 {
		speed++
	}
	return speed
}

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
	// fewPoints is the most points that a network takes at a rate and a pace that suit a logic gate.
	fewPoints = 8
	// trialCost bounds the work of trying one start, counted in plain steps over two features.
	// It is a count and not a time, so that every machine chooses the same start.
	trialCost   = 1_500_000
	trialEpochs = 100
)

// makeNetwork tries a few starts, the smallest networks first. It takes the first that soon
// answers every training point rightly or, if none does, the one that answers the most.
func (l *Lab) makeNetwork() error {
	base, err := networkSettings(l.Setup())
	if err != nil {
		return err
	}
	best, mostCorrect := base, -1
	for try, count := range []int{2, 2, 2, 2, 2, 2, 4, 4, 8, 8} {
		s := base
		s.Seed += uint64(try)
		if err := drawn(count).Apply(&s); err != nil {
			return err
		}
		s.Seed = base.Seed // It also chooses the points to hold out.
		split, run, err := learners.Open(s)
		if err != nil {
			return err
		}
		run.Advance(min(run.StepsTo(trialEpochs), trialCost/run.Traits().StepCost))
		if correct := run.Model().Correct(split.Training); correct > mostCorrect {
			best, mostCorrect = s, correct
		}
		if mostCorrect == split.Training.Len() {
			break
		}
	}
	if err := l.restartWith(best, l.at.Segment.Points); err != nil {
		return err
	}
	l.pause()
	l.view.Speed = max(l.Speed(), networkSpeed(len(best.Points)))
	return nil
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

package bound

import (
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/sim"
)

// replayedSteps bounds the work of a replay, counted in plain steps over two features.
const replayedSteps = 20_000

// replayedUpdates is as many as a chart can tell apart.
const replayedUpdates = 200

// A replay goes through a segment's first updates, which the timeline does not keep.
type replay struct {
	run     learn.Trainer
	samples []scene.Place
}

// samplesOf returns the length of (w, b) by the number of updates since a segment began. It has
// each of the first updates and of the latest, and the ends of epochs in between.
func samplesOf(l *lab.Lab, segment *timeline.Segment) []scene.Place {
	now := l.Progress()
	sample := func(updates int, w sim.Weights) scene.Place {
		return scene.Place{float64(updates - segment.State.Updates), length(w)}
	}
	early := lab.Recall(l, segment, func() *replay {
		setup := l.Setup()
		setup.Run = &segment.State
		run, _ := segment.Learner.Open(setup, l.Split()) // the timeline has opened the same state
		return &replay{run, []scene.Place{sample(segment.State.Updates, segment.State.Weights)}}
	})
	last := min(now.Steps, segment.Start()+replayedSteps/early.run.Traits().StepCost)
	for early.run.Progress().Steps < last && !early.run.Done() && len(early.samples) <= replayedUpdates {
		before := early.run.Progress().Updates
		early.run.Advance(1)
		if early.run.Progress().Updates > before {
			early.samples = append(early.samples, sample(before+1, early.run.Model().Units().Output))
		}
	}
	samples := slices.Clone(early.samples[:min(len(early.samples), now.Updates-segment.State.Updates+1)])
	for _, mark := range l.Timeline().Marks {
		if mark.Steps > segment.Start() && mark.Steps <= now.Steps {
			samples = append(samples, sample(mark.Updates, mark.Weights))
		}
	}
	updates := now.Updates
	trail := l.Trail()
	for _, step := range slices.Backward(trail) {
		if step.Updated && step.Number > segment.Start() && step.Number <= now.Steps && trail[len(trail)-1].Number >= now.Steps {
			samples = append(samples, sample(updates, step.After))
			updates--
		}
	}
	samples = append(samples, sample(now.Updates, l.Model().Units().Output))
	sorting.By(samples, func(p scene.Place) float64 { return p[0] })
	return slices.Compact(samples)
}

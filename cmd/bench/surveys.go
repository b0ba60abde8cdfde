package main

import (
	"fmt"
	"time"

	"example.com/perceptron/cmd/bench/measure"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// surveys times the learner and the order that need every example's side after each
// update. Their baseline is what their definitions say: to score every example.
func surveys() ([]measure.Row, error) {
	var rows []measure.Row
	for _, count := range []int{10_000, 100_000} {
		points, err := dataset.Generate(dataset.Recipe{Shape: "blobs", Count: count, Margin: 0.5, Noise: 0.05, Seed: 1})
		if err != nil {
			return rows, err
		}
		for _, c := range []struct {
			name     string
			settings sim.Settings
			target   float64
		}{
			{"pocket", sim.Settings{Rate: 1, Learner: sim.Pocket}, 10},
			{"random-mistake", sim.Settings{Rate: 1, Order: sim.RandomMistake}, 3},
		} {
			ratio, times, err := measure.Compare(5, plainSurvey(points), updateTimer(points, c.settings))
			if err != nil {
				return rows, err
			}
			rows = append(rows, measure.AtLeast(fmt.Sprintf("an update of %s against scoring all %d points", c.name, count), c.target, ratio,
				fmt.Sprintf("%.0f and %.0f µs", times[1], times[0])))
		}
	}
	return rows, nil
}

const surveyedUpdates = 10_000

// updateTimer returns a function that gives the microseconds for one update, with the steps
// that lead to it. Each round has a new space, so the making of its caches counts too.
func updateTimer(points []sim.Example, settings sim.Settings) func() (float64, error) {
	return func() (float64, error) {
		space, err := sim.NewSpace(points, 2, sim.FeatureMap{}, sim.Float64)
		if err != nil {
			return 0, err
		}
		began := time.Now()
		run, err := sim.New(space, settings, sim.Weights{})
		if err != nil {
			return 0, err
		}
		run.TrainWithin(sim.Limit{Epochs: sim.NoLimit, Steps: sim.NoLimit, Updates: surveyedUpdates})
		if p := run.Progress(); p.Status != sim.Running || p.Updates != surveyedUpdates {
			return 0, fmt.Errorf("the run ends as %+v", p)
		}
		return 1e6 * time.Since(began).Seconds() / surveyedUpdates, nil
	}
}

// plainSurvey returns a function that gives the microseconds for a bare loop to list the mistakes
// of one line. The lines are those that the rule goes through.
func plainSurvey(points []sim.Example) func() (float64, error) {
	flat := make([][3]float64, len(points))
	for i, p := range points {
		flat[i] = [3]float64{p.X[0], p.X[1], float64(p.Label)}
	}
	return func() (float64, error) {
		const lines = 1000
		var w1, w2, b float64
		mistakes := make([]int, 0, len(flat))
		began := time.Now()
		for line := range lines {
			mistakes = mistakes[:0]
			for i := range flat {
				if p := &flat[i]; p[2]*(w1*p[0]+w2*p[1]+b) <= 0 {
					mistakes = append(mistakes, i)
				}
			}
			if len(mistakes) == 0 {
				return 0, fmt.Errorf("line %d separates the noisy points", line)
			}
			p := flat[mistakes[line*7919%len(mistakes)]]
			w1, w2, b = w1+p[2]*p[0], w2+p[2]*p[1], b+p[2]
		}
		return 1e6 * time.Since(began).Seconds() / lines, nil
	}
}

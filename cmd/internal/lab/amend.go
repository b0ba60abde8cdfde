package lab

import (
	"reflect"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A change is what an edit makes of the lab.
type change struct {
	setup   scenario.Scenario
	points  *pointList
	weights *sim.Weights // set by hand; nil keeps the current ones
	afresh  bool
}

func (l *Lab) unchanged() change { return change{setup: l.Setup(), points: l.at.chapter.points} }

// apply checks a change and carries the run on through it. Weights mean nothing
// under another feature map, so a new map starts the run afresh.
func (l *Lab) apply(c change) error {
	was := l.at
	at, err := was.mapped(c.setup, c.points)
	if err != nil {
		return err
	}
	if c.weights != nil {
		c.setup.Start = *c.weights
	}
	c.setup.Start = carryOver(c.setup.Start, was.chapter.setup.FeatureMap, c.setup.FeatureMap, c.setup.Inputs())
	weights := l.Weights()
	if c.weights != nil {
		weights = *c.weights
	}
	afresh := c.afresh || l.racing() || was.steps() == 0 || !reflect.DeepEqual(c.setup.FeatureMap, was.chapter.setup.FeatureMap)
	if afresh {
		at.run, err = sim.New(at.split.Training, c.setup.Settings, c.setup.Start)
	} else {
		at.run, err = was.run.Amend(at.split.Training, c.setup.Settings, weights)
	}
	if err != nil {
		return err
	}
	at.chapter = newChapter(c.setup, c.points, at.run.State())
	l.preview = false
	if afresh {
		l.begin(at)
		return nil
	}
	settings := c.setup.Settings
	settings.Rate = was.chapter.setup.Rate
	at.chapter.edited = at.split.Training != was.split.Training || c.weights != nil || settings != was.chapter.setup.Settings ||
		was.chapter.edited && was.chapter.start() == was.steps()
	l.continueWith(at)
	return nil
}

// continueWith cuts the timeline at the cursor and goes on from there.
func (l *Lab) continueWith(at cursor) {
	l.at, l.timeline, l.posed = at, l.timeline.with(at.chapter), false
	l.timeline.note(&l.at)
	l.trail = slices.DeleteFunc(slices.Clone(l.trail), func(s sim.Step) bool { return s.Number > at.steps() })
	if l.backfill != nil && l.backfill.chapter.start() >= at.steps() {
		l.backfill = nil
	}
	motion := l.playback.motion
	l.playback.interrupt()
	if !at.chapter.edited {
		l.playback.motion = motion
	}
}

// carryOver keeps the starting weight of each feature that both maps have.
func carryOver(start sim.Weights, from, to sim.FeatureMap, inputs int) sim.Weights {
	before, after := from.Names(inputs), to.Names(inputs)
	if len(start.W) == 0 || slices.Equal(before, after) {
		return start
	}
	if (len(from.Hidden) == 0) != (len(to.Hidden) == 0) {
		return sim.Weights{}
	}
	kept := sim.Weights{W: make([]sim.Number, len(after)), B: start.B}
	for j, name := range after {
		if i := slices.Index(before, name); i >= 0 {
			kept.W[j] = start.W[i]
		}
	}
	return kept
}

// restart returns to the starting weights, and keeps points, settings and view.
func (l *Lab) restart() {
	c := l.unchanged()
	c.afresh = true
	must(0, l.apply(c))
}

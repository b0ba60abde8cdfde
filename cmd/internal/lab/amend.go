package lab

import (
	"cmp"
	"slices"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// An edit is what the settings, the points and the weights are to become. Every
// command that changes one of them builds an edit and passes it to apply.
type edit struct {
	setup   scenario.Scenario
	points  []scenario.PointChange
	weights *sim.Weights  // It is nil unless they were set by hand.
	hidden  []sim.Weights // If hidden units learn, theirs are set with them.
}

// apply checks an edit, and then either carries the run on with it or begins the run again.
// An edit that changes nothing leaves the run and its future alone.
func (l *Lab) apply(e edit) error {
	was := l.at.Segment
	effect, onlySettings := setting.Compare(was.Setup, e.setup), len(e.points) == 0 && e.weights == nil
	if onlySettings && effect == setting.None {
		return nil
	}
	points, err := was.Points.Change(e.points...)
	if err != nil {
		return err
	}
	if len(e.points) > 0 && e.setup.Window > 0 {
		e.setup.Points = points.Flat()
		setting.Refit(was.Setup, &e.setup)
	}
	if !slices.Equal(was.Setup.Detectors, e.setup.Detectors) {
		effect = setting.Restarts // The weights were for other detectors.
	}
	if e.setup.Aside != was.Setup.Aside {
		effect = setting.Restarts // An edit on the timeline does not hold what is set aside.
	}
	before, jump := l.timeline, l.playback.jump
	if effect == setting.Restarts || learn.Choose(learners.All(), e.setup) != was.Learner || l.racing() || l.at.Steps() == 0 {
		err = l.restartWith(e.setup, points)
	} else {
		err = l.amend(e, points)
	}
	if err == nil && jump != nil && onlySettings && effect == setting.Continues {
		jump.to = l.timeline.StopOf(before.StepAt(jump.to))
		l.playback.jump = jump // A jump goes on at the new rate, as Play does.
	}
	return err
}

// amend carries the run on. All that is edited between two steps is one edit, made in
// the state that the step left. A drag so ends alike whichever way it went, and can be saved as its end.
func (l *Lab) amend(e edit, points *timeline.Points) error {
	from := l.at
	whole := scenario.Edit{Step: from.Steps(), Conditions: e.setup.Conditions(), Points: e.points, Weights: e.weights, Hidden: e.hidden}
	if earlier := l.timeline.EditAt(l.stop()); earlier != nil {
		from = l.cursorBeforeEdit()
		whole.Points, whole.Weights = joinChanges(earlier.Edit.Points, e.points), cmp.Or(e.weights, earlier.Edit.Weights)
		if e.hidden == nil {
			whole.Hidden = earlier.Edit.Hidden
		}
	}
	at, err := from.Amend(whole, points, l.at)
	if err == nil {
		l.continueWith(from.Segment, at)
	}
	return err
}

// cursorBeforeEdit returns the stop before the current one. It is kept, so that a drag does not map the old points again and again.
func (l *Lab) cursorBeforeEdit() timeline.Cursor {
	type place struct {
		segment *timeline.Segment
		steps   int
	}
	segment, state := l.timeline.Checkpoint(l.stop() - 1)
	return Recall(l, place{segment, state.Steps}, func() timeline.Cursor { return l.at.At(segment, state) })
}

// joinChanges appends changes to earlier ones. Those of one point in a row become one.
func joinChanges(earlier, changes []scenario.PointChange) []scenario.PointChange {
	joined := slices.Clone(earlier)
	for _, c := range changes {
		if last := len(joined) - 1; last >= 0 && joined[last].Index == c.Index && joined[last].New != nil && c.Old != nil && c.New != nil {
			joined[last].New = c.New
		} else {
			joined = append(joined, c)
		}
	}
	return joined
}

// begin starts a new timeline at a cursor.
func (l *Lab) begin(at timeline.Cursor) {
	l.at = at
	l.timeline = timeline.New(at.Segment)
	l.backfill, l.trail, l.race = nil, nil, nil
	l.posed, l.rateJustSet = false, false
	l.playback.interrupt()
}

// continueWith cuts the timeline within a segment, and goes on from a cursor there.
func (l *Lab) continueWith(after *timeline.Segment, at timeline.Cursor) {
	l.at = at
	l.timeline = l.timeline.With(after, at.Segment)
	l.timeline.Note(at)
	l.trail = slices.DeleteFunc(slices.Clone(l.trail), func(s learn.Step) bool { return s.Number > at.Steps() })
	if l.backfill != nil {
		l.startBackfill()
	}
	l.posed, l.rateJustSet = false, false
	motion := l.playback.motion
	l.playback.interrupt()
	if !at.Segment.Edited {
		l.playback.motion = motion // The line goes on swinging while the rate slides.
	}
}

// restart returns to the starting weights, and keeps points, settings and view.
func (l *Lab) restart() error { return l.restartWith(l.Setup(), l.at.Segment.Points) }

func (l *Lab) restartWith(s scenario.Scenario, points *timeline.Points) error {
	at, err := l.at.Begin(timeline.NewSegment(learn.Choose(learners.All(), s), s, points))
	if err == nil {
		l.begin(at)
	}
	return err
}

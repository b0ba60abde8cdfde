package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// An edit is what the settings, the points and the weights are to become. Every
// command that changes one of them builds an edit and passes it to apply.
type edit struct {
	setup   scenario.Scenario
	points  *timeline.Points
	model   learn.Model // It is nil unless weights were set by hand.
	restart bool
}

// newSegment returns a segment that has no state yet.
func (l *Lab) newSegment(s scenario.Scenario, points *timeline.Points) *timeline.Segment {
	s.Points, s.Run = nil, nil
	return &timeline.Segment{Setup: s, Points: points, Learner: learn.Choose(l.options.Learners, s)}
}

// apply checks an edit, and then either carries the run on with it or begins the run again.
func (l *Lab) apply(e edit) error {
	was, segment := l.at.Segment, l.newSegment(e.setup, e.points)
	at, err := l.at.Into(segment)
	if err != nil {
		return err
	}
	effect := setting.Compare(was.Setup, segment.Setup)
	restart := e.restart || effect == setting.Restarts || segment.Learner != was.Learner || l.racing() || l.at.Steps() == 0
	switch {
	case restart:
		at.Run, err = segment.Learner.Open(e.setup, at.Split)
	case e.model != nil:
		at.Run, err = l.at.Run.Amend(e.setup, at.Split, e.model)
	default:
		at.Run, err = l.at.Run.Amend(e.setup, at.Split, l.Model())
	}
	if err != nil {
		return err
	}
	segment.State = at.Run.State()
	l.rateJustSet = false
	if restart {
		l.begin(at)
		return nil
	}
	editedHereBefore := was.Edited && was.Start() == l.at.Steps()
	segment.Edited = effect > setting.Continues || e.points != was.Points || e.model != nil || editedHereBefore
	l.continueWith(at)
	return nil
}

// begin starts a new timeline at a cursor.
func (l *Lab) begin(at timeline.Cursor) {
	l.at = at
	l.timeline = timeline.New(at.Segment)
	l.backfill, l.trail, l.race = nil, nil, nil
	l.posed = false
	l.playback.interrupt()
}

// continueWith cuts the timeline at a cursor and goes on from there.
func (l *Lab) continueWith(at timeline.Cursor) {
	l.at = at
	l.timeline = l.timeline.With(at.Segment)
	l.timeline.Note(at)
	l.trail = slices.DeleteFunc(slices.Clone(l.trail), func(s learn.Step) bool { return s.Number > at.Steps() })
	if l.backfill != nil && l.backfill.Segment.Start() >= at.Steps() {
		l.backfill = nil
	}
	l.posed = false
	motion := l.playback.motion
	l.playback.interrupt()
	if !at.Segment.Edited {
		l.playback.motion = motion // The line goes on swinging while the rate slides.
	}
}

// restart returns to the starting weights, and keeps points, settings and view.
func (l *Lab) restart() error { return l.restartWith(l.Setup()) }

func (l *Lab) restartWith(s scenario.Scenario) error {
	return l.apply(edit{setup: s, points: l.at.Segment.Points, restart: true})
}

// Package lab is the simulator's state and the commands that change it:
// editing, playback, the timeline, undo, the verdict and the race. It draws
// nothing and words nothing but its errors.
package lab

import (
	"time"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// MaxPoints is the most points that a lab holds.
const MaxPoints = 200_000

// Lab is one scenario at work. What its methods return is for reading only;
// Do and Tick are the ways to change it.
type Lab struct {
	locale *locale.Locale
	words  words
	view   scenario.View

	timeline timeline
	at       cursor
	backfill *cursor // replays an opened run from its start, to chart it
	trail    []sim.Step
	history  history
	playback playback
	inquiry  *inquiry
	race     *race

	revealed bool // the verdict, where the scenario hides it
	posed    bool // the next step is shown as a question
	preview  bool // the rate was just changed
	revision int
	derived  derived
	recalled map[any]any // by the type of a recollection
}

// words are the parts of a scenario that the timeline leaves alone.
type words struct {
	preset, title, note string
	names               scenario.Names
}

func wordsOf(s scenario.Scenario) words { return words{s.Preset, s.Title, s.Note, s.Names} }

// New returns a lab on a scenario, paused at its saved place.
func New(s scenario.Scenario, l *locale.Locale) (*Lab, error) {
	lab := &Lab{locale: l, recalled: map[any]any{}}
	if err := lab.open(s); err != nil {
		return nil, err
	}
	lab.work(commandBudget)
	return lab, nil
}

// Open replaces the scenario. It can be undone.
func (l *Lab) Open(s scenario.Scenario) error {
	return l.command(func() error {
		return l.undoable("", true, func() error { return l.open(s) })
	})
}

func (l *Lab) open(s scenario.Scenario) error {
	if len(s.Points) > MaxPoints {
		return locale.Fail("lab.too-many", "limit", MaxPoints)
	}
	split, run, err := s.Open()
	if err != nil {
		return err
	}
	s = preset.Translate(s, l.locale)
	l.words, l.view = wordsOf(s), s.View
	l.playback, l.revealed = playback{}, false
	here := newChapter(s, newPointList(s.Points), run.State())
	l.begin(cursor{chapter: here, points: s.Points, split: split, run: run})
	if p := run.Progress(); p.Steps > 0 && !p.Amended {
		first, _ := sim.New(split.Training, s.Settings, s.Start) // s.Open has made the same call
		l.backfill = &cursor{chapter: newChapter(s, here.points, first.State()), points: s.Points, split: split, run: first}
		l.timeline = newTimeline(l.backfill.chapter).with(here)
	}
	if l.view.Region == [4]float64{} {
		l.fit()
	}
	return nil
}

// begin starts a new timeline at the cursor.
func (l *Lab) begin(at cursor) {
	l.at, l.timeline = at, newTimeline(at.chapter)
	l.backfill, l.trail, l.race, l.posed = nil, nil, nil, false
	l.playback.interrupt()
}

// Close ends the lab's background work.
func (l *Lab) Close() {
	l.inquiry.cancel()
	l.inquiry = nil
}

// Locale returns the reader's language.
func (l *Lab) Locale() *locale.Locale { return l.locale }

// SetLocale changes the language, and with it the words of a preset.
func (l *Lab) SetLocale(language *locale.Locale) {
	l.locale = language
	l.words = wordsOf(preset.Translate(l.Setup(), language))
	l.revision++
}

// Revision changes whenever anything that can be read does.
func (l *Lab) Revision() int { return l.revision }

// Setup returns the scenario without its place in the run. It costs nothing.
func (l *Lab) Setup() scenario.Scenario {
	s := l.at.chapter.setup
	s.Preset, s.Title, s.Note, s.Names = l.words.preset, l.words.title, l.words.note, l.words.names
	s.Points, s.View = l.at.points, l.view
	return s
}

// Scenario returns all that there is to save.
func (l *Lab) Scenario() scenario.Scenario {
	s := l.Setup()
	if state := l.at.run.State(); state.Steps > 0 {
		s.Run = &state
	}
	return s
}

// Split returns the points as the perceptron sees them. Its Training is a new
// pointer exactly when the data may have changed.
func (l *Lab) Split() scenario.Split { return l.at.split }

// Progress returns how far the run has come.
func (l *Lab) Progress() sim.Progress { return l.at.run.Progress() }

// Busy reports whether a jump, a proof or a replay is under way.
func (l *Lab) Busy() bool {
	return l.playback.goal != nil || l.backfill != nil || l.race.behind(l.Clock()) ||
		l.inquiry.pending() || l.inquiry != nil && l.inquiry.space != l.at.split.Training
}

// Settle finishes all that makes the lab Busy, however long that takes.
func (l *Lab) Settle() {
	for l.Busy() {
		l.work(time.Second)
	}
}

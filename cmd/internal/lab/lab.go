// Package lab is the simulator's state and the commands that change it:
// editing, playback, the timeline, undo, the verdict and the race. It draws
// nothing, and has no words but its errors.
package lab

import (
	"cmp"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// MaxPoints is the most points that a lab holds.
const MaxPoints = 200_000

// Lab is one scenario at work. Only Do, Tick and SetLocale change it. What its
// other methods return is for reading.
type Lab struct {
	// EpochsPerJump is the count that Epochs was last given. The owner may set it, to carry it over from another lab.
	EpochsPerJump int

	options Options
	origin  *Origin
	words   words
	view    scenario.View

	timeline     timeline.Timeline
	at           timeline.Cursor
	replay       *replayJob
	backfill     *timeline.Cursor // It explains the steps before the place at which a run was opened or restored.
	trail        []learn.Step     // These are consecutive steps near the current one.
	history      history
	playback     playback
	proof        *proofJob
	race         *race
	raceRestarts int
	choice       choice
	walk         Walk
	pad          padState

	revealed    bool // The user has asked for a verdict that the scenario hides.
	posed       bool // The next step is on show as a question.
	rateJustSet bool
	revision    int
	cache       map[any]any
}

// Options are what a lab takes from its surroundings. Each may be left out.
type Options struct {
	Language *locale.Locale // The default is English.
	Clock    task.Clock     // It bounds each slice of long work.
	Views    []string       // If it is given, a command can open only these views.
}

// words are the parts of a scenario that the timeline leaves alone.
type words struct {
	preset, title, note string
	names               scenario.Names
	notation            scenario.Notation
	stop                scenario.Stop
}

func wordsOf(s scenario.Scenario) words {
	return words{s.Preset, s.Title, s.Note, s.Names, s.Notation, s.Stop}
}

// New returns a lab on a scenario, paused at its saved place.
func New(s scenario.Scenario, o Options) (*Lab, error) {
	o.Language = cmp.Or(o.Language, locale.English())
	l := &Lab{EpochsPerJump: 10, options: o, cache: map[any]any{}}
	if err := l.open(s); err != nil {
		return nil, err
	}
	l.work(commandBudget)
	return l, nil
}

// Command is a command to a lab. Each is defined beside the code that carries it out.
type Command = command.For[*Lab]

// Decode reads a command to a lab from a file, in which numbers are written as in English.
func Decode(data []byte) (Command, error) {
	decoded, err := command.Decode(data, locale.English())
	c, forLab := decoded.(Command)
	if err == nil && !forLab {
		err = command.BadValue(string(data))
	}
	return c, err
}

// Do carries out a command. If it fails, nothing has changed.
func (l *Lab) Do(c Command) error {
	run := c.Run
	if c.Is(command.Edits | command.Replaces) {
		run = func(l *Lab) error { return l.undoable(c) }
	}
	if err := run(l); err != nil {
		return err
	}
	if l.Chosen() < 0 {
		l.choice = choice{} // It must not come back when there are as many points again.
	}
	l.resumePlay(c.Gesture)
	l.revision++
	l.work(commandBudget)
	return nil
}

// Close ends the lab's background work.
func (l *Lab) Close() {
	l.proof.cancel()
	l.replay.cancel()
	l.proof, l.replay = nil, nil
}

// Options returns the options in force, for another lab in the same surroundings.
func (l *Lab) Options() Options { return l.options }

// Locale returns the reader's language.
func (l *Lab) Locale() *locale.Locale { return l.options.Language }

// SetLocale changes the language, and with it the words of a preset.
func (l *Lab) SetLocale(language *locale.Locale) {
	l.options.Language = language
	l.words = wordsOf(preset.Translate(l.Setup(), language))
	l.revision++
}

// Revision changes whenever anything that can be read does.
func (l *Lab) Revision() int { return l.revision }

// Setup returns the scenario without its place in the run. It costs nothing.
func (l *Lab) Setup() scenario.Scenario {
	s := l.at.Segment.Setup
	s.Preset, s.Title, s.Note, s.Names = l.words.preset, l.words.title, l.words.note, l.words.names
	s.Notation, s.Stop = l.words.notation, l.words.stop
	s.Points, s.View = l.at.Points, l.view
	return s
}

// Scenario returns all that there is to save.
func (l *Lab) Scenario() scenario.Scenario { return l.record().Save(l.Setup()) }

// Split returns the points as the learner sees them. Its Training is a new
// pointer whenever the data may have changed, and so serves as a key for Recall.
func (l *Lab) Split() scenario.Split { return l.at.Split }

// Progress returns how far the run has come.
func (l *Lab) Progress() sim.Progress { return l.at.Run.Progress() }

// Timeline returns the run's extent, edits and checkpoints.
func (l *Lab) Timeline() timeline.Timeline { return l.timeline }

// Segment returns the stretch of the run that the lab is in.
func (l *Lab) Segment() *timeline.Segment { return l.at.Segment }

func (l *Lab) record() timeline.Record { return timeline.Record{Timeline: l.timeline, At: l.at} }

// Record returns the timeline and the current place. They and the lab move on apart.
func (l *Lab) Record() timeline.Record {
	return timeline.Record{Timeline: l.timeline.Clone(), At: l.at.At(l.at.Segment, l.at.Run.State())}
}

// Fork returns a run that goes on from the current step and leaves the lab alone.
func (l *Lab) Fork() learn.Trainer { return l.at.Fork() }

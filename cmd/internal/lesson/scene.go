package lesson

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A scene is a state of the lab with a name: a step shows it, and a text
// quotes its readings.
type scene struct {
	Preset   string          `json:"preset"`
	Scenario json.RawMessage `json:"scenario"`
	From     string          `json:"from"`
	Do       []lab.Command   `json:"do"`

	settled  *lab.Lab // with the verdict revealed
	building bool
}

// patience is how long a lesson's runs may hold the program up.
const patience = 5 * time.Second

// build works a scene out, after the one that it comes from.
func (l *Lesson) build(name string, deadline time.Time) error {
	s, at := l.scenes[name], place("scenes").key(name)
	if s.settled != nil {
		return nil
	}
	if s.building {
		return at.fail("lesson.file.circle")
	}
	s.building = true
	var base scenario.Scenario
	var err error
	switch {
	case truth(s.Preset != "")+truth(s.Scenario != nil)+truth(s.From != "") != 1:
		return at.fail("lesson.file.one-of", "keys", "preset, scenario, from")
	case s.Preset != "":
		base, err = preset.Load(s.Preset, locale.English())
	case s.Scenario != nil:
		base, err = scenario.Decode(s.Scenario, nil)
		at = at.key("scenario")
	case l.scenes[s.From] == nil:
		return at.key("from").fail("lesson.file.scene", "name", shorten(s.From))
	default:
		if err := l.build(s.From, deadline); err != nil {
			return err
		}
		base = l.scenes[s.From].settled.Scenario()
	}
	if err != nil {
		return at.wrap(err)
	}
	s.settled, err = rehearse(base, s.Do, place("scenes").key(name).key("do"), deadline)
	if err != nil {
		return err
	}
	if s.settled.Playing() {
		return place("scenes").key(name).key("do").fail("lesson.file.playing")
	}
	return s.settled.Do(lab.Command{Type: "reveal"})
}

// rehearse returns a lab that has carried the commands out to their end.
func rehearse(s scenario.Scenario, commands []lab.Command, at place, deadline time.Time) (*lab.Lab, error) {
	l, err := lab.New(s, locale.English())
	if err != nil {
		return nil, at.wrap(err)
	}
	err = settle(l, deadline)
	for i := 0; i < len(commands) && err == nil; i++ {
		if err = l.Do(commands[i]); err == nil {
			err = settle(l, deadline)
		}
		if err != nil {
			at = at.item(i)
		}
	}
	if err != nil {
		l.Close()
		return nil, at.wrap(err)
	}
	return l, nil
}

func settle(l *lab.Lab, deadline time.Time) error {
	for time.Now().Before(deadline) {
		if !l.Busy() {
			return nil
		}
		l.Tick(0)
	}
	return locale.Fail("lesson.file.slow", "seconds", int(patience.Seconds()))
}

// perform carries out commands before the student's eyes. Each waits for the
// one before it, and the last goes on by itself.
func perform(l *lab.Lab, commands []lab.Command) error {
	deadline := time.Now().Add(patience)
	for _, c := range commands {
		if err := settle(l, deadline); err != nil {
			return err
		}
		if err := l.Do(c); err != nil {
			return err
		}
	}
	return nil
}

// A part of a scene is something that a task may let the student change.
type part struct {
	name string
	same func(a, b scenario.Scenario) bool
}

var parts = []part{
	{"points", func(a, b scenario.Scenario) bool {
		return slices.EqualFunc(a.Points, b.Points, func(p, q sim.Example) bool { return p.Label == q.Label && slices.Equal(p.X, q.X) })
	}},
	{"features", func(a, b scenario.Scenario) bool { return reflect.DeepEqual(a.FeatureMap, b.FeatureMap) }},
	{"rate", func(a, b scenario.Scenario) bool { return a.Rate == b.Rate }},
	{"bias", func(a, b scenario.Scenario) bool { return a.NoBias == b.NoBias }},
	{"weights", func(a, b scenario.Scenario) bool {
		return a.Start.IsZero() && b.Start.IsZero() || a.Start.Equal(b.Start)
	}},
	{"settings", func(a, b scenario.Scenario) bool {
		return a.Rule == b.Rule && a.Order == b.Order && a.Learner == b.Learner && a.Arithmetic == b.Arithmetic && a.HoldOut == b.HoldOut
	}},
}

// changed names the first part, of those not allowed, in which two setups differ.
func changed(a, b scenario.Scenario, allowed []string) string {
	for _, p := range parts {
		if !slices.Contains(allowed, p.name) && !p.same(a, b) {
			return p.name
		}
	}
	return ""
}

package lesson

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim/scenario"
)

// A situation is a named state of the lab, which the file lists under "scenes".
// A step shows it, and a text quotes its readings.
type situation struct {
	Preset   string          `json:"preset"`
	Scenario json.RawMessage `json:"scenario"`
	From     string          `json:"from"`
	Do       script          `json:"do"`

	settled  *lab.Lab // Its verdict is revealed, so that texts can quote it.
	building bool
}

// timeLimit is how long a lesson's commands may keep the program busy.
const timeLimit = 5 * time.Second

// build works a situation out, after the one that it comes from.
func (l *Lesson) build(name string) error {
	s, at := l.situations[name], place("scenes").key(name)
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
	case l.situations[s.From] == nil:
		return at.key("from").fail("lesson.file.scene", "name", shorten(s.From))
	default:
		if err := l.build(s.From); err != nil {
			return err
		}
		base = l.situations[s.From].settled.Scenario()
	}
	if err != nil {
		return at.wrap(err)
	}
	s.settled, err = l.labAfter(base, s.Do, place("scenes").key(name).key("do"))
	if err != nil {
		return err
	}
	if s.settled.Playing() {
		return place("scenes").key(name).key("do").fail("lesson.file.playing")
	}
	return s.settled.Do(lab.Reveal)
}

// A script is a list of commands in a lesson file.
type script []lab.Command

// UnmarshalJSON turns a command that cannot be read into one that fails, so that
// labAfter reports it with its place in the file.
func (s *script) UnmarshalJSON(data []byte) error {
	var messages []json.RawMessage
	if err := json.Unmarshal(data, &messages); err != nil {
		return err
	}
	for _, message := range messages {
		c, err := lab.Decode(message)
		if err != nil {
			c.Run = func(*lab.Lab) error { return err }
		}
		*s = append(*s, c)
	}
	return nil
}

// labAfter returns a new lab, which no student sees, that has carried the commands out to their end.
func (l *Lesson) labAfter(s scenario.Scenario, commands script, at place) (*lab.Lab, error) {
	after, err := l.newLab(s, locale.English())
	if err != nil {
		return nil, at.wrap(err)
	}
	err = at.wrap(settle(after, l.late))
	for i := 0; i < len(commands) && err == nil; i++ {
		err = at.item(i).wrap(cmp.Or(after.Do(commands[i]), settle(after, l.late)))
	}
	if err != nil {
		after.Close()
		return nil, err
	}
	return after, nil
}

func (l *Lesson) newLab(s scenario.Scenario, language *locale.Locale) (*lab.Lab, error) {
	o := l.options
	o.Language = language
	return lab.New(s, o)
}

func settle(l *lab.Lab, late task.Deadline) error {
	for !late() {
		if !l.Busy() {
			return nil
		}
		l.Tick(0)
	}
	return locale.Fail("lesson.file.slow", "seconds", int(timeLimit.Seconds()))
}

// perform carries out commands in the student's lab. Each is finished before the
// next begins, and the last is left to finish over the following frames.
func perform(l *lab.Lab, commands script) error {
	late := l.Options().Clock.In(timeLimit)
	for _, c := range commands {
		if err := settle(l, late); err != nil {
			return err
		}
		if err := l.Do(c); err != nil {
			return err
		}
	}
	return nil
}

// parts are the file format's names for what a task may let the student change.
var parts = []string{"figure-width", "points", "features", "window", "rate", "bias", "weights", "settings"}

// partOf gives a setting's part, unless that is "settings". The seed is in no
// part, because it changes whenever new weights or hidden units are drawn.
var partOf = map[string]string{
	"scale": "features", "lift": "features", "hidden": "features", "window": "window",
	"rate": "rate", "use-bias": "bias", "weights": "weights", "bias": "weights", "seed": "none",
}

// changed names the first part, of those not allowed, in which two setups differ.
func changed(a, b scenario.Scenario, allowed []string) string {
	differs := map[string]bool{}
	if preset.HasFigures(a) && a.Grid != b.Grid { // Another width brings its own points and grid.
		widened, err := preset.WithFigureWidth(a, b.Grid.Width)
		if err == nil {
			a, differs["figure-width"] = widened, true
		}
	}
	differs["points"] = !preset.SamePoints(a.Points, b.Points)
	for _, s := range setting.Changed(a, b) {
		differs[cmp.Or(partOf[s.Name], "settings")] = true
	}
	for _, part := range parts {
		if differs[part] && !slices.Contains(allowed, part) {
			return part
		}
	}
	return ""
}

package lab

import (
	"encoding/json"
	"math"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Command is a request to change the lab. docs/page-api.md lists the types.
type Command struct {
	Type  string    `json:"type"`
	Name  string    `json:"name,omitempty"`
	Index int       `json:"index,omitempty"` // of a point, a weight or a hidden unit, from 0
	Input int       `json:"input,omitempty"` // which of a point's values, from 0
	X     []float64 `json:"x,omitempty"`
	Label int       `json:"label,omitempty"`
	// Value is a number, a bool, an object or text as the user typed it.
	Value any `json:"value,omitempty"`
	// Gesture joins consecutive edits, such as those of one drag, into one.
	Gesture string `json:"gesture,omitempty"`
}

// UnmarshalJSON also reads a bare string as a command with no arguments.
func (c *Command) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &c.Type) == nil {
		return nil
	}
	type fields Command
	return json.Unmarshal(data, (*fields)(c))
}

// Do carries out a command. If it fails, nothing has changed.
func (l *Lab) Do(c Command) error {
	return l.command(func() error {
		if action := controls[c.Type]; action != nil {
			action(l)
			return nil
		}
		if action := adjustments[c.Type]; action != nil {
			return action(l, c)
		}
		if action := edits[c.Type]; action != nil {
			return l.undoable(c.Gesture, c.Type == "preset" || c.Type == "generate", func() error { return action(l, c) })
		}
		return locale.Fail("lab.unknown-command", "type", c.Type)
	})
}

func (l *Lab) command(action func() error) error {
	if err := action(); err != nil {
		return err
	}
	l.work(commandBudget)
	return nil
}

// controls are the commands with no arguments.
var controls = map[string]func(*Lab){
	"play":  (*Lab).play,
	"pause": (*Lab).pause,
	"toggle": func(l *Lab) {
		if l.Playing() {
			l.pause()
		} else {
			l.play()
		}
	},
	"step":    (*Lab).stepByHand,
	"back":    func(l *Lab) { l.seek(l.destination() - 1) },
	"epoch":   func(l *Lab) { l.runEpochs(1) },
	"mistake": (*Lab).nextMistake,
	"finish":  (*Lab).finish,
	"undo":    func(l *Lab) { l.travel(&l.history.undo, &l.history.redo) },
	"redo":    func(l *Lab) { l.travel(&l.history.redo, &l.history.undo) },
	"fit":     (*Lab).fit,
	"reveal":  func(l *Lab) { l.revealed = true },
	"faster":  func(l *Lab) { l.view.Speed = min(scenario.MaxSpeed, l.Speed()+1) },
	"slower":  func(l *Lab) { l.view.Speed = max(1, l.Speed()-1) },
}

// adjustments move through the run or change the view. Undo passes over them.
var adjustments = map[string]func(*Lab, Command) error{
	"seek":        withCount((*Lab).seek),
	"go-to-epoch": withCount((*Lab).seekEpoch),
	"epochs": withCount(func(l *Lab, count int) {
		if count > 0 {
			l.runEpochs(count)
		}
	}),
	"speed": func(l *Lab, c Command) error { return l.setView(map[string]any{"speed": c.Value}) },
	"view":  func(l *Lab, c Command) error { return l.setView(c.Value) },
}

// edits can be undone.
var edits = map[string]func(*Lab, Command) error{
	"reset": func(l *Lab, _ Command) error {
		l.restart()
		l.pause()
		return nil
	},
	"preset":   (*Lab).loadPreset,
	"generate": (*Lab).generate,
	"text":     (*Lab).setText,

	"add":       (*Lab).addPoint,
	"move":      editPoint(movePoint),
	"set-input": editPoint(setInput),
	"relabel":   editPoint(relabel),
	"erase":     editPoint(erase),
	"reorder":   editPoint(reorder),
	"clear":     (*Lab).clear,

	"rate":       editSetup(setRate),
	"rate-up":    editSetup(nudgeRate(1)),
	"rate-down":  editSetup(nudgeRate(-1)),
	"rule":       setNamed(func(s *scenario.Scenario) any { return &s.Rule }),
	"order":      setNamed(func(s *scenario.Scenario) any { return &s.Order }),
	"learner":    setNamed(func(s *scenario.Scenario) any { return &s.Learner }),
	"arithmetic": setNamed(func(s *scenario.Scenario) any { return &s.Arithmetic }),
	"scale":      setNamed(func(s *scenario.Scenario) any { return &s.Scale }),
	"use-bias":   editSetup(useBias),
	"seed":       editSetup(setSeed),
	"hold-out":   editSetup(setHoldOut),
	"lift":       editSetup(setLift),
	"hidden":     editSetup(drawHiddenUnits),
	"unit":       editSetup(setHiddenUnit),

	"weights":        editWeights(setAllWeights),
	"weight":         editWeights(setOneWeight),
	"zero-weights":   (*Lab).zeroWeights,
	"random-weights": (*Lab).randomWeights,
}

// destination is the step that the lab is at, or is on its way to.
func (l *Lab) destination() int {
	if g := l.playback.goal; g != nil && g.reached == nil && g.step <= l.timeline.end {
		return g.step
	}
	return l.Clock()
}

func (l *Lab) stepByHand() {
	if l.playback.goal != nil && l.destination() != l.Clock() {
		l.seek(l.destination() + 1)
		return
	}
	l.pause()
	if l.view.HideStep && !l.posed && !l.Finished() {
		l.posed = true
		return
	}
	l.stepAndSwing(paces[min(l.Speed(), defaultSpeed)-1].update)
}

func withCount(action func(*Lab, int)) func(*Lab, Command) error {
	return func(l *Lab, c Command) error {
		count, err := l.Count(c.Value)
		if err == nil {
			action(l, count)
		}
		return err
	}
}

func (l *Lab) number(value any) (float64, error) {
	if typed, ok := value.(string); ok {
		return l.locale.ParseFloat(typed)
	}
	var f float64
	err := convert(value, &f)
	return f, err
}

// Count reads a command's value as a whole number that is not negative.
func (l *Lab) Count(value any) (int, error) {
	if typed, ok := value.(string); ok {
		return l.locale.ParseCount(typed)
	}
	f, err := l.number(value)
	if err == nil && (f < 0 || f > sim.MaxSteps || f != math.Trunc(f)) {
		return 0, locale.Fail("number.count", "text", f)
	}
	return int(f), err
}

// convert gives a command's value the type that it should have, as JSON would.
func convert(value, into any) error {
	data, err := json.Marshal(value)
	if err == nil && value != nil {
		err = json.Unmarshal(data, into)
		if _, worded := err.(interface{ Message() (string, []any) }); err == nil || worded { //nolint:errorlint // json does not wrap these
			return err
		}
	}
	return locale.Fail("lab.bad-value", "value", string(data[:min(len(data), 60)]))
}

// Decode gives the command's Value the type of into, as JSON would.
func (c Command) Decode(into any) error { return convert(c.Value, into) }

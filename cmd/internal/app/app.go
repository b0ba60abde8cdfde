// Package app is one sitting at the lab, as the page and the desktop share it:
// commands, keys and the pointer go in; a picture and words come out. It knows
// neither Ebiten nor the browser.
package app

import (
	"encoding/json"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim/scenario"
)

// App is a lab and the way in which it is being used.
type App struct {
	own     *lab.Lab // the user's own work
	lab     *lab.Lab // what is on show: own, unless a lesson has its own lab
	scene   scene.Scene
	control control.Controller
	display Display

	lessons   lessons
	transfers transfers

	notice, announcement Message
	announced            milestone
	changes              int
	drawing              drawing
}

// Display is how the host shows the lab. It is not part of a scenario.
type Display struct {
	Dark       bool `json:"dark"`
	Still      bool `json:"still"` // reduced motion
	Presenting bool `json:"presenting"`
	Epochs     int  `json:"epochs"` // how many the N key runs
	// These say which of the costlier parts of View are wanted.
	Trace      bool `json:"trace"`
	Points     bool `json:"points"`
	PointsFrom int  `json:"pointsFrom"`
}

// New returns an App on a scenario.
func New(s scenario.Scenario, language *locale.Locale) (*App, error) {
	own, err := lab.New(s, language)
	if err != nil {
		return nil, err
	}
	a := &App{own: own, display: Display{Epochs: 10}}
	a.control = control.Controller{Scene: &a.scene, Do: a.Do, Tool: control.Positive}
	a.drawing.area = shape.Box(0, 0, 800, 600) // until the host says otherwise
	a.show(own)
	a.announced = a.milestone()
	return a, nil
}

// show puts a lab on show.
func (a *App) show(l *lab.Lab) {
	a.lab, a.control.Lab = l, l
	a.control.Drop()
	a.changes++
}

// Lab returns the lab that is on show, for reading.
func (a *App) Lab() *lab.Lab { return a.lab }

// Tool returns what a click does.
func (a *App) Tool() control.Tool { return a.control.Tool }

// Display returns how the lab is being shown.
func (a *App) Display() Display { return a.display }

// Open replaces the user's work with a scenario. It can be undone.
func (a *App) Open(s scenario.Scenario) error {
	if err := a.own.Open(s); err != nil {
		return err
	}
	a.leaveLesson()
	a.show(a.own)
	return nil
}

// Do carries out a command, the app's own or the lab's. If it fails, nothing has changed.
func (a *App) Do(c lab.Command) error {
	a.changes++
	action := (*App).doInLab
	for _, commands := range []map[string]command{hostCommands, lessonCommands, transferCommands} {
		if found := commands[c.Type]; found != nil {
			action = found
		}
	}
	if err := action(a, c); err != nil {
		return err
	}
	a.afterChange(c)
	return nil
}

// Send carries out a command that a script wrote as JSON.
func (a *App) Send(message []byte) error {
	var c lab.Command
	if json.Unmarshal(message, &c) != nil {
		return locale.Fail("lab.bad-value", "value", string(message[:min(len(message), 60)]))
	}
	return a.Do(c)
}

type command func(*App, lab.Command) error

func (a *App) doInLab(c lab.Command) error {
	err := a.lab.Do(c)
	if !a.control.Holds() {
		a.control.Drop()
	}
	return err
}

func (a *App) afterChange(c lab.Command) {
	a.followLesson()
	a.announce(c)
}

var hostCommands = map[string]command{
	"tool": func(a *App, c lab.Command) error {
		if !slices.Contains(control.Tools(), control.Tool(c.Name)) {
			return locale.Fail("lab.bad-value", "value", c.Name)
		}
		a.control.Tool = control.Tool(c.Name)
		return nil
	},
	"language": func(a *App, c lab.Command) error {
		a.own.SetLocale(locale.Match(c.Name))
		a.lab.SetLocale(a.own.Locale())
		return nil
	},
	"display": func(a *App, c lab.Command) error {
		display := a.display
		err := c.Decode(&display)
		if err == nil {
			a.display = display
		}
		return err
	},
	"present": func(a *App, _ lab.Command) error {
		a.display.Presenting = !a.display.Presenting
		return nil
	},
	"epochs": func(a *App, c lab.Command) error {
		if c.Value == nil {
			c.Value = a.display.Epochs
		}
		count, err := a.lab.Count(c.Value)
		if err != nil {
			return err
		}
		a.display.Epochs = count
		return a.lab.Do(c)
	},
	"zoom-in":  func(a *App, _ lab.Command) error { return a.controller().Zoom(1.5) },
	"zoom-out": func(a *App, _ lab.Command) error { return a.controller().Zoom(1 / 1.5) },
}

// Tick lets time pass. The host calls it once a frame.
func (a *App) Tick(elapsed time.Duration) {
	before := a.Revision()
	a.lab.Tick(elapsed)
	a.workOnTransfers()
	a.drawing.age += elapsed
	if a.Revision() != before {
		a.afterChange(lab.Command{})
	}
}

// Revision differs from an earlier one if anything that can be read has changed.
type Revision struct{ app, lab int }

// Revision returns the current revision.
func (a *App) Revision() Revision { return Revision{a.changes, a.lab.Revision()} }

// Pointer acts on an event over the stage.
func (a *App) Pointer(e control.Event) control.Feedback {
	before := a.control.Pointer()
	feedback, err := a.controller().Handle(e)
	a.Report(err)
	if !samePointer(before, a.control.Pointer()) {
		a.changes++
	}
	return feedback
}

func samePointer(p, q scene.Pointer) bool {
	if p.Cursor != nil && q.Cursor != nil && *p.Cursor == *q.Cursor {
		q.Cursor = p.Cursor
	}
	return p == q
}

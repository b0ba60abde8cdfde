// Package app is one user's workspace, which the page and the desktop share.
// Commands, keys and the pointer go in, and a picture and words come out. It
// knows neither Ebiten nor the browser.
package app

import (
	"reflect"
	"time"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/app/checker"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/app/exporter"
	"example.com/perceptron/cmd/internal/app/finder"
	"example.com/perceptron/cmd/internal/app/importer"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// App is a lab and the way in which it is being used.
type App struct {
	own     *lab.Lab // This is the user's own work.
	lab     *lab.Lab // This is on show. It is own, unless a lesson has brought a lab of its own.
	scene   scene.Scene
	control control.Controller
	display Display
	drawing drawing
	lessons lessons
	checker checker.Checker

	incoming  *importer.Import // It is nil unless a file is being imported.
	exporter  exporter.Exporter
	autosaver autosave.Autosaver
	homework  homework
	finder    finder.Finder

	notice, announcement Message
	announced            milestone
	lastNeuron           explain.Working
	lastVerdict          *proof.Verdict
	verdicts             int // So many different verdicts have been on show.
	changes              int
	epochsPerJump        int // The N key runs so many epochs, whichever lab is on show.
}

// New returns an App on a scenario.
func New(s scenario.Scenario, o lab.Options) (*App, error) {
	o.Views = view.Names()
	own, err := lab.New(s, o)
	if err != nil {
		return nil, err
	}
	a := &App{own: own, epochsPerJump: own.EpochsPerJump}
	a.control = control.Controller{Scene: &a.scene, Do: a.Do, Tool: control.Positive}
	a.drawing.area = shape.Box(0, 0, 800, 600) // The host gives the real size with its first call of Picture.
	a.show(own)
	a.announced = a.milestone()
	return a, nil
}

func (a *App) show(l *lab.Lab) {
	a.lab, a.control.Lab = l, l
	a.control.Drop()
	a.announcement.Text = ""
	a.changes++
}

// Lab returns the lab that is on show, for reading.
func (a *App) Lab() *lab.Lab { return a.lab }

// Send carries out a command that a script wrote as JSON.
func (a *App) Send(message []byte) error {
	c, err := command.Decode(message, a.lab.Locale())
	if err != nil {
		return err
	}
	return a.Do(c)
}

// Do carries out a command, the app's own or the lab's. If it fails, nothing has changed.
func (a *App) Do(c command.Command) (err error) {
	a.changes++
	switch c := c.(type) {
	case command.For[*App]:
		err = c.Run(a)
	case lab.Command:
		err = a.doInLab(c)
	}
	a.followLesson() // Even a lesson's command that fails may have brought another lab.
	if err == nil {
		a.announce(c)
	}
	return err
}

// doInLab gives a command to the lab on show. Other data goes to the user's own lab, and ends a lesson.
func (a *App) doInLab(c lab.Command) error {
	target := a.lab
	if c.Is(command.Replaces) {
		target = a.own
	}
	target.EpochsPerJump = a.epochsPerJump
	do := target.Do
	if target == a.own {
		do = a.doInOwn
	}
	before, restarts := target.Setup(), target.RaceRestarts()
	if err := do(c); err != nil {
		return err
	}
	if target.RaceRestarts() > restarts && !c.Is(command.Replaces) {
		a.say(&a.notice, target.Locale().T("view.race.restarted"))
	}
	if c.Is(command.Replaces) || c.Is(command.Edits) {
		a.announcement.Text = "" // It was about the scenario as it was.
	}
	if c.Is(command.Edits) {
		a.reportDropped(before, target.Setup())
	}
	a.epochsPerJump = target.EpochsPerJump
	if target != a.lab {
		a.leaveLesson()
	}
	if c.Is(command.Replaces) || !a.control.Holds() {
		a.control.Drop()
	}
	return nil
}

// Tick lets time pass. The host calls it once a frame.
func (a *App) Tick(elapsed time.Duration) {
	before := a.Revision()
	a.workOnCheck(elapsed)
	a.lab.Tick(elapsed)
	a.workOnFiles()
	a.workOnHomework()
	a.workOnSearch(elapsed)
	a.drawing.age += elapsed
	if a.Revision() != before {
		a.followLesson()
		a.announce(lab.Command{})
	}
}

// Revision differs from an earlier one if anything that can be read has changed.
type Revision struct{ app, lab int }

// Revision returns the current revision.
func (a *App) Revision() Revision { return Revision{a.changes, a.lab.Revision()} }

// Pointer acts on an event over the stage.
func (a *App) Pointer(e control.Event) control.Feedback {
	before := []any{a.control.Pointer(), a.control.Probed()}
	feedback, err := a.controller().Handle(e)
	a.Report(err)
	// A click may turn a page of the scene, which neither the pointer nor the lab knows of.
	if e.Type == "up" || !reflect.DeepEqual(before, []any{a.control.Pointer(), a.control.Probed()}) {
		a.changes++
	}
	return feedback
}

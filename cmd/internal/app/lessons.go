package app

import (
	"cmp"
	"maps"
	"slices"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/exercise"
	"example.com/perceptron/cmd/internal/lesson"
	"example.com/perceptron/cmd/internal/locale"
)

// lessons is the lesson or the exercise under way; there is at most one.
type lessons struct {
	session   *lesson.Session
	practice  *lesson.Practice
	printsKey bool
	progress  map[string]achievement // Its keys are those of Lesson.Key and Exercise.ID.
}

// An achievement is how many of a lesson's sections, or of an exercise's steps, have been passed.
// In version 1 every step of a lesson was a section.
type achievement struct {
	Passed int `json:"passed"`
	Steps  int `json:"steps"`
	Slips  int `json:"slips,omitempty"` // So many mistakes were made in an exercise.
}

func init() {
	command.Define("lesson", command.Name, func(a *App, id string) error { return a.startLesson(lesson.Load(id, a.own.Options())) })
	command.Define("lesson-file", command.Value[string], func(a *App, file string) error {
		return a.startLesson(lesson.Decode([]byte(file), a.own.Options()))
	})
	command.Define("lesson-progress", command.Value[map[string]achievement], (*App).recallProgress)
	command.Simple("lesson-leave", (*App).leaveLesson)
	command.Define("lesson-choose", command.Index, inLesson((*lesson.Session).Choose))
	command.Define("lesson-press", command.Index, inLesson((*lesson.Session).Press))
	command.Define("lesson-check", readAnswer, inLesson((*lesson.Session).Check))
	for name, move := range map[string]func(*lesson.Session) error{
		"lesson-show": (*lesson.Session).Show, "lesson-again": (*lesson.Session).Again,
		"lesson-back": (*lesson.Session).Back, "lesson-next": (*lesson.Session).Next,
	} {
		command.Define(name, command.Index, inLesson(func(s *lesson.Session, _ int) error { return move(s) }))
	}
}

// inLesson makes a command of an action that needs a lesson to be under way.
func inLesson[A any](action func(*lesson.Session, A) error) func(*App, A) error {
	return func(a *App, argument A) error {
		if a.lessons.session == nil {
			return locale.Fail("lesson.none")
		}
		return action(a.lessons.session, argument)
	}
}

// readAnswer takes a missing answer for an empty field, to which the lesson has its own reply.
func readAnswer(m command.Message) (string, error) {
	typed, _ := command.Text(m)
	return typed, nil
}

func (a *App) startLesson(l *lesson.Lesson, err error) error {
	if err != nil {
		return err
	}
	session, err := lesson.Start(l, a.lessons.progress[l.Key()].Passed, a.own.Locale())
	if err == nil {
		a.leaveLesson()
		a.lessons.session = session
	}
	return err
}

// recallProgress adds what the host has stored to what is known.
func (a *App) recallProgress(stored map[string]achievement) error {
	for key, done := range stored {
		a.lessons.record(key, done)
	}
	return nil
}

func (l *lessons) record(key string, done achievement) {
	known := l.progress[key]
	further := cmp.Or(cmp.Compare(done.Passed, known.Passed), cmp.Compare(done.Slips, known.Slips)) > 0
	if further && done.Passed <= done.Steps {
		if l.progress == nil {
			l.progress = map[string]achievement{}
		}
		l.progress[key] = done
	}
}

// followLesson lets the lesson or the exercise look at its lab after every change,
// and puts the right lab on show.
func (a *App) followLesson() {
	shown := a.own
	if s := a.lessons.session; s != nil {
		a.Report(s.Follow())
		a.lessons.record(s.Lesson().Key(), achievement{Passed: s.Reached(), Steps: s.Lesson().Sections()})
		shown = s.Lab()
	}
	if p := a.lessons.practice; p != nil {
		a.Report(p.Follow())
		solved, steps, slips := p.Progress()
		a.lessons.record(p.Exercise().ID(), achievement{solved, steps, slips})
		shown = p.Lab()
	}
	a.control.Locks = a.lessons.locks()
	if shown != a.lab {
		a.show(shown)
		a.announced = a.milestone() // A screen reader hears the card instead.
	}
}

// leaveLesson gives the user's own work back.
func (a *App) leaveLesson() {
	if a.lab != a.own {
		a.lab.Close()
		a.show(a.own)
	}
	a.lessons = lessons{progress: a.lessons.progress}
}

// allowed returns what the student may use, or nil outside a lesson or an exercise.
func (l *lessons) allowed() *lesson.Allowed {
	switch {
	case l.session != nil:
		return new(l.session.Allowed())
	case l.practice != nil:
		return new(l.practice.Allowed())
	}
	return nil
}

func (l *lessons) locks() control.Locks {
	allowed := l.allowed()
	locked := func(gesture string) bool { return allowed != nil && !slices.Contains(allowed.Gestures, gesture) }
	// The probe would work out for the student the number that is asked for.
	asking := l.session != nil && (l.session.AwaitsNumber() || l.session.Hand() != nil)
	return control.Locks{Points: locked("points"), Slide: locked("slide"), Turn: locked("turn"), Probe: asking}
}

// keyControls gives the control that each key of a binding stands for, or one control
// for all its keys. A binding that is not listed only changes how things are shown.
var keyControls = map[string][]string{
	"toggle": {"play"}, "step": {"step"}, "back": {"back"}, "epoch": {"epoch"}, "mistake": {"mistake"},
	"epochs": {"data"}, "finish": {"data"}, "reset": {"reset"}, "speed": {"speed"}, "rate": {"rate"},
	"tool": {"tools"}, "undo": {"tools"}, "reveal": {"proof"}, "clicker": {"step", "back", "play"},
}

// allowsKey reports whether a binding's key works, which it does only while its control is on offer.
func (l *lessons) allowsKey(binding string, key int) bool {
	allowed, controls := l.allowed(), keyControls[binding]
	return allowed == nil || controls == nil || slices.Contains(allowed.Controls, controls[min(key, len(controls)-1)])
}

// Lessons is the menu of lessons, and the lesson or the exercise under way.
type Lessons struct {
	Menu       []lessonEntry          `json:"menu"`
	Progress   map[string]achievement `json:"progress"` // The host stores it.
	Card       *lesson.Card           `json:"card"`
	Allowed    *lesson.Allowed        `json:"allowed"`   // It is nil where everything is allowed.
	Following  string                 `json:"following"` // This is the id of the next lesson.
	Sheet      *lesson.Sheet          `json:"sheet"`
	Offer      Offer                  `json:"offer"`
	Homework   HomeworkStatus         `json:"homework"`
	Parameters []string               `json:"parameters"` // An exercise's address may hold these.
	MaxBytes   int                    `json:"maxBytes"`
	MaxSeed    int                    `json:"maxSeed"`
}

type lessonEntry struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Summary  string `json:"summary"`
	Progress string `json:"progress"`
	Finished bool   `json:"finished"`
}

var lessonIDs = lesson.IDs()

func (a *App) lessonContents() Lessons {
	language := a.lab.Locale()
	v := Lessons{
		Progress: maps.Clone(a.lessons.progress), Allowed: a.lessons.allowed(), Offer: a.offer(), Homework: a.homeworkStatus(),
		Parameters: exercise.Parameters, MaxBytes: lesson.MaxBytes, MaxSeed: exercise.MaxNumber,
	}
	for _, id := range lessonIDs {
		entry := lessonEntry{ID: id, Title: language.T("lesson." + id + ".title"), Summary: language.T("lesson." + id + ".summary")}
		if done, begun := a.lessons.progress[id]; begun {
			entry.Progress = language.T("lesson.place", "at", done.Passed, "steps", done.Steps)
			entry.Finished = done.Passed == done.Steps
			if entry.Finished {
				entry.Progress = language.T("lesson.finished")
			}
		}
		v.Menu = append(v.Menu, entry)
	}
	if s := a.lessons.session; s != nil {
		v.Card = new(s.Card())
		if next := slices.Index(lessonIDs, v.Card.ID) + 1; v.Card.BuiltIn && next < len(lessonIDs) {
			v.Following = lessonIDs[next]
		}
	}
	if p := a.lessons.practice; p != nil {
		v.Sheet = new(p.Sheet())
	}
	return v
}

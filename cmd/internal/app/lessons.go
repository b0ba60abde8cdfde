package app

import (
	"maps"
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lesson"
	"example.com/perceptron/cmd/internal/locale"
)

// lessons is the lesson or the exercise under way; there is at most one.
type lessons struct {
	session  *lesson.Session
	practice *lesson.Practice
	keyShown bool
	progress map[string]achievement // by Lesson.Key
}

// An achievement is how many of a lesson's steps have been passed.
type achievement struct {
	Passed int `json:"passed"`
	Steps  int `json:"steps"`
}

var lessonCommands = map[string]command{
	"lesson": func(a *App, c lab.Command) error { return a.startLesson(lesson.Load(c.Name)) },
	"lesson-file": func(a *App, c lab.Command) error {
		text, _ := c.Value.(string)
		return a.startLesson(lesson.Decode([]byte(text)))
	},
	"lesson-progress": (*App).recallProgress,
	"lesson-leave": func(a *App, _ lab.Command) error {
		a.leaveLesson()
		return nil
	},
	"lesson-choose": inLesson(func(s *lesson.Session, c lab.Command) error { return s.Choose(c.Index) }),
	"lesson-press":  inLesson(func(s *lesson.Session, c lab.Command) error { return s.Press(c.Index) }),
	"lesson-show":   inLesson(func(s *lesson.Session, _ lab.Command) error { return s.Show() }),
	"lesson-again":  inLesson(func(s *lesson.Session, _ lab.Command) error { return s.Again() }),
	"lesson-back":   inLesson(func(s *lesson.Session, _ lab.Command) error { return s.Back() }),
	"lesson-next":   inLesson(func(s *lesson.Session, _ lab.Command) error { return s.Next() }),
	"lesson-check":  inLesson(func(s *lesson.Session, c lab.Command) error { return s.Check(typedText(c.Value, s.Lab().Locale())) }),

	"practice":       (*App).startPractice,
	"practice-check": (*App).checkPractice,
	"practice-key":   (*App).showKey,

	"preset":   inOwnLab,
	"generate": inOwnLab,
}

// inOwnLab is for commands that choose other data, which ends a lesson.
func inOwnLab(a *App, c lab.Command) error {
	if a.lab == a.own {
		return a.doInLab(c)
	}
	err := a.own.Do(c)
	if err == nil {
		a.leaveLesson()
	}
	return err
}

func inLesson(action func(*lesson.Session, lab.Command) error) command {
	return func(a *App, c lab.Command) error {
		if a.lessons.session == nil {
			return locale.Fail("lesson.none")
		}
		defer a.followLesson() // even a command that fails may have set the scene
		return action(a.lessons.session, c)
	}
}

// typedText lets a script send a number where a student would type one.
func typedText(value any, language *locale.Locale) string {
	if number, ok := value.(float64); ok {
		return language.Full(number)
	}
	text, _ := value.(string)
	return text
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

// recallProgress adds what the host has remembered to what is known.
func (a *App) recallProgress(c lab.Command) error {
	var remembered map[string]achievement
	if err := c.Decode(&remembered); err != nil {
		return err
	}
	for key, done := range remembered {
		a.lessons.record(key, done)
	}
	return nil
}

func (l *lessons) record(key string, done achievement) {
	if done.Passed > l.progress[key].Passed && done.Passed <= done.Steps {
		if l.progress == nil {
			l.progress = map[string]achievement{}
		}
		l.progress[key] = done
	}
}

// followLesson lets the lesson look at the lab after every change.
func (a *App) followLesson() {
	shown := a.own
	if s := a.lessons.session; s != nil {
		a.Report(s.Follow())
		a.lessons.record(s.Lesson().Key(), achievement{s.Reached(), s.Lesson().Len()})
		shown = s.Lab()
	}
	if p := a.lessons.practice; p != nil {
		a.Report(p.Follow())
		shown = p.Lab()
	}
	if shown != a.lab {
		a.show(shown)
		a.announced = a.milestone() // the card speaks for a new scene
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

// lessonsView is the menu of lessons, and the lesson or the exercise under way.
type lessonsView struct {
	Menu      []lessonEntry          `json:"menu"`
	Progress  map[string]achievement `json:"progress"` // for the host to remember
	Card      *lesson.Card           `json:"card"`
	Following string                 `json:"following"` // the next lesson's id
	Sheet     *lesson.Sheet          `json:"sheet"`
	Key       [][]string             `json:"key"`
	MaxBytes  int                    `json:"maxBytes"`
	MaxSeed   int                    `json:"maxSeed"`
}

type lessonEntry struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Summary  string `json:"summary"`
	Progress string `json:"progress"`
	Finished bool   `json:"finished"`
}

var lessonIDs = lesson.IDs()

func (a *App) lessonView() lessonsView {
	language := a.lab.Locale()
	v := lessonsView{Progress: maps.Clone(a.lessons.progress), MaxBytes: lesson.MaxBytes, MaxSeed: lesson.MaxSeed}
	for _, id := range lessonIDs {
		entry := lessonEntry{ID: id, Title: language.T("lesson." + id + ".title"), Summary: language.T("lesson." + id + ".summary")}
		if done, begun := a.lessons.progress[id]; begun {
			entry.Progress = language.T("lesson.place", "at", done.Passed, "steps", done.Steps)
			if entry.Finished = done.Passed == done.Steps; entry.Finished {
				entry.Progress = language.T("lesson.finished")
			}
		}
		v.Menu = append(v.Menu, entry)
	}
	if s := a.lessons.session; s != nil {
		card := s.Card()
		v.Card = &card
		if next := slices.Index(lessonIDs, card.ID) + 1; card.BuiltIn && next < len(lessonIDs) {
			v.Following = lessonIDs[next]
		}
	}
	if p := a.lessons.practice; p != nil {
		sheet := p.Sheet()
		if v.Sheet = &sheet; a.lessons.keyShown {
			v.Key = p.Key()
		}
	}
	return v
}

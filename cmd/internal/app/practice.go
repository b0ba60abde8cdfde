package app

import (
	"encoding/json"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lesson"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

func init() {
	command.Define("practice", readExercise, (*App).startPractice)
	command.Define("practice-check", readAnswers, (*App).checkPractice)
	command.Define("practice-again", command.Index, (*App).practiseAgain)
	command.Define("practice-key", command.Value[bool], (*App).showKey)
}

// An exercise is chosen by its number, as it was typed, and by its rule.
type exercise struct {
	number string
	rule   sim.Rule
}

func readExercise(m command.Message) (e exercise, err error) {
	e.number, _ = readAnswer(m)
	if m.Name != "" {
		err = e.rule.UnmarshalText([]byte(m.Name))
	}
	return e, err
}

func readAnswers(m command.Message) (typed []string, err error) {
	values, err := command.Value[[]json.RawMessage](m)
	for _, value := range values {
		answer, _ := readAnswer(command.Message{Value: value})
		typed = append(typed, answer)
	}
	return typed, err
}

func (a *App) startPractice(e exercise) error {
	practice, err := lesson.NewPractice(e.number, e.rule, a.own.Options())
	if err != nil {
		return err
	}
	if done, begun := a.lessons.progress[practice.ID()]; begun {
		if err := practice.Resume(done.Passed, done.Slips); err != nil {
			return err
		}
	}
	a.leaveLesson()
	a.lessons.practice = practice
	return nil
}

var errNoPractice = locale.Fail("practice.none")

func (a *App) checkPractice(typed []string) error {
	if a.lessons.practice == nil {
		return errNoPractice
	}
	return a.lessons.practice.Check(typed)
}

func (a *App) practiseAgain(int) error {
	if a.lessons.practice == nil {
		return errNoPractice
	}
	delete(a.lessons.progress, a.lessons.practice.ID())
	return a.lessons.practice.Resume(0, 0)
}

func (a *App) showKey(shown bool) error {
	if a.lessons.practice == nil {
		return errNoPractice
	}
	a.lessons.keyShown = shown
	return nil
}

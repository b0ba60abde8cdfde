package app

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lesson"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

// startPractice takes the exercise's number as Value and its rule as Name.
func (a *App) startPractice(c lab.Command) error {
	rule, language := sim.PlusMinus, a.own.Locale()
	if c.Name != "" {
		if err := rule.UnmarshalText([]byte(c.Name)); err != nil {
			return err
		}
	}
	practice, err := lesson.NewPractice(typedText(c.Value, language), rule, language)
	if err == nil {
		a.leaveLesson()
		a.lessons.practice = practice
	}
	return err
}

func (a *App) checkPractice(c lab.Command) error {
	if a.lessons.practice == nil {
		return locale.Fail("practice.none")
	}
	var values []any
	if err := c.Decode(&values); err != nil {
		return err
	}
	var typed []string
	for _, value := range values {
		typed = append(typed, typedText(value, a.lab.Locale()))
	}
	return a.lessons.practice.Check(typed)
}

// showKey puts the key in the view, or takes it out.
func (a *App) showKey(c lab.Command) error {
	if a.lessons.practice == nil {
		return locale.Fail("practice.none")
	}
	return c.Decode(&a.lessons.keyShown)
}

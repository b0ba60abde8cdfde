package app

import (
	"encoding/json"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/exercise"
	"example.com/perceptron/cmd/internal/lesson"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

func init() {
	command.Define("practice", readExercise, (*App).startPractice)
	command.Define("practice-check", readAnswers, (*App).checkPractice)
	command.Define("practice-again", command.Index, (*App).practiseAgain)
	command.Define("practice-key", command.Value[bool], (*App).printKey)
}

// readParameters reads an object that has the parameters of an exercise's address. A script may give numbers for texts.
func readParameters(m command.Message) (map[string]string, error) {
	values, err := command.Value[map[string]json.RawMessage](m)
	parameters := map[string]string{}
	for name, value := range values {
		parameters[name], _ = readAnswer(command.Message{Value: value})
	}
	return parameters, err
}

// readExercise takes the parameters of an address, or else a number as the value and a rule as the name.
func readExercise(m command.Message) (exercise.Exercise, error) {
	parameters, err := readParameters(m)
	if err != nil {
		parameters["exercise"], _ = readAnswer(m)
		parameters["rule"] = m.Name
	}
	number, err := exercise.ParseNumber(parameters["exercise"], m.Language)
	if err != nil {
		return exercise.Exercise{}, err
	}
	series, err := exercise.Parse(parameters)
	if err != nil {
		return exercise.Exercise{}, err
	}
	return series.Exercise(number), nil
}

func readAnswers(m command.Message) (typed []string, err error) {
	values, err := command.Value[[]json.RawMessage](m)
	for _, value := range values {
		answer, _ := readAnswer(command.Message{Value: value})
		typed = append(typed, answer)
	}
	return typed, err
}

func (a *App) startPractice(e exercise.Exercise) error {
	practice, err := lesson.NewPractice(e, a.own.Options())
	if err != nil {
		return err
	}
	if done, begun := a.lessons.progress[e.ID()]; begun {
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
	delete(a.lessons.progress, a.lessons.practice.Exercise().ID())
	return a.lessons.practice.Resume(0, 0)
}

// printKey is for scripts. The card has no control for it.
func (a *App) printKey(wanted bool) error {
	if a.lessons.practice == nil {
		return errNoPractice
	}
	a.lessons.printsKey = wanted
	return nil
}

// An Offer is what the menu makes exercises of.
type Offer struct {
	Conventions map[string]string `json:"conventions"` // These are parameters of an address.
	Rule        string            `json:"rule"`        // It names the conventions, and says where they come from.
	Points      string            `json:"points"`      // This parameter is empty if the points do not suit.
	Label       string            `json:"label"`       // It says whose points they are.
	Unsuited    string            `json:"unsuited"`
}

// offer takes the conventions and the points from the exercise under way, as far as it has them, and else from the user's own work.
func (a *App) offer() Offer {
	language, setup := a.lab.Locale(), a.own.Setup()
	points, rule, label := setup.Points, "practice.follows", "practice.own"
	if p := a.lessons.practice; p != nil {
		setup, rule = p.Exercise().Series.Setup(), "practice.follows-exercise"
		if setup.Points != nil {
			points, label = setup.Points, "practice.own-exercise"
		}
	}
	if setup.Rule.HasSlope() { // Exercises are for the threshold rules, of which these have the same labels.
		setup.Rule, rule = map[sim.Rule]sim.Rule{sim.Delta: sim.PlusMinus, sim.Logistic: sim.ZeroOne}[setup.Rule], "practice.follows-slope"
	}
	series, _ := exercise.Following(setup) // A lab's conventions never conflict.
	o := Offer{Conventions: series.Parameters(), Label: language.T(label), Rule: language.T(rule,
		"course", language.T("page.course"), "settings", language.T("page.tab.settings")) + " " + series.Describe(language)}
	if own, err := series.On(points); err != nil {
		o.Unsuited = language.Sentence(err)
	} else {
		o.Points = own.Parameters()["points"]
	}
	return o
}

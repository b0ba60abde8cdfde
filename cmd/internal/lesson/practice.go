package lesson

import (
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/exercise"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/slip"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Practice is a student at work on an exercise. Its lab always stands just
// before the step to be worked out, so that nothing in it gives the step away.
type Practice struct {
	exercise exercise.Exercise
	lab      *lab.Lab

	at      int
	slips   int // The student has made so many mistakes.
	field   int // The reply is about this field, or about none if it is −1.
	tone    string
	reply   reply
	replies int
}

// NewPractice starts an exercise.
func NewPractice(e exercise.Exercise, o lab.Options) (*Practice, error) {
	p := &Practice{exercise: e, field: -1}
	return p, p.resetLab(p.exercise.Setup.View, o)
}

// Exercise returns what the student is at work on.
func (p *Practice) Exercise() exercise.Exercise { return p.exercise }

// Progress returns how many of how many steps are solved, and how many mistakes were made on the way.
func (p *Practice) Progress() (solved, steps, slips int) { return p.at, len(p.exercise.Steps), p.slips }

// Resume puts the student after so many solved steps and so many mistakes.
func (p *Practice) Resume(solved, slips int) error {
	p.at, p.slips = min(max(solved, 0), len(p.exercise.Steps)), max(slips, 0)
	if p.finished() {
		p.say("right", -1, p.farewell)
	} else {
		p.say("", slip.Score, func(explain.Notation) string { return "" })
	}
	return p.resetLab(p.exercise.Setup.View, p.lab.Options())
}

// Lab returns the lab to show. It is a new one whenever Follow has had to put it back.
func (p *Practice) Lab() *lab.Lab { return p.lab }

func (p *Practice) finished() bool { return p.at == len(p.exercise.Steps) }

// resetLab replaces the lab with one that stands just before the step to be worked out.
func (p *Practice) resetLab(view scenario.View, o lab.Options) error {
	s := p.exercise.Setup
	s.View = view
	s.View.HideStep, s.View.Panel = true, ""
	fresh, err := lab.New(s, o)
	if err != nil {
		return err
	}
	if p.lab != nil {
		p.lab.Close()
	}
	p.lab = fresh
	return perform(fresh, script{lab.Seek(p.at), p.pose()})
}

// Follow puts back a lab that has been run or edited during the exercise.
func (p *Practice) Follow() error {
	l, s := p.lab, p.lab.Setup()
	waiting := l.StepCount() == p.at && !l.Playing() && l.Posed() != nil
	if p.finished() || waiting && s.View.Panel == "" && changed(p.exercise.Setup, s, nil) == "" {
		return nil
	}
	p.say("", -1, func(n explain.Notation) string { return n.T("practice.locked") })
	view := p.exercise.Setup.View
	view.Region = s.View.Region
	return p.resetLab(view, l.Options())
}

func (p *Practice) say(tone string, field int, word func(explain.Notation) string) {
	p.tone, p.field = tone, field
	p.replies++
	p.reply = replyOf(func(language *locale.Locale) string {
		return word(explain.Notation{Locale: language, Setup: p.exercise.Setup})
	})
}

// Check judges the typed score, output, new weights and new bias, as far as they go, and
// makes the step if all are right.
func (p *Practice) Check(typed []string) error {
	if p.finished() {
		return nil
	}
	step := slip.StepOf(p.exercise.Steps, p.at, p.exercise.Setup)
	fieldCount := len(step.Row())
	var given slip.Row
	var unread error
	for _, text := range typed[:min(len(typed), fieldCount)] {
		if strings.TrimSpace(text) == "" {
			break
		}
		value, err := p.lab.Locale().ParseFloat(text)
		if err != nil {
			unread = err
			break
		}
		given = append(given, value)
	}
	if wrong := slip.Diagnose(step, given); wrong != nil {
		p.slips++
		p.say("wrong", wrong.Cell, func(n explain.Notation) string { return wrong.Explain(step, n) })
		return nil
	}
	switch field := len(given); {
	case unread != nil:
		p.say("wrong", field, func(n explain.Notation) string { return n.Sentence(unread) })
	case field == 0:
		p.say("", field, func(n explain.Notation) string { return n.T("practice.begin") })
	case field < fieldCount:
		p.say("", field, func(n explain.Notation) string {
			return n.T("practice.go-on", "field", p.exercise.In(n.Locale).Fields()[field])
		})
	default:
		return p.advance(step.Step)
	}
	return nil
}

func (p *Practice) advance(s sim.Step) error {
	p.at++
	p.say("right", slip.Score, func(n explain.Notation) string {
		switch {
		case p.finished():
			return p.farewell(n)
		case s.Updated:
			return n.T("practice.updated", "weights", n.Weights(s.After))
		case s.Mistake:
			return n.T("practice.saved", "correction", n.Weights(s.Pass.Correction))
		}
		return n.T("practice.kept")
	})
	return perform(p.lab, script{lab.Step, p.pose()})
}

// pose returns the command that poses the next step or, after the last, hides nothing more.
func (p *Practice) pose() lab.Command {
	if p.finished() {
		return lab.ChangeView(func(v *scenario.View) { v.HideStep, v.HideVerdict = false, false })
	}
	return lab.Step // With HideStep, the first Step only poses the step.
}

func (p *Practice) farewell(n explain.Notation) string {
	if p.slips == 0 {
		return n.T("practice.flawless", "play", n.T("page.play"))
	}
	return n.T("practice.finished", "count", p.slips)
}

// Sheet is an exercise in words, for its card.
type Sheet struct {
	Parameters map[string]string `json:"parameters"` // These make up the exercise's address.
	Title      string            `json:"title"`
	Method     []string          `json:"method"`
	Update     []string          `json:"update"` // These lines go on from the Method's last.

	// These are the student's rows so far. They leave out the label, to fit a phone.
	Symbols []string   `json:"symbols"`
	Solved  [][]string `json:"solved"`

	At       int      `json:"at"`
	Finished bool     `json:"finished"`
	Place    string   `json:"place"`
	Question []string `json:"question"`
	Fields   []string `json:"fields"`
	Field    int      `json:"field"` // the field that the reply is about, or −1
	Tone     string   `json:"tone"`  // "right", "wrong" or ""
	Reply    string   `json:"reply"`
	Replies  int      `json:"replies"` // grows with each reply
}

// Sheet returns the exercise in the lab's language.
func (p *Practice) Sheet() Sheet {
	w := p.exercise.In(p.lab.Locale())
	s := Sheet{
		Parameters: p.exercise.Series.Parameters(), Title: w.Title(),
		Symbols: append([]string{w.T("practice.step"), "x"}, w.Symbols()...), Solved: [][]string{},
		At: p.at, Finished: p.finished(), Question: []string{}, Fields: w.Fields(),
		Field: p.field, Tone: p.tone, Reply: p.reply[w.Locale], Replies: p.replies,
	}
	s.Parameters["exercise"] = strconv.Itoa(p.exercise.Number)
	s.Method, s.Update = w.Rule()
	for _, row := range w.Key()[:p.at] {
		s.Solved = append(s.Solved, slices.Delete(row, exercise.GivenCells-1, exercise.GivenCells))
	}
	if !p.finished() {
		step := p.exercise.Steps[p.at]
		s.Place = w.T("lesson.place", "at", p.at+1, "steps", len(p.exercise.Steps))
		s.Question = []string{
			w.T("practice.point", "glyph", explain.Glyph(step.Label), "x", w.Tuple(step.X...), "name", w.LabelName(), "label", w.Label(step.Label)),
			w.Standing(step.Before),
		}
	}
	return s
}

package lesson

import (
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/slip"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// fieldCount counts the score, the output, w₁, w₂ and b.
const fieldCount = slip.FirstWeight + 3

// Practice is a student at work on an exercise. Its lab always stands just
// before the step to be worked out, so that nothing in it gives the step away.
type Practice struct {
	seed  int
	setup scenario.Scenario
	steps []sim.Step
	lab   *lab.Lab

	at      int
	slips   int // The student has made so many mistakes.
	field   int // The reply is about this field, or about none if it is −1.
	tone    string
	reply   reply
	replies int
}

// NewPractice starts the exercise whose number is typed.
func NewPractice(seed string, rule sim.Rule, o lab.Options) (*Practice, error) {
	number, err := o.Language.ParseCount(seed)
	if err != nil || number > MaxSeed {
		return nil, locale.Fail("practice.seed", "text", shorten(seed), "limit", MaxSeed)
	}
	p := &Practice{seed: number, field: -1}
	p.setup, p.steps = exercise(number, rule)
	return p, p.resetLab(p.setup.View, o)
}

// ID names the exercise in the record of progress. No lesson's Key is the same.
func (p *Practice) ID() string {
	return "exercise:" + strconv.Itoa(p.seed) + ":" + p.setup.Rule.String()
}

// Progress returns how many of how many steps are solved, and how many mistakes were made on the way.
func (p *Practice) Progress() (solved, steps, slips int) { return p.at, len(p.steps), p.slips }

// Resume puts the student after so many solved steps and so many mistakes.
func (p *Practice) Resume(solved, slips int) error {
	p.at, p.slips = min(max(solved, 0), len(p.steps)), max(slips, 0)
	if p.finished() {
		p.say("right", -1, p.farewell)
	} else {
		p.say("", slip.Score, func(explain.Notation) string { return "" })
	}
	return p.resetLab(p.setup.View, p.lab.Options())
}

// Lab returns the lab to show. It is a new one whenever Follow has had to put it back.
func (p *Practice) Lab() *lab.Lab { return p.lab }

func (p *Practice) finished() bool { return p.at == len(p.steps) }

// resetLab replaces the lab with one that stands just before the step to be worked out.
func (p *Practice) resetLab(view scenario.View, o lab.Options) error {
	s := p.setup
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
	if p.finished() || waiting && s.View.Panel == "" && changed(p.setup, s, nil) == "" {
		return nil
	}
	p.say("", -1, func(n explain.Notation) string { return n.T("practice.locked") })
	view := p.setup.View
	view.Region = s.View.Region
	return p.resetLab(view, l.Options())
}

func (p *Practice) say(tone string, field int, word func(explain.Notation) string) {
	p.tone, p.field = tone, field
	p.replies++
	p.reply = replyOf(func(language *locale.Locale) string { return word(explain.Notation{Locale: language, Setup: p.setup}) })
}

// Check judges the typed score, answer, w₁, w₂ and b, as far as they go, and
// makes the step if all are right.
func (p *Practice) Check(typed []string) error {
	if p.finished() {
		return nil
	}
	step := slip.StepOf(p.steps, p.at, p.setup)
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
		p.say("", field, func(n explain.Notation) string { return n.T("practice.go-on", "field", fieldNames(n)[field]) })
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

func fieldNames(n explain.Notation) []string {
	return []string{n.T("practice.score"), n.T("practice.answer"),
		n.T("practice.new", "weight", "w₁"), n.T("practice.new", "weight", "w₂"), n.T("practice.new-bias")}
}

// Sheet is an exercise in words, for the screen and for paper.
type Sheet struct {
	Seed    string     `json:"seed"`
	Rule    sim.Rule   `json:"rule"`
	Title   string     `json:"title"`
	Given   string     `json:"given"`
	Method  []string   `json:"method"`
	Columns []string   `json:"columns"`
	Blank   [][]string `json:"blank"`

	// These are the student's rows so far. They have fewer and narrower columns, to fit a phone.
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
	n, rule := explain.Notation{Locale: p.lab.Locale(), Setup: p.setup}, p.setup.Rule.String()
	s := Sheet{
		Seed: strconv.Itoa(p.seed), Rule: p.setup.Rule, Title: n.T("practice.title", "seed", strconv.Itoa(p.seed)),
		Given:   n.T("practice.given", "weights", n.Weights(p.setup.Start), "rate", p.setup.Rate),
		Method:  []string{"s = w₁ × x₁ + w₂ × x₂ + b", n.T("practice.method.answer." + rule), n.T("practice.method.update." + rule)},
		Columns: append([]string{n.T("practice.step"), "x", n.T("practice.label")}, fieldNames(n)...),
		Symbols: []string{n.T("practice.step"), "x", "s", n.T("practice.answer"), "w₁", "w₂", "b"}, Solved: [][]string{},
		At: p.at, Finished: p.finished(), Question: []string{}, Fields: fieldNames(n),
		Field: p.field, Tone: p.tone, Reply: p.reply[n.Locale], Replies: p.replies,
	}
	for i, row := range p.Key() {
		if i < p.at {
			s.Solved = append(s.Solved, slices.Concat(row[:2], row[len(row)-fieldCount:]))
		}
		s.Blank = append(s.Blank, slices.Concat(row[:len(row)-fieldCount], make([]string, fieldCount)))
	}
	if !p.finished() {
		step := p.steps[p.at]
		s.Place = n.T("lesson.place", "at", p.at+1, "steps", len(p.steps))
		s.Question = []string{
			n.T("practice.point", "glyph", explain.Glyph(step.Label), "x", n.Tuple(step.X...), "label", n.Label(step.Label)),
			n.Join([]string{n.Weights(step.Before), "η = " + n.Float(step.Rate)}),
		}
	}
	return s
}

// Key returns every row of the table, filled in.
func (p *Practice) Key() (rows [][]string) {
	n := explain.Notation{Locale: p.lab.Locale(), Setup: p.setup}
	for _, s := range p.steps {
		rows = append(rows, []string{n.Count(s.Number), n.Tuple(s.X...), n.Label(s.Label),
			n.Number(s.Score), n.Label(s.Answer), n.Number(s.After.W[0]), n.Number(s.After.W[1]), n.Number(s.After.B)})
	}
	return rows
}

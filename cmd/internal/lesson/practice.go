package lesson

import (
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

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
	return perform(fresh, script{lab.Seek(p.at), lab.Step}) // With HideStep, the first Step only poses the step.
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
	step := p.steps[p.at]
	var given []float64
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
	for field, want := range solution(step, p.setup.Rule)[:len(given)] {
		if given[field] != want {
			p.slip(step, given, field)
			return nil
		}
	}
	switch field := len(given); {
	case unread != nil:
		p.say("wrong", field, func(n explain.Notation) string { return n.Sentence(unread) })
	case field == 0:
		p.say("", field, func(n explain.Notation) string { return n.T("practice.begin") })
	case field < fieldCount:
		p.say("", field, func(n explain.Notation) string { return n.T("practice.go-on", "field", fieldNames(n)[field]) })
	default:
		return p.advance(step)
	}
	return nil
}

// slip replies to a wrong field with the mistake that most likely led to it.
func (p *Practice) slip(s sim.Step, given []float64, field int) {
	var name string
	j := max(0, field-firstWeightField)
	switch field {
	case scoreField:
		stale := s.Before
		for _, earlier := range p.steps[:p.at] {
			if earlier.Updated {
				stale = earlier.Before
			}
		}
		name = scoreSlip(s, stale, given[field])
	case answerField:
		name = answerSlip(s, p.setup.Rule, given[field])
	default:
		name = weightSlip(s, given[firstWeightField:], j)
	}
	p.slips++
	p.say("wrong", field, func(n explain.Notation) string {
		product := func(j int) string { return n.Factor(s.Before.W[j]) + " × " + n.Factor(s.X[j]) }
		symbol := n.T("step.factor." + p.setup.Rule.String())
		formula, numbers := "η × "+symbol, n.Float(s.Rate)+" × "+n.Factor(sim.Float(float64(s.Label)))
		if j < len(s.X) {
			formula += " × " + n.Feature(j)
			numbers += " × " + n.Factor(s.X[j])
		}
		return n.T("practice.slip."+name, "first", product(0), "second", product(1), "b", n.Factor(s.Before.B), "weights", n.Weights(s.Before),
			"score", s.Score, "positive", n.Label(1), "negative", n.Label(-1), "label", n.Label(s.Label), "rate", s.Rate,
			"weight", n.Weight(j), "factor", symbol, "sign", s.Label, "formula", formula, "numbers", numbers, "old", flat(s.Before)[j])
	})
}

func (p *Practice) advance(s sim.Step) error {
	p.at++
	p.say("right", scoreField, func(n explain.Notation) string {
		switch {
		case p.finished() && p.slips == 0:
			return n.T("practice.flawless", "play", n.T("page.play"))
		case p.finished():
			return n.T("practice.finished", "count", p.slips)
		case s.Updated:
			return n.T("practice.updated", "weights", n.Weights(s.After))
		}
		return n.T("practice.kept")
	})
	next := lab.Step
	if p.finished() {
		next = lab.ChangeView(func(v *scenario.View) { v.HideStep, v.HideVerdict = false, false })
	}
	return perform(p.lab, script{lab.Step, next})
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

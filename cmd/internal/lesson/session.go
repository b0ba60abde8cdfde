package lesson

import (
	"cmp"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
)

// Session is a student's way through one lesson.
type Session struct {
	lesson  *Lesson
	lab     *lab.Lab
	at      int
	reached int // So many sections have been passed, in this session or an earlier one.

	passed  bool
	shown   bool // The step was passed only by asking for the answer.
	misses  int
	picked  map[int]bool // These choices have been tried.
	reply   reply
	replies int
}

// Start begins a lesson after the sections already passed or, if that is all of
// them, from the top.
func Start(l *Lesson, reached int, language *locale.Locale) (*Session, error) {
	s := &Session{lesson: l, reached: min(max(reached, 0), l.Sections())}
	at := 0
	for l.sectionOf(at) < s.reached%l.Sections() {
		at++
	}
	return s, s.enter(at, language)
}

// Lesson returns the lesson.
func (s *Session) Lesson() *Lesson { return s.lesson }

// Lab returns the lab to show. It is a new one whenever a step begins or begins again.
func (s *Session) Lab() *lab.Lab { return s.lab }

// Reached returns how many sections have ever been passed.
func (s *Session) Reached() int { return s.reached }

// AwaitsNumber reports whether the student has yet to give the number that the step asks for.
func (s *Session) AwaitsNumber() bool { return s.step().Number != nil && !s.passed }

// Hand returns how far the student has worked out a network's step, or nil if this step of the lesson is no part of that.
// The work goes on through consecutive steps that have the key "reveals" and the same situation.
func (s *Session) Hand() *explain.Hand {
	now := s.step()
	if now.Reveals == nil {
		return nil
	}
	hand := &explain.Hand{Decimals: int(cmp.Or(now.Decimals, maxDecimals))}
	if s.passed {
		hand.Known = now.Reveals
	} else if len(now.Reveals) > 0 {
		hand.Asked = now.Reveals[0]
	}
	for i := s.at - 1; i >= 0 && s.lesson.steps[i].Reveals != nil && s.lesson.steps[i].Situation == now.Situation; i-- {
		hand.Known = slices.Concat(s.lesson.steps[i].Reveals, hand.Known)
	}
	return hand
}

func (s *Session) step() *step { return &s.lesson.steps[s.at] }

func (s *Session) enter(at int, language *locale.Locale) error {
	fresh, err := s.lesson.newLab(s.lesson.situations[s.lesson.steps[at].Situation].settled.Scenario(), language)
	if err != nil {
		return err
	}
	if s.lab != nil {
		s.lab.Close()
	}
	*s = Session{lesson: s.lesson, lab: fresh, at: at, reached: s.reached, picked: map[int]bool{}, replies: s.replies}
	if s.step().asks() {
		return nil
	}
	// An explanation is passed by seeing it.
	s.passed = true
	if s.last() {
		s.reached = s.lesson.Sections()
	}
	return perform(s.lab, s.step().Then)
}

func (s *Session) last() bool { return s.at == len(s.lesson.steps)-1 }

func (s *Session) canGoOn() bool { return s.passed || s.lesson.sectionOf(s.at) < s.reached }

// Again sets the step's situation afresh, and asks its question again.
func (s *Session) Again() error {
	misses := s.misses
	err := s.enter(s.at, s.lab.Locale())
	s.misses = misses
	return err
}

// Back goes to the step before.
func (s *Session) Back() error { return s.enter(max(0, s.at-1), s.lab.Locale()) }

// Next goes to the step after, if this one has ever been passed. A drawing stays on the pad if the situation is the same.
func (s *Session) Next() error {
	if !s.canGoOn() {
		return locale.Fail("lesson.not-yet")
	}
	situation, drawing := s.step().Situation, s.lab.Drawing()
	err := s.enter(min(s.at+1, len(s.lesson.steps)-1), s.lab.Locale())
	if err == nil && s.step().Situation == situation && !drawing.IsEmpty() && drawing.Paper == s.lab.Drawing().Paper {
		return s.lab.Do(lab.SetDrawing(drawing.X))
	}
	return err
}

func (s *Session) say(texts ...text) {
	s.replies++
	s.reply = replyOf(func(language *locale.Locale) string {
		var said []string
		for _, t := range texts {
			said = append(said, s.lesson.fill(t, language, s.lab, s.step().Decimals))
		}
		return strings.TrimSpace(strings.Join(said, " "))
	})
}

func (s *Session) miss(t text) {
	if t.empty() {
		t = text{id: "lesson.miss"}
	}
	s.misses++
	s.say(t)
}

func (s *Session) pass(first text) error {
	s.passed = true
	s.reached = max(s.reached, s.lesson.sectionOf(s.at)+1)
	s.say(first, s.step().Done)
	return perform(s.lab, s.step().Then)
}

// confirm passes a choice or a number. The step's "then" commands must act on the situation
// that the question was about, so it first undoes whatever the student has done to the lab.
func (s *Session) confirm(first text) error {
	if len(s.step().Then) > 0 {
		picked := s.picked
		if err := s.Again(); err != nil {
			return err
		}
		s.picked = picked
	}
	return s.pass(first)
}

// toQuestion passes the explanations before a question. A script can so answer a lesson without reading it.
func (s *Session) toQuestion() error {
	for !s.step().asks() {
		if s.last() {
			return locale.Fail("lesson.no-question")
		}
		if err := s.Next(); err != nil {
			return err
		}
	}
	return nil
}

// Choose answers with a choice, counted from 0.
func (s *Session) Choose(index int) error {
	if err := s.toQuestion(); err != nil {
		return err
	}
	choices := s.step().Choices
	if index < 0 || index >= len(choices) {
		return locale.Fail("lab.bad-value", "value", index)
	}
	if s.passed {
		return nil
	}
	s.picked[index] = true
	if choices[index].Right {
		return s.confirm(choices[index].Reply)
	}
	s.miss(choices[index].Reply)
	return nil
}

// Check judges the typed number or, in a task, the state of the lab.
func (s *Session) Check(typed string) error {
	if err := s.toQuestion(); err != nil {
		return err
	}
	switch step := s.step(); {
	case s.passed:
		return nil
	case step.Number != nil:
		return s.checkNumber(step.Number, typed)
	case step.Task != nil:
		return s.checkTask(step.Task)
	}
	return locale.Fail("lesson.choose")
}

func (s *Session) checkNumber(n *number, typed string) error {
	if strings.TrimSpace(typed) == "" {
		return locale.Fail("lesson.type")
	}
	answer, _ := s.lesson.value(n.Answer, nil)
	given, err := parseAnswer(typed, answer, s.lab.Locale())
	if err != nil {
		return err
	}
	if s.step().accepts(given, answer) {
		return s.confirm(text{})
	}
	for _, slip := range n.Slips {
		if value, _ := s.lesson.value(slip.Value, nil); s.step().accepts(given, value) {
			s.miss(slip.Reply)
			return nil
		}
	}
	s.miss(s.step().Hint)
	return nil
}

func (s *Session) holds(conditions []string) bool {
	holds, _ := s.lesson.holds(conditions, s.lab) // Any error was found when the lesson was read.
	return holds
}

func (s *Session) checkTask(t *assignment) error {
	if part := s.spoilt(); part != "" {
		s.miss(text{id: "lesson.spoilt." + part})
		return nil
	}
	if s.holds(t.Goal) {
		return s.pass(text{})
	}
	for _, slip := range t.Slips {
		if s.holds(slip.When) {
			s.miss(slip.Reply)
			return nil
		}
	}
	s.miss(s.step().Hint)
	return nil
}

// spoilt names a part of the situation that the student has changed though the step does not allow it, or is empty.
func (s *Session) spoilt() string {
	var allowed []string
	if t := s.step().Task; t != nil {
		allowed = t.Change
	}
	return changed(s.lesson.situations[s.step().Situation].settled.Setup(), s.lab.Setup(), allowed)
}

// Follow passes a watched task as soon as its goal is met.
func (s *Session) Follow() error {
	if t := s.step().Task; t != nil && t.Watch && !s.passed && s.holds(t.Goal) && s.spoilt() == "" {
		return s.pass(text{})
	}
	return nil
}

// Press carries out one of the step's buttons. A demonstration starts afresh, so that it can be repeated.
func (s *Session) Press(index int) error {
	buttons := s.step().buttons()
	if index < 0 || index >= len(buttons) {
		return locale.Fail("lab.bad-value", "value", index)
	}
	if !s.step().asks() {
		if err := s.Again(); err != nil {
			return err
		}
	}
	return perform(s.lab, buttons[index].Do)
}

// missesBeforeHelp is how many wrong answers a student gives before the right one is offered.
const missesBeforeHelp = 2

func (s *Session) canShow() bool {
	return !s.passed && s.misses >= missesBeforeHelp && s.step().Choices == nil
}

// Show gives a student who is stuck the number, or does the task.
func (s *Session) Show() error {
	if !s.canShow() {
		return locale.Fail("lesson.try-first")
	}
	defer func() { s.shown = s.passed }()
	if n := s.step().Number; n != nil {
		answer, _ := s.lesson.value(n.Answer, nil)
		shown := text{inline: map[string]string{}}
		for _, language := range locale.All() {
			shown.inline[language.Code] = language.T("lesson.answer-is", "answer", writeNumber(s.step().Decimals.round(answer), language))
		}
		return s.confirm(shown)
	}
	if err := s.Again(); err != nil {
		return err
	}
	if err := perform(s.lab, s.step().Task.Solution); err != nil {
		return err
	}
	return s.pass(text{})
}

package lesson

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
)

// A checker finds the first mistake in a lesson file, so that the teacher sees it before a student does.
type checker struct {
	*Lesson
	shown *lab.Lab // This is the situation of the step that is being checked.
	err   error
}

func (l *Lesson) check() error {
	c := checker{Lesson: l}
	c.text(l.title, "title", true)
	c.text(l.credit, "credit", false)
	for i := 0; i < len(l.steps) && c.err == nil; i++ {
		c.step(&l.steps[i], place("steps").item(i))
	}
	return c.err
}

// note keeps only the first error.
func (c *checker) note(err error) { c.err = cmp.Or(c.err, err) }

func (c *checker) require(holds bool, at place, id string, args ...any) {
	if !holds {
		c.note(at.fail(id, args...))
	}
}

func (c *checker) text(t text, at place, required bool) {
	english := t.in(locale.English())
	c.require(english != "" || !required, at, "lesson.file.missing")
	for _, written := range append(slices.Sorted(maps.Values(t.inline)), english) {
		for _, found := range placeholder.FindAllString(written, -1) {
			if name := strings.Trim(found, "{}"); strings.HasPrefix(name, "page.") {
				c.require(locale.English().Has(controlID(name)), at, "lesson.file.control", "name", shorten(name))
			} else {
				_, err := c.value(operand(name), c.shown)
				c.note(at.wrap(err))
			}
		}
	}
}

func (c *checker) conditions(conditions []string, now *lab.Lab, at place) bool {
	c.require(len(conditions) > 0, at, "lesson.file.missing")
	holds, err := c.holds(conditions, now)
	c.note(at.wrap(err))
	return holds
}

// try returns the step's situation after some commands, or nil if one of them fails.
func (c *checker) try(commands script, at place) *lab.Lab {
	after, err := c.labAfter(c.shown.Scenario(), commands, at)
	c.note(err)
	return after
}

func (c *checker) step(s *step, at place) {
	if c.situations[s.Situation] == nil {
		c.note(at.key("scene").fail("lesson.file.scene", "name", shorten(s.Situation)))
		return
	}
	c.shown = c.situations[s.Situation].settled
	c.keys(s, at)
	c.text(s.Say, at.key("say"), !s.asks())
	c.text(s.Ask, at.key("ask"), s.asks())
	c.text(s.Hint, at.key("hint"), false)
	c.text(s.Done, at.key("done"), s.asks())
	c.names(s.Controls, controls, at.key("controls"))
	c.names(s.ControlsAfter, controls, at.key("controlsAfter"))
	c.names(s.Gestures, gestures, at.key("gestures"))
	if s.Reveals != nil {
		c.names(s.Reveals, explain.HandNames(c.shown), at.key("reveals"))
	}
	for i, fact := range s.Facts {
		at := at.key("facts").item(i)
		c.require(c.conditions([]string{fact}, c.shown, at), at, "lesson.file.false", "text", shorten(fact))
	}
	if len(s.Then) > 0 {
		c.try(s.Then, at.key("then"))
	}
	switch {
	case s.Number != nil:
		c.number(s, at.key("number"))
	case s.Task != nil:
		c.task(s.Task, at.key("task"))
	case s.Choices != nil:
		c.choices(s.Choices, at.key("choices"))
	default:
		c.buttons(s.Buttons, at.key("buttons"))
	}
}

// keys checks that a step's keys belong together, and to the file's version.
func (c *checker) keys(s *step, at place) {
	questions := truth(s.Choices != nil) + truth(s.Number != nil) + truth(s.Task != nil)
	explains := c.version >= 2 && questions == 0 && s.Ask.empty() && s.Hint.empty() && s.Done.empty()
	c.require(questions == 1 || explains, at, "lesson.file.one-of", "keys", "choices, number, task")
	c.require(s.Buttons == nil || explains, at, "lesson.file.key", "key", "buttons")
	added := func(key string, given bool) {
		c.require(c.version >= 2 || !given, at, "lesson.file.version-2", "name", key)
	}
	added("controls", s.Controls != nil)
	added("controlsAfter", s.ControlsAfter != nil)
	added("gestures", s.Gestures != nil)
	added("reveals", s.Reveals != nil)
	added("decimals", s.Decimals != 0)
	c.require(s.Decimals >= 0 && s.Decimals <= maxDecimals, at.key("decimals"), "lesson.file.decimals", "most", maxDecimals)
}

func (c *checker) names(names, known []string, at place) {
	for i, name := range names {
		c.require(slices.Contains(known, name), at.item(i), "lesson.file.part", "name", shorten(name), "names", strings.Join(known, ", "))
	}
}

func (c *checker) buttons(buttons []button, at place) {
	for i, b := range buttons {
		c.text(b.Text, at.item(i).key("text"), true)
		c.try(b.Do, at.item(i).key("do"))
	}
}

const maxChoices = 8

func (c *checker) choices(choices []choice, at place) {
	c.require(len(choices) >= 2 && len(choices) <= maxChoices, at, "lesson.file.count", "least", 2, "most", maxChoices)
	c.require(slices.ContainsFunc(choices, func(o choice) bool { return o.Right }), at, "lesson.file.no-right")
	for i, o := range choices {
		c.text(o.Text, at.item(i).key("text"), true)
		c.text(o.Reply, at.item(i).key("reply"), !o.Right)
	}
}

func (c *checker) number(s *step, at place) {
	n := s.Number
	c.require(n.Answer != "", at.key("answer"), "lesson.file.missing")
	c.require(n.Within >= 0, at.key("within"), "lesson.file.type")
	answer, err := c.value(n.Answer, nil)
	c.note(at.key("answer").wrap(err))
	for i, slip := range n.Slips {
		at := at.key("slips").item(i)
		c.require(slip.Value != "", at.key("value"), "lesson.file.missing")
		value, err := c.value(slip.Value, nil)
		c.note(at.key("value").wrap(err))
		c.require(!s.accepts(value, answer), at.key("value"), "lesson.file.slip-right")
		c.text(slip.Reply, at.key("reply"), true)
	}
}

func (c *checker) task(t *assignment, at place) {
	c.names(t.Change, parts, at.key("change"))
	for i, slip := range t.Slips {
		at := at.key("slips").item(i)
		c.conditions(slip.When, c.shown, at.key("when"))
		c.text(slip.Reply, at.key("reply"), true)
	}
	c.buttons(t.Buttons, at.key("buttons"))
	c.conditions(t.Goal, c.shown, at.key("goal"))
	if untouched := c.try(nil, at); untouched != nil {
		c.require(!c.conditions(t.Goal, untouched, at.key("goal")), at.key("goal"), "lesson.file.met")
	}
	if solved := c.try(t.Solution, at.key("solution")); solved != nil {
		c.require(c.conditions(t.Goal, solved, at.key("goal")), at.key("solution"), "lesson.file.unsolved")
		spoilt := changed(c.shown.Setup(), solved.Setup(), t.Change)
		c.require(spoilt == "", at.key("solution"), "lesson.file.spoils", "name", spoilt)
	}
}

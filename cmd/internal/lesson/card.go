package lesson

// Card is what the page shows of the step under way.
type Card struct {
	ID      string `json:"id"`
	BuiltIn bool   `json:"builtIn"`
	Title   string `json:"title"`
	Credit  string `json:"credit"`
	At      int    `json:"at"`      // the step's index, from 0
	Steps   int    `json:"steps"`   // It counts sections, as the menu does.
	Section int    `json:"section"` // from 0
	Place   string `json:"place"`
	Say     string `json:"say"`
	Ask     string `json:"ask"`

	Kind    string   `json:"kind"` // "explanation", "choice", "number" or "task"
	Choices []Option `json:"choices"`
	Buttons []string `json:"buttons"`
	Spoilt  string   `json:"spoilt"` // a warning that the student has changed something else

	Reply   string `json:"reply"`
	Tone    string `json:"tone"`    // "right", "wrong" or, for an answer that was shown, ""
	Replies int    `json:"replies"` // grows with each reply
	Passed  bool   `json:"passed"`
	CanShow bool   `json:"canShow"`
	CanNext bool   `json:"canNext"`
	Last    bool   `json:"last"`
}

// Option is a choice. Its State is "right" or "wrong" once it has been picked.
type Option struct {
	Text  string `json:"text"`
	State string `json:"state"`
}

// Card returns the step in the lab's language.
func (s *Session) Card() Card {
	l, step, language := s.lesson, s.step(), s.lab.Locale()
	fill := func(t text) string { return l.fill(t, language, s.lab, step.Decimals) }
	c := Card{
		ID: l.ID, BuiltIn: l.BuiltIn, Title: l.Title(language), Credit: fill(l.credit),
		At: s.at, Steps: l.Sections(), Section: l.sectionOf(s.at), Place: language.T("lesson.place", "at", l.sectionOf(s.at)+1, "steps", l.Sections()),
		Say: fill(step.Say), Ask: fill(step.Ask), Kind: step.kind(), Choices: []Option{}, Buttons: []string{},
		Reply: s.reply[language], Replies: s.replies,
		Passed: s.passed, CanShow: s.canShow(), CanNext: s.canGoOn(), Last: s.last(),
	}
	switch {
	case !s.passed:
		c.Tone = "wrong"
	case !s.shown:
		c.Tone = "right"
	}
	if part := s.spoilt(); part != "" && !s.passed {
		if spoilt := fill(text{id: "lesson.spoilt." + part}); spoilt != c.Reply {
			c.Spoilt = spoilt
		}
	}
	for i, choice := range step.Choices {
		option := Option{Text: fill(choice.Text)}
		if s.picked[i] {
			option.State = "wrong"
			if choice.Right {
				option.State = "right"
			}
		}
		c.Choices = append(c.Choices, option)
	}
	for _, button := range step.buttons() {
		c.Buttons = append(c.Buttons, fill(button.Text))
	}
	return c
}

func (s *step) kind() string {
	switch {
	case s.Choices != nil:
		return "choice"
	case s.Number != nil:
		return "number"
	case s.Task != nil:
		return "task"
	}
	return "explanation"
}

package lesson

// Card is what the page shows of the step under way.
type Card struct {
	ID      string `json:"id"`
	BuiltIn bool   `json:"builtIn"`
	Title   string `json:"title"`
	Credit  string `json:"credit"`
	At      int    `json:"at"` // the step's index, from 0
	Place   string `json:"place"`
	Say     string `json:"say"`
	Ask     string `json:"ask"`

	Kind    string   `json:"kind"` // "choice", "number" or "task"
	Choices []Option `json:"choices"`
	Buttons []string `json:"buttons"`
	Change  []string `json:"change"` // the parts of the situation that the task is about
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
	fill := func(t text) string { return l.fill(t, language, s.lab) }
	c := Card{
		ID: l.ID, BuiltIn: l.BuiltIn, Title: l.Title(language), Credit: fill(l.credit),
		At: s.at, Place: language.T("lesson.place", "at", s.at+1, "steps", l.Len()), Say: fill(step.Say), Ask: fill(step.Ask),
		Kind: "choice", Choices: []Option{}, Buttons: []string{}, Change: []string{},
		Reply: s.reply[language], Replies: s.replies,
		Passed: s.passed, CanShow: s.canShow(), CanNext: s.at < s.reached, Last: s.at == l.Len()-1,
	}
	switch {
	case !s.passed:
		c.Tone = "wrong"
	case !s.shown:
		c.Tone = "right"
	}
	if part := s.spoilt(); part != "" && !s.passed {
		if spoilt := language.T("lesson.spoilt." + part); spoilt != c.Reply {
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
	if step.Number != nil {
		c.Kind = "number"
	}
	if t := step.Task; t != nil {
		c.Kind = "task"
		c.Change = append(c.Change, t.Change...)
		for _, button := range t.Buttons {
			c.Buttons = append(c.Buttons, fill(button.Text))
		}
	}
	return c
}

// Package lesson plays lessons and practice exercises, each in a lab of its own
// and through that lab's commands. docs/lessons.md describes the file format.
package lesson

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/perceptron/assets"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/task"
)

// Lesson is a lesson that has been read.
type Lesson struct {
	ID      string
	BuiltIn bool

	version       int
	options       lab.Options
	late          task.Deadline // Reading and checking the file must end by then.
	title, credit text
	situations    map[string]*situation
	steps         []step
}

// A step asks for one thing: it has Choices, a Number or a Task. From version 2 on,
// it may have none of them, and then it only explains or demonstrates.
type step struct {
	ID        string      `json:"id"`
	Situation string      `json:"scene"`
	Say       text        `json:"say"`
	Ask       text        `json:"ask"`
	Choices   []choice    `json:"choices"`
	Number    *number     `json:"number"`
	Task      *assignment `json:"task"`
	Hint      text        `json:"hint"`
	Then      script      `json:"then"`
	Done      text        `json:"done"`
	Facts     []string    `json:"facts"`

	// Version 2 added these.
	Buttons       []button `json:"buttons"`
	Controls      []string `json:"controls"`
	ControlsAfter []string `json:"controlsAfter"` // They appear once the step is passed.
	Gestures      []string `json:"gestures"`
	Decimals      decimals `json:"decimals"`
	// Reveals names numbers of a network's next step. The diagram shows them once the step is passed.
	Reveals []string `json:"reveals"`

	allowed Allowed
}

func (s *step) asks() bool { return s.Choices != nil || s.Number != nil || s.Task != nil }

// buttons returns those of the task, or else those of the demonstration.
func (s *step) buttons() []button {
	if s.Task != nil {
		return s.Task.Buttons
	}
	return s.Buttons
}

// texts lists everything that the step can say.
func (s *step) texts() []text {
	texts := []text{s.Say, s.Ask, s.Hint, s.Done}
	for _, c := range s.Choices {
		texts = append(texts, c.Text, c.Reply)
	}
	for _, b := range s.buttons() {
		texts = append(texts, b.Text)
	}
	if s.Number != nil {
		for _, slip := range s.Number.Slips {
			texts = append(texts, slip.Reply)
		}
	}
	if s.Task != nil {
		for _, slip := range s.Task.Slips {
			texts = append(texts, slip.Reply)
		}
	}
	return texts
}

type button struct {
	ID   string `json:"id"`
	Text text   `json:"text"`
	Do   script `json:"do"`
}

type choice struct {
	ID    string `json:"id"`
	Text  text   `json:"text"`
	Right bool   `json:"right"`
	Reply text   `json:"reply"`
}

type number struct {
	Answer operand `json:"answer"`
	Within float64 `json:"within"`
	Slips  []struct {
		ID    string  `json:"id"`
		Value operand `json:"value"`
		Reply text    `json:"reply"`
	} `json:"slips"`
}

type assignment struct {
	Goal     []string `json:"goal"`
	Change   []string `json:"change"`
	Watch    bool     `json:"watch"`
	Solution script   `json:"solution"`
	Buttons  []button `json:"buttons"`
	Slips    []struct {
		ID    string   `json:"id"`
		When  []string `json:"when"`
		Reply text     `json:"reply"`
	} `json:"slips"`
}

// builtIn lists the files of the built-in lessons. Each name is a number, a dash and the lesson's id.
var builtIn, _ = assets.Files.ReadDir("lessons")

// IDs lists the built-in lessons in the order of the course.
func IDs() (ids []string) {
	for _, file := range builtIn {
		_, id, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".json"), "-")
		ids = append(ids, id)
	}
	return ids
}

// Load returns a built-in lesson. The tests have checked it, so it is not checked again.
func Load(id string, o lab.Options) (*Lesson, error) {
	i := slices.Index(IDs(), id)
	if i < 0 {
		return nil, locale.Fail("lesson.unknown", "id", shorten(id), "ids", strings.Join(IDs(), ", "))
	}
	data, err := assets.Files.ReadFile("lessons/" + builtIn[i].Name())
	if err != nil {
		return nil, err
	}
	l, err := read(data, o)
	if err != nil {
		return nil, err
	}
	l.BuiltIn = true
	l.findTexts()
	return l, nil
}

// findTexts gives a built-in lesson's texts their ids in the translation files. An id
// joins the ids of the lesson, the step and the part, as in "lesson.LESSON.STEP.ask".
func (l *Lesson) findTexts() {
	find := func(t *text, path ...string) {
		if id := "lesson." + l.ID + "." + strings.Join(path, "."); locale.English().Has(id) {
			t.id = id
		}
	}
	find(&l.title, "title")
	find(&l.credit, "credit")
	for i := range l.steps {
		s := &l.steps[i]
		for name, t := range map[string]*text{"say": &s.Say, "ask": &s.Ask, "hint": &s.Hint, "done": &s.Done} {
			find(t, s.ID, name)
		}
		for j, c := range s.Choices {
			find(&s.Choices[j].Text, s.ID, c.ID)
			find(&s.Choices[j].Reply, s.ID, c.ID, "reply")
		}
		for j := 0; s.Number != nil && j < len(s.Number.Slips); j++ {
			find(&s.Number.Slips[j].Reply, s.ID, s.Number.Slips[j].ID)
		}
		for j := 0; s.Task != nil && j < len(s.Task.Slips); j++ {
			find(&s.Task.Slips[j].Reply, s.ID, s.Task.Slips[j].ID)
		}
		for j, b := range s.buttons() {
			find(&s.buttons()[j].Text, s.ID, b.ID)
		}
	}
}

// Key names the lesson in a record of progress. A teacher's lesson cannot take
// the place of a built-in one.
func (l *Lesson) Key() string {
	if l.BuiltIn {
		return l.ID
	}
	return "file:" + l.ID
}

// Sections returns the number of sections. A section is a question with the explanations
// before it, or the explanations that end the lesson. Progress counts sections, so that
// a stored record keeps its meaning when a lesson gains explanations.
func (l *Lesson) Sections() int { return l.sectionOf(len(l.steps)-1) + 1 }

// sectionOf returns the section of a step. Both are counted from 0.
func (l *Lesson) sectionOf(at int) (section int) {
	for i := range at {
		if l.steps[i].asks() {
			section++
		}
	}
	return section
}

// Title returns the lesson's title.
func (l *Lesson) Title(language *locale.Locale) string { return l.fill(l.title, language, nil, 0) }

// A text is either written in the lesson file, in one language or several, or
// has an id in the translation files.
type text struct {
	inline map[string]string
	id     string
}

func (t *text) UnmarshalJSON(data []byte) error {
	var only string
	if json.Unmarshal(data, &only) == nil {
		t.inline = map[string]string{"en": only}
		return nil
	}
	return json.Unmarshal(data, &t.inline)
}

func shorten(s string) string { return locale.Shorten(s, 40) }

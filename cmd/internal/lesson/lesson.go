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
)

// Lesson is a lesson that has been read and checked.
type Lesson struct {
	ID      string
	BuiltIn bool

	title, credit text
	scenes        map[string]*scene
	steps         []step
}

// A step asks for one thing: it has Choices, a Number or a Task.
type step struct {
	ID      string        `json:"id"`
	Scene   string        `json:"scene"`
	Say     text          `json:"say"`
	Ask     text          `json:"ask"`
	Choices []choice      `json:"choices"`
	Number  *number       `json:"number"`
	Task    *task         `json:"task"`
	Hint    text          `json:"hint"`
	Then    []lab.Command `json:"then"`
	Done    text          `json:"done"`
	Facts   []string      `json:"facts"`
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

type task struct {
	Goal     []string      `json:"goal"`
	Change   []string      `json:"change"`
	Watch    bool          `json:"watch"`
	Solution []lab.Command `json:"solution"`
	Buttons  []struct {
		ID   string        `json:"id"`
		Text text          `json:"text"`
		Do   []lab.Command `json:"do"`
	} `json:"buttons"`
	Slips []struct {
		ID    string   `json:"id"`
		When  []string `json:"when"`
		Reply text     `json:"reply"`
	} `json:"slips"`
}

// IDs lists the built-in lessons in the order of the course.
func IDs() []string {
	var ids []string
	files, _ := assets.Files.ReadDir("lessons")
	for _, file := range files {
		_, id, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".json"), "-")
		ids = append(ids, id)
	}
	return ids
}

// Load returns a built-in lesson.
func Load(id string) (*Lesson, error) {
	i := slices.Index(IDs(), id)
	if i < 0 {
		return nil, locale.Fail("lesson.unknown", "id", shorten(id), "ids", strings.Join(IDs(), ", "))
	}
	files, _ := assets.Files.ReadDir("lessons")
	data, err := assets.Files.ReadFile("lessons/" + files[i].Name())
	if err != nil {
		return nil, err
	}
	return read(data, true)
}

// Key names the lesson in a record of progress. A teacher's lesson cannot take
// the place of a built-in one.
func (l *Lesson) Key() string {
	if l.BuiltIn {
		return l.ID
	}
	return "file:" + l.ID
}

// Len returns the number of steps.
func (l *Lesson) Len() int { return len(l.steps) }

// Title returns the lesson's title.
func (l *Lesson) Title(language *locale.Locale) string { return l.fill(l.title, language, nil) }

// A text is written in the file, once or by language, or has an id in the
// translation files.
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

func shorten(s string) string {
	if letters := []rune(s); len(letters) > 40 {
		return string(letters[:40]) + "…"
	}
	return s
}

package lesson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
)

// version is the newest format that Decode reads. It reads every earlier one too.
const version = 2

// Limits of a lesson file.
const (
	MaxBytes = 1 << 20
	maxItems = 100 // This bounds the steps, and also the situations.
)

// Decode reads a teacher's lesson file, and checks it by playing it.
func Decode(data []byte, o lab.Options) (*Lesson, error) {
	if len(data) > MaxBytes {
		return nil, locale.Fail("lesson.file.size", "limit", MaxBytes>>20)
	}
	if bytes.ContainsRune(data, utf8.RuneError) {
		return nil, locale.Fail("lesson.file.encoding")
	}
	l, err := read(data, o)
	if err != nil {
		return nil, err
	}
	return l, l.check()
}

var validName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)

func read(data []byte, o lab.Options) (*Lesson, error) {
	if err := checkVersion(data); err != nil {
		return nil, err
	}
	var file struct {
		Version int                        `json:"version"`
		ID      string                     `json:"id"`
		Title   text                       `json:"title"`
		Credit  text                       `json:"credit"`
		Scenes  map[string]json.RawMessage `json:"scenes"`
		Steps   []json.RawMessage          `json:"steps"`
	}
	if err := place("").decode(data, &file); err != nil {
		return nil, err
	}
	switch {
	case !validName.MatchString(file.ID):
		return nil, place("id").fail("lesson.file.name")
	case len(file.Steps) == 0 || len(file.Steps) > maxItems:
		return nil, place("steps").fail("lesson.file.count", "least", 1, "most", maxItems)
	case len(file.Scenes) == 0 || len(file.Scenes) > maxItems:
		return nil, place("scenes").fail("lesson.file.count", "least", 1, "most", maxItems)
	}
	l := &Lesson{ID: file.ID, version: file.Version, options: o, title: file.Title, credit: file.Credit,
		situations: map[string]*situation{}, steps: make([]step, len(file.Steps))}
	names := slices.Sorted(maps.Keys(file.Scenes))
	for _, name := range names {
		at := place("scenes").key(name)
		if !validName.MatchString(name) || name == "now" || name == "page" {
			return nil, at.fail("lesson.file.name")
		}
		l.situations[name] = &situation{}
		if err := at.decode(file.Scenes[name], l.situations[name]); err != nil {
			return nil, err
		}
	}
	for i, raw := range file.Steps {
		if err := place("steps").item(i).decode(raw, &l.steps[i]); err != nil {
			return nil, err
		}
		if i > 0 && l.steps[i].Situation == "" {
			l.steps[i].Situation = l.steps[i-1].Situation
		}
	}
	l.late = o.Clock.In(timeLimit)
	for _, name := range names {
		if err := l.build(name); err != nil {
			return nil, err
		}
	}
	for i := range l.steps {
		l.steps[i].allowed = l.allow(&l.steps[i])
	}
	return l, nil
}

// checkVersion comes before the other checks, because a newer file may have keys that they would refuse.
func checkVersion(data []byte) error {
	var head struct {
		Version int
		Steps   json.RawMessage
	}
	var syntax *json.SyntaxError
	err := json.Unmarshal(data, &head)
	switch {
	case errors.As(err, &syntax):
		return locale.Fail("lesson.file.syntax", "line", 1+bytes.Count(data[:max(0, syntax.Offset-1)], []byte("\n")))
	case head.Version > version:
		return locale.Fail("lesson.file.newer", "found", head.Version, "known", version)
	case head.Version < 1 || head.Steps == nil:
		return locale.Fail("lesson.file.not-lesson")
	}
	return nil
}

// A place is a path of keys in a lesson file, such as "steps 2 › choices 1".
type place string

func (p place) key(name string) place {
	if p == "" {
		return place(shorten(name))
	}
	return p + " › " + place(shorten(name))
}

func (p place) item(index int) place { return place(fmt.Sprint(p, " ", index+1)) }

func (p place) fail(id string, args ...any) error { return p.wrap(locale.Fail(id, args...)) }

func (p place) wrap(cause error) error {
	if cause == nil || p == "" {
		return cause
	}
	return locale.Fail("lesson.file.at", "place", string(p), "cause", cause)
}

func (p place) decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	var wrongType *json.UnmarshalTypeError
	if errors.As(err, &wrongType) {
		for key := range strings.FieldsFuncSeq(wrongType.Field, func(r rune) bool { return r == '.' }) {
			p = p.key(key)
		}
	} else if _, name, found := strings.Cut(err.Error(), "unknown field "); found {
		return p.fail("lesson.file.key", "key", shorten(strings.Trim(name, `"`)))
	}
	return p.fail("lesson.file.type")
}

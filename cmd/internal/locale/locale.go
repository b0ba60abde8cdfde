// Package locale gives texts and numbers in the reader's language. A language
// is a folder of JSON files under assets/lang; adding one needs no code.
package locale

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"example.com/perceptron/assets"
	"example.com/perceptron/sim"
)

// Locale is one language.
type Locale struct {
	Code     string // such as "ro"
	form     func(count int) string
	messages func() map[string]message
}

// message is a text by plural form. A plain JSON string is the form "other".
type message map[string]string

func (m *message) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*m = message{"other": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(m))
}

// All returns the languages, English first.
var All = sync.OnceValue(func() []*Locale {
	all := []*Locale{open("en")}
	folders, _ := assets.Files.ReadDir("lang")
	for _, folder := range folders {
		if folder.Name() != "en" {
			all = append(all, open(folder.Name()))
		}
	}
	return all
})

func open(code string) *Locale {
	return &Locale{Code: code, form: pluralRule(code), messages: sync.OnceValue(func() map[string]message {
		messages := map[string]message{}
		files, _ := fs.Glob(assets.Files, path.Join("lang", code, "*.json"))
		for _, file := range files {
			data, _ := assets.Files.ReadFile(file)
			if err := json.Unmarshal(data, &messages); err != nil {
				panic(fmt.Sprintf("embedded %s: %v", file, err))
			}
		}
		return messages
	})}
}

// English returns the language in which every text exists.
func English() *Locale { return All()[0] }

// Match returns the first of the wanted languages, such as "ro-MD" or
// "it_IT.UTF-8", that there is, or English.
func Match(wanted ...string) *Locale {
	for _, name := range wanted {
		name = strings.ToLower(name)
		for _, l := range All() {
			if rest, found := strings.CutPrefix(name, strings.ToLower(l.Code)); found && (rest == "" || strings.ContainsAny(rest[:1], "-_.")) {
				return l
			}
		}
	}
	return English()
}

// Has reports whether this language has a text for id.
func (l *Locale) Has(id string) bool { return l.messages()[id] != nil }

// Texts returns the plain texts whose ids begin with prefix, placeholders unfilled.
func (l *Locale) Texts(prefix string) map[string]string {
	texts := map[string]string{}
	for id := range English().messages() {
		if strings.HasPrefix(id, prefix) {
			texts[id] = l.T(id)
		}
	}
	return texts
}

// T returns the text for id, with each {name} filled from args, which alternate
// names and values. Numbers and errors are put into the language, and an int
// named "count" picks the plural form. A missing text reads as its id in ⟦ ⟧.
func (l *Locale) T(id string, args ...any) string {
	m := l.messages()[id]
	if m == nil {
		m = English().messages()[id]
	}
	if m == nil {
		return "⟦" + id + "⟧"
	}
	text := m["other"]
	for i := 0; i+1 < len(args); i += 2 {
		if count, ok := args[i+1].(int); ok && args[i] == "count" {
			if form := m[l.form(count)]; form != "" {
				text = form
			}
		}
	}
	return l.Fill(text, args...)
}

// Fill fills the placeholders of text as T does, and leaves unknown ones alone.
// It runs in every frame, and a strings.Replacer takes several times as long.
func (l *Locale) Fill(text string, args ...any) string {
	var out strings.Builder
	for len(args) > 0 {
		before, rest, opened := strings.Cut(text, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			break
		}
		value := "{" + name + "}"
		for i := 0; i+1 < len(args); i += 2 {
			if args[i] == name {
				value = l.value(args[i+1])
			}
		}
		out.WriteString(before + value)
		text = after
	}
	return out.String() + text
}

func (l *Locale) value(v any) string {
	switch v := v.(type) {
	case int:
		return l.Count(v)
	case float64:
		return l.Float(v)
	case sim.Number:
		return l.Number(v)
	case error:
		return l.Error(v)
	}
	return fmt.Sprint(v)
}

// problem is an error whose text is in the translation files.
type problem struct {
	ID   string
	Args []any
}

// Fail returns an error whose text is T(id, args...).
func Fail(id string, args ...any) error { return &problem{id, args} }

func (p *problem) Error() string { return English().T(p.ID, p.Args...) }

// Message returns the id and the values, as the errors of sim do.
func (p *problem) Message() (id string, args []any) { return p.ID, p.Args }

// Error returns err's text in this language, if there is a translation.
func (l *Locale) Error(err error) string {
	id, args := messageOf(err)
	if l.Has(id) {
		return l.T(id, args...)
	}
	text := err.Error()
	// The English of sim's errors does not group thousands, but a limit must read as it does elsewhere.
	for i := 1; i < len(args); i += 2 {
		if limit, whole := args[i].(int); whole && args[i-1] == "limit" {
			text = strings.Replace(text, fmt.Sprint(" ", limit, " "), " "+l.Count(limit)+" ", 1)
		}
	}
	return text
}

// ID returns the id of an error's text, or "" if it has none.
func ID(err error) string {
	id, _ := messageOf(err)
	return id
}

func messageOf(err error) (id string, args []any) {
	var translatable interface{ Message() (string, []any) }
	if errors.As(err, &translatable) {
		return translatable.Message()
	}
	return "", nil
}

// Sentence returns Error's text with a capital and a full stop.
func (l *Locale) Sentence(err error) string {
	text := []rune(l.Error(err))
	if len(text) == 0 {
		return ""
	}
	return strings.ToUpper(string(text[0])) + strings.TrimSuffix(string(text[1:]), ".") + "."
}

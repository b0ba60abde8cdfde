package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
)

// Message is a command as JSON, which docs/page-api.md describes. The functions
// in this file read its arguments, for Define.
type Message struct {
	Type    string          `json:"type"`
	Name    string          `json:"name"`
	Index   int             `json:"index"`
	Input   int             `json:"input"`
	X       []float64       `json:"x"`
	Label   int             `json:"label"`
	Value   json.RawMessage `json:"value"`
	Gesture string          `json:"gesture"`

	Language *locale.Locale `json:"-"`
}

// BadValue is the error for an argument that a command cannot take.
func BadValue(value any) error {
	return locale.Fail("lab.bad-value", "value", fmt.Sprintf("%.60v", value))
}

// HasValue reports whether the message has a value other than null.
func (m Message) HasValue() bool { return len(m.Value) > 0 && string(m.Value) != "null" }

// Name reads the name.
func Name(m Message) (string, error) { return m.Name, nil }

// Index reads the index.
func Index(m Message) (int, error) { return m.Index, nil }

// Value reads the value as a T.
func Value[T any](m Message) (value T, err error) {
	if !m.HasValue() || json.Unmarshal(m.Value, &value) != nil {
		err = BadValue(cmp.Or(string(m.Value), "null"))
	}
	return value, err
}

// NamedText is new text for the field or the menu that has this name.
type NamedText struct {
	Name, Text string
	Input      int // It says which input, if the field is an input's name.
}

// Named reads the name, the input and a value that must be a string.
func Named(m Message) (NamedText, error) {
	text, err := Value[string](m)
	return NamedText{m.Name, text, m.Input}, err
}

// Patch reads a value that holds some of a T's keys, as a function that sets those keys.
func Patch[T any](m Message) (func(*T), error) {
	_, err := Value[T](m)
	return func(target *T) { _ = json.Unmarshal(m.Value, target) }, err
}

// Text reads the value as a person would have typed it, so that a script may
// give a number, a boolean or a list of names wherever the page gives text.
func Text(m Message) (string, error) {
	value, err := Value[any](m)
	switch value := value.(type) {
	case string:
		return value, nil
	case bool:
		return strconv.FormatBool(value), nil
	case float64:
		text := strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), "-", "−", 1)
		if _, decimals, _ := strings.Cut(text, "."); len(decimals) == 3 {
			text += "0" // Without it, 1.234 could be taken for a number in the thousands.
		}
		return text, nil
	case nil:
		return "", err
	}
	names, err := Value[[]string](m)
	return strings.Join(names, ","), err
}

// Number reads the value as a number.
func Number(m Message) (float64, error) {
	text, err := Text(m)
	if err != nil {
		return 0, err
	}
	return m.Language.ParseFloat(text)
}

// Count reads the value as a whole number that is not negative.
func Count(m Message) (int, error) {
	text, err := Text(m)
	if err != nil {
		return 0, err
	}
	return m.Language.ParseCount(text)
}

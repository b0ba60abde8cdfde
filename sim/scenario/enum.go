package scenario

import (
	"fmt"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

// A constant is one of sim's constants with its name in a file. In a list of
// them, the first of each type is that type's default.
type constant struct {
	name  string
	value any
}

// nameOf returns value's name. A value that has none gets one that no reader accepts.
func nameOf(value any) string {
	for _, c := range constantsV2 {
		if c.value == value {
			return c.name
		}
	}
	return fmt.Sprintf("%T(%d)", value, value)
}

// valueOf returns the T with this name, or the default T if the name is empty.
func valueOf[T any](name string) (value T) {
	for _, c := range constantsV2 {
		if value, ok := c.value.(T); ok && (c.name == name || name == "") {
			return value
		}
	}
	return value
}

var britishSpelling = strings.NewReplacer("center", "centre", "standardize", "standardise")

// parseName accepts text only if it names a T among the constants.
func parseName[T any](into *string, constants []constant, text []byte) error {
	var choices []string
	for _, c := range constants {
		if _, ok := c.value.(T); !ok {
			continue
		}
		if c.name == britishSpelling.Replace(string(text)) {
			*into = c.name
			return nil
		}
		choices = append(choices, c.name)
	}
	return fault.New("fault.choice", "“{value}” is not one of: {choices}",
		"value", string(text[:min(len(text), 40)]), "choices", strings.Join(choices, ", "))
}

package scenario

import (
	"fmt"

	"example.com/perceptron/sim/internal/text"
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

// parseName accepts a name only if it is that of a T among the constants.
func parseName[T any](into *string, constants []constant, name []byte) error {
	var choices []string
	for _, c := range constants {
		if _, ok := c.value.(T); ok {
			choices = append(choices, c.name)
		}
	}
	var i int
	err := text.Choose(&i, choices, name)
	*into = choices[i]
	return err
}

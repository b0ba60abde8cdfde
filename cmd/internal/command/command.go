// Package command is the one set of commands. Every click, key, control, script
// and lesson changes the lab through one of them.
//
// A command is defined once, beside the code that carries it out. That gives Go
// code a typed value, such as lab.Seek(12), and gives scripts its JSON form,
// {"type": "seek", "value": 12}, which Decode turns into the same value.
package command

import (
	"encoding/json"

	"example.com/perceptron/cmd/internal/locale"
)

// Command is a For[*lab.Lab] or a For[*app.App].
type Command interface {
	// Is reports whether the command has any of these traits.
	Is(Traits) bool
}

// For is a command, with its arguments, that acts on a T.
type For[T any] struct {
	// Run leaves its target unchanged if it fails.
	Run     func(T) error
	Traits  Traits
	Gesture string // Consecutive edits with the same gesture are undone as one.
}

// Traits say what must happen around a command.
type Traits int

// The traits.
const (
	Edits    Traits = 1 << iota // It can be undone.
	Replaces                    // It replaces the whole scenario, which can be undone and ends a lesson.
	Steps                       // A screen reader hears the arithmetic of the step that it leads to.
	Jumps                       // A screen reader hears where the run has stopped.
	Reveals                     // A screen reader hears the verdict.
	Walks                       // A screen reader hears the phase of a network's step that is on show.
)

// Is reports whether the command has any of these traits.
func (c For[T]) Is(traits Traits) bool { return c.Traits&traits != 0 }

// During returns the command as one part of a gesture, such as a drag.
func (c For[T]) During(gesture string) For[T] {
	c.Gesture = gesture
	return c
}

// decoders has an entry for each command, by its type in JSON.
var decoders = map[string]func(Message) (Command, error){}

// Define adds a command that takes an argument, and returns its constructor.
// The function read finds the argument in the command's JSON.
func Define[T, A any](name string, read func(Message) (A, error), run func(T, A) error, traits ...Traits) func(A) For[T] {
	if decoders[name] != nil {
		panic("the command " + name + " is defined twice")
	}
	construct := func(argument A) For[T] {
		c := For[T]{Run: func(target T) error { return run(target, argument) }}
		for _, trait := range traits {
			c.Traits |= trait
		}
		return c
	}
	decoders[name] = func(m Message) (Command, error) {
		argument, err := read(m)
		if err != nil {
			return nil, err
		}
		return construct(argument).During(m.Gesture), nil
	}
	return construct
}

// Bare adds a command that takes no argument.
func Bare[T any](name string, run func(T) error, traits ...Traits) For[T] {
	type nothing struct{}
	read := func(Message) (nothing, error) { return nothing{}, nil }
	return Define(name, read, func(target T, _ nothing) error { return run(target) }, traits...)(nothing{})
}

// Simple adds a command that takes no argument and cannot fail.
func Simple[T any](name string, run func(T), traits ...Traits) For[T] {
	return Bare(name, func(target T) error {
		run(target)
		return nil
	}, traits...)
}

// Decode reads a command from a JSON object, or from a JSON string that holds its
// type alone. Numbers that are given as text are read as in this language.
func Decode(data []byte, language *locale.Locale) (Command, error) {
	m := Message{Language: language}
	if json.Unmarshal(data, &m.Type) != nil && json.Unmarshal(data, &m) != nil {
		return nil, BadValue(string(data))
	}
	decode := decoders[m.Type]
	if decode == nil {
		return nil, locale.Fail("lab.unknown-command", "type", m.Type)
	}
	return decode(m)
}

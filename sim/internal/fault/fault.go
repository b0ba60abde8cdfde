// Package fault makes errors that read well in English and that a front end
// can translate.
package fault

import (
	"fmt"
	"strings"
)

// Error is bad input, described for the person who gave it.
type Error struct {
	id, template string
	args         []any
}

// New returns an error whose text is template with each {name} filled from
// args, which alternate names and values. Translations go by id, which must be
// a string literal so that a test can find it.
func New(id, template string, args ...any) error {
	return &Error{id, template, args}
}

func (e *Error) Error() string {
	pairs := make([]string, 0, len(e.args))
	for i := 0; i+1 < len(e.args); i += 2 {
		pairs = append(pairs, fmt.Sprintf("{%v}", e.args[i]), fmt.Sprint(e.args[i+1]))
	}
	return strings.NewReplacer(pairs...).Replace(e.template)
}

// Message gives a translator the id and the values.
func (e *Error) Message() (id string, args []any) { return e.id, e.args }

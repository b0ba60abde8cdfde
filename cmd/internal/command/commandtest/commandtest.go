// Package commandtest lets tests write commands as scripts do.
package commandtest

import (
	"encoding/json"
	"strconv"
)

// Message is command.Message with a value of any Go type.
type Message struct {
	Type    string    `json:"type"`
	Name    string    `json:"name,omitempty"`
	Index   int       `json:"index,omitempty"`
	Input   int       `json:"input,omitempty"`
	X       []float64 `json:"x,omitempty"`
	Label   int       `json:"label,omitempty"`
	Value   any       `json:"value,omitempty"`
	Gesture string    `json:"gesture,omitempty"`
}

// JSON returns the message as a script would send it.
func (m Message) JSON() []byte {
	data, err := json.Marshal(m)
	if err != nil {
		panic("the command " + strconv.Quote(m.Type) + " has no JSON: " + err.Error())
	}
	return data
}

package lesson

import (
	"maps"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
)

// Allowed is what a student may use. Scripts are not bound by it.
type Allowed struct {
	Controls []string `json:"controls"`
	Gestures []string `json:"gestures"`
}

// These are the file format's names. The page marks its controls with the same ones.
var (
	playback = []string{"play", "step", "epoch", "reset", "back", "mistake", "speed", "timeline"}
	controls = slices.Concat(playback, []string{"rate", "weights", "tools", "neuron", "proof", "views", "data", "settings", "examples", "share",
		"pad", "digits", "window", "figure-width", "network"})
	gestures = []string{"points", "slide", "turn"}
)

// needs gives the means of changing each part of a situation.
var needs = map[string]Allowed{
	"points":   {[]string{"tools", "data", "pad"}, []string{"points"}},
	"weights":  {[]string{"weights", "settings"}, []string{"slide", "turn"}}, // Zero and random weights are settings.
	"features": {[]string{"weights", "settings"}, []string{"slide", "turn"}}, // Hidden units have fields and lines.
	"rate":     {Controls: []string{"rate"}},
	"bias":     {Controls: []string{"settings"}},
	"settings": {Controls: []string{"settings"}},

	"window":       {Controls: []string{"window"}},
	"figure-width": {Controls: []string{"figure-width"}},
}

// Allowed returns what the step under way offers.
func (s *Session) Allowed() Allowed {
	allowed := s.step().allowed
	if s.passed {
		allowed.Controls = slices.Concat(allowed.Controls, s.step().ControlsAfter)
	}
	return allowed
}

// Allowed returns nothing during the exercise, and afterwards the means of seeing the rest of the run.
func (p *Practice) Allowed() Allowed {
	if !p.finished() {
		return Allowed{}
	}
	return Allowed{Controls: slices.Concat(playback, []string{"neuron", "proof", "views", "data"})}
}

// allow works out what a step offers. What the file does not list is derived, generously
// enough that every step of version 1, which was written for the whole page, can be done.
func (l *Lesson) allow(s *step) (allowed Allowed) {
	if s.Task != nil || l.version == 1 {
		allowed.Controls = slices.Concat(playback, []string{"neuron", "proof"}, controlsNamed(s))
		if shown := l.situations[s.Situation]; shown != nil && shown.settled.Setup().View.Panel != "" {
			allowed.Controls = append(allowed.Controls, "views")
		}
	}
	if s.Task != nil {
		for _, part := range s.Task.Change {
			allowed.Controls = append(allowed.Controls, needs[part].Controls...)
			allowed.Gestures = append(allowed.Gestures, needs[part].Gestures...)
		}
		if slices.ContainsFunc(s.Task.Solution, func(c lab.Command) bool { return c.Is(command.Jumps) }) {
			allowed.Controls = append(allowed.Controls, "data") // The long jumps are there.
		}
	}
	if s.Controls != nil {
		allowed.Controls = s.Controls
	}
	if s.Gestures != nil {
		allowed.Gestures = s.Gestures
	}
	return allowed
}

// controlsNamed lists the controls whose labels the step's texts quote.
func controlsNamed(s *step) (named []string) {
	for _, t := range s.texts() {
		for _, written := range append(slices.Sorted(maps.Values(t.inline)), t.in(locale.English())) {
			for _, found := range placeholder.FindAllString(written, -1) {
				if label, ok := strings.CutPrefix(strings.Trim(found, "{}"), "page."); ok {
					named = append(named, controlsWith(label)...)
				}
			}
		}
	}
	return named
}

// controlsWith returns where the label "page.LABEL" may be found.
func controlsWith(label string) []string {
	name, _, _ := strings.Cut(strings.TrimPrefix(label, "tab."), ".")
	switch {
	case name == "lessons" || name == "practice" || name == "pause":
		return nil
	case name == "phase":
		return []string{"neuron"}
	case slices.Contains(controls, name):
		return []string{name}
	case slices.ContainsFunc(setting.All(), func(s setting.Setting) bool { return s.Name == name }):
		return []string{"settings"}
	}
	return []string{"tools", "views", "data", "settings"}
}

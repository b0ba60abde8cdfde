package scenario

import (
	"errors"
	"slices"

	"example.com/perceptron/sim"
)

// History is what an edited run needs to be replayed. Nothing else depends on it:
// without it a scenario still continues exactly from its saved place. Decode does
// not replay it, so it may not lead to that place.
type History struct {
	First Conditions // as they were before the first edit
	From  *sim.State // where the replay begins; nil for the starting weights
	Edits []Edit     // in the order in which they were made
	Later int        // so many of the last Edits come after the saved place
}

// Conditions are the parts of a scenario, besides its points, that can change in mid-run.
type Conditions struct {
	sim.Settings
	Arithmetic sim.Arithmetic
	HoldOut    float64
	Start      sim.Weights
	Hidden     []sim.Weights // where the hidden units start; nil unless they learn
}

// Edit is all that was changed between two steps. The run goes on as Run.Amend says.
type Edit struct {
	Step       int           // the number of steps before it
	Conditions               // as they were afterwards
	Points     []PointChange // made one after the other
	Weights    *sim.Weights  // nil unless the weights were set by hand
	Hidden     []sim.Weights // those of the hidden units that learn, likewise
}

// PointChange replaces the point at an index. With no Old it inserts a point there,
// and with no New it removes one.
type PointChange struct {
	Index    int
	Old, New *sim.Example
}

// Conditions returns s's conditions.
func (s Scenario) Conditions() Conditions {
	return Conditions{s.Settings, s.Arithmetic, s.HoldOut, s.Start, s.learningUnits()}
}

// Under returns s with other conditions.
func (s Scenario) Under(c Conditions) Scenario {
	s.Settings, s.Arithmetic, s.HoldOut, s.Start = c.Settings, c.Arithmetic, c.HoldOut, c.Start
	if c.Hidden != nil {
		s.Hidden = c.Hidden
	}
	return s
}

// Past returns the history up to the saved place, to which more edits may be appended.
// An amended run that has no History is known only from its saved place on.
func (s Scenario) Past() History {
	if h := s.History; h != nil {
		return History{First: h.First, From: h.From, Edits: slices.Clip(h.Edits[:len(h.Edits)-h.Later])}
	}
	past := History{First: s.Conditions()}
	if s.Run != nil && s.Run.Amended {
		past.From = s.Run
	}
	return past
}

// WithHistory returns s with this history, or with none if it has no edit.
func (s Scenario) WithHistory(h History) Scenario {
	s.History = nil
	if len(h.Edits) > 0 {
		s.History = &h
	}
	return s
}

// FittingLink is Link, but leaves the History out if only that makes the link too
// long. It also returns the number of edits that it has left out.
func (s Scenario) FittingLink(base string) (link string, leftOut int, err error) {
	link, err = s.Link(base)
	if !errors.Is(err, ErrTooLong) || s.History == nil {
		return link, 0, err
	}
	link, err = s.WithHistory(History{}).Link(base)
	if err != nil {
		return "", 0, err
	}
	return link, len(s.History.Edits), nil
}

func (h *History) check() error {
	if h != nil && (h.Later < 0 || h.Later > len(h.Edits)) {
		return outOfRange("history.later")
	}
	return nil
}

package scenario

import (
	"slices"

	"example.com/perceptron/sim"
)

// historyV2 is a History. Its first conditions are written as they differ from the
// scenario's own, and each edit's as they differ from those before it.
type historyV2 struct {
	First changeV2 `json:"first,omitzero"`
	From  *runV2   `json:"from,omitempty"`
	Edits []editV2 `json:"edits"`
	Later int      `json:"later,omitempty"`
}

// changeV2 leaves out each of its parts that has not changed.
type changeV2 struct {
	Settings    *conditionsV2 `json:"settings,omitempty"`
	Start       *weightsV1    `json:"start,omitempty"`
	StartHidden []weightsV1   `json:"startHidden,omitempty"`
}

type conditionsV2 struct {
	settingsV2
	Arithmetic enumV2[sim.Arithmetic] `json:"arithmetic"`
	HoldOut    float64                `json:"holdOut,omitempty"`
}

type editV2 struct {
	Step int `json:"step"`
	changeV2
	Points  []pointChangeV2 `json:"points,omitempty"`
	Weights *weightsV1      `json:"weights,omitempty"`
	Hidden  []weightsV1     `json:"hidden,omitempty"`
}

type pointChangeV2 struct {
	Index int      `json:"index"`
	Old   *pointV1 `json:"old,omitempty"`
	New   *pointV1 `json:"new,omitempty"`
}

func wireChange(from, to Conditions) (c changeV2) {
	if from.Settings != to.Settings || from.Arithmetic != to.Arithmetic || from.HoldOut != to.HoldOut {
		c.Settings = &conditionsV2{wireSettings(to.Settings), enumOf(to.Arithmetic), to.HoldOut}
	}
	if !from.Start.Equal(to.Start) && (!from.Start.IsZero() || !to.Start.IsZero()) {
		c.Start = new(weightsV1(to.Start))
	}
	if !slices.EqualFunc(from.Hidden, to.Hidden, sim.Weights.Equal) {
		c.StartHidden = wireUnits(to.Hidden)
	}
	return c
}

func (c changeV2) applyTo(conditions Conditions) Conditions {
	if s := c.Settings; s != nil {
		conditions.Settings, conditions.Arithmetic, conditions.HoldOut = s.settings(), s.Arithmetic.value(), s.HoldOut
	}
	if c.Start != nil {
		conditions.Start = sim.Weights(*c.Start)
	}
	if len(c.StartHidden) > 0 {
		conditions.Hidden = unitsOf(c.StartHidden)
	}
	return conditions
}

func (h *History) wire(saved Conditions) *historyV2 {
	if h == nil {
		return nil
	}
	f, before := &historyV2{First: wireChange(saved, h.First), From: wireRun(h.From), Later: h.Later}, h.First
	for _, e := range h.Edits {
		edit := editV2{Step: e.Step, changeV2: wireChange(before, e.Conditions), Weights: (*weightsV1)(e.Weights), Hidden: wireUnits(e.Hidden)}
		for _, c := range e.Points {
			edit.Points = append(edit.Points, pointChangeV2{c.Index, wirePoint(c.Old), wirePoint(c.New)})
		}
		f.Edits = append(f.Edits, edit)
		before = e.Conditions
	}
	return f
}

func (f *historyV2) history(saved Conditions) *History {
	if f == nil {
		return nil
	}
	h := &History{First: f.First.applyTo(saved), From: f.From.state(), Later: f.Later}
	conditions := h.First
	for _, e := range f.Edits {
		conditions = e.applyTo(conditions)
		edit := Edit{Step: e.Step, Conditions: conditions, Weights: (*sim.Weights)(e.Weights), Hidden: unitsOf(e.Hidden)}
		for _, c := range e.Points {
			edit.Points = append(edit.Points, PointChange{c.Index, c.Old.example(), c.New.example()})
		}
		h.Edits = append(h.Edits, edit)
	}
	return h
}

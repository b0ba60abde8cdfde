package app

import (
	"example.com/perceptron/sim"
)

// State is what window.perceptron.state() returns. Scripts rely on its keys.
type State struct {
	Status sim.Status `json:"status"`
	Epochs int        `json:"epochs"`
	Steps  int        `json:"steps"`

	Updates int `json:"updates"`
	Line
	Examples int     `json:"examples"`
	Cycle    *Period `json:"cycle,omitempty"`
	Current  *Line   `json:"current,omitempty"`

	Rate    float64       `json:"rate"`
	Playing bool          `json:"playing"`
	Busy    bool          `json:"busy"`
	Points  []sim.Example `json:"points"`
}

// Line is weights and how many training examples they answer rightly.
type Line struct {
	Weights []float64 `json:"weights"`
	Bias    float64   `json:"bias"`
	Correct int       `json:"correct"`
}

// Period is the length of a cycle, in epochs.
type Period struct {
	Period int `json:"period"`
}

func lineOf(w sim.Weights, correct int) Line {
	weights, bias := w.Floats()
	return Line{weights, bias, correct}
}

// State returns the state of the lab on show.
func (a *App) State() State {
	l := a.lab
	p, s, tally := l.Progress(), l.Setup(), l.Tally()
	state := State{
		Status: p.Status, Epochs: p.Epochs, Steps: p.Steps, Updates: p.Updates,
		Line: lineOf(l.Result(), tally.Result), Examples: l.Split().Training.Len(),
		Rate: s.Rate, Playing: l.Playing(), Busy: l.Busy(), Points: append([]sim.Example{}, s.Points...),
	}
	if p.Status == sim.Cycling {
		state.Cycle = &Period{p.Cycle.Period}
	}
	if s.Learner != sim.Perceptron {
		current := lineOf(l.Weights(), tally.Current)
		state.Current = &current
	}
	return state
}

package app

import (
	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/sim"
)

// State is what window.perceptron.state() returns. Scripts rely on its keys.
type State struct {
	report.Outcome
	Rate    float64       `json:"rate"`
	Playing bool          `json:"playing"`
	Busy    bool          `json:"busy"`
	Points  []sim.Example `json:"points"`
}

// State returns the state of the lab on show.
func (a *App) State() State {
	l, s := a.lab, a.lab.Setup()
	return State{report.OutcomeOf(s, l.Split(), l), s.Rate, l.Playing(), l.Busy(), append([]sim.Example{}, s.Points...)}
}

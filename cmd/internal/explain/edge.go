package explain

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// EdgeName returns a weight's symbol: w₁₂ leads into hidden unit 1 from input 2, and v₁ from that unit to the output.
func (n Notation) EdgeName(e lab.Edge) string {
	inputs, unit := n.Setup.Inputs(), Subscript(e.Unit+1)
	input := Subscript(e.Input + 1)
	switch {
	case e.Unit == lab.OutputUnit:
		return n.Weight(e.Input)
	case e.Input == inputs && n.Setup.Notation != scenario.BiasW0:
		return n.BiasSymbol() + unit
	case e.Input == inputs:
		input = Subscript(0)
	}
	if inputs > 9 {
		unit += ","
	}
	return "w" + unit + input
}

// source returns the symbol of what a weight multiplies.
func (n Notation) source(e lab.Edge) string {
	switch {
	case n.isBias(e):
		return n.BiasInput()
	case e.Unit == lab.OutputUnit:
		return n.Feature(e.Input)
	}
	return "x" + Subscript(e.Input+1)
}

func (n Notation) isBias(e lab.Edge) bool {
	if e.Unit == lab.OutputUnit {
		return e.Input == n.Setup.Dim(n.Setup.Inputs())
	}
	return e.Input == n.Setup.Inputs()
}

// shownWeight picks one number out of a unit's weights, or of their corrections, as the notation shows it.
func (n Notation) shownWeight(unit sim.Weights, input int) float64 {
	if input == len(unit.W) {
		return n.ShownBias(unit.B).Float()
	}
	return unit.W[input].Float()
}

func unitOf(units learn.Units, index int) sim.Weights {
	if index == lab.OutputUnit {
		return units.Output
	}
	return units.Hidden[index]
}

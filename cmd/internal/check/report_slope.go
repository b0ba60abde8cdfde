package check

import (
	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// edge returns the weight of a column or, if it holds none, the first of its unit.
func (c column) edge() lab.Edge {
	e := lab.Edge{Unit: c.unit - 1}
	if c.unit == 0 {
		e.Unit = lab.OutputUnit
	}
	if c.quantity == pasted.Weight {
		e.Input = c.index
	}
	return e
}

// slopeColumnName names the columns that a slope adds or changes, and returns "" for the rest.
func (r *Result) slopeColumnName(c column, n explain.Notation) string {
	name := map[pasted.Quantity]string{pasted.Delta: "δ", pasted.Slope: "f′", pasted.Loss: n.T("report.column.loss")}[c.quantity]
	switch {
	case c.quantity == pasted.Input && r.sheet.network:
		return "x" + explain.Subscript(c.index+1)
	case c.quantity == pasted.Output:
		return n.T("report.column.answer")
	case c.quantity == pasted.Activation && c.unit > 0:
		name = "h"
	case c.quantity == pasted.Activation && n.Setup.Rule == sim.Logistic:
		name = "p"
	case c.quantity == pasted.Activation:
		name = n.T("check.column.output")
	case c.quantity == pasted.Score && c.unit > 0:
		name = "s"
	}
	if name != "" && c.unit > 0 {
		name += explain.Subscript(c.unit)
	}
	return name
}

// slopeFormulas gives the derivative of each activation that has one.
var slopeFormulas = map[slope.Activation]string{slope.Sigmoid: "f′ = h × (1 − h)", slope.Tanh: "f′ = 1 − h²", slope.ReLU: "f′ = 1 (h > 0), f′ = 0 (h = 0)"}

func (d *diagnosis) explainSlopeSlip(n explain.Notation) string {
	negative, other := "0", "−1"
	if n.Setup.Rule == sim.Delta {
		negative, other = other, negative
	}
	return n.T("check.slip."+string(d.slopeSlip), "rule", n.Setup.Rule.String(), "negative", negative, "other", other, "rate", d.step.Rate,
		"activation", n.Setup.Activation.String(), "slope", slopeFormulas[n.Setup.Activation])
}

package explain

import (
	"math"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// Gate is the activation function that stands in place of the step function under a rule with a slope.
type Gate struct {
	Name string `json:"name"`
	// Curve is its graph in a square from (0, 0), at the top left, to (1, 1).
	Curve [][2]float64 `json:"curve"`
	// Mark is the place of the score on the curve, and Output the value there. They are empty with no score.
	Mark   []float64 `json:"mark"`
	Output string    `json:"output"`
}

// Gate returns the output unit's activation function, or nil under a threshold rule. The score may be nil.
func (n Notation) Gate(score *sim.Number) *Gate {
	if !n.Setup.Rule.HasSlope() {
		return nil
	}
	// The graph spans the scores from −reach to reach. A line looks the same at any scale, so it stretches to hold the mark.
	name, reach, pieces := "line", 2.0, 1
	if n.Setup.Rule == sim.Logistic {
		name, reach, pieces = "sigmoid", 6, 12
	} else if score != nil {
		reach = max(reach, math.Abs(score.Float()))
	}
	place := func(share float64) [2]float64 {
		height := share
		if n.Setup.Rule == sim.Logistic {
			height = slope.Sigmoid.Of((2*share - 1) * reach)
		}
		return [2]float64{math.Round(100*share) / 100, math.Round(100*(1-height)) / 100}
	}
	g := &Gate{Name: n.T("slope.gate." + name)}
	for i := range pieces + 1 {
		g.Curve = append(g.Curve, place(float64(i)/float64(pieces)))
	}
	if score != nil {
		mark := place(min(1, max(0, (score.Float()/reach+1)/2)))
		g.Mark = mark[:]
		g.Output = n.outputSymbol() + " = " + n.glance(n.Setup.Objective().Output(score.Float()), 3)
	}
	return g
}

// outputSymbol returns p, or s under the delta rule, whose output is the score itself.
func (n Notation) outputSymbol() string {
	if n.Setup.Rule == sim.Logistic {
		return "p"
	}
	return "s"
}

func (n Notation) targetSymbol() string {
	if n.Setup.Rule == sim.Logistic {
		return "t"
	}
	return "y"
}

func (n Notation) target(label int) string { return n.targetSymbol() + " = " + n.Label(label) }

func (n Notation) output(s sim.SlopeStep) expression {
	if n.Setup.Rule == sim.Logistic {
		return n.squashed("p", s.Output)
	}
	return n.quantity("s", s.Output)
}

// miss is the error, target − output.
func (n Notation) miss(s sim.SlopeStep) expression {
	return n.quantity(n.targetSymbol(), s.Target).minus(n.output(s))
}

// slopeAt is the derivative of an activation function, written with the unit's output.
func slopeAt(f slope.Activation, output expression) expression {
	switch f {
	case slope.Sigmoid:
		return output.times(one.minus(output).bracketed())
	case slope.Tanh:
		return one.minus(output.squared()).bracketed()
	}
	symbols := "[" + output.symbols + " > 0]"
	if output.value > 0 {
		return expression{symbols, "1", 1}
	}
	return expression{symbols, "0", 0}
}

// delta is the output unit's δ.
func (n Notation) delta(s sim.SlopeStep) expression {
	if n.Setup.Objective() == slope.SquaredLoss {
		return n.miss(s).bracketed().times(slopeAt(slope.Sigmoid, n.output(s)))
	}
	return n.miss(s)
}

func (n Notation) deltaEquation(s sim.SlopeStep) Equation {
	label := "slope.error"
	if n.Setup.Objective() == slope.SquaredLoss {
		label = "slope.error-times-slope"
	}
	return n.equation(n.T(label), "δ", n.delta(s), s.Delta).correcting()
}

// outputEquation says what the output unit's activation function makes of a score.
func (n Notation) outputEquation(score float64) Equation {
	if n.Setup.Rule == sim.Delta {
		return Equation{Label: n.T("slope.output"), Working: "s", Result: "=\u00a0" + n.Float(score)}
	}
	power := n.quantity("−s", -score)
	power.numbers = power.bare()
	p := slope.Sigmoid.Of(score)
	e := n.equation(n.T("slope.output"), "p", power.within("1/(1 + exp(", "))", slope.Sigmoid.Of(-power.value)), p)
	if written := n.squashed("p", p).bare(); written != n.Float(p) || p == 1 || p == 0 {
		e.Result = "≈\u00a0" + written
	}
	return e
}

func (n Notation) lossEquation(s sim.Step) Equation {
	p := n.output(*s.Slope)
	var loss expression
	switch rest := one.minus(p); {
	case n.Setup.Objective() != slope.LogLoss:
		square := n.miss(*s.Slope).bracketed().squared()
		loss = square.within("½ × ", "", square.value/2)
	case s.Label > 0 && p.value > 0:
		loss = p.within("−ln(", ")", -math.Log(p.value))
	case s.Label < 0 && rest.value > 0:
		loss = rest.within("−ln(", ")", -math.Log(rest.value))
	default:
		// The output has been rounded to 0 or 1, which leaves no logarithm. This is the same loss, written with the score.
		size := n.quantity("|s|", math.Abs(s.Score.Float()))
		loss = size.within("ln(1 + exp(", "))", size.value)
	}
	return n.equation(n.T("slope.loss"), "L", loss, s.Slope.Loss)
}

// classSentence says which class a score stands for. Under a rule with a slope the output is a number, and not the class.
func (n Notation) classSentence(s sim.Step) string {
	return n.T("slope.class", "score", s.Score, "sign", n.Comparison(s.Answer), "glyph", Glyph(s.Answer))
}

func (n Notation) slopeComparison(s sim.Step) string {
	outcome := "wrong"
	if s.Answer == s.Label {
		outcome = "right"
	}
	return n.classSentence(s) + " " + n.T("slope.compare."+outcome, "glyph", Glyph(s.Label), "target", unbroken(n.target(s.Label)))
}

// explainSlope is explainStep for the output unit under a rule with a slope.
func (n Notation) explainSlope(w *Working, s sim.Step, point int) {
	w.Comparison = n.slopeComparison(s)
	w.Equations = []Equation{n.outputEquation(s.Score.Float()), n.deltaEquation(*s.Slope), n.lossEquation(s)}
	size := n.equation("", "", n.quantity("η", s.Rate).times(n.quantity("δ", s.Slope.Delta)), s.Rate*s.Slope.Delta).correcting()
	w.StepSize = &size
	w.Effect = n.lossEffect(s)
	if s.After.Equal(s.Before) && !s.Corrections.IsZero() {
		w.Notes = append(w.Notes, n.T("step.swallowed"))
	}
	w.Summary = n.T("slope.summary", "point", point+1, "glyph", Glyph(s.Label), "score", s.Score, "loss", s.Slope.Loss, "delta", s.Slope.Delta)
	if !n.Setup.HiddenLearns() && !n.HasPictures() {
		w.Summary += " " + n.T("slope.summary.weights", "weights", n.Weights(s.After))
	}
}

// lossEffect says what the update has done to the loss of its own example.
func (n Notation) lossEffect(s sim.Step) string {
	from, to := s.Slope.Loss, s.Slope.NewLoss
	effect := "falls"
	switch {
	case s.Slope.Delta == 0:
		effect = "none"
	case math.IsInf(from, 0) || math.IsInf(to, 0) || math.IsNaN(to):
		effect = "too-large"
	case n.Float(from) == n.Float(to):
		effect = "same"
	case to > from:
		effect = "rises"
	}
	return n.T("slope.effect."+effect, "from", from, "to", to)
}

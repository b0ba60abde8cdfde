package code

import (
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// activations are the Python for a hidden unit's output from its sum, and for its slope from that output.
var activations = map[slope.Activation]struct{ of, slope string }{
	slope.Sigmoid: {"sigmoid(z)", "hk * (1 - hk)"},
	slope.Tanh:    {"tanh(z)", "1 - hk * hk"},
	slope.ReLU:    {"max(0, z)", "int(hk > 0)"},
}

// target returns the name of an example's target.
func (p *program) target() string {
	if p.setup.Rule == sim.Logistic {
		return "t"
	}
	return "y"
}

// defineFunctions gives the rules with a slope what they call.
func (p *program) defineFunctions() {
	network := p.setup.HiddenLearns()
	var imports []string
	sigmoid := p.setup.Rule == sim.Logistic || network && p.setup.Activation == slope.Sigmoid
	if sigmoid {
		imports = append(imports, "exp")
	}
	if network && p.setup.Activation == slope.Tanh {
		imports = append(imports, "tanh")
	}
	if imports != nil {
		p.add(0, other, "from math import %s", strings.Join(imports, ", "))
	}
	if sigmoid {
		p.add(0, other, "def sigmoid(s): return 1 / (1 + exp(min(-s, 700)))") // Python's exp fails where it would overflow.
	}
	if network {
		p.add(0, other, "def dot(w, x): return sum(a * b for a, b in zip(w, x))")
		p.add(0, other, "def add(w, k, x): return [a + k * b for a, b in zip(w, x)]")
	}
}

// descend writes the loop of a rule with a slope, which has no test and no early end.
func (p *program) descend() {
	p.add(0, other, "for epoch in range(%d):", p.setup.Epochs)
	p.add(1, choosing, "for x, %s in %s:", p.target(), p.data())
	if p.setup.HiddenLearns() {
		p.backpropagate()
		return
	}
	p.add(2, scoring, "s = %s", p.formula())
	p.findDelta()
	p.update(2, "delta")
}

func (p *program) findDelta() {
	if p.setup.Rule == sim.Delta {
		p.add(2, subtracting, "delta = y - s")
		return
	}
	p.add(2, answering, "p = sigmoid(s)")
	if p.setup.Loss == sim.SquaredLoss {
		p.add(2, subtracting, "delta = (t - p) * p * (1 - p)")
	} else {
		p.add(2, subtracting, "delta = t - p")
	}
}

func (p *program) backpropagate() {
	f := activations[p.setup.Activation]
	if p.setup.NoBias {
		p.add(2, summing, "sums = [dot(w, x) for w in W]")
	} else {
		p.add(2, summing, "sums = [dot(w, x) + bk for w, bk in zip(W, B)]")
	}
	p.add(2, activating, "h = [%s for z in sums]", f.of)
	if p.setup.NoBias {
		p.add(2, scoring, "s = dot(v, h)")
	} else {
		p.add(2, scoring, "s = dot(v, h) + b")
	}
	p.findDelta()
	p.add(2, sloping, "slopes = [%s for hk in h]", f.slope)
	p.add(2, propagating, "D = [delta * vk * f for vk, f in zip(v, slopes)]")
	p.add(2, updatingOutput, "v = add(v, eta * delta, h)")
	if p.learnsBias() {
		p.add(2, shifting, "b += eta * delta")
	}
	p.add(2, updatingHidden, "W = [add(w, eta * dk, x) for w, dk in zip(W, D)]")
	if p.learnsBias() {
		p.add(2, shiftingHidden, "B = add(B, eta, D)")
	}
}

// listOf writes the first values of a list with three digits, so that several fit beside a line.
func listOf(n explain.Notation, values []float64) string {
	const most = 8
	var texts []string
	for _, value := range values[:min(most, len(values))] {
		texts = append(texts, n.Digits(value, 3))
	}
	if len(values) > most {
		texts = append(texts, "…")
	}
	return "[" + n.Join(texts) + "]"
}

// slopeValueOf is valueOf for a step that follows a slope.
func slopeValueOf(l line, step *sim.Step, n explain.Notation) string {
	list := func(of func(k int, unit sim.HiddenStep) float64) string {
		var values []float64
		for k, unit := range step.Slope.Hidden {
			values = append(values, of(k, unit))
		}
		return listOf(n, values)
	}
	switch l.role {
	case choosing:
		target := map[sim.Rule]string{sim.Delta: "y = ", sim.Logistic: "t = "}[n.Setup.Rule]
		return n.Join([]string{"x = " + n.Tuple(step.Slope.Inputs...), target + n.Label(step.Label)})
	case summing:
		return list(func(_ int, unit sim.HiddenStep) float64 { return unit.Score })
	case activating:
		return list(func(_ int, unit sim.HiddenStep) float64 { return unit.Output })
	case scoring:
		return "s = " + n.Number(step.Score)
	case answering:
		return "p = " + n.Float(step.Slope.Output)
	case subtracting:
		return "delta = " + n.Float(step.Slope.Delta)
	case sloping:
		return list(func(_ int, unit sim.HiddenStep) float64 { return unit.Slope })
	case propagating:
		return list(func(_ int, unit sim.HiddenStep) float64 { return unit.Delta })
	case updatingOutput:
		return list(func(k int, _ sim.HiddenStep) float64 { return step.After.W[k].Float() })
	case updatingHidden:
		var rows []string
		for _, unit := range step.Slope.Hidden {
			w, _ := unit.After.Floats()
			rows = append(rows, listOf(n, w))
		}
		return "[" + n.Join(rows) + "]"
	case shiftingHidden:
		return list(func(_ int, unit sim.HiddenStep) float64 { return unit.After.B.Float() })
	}
	return changeOf(l, step, n)
}

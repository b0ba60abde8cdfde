package report

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// This file writes the parts of a program that a slope changes. Each formula
// keeps the order of its operations in package slope, and so rounds as that does.

// StepsTried returns the steps that a run has made, and the one at which it diverged if it did.
// A program that tries as many stops for the same reason.
func StepsTried(p sim.Progress) int {
	if p.Status == sim.Diverged {
		return p.Steps + 1
	}
	return p.Steps
}

const pythonSigmoid = `def sigmoid(s):
    try:
        return 1 / (1 + math.exp(-s))
    except OverflowError:
        return 0.0

`

// pythonActivations gives each activation of a score s, and its slope where the output is h.
var pythonActivations = map[slope.Activation][2]string{
	slope.Sigmoid: {"sigmoid(s)", "h * (1 - h)"},
	slope.Tanh:    {"math.tanh(s)", "1 - h * h"},
	slope.ReLU:    {"max(0.0, s)", "1 if h > 0 else 0"},
}

// pythonObjectives gives the bodies of the functions for the loss and for δ.
var pythonObjectives = map[slope.Objective][2]string{
	slope.Adaline: {"return (y - s) / 2 * (y - s)", "return y - s"},
	slope.LogLoss: {`# This is -y * ln(p) - (1 - y) * ln(1 - p), in a form that still works when p rounds to 0 or 1.
    return max(0, -s if y == 1 else s) + math.log1p(math.exp(-abs(s)))`, "return y - sigmoid(s)"},
	slope.SquaredLoss: {"return (y - sigmoid(s)) ** 2 / 2", "p = sigmoid(s)\n    return (y - p) * p * (1 - p)"},
}

func (p program) activation() {
	s := p.s
	fixedWithSlope := len(s.Hidden) > 0 && s.Activation != slope.Step
	p.addIf(s.Rule == sim.Logistic || len(s.Hidden) > 0 && s.Activation == slope.Sigmoid, "%s", pythonSigmoid)
	p.addIf(fixedWithSlope, "def activation(s):\n    return %s\n\n", pythonActivations[s.Activation][0])
	p.addIf(s.HiddenLearns(), `def slope(h):
    """The slope of the activation, where its output is h."""
    return %s


def layer(x):
    return [activation(score(w, b, x)) for w, b in hidden]

`, pythonActivations[s.Activation][1])
}

// weighed returns what the output unit weighs for the features x.
func (p program) weighed() string {
	if p.s.HiddenLearns() {
		return "layer(x)"
	}
	return "x"
}

func (p program) slopeRule() {
	bodies := pythonObjectives[p.s.Objective()]
	bias := "b"
	if p.learnsBias() {
		bias = "b + RATE * d"
	}
	p.add(`def loss(y, s):
    %s


def delta(y, s):
    """How fast the loss falls as the score grows."""
    %s


def corrected(w, b, d, x):
    return [wj + RATE * d * xj for wj, xj in zip(w, x)], %s


def finite(s, units):
    return math.isfinite(s) and all(math.isfinite(value) for w, b in units for value in [*w, b])

`, bodies[0], bodies[1], bias)
}

func (p program) hiddenUnits(units []sim.Weights) {
	p.add("hidden = [  # each hidden unit's weights and bias")
	for _, unit := range units {
		if p.s.NoBias {
			unit.B = sim.Number{}
		}
		p.add("    (%s),", p.weights(unit))
	}
	p.add("]")
}

func (p program) slopeLoop() {
	p.add("\nwhile examples and steps < STEPS:")
	p.pick()
	if p.s.HiddenLearns() {
		p.add(`    h = layer(x)  # the forward pass
    s = score(w, b, h)
    d = delta(y, s)
    hidden_deltas = [d * wk * slope(hk) for wk, hk in zip(w, h)]  # backpropagation, through the old weights
    units = [corrected(*unit, dk, x) for unit, dk in zip(hidden, hidden_deltas)] + [corrected(w, b, d, h)]`)
	} else {
		p.add("    s = score(w, b, x)\n    units = [corrected(w, b, delta(y, s), x)]")
	}
	p.add(`    if not finite(s, units):
        print("diverged at step", steps + 1)  # the weights stay the last finite ones
        break
    w, b = units[-1]`)
	p.addIf(p.s.HiddenLearns(), "    hidden = units[:-1]")
	p.add(`    steps, position = steps + 1, position + 1
    if position == len(examples):
        epoch, position = epoch + 1, 0`)
	p.addIf(p.s.Order == sim.Shuffled, "        order = shuffled(examples, epoch)")
	p.add("")
}

func (p program) slopeResult() {
	p.addIf(p.s.HiddenLearns(), `for k, unit in enumerate(hidden, 1):
    print("hidden unit", k, "weights:", unit[0], "bias:", unit[1])`)
	p.add(`print("loss:", add_up(loss(y, score(w, b, %s)) for x, y in examples) / max(1, len(examples)))`, p.weighed())
}

package code

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A role is a line's part in a step. It decides when the line is marked, and with which values.
type role int

const (
	other role = iota
	starting
	choosing
	summing    // of the hidden units
	activating // of the hidden units
	scoring
	answering
	subtracting
	sloping     // of the hidden units
	propagating // δ to the hidden units
	comparing
	updatingOutput // a network's output weights
	updating       // one weight, or all of them
	updatingHidden // the hidden units' weights
	shiftingHidden // the hidden units' biases
	shifting       // the bias
	applying       // a batch's sum
	stopping
)

// updates reports whether a line of this role makes an example's correction.
func (r role) updates() bool { return r >= updatingOutput && r <= shifting }

// A line is one line of Python.
type line struct {
	depth  int
	text   string
	role   role
	weight int // the one that an updating line changes, or allWeights
}

const allWeights = -1

// mostSpelled is the most features for which the score and the update are written out term by term.
const mostSpelled = 3

// A program is the learning loop under a scenario's settings. It takes for granted data, a list
// of (x, y), and what it needs of shuffled(data, epoch), pick(wrong, step) and start.
type program struct {
	setup scenario.Scenario
	dim   int
	lines []line
}

func programOf(s scenario.Scenario, examples int) program {
	p := program{setup: s, dim: s.Dim(s.Inputs())}
	p.begin()
	switch {
	case s.Rule.HasSlope():
		p.descend()
	case p.picksMistakes():
		p.loopOverMistakes(s.Epochs * examples)
	default:
		p.loopOverEpochs()
	}
	if s.Learner == sim.Averaged {
		p.add(0, other, "mean = [sum(c) / len(c) for c in zip(*history)]")
	}
	return p
}

func (p *program) add(depth int, r role, format string, args ...any) {
	p.lines = append(p.lines, line{depth, fmt.Sprintf(format, args...), r, allWeights})
}

// number writes a literal. Under exact arithmetic a decimal must not pass through a float.
func (p *program) number(n sim.Number) string {
	if p.setup.Arithmetic == sim.Exact && strings.ContainsAny(n.String(), "./e") {
		return "F(" + strconv.Quote(n.String()) + ")"
	}
	return n.String()
}

// weights returns an expression for all that the rule learns, as a new list.
func (p *program) weights() string {
	if p.setup.NoBias {
		return "w[:]"
	}
	return "w + [b]"
}

// formula returns the expression for the score of x.
func (p *program) formula() string {
	terms := []string{"sum(wj * xj for wj, xj in zip(w, x))"}
	if p.dim <= mostSpelled {
		terms = nil
		for j := range p.dim {
			terms = append(terms, fmt.Sprintf("w[%d] * x[%[1]d]", j))
		}
	}
	if !p.setup.NoBias {
		terms = append(terms, "b")
	}
	return strings.Join(terms, " + ")
}

func (p *program) picksMistakes() bool {
	return p.setup.Order == sim.RandomMistake || p.setup.Order == sim.FirstMistake
}

func (p *program) learnsBias() bool { return !p.setup.NoBias && !p.setup.FixedBias }

// fires returns the test for a positive output.
func (p *program) fires(score string) string {
	if p.setup.Tie == sim.TieNegative {
		return score + " > 0"
	}
	return score + " >= 0"
}

// tooLow returns the test of the plus-minus rule.
func (p *program) tooLow(score string) string {
	return "y * " + score + " <= " + p.number(sim.Float(p.setup.Margin))
}

// scoresOften reports whether the score is needed in several places, and so is a function.
func (p *program) scoresOften() bool {
	return p.picksMistakes() || p.setup.Learner == sim.Pocket
}

// namesStart reports whether the starting weights are too many to write out.
func (p *program) namesStart() bool {
	return p.dim > mostSpelled && slices.ContainsFunc(p.setup.Start.W, func(w sim.Number) bool { return w.Sign() != 0 })
}

func (p *program) startingWeights() string {
	if p.namesStart() {
		return "list(start)"
	}
	if p.dim > mostSpelled {
		return fmt.Sprint("[0] * ", p.dim)
	}
	texts := slices.Repeat([]string{"0"}, p.dim)
	for j, w := range p.setup.Start.W {
		texts[j] = p.number(w)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func (p *program) begin() {
	s := p.setup
	rate := p.number(sim.Float(s.Rate))
	if s.Arithmetic == sim.Exact {
		p.add(0, other, "from fractions import Fraction as F")
		rate = "F(" + strconv.Quote(sim.Float(s.Rate).String()) + ")"
	}
	p.defineFunctions()
	switch {
	case s.HiddenLearns():
		p.add(0, starting, "W, B, v, b = start")
	case s.NoBias:
		p.add(0, starting, "w = %s", p.startingWeights())
	default:
		p.add(0, starting, "w, b = %s, %s", p.startingWeights(), p.number(s.Start.B))
	}
	p.add(0, starting, "eta = %s", rate)
	if p.scoresOften() {
		p.add(0, other, "def score(x): return %s", p.formula())
	}
	switch s.Learner {
	case sim.Pocket:
		p.add(0, other, "def correct():")
		p.add(1, other, "return sum((%s) == (y > 0) for x, y in data)", p.fires("score(x)"))
		p.add(0, other, "best, pocket = correct(), %s", p.weights())
	case sim.Averaged:
		p.add(0, other, "history = []")
	}
}

// data returns the examples in an epoch's order.
func (p *program) data() string {
	if p.setup.Order == sim.Shuffled {
		return "shuffled(data, epoch)"
	}
	return "data"
}

func (p *program) loopOverEpochs() {
	p.add(0, other, "for epoch in range(%d):", p.setup.Epochs)
	p.add(1, other, "updates = 0")
	if p.setup.Order == sim.Batch {
		p.add(1, other, "dw, db = [0] * %d, 0", p.dim)
	}
	p.add(1, choosing, "for x, y in %s:", p.data())
	p.step(2)
	if p.setup.Order == sim.Batch {
		p.applyBatch()
	}
	p.add(1, stopping, "if updates == 0: break")
}

func (p *program) applyBatch() {
	p.add(1, applying, "w = [wj + dj for wj, dj in zip(w, dw)]")
	if p.learnsBias() {
		p.add(1, applying, "b += db")
	}
	p.offerToPocket(1)
	if p.setup.Learner == sim.Averaged {
		p.add(1, other, "history[-1] = %s", p.weights())
	}
}

func (p *program) loopOverMistakes(steps int) {
	test := map[sim.Rule]string{
		sim.PlusMinus: p.tooLow("score(x)"), sim.ZeroOne: "(" + p.fires("score(x)") + ") != y", sim.SignedError: "(" + p.fires("score(x)") + ") != (y > 0)",
	}[p.setup.Rule]
	p.add(0, other, "for step in range(%d):", steps)
	p.add(1, other, "wrong = [(x, y) for x, y in data if %s]", test)
	p.add(1, stopping, "if not wrong: break")
	if p.setup.Order == sim.FirstMistake {
		p.add(1, choosing, "x, y = wrong[0]")
	} else {
		p.add(1, choosing, "x, y = pick(wrong, step)")
	}
	p.step(1)
}

func (p *program) step(depth int) {
	s := p.setup
	if p.scoresOften() {
		p.add(depth, scoring, "s = score(x)")
	} else {
		p.add(depth, scoring, "s = %s", p.formula())
	}
	factor, test := "y", p.tooLow("s")
	if s.Rule != sim.PlusMinus {
		factor, test = "error", "error != 0"
		p.add(depth, answering, "output = 1 if %s else %d", p.fires("s"), outputOf(s.Rule, -1))
		p.add(depth, subtracting, "error = y - output")
	}
	if p.picksMistakes() {
		p.update(depth, factor)
	} else {
		p.add(depth, comparing, "if %s:", test)
		p.update(depth+1, factor)
		p.add(depth+1, other, "updates += 1")
	}
	if s.Learner == sim.Averaged {
		p.add(depth, other, "history.append(%s)", p.weights())
	}
}

// outputOf returns a class as the rule writes it.
func outputOf(rule sim.Rule, class int) int {
	if rule == sim.ZeroOne {
		return (class + 1) / 2
	}
	return class
}

// update corrects the weights or, in a batch, the sum dw and db.
func (p *program) update(depth int, factor string) {
	w, b := "w", "b"
	if p.setup.Order == sim.Batch {
		w, b = "dw", "db"
	}
	if p.dim > mostSpelled {
		p.add(depth, updating, "%s = [wj + eta * %s * xj for wj, xj in zip(%[1]s, x)]", w, factor)
	} else {
		for j := range p.dim {
			p.lines = append(p.lines, line{depth, fmt.Sprintf("%s[%d] += eta * %s * x[%[2]d]", w, j, factor), updating, j})
		}
	}
	if p.learnsBias() {
		p.add(depth, shifting, "%s += eta * %s", b, factor)
	}
	if p.setup.Order != sim.Batch {
		p.offerToPocket(depth)
	}
}

func (p *program) offerToPocket(depth int) {
	if p.setup.Learner == sim.Pocket {
		p.add(depth, other, "if correct() > best:")
		p.add(depth+1, other, "best, pocket = correct(), %s", p.weights())
	}
}

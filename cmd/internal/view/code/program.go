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
	scoring
	answering
	subtracting
	comparing
	updating // one weight, or all of them
	shifting // the bias
	stopping
)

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
	if s.Order == sim.RandomMistake {
		p.loopOverMistakes(s.Epochs * examples)
	} else {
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

// scoresOften reports whether the score is needed in several places, and so is a function.
func (p *program) scoresOften() bool {
	return p.setup.Order == sim.RandomMistake || p.setup.Learner == sim.Pocket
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
	if s.NoBias {
		p.add(0, starting, "w = %s", p.startingWeights())
	} else {
		p.add(0, starting, "w, b = %s, %s", p.startingWeights(), p.number(s.Start.B))
	}
	p.add(0, starting, "eta = %s", rate)
	if p.scoresOften() {
		p.add(0, other, "def score(x): return %s", p.formula())
	}
	switch s.Learner {
	case sim.Pocket:
		p.add(0, other, "def correct():")
		p.add(1, other, "return sum((score(x) >= 0) == (y > 0) for x, y in data)")
		p.add(0, other, "best, pocket = correct(), %s", p.weights())
	case sim.Averaged:
		p.add(0, other, "history = []")
	}
}

func (p *program) loopOverEpochs() {
	data := "data"
	if p.setup.Order == sim.Shuffled {
		data = "shuffled(data, epoch)"
	}
	p.add(0, other, "for epoch in range(%d):", p.setup.Epochs)
	p.add(1, other, "updates = 0")
	p.add(1, choosing, "for x, y in %s:", data)
	p.step(2)
	p.add(1, stopping, "if updates == 0: break")
}

func (p *program) loopOverMistakes(steps int) {
	test := "y * score(x) <= 0"
	if p.setup.Rule == sim.ZeroOne {
		test = "(score(x) >= 0) != y"
	}
	p.add(0, other, "for step in range(%d):", steps)
	p.add(1, other, "wrong = [(x, y) for x, y in data if %s]", test)
	p.add(1, stopping, "if not wrong: break")
	p.add(1, choosing, "x, y = pick(wrong, step)")
	p.step(1)
}

func (p *program) step(depth int) {
	s := p.setup
	if p.scoresOften() {
		p.add(depth, scoring, "s = score(x)")
	} else {
		p.add(depth, scoring, "s = %s", p.formula())
	}
	factor, test := "y", "y * s <= 0"
	if s.Rule == sim.ZeroOne {
		factor, test = "error", "error != 0"
		p.add(depth, answering, "output = 1 if s >= 0 else 0")
		p.add(depth, subtracting, "error = y - output")
	}
	if s.Order == sim.RandomMistake {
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

func (p *program) update(depth int, factor string) {
	if p.dim > mostSpelled {
		p.add(depth, updating, "w = [wj + eta * %s * xj for wj, xj in zip(w, x)]", factor)
	} else {
		for j := range p.dim {
			p.lines = append(p.lines, line{depth, fmt.Sprintf("w[%d] += eta * %s * x[%[1]d]", j, factor), updating, j})
		}
	}
	if !p.setup.NoBias {
		p.add(depth, shifting, "b += eta * %s", factor)
	}
	if p.setup.Learner == sim.Pocket {
		p.add(depth, other, "if correct() > best:")
		p.add(depth+1, other, "best, pocket = correct(), %s", p.weights())
	}
}

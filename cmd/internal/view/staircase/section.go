package staircase

import (
	"math"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// A section tells how each example's score changes when one quantity does: a weight, or the
// angle of the line. It makes the loss and the count of mistakes functions of that quantity.
type section struct {
	terms     []term
	now       float64 // the quantity's current value
	objective slope.Objective
	turning   bool // the quantity is an angle in degrees

	// For a hidden unit's weight, these are the unit's activation and its weight to the output.
	hidden     bool
	activation slope.Activation
	outgoing   float64
}

// A term is one example's part in a section.
type term struct {
	label int
	sum   float64 // the weighted sum, now, of the unit that changes
	gain  float64 // what a rise of 1 in the weight adds to that sum or, when turning, the sum after a quarter turn
	rest  float64 // for a hidden unit, the part of the output's score that does not pass through it
}

// sectionAlong returns the section of every nth example along a weight.
func sectionAlong(l *lab.Lab, e lab.Edge, n int) section {
	setup, space, units := l.Setup(), l.Split().Training, l.Model().Units()
	s := section{objective: setup.Objective(), hidden: e.Unit != lab.OutputUnit, activation: setup.Activation}
	v, b := units.Output.Floats()
	w, bias := v, b
	if s.hidden {
		w, bias = units.Hidden[e.Unit].Floats()
		s.outgoing = v[e.Unit]
	}
	biasInput := 1.0
	switch {
	case e.Input < len(w):
		s.now = w[e.Input]
	case setup.Notation == scenario.Threshold:
		s.now, biasInput = -bias, -1
	default:
		s.now = bias
	}
	for i := 0; i < space.Len(); i += n {
		t := term{label: space.Label(i), gain: biasInput}
		x := learn.Features(l.Model(), space, i)
		if s.hidden {
			t.rest = dot(v[:e.Unit], x) + dot(v[e.Unit+1:], x[e.Unit+1:]) + b
			x = space.Features(i)
		}
		t.sum = dot(w, x) + bias
		if e.Input < len(w) {
			t.gain = x[e.Input]
		}
		s.terms = append(s.terms, t)
	}
	return s
}

// score returns an example's score at a value of the quantity, and its derivative there.
func (s section) score(t term, at float64) (score, derivative float64) {
	const radians = math.Pi / 180
	if s.turning {
		sin, cos := math.Sincos(at * radians)
		return t.sum*cos + t.gain*sin, (t.gain*cos - t.sum*sin) * radians
	}
	sum := t.sum + t.gain*(at-s.now)
	if !s.hidden {
		return sum, t.gain
	}
	h := s.activation.Of(sum)
	return t.rest + s.outgoing*h, s.outgoing * s.activation.Slope(h) * t.gain
}

// loss returns the mean loss at a value of the quantity.
func (s section) loss(at float64) (mean float64) {
	for _, t := range s.terms {
		score, _ := s.score(t, at)
		mean += s.objective.Loss(t.label, score)
	}
	return mean / float64(len(s.terms))
}

// slope returns the derivative of the mean loss at the current value, by the chain rule.
func (s section) slope() (mean float64) {
	for _, t := range s.terms {
		score, derivative := s.score(t, s.now)
		mean -= s.objective.Delta(t.label, score) * derivative
	}
	return mean / float64(len(s.terms))
}

// zero returns the value of the weight at which an example's score is 0. It is not finite if there is none.
func (s section) zero(t term) float64 {
	sum := 0.0
	if s.hidden {
		switch h := -t.rest / s.outgoing; s.activation {
		case slope.Sigmoid:
			sum = math.Log(h / (1 - h))
		case slope.Tanh:
			sum = math.Atanh(h)
		default:
			sum = h
		}
	}
	return s.now + (sum-t.sum)/t.gain
}

// crossings returns the count of mistakes at one value of the weight, and its changes up to another.
// Every activation is monotonic, so an example's answer changes at most once.
func (s section) crossings(tie sim.Tie, low, high float64) (count int, crossings []crossing) {
	wrong := func(t term, at float64) int {
		if score, _ := s.score(t, at); (score > 0 || score == 0 && tie == sim.TiePositive) == (t.label > 0) {
			return 0
		}
		return 1
	}
	for _, t := range s.terms {
		before, after := wrong(t, low), wrong(t, high)
		count += before
		if before == after {
			continue
		}
		at := s.zero(t)
		if !(at > low) { // Rounding may put it outside, or make it no number.
			at = low
		}
		crossings = append(crossings, crossing{min(at, high), after - before})
	}
	return count, crossings
}

// bend is how far from 0 a weighted sum must be for a sigmoid or a loss to have made most of its bend.
const bend = 2

// extent returns the values of the weight that are worth showing: the current one, and
// those at which the changing unit's sum is near 0 for some example.
func (s section) extent() (low, high float64) {
	gain, size := 0.0, 0.0
	for _, t := range s.terms {
		gain, size = max(gain, math.Abs(t.gain)), max(size, math.Abs(t.sum))
	}
	if gain == 0 {
		gain = 1
	}
	low, high = s.now, s.now
	for _, t := range s.terms {
		// An example that the weight hardly affects would stretch the axis without end.
		if math.Abs(t.sum) < 1.5*size*math.Abs(t.gain)/gain {
			low, high = min(low, s.now-t.sum/t.gain), max(high, s.now-t.sum/t.gain)
		}
	}
	margin := max(0.15*(high-low), bend/gain, 1e-9*math.Abs(s.now))
	if s.objective == slope.Adaline && !s.hidden {
		margin = max(0.15*(high-low), margin/2) // Its targets are at ±1, and its walls soon dwarf the rest.
	}
	return low - margin, high + margin
}

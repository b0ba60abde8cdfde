// Package proof says, before the first step, whether a perceptron can finish:
// it finds the separator with the best margin, or a few examples which show that
// there is none. Floating point only suggests an answer; each one is checked in
// exact arithmetic, on the features as they are on paper.
//
// Each example becomes the row y·(x, 1). The best margin is the distance from the
// origin to the convex hull of the rows, which Wolfe's nearest-point method finds.
package proof

import (
	"math/big"

	"example.com/perceptron/sim"
)

// Outcome says whether a line puts every example strictly on its own side.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota // no examples, stopped by the caller, or past the work limit
	Separable
	Inseparable
)

// Verdict is an Outcome with its evidence. Examples are counted from 0.
// A figure past the range of float64 is 0 or +Inf; none is NaN.
//
// A line that 17 digits cannot hold is written in fractions, and its float64 values
// may not separate. Other examples may lie just as near to it as its Support.
type Verdict struct {
	Outcome Outcome
	// FixedBias means that the verdict is about one bias other than 0; see [Conventions.Analyse].
	FixedBias bool
	// Radius is R, the length of the longest example, with a 1 appended for the
	// bias. It is 0 if the caller stopped the work before it was known.
	Radius float64

	// When Separable:
	Margin    float64     // the best γ, to six digits or more
	Bound     float64     // (R/γ)²
	Separator sim.Weights // of unit length, with the bias; its margin is γ to six digits
	Support   []int       // ascending: examples that alone would give the same γ
	Band      *Band       // nil with one class, or past the work limit

	// When Inseparable:
	Witness []Share      // at most Dim+2 examples, ascending
	Meet    []sim.Number // where the two classes' blends meet; nil with the bias off
}

// Band is the widest empty band between the classes. With the bias off, its
// middle goes through the origin.
type Band struct {
	Middle  sim.Weights // W has unit length, so the edges score ±Reach
	Reach   float64     // from the middle to either edge
	Support []int       // ascending: examples that alone would give the same band
}

// Share is an example's weight, above 0, in a witness: Σ share·y·x = 0. With a
// bias each class's shares add up to 1; without, all of them together do.
type Share struct {
	Example int
	Share   sim.Number
}

// Analyse gives the verdict on a space. It calls proceed, unless that is nil,
// after each small piece of work, and returns Undecided once it says false.
// Only with more than eight features is there also a limit on the work.
func Analyse(space *sim.Space, bias bool, proceed func() bool) Verdict {
	if space.Len() == 0 {
		return Verdict{}
	}
	return analyse(tableOf(space), bias, &budget{proceed: proceed, limit: workLimit(space)})
}

func analyse(t table, bias bool, work *budget) Verdict {
	var verdict Verdict
	work.run(func() {
		rs := newRowSet(t, bias, work)
		radius := rs.radius()
		verdict.Radius = toFloat(radius)
		near := polytope{rowSet: rs}.nearest()
		if near.direction.isZero() {
			verdict.Witness, verdict.Meet = rs.witness(near.combination)
			if verdict.Witness != nil {
				verdict.Outcome = Inseparable
			}
			return
		}
		if t.blurs(near.distance, radius) {
			rs = newRowSet(t.unrounded(), bias, work)
			near = polytope{rowSet: rs}.nearest()
		}
		verdict = Verdict{
			Outcome: Separable, Radius: verdict.Radius,
			Margin: toFloat(near.distance), Bound: novikoff(radius, near.distance),
			Separator: rs.roundLine(near.direction, rs.width, near), Support: near.examples(),
		}
		verdict.Band = rs.band(verdict)
	})
	if work.refused {
		return Verdict{Radius: verdict.Radius}
	}
	return verdict
}

// Measurement says how well one line separates.
type Measurement struct {
	Separates bool    // every example is strictly on its own side, on paper
	Radius    float64 // as in a Verdict
	Margin    float64 // min y·(u·x)/‖u‖: at most 0 unless the line separates
	Bound     float64 // (R/γ)², or 0 unless the line separates
	Worst     int     // the first example with that margin, or −1 if there is none
}

// Measure gives the margin and bound of any line. With the bias off, line.B is
// ignored. A line without a finite weight for each feature separates nothing.
func Measure(space *sim.Space, bias bool, line sim.Weights) Measurement {
	if space.Len() == 0 {
		return Measurement{Worst: -1}
	}
	return measure(tableOf(space), bias, line)
}

func measure(t table, bias bool, line sim.Weights) Measurement {
	rs := newRowSet(t, bias, &budget{limit: unlimited})
	radius := rs.radius()
	m := Measurement{Radius: toFloat(radius), Worst: -1}
	u, ok := rs.vectorOfLine(line)
	if !ok {
		return m
	}
	m.Worst = rs.worst(u, nil)
	if u.isZero() {
		return m
	}
	margin := quo(rs.score(u, m.Worst).float(), u.length(rs.width))
	if t.blurs(margin, radius) {
		return measure(t.unrounded(), bias, line)
	}
	m.Margin = toFloat(margin)
	m.Separates = margin.Sign() > 0
	if m.Separates {
		m.Bound = novikoff(radius, margin)
	}
	return m
}

func novikoff(radius, margin *big.Float) float64 {
	q := quo(radius, margin)
	return toFloat(mul(q, q))
}

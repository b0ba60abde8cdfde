// Package bound draws Novikoff's proof: the length of (w, b) is caught between two
// curves that cross, so the updates must end.
package bound

import (
	"math"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// View is the chart of the two curves and the run.
var View = &scene.View{Name: "bound", Draw: draw, Describe: describe, Showcase: scene.Showcase{Preset: "and", Steps: 36}}

// limits are what the proof says of the length of (w, b), k updates after the weights were last
// set. An update adds at least ηγ along the best separator, and at most (ηR)² to the squared length.
type limits struct {
	start float64 // the length at k = 0
	along float64 // the part of that which lies along the best separator
	gain  float64 // ηγ, or 0 if there is no separator
	reach float64 // ηR, or more under some conventions
}

func (m limits) least(k float64) float64 { return max(0, m.along+k*m.gain) }

func (m limits) most(k float64) float64 { return math.Hypot(m.start, math.Sqrt(k)*m.reach) }

// crossing returns the k past which least exceeds most. From zero weights it is (R/γ)².
func (m limits) crossing() float64 {
	start, along, reach := m.start/m.gain, m.along/m.gain, m.reach/m.gain
	half := reach*reach/2 - along
	return half + math.Sqrt(half*half+max(0, start*start-along*along))
}

// mostUpdates returns the crossing, raised by as much as the rounding of the separator in along may have lowered it.
func (m limits) mostUpdates() float64 {
	if m.along == 0 {
		return m.crossing()
	}
	return m.crossing() * (1 + 1e-6)
}

// An argument is the proof as it applies to a lab. With no samples, the notes say why it does not.
type argument struct {
	explain.Wording
	limits
	samples []scene.Place // the run so far, as updates and length
	plain   bool          // the curves are those of the textbook, in η, R and γ
	edited  bool          // k counts from the last edit
}

func (a argument) now() scene.Place { return a.samples[len(a.samples)-1] }

func argumentOf(l *lab.Lab) (a argument) {
	n := explain.Of(l)
	a.Title = n.T("view.bound.title")
	if n.Setup.Rule.HasSlope() {
		a.Title = n.T("view.bound.title-slope")
	}
	obstacle := obstacleIn(l)
	if obstacle != "" {
		a.Note(n.T(obstacle))
		return a
	}
	v := l.Verdict()
	segment := l.Segment()
	size, reach := updateLimits(n.Setup.Settings, v.Radius, l.Split().Training.Len())
	a.limits = limits{start: length(segment.State.Weights), reach: reach}
	a.edited = segment.Start() > 0
	tallest := a.most(sim.MaxSteps)
	if v.Outcome == proof.Separable {
		a.gain = size * v.Margin
		a.along = dot(v.Separator, segment.State.Weights)
		tallest = a.most(a.crossing())
	}
	if !(tallest < scene.MaxValue && a.reach > 1/scene.MaxValue) {
		a.Note(n.T("view.bound.extreme"))
		return a
	}
	a.samples = samplesOf(l, segment)
	if a.gain == 0 {
		a.Note(n.T("view.bound.inseparable"))
	} else {
		a.Note(n.T("view.bound.why", "bound", n.Updates(a.mostUpdates())))
	}
	a.plain = a.reach == n.Setup.Rate*v.Radius
	if !a.plain {
		a.Note(n.T("view.bound.conventions"))
	}
	if n.Setup.Order == sim.Batch && a.gain > 0 && a.mostUpdates() > v.Bound && a.start == 0 && !a.edited {
		a.Note(n.T("view.bound.batch"))
	}
	switch {
	case a.edited:
		a.Note(n.T("view.bound.edited"))
	case a.start > 0:
		a.Note(n.T("view.bound.start"))
	}
	return a
}

// updateLimits returns the size of a correction, as a multiple of x, and the root of the most that an
// update adds to the squared length. A batch makes up to one correction for each example at once.
func updateLimits(s sim.Settings, radius float64, examples int) (size, reach float64) {
	size, corrections := s.Rate, 1.0
	if s.Rule == sim.SignedError {
		size *= 2
	}
	if s.Order == sim.Batch {
		corrections = float64(examples)
	}
	return size, math.Hypot(corrections*size*radius, math.Sqrt(2*corrections*s.Rate*s.Margin))
}

// obstacleIn returns the id of the text that says why there is nothing to draw, or "".
func obstacleIn(l *lab.Lab) string {
	v := l.Verdict()
	switch {
	case l.Setup().Rule.HasSlope():
		return "view.bound.slope"
	case l.Split().Training.Len() == 0:
		return "plot.no-points"
	case l.VerdictHidden():
		return "view.bound.hidden"
	case v == nil:
		return "verdict.pending"
	case v.Outcome == proof.Undecided:
		return "verdict.undecided"
	case v.FixedBias:
		return "verdict.bound-fixed"
	case v.Outcome == proof.Separable && l.Progress().Status == sim.Cycling:
		return "view.bound.rounding"
	case v.Outcome == proof.Separable && l.Setup().Rate*v.Margin < 1/scene.MaxValue:
		return "view.bound.extreme"
	}
	return ""
}

func length(w sim.Weights) float64 {
	weights, total := w.Floats()
	total = math.Abs(total)
	for _, weight := range weights {
		total = math.Hypot(total, weight)
	}
	return scene.Bounded(total)
}

func dot(u, w sim.Weights) float64 {
	sum := u.B.Float() * w.B.Float()
	for j := range u.W {
		sum += u.W[j].Float() * w.W[j].Float()
	}
	return sum
}

func describe(l *lab.Lab) string {
	a := argumentOf(l)
	if a.samples == nil {
		return a.Spoken()
	}
	n := l.Locale()
	k := a.now()[0]
	return a.Spoken(n.T("view.bound.figures", "updates", int(k), "length", n.Digits(a.now()[1], 4), "least", n.Digits(a.least(k), 4), "most", n.Digits(a.most(k), 4)))
}

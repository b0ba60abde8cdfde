package sim

import (
	"math"
	"slices"
)

// floatEngine applies the pieces of rule.go, and watches for overflow.
type floatEngine struct {
	space      *Space
	rate       float64 // a correction is rate·label·x
	learnsBias bool
	weights    [registers][]float64
	spare      []float64 // where a correction is tried
}

func newFloatEngine(space *Space, settings Settings) *floatEngine {
	e := &floatEngine{space: space, rate: settings.Rate * settings.Rule.gain(), learnsBias: settings.learnsBias()}
	e.spare = make([]float64, space.dim+1)
	for r := range e.weights {
		e.weights[r] = make([]float64, space.dim+1)
	}
	return e
}

func (e *floatEngine) score(i int, threshold float64) (float64, bool) {
	w := e.weights[current]
	s := score(w, w[e.space.dim], e.space.Features(i))
	return s - threshold, finite(s)
}

func (e *floatEngine) estimate() estimate { return estimate{weights: e.weights[current]} }

func (e *floatEngine) correct(to register, i int) bool {
	w, x := e.spare, e.space.Features(i)
	copy(w, e.weights[to])
	b := correct(w, w[len(x)], x, e.space.Label(i), e.rate)
	if e.learnsBias {
		w[len(x)] = b
	}
	// A weight that overflowed makes the new score infinite or NaN too.
	if !finite(score(w, w[len(x)], x)) {
		return false
	}
	e.weights[to], e.spare = w, e.weights[to]
	return true
}

func (e *floatEngine) add(to, from register) bool {
	sum := e.weights[to]
	for j, w := range e.weights[from] {
		if !finite(sum[j] + w) {
			return false
		}
	}
	for j, w := range e.weights[from] {
		sum[j] += w
	}
	return true
}

func (e *floatEngine) copy(to, from register) { copy(e.weights[to], e.weights[from]) }

func (e *floatEngine) equals(r register) bool { return slices.Equal(e.weights[r], e.weights[current]) }

func (e *floatEngine) load(r register, w Weights) {
	for j, n := range w.all() {
		e.weights[r][j] = n.float
	}
}

func (e *floatEngine) read(r register) Weights {
	return FloatWeights(e.weights[r][:e.space.dim], e.weights[r][e.space.dim])
}

// cannotOverflow reports whether so many steps are safe without a check on each.
func (e *floatEngine) cannotOverflow(steps int) bool {
	reach, size := 1.0, 0.0 // These bound the sums of the magnitudes of an example's features, and of the weights.
	for _, maxAbs := range e.space.maxAbs {
		reach += maxAbs
	}
	for _, w := range e.weights[current] {
		size += math.Abs(w)
	}
	return (size+e.rate*reach*float64(steps))*reach < 1e300
}

// sweep chooses a fast path. It steps through the examples from one to before another, and returns the number of updates.
func (e *floatEngine) sweep(from, to int, settings *Settings) (updates int) {
	switch {
	case e.space.dim == 2:
		return e.sweepPlane(e.space.planePoints()[from:to], settings)
	case e.space.sparse():
		return e.sweepSparse(from, to, settings)
	}
	return e.sweepWide(from, to, settings)
}

// updates is the test of Run.isMistake, for a score in float64.
func (s *Settings) updates(label int, score float64) bool {
	return s.Rule.updates(label, score-float64(float64(label)*s.Margin), s.Tie)
}

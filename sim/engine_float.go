package sim

import "slices"

// floatEngine applies the pieces of rule.go, and watches for overflow.
type floatEngine struct {
	space   *Space
	rate    float64
	noBias  bool
	weights [registers][]float64
	spare   []float64 // where a correction is tried, and then the weights from before it
}

func newFloatEngine(space *Space, settings Settings) *floatEngine {
	e := &floatEngine{space: space, rate: settings.Rate, noBias: settings.NoBias, spare: make([]float64, space.dim+1)}
	for r := range e.weights {
		e.weights[r] = make([]float64, space.dim+1)
	}
	return e
}

func (e *floatEngine) score(i int) (float64, bool) {
	w := e.weights[current]
	s := score(w, w[e.space.dim], e.space.Features(i))
	return s, finite(s)
}

func (e *floatEngine) estimate() estimate { return estimate{weights: e.weights[current]} }

func (e *floatEngine) correct(i int) bool {
	w, x := e.spare, e.space.Features(i)
	copy(w, e.weights[current])
	b := correct(w, w[len(x)], x, e.space.Label(i), e.rate)
	if !e.noBias {
		w[len(x)] = b
	}
	// A weight that overflowed makes the new score infinite or NaN too.
	if !finite(score(w, w[len(x)], x)) {
		return false
	}
	e.weights[current], e.spare = w, e.weights[current]
	return true
}

func (e *floatEngine) undo(int) { e.weights[current], e.spare = e.spare, e.weights[current] }

func (e *floatEngine) accumulate() bool {
	sum := e.weights[total]
	for j, w := range e.weights[current] {
		if !finite(sum[j] + w) {
			return false
		}
	}
	for j, w := range e.weights[current] {
		sum[j] += w
	}
	return true
}

func (e *floatEngine) copyTo(r register) { copy(e.weights[r], e.weights[current]) }

func (e *floatEngine) equals(r register) bool { return slices.Equal(e.weights[r], e.weights[current]) }

func (e *floatEngine) load(r register, w Weights) {
	for j, n := range w.all() {
		e.weights[r][j] = n.float
	}
}

func (e *floatEngine) read(r register) Weights {
	return FloatWeights(e.weights[r][:e.space.dim], e.weights[r][e.space.dim])
}

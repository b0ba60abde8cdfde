package sim

import "slices"

type floatEngine struct {
	space          *Space
	rate, biasRate float64
	weights        [registers][]float64
	trial          []float64
}

func newFloatEngine(space *Space, settings Settings) *floatEngine {
	e := &floatEngine{space: space, rate: settings.Rate, trial: make([]float64, space.dim+1)}
	if !settings.NoBias {
		e.biasRate = settings.Rate
	}
	for r := range e.weights {
		e.weights[r] = make([]float64, space.dim+1)
	}
	return e
}

func (e *floatEngine) score(w []float64, i int) float64 {
	return dot(w, e.space.Features(i)) + w[e.space.dim]
}

func (e *floatEngine) sign(i int) (int, bool) {
	score := e.score(e.weights[current], i)
	return sign(score), finite(score)
}

func (e *floatEngine) estimate() estimate { return estimate{weights: e.weights[current]} }

func (e *floatEngine) correct(i int) bool {
	w, y, bias := e.weights[current], float64(e.space.Label(i)), e.space.dim
	for j, x := range e.space.Features(i) {
		e.trial[j] = w[j] + float64(float64(e.rate*y)*x)
	}
	e.trial[bias] = w[bias] + float64(e.biasRate*y)
	// A weight that overflowed makes the new score infinite or NaN too.
	if !finite(e.score(e.trial, i)) {
		return false
	}
	e.weights[current], e.trial = e.trial, w
	return true
}

func (e *floatEngine) retract(int) { e.weights[current], e.trial = e.trial, e.weights[current] }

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

package sim

import (
	"slices"

	"example.com/perceptron/sim/slope"
)

// MaxLearningUnits is the most hidden units that can learn.
const MaxLearningUnits = slope.MaxHidden

// A descent takes the engine's place in a run whose rule has a slope.
type descent struct {
	slope.Network
	weights []float64 // The network's units are parts of this.
	saved   []float64 // These are the weights before a sweep, which may have to be taken back.
	room    []float64 // for the hidden units' outputs
}

// Network returns these units as package slope takes them.
func (s Settings) Network(hidden []Weights, a slope.Activation, output Weights) slope.Network {
	return newDescent(s, hidden, a, output).Network
}

func newDescent(s Settings, hidden []Weights, a slope.Activation, output Weights) *descent {
	d := &descent{Network: slope.Network{Activation: a, Objective: s.Objective(), FixedBias: !s.learnsBias()}}
	for _, unit := range hidden {
		d.weights = append(d.weights, unit.floats()...)
	}
	d.weights = append(d.weights, output.floats()...)
	d.Output = d.weights
	for _, unit := range hidden {
		d.Hidden, d.Output = append(d.Hidden, d.Output[:len(unit.W)+1]), d.Output[len(unit.W)+1:]
	}
	d.saved, d.room = make([]float64, len(d.weights)), make([]float64, len(hidden))
	return d
}

func unitWeights(u slope.Unit) Weights { return FloatWeights(u[:len(u)-1], u[len(u)-1]) }

// resumeDescent is the part of Resume for a rule with a slope.
func (r *Run) resumeDescent(state State) {
	if state.Status != Diverged {
		r.end(Running) // Any other status is left from before a file's rule was edited.
	}
	r.descent = newDescent(r.settings, state.Hidden, r.space.featureMap.Activation, state.Weights)
	if r.settings.NoBias {
		for _, unit := range r.descent.Hidden {
			unit[r.space.dim] = 0
		}
	}
}

// Hidden returns the current weights of the hidden units that learn, or nil if none does.
func (r *Run) Hidden() (units []Weights) {
	if r.descent != nil {
		for _, unit := range r.descent.Hidden {
			units = append(units, unitWeights(unit))
		}
	}
	return units
}

// descend is Advance for a rule with a slope. It looks for divergence only after each
// sweep. If it finds that, it takes the sweep back and goes on a step at a time.
func (r *Run) descend(steps int) {
	d, p, n := r.descent, &r.progress, r.space.Len()
	for most := steps; steps > 0 && !r.Done(); {
		order := r.nextExamples()
		order = order[:min(len(order), steps, most)]
		copy(d.saved, d.weights)
		if !d.Sweep(r.space.forSweeps(), order, r.settings.Rate) {
			copy(d.weights, d.saved)
			if len(order) == 1 {
				r.end(Diverged)
			}
			most = 1
			continue
		}
		made := len(order)
		steps -= made
		p.Steps, p.Updates = p.Steps+made, p.Updates+made
		p.Epochs, p.Position = p.Epochs+(p.Position+made)/n, (p.Position+made)%n
		p.Unsettled = p.Position > 0
	}
}

// nextExamples lists at least one of the examples that come next, in their order.
func (r *Run) nextExamples() []int {
	if r.settings.Order == Shuffled {
		r.pick()
		return r.picker.permutation[r.progress.Position:]
	}
	return r.space.listedOrder()[r.progress.Position:]
}

// listedOrder lists the examples as they come in Cyclic order. It has many epochs
// of a small space, so that a sweep is long enough to be worth its checks.
func (s *Space) listedOrder() []int {
	const shortest = 256
	if s.listed == nil {
		for i := range s.examples {
			s.listed = append(s.listed, i)
		}
		s.listed = slices.Repeat(s.listed, 1+shortest/s.Len())
	}
	return s.listed
}

func (s *Space) forSweeps() slope.Examples {
	for _, e := range s.examples[len(s.labels):] {
		s.labels = append(s.labels, int8(e.Label))
	}
	return slope.Examples{Inputs: s.features, Labels: s.labels}
}

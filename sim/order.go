package sim

import (
	"slices"

	"example.com/perceptron/sim/internal/splitmix"
)

// A picker remembers the list from which a run takes its next example. The list
// follows from the seed, the progress and the weights, so it is never saved.
type picker struct {
	list       []int // this epoch's permutation, or the examples that would update
	shuffledIn int   // the epoch, from 1, whose permutation the list holds
	upToDate   bool  // the list holds the mistakes of the current weights
}

// pick returns the next example. Under RandomMistake there may be none: then it
// ends the run and returns −1.
func (r *Run) pick() int {
	p, picker := &r.progress, &r.picker
	switch r.settings.Order {
	case Shuffled:
		if picker.shuffledIn != p.Epochs+1 {
			picker.shuffledIn = p.Epochs + 1
			picker.list = slices.Grow(picker.list[:0], r.space.Len())[:r.space.Len()]
			stream := splitmix.New(r.settings.Seed, uint64(p.Epochs))
			stream.Permute(picker.list)
		}
		return picker.list[p.Position]
	case RandomMistake:
		if !picker.upToDate && !r.listMistakes() {
			r.end(Overflowed)
			return -1
		}
		if len(picker.list) == 0 {
			if p.Position > 0 {
				p.Epochs++ // The part of an epoch counts as one.
			}
			p.Status, p.Position, p.Unsettled = Converged, 0, false
			return -1
		}
		stream := splitmix.New(r.settings.Seed, uint64(p.Steps))
		return picker.list[stream.Below(len(picker.list))]
	}
	return p.Position
}

// listMistakes lists the examples that the rule would update on. It returns
// false on overflow.
func (r *Run) listMistakes() bool {
	mistakes := slices.Grow(r.picker.list[:0], r.space.Len())
	for i := range r.space.Len() {
		score, ok := r.engine.score(i)
		if !ok {
			return false
		}
		if r.settings.Rule.updates(r.space.Label(i), score) {
			mistakes = append(mistakes, i)
		}
	}
	r.picker.list = mistakes
	r.picker.upToDate = true
	return true
}

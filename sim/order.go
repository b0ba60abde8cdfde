package sim

import (
	"slices"

	"example.com/perceptron/sim/internal/splitmix"
)

// picksMistakes reports whether the order looks only at examples that the rule would update on.
func (o Order) picksMistakes() bool { return o == RandomMistake || o == FirstMistake }

// canCycle reports whether the same weights always lead to the same next epoch.
func (o Order) canCycle() bool { return o != Shuffled && o != RandomMistake }

// A picker remembers where a run takes its next example from. That follows from
// the seed, the progress and the weights, so it is never saved.
type picker struct {
	permutation []int
	shuffledIn  int // the epoch, from 1, whose permutation that is

	mistakes bitset // the examples that the rule would update on
	mistake  int    // the one that is picked, or −1 if there is none
	upToDate bool   // it was picked for the current weights and step
}

// pick returns the next example. An order that picks mistakes may find none: then
// it ends the run and returns −1.
func (r *Run) pick() int {
	p, picker := &r.progress, &r.picker
	switch r.settings.Order {
	case Shuffled:
		if picker.shuffledIn != p.Epochs+1 {
			picker.shuffledIn = p.Epochs + 1
			picker.permutation = slices.Grow(picker.permutation[:0], r.space.Len())[:r.space.Len()]
			stream := splitmix.New(r.settings.Seed, uint64(p.Epochs))
			stream.Permute(picker.permutation)
		}
		return picker.permutation[p.Position]
	case RandomMistake, FirstMistake:
		return r.pickMistake()
	}
	return p.Position
}

func (r *Run) pickMistake() int {
	p, picker := &r.progress, &r.picker
	if picker.upToDate {
		return picker.mistake
	}
	find := r.firstMistake
	if r.settings.Order == RandomMistake {
		find = r.randomMistake
	}
	i, ok := find()
	if !ok {
		r.end(Overflowed)
		return -1
	}
	if i < 0 {
		if p.Position > 0 {
			p.Epochs++ // The part of an epoch counts as one.
		}
		p.Position, p.Unsettled = 0, false
		r.end(Converged)
	}
	picker.mistake, picker.upToDate = i, true
	return i
}

// firstMistake returns the first listed example that the rule would update on, or
// −1. It returns false if the score of that example, or of one before it, overflows.
func (r *Run) firstMistake() (example int, ok bool) {
	mistakes := newSurvey(r.engine.estimate(), r.settings.Margin, func(i int) bool {
		mistake, ok := r.isMistake(i)
		return mistake || !ok
	})
	i := mistakes.first(r.space)
	if i < 0 {
		return -1, true
	}
	_, ok = r.isMistake(i)
	return i, ok
}

// randomMistake returns a seeded pick from the list of the examples that the rule
// would update on, or −1. It returns false if any example's score overflows.
func (r *Run) randomMistake() (example int, ok bool) {
	ok = true
	mistakes := newSurvey(r.engine.estimate(), r.settings.Margin, func(i int) bool {
		mistake, scored := r.isMistake(i)
		ok = ok && scored
		return mistake
	})
	if r.picker.mistakes == nil {
		r.picker.mistakes = make(bitset, (r.space.Len()+wordSize-1)/wordSize)
	}
	mistakes.marks = r.picker.mistakes
	r.space.surveyAgain(&mistakes)
	if mistakes.found == 0 {
		return -1, ok
	}
	stream := splitmix.New(r.settings.Seed, uint64(r.progress.Steps))
	return mistakes.marks.nth(stream.Below(mistakes.found)), ok
}

package sim

import "math"

// AdvanceToRounding is Advance, but it stops after a step that hangs on rounding, as
// [Step] defines that, and then returns true. It is many times faster than [Run.Step].
func (r *Run) AdvanceToRounding(steps int) (hangs bool) {
	if r.space.arithmetic == Exact || r.descent != nil { // Neither decides anything by a rounded score.
		r.Advance(steps)
		return false
	}
	for ; steps > 0 && !hangs && !r.Done(); steps-- {
		if i := r.pick(); i >= 0 {
			doubtful := r.hangsOnRounding(i, r.engine.estimate().weights, r.progress.Updates)
			made, _ := r.step()
			hangs = doubtful && made >= 0
		}
	}
	return hangs
}

// hangsOnRounding reports whether example i's score is within rounding error of
// where the rule's decision changes. It allows one rounding for each term of the score
// and one for each earlier correction, because corrections that cancel on paper
// leave their errors in the weights.
func (r *Run) hangsOnRounding(i int, weights []float64, updates int) bool {
	x, b := r.space.Features(i), weights[r.space.dim]
	threshold := float64(r.space.Label(i)) * r.settings.Margin
	excess := score(weights, b, x) - threshold
	if excess == 0 {
		_, onPaper := Exact.score(FloatWeights(weights[:len(x)], b), r.space.numbers(i))
		return !onPaper.Equal(Float(threshold))
	}
	size, correction := math.Abs(b), 1.0
	for j := range x {
		size += math.Abs(weights[j] * x[j])
		correction += math.Abs(x[j]) * r.space.maxAbs[j]
	}
	if updates > 0 {
		size += float64(r.settings.Rate * r.settings.Rule.gain() * correction)
	}
	corrections := float64(updates)
	if r.settings.Order == Batch {
		corrections *= float64(r.space.Len())
	}
	return finite(size) && math.Abs(excess) <= size*min(1e-9, epsilon*(corrections+float64(len(x)+1)))
}

package sim

// The pocket keeps the first weights with the most correct answers.

// offerToPocket pockets the current weights if they give more correct answers than any before.
func (r *Run) offerToPocket() {
	correct := r.space.countCorrect(r.engine.estimate(), func(i int) bool {
		score, ok := r.engine.score(i)
		return ok && answer(score) == r.space.Label(i)
	})
	if correct > r.pocketCorrect {
		r.pocketCorrect = correct
		r.engine.copyTo(pocketed)
	}
}

// resumePocket takes up the pocket of a saved run, which may be nil.
func (r *Run) resumePocket(saved *Weights) {
	r.pocketCorrect = -1
	if saved != nil {
		r.engine.load(pocketed, *saved)
		r.pocketCorrect = r.space.Correct(*saved) // The points may have changed since the save.
	}
	r.offerToPocket()
}

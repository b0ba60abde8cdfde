package sim

// The pocket keeps the first weights with the most correct answers.

// offerToPocket pockets the current weights if they give more correct answers than
// any before. It stops counting at as many wrong answers as the pocket's own.
func (r *Run) offerToPocket() {
	wrong := newSurvey(r.engine.estimate(), 0, func(i int) bool {
		score, ok := r.engine.score(i, 0)
		return !ok || r.settings.Tie.answer(score) != r.space.Label(i)
	})
	wrong.enough = r.space.Len() - r.pocketCorrect
	r.space.surveyAgain(&wrong)
	if wrong.found < wrong.enough {
		r.pocketCorrect = r.space.Len() - wrong.found
		r.engine.copy(pocketed, current)
	}
}

// resumePocket takes up the pocket of a saved run, which may be nil.
func (r *Run) resumePocket(saved *Weights) {
	r.pocketCorrect = -1
	if saved != nil {
		r.engine.load(pocketed, *saved)
		r.pocketCorrect = r.settings.Tie.Correct(r.space, *saved) // The points may have changed since the save.
	}
	r.offerToPocket()
}

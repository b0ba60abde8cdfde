package sim

// A pocket keeps, in the engine's pocketed register, the first weights that gave
// the most correct answers.
type pocket struct{ correct int }

// offer pockets the current weights if they do better.
func (p *pocket) offer(space *Space, e engine) {
	correct := space.countCorrect(e.estimate(), func(i int) bool {
		score, ok := e.score(i)
		return ok && answer(score) == space.Label(i)
	})
	if correct > p.correct {
		p.correct = correct
		e.copyTo(pocketed)
	}
}

func (p *pocket) save(e engine) *Weights { return new(e.read(pocketed)) }

// resume counts afresh, because the points may have changed since the save.
func (p *pocket) resume(space *Space, e engine, saved *Weights) {
	p.correct = -1
	if saved != nil {
		e.load(pocketed, *saved)
		p.correct = space.Correct(*saved)
	}
	p.offer(space, e)
}

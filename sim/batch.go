package sim

// In Batch order a pass scores every example with the same weights. It gathers
// their corrections, from zero and in listed order, and its last step adds the sum
// to the weights as one update.

// gather takes example i, which may be a mistake, into the pass. It reports whether
// that ended the pass with an update. On overflow it leaves the weights as they were and returns false.
func (r *Run) gather(i int, mistake bool) (updated, ok bool) {
	if i == 0 {
		r.engine.copy(gathered, zeros)
		r.gatheredCount = 0
	}
	if mistake {
		if !r.engine.correct(gathered, i) {
			return false, false
		}
		r.gatheredCount++
	}
	if i < r.space.Len()-1 || r.gatheredCount == 0 {
		return false, true
	}
	r.engine.copy(previous, current)
	ok = r.engine.add(current, gathered)
	if _, scored := r.engine.score(i, 0); !scored { // A Step shows this score.
		r.engine.copy(current, previous)
		return false, false
	}
	return ok, ok
}

// resumeBatch goes through the part of the pass that is done. So a State need not
// hold the sum, and after an edit the whole pass is still scored with the same weights.
func (r *Run) resumeBatch() {
	for i := range r.progress.Position {
		mistake, scored := r.isMistake(i)
		if _, ok := r.gather(i, mistake); !scored || !ok {
			r.end(Overflowed)
			return
		}
	}
}

package sim

// Run is the learning rule at work on a Space. Its memory does not grow with
// its length.
type Run struct {
	space    *Space
	settings Settings
	progress Progress
	engine   engine
	fast     *floatEngine // the same engine, if its fast paths apply
	descent  *descent     // in place of an engine, if the rule has a slope

	picker        picker
	gatheredCount int // how many corrections are summed in the gathered register

	watching bool // memory is in use
	memory   Kept // its weights are in the engine's kept register

	pocketCorrect int // how many examples the pocketed weights answer correctly
	totalSteps    int // how many steps' weights are summed in the total
}

// Progress returns how far the run has come. Unlike State, it costs nothing.
func (r *Run) Progress() Progress { return r.progress }

// Weights returns the rule's current weights.
func (r *Run) Weights() Weights {
	if r.descent != nil {
		return unitWeights(r.descent.Output)
	}
	return r.engine.read(current)
}

// Result returns the weights that the run's Learner offers.
func (r *Run) Result() Weights {
	switch {
	case r.settings.Learner == Pocket:
		return r.engine.read(pocketed)
	case r.totalSteps > 0:
		return r.average()
	}
	return r.Weights()
}

// AppendResult appends the Result's weights and then its bias to a list, each within a few
// roundings of its true value. It is cheap enough to call at every step.
func (r *Run) AppendResult(list []float64) []float64 {
	if r.descent != nil {
		return append(list, r.descent.Output...)
	}
	e := r.engine.estimate()
	multiple := max(1, e.multiple)
	from, size := len(list), multiple+e.maxError
	switch exact, isExact := r.engine.(*exactEngine); {
	case r.settings.Learner == Pocket && isExact:
		list = exact.appendRough(list, pocketed)
	case r.totalSteps > 0 && isExact:
		list, multiple = exact.appendRough(list, total), multiple*float64(r.totalSteps)
	case r.settings.Learner == Perceptron:
		list = append(list, e.weights...)
	default:
		return append(list, r.Result().floats()...)
	}
	for j := from; j < len(list); j++ {
		size += list[j] + multiple
		list[j] /= multiple
	}
	if !finite(size) {
		return append(list[:from], r.Result().floats()...)
	}
	return list
}

// Done reports whether the run can make no further step.
func (r *Run) Done() bool {
	p := &r.progress
	return p.Status == Converged || p.Status == Overflowed || p.Status == Diverged || p.Steps == MaxSteps || r.space.Len() == 0
}

// Advance makes so many steps, or fewer if the run ends. Under Float64 it
// allocates only to fill caches, whose size follows from the number of examples.
func (r *Run) Advance(steps int) {
	steps = min(steps, MaxSteps-r.progress.Steps)
	if r.descent != nil {
		r.descend(steps)
		return
	}
	for steps > 0 && !r.Done() {
		from := r.progress.Position
		stretch := min(steps, r.space.Len()-from)
		if r.fast != nil && r.fast.cannotOverflow(stretch) {
			r.count(stretch, r.fast.sweep(from, from+stretch, &r.settings))
			steps -= stretch
		} else {
			r.step()
			steps--
		}
	}
}

// step is the body of Learn's inner loop, with the learner's work and checks for
// overflow. It returns the example that it looked at, or −1 if it could make no step.
func (r *Run) step() (example int, mistake bool) {
	i := r.pick()
	if i < 0 {
		return -1, false
	}
	mistake, ok := r.isMistake(i)
	updated := false
	if ok {
		updated, ok = r.learnFrom(i, mistake)
	}
	if !ok {
		r.end(Overflowed)
		return -1, false
	}
	updates := 0
	if updated {
		updates = 1
		if r.settings.Learner == Pocket {
			r.offerToPocket()
		}
	}
	r.count(1, updates)
	if r.settings.Order.picksMistakes() {
		r.picker.upToDate = false
		r.pick() // This ends the run at once if that was the last mistake.
	}
	return i, mistake
}

// isMistake reports whether the rule calls for example i's correction. It returns false as ok on overflow.
func (r *Run) isMistake(i int) (mistake, ok bool) {
	label := r.space.Label(i)
	// With a margin m the test is y·s ≤ m, which is y·(s − y·m) ≤ 0.
	score, ok := r.engine.score(i, float64(label)*r.settings.Margin)
	return r.settings.Rule.updates(label, score, r.settings.Tie), ok
}

// learnFrom makes a step's changes to the weights and to their total. On overflow it makes none and returns false as ok.
func (r *Run) learnFrom(i int, mistake bool) (updated, ok bool) {
	switch {
	case r.settings.Order == Batch:
		updated, ok = r.gather(i, mistake)
	case mistake:
		if r.settings.Learner == Averaged {
			r.engine.copy(previous, current)
		}
		updated, ok = true, r.engine.correct(current, i)
	default:
		ok = true
	}
	if ok && r.settings.Learner == Averaged && !r.addToTotal() {
		if updated {
			r.engine.copy(current, previous)
		}
		return false, false
	}
	return updated, ok
}

func (r *Run) end(status Status) {
	r.progress.Status = status
	r.progress.Cycle = Cycle{}
}

// count records steps, which may reach the end of an epoch but not go past it.
func (r *Run) count(steps, updates int) {
	p := &r.progress
	p.Steps += steps
	p.Position += steps
	p.Updates += updates
	p.Unsettled = p.Unsettled || updates > 0
	if p.Position < r.space.Len() {
		return
	}
	p.Epochs++
	if !p.Unsettled {
		r.end(Converged)
	} else if p.Status == Running && r.settings.Order.canCycle() {
		r.lookForCycle()
	}
	p.Position, p.Unsettled = 0, false
}

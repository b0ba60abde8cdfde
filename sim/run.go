package sim

// Run is the learning rule at work on a Space. Its memory does not grow with
// its length.
type Run struct {
	space    *Space
	settings Settings
	progress Progress
	engine   engine
	fast     *floatEngine // the same engine, if the fast path in engine_plane.go applies

	picker picker

	watching bool // memory is in use
	memory   Kept // its weights are in the engine's kept register

	pocketCorrect int // how many examples the pocketed weights answer correctly
	totalSteps    int // how many steps' weights are summed in the total
}

// Progress returns how far the run has come. Unlike State, it costs nothing.
func (r *Run) Progress() Progress { return r.progress }

// Weights returns the rule's current weights.
func (r *Run) Weights() Weights { return r.engine.read(current) }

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

// Done reports whether the run can make no further step.
func (r *Run) Done() bool {
	p := &r.progress
	return p.Status == Converged || p.Status == Overflowed || p.Steps == MaxSteps || r.space.Len() == 0
}

// Advance makes so many steps, or fewer if the run ends. Under Float64 it does
// not allocate.
func (r *Run) Advance(steps int) {
	steps = min(steps, MaxSteps-r.progress.Steps)
	for steps > 0 && !r.Done() {
		from := r.progress.Position
		batch := min(steps, r.space.Len()-from)
		if r.fast != nil && r.fast.cannotOverflow(batch) {
			r.count(batch, r.fast.sweep(r.space.planePoints()[from:from+batch], r.settings.Rule))
			steps -= batch
		} else {
			r.step()
			steps--
		}
	}
}

// StepsTo returns the number of steps from here to the end of an epoch.
func (r *Run) StepsTo(epoch int) int {
	n := max(1, r.space.Len())
	return max(0, min(epoch-r.progress.Epochs, MaxSteps/n)*n-r.progress.Position)
}

// Train steps until the run ends or so many epochs, in all, are finished.
func (r *Run) Train(epochs int) {
	const batch = 1 << 16 // Between batches the run may turn out to be Cycling, and can then skip ahead.
	for r.progress.Epochs < epochs && !r.Done() {
		r.SkipLaps(r.StepsTo(epochs))
		r.Advance(min(batch, r.StepsTo(epochs)))
	}
}

// step is the body of Learn's inner loop, with the learner's work and checks for
// overflow. It returns the example that it looked at, or −1 if it could make no step.
func (r *Run) step() (example int, updated bool) {
	i := r.pick()
	if i < 0 {
		return -1, false
	}
	score, ok := r.engine.score(i)
	updated = r.settings.Rule.updates(r.space.Label(i), score)
	if !ok || updated && !r.engine.correct(i) {
		r.end(Overflowed)
		return -1, false
	}
	updates := 0
	if updated {
		updates = 1
		r.picker.upToDate = false
		if r.settings.Learner == Pocket {
			r.offerToPocket()
		}
	}
	if r.settings.Learner == Averaged && !r.addToTotal() {
		if updated {
			r.engine.undo(i)
		}
		r.end(Overflowed)
		return -1, false
	}
	r.count(1, updates)
	if r.settings.Order == RandomMistake {
		r.pick() // This ends the run at once if that was the last mistake.
	}
	return i, updated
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
	} else if p.Status == Running && r.settings.Order == Cyclic {
		r.lookForCycle()
	}
	p.Position, p.Unsettled = 0, false
}

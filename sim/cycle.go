package sim

// Cycle describes a loop: the same weights at the end of two epochs, with updates between.
type Cycle struct {
	Period  int `json:"period"`  // in epochs
	Updates int `json:"updates"` // in one period
	From    int `json:"from"`    // an epoch whose last weights are on the loop
}

// Kept is the memory that finds a repeat, by Brent's method: the weights are
// kept 0, 1, 2, 4, 8… epochs after the last change, and each epoch's last
// weights are compared with those kept last.
type Kept struct {
	Weights
	Since   int `json:"since"` // the first epoch boundary after the last change
	Epoch   int `json:"epoch"`
	Updates int `json:"updates"`
}

// lookForCycle is called between the epochs of a run whose order canCycle. It marks
// the run as Cycling if it finds a repeat, in the way that Kept describes.
func (r *Run) lookForCycle() {
	p, k := &r.progress, &r.memory
	if !r.watching {
		r.watching = true
		k.Since = p.Epochs
	} else if r.engine.equals(kept) {
		r.watching = false
		p.Status = Cycling
		p.Cycle = Cycle{Period: p.Epochs - k.Epoch, Updates: p.Updates - k.Updates, From: k.Epoch}
		return
	}
	if age := p.Epochs - k.Since; age&(age-1) == 0 { // The age is 0 or a power of two.
		k.Epoch, k.Updates = p.Epochs, p.Updates
		r.engine.copy(kept, current)
	}
}

// resumeMemory takes up the memory of a saved run. With none, it begins a new one at the next end of an epoch.
func (r *Run) resumeMemory(saved *Kept) {
	switch {
	case !r.settings.Order.canCycle() || r.progress.Status == Cycling:
	case saved != nil:
		r.watching, r.memory = true, *saved
		r.engine.load(kept, saved.Weights)
	case r.progress.Position == 0 && r.progress.Status == Running:
		r.lookForCycle()
	}
}

// SkipLaps moves a Cycling run on by as many whole laps as fit into so many
// steps, at no cost, to the state that stepping would reach. An Averaged run
// never repeats its total, and stays where it is.
func (r *Run) SkipLaps(steps int) {
	p := &r.progress
	if p.Status != Cycling || r.settings.Learner == Averaged || r.Done() || steps <= 0 {
		return
	}
	laps := min(steps, MaxSteps-p.Steps) / r.space.Len() / p.Cycle.Period
	p.Steps += laps * p.Cycle.Period * r.space.Len()
	p.Epochs += laps * p.Cycle.Period
	p.Updates += laps * p.Cycle.Updates
}

package sim

import "example.com/perceptron/sim/internal/splitmix"

// Run is the learning rule at work on a Space. Its memory does not grow with
// its length.
type Run struct {
	space    *Space
	settings Settings
	progress Progress
	engine   engine
	fast     *floatEngine // the engine again, where the fast path applies

	order      []int // this epoch's permutation, or the examples that would update
	orderEpoch int
	listed     bool // order holds the examples that the current weights would update on

	watching      bool
	kept          Kept // its weights are in the engine
	pocketCorrect int
	totalSteps    int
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
		mean := r.engine.read(total).all()
		for j := range mean {
			mean[j] = r.space.arithmetic.over(mean[j], r.totalSteps)
		}
		return weightsOf(mean)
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
		if batch := min(steps, r.space.Len()-from); r.fast != nil && r.fast.cannotOverflow(batch) {
			r.count(batch, r.fast.sweep(r.space.planePoints()[from:from+batch], r.settings.Rule))
			steps -= batch
		} else {
			r.step()
			steps--
		}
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

// StepsTo returns the number of steps from here to the end of an epoch.
func (r *Run) StepsTo(epoch int) int {
	n := max(1, r.space.Len())
	return max(0, min(epoch-r.progress.Epochs, MaxSteps/n)*n-r.progress.Position)
}

// Train steps until the run ends or so many epochs, in all, are finished.
func (r *Run) Train(epochs int) {
	const batch = 1 << 16 // steps between looks for a cycle to skip
	for r.progress.Epochs < epochs && !r.Done() {
		r.SkipLaps(r.StepsTo(epochs))
		r.Advance(min(batch, r.StepsTo(epochs)))
	}
}

// step is the rule. It returns the example that it looked at, or −1 if it
// could make no step.
func (r *Run) step() (example int, updated bool) {
	i := r.pick()
	if i < 0 {
		return -1, false
	}
	sign, ok := r.engine.sign(i)
	updated = r.settings.Rule.updates(r.space.Label(i), sign)
	if !ok || updated && !r.engine.correct(i) {
		r.overflow()
		return -1, false
	}
	updates := 0
	if updated {
		updates, r.listed = 1, false
		if r.settings.Learner == Pocket {
			r.offerToPocket()
		}
	}
	if r.settings.Learner == Averaged {
		if !r.engine.accumulate() {
			if updated {
				r.engine.retract(i)
			}
			r.overflow()
			return -1, false
		}
		r.totalSteps++
	}
	r.count(1, updates)
	if r.settings.Order == RandomMistake {
		r.pick() // ends the run now if that was the last mistake
	}
	return i, updated
}

func (r *Run) overflow() { r.progress.Status, r.progress.Cycle = Overflowed, Cycle{} }

// pick returns the next example. Under RandomMistake it ends the run, and
// returns −1, when there is none.
func (r *Run) pick() int {
	p := &r.progress
	switch r.settings.Order {
	case Shuffled:
		if r.orderEpoch != p.Epochs {
			r.orderEpoch, r.order = p.Epochs, r.scratch()
			stream := splitmix.New(r.settings.Seed, uint64(p.Epochs))
			stream.Permute(r.order)
		}
		return r.order[p.Position]
	case RandomMistake:
		if !r.listed && !r.listMistakes() {
			r.overflow()
			return -1
		}
		if len(r.order) == 0 {
			if p.Position > 0 {
				p.Epochs++
			}
			p.Status, p.Position, p.Unsettled = Converged, 0, false
			return -1
		}
		stream := splitmix.New(r.settings.Seed, uint64(p.Steps))
		return r.order[stream.Below(len(r.order))]
	}
	return p.Position
}

func (r *Run) scratch() []int {
	if r.order == nil {
		r.order = make([]int, r.space.Len())
	}
	return r.order[:r.space.Len()]
}

// listMistakes fills order with the examples that the rule would update on. It
// returns false on overflow.
func (r *Run) listMistakes() bool {
	r.order = r.scratch()[:0]
	for i := range r.space.Len() {
		sign, ok := r.engine.sign(i)
		if !ok {
			return false
		}
		if r.settings.Rule.updates(r.space.Label(i), sign) {
			r.order = append(r.order, i)
		}
	}
	r.listed = true
	return true
}

func (r *Run) offerToPocket() {
	correct := r.space.countCorrect(r.engine.estimate(), func(i int) bool {
		sign, ok := r.engine.sign(i)
		return ok && answer(sign) == r.space.Label(i)
	})
	if correct > r.pocketCorrect {
		r.pocketCorrect = correct
		r.engine.copyTo(pocketed)
	}
}

// count records steps that do not pass the end of an epoch.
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
		p.Status, p.Cycle = Converged, Cycle{}
	} else if p.Status == Running && r.settings.Order == Cyclic {
		r.watchForRepeat()
	}
	p.Position, p.Unsettled = 0, false
}

// watchForRepeat is called between epochs. See Kept.
func (r *Run) watchForRepeat() {
	p, k := &r.progress, &r.kept
	switch {
	case !r.watching:
		r.watching, k.Since = true, p.Epochs
	case r.engine.equals(kept):
		r.watching, p.Status = false, Cycling
		p.Cycle = Cycle{Period: p.Epochs - k.Epoch, Updates: p.Updates - k.Updates, From: k.Epoch}
		return
	}
	if age := p.Epochs - k.Since; age&(age-1) == 0 {
		k.Epoch, k.Updates = p.Epochs, p.Updates
		r.engine.copyTo(kept)
	}
}

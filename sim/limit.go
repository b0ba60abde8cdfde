package sim

// Limit says where to stop a run that has not ended: straight after so many
// epochs, steps or updates in all, whichever comes first. A count of NoLimit never comes.
type Limit struct{ Epochs, Steps, Updates int }

// NoLimit is a count that no run passes.
const NoLimit = MaxSteps

// StepsWithin returns a number of steps that cannot take the run past a limit. It
// is 0 only once the limit is reached. Few steps may be updates, so ask again after making them.
func (r *Run) StepsWithin(limit Limit) int {
	p := &r.progress
	updates := limit.Updates - p.Updates
	if updates > 0 && r.settings.Order == Batch {
		updates = r.StepsTo(p.Epochs + min(updates, MaxSteps))
	}
	return max(0, min(r.StepsTo(limit.Epochs), limit.Steps-p.Steps, updates))
}

// StepsTo returns the number of steps from here to the end of an epoch.
func (r *Run) StepsTo(epoch int) int {
	n := max(1, r.space.Len())
	return max(0, min(epoch-r.progress.Epochs, MaxSteps/n)*n-r.progress.Position)
}

// Train steps until the run ends or so many epochs, in all, are finished.
func (r *Run) Train(epochs int) { r.TrainWithin(Limit{epochs, NoLimit, NoLimit}) }

// TrainWithin steps until the run ends or reaches a limit.
func (r *Run) TrainWithin(limit Limit) {
	const stretch = 1 << 16 // Between stretches the run may turn out to be Cycling, and can then skip ahead.
	for r.StepsWithin(limit) > 0 && !r.Done() {
		r.SkipLaps(r.StepsWithin(limit))
		r.Advance(min(stretch, r.StepsWithin(limit)))
	}
}

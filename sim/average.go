package sim

// Total is the sum of the weights after each of so many steps.
type Total struct {
	Weights
	Steps int `json:"steps"`
}

// addToTotal adds the current weights to the total. On overflow it changes nothing and returns false.
func (r *Run) addToTotal() bool {
	if !r.engine.add(total, current) {
		return false
	}
	r.totalSteps++
	return true
}

// average returns the mean of the weights after each step.
func (r *Run) average() Weights {
	mean := r.engine.read(total).all()
	for j := range mean {
		mean[j] = r.space.arithmetic.divide(mean[j], r.totalSteps)
	}
	if r.settings.FixedBias {
		mean[r.space.dim] = r.Weights().B // Rounding in the sum must not move it.
	}
	return weightsOf(mean)
}

// resumeTotal takes up the total of a saved run, which may be nil.
func (r *Run) resumeTotal(saved *Total) {
	if saved != nil {
		r.engine.load(total, saved.Weights)
		r.totalSteps = saved.Steps
	}
}

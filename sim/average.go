package sim

// Total is the sum of the weights after each of so many steps.
type Total struct {
	Weights
	Steps int `json:"steps"`
}

// An average sums the weights after every step, in the engine's total register.
type average struct{ steps int }

// add takes in the current weights. On overflow it changes nothing and returns false.
func (a *average) add(e engine) bool {
	if !e.accumulate() {
		return false
	}
	a.steps++
	return true
}

func (a *average) mean(e engine, arithmetic Arithmetic) Weights {
	mean := e.read(total).all()
	for j := range mean {
		mean[j] = arithmetic.divide(mean[j], a.steps)
	}
	return weightsOf(mean)
}

func (a *average) save(e engine) *Total { return &Total{e.read(total), a.steps} }

func (a *average) resume(e engine, saved *Total) {
	if saved != nil {
		e.load(total, saved.Weights)
		a.steps = saved.Steps
	}
}

// Package learn is all that the lab, the timeline and the plot know of a way of
// learning. A Trainer steps, and a Model scores and has a boundary. Nothing here
// promises a straight line, exact arithmetic or convergence.
package learn

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// Learner is one way of learning. Package learners lists them.
type Learner interface {
	// Trains reports whether a scenario's settings ask for this learner.
	Trains(scenario.Scenario) bool
	// Split holds out a scenario's test points, and maps all its points to what the model takes in.
	Split(scenario.Scenario) (scenario.Split, error)
	// Open returns a scenario's run at its saved place or, if it has none, at its start.
	Open(scenario.Scenario, scenario.Split) (Trainer, error)
}

// Trainer is a run. However its steps are made, it reaches the same states, bit for bit.
type Trainer interface {
	// Step makes one step and explains it. It returns false if the run has ended.
	Step() (Step, bool)
	// Advance makes so many steps, or fewer if the run ends.
	Advance(steps int)
	// SkipLaps passes over as many laps of a known cycle as fit into so many steps. It may do nothing.
	SkipLaps(steps int)
	// StepsTo returns the number of steps from here to the end of an epoch.
	StepsTo(epoch int) int
	// StepsWithin returns a number of steps that cannot pass a limit. It is 0 only at the limit, so ask again after making them.
	StepsWithin(sim.Limit) int
	// Amend returns a run that carries on from this place, with other settings, data or weights.
	Amend(scenario.Scenario, scenario.Split, Model) (Trainer, error)

	Progress() sim.Progress
	Done() bool
	// State returns the place in the run, as a scenario saves it.
	State() sim.State
	// Model returns the model as the last step left it.
	Model() Model
	// Result returns what the run offers in place of its Model, such as a pocket's best, or nil.
	Result() Model
	Traits() Traits
}

// Traits are what the lab must know of a run to plan its work.
type Traits struct {
	// Converges means that the run is sure to end if its data is separable.
	Converges bool
	// StepCost is roughly the most that a step costs, counted in plain steps over two features.
	StepCost int
	// UpdateCost is the part of that which only a step with an update has.
	UpdateCost int
}

// Cost returns the cost of so many steps, of which so many updated.
func (t Traits) Cost(steps, updates int) int {
	return steps*(t.StepCost-t.UpdateCost) + updates*t.UpdateCost
}

// Step is one step with all that explains it.
type Step struct {
	sim.Step       // This is the arithmetic of the output unit.
	From, To Model // These are the whole model, before and after.
	Point    int   // This is the example's index among the points, some of which may be held out.
	// Conditions are those under which the step was made, which a later edit does not change.
	Conditions scenario.Conditions
}

// Choose returns the first of the learners that trains a scenario. The last one
// takes whatever the others leave, and so reports settings that none can use.
func Choose(learners []Learner, s scenario.Scenario) Learner {
	last := len(learners) - 1
	for _, learner := range learners[:last] {
		if learner.Trains(s) {
			return learner
		}
	}
	return learners[last]
}

// Open checks a whole scenario, and returns its examples and its run.
func Open(learner Learner, s scenario.Scenario) (scenario.Split, Trainer, error) {
	if err := s.Check(); err != nil {
		return scenario.Split{}, nil, err
	}
	split, err := learner.Split(s)
	if err != nil {
		return split, nil, err
	}
	run, err := learner.Open(s, split)
	return split, run, err
}

// Answering returns the model whose answers count as a run's outcome.
func Answering(run Trainer) Model {
	if result := run.Result(); result != nil {
		return result
	}
	return run.Model()
}

// Conventions returns what the verdict and the bound depend on, besides the examples. It keeps
// nothing else, so that the results are equal for runs that have the same verdict.
func Conventions(s sim.Settings, m Model) proof.Conventions {
	if _, isNetwork := m.(Network); isNetwork {
		s = sim.Settings{} // The verdict is then about any line over the inputs.
	}
	c := proof.Conventions{Settings: sim.Settings{Rate: 1, NoBias: s.NoBias, FixedBias: s.FixedBias, Margin: s.Margin}}
	if s.Margin > 0 {
		c.Rate = s.Rate
	}
	if s.Order == sim.Batch {
		c.Order = sim.Batch
	}
	if s.FixedBias {
		c.Bias = m.Units().Output.B
	}
	return c
}

// Saved returns a scenario with a run's place in it. A run that has made no step has none.
func Saved(s scenario.Scenario, run Trainer) scenario.Scenario {
	s.Run = nil
	if run.Progress().Steps > 0 {
		s.Run = new(run.State())
	}
	return s
}

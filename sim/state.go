package sim

import (
	"cmp"

	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/slope"
)

// MaxSteps is where a run ends at the latest. JavaScript holds no larger count exactly.
const MaxSteps = 1<<53 - 1

// Progress is how far a run has come.
type Progress struct {
	Status   Status `json:"status"`
	Steps    int    `json:"steps"`
	Epochs   int    `json:"epochs"` // finished ones
	Updates  int    `json:"updates"`
	Position int    `json:"position"` // steps made in the epoch under way
	// Unsettled means that the epoch under way has seen an update or an edit,
	// and so cannot be the one that proves convergence.
	Unsettled bool `json:"unsettled,omitempty"`
	// Amended means that data, settings or weights changed after the first step.
	Amended bool  `json:"amended,omitempty"`
	Cycle   Cycle `json:"cycle,omitzero"`
}

// State is all that a run needs, besides its space and settings, to go on
// exactly as it would have.
type State struct {
	Weights
	Progress
	Kept   *Kept    `json:"kept,omitempty"`
	Pocket *Weights `json:"pocket,omitempty"`
	Total  *Total   `json:"total,omitempty"`
	// Hidden are hidden units that learn, which needs a rule with a slope. They weigh the space's
	// features and have its map's Activation, and the Weights are then for their outputs.
	Hidden []Weights `json:"hidden,omitempty"`
}

// State returns a snapshot that later steps leave alone.
func (r *Run) State() State {
	state := State{Weights: r.Weights(), Progress: r.progress, Hidden: r.Hidden()}
	if r.watching {
		state.Kept = new(r.memory)
		state.Kept.Weights = r.engine.read(kept)
	}
	switch r.settings.Learner {
	case Pocket:
		state.Pocket = new(r.engine.read(pocketed))
	case Averaged:
		state.Total = &Total{r.engine.read(total), r.totalSteps}
	}
	return state
}

// New starts a run. Starting weights with no W are zeros. With the bias off,
// the starting bias counts as 0.
func New(space *Space, settings Settings, start Weights) (*Run, error) {
	return NewNetwork(space, settings, nil, start)
}

// NewNetwork is New with hidden units that learn, as [State] describes them.
// A bias that is off or fixed is so in every unit.
func NewNetwork(space *Space, settings Settings, hidden []Weights, start Weights) (*Run, error) {
	state := State{Weights: start, Hidden: hidden}
	if len(start.W) == 0 {
		state.W = make([]Number, state.dim(space))
	}
	return Resume(space, settings, state)
}

// dim returns the number of the output unit's weights.
func (s State) dim(space *Space) int { return cmp.Or(len(s.Hidden), space.dim) }

// Resume continues a run from a State, which may come from a file.
func Resume(space *Space, settings Settings, state State) (*Run, error) {
	if err := cmp.Or(settings.Check(), settings.Rule.CheckArithmetic(space.arithmetic), checkEnum(state.Status, statusNames), state.check(space)); err != nil {
		return nil, err
	}
	r := &Run{space: space, settings: settings, progress: state.Progress}
	if settings.NoBias {
		state.B = Number{}
	}
	switch {
	case len(state.Hidden) > 0 && (!settings.Rule.HasSlope() || space.featureMap.Activation == slope.Step):
		return nil, fault.New("fault.slope-hidden", "hidden units learn only if the rule and their activation both have a slope")
	case len(state.Hidden) > MaxLearningUnits:
		return nil, fault.New("fault.slope-units", "at most {limit} hidden units can learn, not {count}", "limit", MaxLearningUnits, "count", len(state.Hidden))
	case settings.Rule.HasSlope():
		r.resumeDescent(state)
		return r, nil
	case state.Status == Diverged:
		r.end(Running) // The file's rule was edited after it was saved.
	}
	if space.arithmetic == Exact {
		r.engine = newExactEngine(space, settings)
	} else {
		float := newFloatEngine(space, settings)
		r.engine = float
		if settings.Order == Cyclic && settings.Learner == Perceptron {
			r.fast = float
		}
	}
	r.engine.load(current, state.Weights)
	if r.progress.Status == Converged {
		if i, ok := r.firstMistake(); ok && i >= 0 {
			r.progress.Status = Running // The file's points were edited after it was saved.
		}
	}
	if settings.Order == Batch {
		r.resumeBatch()
	}
	r.resumeMemory(state.Kept)
	switch settings.Learner {
	case Pocket:
		r.resumePocket(state.Pocket)
	case Averaged:
		r.resumeTotal(state.Total)
	}
	return r, nil
}

func (s State) check(space *Space) error {
	weights := []Weights{s.Weights}
	// None of these may be negative, so a difference says that one count is at most another.
	counts := []int{s.Steps, s.Epochs, s.Updates, s.Position, s.Steps - s.Updates, s.Steps - s.Epochs,
		s.Cycle.Period, s.Cycle.Updates, s.Cycle.From, s.Epochs - s.Cycle.From - s.Cycle.Period, s.Updates - s.Cycle.Updates}
	if s.Kept != nil {
		weights = append(weights, s.Kept.Weights)
		counts = append(counts, s.Kept.Since, s.Kept.Epoch-s.Kept.Since, s.Epochs-s.Kept.Epoch, s.Kept.Updates, s.Updates-s.Kept.Updates)
	}
	if s.Pocket != nil {
		weights = append(weights, *s.Pocket)
	}
	if s.Total != nil {
		weights = append(weights, s.Total.Weights)
		counts = append(counts, s.Total.Steps)
	}
	for _, w := range weights {
		if err := w.check(s.dim(space)); err != nil {
			return err
		}
	}
	for _, unit := range s.Hidden {
		if err := unit.check(space.dim); err != nil {
			return err
		}
	}
	consistent := s.Position < max(1, space.Len()) && (s.Status == Cycling) == (s.Cycle.Period > 0) &&
		(s.Cycle.Updates-1)/max(1, space.Len()) < max(1, s.Cycle.Period)
	for _, count := range counts {
		consistent = consistent && count >= 0 && count <= MaxSteps
	}
	if !consistent {
		return fault.New("fault.state", "the saved run's counts do not fit each other or its points")
	}
	return nil
}

// Amend returns a run that carries on from r's place, but with this space,
// these settings and these weights. The run is Running again, unless it had
// Converged and only the rate or the learner changed.
func (r *Run) Amend(space *Space, settings Settings, weights Weights) (*Run, error) {
	return r.AmendNetwork(space, settings, r.Hidden(), weights)
}

// AmendNetwork is Amend with other weights for the hidden units that learn, too.
func (r *Run) AmendNetwork(space *Space, settings Settings, hidden []Weights, weights Weights) (*Run, error) {
	state := r.State()
	if state.Steps == 0 {
		return NewNetwork(space, settings, hidden, weights)
	}
	// Neither the rate nor the learner affects which examples are mistakes.
	relevant := settings
	relevant.Rate, relevant.Learner = r.settings.Rate, r.settings.Learner
	sameMistakes := space == r.space && relevant == r.settings && weights.Equal(state.Weights)
	// Earlier weights are no result for a run that could not have them.
	biasFixedAnew := settings.FixedBias && (!r.settings.FixedBias || !weights.B.Equal(state.B))
	if space.dim != r.space.dim || settings.NoBias != r.settings.NoBias || biasFixedAnew {
		state.Pocket, state.Total = nil, nil
	}
	state.Weights, state.Hidden = weights, hidden
	state.Amended = true
	state.Kept, state.Cycle = nil, Cycle{}
	if !sameMistakes || state.Status != Converged {
		state.Status = Running
	}
	if state.Position > 0 && state.Position >= space.Len() {
		state.Epochs++
		state.Position = 0
	}
	state.Unsettled = state.Position > 0 && (state.Unsettled || !sameMistakes)
	return Resume(space, settings, state)
}

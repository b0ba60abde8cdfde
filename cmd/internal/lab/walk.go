package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/locale"
)

// The commands that walk through a network's step. Undo passes over them.
var (
	_            = command.Define("phase", command.Value[string], (*Lab).showPhase, command.Walks)
	ChooseWeight = command.Define("choose-weight", readEdge, (*Lab).chooseWeight, command.Walks)
	_            = command.Define("choose-input", command.Count, (*Lab).chooseInput, command.Walks)
)

// Phase is a part of a step of backpropagation.
type Phase int

// The phases, in their order.
const (
	ForwardPhase Phase = iota
	ErrorPhase
	BackwardPhase
	UpdatePhase
)

var phaseNames = []string{"forward", "error", "backward", "update"}

func (p Phase) String() string { return phaseNames[p] }

// OutputUnit stands for the output unit where a hidden unit's index is expected.
const OutputUnit = -1

// An Edge names one weight of a network. The Input after a unit's last is its bias.
type Edge struct{ Unit, Input int }

// A Walk is the phase of a network's step that is on show, and the weight whose update is explained.
// It outlasts steps, so that one number can be watched from step to step.
type Walk struct {
	Phase  Phase
	Chosen Edge
	// Near is the input of the network that was chosen last. A diagram with no room for all the inputs shows those beside it.
	Near int
	// Picked means that the user has chosen the weight.
	Picked bool
}

// Walk returns the walk. Until a weight is chosen, or if the network has lost it, the chosen one leads from
// the first input into the first hidden unit. Of a picture it takes the middle cell, because a corner seldom has ink.
func (l *Lab) Walk() Walk {
	s, w := l.Setup(), l.walk
	if !w.Picked || w.Near >= s.Inputs() {
		w.Near = s.Grid.Height/2*s.Grid.Width + s.Grid.Width/2
	}
	if !w.Picked || !l.hasEdge(w.Chosen) {
		w.Chosen, w.Picked = Edge{0, w.Near}, false
	}
	return w
}

// ShowsOldWeights reports whether a phase before the update is on show, and so the weights from before the last step.
func (l *Lab) ShowsOldWeights() bool {
	return l.walk.Phase != UpdatePhase && !l.Playing() && l.Posed() == nil && l.LastStep() != nil
}

func (l *Lab) hasEdge(e Edge) bool {
	s := l.Setup()
	weights := s.Inputs()
	if e.Unit == OutputUnit {
		weights = len(s.Hidden)
	}
	if !s.NoBias {
		weights++
	}
	return s.HiddenLearns() && e.Unit >= OutputUnit && e.Unit < len(s.Hidden) && e.Input >= 0 && e.Input < weights
}

func (l *Lab) showPhase(name string) error {
	phase := slices.Index(phaseNames, name)
	if phase < 0 {
		return locale.Fail("lab.no-phase", "name", locale.Shorten(name, 24))
	}
	l.walk.Phase = Phase(phase)
	l.revision++
	return nil
}

func readEdge(m command.Message) (Edge, error) { return Edge{m.Index, m.Input}, nil }

// chooseWeight also shows the update, which is the phase that explains a weight.
func (l *Lab) chooseWeight(e Edge) error {
	if !l.hasEdge(e) {
		return locale.Fail("lab.no-edge", "index", e.Unit, "input", e.Input)
	}
	near := l.Walk().Near
	if e.Unit != OutputUnit && e.Input < l.Setup().Inputs() {
		near = e.Input
	}
	l.walk = Walk{UpdatePhase, e, near, true}
	l.revision++
	return nil
}

// chooseInput chooses the chosen hidden unit's weight on another input, which is counted from 1, as a person types it.
func (l *Lab) chooseInput(number int) error {
	if inputs := l.Setup().Inputs(); number < 1 || number > inputs {
		return locale.Fail("lab.input-number", "limit", inputs)
	}
	return l.chooseWeight(Edge{max(0, l.Walk().Chosen.Unit), number - 1})
}

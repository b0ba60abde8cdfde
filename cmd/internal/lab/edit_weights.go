package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// The commands that set weights by hand, or choose where the run starts.
var (
	SetWeights    = command.Define("weights", readWeights, (*Lab).setOutputUnit, command.Edits)
	_             = command.Define("weight", readWeight, (*Lab).setOutputUnit, command.Edits)
	_             = command.Define("shown-weight", readWeight, (*Lab).setShownWeight, command.Edits)
	SetUnit       = command.Define("unit", readUnit, (*Lab).setHiddenUnit, command.Edits)
	_             = command.Define("shown-unit", readUnit, (*Lab).setShownUnit, command.Edits)
	ZeroWeights   = command.Bare("zero-weights", (*Lab).zeroWeights, command.Edits)
	RandomWeights = command.Bare("random-weights", (*Lab).randomWeights, command.Edits)
	Reset         = command.Bare("reset", (*Lab).reset, command.Edits, command.Jumps)
)

// Typed is new numbers for a unit: its weights and then its bias.
type Typed struct {
	Unit    int // This is the index of a hidden unit.
	Numbers []float64
	one     *cell // If it is set, only that number changes.
}

func readWeights(m command.Message) (Typed, error) { return Typed{Numbers: m.X}, nil }

func readWeight(m command.Message) (Typed, error) {
	value, err := command.Number(m)
	return Typed{one: &cell{column: m.Index, value: value}}, err
}

func readUnit(m command.Message) (Typed, error) {
	if m.X != nil {
		return Typed{Unit: m.Index, Numbers: m.X}, nil
	}
	one, err := readCell(m)
	return Typed{Unit: m.Index, one: &one}, err
}

// into returns a unit's weights with the typed numbers put in.
func (t Typed) into(w sim.Weights) (sim.Weights, error) {
	bias := len(w.W)
	switch {
	case t.one == nil && len(t.Numbers) != bias+1:
		return w, locale.Fail("lab.weight-count", "want", bias+1)
	case t.one == nil:
		w = sim.FloatWeights(t.Numbers[:bias], t.Numbers[bias])
	case t.one.column < 0 || t.one.column > bias:
		return w, command.BadValue(t.one.column)
	case t.one.column == bias:
		w.B = sim.Float(t.one.value)
	default:
		w.W = slices.Clone(w.W)
		w.W[t.one.column] = sim.Float(t.one.value)
	}
	return w, nil
}

// setOutputUnit also makes the weights the start, so that Reset returns to them.
func (l *Lab) setOutputUnit(t Typed) error {
	s, was := l.Setup(), l.Model().Units().Output
	weights, err := t.into(was)
	if err != nil || weights.Equal(was) {
		return err
	}
	if s.NoBias && weights.B.Sign() != 0 {
		return locale.Fail("lab.bias-off")
	}
	return l.setUnits(learn.Units{Hidden: l.Model().Units().Hidden, Output: weights})
}

// setUnits sets the weights of all the units that learn, and makes them the start.
func (l *Lab) setUnits(units learn.Units) error {
	e := edit{setup: l.Setup(), weights: &units.Output}
	e.setup.Start = units.Output
	if e.setup.HiddenLearns() {
		e.setup.Hidden, e.hidden = units.Hidden, units.Hidden
	}
	return l.apply(e)
}

// setShownWeight takes one number as the scenario's notation shows it. A threshold is the bias with the other sign.
func (l *Lab) setShownWeight(t Typed) error {
	return l.setOutputUnit(l.unshown(t, len(l.Model().Units().Output.W)))
}

// setShownUnit is setShownWeight for any unit of a network's diagram. While that shows the weights
// from before a step, the number goes among those, so that the others keep the values on show.
func (l *Lab) setShownUnit(t Typed) (err error) {
	shown := l.Model().Units()
	if l.ShowsOldWeights() {
		shown = l.LastStep().From.Units()
	}
	if !l.Setup().HiddenLearns() || t.Unit < OutputUnit || t.Unit >= len(shown.Hidden) {
		return command.BadValue(t.Unit)
	}
	units := learn.Units{Hidden: slices.Clone(shown.Hidden), Output: shown.Output}
	unit := &units.Output
	if t.Unit != OutputUnit {
		unit = &units.Hidden[t.Unit]
	}
	if *unit, err = l.unshown(t, len(unit.W)).into(*unit); err != nil || units.Equal(shown) {
		return err
	}
	if l.Setup().NoBias && unit.B.Sign() != 0 {
		return locale.Fail("lab.bias-off")
	}
	return l.setUnits(units)
}

// unshown turns a typed threshold, which has this column, into a bias.
func (l *Lab) unshown(t Typed, bias int) Typed {
	if l.words.notation == scenario.Threshold && t.one != nil && t.one.column == bias {
		t.one = &cell{column: bias, value: -t.one.value}
	}
	return t
}

func (l *Lab) setHiddenUnit(t Typed) (err error) {
	s, units := l.Setup(), l.Model().Units()
	if t.Unit < 0 || t.Unit >= len(units.Hidden) {
		return command.BadValue(t.Unit)
	}
	units.Hidden = slices.Clone(units.Hidden)
	units.Hidden[t.Unit], err = t.into(units.Hidden[t.Unit])
	if err != nil {
		return err
	}
	switch {
	case !s.HiddenLearns():
		s.Hidden = units.Hidden
		return l.apply(edit{setup: s})
	case units.Equal(l.Model().Units()):
		return nil
	case s.NoBias && units.Hidden[t.Unit].B.Sign() != 0:
		return locale.Fail("lab.bias-off")
	}
	return l.setUnits(units)
}

func (l *Lab) zeroWeights() error {
	s := l.Setup()
	s.Start = sim.Weights{}
	if s.HiddenLearns() {
		s.Hidden = slices.Repeat([]sim.Weights{{W: make([]sim.Number, s.Inputs())}}, len(s.Hidden))
	}
	return l.restartWith(s, l.at.Segment.Points)
}

// randomWeights starts again from the seed's weights or, if those are the start
// already, from the next seed's. A network that learns is all drawn from the next seed.
func (l *Lab) randomWeights() error {
	s, count := l.Setup(), len(l.Model().Units().Output.W)
	if s.HiddenLearns() {
		s.Seed++
		s.Start.B = sim.Number{}
		if err := drawn(count).Apply(&s); err != nil {
			return err
		}
		return l.restartWith(s, l.at.Segment.Points)
	}
	if s.Start.Equal(sim.RandomWeights(count, s.Seed)) {
		s.Seed++
	}
	s.Start = sim.RandomWeights(count, s.Seed)
	return l.restartWith(s, l.at.Segment.Points)
}

func (l *Lab) reset() error {
	l.pause()
	return l.restart()
}

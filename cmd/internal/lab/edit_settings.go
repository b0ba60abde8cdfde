package lab

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

type setupEdit func(l *Lab, c Command, s *scenario.Scenario) error

func editSetup(edit setupEdit) func(*Lab, Command) error {
	return func(l *Lab, c Command) error {
		next, rate := l.unchanged(), l.Setup().Rate
		if err := edit(l, c, &next.setup); err != nil {
			return err
		}
		if err := l.apply(next); err != nil {
			return err
		}
		l.preview = next.setup.Rate != rate || c.Type == "rate"
		return nil
	}
}

// setNamed sets a setting that is chosen by name.
func setNamed(field func(*scenario.Scenario) any) func(*Lab, Command) error {
	return editSetup(func(_ *Lab, c Command, s *scenario.Scenario) error { return convert(c.Value, field(s)) })
}

// Rates lists the stops of the learning rate's slider.
func Rates() []float64 {
	return []float64{0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10}
}

// RateStop returns the index of the slider's stop that is nearest to a rate.
func RateStop(rate float64) int {
	rates, nearest := Rates(), 0
	for i := 1; i < len(rates); i++ {
		if rate >= math.Sqrt(rates[i-1]*rates[i]) {
			nearest = i
		}
	}
	return nearest
}

func setRate(l *Lab, c Command, s *scenario.Scenario) (err error) {
	s.Rate, err = l.number(c.Value)
	return err
}

func nudgeRate(stops int) setupEdit {
	return func(_ *Lab, _ Command, s *scenario.Scenario) error {
		s.Rate = Rates()[min(len(Rates())-1, max(0, RateStop(s.Rate)+stops))]
		return nil
	}
}

func useBias(_ *Lab, c Command, s *scenario.Scenario) error {
	var on bool
	err := convert(c.Value, &on)
	s.NoBias = !on
	return err
}

func setSeed(l *Lab, c Command, s *scenario.Scenario) error {
	seed, err := l.Count(c.Value)
	s.Seed = uint64(seed)
	return err
}

func setHoldOut(l *Lab, c Command, s *scenario.Scenario) (err error) {
	s.HoldOut, err = l.number(c.Value)
	return err
}

func setLift(_ *Lab, c Command, s *scenario.Scenario) error {
	s.Lift, s.Hidden = nil, nil
	err := convert(c.Value, &s.Lift)
	if len(s.Lift) == 0 {
		s.Lift = nil
	}
	return err
}

// MaxHiddenUnits is the most units that the "hidden" command draws.
const MaxHiddenUnits = 8

// drawHiddenUnits draws so many units from the seed. Asked again for as many,
// it moves on to the next seed.
func drawHiddenUnits(l *Lab, c Command, s *scenario.Scenario) error {
	count, err := l.Count(c.Value)
	if err != nil || count > MaxHiddenUnits {
		return locale.Fail("lab.hidden-count", "limit", MaxHiddenUnits)
	}
	if count > 0 && count == len(s.Hidden) {
		s.Seed++
	}
	s.Lift, s.Hidden = nil, nil
	scaled, err := s.Split()
	if err == nil && count > 0 {
		s.Hidden = dataset.HiddenUnits(scaled.Training, count, s.Seed)
	}
	return err
}

// setHiddenUnit takes all of a unit's numbers in X, or the one at Input as Value.
func setHiddenUnit(l *Lab, c Command, s *scenario.Scenario) (err error) {
	if c.Index < 0 || c.Index >= len(s.Hidden) {
		return locale.Fail("lab.bad-value", "value", c.Index)
	}
	s.Hidden = slices.Clone(s.Hidden)
	if c.X != nil {
		s.Hidden[c.Index], err = setAllWeights(l, c, s.Hidden[c.Index])
	} else {
		s.Hidden[c.Index], err = setOneWeight(l, Command{Index: c.Input, Value: c.Value}, s.Hidden[c.Index])
	}
	return err
}

func editWeights(edit func(*Lab, Command, sim.Weights) (sim.Weights, error)) func(*Lab, Command) error {
	return func(l *Lab, c Command) error {
		weights, err := edit(l, c, l.Weights())
		if err != nil {
			return err
		}
		if l.Setup().NoBias && weights.B.Sign() != 0 {
			return locale.Fail("lab.bias-off")
		}
		next := l.unchanged()
		next.weights = &weights
		return l.apply(next)
	}
}

// setAllWeights takes the weights and then the bias in X.
func setAllWeights(_ *Lab, c Command, w sim.Weights) (sim.Weights, error) {
	if len(c.X) != len(w.W)+1 {
		return w, locale.Fail("lab.weight-count", "want", len(w.W)+1)
	}
	return sim.FloatWeights(c.X[:len(w.W)], c.X[len(w.W)]), nil
}

// setOneWeight counts the bias as the weight after the last.
func setOneWeight(l *Lab, c Command, w sim.Weights) (sim.Weights, error) {
	value, err := l.number(c.Value)
	switch {
	case c.Index < 0 || c.Index > len(w.W):
		return w, locale.Fail("lab.bad-value", "value", c.Index)
	case c.Index == len(w.W):
		w.B = sim.Float(value)
	default:
		w.W = slices.Clone(w.W)
		w.W[c.Index] = sim.Float(value)
	}
	return w, err
}

func (l *Lab) zeroWeights(Command) error {
	next := l.unchanged()
	next.setup.Start, next.afresh = sim.Weights{}, true
	return l.apply(next)
}

// randomWeights starts afresh from the seed's line or, if that is the start
// already, from the next seed's.
func (l *Lab) randomWeights(Command) error {
	next, dim := l.unchanged(), l.at.split.Training.Dim()
	if next.setup.Start.Equal(sim.RandomWeights(dim, next.setup.Seed)) {
		next.setup.Seed++
	}
	next.setup.Start, next.afresh = sim.RandomWeights(dim, next.setup.Seed), true
	return l.apply(next)
}

package lab

import (
	"math"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// The commands that change settings, besides the one that each row of the table gets.
var (
	RateUp   = command.Bare("rate-up", func(l *Lab) error { return l.nudgeRate(1) }, command.Edits)
	RateDown = command.Bare("rate-down", func(l *Lab) error { return l.nudgeRate(-1) }, command.Edits)
	_        = command.Define("lift", readChange(setting.Named("lift")), (*Lab).lift, command.Edits)
	_        = command.Define("hidden", readUnitCount, (*Lab).drawHiddenUnits, command.Edits)
)

func init() {
	for _, s := range setting.All() {
		if !s.OwnCommand {
			command.Define(s.Name, readChange(s), func(l *Lab, c setting.Change) error { return l.set(l.Setup(), c) }, command.Edits)
		}
	}
}

// Set returns the command that changes a setting.
func Set(c setting.Change) Command {
	return Command{Run: func(l *Lab) error { return l.set(l.Setup(), c) }, Traits: command.Edits}
}

func readChange(s setting.Setting) func(command.Message) (setting.Change, error) {
	return func(m command.Message) (setting.Change, error) {
		text, err := command.Text(m)
		if err != nil {
			return setting.Change{}, err
		}
		return s.Parse(text, m.Language)
	}
}

// set makes changes to a setup, and then makes that the lab's own.
func (l *Lab) set(s scenario.Scenario, changes ...setting.Change) error {
	for _, c := range changes {
		if err := c.Apply(&s); err != nil {
			return err
		}
	}
	if err := l.apply(edit{setup: s}); err != nil {
		return err
	}
	l.words.notation = s.Notation
	l.setStop(s.Stop)
	l.rateJustSet = changes[0].Setting.Name == "rate"
	return nil
}

// Rates lists the stops of the learning rate's slider. A rule with a slope has lower ones too, which large inputs need.
func (l *Lab) Rates() []float64 {
	rates := []float64{0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10}
	if l.Setup().Rule.HasSlope() {
		return append([]float64{0.00001, 0.00002, 0.00003, 0.00005, 0.0001, 0.0002, 0.0003, 0.0005}, rates...)
	}
	return rates
}

// RateStop returns the index of the slider's stop that is nearest to the rate.
func (l *Lab) RateStop() int {
	rate, rates, nearest := l.Setup().Rate, l.Rates(), 0
	for i := 1; i < len(rates); i++ {
		if rate >= math.Sqrt(rates[i-1]*rates[i]) {
			nearest = i
		}
	}
	return nearest
}

// RateAt returns the change to the rate at a stop of the slider, or at its nearer end.
func (l *Lab) RateAt(stop int) setting.Change {
	rates := l.Rates()
	return setting.Named("rate").To(strconv.FormatFloat(rates[min(len(rates)-1, max(0, stop))], 'g', -1, 64))
}

// nudgeRate moves the rate to the slider's next stop above it (+1) or below it (−1), if there is one.
func (l *Lab) nudgeRate(way int) error {
	was, rates := l.Setup(), l.Rates()
	stop, onStop := slices.BinarySearch(rates, was.Rate)
	if onStop || way < 0 {
		stop += way
	}
	if stop < 0 || stop >= len(rates) {
		l.rateJustSet = false // There is no change to preview.
		return nil
	}
	return l.set(was, l.RateAt(stop))
}

// lift drops the hidden units even if it adds no feature.
func (l *Lab) lift(c setting.Change) error {
	return l.set(l.Setup(), c, setting.Named("hidden").To("none"))
}

// maxHiddenUnits is as many as can learn, and as the plot can show apart.
const maxHiddenUnits = sim.MaxLearningUnits

// drawn returns the change to so many hidden units, drawn from the seed.
func drawn(count int) setting.Change { return setting.Named("hidden").To(strconv.Itoa(count)) }

func readUnitCount(m command.Message) (int, error) {
	count, err := command.Count(m)
	if err != nil || count > maxHiddenUnits {
		return 0, locale.Fail("lab.hidden-count", "limit", maxHiddenUnits)
	}
	return count, nil
}

// drawHiddenUnits keeps as many of the units as it can, and draws the rest from the
// seed, in place of any added features. Asked again for as many, it draws them all
// from the next seed.
func (l *Lab) drawHiddenUnits(count int) error {
	s := l.Setup()
	kept, weights := s.Hidden, s.Start.W
	if count > 0 && count == len(kept) {
		if s.HiddenLearns() {
			return l.randomWeights()
		}
		s.Seed++
		kept = nil
	}
	if err := drawn(count).Apply(&s); err != nil {
		return err
	}
	copy(s.Hidden, kept)
	if s.HiddenLearns() {
		copy(s.Start.W, weights[:min(len(weights), len(kept))])
	}
	return l.set(s, setting.Named("lift").To("none"))
}

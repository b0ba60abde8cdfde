package setting

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// This file reads and writes the settings whose values are lists: the added
// features and the starting weights.

// ParseList reads each of the items that a separator divides a text into.
func ParseList[T any](text, separator string, parse func(string) (T, error)) ([]T, error) {
	var values []T
	for item := range strings.SplitSeq(text, separator) {
		value, err := parse(item)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func join[T fmt.Stringer](values ...T) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return strings.Join(texts, ",")
}

func liftOf(s scenario.Scenario) string { return cmp.Or(join(s.Lift...), "none") }

// parseLift drops the hidden units for any added feature, because a scenario cannot have both.
func parseLift(text string, _ *locale.Locale) (set setter, err error) {
	var lift []sim.Product
	if text != "none" && text != "" {
		lift, err = ParseList(text, ",", func(item string) (sim.Product, error) { return parseName[sim.Product](item, nil) })
	}
	return func(s *scenario.Scenario) error {
		s.Lift = lift
		if len(lift) > 0 {
			s.Hidden = nil
		}
		return nil
	}, err
}

func hiddenOf(s scenario.Scenario) string {
	var units []string
	for _, unit := range s.Hidden {
		units = append(units, join(unit.W...)+","+unit.B.String())
	}
	return cmp.Or(strings.Join(units, ";"), "none")
}

const maxHiddenUnits = 64

// parseHidden reads a number of units to draw from the seed, or a list of units.
func parseHidden(text string, language *locale.Locale) (setter, error) {
	if strings.Contains(text, ",") {
		units, err := ParseList(text, ";", func(unit string) ([]float64, error) { return ParseList(unit, ",", language.ParseFloat) })
		return func(s *scenario.Scenario) error { return setUnits(s, units) }, err
	}
	if text == "none" {
		text = "0"
	}
	count, err := language.ParseCount(text)
	if err == nil && count > maxHiddenUnits {
		err = locale.Fail("lab.hidden-count", "limit", maxHiddenUnits)
	}
	return func(s *scenario.Scenario) error { return drawUnits(s, count) }, err
}

// setUnits takes each unit as its weights and then its bias. As in parseBias, one that would have no effect switches the bias on.
func setUnits(s *scenario.Scenario, units [][]float64) error {
	s.Lift, s.Hidden = nil, nil
	inputs := s.Inputs()
	for _, unit := range units {
		if len(unit) != inputs+1 {
			return locale.Fail("setting.unit", "want", inputs+1)
		}
		s.Hidden = append(s.Hidden, sim.FloatWeights(unit[:inputs], unit[inputs]))
		s.NoBias = s.NoBias && (unit[inputs] == 0 || !s.HiddenLearns())
	}
	return nil
}

func drawUnits(s *scenario.Scenario, count int) error {
	s.Hidden = nil
	if count == 0 {
		return nil
	}
	s.Lift = nil
	scaled, err := s.Split()
	if err != nil {
		return err
	}
	s.Hidden = dataset.HiddenUnits(scaled.Training, count, s.Seed)
	if s.HiddenLearns() {
		s.Hidden = dataset.LearningUnits(scaled.Training, count, s.Seed)
		s.Start.W = sim.RandomWeights(count, s.Seed).W // No δ would pass back through weights of 0.
	}
	return nil
}

func weightsOf(s scenario.Scenario) string {
	if (sim.Weights{W: s.Start.W}).IsZero() {
		return "zeros"
	}
	return join(s.Start.W...)
}

func zeros(s *scenario.Scenario) []sim.Number { return make([]sim.Number, s.Dim(s.Inputs())) }

func parseWeights(text string, language *locale.Locale) (set setter, err error) {
	var typed []float64
	if text != "zeros" && text != "random" {
		typed, err = ParseList(text, ",", language.ParseFloat)
	}
	return func(s *scenario.Scenario) error {
		switch text {
		case "zeros":
			s.Start.W = zeros(s)
		case "random":
			s.Start = sim.RandomWeights(s.Dim(s.Inputs()), s.Seed)
		default:
			s.Start.W = sim.FloatWeights(typed, 0).W
		}
		return nil
	}, err
}

func biasOf(s scenario.Scenario) string { return s.Start.B.String() }

// parseBias switches the bias on for any value but 0, which would otherwise have no effect.
func parseBias(text string, language *locale.Locale) (setter, error) {
	bias, err := language.ParseFloat(text)
	return func(s *scenario.Scenario) error {
		if len(s.Start.W) == 0 {
			s.Start.W = zeros(s)
		}
		s.Start.B = sim.Float(bias)
		s.NoBias = s.NoBias && bias == 0
		return nil
	}, err
}

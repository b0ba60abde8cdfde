package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// settingFlags override what the input sets.
type settingFlags struct {
	rule       optional[sim.Rule]
	order      optional[sim.Order]
	learner    optional[sim.Learner]
	arithmetic optional[sim.Arithmetic]
	scale      optional[sim.Scale]
	rate       optional[float64]
	bias       optional[float64]
	holdOut    optional[float64]
	seed       optional[uint64]
	epochs     optional[int]
	noBias     toggle
	lift       optional[[]sim.Product]
	weights    optional[startingWeights]
	hidden     optional[hiddenLayer]
}

type startingWeights struct {
	random bool
	values []float64 // nil for zeros
}

// hiddenLayer is so many seeded units, or these.
type hiddenLayer struct {
	count int
	units []sim.Weights
}

func (f *settingFlags) define(cmd *cobra.Command) {
	f.rule.define(cmd, "rule", "NAME", "plus-minus (default) or zero-one", parseName[sim.Rule])
	f.rate.define(cmd, "rate", "NUMBER", "the learning rate (default 1)", parseRate)
	f.weights.define(cmd, "weights", "LIST", "starting weights: zeros (default), random, or such as 0.5,-0.5", parseWeights)
	f.bias.define(cmd, "bias", "NUMBER", "the starting bias (default 0)", english.ParseFloat)
	f.noBias.define(cmd, "no-bias", "keep the bias at 0, so that the line goes through the origin")
	f.order.define(cmd, "order", "NAME", "cyclic (default), shuffled or random-mistake", parseName[sim.Order])
	f.seed.define(cmd, "seed", "N", "the seed of every random choice (default 1)", parseSeed)
	f.epochs.define(cmd, "epochs", "N", "stop after so many epochs in all (default 1000)", english.ParseCount)
	f.arithmetic.define(cmd, "arithmetic", "NAME", "float64 (default), or exact: as on paper", parseName[sim.Arithmetic])
	f.scale.define(cmd, "scale", "NAME", "none (default), centre or standardise", parseName[sim.Scale])
	f.learner.define(cmd, "learner", "NAME", "perceptron (default), pocket or averaged", parseName[sim.Learner])
	f.lift.define(cmd, "lift", "LIST", "added features: none (default), or such as 'x1*x2,x1^2'", parseLift)
	f.hidden.define(cmd, "hidden", "UNITS", "fixed hidden units: a count, or each w1,w2,b as in '1,1,-0.5;1,1,-1.5'", parseHidden)
	f.holdOut.define(cmd, "holdout", "SHARE", "keep this share of the examples for testing, such as 0.2", parseShare)
}

func parseRate(text string) (float64, error) {
	rate, err := english.ParseFloat(text)
	if err == nil && rate <= 0 {
		err = errors.New("the learning rate must be above 0")
	}
	return rate, err
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("a seed is a whole number from 0 to 2^64 − 1")
	}
	return seed, nil
}

func parseShare(text string) (float64, error) {
	if percent, found := strings.CutSuffix(text, "%"); found {
		text = percent + "e-2"
	}
	share, err := english.ParseFloat(text)
	if err != nil || share < 0 || share > 0.9 {
		return 0, errors.New("give a share from 0 to 0.9, such as 0.2 or 20%")
	}
	return share, nil
}

func parseWeights(text string) (startingWeights, error) {
	if text == "zeros" || text == "random" {
		return startingWeights{random: text == "random"}, nil
	}
	values, err := parseNumbers(text)
	return startingWeights{values: values}, err
}

func parseLift(text string) ([]sim.Product, error) {
	if text == "none" || text == "" {
		return nil, nil
	}
	return parseList(text, ",", parseName[sim.Product])
}

func parseHidden(text string) (hiddenLayer, error) {
	const maxUnits = 64
	if text == "none" {
		return hiddenLayer{}, nil
	}
	if strings.Contains(text, ",") {
		units, err := parseList(text, ";", parseLine)
		return hiddenLayer{units: units}, err
	}
	count, err := english.ParseCount(text)
	if err == nil && count > maxUnits {
		err = fmt.Errorf("there can be at most %d hidden units", maxUnits)
	}
	return hiddenLayer{count: count}, err
}

func (f *settingFlags) apply(s *scenario.Scenario) error {
	if f.noBias.value && f.bias.value != 0 {
		return badUsage("--bias and --no-bias contradict each other")
	}
	f.rule.override(&s.Rule)
	f.order.override(&s.Order)
	f.learner.override(&s.Learner)
	f.arithmetic.override(&s.Arithmetic)
	f.scale.override(&s.Scale)
	f.rate.override(&s.Rate)
	f.holdOut.override(&s.HoldOut)
	f.seed.override(&s.Seed)
	f.epochs.override(&s.Epochs)
	s.NoBias = f.noBias.or(s.NoBias && f.bias.value == 0)
	before := s.FeatureMap.Names(s.Inputs())
	if err := f.applyFeatureMap(s); err != nil {
		return err
	}
	f.applyStart(s, before)
	return nil
}

func (f *settingFlags) applyFeatureMap(s *scenario.Scenario) error {
	layer := f.hidden.value
	lifted, layered := len(f.lift.value) > 0, layer.count+len(layer.units) > 0
	if lifted && layered {
		return badUsage("choose --lift or --hidden, not both")
	}
	if f.lift.given || layered {
		s.Lift = f.lift.value
	}
	if f.hidden.given || lifted {
		s.Hidden = layer.units
	}
	for _, unit := range layer.units {
		if len(unit.W) != s.Inputs() {
			return fmt.Errorf("each unit of --hidden needs %s and then a bias", counted(s.Inputs(), "weight"))
		}
	}
	if layer.count > 0 {
		scaled, err := s.Split()
		if err != nil {
			return err
		}
		s.Hidden = dataset.HiddenUnits(scaled.Training, layer.count, s.Seed)
	}
	return nil
}

// applyStart lets each feature that is still there keep its starting weight.
func (f *settingFlags) applyStart(s *scenario.Scenario, before []string) {
	features := s.FeatureMap.Names(s.Inputs())
	if !f.weights.given && !f.bias.given && slices.Equal(features, before) {
		return
	}
	start := sim.Weights{W: make([]sim.Number, len(features)), B: s.Start.B}
	switch typed := f.weights.value; {
	case typed.random:
		start = sim.RandomWeights(len(features), s.Seed)
	case typed.values != nil:
		start.W = sim.FloatWeights(typed.values, 0).W
	case !f.weights.given:
		for j, feature := range features {
			if old := slices.Index(before, feature); old >= 0 && old < len(s.Start.W) {
				start.W[j] = s.Start.W[old]
			}
		}
	}
	if f.bias.given {
		start.B = sim.Float(f.bias.value)
	}
	s.Start = start
}

// sameRun reports whether two scenarios on the same points differ in no more
// than their rate and their limit.
func sameRun(a, b scenario.Scenario) bool {
	a.Rate = b.Rate
	return a.Settings == b.Settings && a.Arithmetic == b.Arithmetic && a.HoldOut == b.HoldOut && a.Scale == b.Scale &&
		slices.Equal(a.Lift, b.Lift) && slices.EqualFunc(a.Hidden, b.Hidden, sim.Weights.Equal) &&
		(a.Start.Equal(b.Start) || a.Start.IsZero() && b.Start.IsZero())
}

package setting

import (
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// The order of the rows is the order of controls and of help. Flags are applied
// in it too, so a row comes after those that it depends on: hidden units are
// drawn from the seed and the scaled data, and starting weights are for the features.
var table = []Setting{
	{
		Name: "rule", Group: "course", Effect: Amends, Rivals: []string{"plus-minus", "zero-one"},
		Help:   "the labels, and when and how to update",
		Values: ruleValues(sim.PlusMinus, sim.ZeroOne, sim.SignedError, sim.Delta, sim.Logistic),
	},
	{
		Name: "loss", Group: "course", Useful: isLogistic, Needs: needsLogistic, Effect: Amends,
		Help:   "under logistic, the loss whose slope is followed",
		Values: choice(func(s *scenario.Scenario) *sim.Loss { return &s.Loss }, sim.LogLoss, sim.SquaredLoss),
	},
	{
		Name: "tie", Group: "course", Effect: Amends, Rivals: []string{"positive", "negative"},
		Help:   "the class of a score of exactly 0",
		Values: choice(func(s *scenario.Scenario) *sim.Tie { return &s.Tie }, sim.TiePositive, sim.TieNegative),
	},
	{
		Name: "margin", Group: "course", Effect: Amends, Usual: []string{"0", "0.1", "0.5", "1", "2"},
		Help:   "under plus-minus, update when label × score is at most this",
		Values: field(func(s *scenario.Scenario) *float64 { return &s.Margin }, "NUMBER", parseMargin),
	},
	{
		Name: "rate", Effect: Continues, Rivals: []string{"1", "0.1"},
		Help:   "the learning rate",
		Values: field(func(s *scenario.Scenario) *float64 { return &s.Rate }, "NUMBER", parseRate),
	},
	{
		Name: "scale", Group: "rule", Effect: Restarts, Rivals: []string{"none", "centre"},
		Help:   "what is first done to each input",
		Values: choice(func(s *scenario.Scenario) *sim.Scale { return &s.Scale }, sim.Unscaled, sim.Centre, sim.Standardise),
	},
	{
		Name: "use-bias", Flag: "no-bias", Group: "course", Effect: Amends,
		Help:   "keep the bias of every unit that learns at 0, so that its line goes through the origin",
		Values: onOff(func(s *scenario.Scenario) *bool { return &s.NoBias }, false),
	},
	{
		Name: "fixed-bias", Group: "course", Effect: Amends,
		Help:   "keep the bias of every unit that learns at its starting value",
		Values: onOff(func(s *scenario.Scenario) *bool { return &s.FixedBias }, true),
	},
	{
		Name: "notation", Group: "course", Effect: None,
		Help:   "how the bias is shown, though --bias and JSON always mean b",
		Values: choice(func(s *scenario.Scenario) *scenario.Notation { return &s.Notation }, scenario.BiasB, scenario.BiasW0, scenario.Threshold),
	},
	{
		Name: "arithmetic", Group: "advanced", Effect: Remaps, Rivals: []string{"float64", "exact"},
		Help:   "as in Python, or as on paper",
		Values: choice(func(s *scenario.Scenario) *sim.Arithmetic { return &s.Arithmetic }, sim.Float64, sim.Exact),
	},
	{
		Name: "order", Group: "course", Effect: Amends, Rivals: []string{"cyclic", "shuffled"},
		Help:   "which example comes next",
		Values: choice(func(s *scenario.Scenario) *sim.Order { return &s.Order }, sim.Cyclic, sim.Shuffled, sim.RandomMistake, sim.FirstMistake, sim.Batch),
	},
	{
		Name: "seed", Group: "advanced", Effect: Remaps, // The seed chooses the points to hold out.
		Help:   "the seed of every random choice",
		Values: field(func(s *scenario.Scenario) *uint64 { return &s.Seed }, "N", parseSeed),
	},
	{
		Name: "epochs", OwnCommand: true, Effect: None,
		Help:   "stop after so many epochs in all",
		Values: field(func(s *scenario.Scenario) *int { return &s.Epochs }, "N", parseCount),
	},
	{
		Name: "updates", Group: "course", Effect: None, Usual: usualStops,
		Help:   "stop straight after so many updates in all",
		Values: countOrNone(func(s *scenario.Scenario) **int { return &s.Stop.Updates }),
	},
	{
		Name: "steps", Group: "course", Effect: None, Usual: usualStops,
		Help:   "stop straight after so many steps in all",
		Values: countOrNone(func(s *scenario.Scenario) **int { return &s.Stop.Steps }),
	},
	{
		Name: "learner", Group: "beyond", Effect: Amends,
		Help:   "which weights are the result",
		Values: choice(func(s *scenario.Scenario) *sim.Learner { return &s.Learner }, sim.Perceptron, sim.Pocket, sim.Averaged),
	},
	{
		Name: "hold-out", Flag: "holdout", Group: "beyond", Effect: Remaps,
		Help:   "keep this share of the examples for testing, such as 0.2",
		Values: share(func(s *scenario.Scenario) *float64 { return &s.HoldOut }, "0", "0.1", "0.2", "0.3", "0.5"),
	},
	{
		Name: "grid", Group: "beyond", Useful: couldBePictures, Effect: Restarts,
		Help:   "the inputs are a picture, row by row, of this width and height, such as 8x8",
		Values: Values{Control: Field, Placeholder: "WxH", Of: gridOf, parse: parseGrid},
	},
	{
		Name: "window", Effect: Restarts,
		Help:   "replace a picture's cells by detectors that each see a square of this side",
		Values: Values{Control: Field, Placeholder: "SIDE", Of: windowOf, parse: parseWindow},
	},
	{
		Name: "lift", OwnCommand: true, Effect: Restarts,
		Help:   "added features, such as 'x1*x2,x1^2'",
		Values: Values{Placeholder: "LIST", Of: liftOf, parse: parseLift},
	},
	{
		Name: "activation", Group: "hidden", Useful: hasHiddenUnits, Needs: needsHiddenUnits, Effect: Restarts,
		Help:   "of the hidden units; under delta and logistic it is sigmoid by default, and all but step learn",
		Values: choice(func(s *scenario.Scenario) *slope.Activation { return &s.Activation }, slope.Step, slope.Sigmoid, slope.Tanh, slope.ReLU),
	},
	{
		Name: "hidden", OwnCommand: true, Effect: Restarts,
		Help:   "hidden units: a count to draw from the seed, or each w1,w2,b as in '1,1,-0.5;1,1,-1.5'",
		Values: Values{Placeholder: "UNITS", Of: hiddenOf, parse: parseHidden},
	},
	{
		Name: "weights", OwnCommand: true, Effect: Amends,
		Help:   "starting weights: zeros, random, or such as 0.5,-0.5",
		Values: Values{Placeholder: "LIST", Of: weightsOf, parse: parseWeights},
	},
	{
		Name: "bias", OwnCommand: true, Effect: Amends,
		Help:   "the starting bias",
		Values: Values{Placeholder: "NUMBER", Of: biasOf, parse: parseBias},
	},
}

var usualStops = []string{"none", "1", "2", "3", "4", "5", "6", "8", "10", "12", "20"}

package exercise

// Printed sheets and links rely on a number giving the same exercise for ever, so nothing
// in this file may change what is drawn or kept.

import (
	"math"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

const (
	drawnPoints = 4
	// These end the search under a rule, or on points, that can never show every case.
	maxDraws    = 300
	maxOwnDraws = 30
)

// An Exercise is a start, and the steps that the student is to work out from it.
type Exercise struct {
	Series Series
	Number int
	Setup  scenario.Scenario
	Steps  []sim.Step
}

// Exercise returns the exercise that has this number.
func (s Series) Exercise(number int) Exercise {
	g := generator(number)
	var setup scenario.Scenario
	switch plain := s.setup.Settings == (sim.Settings{Rule: s.setup.Rule, Rate: 1, Seed: 1}); {
	case s.setup.Points != nil:
		setup = mostInstructive(s.setup, g.onOwnPoints, ownCases, maxOwnDraws)
	case plain && s.setup.Rule != sim.SignedError:
		setup = g.forBothRules(s)
	default:
		setup = mostInstructive(s.setup, g.withPoints, drawnCases, maxDraws)
	}
	setup.Arithmetic = sim.Exact
	setup.View.HideVerdict, setup.View.HideStep = true, true
	return Exercise{s, number, setup, stepsOf(setup)}
}

// A generator is SplitMix64.
type generator uint64

func (g *generator) below(n int) int {
	*g += 0x9e3779b97f4a7c15
	z := uint64(*g)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

func (g *generator) pick(values ...float64) float64 { return values[g.below(len(values))] }

// forBothRules draws what is instructive under both plus-minus and zero-one, so that their keys can be compared.
func (g *generator) forBothRules(series Series) scenario.Scenario {
	for {
		s := g.withPoints(series.setup)
		if showsEveryCase(s, sim.PlusMinus) && showsEveryCase(s, sim.ZeroOne) {
			return s
		}
	}
}

// showsEveryCase wants the score of 0 on a positive example, because the two rules differ only there.
func showsEveryCase(s scenario.Scenario, rule sim.Rule) bool {
	s.Rule = rule
	steps := stepsOf(s)
	return lacking(s, steps, drawnCases) == 0 && steps[0].Score.Sign() != 0 &&
		slices.ContainsFunc(steps, func(s sim.Step) bool { return s.Label > 0 && s.Score.Sign() == 0 })
}

// mostInstructive returns the first draw that lacks nothing, or else the first that lacks least.
func mostInstructive(setup scenario.Scenario, draw func(scenario.Scenario) scenario.Scenario, cases []stepCase, draws int) (best scenario.Scenario) {
	least := math.MaxInt
	for i := 0; i < draws && least > 0; i++ {
		s := draw(setup)
		if s.NoBias {
			s.Start.B = sim.Number{}
		}
		if lack := lacking(s, stepsOf(s), cases); lack < least {
			best, least = s, lack
		}
	}
	return best
}

// A stepCase recognises a kind of step that is worth practising.
type stepCase func(scenario.Scenario, sim.Step) bool

var (
	// On a teacher's points few starts give a score of 0, and to ask for one would make the sheets alike.
	ownCases   = []stepCase{wrongOnPositive, wrongOnNegative, needsNoCorrection}
	drawnCases = []stepCase{wrongOnPositive, wrongOnNegative, needsNoCorrection, onTheEdge}
)

func wrongOnPositive(_ scenario.Scenario, t sim.Step) bool { return t.Error > 0 }
func wrongOnNegative(_ scenario.Scenario, t sim.Step) bool { return t.Error < 0 }

// needsNoCorrection asks nothing of an order that takes only mistakes.
func needsNoCorrection(s scenario.Scenario, t sim.Step) bool {
	return takesOnlyMistakes(s.Order) || !t.Mistake && t.Score.Sign() != 0
}

// onTheEdge recognises a step on which courses disagree: a right output within the margin, or a score of 0.
func onTheEdge(s scenario.Scenario, t sim.Step) bool {
	if s.Margin >= 0.5 { // A smaller margin has no drawn score within it but 0.
		return t.Mistake && t.Score.Sign() == t.Label
	}
	return t.Score.Sign() == 0
}

func takesOnlyMistakes(order sim.Order) bool {
	return order == sim.FirstMistake || order == sim.RandomMistake
}

// lacking counts the cases that no step shows. A step that is missing, because the run has converged, counts two.
func lacking(s scenario.Scenario, steps []sim.Step, cases []stepCase) int {
	lack := 2 * (stepCount(s) - len(steps))
	for _, is := range cases {
		if !slices.ContainsFunc(steps, func(t sim.Step) bool { return is(s, t) }) {
			lack++
		}
	}
	return lack
}

func (g *generator) rate() float64 {
	return g.pick(0.5, 0.5, 2) // With a rate of 1, a student who forgot the rate would still be right.
}

// withPoints draws the points as well as the start. They are small multiples of a half, on which float64 is exact.
func (g *generator) withPoints(s scenario.Scenario) scenario.Scenario {
	s.View.Region, s.Rate = [4]float64{-4, 4, -4, 4}, g.rate()
	weight := func() float64 { return g.pick(-2, -1, 1, 2) }
	input := func() float64 { return g.pick(-3, -2, -1, 1, 2, 3) }
	s.Start = sim.FloatWeights([]float64{weight(), weight()}, weight())
	u1, u2, u0 := weight(), weight(), g.pick(-1.5, -0.5, 0.5, 1.5) // This line gives the points their labels.
	for len(s.Points) < drawnPoints {
		point := sim.Example{X: []float64{input(), input()}, Label: 1}
		if u1*point.X[0]+u2*point.X[1]+u0 < 0 {
			point.Label = -1
		}
		if !slices.ContainsFunc(s.Points, func(p sim.Example) bool { return slices.Equal(p.X, point.X) }) {
			s.Points = append(s.Points, point)
		}
	}
	return s
}

// onOwnPoints draws the start, and the order in which the teacher's points are listed.
func (g *generator) onOwnPoints(s scenario.Scenario) scenario.Scenario {
	s.Rate, s.Arithmetic = g.rate(), sim.Exact
	w := make([]float64, s.Inputs()+1)
	for j := range w {
		w[j] = g.pick(-4, -3, -2, -1, 1, 2, 3, 4)
	}
	s.Start, s.Points = sim.FloatWeights(w[1:], w[0]), slices.Clone(s.Points)
	for i := len(s.Points) - 1; i > 0; i-- {
		j := g.below(i + 1)
		s.Points[i], s.Points[j] = s.Points[j], s.Points[i]
	}
	return s
}

// stepCount returns how many steps an exercise has, unless its run converges sooner.
func stepCount(s scenario.Scenario) int {
	switch points := len(s.Points); {
	case takesOnlyMistakes(s.Order):
		return 4 // Each of them is an update, and few runs make many more.
	case s.Order != sim.Batch:
		return max(6, points+2) // This goes past the end of the first epoch.
	case points <= 6:
		return 2 * points
	default:
		return points
	}
}

func stepsOf(s scenario.Scenario) []sim.Step {
	steps := make([]sim.Step, 0, stepCount(s))
	_, run, err := s.Open()
	for err == nil && len(steps) < stepCount(s) {
		step, ok := run.Step()
		if !ok {
			break
		}
		steps = append(steps, step)
	}
	return steps
}

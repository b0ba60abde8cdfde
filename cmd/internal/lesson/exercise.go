package lesson

import (
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// MaxSeed is the highest number that an exercise has.
const MaxSeed = 999_999

const (
	exercisePoints = 4
	exerciseSteps  = 6 // This goes past the end of the first epoch.
)

// A generator is SplitMix64. Printed sheets and links rely on a seed giving the same
// exercise for ever, so nothing in this file may change what is drawn or kept.
type generator uint64

func (g *generator) pick(values ...float64) float64 {
	*g += 0x9e3779b97f4a7c15
	z := uint64(*g)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return values[(z^z>>31)%uint64(len(values))]
}

// exercise returns a seed's scenario and its steps. Both rules get the same
// numbers, so that their keys can be compared.
func exercise(seed int, rule sim.Rule) (scenario.Scenario, []sim.Step) {
	for g := generator(seed); ; {
		s := g.scenario()
		if instructive(s, sim.PlusMinus) && instructive(s, sim.ZeroOne) {
			s.Rule = rule
			return s, stepsOf(s)
		}
	}
}

func (g *generator) scenario() scenario.Scenario {
	s := scenario.New(2)
	s.Arithmetic = sim.Exact
	s.View = scenario.View{Region: [4]float64{-4, 4, -4, 4}, HideVerdict: true, HideStep: true}
	s.Rate = g.pick(0.5, 0.5, 2) // With a rate of 1, a student who forgot the rate would still be right.
	weight := func() float64 { return g.pick(-2, -1, 1, 2) }
	input := func() float64 { return g.pick(-3, -2, -1, 1, 2, 3) }
	s.Start = sim.FloatWeights([]float64{weight(), weight()}, weight())
	u1, u2, u0 := weight(), weight(), g.pick(-1.5, -0.5, 0.5, 1.5) // This line gives the points their labels.
	for len(s.Points) < exercisePoints {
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

func stepsOf(s scenario.Scenario) (steps []sim.Step) {
	_, run, err := s.Open()
	for err == nil && len(steps) < exerciseSteps {
		step, ok := run.Step()
		if !ok {
			break
		}
		steps = append(steps, step)
	}
	return steps
}

// instructive reports whether the steps include every case worth practising: a wrong answer on
// each class, a step with no update, and the positive example that scores 0.
func instructive(s scenario.Scenario, rule sim.Rule) bool {
	s.Rule = rule
	steps := stepsOf(s)
	has := func(is func(sim.Step) bool) bool { return slices.ContainsFunc(steps, is) }
	return len(steps) == exerciseSteps && steps[0].Score.Sign() != 0 &&
		has(func(s sim.Step) bool { return s.Error > 0 }) &&
		has(func(s sim.Step) bool { return s.Error < 0 }) &&
		has(func(s sim.Step) bool { return !s.Updated && s.Score.Sign() != 0 }) &&
		has(func(s sim.Step) bool { return s.Label > 0 && s.Score.Sign() == 0 })
}

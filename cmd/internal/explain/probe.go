package explain

import (
	"math"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Probe returns what the neuron computes for any inputs, under its current weights.
func Probe(l *lab.Lab, inputs []float64) Working {
	n, weights := Of(l), l.Model().Units().Output
	step := probeStep(l, inputs)
	if step == nil {
		return Idle(l)
	}
	w := n.neuron(l, foldOf(weights, step.X), weights, step.X, step)
	w.Stage = "probe"
	heading := "step.probe"
	if l.Result() != nil {
		heading = "step.probe-current" // The plot is shaded by other weights.
	}
	w.Heading = n.T(heading, "place", n.Tuple(sim.FloatWeights(inputs, 0).W...))
	w.Comparison = n.outputSentence(*step)
	w.Summary = w.Comparison
	if n.Setup.Rule.HasSlope() {
		w.Comparison = n.classSentence(*step)
		w.Equations = []Equation{n.outputEquation(step.Score.Float())}
		w.Summary = w.Comparison + " " + w.Gate.Output + "."
	}
	return w
}

// probeStep returns the output unit's sum for any inputs, or nil if it is too large for float64.
func probeStep(l *lab.Lab, inputs []float64) *sim.Step {
	s := l.Setup()
	if s.HiddenLearns() {
		return forwardPass(l, inputs)
	}
	// A run of one step on that one example does the sum in the lab's own arithmetic.
	example, err := l.Split().Training.Over([]sim.Example{{X: inputs, Label: 1}})
	if err != nil {
		return nil
	}
	run, err := sim.New(example, sim.Settings{Rate: math.SmallestNonzeroFloat64, NoBias: s.NoBias, Tie: s.Tie}, l.Model().Units().Output)
	if err != nil {
		return nil
	}
	step, ok := run.Step()
	if !ok {
		return nil
	}
	return &step
}

// forwardPass returns what the network computes for any inputs, or nil if that is too large for float64.
func forwardPass(l *lab.Lab, inputs []float64) *sim.Step {
	units, examples := l.Model().Units(), l.Split().Training
	f := l.Model().Forward(examples)(inputs)
	s := sim.Step{X: sim.FloatWeights(f.Features, 0).W, Before: units.Output, Score: sim.Float(f.Score), Answer: -1, Slope: &sim.SlopeStep{Output: f.Output}}
	if f.Score > 0 || f.Score == 0 && l.Setup().Tie == sim.TiePositive {
		s.Answer = 1
	}
	for j, x := range inputs {
		mean, sigma := examples.Scaling(j)
		s.Slope.Inputs = append(s.Slope.Inputs, sim.Float((x-mean)/sigma))
	}
	finite := isFinite(f.Score)
	for k, unit := range units.Hidden {
		score := 0.0
		for _, product := range productsOf(unit, s.Slope.Inputs) {
			score += product.Float()
		}
		score += unit.B.Float()
		finite = finite && isFinite(score)
		s.Slope.Hidden = append(s.Slope.Hidden, sim.HiddenStep{Before: unit, Score: score, Output: f.Features[k]})
	}
	if !finite {
		return nil
	}
	s.Products = productsOf(s.Before, s.X)
	return &s
}

func isFinite(value float64) bool { return math.Abs(value) <= math.MaxFloat64 }

func productsOf(w sim.Weights, x []sim.Number) (products []sim.Number) {
	for j, weight := range w.W {
		products = append(products, sim.Float(weight.Float()*x[j].Float()))
	}
	return products
}

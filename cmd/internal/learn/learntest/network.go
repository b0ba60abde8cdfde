// Package learntest has a second learner for tests. It has no straight line, no
// exact arithmetic and no convergence, and so shows that nothing relies on them.
package learntest

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Network trains a scenario's hidden units, as tanh units, by backpropagation.
type Network struct{}

// XOR returns a scenario that the network learns in 21 epochs.
func XOR() scenario.Scenario {
	s := scenario.New(2)
	s.Points = []sim.Example{{X: []float64{0, 0}, Label: -1}, {X: []float64{0, 1}, Label: 1}, {X: []float64{1, 0}, Label: 1}, {X: []float64{1, 1}, Label: -1}}
	s.Hidden = []sim.Weights{sim.FloatWeights([]float64{0.5, 0.4}, -0.1), sim.FloatWeights([]float64{0.9, 1}, -0.8)}
	s.Start = sim.FloatWeights([]float64{0.3, -0.6}, 0.1)
	s.Rate, s.Epochs = 0.5, 200
	return s
}

// Trains is true of any scenario with hidden units.
func (Network) Trains(s scenario.Scenario) bool { return len(s.Hidden) > 0 }

// Split leaves the hidden units out, because they are part of the model.
func (Network) Split(s scenario.Scenario) (scenario.Split, error) {
	s.Hidden = nil
	return s.Split()
}

// Open reads a saved run's weights as State wrote them.
func (Network) Open(s scenario.Scenario, split scenario.Split) (learn.Trainer, error) {
	t := &trainer{examples: split.Training, conditions: s.Conditions(), model: model{s.Hidden, s.Start}}
	if s.Run != nil {
		t.progress = s.Run.Progress
		units := len(s.Hidden)
		t.model = model{nil, sim.Weights{W: s.Run.W[:units], B: s.Run.B}}
		for unit := range slices.Chunk(s.Run.W[units:], s.Inputs()+1) {
			t.model.hidden = append(t.model.hidden, sim.Weights{W: unit[:s.Inputs()], B: unit[s.Inputs()]})
		}
	}
	return t, nil
}

type model struct {
	hidden []sim.Weights
	output sim.Weights
}

func score(unit sim.Weights, x []float64) float64 {
	sum := 0.0
	for j, w := range unit.W {
		sum += w.Float() * x[j]
	}
	return sum + unit.B.Float()
}

func moved(unit sim.Weights, by float64, x []float64) sim.Weights {
	w, b := unit.Floats()
	for j := range w {
		w[j] += by * x[j]
	}
	return sim.FloatWeights(w, b+by)
}

func (m model) forward(x []float64) (h []float64, s float64) {
	for _, unit := range m.hidden {
		h = append(h, math.Tanh(score(unit, x)))
	}
	return h, score(m.output, h)
}

func (m model) Score(examples *sim.Space, i int) sim.Number {
	_, s := m.forward(examples.Features(i))
	return sim.Float(s)
}

func (m model) Answers(examples *sim.Space) func(int) int {
	return func(i int) int { return int(math.Copysign(1, m.Score(examples, i).Float())) }
}

func (m model) Correct(examples *sim.Space) (correct int) {
	for i := range examples.Len() {
		if m.Answers(examples)(i) == examples.Label(i) {
			correct++
		}
	}
	return correct
}

func (m model) Boundary(examples *sim.Space) learn.Boundary {
	return learn.Boundary{Positive: func(inputs []float64) bool {
		_, s := m.forward(examples.AppendFeatures(nil, inputs))
		return s >= 0
	}}
}

func (m model) Units() learn.Units           { return learn.Units{Hidden: m.hidden, Output: m.output} }
func (model) With(u learn.Units) learn.Model { return model{u.Hidden, u.Output} }

type trainer struct {
	examples   *sim.Space
	conditions scenario.Conditions
	model      model
	progress   sim.Progress
}

func (t *trainer) Step() (learn.Step, bool) {
	p, from := &t.progress, t.model
	x, label := t.examples.Features(p.Position), t.examples.Label(p.Position)
	h, s := from.forward(x)
	delta := float64(max(0, label)) - 1/(1+math.Exp(-s))
	t.model = model{nil, moved(from.output, t.conditions.Rate*delta, h)}
	for k, unit := range from.hidden {
		t.model.hidden = append(t.model.hidden, moved(unit, t.conditions.Rate*delta*from.output.W[k].Float()*(1-h[k]*h[k]), x))
	}
	step := sim.Step{
		Number: p.Steps + 1, Epoch: p.Epochs + 1, Position: p.Position + 1, Example: p.Position, Label: label, Rate: t.conditions.Rate,
		X: sim.FloatWeights(h, 0).W, Before: from.output, Score: sim.Float(s), Updated: true, After: t.model.output,
	}
	p.Steps++
	p.Updates++
	p.Epochs += step.Position / t.examples.Len()
	p.Position = step.Position % t.examples.Len()
	return learn.Step{Step: step, From: from, To: t.model, Point: step.Example, Conditions: t.conditions}, true
}

func (t *trainer) Advance(steps int) {
	for range steps {
		t.Step()
	}
}

func (t *trainer) StepsTo(epoch int) int {
	return max(0, (epoch-t.progress.Epochs)*t.examples.Len()-t.progress.Position)
}

func (t *trainer) StepsWithin(limit sim.Limit) int {
	return max(0, min(t.StepsTo(limit.Epochs), limit.Steps-t.progress.Steps, limit.Updates-t.progress.Updates))
}

func (t *trainer) Amend(s scenario.Scenario, split scenario.Split, m learn.Model) (learn.Trainer, error) {
	amended := &trainer{split.Training, s.Conditions(), m.(model), t.progress}
	amended.progress.Amended = true
	return amended, nil
}

// State lists the hidden units' numbers after the output unit's weights.
func (t *trainer) State() sim.State {
	state := sim.State{Weights: t.model.output, Progress: t.progress}
	for _, unit := range t.model.hidden {
		state.W = slices.Concat(state.W, unit.W, []sim.Number{unit.B})
	}
	return state
}

func (t *trainer) Progress() sim.Progress { return t.progress }
func (t *trainer) Model() learn.Model     { return t.model }
func (*trainer) Result() learn.Model      { return nil }
func (*trainer) SkipLaps(int)             {}
func (*trainer) Done() bool               { return false }
func (*trainer) Traits() learn.Traits     { return learn.Traits{StepCost: 100} }

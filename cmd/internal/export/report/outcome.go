package report

import (
	"math"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Outcome is how a run stands, as `train --json` and the page's state() give it.
// Scripts rely on its keys.
type Outcome struct {
	Status  string `json:"status"`
	Epochs  int    `json:"epochs"`
	Steps   int    `json:"steps"`
	Updates int    `json:"updates"`
	ScoredLine
	Examples int         `json:"examples"`
	Cycle    *Cycle      `json:"cycle,omitempty"`
	Current  *ScoredLine `json:"current,omitempty"` // the latest weights, if the result is a pocket or an average
	Test     *TestScore  `json:"test,omitempty"`
	// Detectors are the features under a window, one for each weight.
	Detectors []Detector `json:"detectors,omitempty"`
	Hidden    []Line     `json:"hidden,omitempty"`
	Loss      *Measure   `json:"loss,omitempty"` // This is the mean over the training examples, if the rule has a slope.
}

// Measure is a number that is written as null in JSON if it is too large for float64.
type Measure float64

// MarshalJSON writes the number or null.
func (f Measure) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(f), 0) || math.IsNaN(float64(f)) {
		return []byte("null"), nil
	}
	return sim.Float(float64(f)).MarshalJSON()
}

// Detector is a place of the window, counted from 1, and the pattern that it looks for there.
type Detector struct {
	Column  int    `json:"column"`
	Row     int    `json:"row"`
	Pattern string `json:"pattern"`
}

// Line is weights and a bias in float64.
type Line struct {
	Weights []float64 `json:"weights"`
	Bias    float64   `json:"bias"`
}

// LineOf returns the Line nearest to w.
func LineOf(w sim.Weights) Line {
	weights, bias := w.Floats()
	return Line{weights, bias}
}

// ScoredLine is a Line and how many training examples it answers rightly.
type ScoredLine struct {
	Line
	Correct int `json:"correct"`
}

// TestScore counts right answers on the points held out.
type TestScore struct {
	Correct  int `json:"correct"`
	Examples int `json:"examples"`
}

// Cycle is the length of a repeat, in epochs.
type Cycle struct {
	Period int `json:"period"`
}

// Run is the part of a run that an Outcome needs. A lab and a learn.Trainer both have it.
type Run interface {
	Progress() sim.Progress
	Model() learn.Model
	Result() learn.Model
}

// OutcomeOf returns how a scenario's run stands.
func OutcomeOf(s scenario.Scenario, split scenario.Split, run Run) Outcome {
	scored := func(m learn.Model) ScoredLine { return ScoredLine{LineOf(m.Units().Output), m.Correct(split.Training)} }
	p, model := run.Progress(), run.Model()
	o := Outcome{Status: p.Status.String(), Epochs: p.Epochs, Steps: p.Steps, Updates: p.Updates, Examples: split.Training.Len()}
	if result := run.Result(); result != nil {
		o.Current = new(scored(model))
		model = result
	}
	o.ScoredLine = scored(model)
	if s.Stop.Reached(p) && (p.Status == sim.Running || p.Status == sim.Cycling) {
		o.Status = "limit"
	}
	if p.Status == sim.Cycling {
		o.Cycle = &Cycle{p.Cycle.Period}
	}
	if s.HoldOut > 0 {
		o.Test = &TestScore{model.Correct(split.Test), split.Test.Len()}
	}
	for _, d := range split.Training.Detectors() {
		o.Detectors = append(o.Detectors, Detector{d.Column + 1, d.Row + 1, d.String()})
	}
	for _, unit := range model.Units().Hidden {
		o.Hidden = append(o.Hidden, LineOf(unit))
	}
	if s.Rule.HasSlope() {
		o.Loss = new(Measure(learn.Loss(model, split.Training)))
	}
	return o
}

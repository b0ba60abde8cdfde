package measure

import (
	"fmt"
	"math"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// SlopeJob is a run of the logistic rule in listed order, as another implementation is given it.
type SlopeJob struct {
	Points []sim.Example `json:"points"`
	Units  [][]float64   `json:"units"` // These are any tanh units and then the output unit, each with its bias last.
	Rate   float64       `json:"rate"`
	Epochs int           `json:"epochs"`
}

// SlopeRival is another implementation, and how many times its speed sim must reach.
// Its Trial lists the weights as the job's Units do.
type SlopeRival struct {
	Name   string
	Target float64
	Hidden int // This is the number of hidden units.
	Epochs int // A slow rival makes fewer epochs than sim does.
	Train  func(SlopeJob) (Trial, error)
}

// SlopeEpochs is how many epochs sim is timed over.
const SlopeEpochs = 1000

// Slope measures the logistic rule beside a rival. After as many epochs, their weights must be equal to 1e-8.
func Slope(clock Clock, rival SlopeRival) ([]Row, error) {
	s, err := slopeScenario(rival.Hidden)
	if err != nil {
		return nil, err
	}
	want, err := slopeTrial(s, rival.Epochs, clock)
	if err != nil {
		return nil, err
	}
	speed := func(epochs int, t Trial) float64 { return float64(epochs*len(s.Points)) / t.Took.Seconds() / 1e6 }
	furthest := 0.0
	speeds, err := interleave(func() (float64, error) {
		trial, err := slopeTrial(s, SlopeEpochs, clock)
		return speed(SlopeEpochs, trial), err
	}, func() (float64, error) {
		trial, err := rival.Train(SlopeJob{s.Points, unitsOf(s.Hidden, s.Start), s.Rate, rival.Epochs})
		near := func(a, b float64) bool {
			furthest = max(furthest, math.Abs(a-b))
			return furthest <= 1e-8
		}
		if err == nil && !slices.EqualFunc(trial.Weights, want.Weights, near) {
			err = fmt.Errorf("%s ends on %v, and sim on %v", rival.Name, trial.Weights, want.Weights)
		}
		return speed(rival.Epochs, trial), err
	})
	if err != nil {
		return nil, err
	}
	what := "logistic"
	if rival.Hidden > 0 {
		what = fmt.Sprintf("a 2-%d-1 network", rival.Hidden)
	}
	detail := fmt.Sprintf("%.3g and %.3g million steps/s; weights within %.0e", speeds[0].median(), speeds[1].median(), furthest)
	allocating, err := allocations("allocations while "+what+" steps", SlopeEpochs*len(s.Points), func() (*sim.Run, error) {
		_, run, err := s.Open()
		if err == nil {
			run.Advance(1) // The first step fills the space's caches.
		}
		return run, err
	})
	return []Row{AtLeast(what+" against "+rival.Name, rival.Target, speeds[0].over(speeds[1]), detail), allocating}, err
}

// slopeScenario gives one unit two noisy blobs, and a network four noisy clusters in the shape of XOR.
func slopeScenario(hidden int) (s scenario.Scenario, err error) {
	s = scenario.New(2)
	s.Rule, s.Activation, s.Rate, s.Start = sim.Logistic, slope.Tanh, 0.01, sim.FloatWeights([]float64{0, 0}, 0)
	if hidden == 0 {
		s.Points, err = NoisyPoints()
		return s, err
	}
	s.Start = sim.RandomWeights(hidden, 1)
	for k := range hidden {
		s.Hidden = append(s.Hidden, sim.RandomWeights(2, uint64(2+k)))
	}
	s.Points, err = dataset.Generate(dataset.Recipe{Shape: "xor", Count: 1000, Margin: 0.5, Noise: 0.05, Seed: 1})
	return s, err
}

func slopeTrial(s scenario.Scenario, epochs int, clock Clock) (Trial, error) {
	_, run, err := s.Open()
	if err != nil {
		return Trial{}, err
	}
	began := clock()
	run.Train(epochs)
	took := clock() - began
	if p := run.Progress(); p.Epochs != epochs {
		return Trial{}, fmt.Errorf("the run is %v after %d epochs of %d", p.Status, p.Epochs, epochs)
	}
	return Trial{slices.Concat(unitsOf(run.Hidden(), run.Weights())...), took}, nil
}

func unitsOf(hidden []sim.Weights, output sim.Weights) (units [][]float64) {
	for _, unit := range append(slices.Clip(hidden), output) {
		w, b := unit.Floats()
		units = append(units, append(w, b))
	}
	return units
}

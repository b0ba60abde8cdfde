package measure

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

const trainingEpochs = 20_000

// NoisyPoints returns 1,000 points on which a run neither ends nor repeats.
func NoisyPoints() ([]sim.Example, error) {
	return dataset.Generate(dataset.Recipe{Shape: "blobs", Count: 1000, Margin: 0.5, Noise: 0.05, Seed: 1})
}

// Trial is one run from zero weights at rate 1, in listed order.
type Trial struct {
	Weights []float64     `json:"weights"` // the bias last
	Took    time.Duration `json:"took"`
}

// Rival is another implementation, and how many times its speed sim must reach.
type Rival struct {
	Name   string
	Target float64
	Train  func(epochs int) (Trial, error)
}

// Training measures sim beside a bare Go loop and one more rival. All must end
// on the same weights, bit for bit.
func Training(points []sim.Example, other Rival) ([]Row, error) {
	space, err := sim.NewSpace(points, 2, sim.FeatureMap{}, sim.Float64)
	if err != nil {
		return nil, err
	}
	bare := Rival{"a bare Go loop", 0.8, bareTrainer(points)}
	want, _ := bare.Train(trainingEpochs)
	steps := trainingEpochs * len(points)
	speedOf := func(r Rival) func() (float64, error) {
		return func() (float64, error) {
			trial, err := r.Train(trainingEpochs)
			if err != nil {
				return 0, fmt.Errorf("%s: %w", r.Name, err)
			}
			if !slices.Equal(trial.Weights, want.Weights) {
				return 0, fmt.Errorf("%s ends on %v, and %s on %v", r.Name, trial.Weights, bare.Name, want.Weights)
			}
			return float64(steps) / trial.Took.Seconds() / 1e6, nil
		}
	}
	speeds, err := interleave(speedOf(Rival{Name: "sim", Train: simTrainer(space, WallClock)}), speedOf(bare), speedOf(other))
	if err != nil {
		return nil, err
	}
	var rows []Row
	for i, r := range []Rival{bare, other} {
		rows = append(rows, AtLeast("float64 against "+r.Name, r.Target, speeds[0].over(speeds[i+1]),
			fmt.Sprintf("%.0f and %.0f million steps/s", speeds[0].median(), speeds[i+1].median())))
	}
	allocating, err := allocations("allocations while stepping", steps, func() (*sim.Run, error) {
		return sim.New(space, sim.Settings{Rate: 1}, sim.Weights{})
	})
	if err != nil {
		return nil, err
	}
	exact, err := exactOnTheBelt()
	return append(rows, allocating, exact), err
}

var started = time.Now()

// WallClock is the only Clock that a browser has.
func WallClock() time.Duration { return time.Since(started) }

func simTrainer(space *sim.Space, clock Clock) func(int) (Trial, error) {
	return func(epochs int) (Trial, error) {
		run, err := sim.New(space, sim.Settings{Rate: 1}, sim.Weights{})
		if err != nil {
			return Trial{}, err
		}
		began := clock()
		run.Advance(epochs * space.Len())
		took := clock() - began
		p := run.Progress()
		if p.Epochs != epochs || run.State().Kept == nil {
			return Trial{}, fmt.Errorf("it is %v after %d epochs, and should still watch for a repeat after %d", p.Status, p.Epochs, epochs)
		}
		w, b := run.Weights().Floats()
		return Trial{append(w, b), took}, nil
	}
}

type barePoint struct{ x1, x2, y float64 }

func bareTrainer(points []sim.Example) func(int) (Trial, error) {
	flat := make([]barePoint, len(points))
	for i, p := range points {
		flat[i] = barePoint{p.X[0], p.X[1], float64(p.Label)}
	}
	return func(epochs int) (Trial, error) {
		began := time.Now()
		weights := bareLoop(flat, epochs, 1)
		return Trial{weights[:], time.Since(began)}, nil
	}
}

// bareLoop is the rule and nothing else: no counts, no status, no search for a cycle.
//
//go:noinline
func bareLoop(points []barePoint, epochs int, rate float64) [3]float64 {
	var w1, w2, b float64
	for range epochs {
		for _, p := range points {
			if p.y*(float64(w1*p.x1)+float64(w2*p.x2)+b) <= 0 {
				step := float64(rate * p.y)
				w1 += float64(step * p.x1)
				w2 += float64(step * p.x2)
				b += step
			}
		}
	}
	return [3]float64{w1, w2, b}
}

// allocations takes the least of three counts, because a count includes what the runtime itself allocates.
func allocations(what string, steps int, start func() (*sim.Run, error)) (Row, error) {
	least := uint64(steps)
	for range 3 {
		run, err := start()
		if err != nil {
			return Row{}, err
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		from := run.Progress().Steps
		run.Advance(steps)
		runtime.ReadMemStats(&after)
		least = min(least, after.Mallocs-before.Mallocs)
		steps = run.Progress().Steps - from
	}
	return Row{what, "0", fmt.Sprintf("%d in %d million steps", least, steps/1e6), least == 0}, nil
}

func exactOnTheBelt() (Row, error) {
	belt, err := preset.Load("belt", locale.English())
	if err != nil {
		return Row{}, err
	}
	// A single float64 run is too short for a browser's clock.
	millisecondsOf := func(arithmetic sim.Arithmetic, runs, wantEpochs int) func() (float64, error) {
		belt := belt
		belt.Arithmetic = arithmetic
		return func() (float64, error) {
			began := time.Now()
			for range runs {
				_, run, err := belt.Open()
				if err != nil {
					return 0, err
				}
				run.Advance(1e6)
				if run.Progress().Status != sim.Converged || run.Progress().Epochs != wantEpochs {
					return 0, fmt.Errorf("the belt in %v ends as %+v", arithmetic, run.Progress())
				}
			}
			return 1e3 * time.Since(began).Seconds() / float64(runs), nil
		}
	}
	times, err := interleave(millisecondsOf(sim.Exact, 2, 11_975), millisecondsOf(sim.Float64, 50, 11_976))
	if err != nil {
		return Row{}, err
	}
	return AtMost("time for the belt, exact against float64", 50, times[0].over(times[1]),
		fmt.Sprintf("%.1f and %.2f ms", times[0].median(), times[1].median())), nil
}

package sim_test

import (
	"fmt"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// These are for profiling. `make bench` holds the targets.

func noisyBlobs(b *testing.B, count int) []sim.Example {
	points, err := dataset.Generate(dataset.Recipe{Shape: "blobs", Count: count, Margin: 0.5, Noise: 0.05, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	return points
}

func BenchmarkEpochOf1000(b *testing.B) {
	for _, learner := range []sim.Learner{sim.Perceptron, sim.Pocket, sim.Averaged} {
		for _, arithmetic := range []sim.Arithmetic{sim.Float64, sim.Exact} {
			b.Run(fmt.Sprint(learner, "/", arithmetic), func(b *testing.B) {
				space, err := sim.NewSpace(noisyBlobs(b, 1000), 2, sim.FeatureMap{}, arithmetic)
				if err != nil {
					b.Fatal(err)
				}
				run, err := sim.New(space, sim.Settings{Rate: 1, Learner: learner}, sim.Weights{})
				if err != nil {
					b.Fatal(err)
				}
				for b.Loop() {
					run.Advance(space.Len())
				}
				if run.Progress().Epochs != b.N {
					b.Fatalf("%d of %d epochs were made", run.Progress().Epochs, b.N)
				}
			})
		}
	}
}

func BenchmarkSpaceOf100000(b *testing.B) {
	points := noisyBlobs(b, 100_000)
	for _, p := range points {
		p.X[0], p.X[1] = p.X[0]/3, p.X[1]/7 // long decimals
	}
	for _, scale := range []sim.Scale{sim.Unscaled, sim.Centre} {
		for _, arithmetic := range []sim.Arithmetic{sim.Float64, sim.Exact} {
			b.Run(fmt.Sprint(scale, "/", arithmetic), func(b *testing.B) {
				for b.Loop() {
					if _, err := sim.NewSpace(points, 2, sim.FeatureMap{Scale: scale}, arithmetic); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkEpochOfTheDigits(b *testing.B) {
	space, err := sim.NewSpace(dataset.Digits{Positive: 8, Negative: dataset.Rest}.Examples(), 64, sim.FeatureMap{}, sim.Float64)
	if err != nil {
		b.Fatal(err)
	}
	run, err := sim.New(space, sim.Settings{Rate: 1}, sim.Weights{})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		run.Advance(space.Len())
	}
}

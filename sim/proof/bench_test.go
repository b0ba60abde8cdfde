package proof_test

import (
	"fmt"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

func benchmarkBothWays(b *testing.B, name string, n, dim int, scale sim.Scale) {
	for _, want := range []proof.Outcome{proof.Separable, proof.Inseparable} {
		separable := want == proof.Separable
		b.Run(fmt.Sprintf("%s/separable=%v", name, separable), func(b *testing.B) {
			space := newSpace(b, scatter(3, n, dim, separable), sim.FeatureMap{Scale: scale})
			calls := 0
			for b.Loop() {
				v := proof.Analyse(space, true, func() bool {
					calls++
					return true
				})
				if v.Outcome != want {
					b.Fatalf("outcome %v", v.Outcome)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/point")
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(calls), "µs/slice")
		})
	}
}

func BenchmarkPlane(b *testing.B) {
	for _, n := range []int{1000, 10_000, 100_000, 2_000_000} {
		benchmarkBothWays(b, fmt.Sprint(n), n, 2, sim.Unscaled)
	}
}

func BenchmarkSixtyFeatures(b *testing.B) {
	for _, scale := range []sim.Scale{sim.Unscaled, sim.Standardise} {
		benchmarkBothWays(b, scale.String(), 400, 60, scale)
	}
}

func BenchmarkHull(b *testing.B) {
	var points [][2]float64
	for _, e := range scatter(3, 100_000, 2, true) {
		points = append(points, [2]float64(e.X))
	}
	for b.Loop() {
		proof.Hull(points)
	}
}

package proof_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/perceptron/sim/proof"
)

func TestHull(t *testing.T) {
	for name, c := range map[string]struct {
		points [][2]float64
		want   []int
	}{
		"nothing":    {nil, nil},
		"one place":  {[][2]float64{{1, 1}, {1, 1}, {1, 1}}, []int{0}},
		"collinear":  {[][2]float64{{1, 1}, {3, 3}, {0, 0}, {2, 2}}, []int{2, 1}},
		"square":     {[][2]float64{{1, 1}, {2, 2}, {0, 2}, {0, 0}, {1, 0}, {2, 0}}, []int{3, 5, 1, 2}},
		"huge":       {[][2]float64{{-1e300, 0}, {1e300, -1e300}, {1e300, 1e300}, {1, 1}}, []int{0, 1, 2}},
		"minute":     {[][2]float64{{0, 0}, {0, 1e-300}, {1e-300, 0}}, []int{0, 2, 1}},
		"not finite": {[][2]float64{{math.NaN(), 0}, {1, 1}, {0, math.Inf(1)}}, []int{1}},
	} {
		if got := proof.Hull(c.points); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestHullHoldsEveryPoint(t *testing.T) {
	turn := func(a, b, c [2]float64) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		points := make([][2]float64, 5+r.IntN(60))
		for i := range points {
			points[i] = [2]float64{float64(r.IntN(15)), float64(r.IntN(15))}
		}
		hull := proof.Hull(points)
		if len(hull) < 3 {
			t.Fatalf("%v has the hull %v", points, hull)
		}
		for k := range hull {
			a, b, c := points[hull[k]], points[hull[(k+1)%len(hull)]], points[hull[(k+2)%len(hull)]]
			if turn(a, b, c) <= 0 || slices.ContainsFunc(points, func(p [2]float64) bool { return turn(a, b, p) < 0 }) {
				t.Fatalf("%v has the hull %v", points, hull)
			}
		}
	}
}

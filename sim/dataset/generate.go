package dataset

import (
	"math"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/internal/splitmix"
)

// Recipe describes generated points in the plane, within ±6 of the origin.
type Recipe struct {
	Shape  string  `json:"shape"`  // "blobs", "xor" or "rings"
	Count  int     `json:"count"`  // 2 to 100,000
	Margin float64 `json:"margin"` // 0 to 2: no point is nearer to the true boundary
	Noise  float64 `json:"noise"`  // 0 to 0.5: the share of labels that are flipped
	Seed   uint64  `json:"seed"`
}

// Generate returns the recipe's points, the same on every target. The classes
// alternate, and coordinates are short decimals.
func Generate(r Recipe) ([]sim.Example, error) {
	if r.Count < 2 || r.Count > 100_000 || !(r.Margin >= 0 && r.Margin <= 2) || !(r.Noise >= 0 && r.Noise <= 0.5) {
		return nil, fault.New("fault.recipe", "choose 2 to 100000 points, a margin from 0 to 2 and label noise from 0 to 0.5")
	}
	stream := splitmix.New(r.Seed, splitmix.KeyPoints)
	var shape pattern
	switch r.Shape {
	case "blobs":
		shape = blobs(&stream, r.Margin)
	case "xor":
		shape = xorClusters(&stream, r.Margin)
	case "rings":
		shape = rings(&stream, r.Margin)
	default:
		return nil, fault.New("fault.recipe-shape", "the shape must be blobs, xor or rings")
	}
	grid := 10.0
	if r.Count > 200 {
		grid = 1000
	}
	points := make([]sim.Example, r.Count)
	flipped := HoldOut(r.Count, r.Noise, ^r.Seed)
	for i := range points {
		x := make([]float64, 2)
		label := 1 - 2*(i%2)
		for accepted := false; !accepted; {
			x[0], x[1] = shape.draw(label, i/2)
			x[0], x[1] = math.Round(x[0]*grid)/grid+0, math.Round(x[1]*grid)/grid+0 // Adding 0 turns −0 into 0.
			accepted = float64(label)*shape.side(x[0], x[1]) > r.Margin+1e-9 && max(math.Abs(x[0]), math.Abs(x[1])) <= 6
		}
		if flipped[i] {
			label = -label
		}
		points[i] = sim.Example{X: x, Label: label}
	}
	return points, nil
}

// A pattern proposes a position for the nth point of a class, and measures the
// signed distance from its true boundary.
type pattern struct {
	draw func(label, nth int) (x1, x2 float64)
	side func(x1, x2 float64) float64
}

// nearNormal returns a nearly normal number with σ = 1. The standard NormFloat64 would
// give different bits on different processors.
func nearNormal(s *splitmix.Stream) float64 {
	return float64(2 * (float64(s.Unit()) + float64(s.Unit()) + float64(s.Unit()) - 1.5))
}

func length(x1, x2 float64) float64 { return math.Sqrt(float64(x1*x1) + float64(x2*x2)) }

func direction(s *splitmix.Stream) (x1, x2 float64) {
	for {
		x1, x2 = float64(s.Unit())-0.5, float64(s.Unit())-0.5
		if size := length(x1, x2); size > 0.01 && size <= 0.5 {
			return x1 / size, x2 / size
		}
	}
}

func blobs(s *splitmix.Stream, margin float64) pattern {
	n1, n2 := direction(s)
	offset := float64(s.Unit()) - 0.5
	return pattern{
		draw: func(label, _ int) (float64, float64) {
			along := offset + float64(float64(label)*(margin+1.2))
			return float64(n1*along) + float64(1.2*nearNormal(s)), float64(n2*along) + float64(1.2*nearNormal(s))
		},
		side: func(x1, x2 float64) float64 { return float64(n1*x1) + float64(n2*x2) - offset },
	}
}

func xorClusters(s *splitmix.Stream, margin float64) pattern {
	return pattern{
		draw: func(label, nth int) (float64, float64) {
			centre := float64(float64(1-2*(nth%2)) * (margin + 1.8))
			return centre + float64(0.8*nearNormal(s)), float64(float64(-label)*centre) + float64(0.8*nearNormal(s))
		},
		side: func(x1, x2 float64) float64 { return math.Copysign(min(math.Abs(x1), math.Abs(x2)), -x1*x2) },
	}
}

func rings(s *splitmix.Stream, margin float64) pattern {
	const boundary = 3
	return pattern{
		draw: func(label, _ int) (float64, float64) {
			radius := boundary + margin + float64(s.Unit())
			if label > 0 {
				radius = (boundary - margin) * math.Sqrt(s.Unit())
			}
			x1, x2 := direction(s)
			return x1 * radius, x2 * radius
		},
		side: func(x1, x2 float64) float64 { return boundary - length(x1, x2) },
	}
}

// HiddenUnits returns seeded threshold units for a hidden layer over scaled
// examples. Each unit's line passes between two examples of different classes, where
// there are any, and its numbers are short decimals.
func HiddenUnits(scaled *sim.Space, count int, seed uint64) []sim.Weights {
	stream := splitmix.New(seed, splitmix.KeyHidden)
	units := make([]sim.Weights, count)
	for k := range units {
		w, b := sim.RandomWeights(scaled.Dim(), stream.Next()).Floats()
		if n := scaled.Len(); n > 0 {
			from, to := stream.Below(n), stream.Below(n)
			for tries := 0; tries < 50 && scaled.Label(from) == scaled.Label(to); tries++ {
				to = stream.Below(n)
			}
			b = 0
			for j := range w {
				b -= float64(w[j] * (float64(scaled.Features(from)[j]/2) + float64(scaled.Features(to)[j]/2)))
			}
			b = rounded(b, 3)
		}
		units[k] = sim.FloatWeights(w, b)
	}
	return units
}

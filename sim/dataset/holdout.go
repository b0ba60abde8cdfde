package dataset

import (
	"math"
	"slices"

	"example.com/perceptron/sim/internal/splitmix"
)

// HoldOut marks a seeded share of n points, rounded, as test data, and leaves
// at least one to train on. Each point draws a ticket and the lowest are held
// out, so adding a point changes the lot of at most one other.
func HoldOut(n int, share float64, seed uint64) []bool {
	held := make([]bool, n)
	count := min(int(math.Round(share*float64(n))), n-1)
	if count <= 0 {
		return held
	}
	stream, tickets := splitmix.New(seed, splitmix.KeyHoldOut), make([]uint64, n)
	for i := range tickets {
		tickets[i] = stream.Next() // never twice the same
	}
	sorted := slices.Clone(tickets)
	slices.Sort(sorted)
	for i, ticket := range tickets {
		held[i] = ticket < sorted[count]
	}
	return held
}

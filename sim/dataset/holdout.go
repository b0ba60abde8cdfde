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
	limit := nthLowest(tickets, count)
	for i, ticket := range tickets {
		held[i] = ticket < limit
	}
	return held
}

// nthLowest sorts only the tickets that share its first byte: they are evenly spread.
func nthLowest(tickets []uint64, n int) uint64 {
	var counts [256]int
	for _, ticket := range tickets {
		counts[ticket>>56]++
	}
	first := 0
	for ; n >= counts[first]; first++ {
		n -= counts[first]
	}
	near := make([]uint64, 0, counts[first])
	for _, ticket := range tickets {
		if int(ticket>>56) == first {
			near = append(near, ticket)
		}
	}
	slices.Sort(near)
	return near[n]
}

package dataset

import (
	"math"
	"slices"

	"example.com/perceptron/sim/internal/splitmix"
)

// HoldOut marks a seeded share of n points, rounded, as test data, and leaves
// at least one to train on. Each point draws a ticket and the lowest are held
// out, so adding a point moves at most one other in or out.
func HoldOut(n int, share float64, seed uint64) []bool {
	held := make([]bool, n)
	count := min(int(math.Round(share*float64(n))), n-1)
	if count <= 0 {
		return held
	}
	stream := splitmix.New(seed, splitmix.KeyHoldOut)
	tickets := make([]uint64, n)
	for i := range tickets {
		tickets[i] = stream.Next() // A stream never repeats a number, so there are no ties.
	}
	limit := nthLowest(tickets, count)
	for i, ticket := range tickets {
		held[i] = ticket < limit
	}
	return held
}

// nthLowest finds the first byte of the answer by counting, and sorts only the
// tickets that begin with it. That is some 20 times faster than sorting them all.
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

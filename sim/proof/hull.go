package proof

import (
	"cmp"
	"math"
	"slices"
)

// Hull returns the indices of the corners of the points' convex hull,
// anticlockwise from the leftmost: one for a single position, two for a segment.
// It is for drawing, so it works in float64 and leaves out what is not finite.
func Hull(points [][2]float64) []int {
	list := dropInterior(scaledPoints(points))
	slices.SortFunc(list, func(a, b indexedPoint) int {
		return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y), a.index-b.index)
	})
	list = slices.CompactFunc(list, func(a, b indexedPoint) bool { return a.x == b.x && a.y == b.y })
	if len(list) > 2 {
		lower := chain(list)
		slices.Reverse(list)
		list = slices.Concat(lower, chain(list))
	}
	var hull []int
	for _, p := range list {
		hull = append(hull, p.index)
	}
	return hull
}

type indexedPoint struct {
	x, y  float64
	index int
}

// scaledPoints scales each axis so that a turn neither overflows nor underflows.
func scaledPoints(points [][2]float64) []indexedPoint {
	list := make([]indexedPoint, 0, len(points))
	wide, tall := leastMagnitude, leastMagnitude
	for i, p := range points {
		if isFinite(p[0]) && isFinite(p[1]) {
			list = append(list, indexedPoint{p[0], p[1], i})
			if math.Abs(p[0]) > wide || math.Abs(p[1]) > tall { // This test is faster than max in wasm.
				wide, tall = max(wide, math.Abs(p[0])), max(tall, math.Abs(p[1]))
			}
		}
	}
	wide, tall = inversePowerOfTwo(wide), inversePowerOfTwo(tall)
	for i := range list {
		list[i].x *= wide
		list[i].y *= tall
	}
	return list
}

// dropInterior drops the points inside the octagon of the extremes in eight
// directions. None of them is on the hull, and few are left to sort.
func dropInterior(list []indexedPoint) []indexedPoint {
	if len(list) == 0 {
		return nil
	}
	extremes := slices.Repeat(list[:1], 8)
	records := slices.Repeat([]float64{math.Inf(-1)}, 8)
	for _, p := range list {
		for k, far := range [8]float64{p.x, p.x + p.y, p.y, p.y - p.x, -p.x, -p.x - p.y, -p.y, p.x - p.y} {
			if far > records[k] {
				extremes[k], records[k] = p, far
			}
		}
	}
	ring := slices.Compact(append(extremes, extremes[0]))
	return slices.DeleteFunc(list, func(p indexedPoint) bool {
		for k := range len(ring) - 1 {
			if !turnsLeft(ring[k], ring[k+1], p) {
				return false
			}
		}
		return len(ring) > 1
	})
}

// chain returns the lower hull of sorted points, without its last corner.
func chain(list []indexedPoint) []indexedPoint {
	var side []indexedPoint
	for _, p := range list {
		for len(side) > 1 && !turnsLeft(side[len(side)-2], side[len(side)-1], p) {
			side = side[:len(side)-1]
		}
		side = append(side, p)
	}
	return side[:len(side)-1]
}

func turnsLeft(a, b, c indexedPoint) bool { return (b.x-a.x)*(c.y-a.y) > (b.y-a.y)*(c.x-a.x) }

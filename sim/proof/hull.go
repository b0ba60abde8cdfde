package proof

import (
	"cmp"
	"math"
	"slices"
)

// Hull returns the indices of the corners of the points' convex hull,
// anticlockwise from the leftmost: one for a single place, two for a segment.
// It is for drawing, so it works in float64 and leaves out what is not finite.
func Hull(points [][2]float64) []int {
	places := outerPlaces(placesOf(points))
	slices.SortFunc(places, func(a, b place) int {
		return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y), a.index-b.index)
	})
	places = slices.CompactFunc(places, func(a, b place) bool { return a.x == b.x && a.y == b.y })
	if len(places) > 2 {
		lower := chain(places)
		slices.Reverse(places)
		places = slices.Concat(lower, chain(places))
	}
	var hull []int
	for _, p := range places {
		hull = append(hull, p.index)
	}
	return hull
}

type place struct {
	x, y  float64
	index int
}

// placesOf scales each axis so that a turn neither overflows nor underflows.
func placesOf(points [][2]float64) []place {
	places := make([]place, 0, len(points))
	wide, tall := leastReach, leastReach
	for i, p := range points {
		if isFinite(p[0]) && isFinite(p[1]) {
			places = append(places, place{p[0], p[1], i})
			if math.Abs(p[0]) > wide || math.Abs(p[1]) > tall { // in wasm max is a call
				wide, tall = max(wide, math.Abs(p[0])), max(tall, math.Abs(p[1]))
			}
		}
	}
	wide, tall = inversePowerOfTwo(wide), inversePowerOfTwo(tall)
	for i := range places {
		places[i].x *= wide
		places[i].y *= tall
	}
	return places
}

// outerPlaces drops what is inside the octagon of extreme places, which leaves
// little to sort.
func outerPlaces(places []place) []place {
	if len(places) == 0 {
		return nil
	}
	extremes := slices.Repeat(places[:1], 8)
	records := slices.Repeat([]float64{math.Inf(-1)}, 8)
	for _, p := range places {
		for k, far := range [8]float64{p.x, p.x + p.y, p.y, p.y - p.x, -p.x, -p.x - p.y, -p.y, p.x - p.y} {
			if far > records[k] {
				extremes[k], records[k] = p, far
			}
		}
	}
	ring := slices.Compact(append(extremes, extremes[0]))
	return slices.DeleteFunc(places, func(p place) bool {
		for k := range len(ring) - 1 {
			if !turnsLeft(ring[k], ring[k+1], p) {
				return false
			}
		}
		return len(ring) > 1
	})
}

// chain returns one side of the hull of sorted places, without its last corner.
func chain(places []place) []place {
	var side []place
	for _, p := range places {
		for len(side) > 1 && !turnsLeft(side[len(side)-2], side[len(side)-1], p) {
			side = side[:len(side)-1]
		}
		side = append(side, p)
	}
	return side[:len(side)-1]
}

func turnsLeft(a, b, c place) bool { return (b.x-a.x)*(c.y-a.y) > (b.y-a.y)*(c.x-a.x) }

package proof

import (
	"math"
	"math/big"
	"slices"
)

// A polytope is a convex hull whose distance from the origin is wanted. For the hull
// of the rows, that distance is the margin γ. For the hull of all sums of a
// positive and a negative row, it is the width of the band.
type polytope struct {
	*rowSet
	paired  bool       // the vertices are sums of two rows
	stretch []*big.Rat // a positive factor for each coordinate, or nil
}

// A vertex is the index of a row and none, or the indices of the two rows of a sum.
type vertex [2]int

// A combination is a weighted mean of a few vertices, with positive weights.
type combination struct {
	vertices []vertex
	weights  []*big.Int // only their proportions count
}

func (c combination) examples() []int {
	var examples []int
	for _, k := range c.vertices {
		examples = append(examples, k[0])
		if k[1] != none {
			examples = append(examples, k[1])
		}
	}
	slices.Sort(examples)
	return slices.Compact(examples)
}

// A nearestPoint is where a polytope comes nearest to the origin.
type nearestPoint struct {
	combination
	direction vector     // zero if the polytope holds the origin
	distance  *big.Float // how far along that direction the whole polytope lies
}

func (poly polytope) point(k vertex) vector {
	switch {
	case poly.paired:
		return poly.combine([]vector{poly.row(k[0]), poly.row(k[1])}, []*big.Int{one, one})
	case poly.stretch != nil:
		return poly.stretched(poly.exact(k[0]))
	}
	return poly.row(k[0])
}

func (poly polytope) exactPoints(vertices []vertex) []vector {
	points := make([]vector, len(vertices))
	for i, k := range vertices {
		points[i] = poly.point(k)
	}
	return points
}

func (poly polytope) stretched(values []*big.Rat) vector {
	for j, r := range values {
		values[j] = poly.reduce(poly.times(r.Num(), poly.stretch[j].Num()), poly.times(r.Denom(), poly.stretch[j].Denom()))
	}
	return poly.vectorOf(values)
}

// lowestVertex returns the vertex whose dot product with u is lowest. It may be off
// by the tolerance, as a share of the expected distance.
func (poly polytope) lowestVertex(u vector, distance *big.Float) vertex {
	if poly.paired {
		return poly.lowest(u, distance)
	}
	if poly.stretch != nil {
		values := make([]*big.Rat, poly.width)
		for j, n := range u.num {
			values[j] = new(big.Rat).SetInt(n)
		}
		return vertex{poly.worst(poly.stretched(values), nil), none}
	}
	return vertex{poly.worst(u, distance), none}
}

// nearest runs Wolfe's method in float64, and then exactly from where that ended.
// With many features exact steps are slow, so it first tries two cheaper proofs.
func (poly polytope) nearest() nearestPoint {
	fw := poly.solveInFloat(poly.uniformRescaling())
	if poly.dim <= fewFeatures {
		return poly.startAt(fw.vertices).finish()
	}
	if !fw.inside {
		fw.refine()
	}
	if near, ok := fw.verify(); ok {
		return near
	}
	if !poly.paired {
		if near, ok := poly.surroundOrigin(); ok {
			return near
		}
	}
	return poly.startAt(fw.vertices).finish()
}

// verify accepts the estimate if two exact bounds on the distance agree: the lower is
// how far the lowest vertex lies along the estimated direction, and the upper is
// the length of the estimated combination of vertices.
func (fw *floatWolfe) verify() (nearestPoint, bool) {
	direction, ok := fw.vectorOfFloats(fw.closest)
	weights, finite := fw.vectorOfFloats(fw.weights)
	if fw.inside || !ok || !finite || direction.isZero() || slices.Min(fw.weights) <= 0 {
		return nearestPoint{}, false
	}
	// The points are added one at a time, because together they take ten times the room of the table.
	blend := vector{slices.Repeat([]*big.Int{new(big.Int)}, fw.width), one}
	for i, k := range fw.vertices {
		blend = fw.combine([]vector{blend, fw.point(k)}, []*big.Int{one, weights.num[i]})
	}
	upper := quo(blend.length(fw.width), newFloat().SetInt(total(weights.num)))
	lower := fw.along(direction, fw.point(fw.lowestVertex(direction, upper)))
	return nearestPoint{combination{fw.vertices, weights.num}, direction, lower}, lower.Sign() > 0 && nearly(lower, upper, 2*tolerance)
}

// along returns how far p lies in the direction u.
func (poly polytope) along(u, p vector) *big.Float {
	return quo(poly.product(u, p).float(), u.length(poly.width))
}

func (work *budget) vectorOfFloats(floats []float64) (v vector, finite bool) {
	values := make([]*big.Rat, len(floats))
	for j, f := range floats {
		work.spend(500)
		if !isFinite(f) {
			return vector{}, false
		}
		values[j] = new(big.Rat).SetFloat64(f)
	}
	return work.vectorOf(values), true
}

func isFinite(f float64) bool { return math.Abs(f) <= math.MaxFloat64 }

package proof

import (
	"math"
	"math/big"
	"slices"
)

// body is a convex set whose distance from the origin is wanted. The hull of
// the rows is at the distance γ. The hull of the sums of a positive and a
// negative row, in which the bias cancels, is at the band's width.
type body struct {
	*cloud
	paired  bool
	stretch []*big.Rat // a positive factor for each coordinate, or nil
}

// corner names a point of a body: a row and none, or the two rows of a sum.
type corner [2]int

// corral is Wolfe's name for a few corners with positive weights.
type corral struct {
	corners []corner
	weights []*big.Int // only their proportions count
}

func (c corral) examples() []int {
	var examples []int
	for _, k := range c.corners {
		examples = append(examples, k[0])
		if k[1] != none {
			examples = append(examples, k[1])
		}
	}
	slices.Sort(examples)
	return slices.Compact(examples)
}

// approach is where a body comes nearest to the origin.
type approach struct {
	corral
	direction vector     // zero if the body holds the origin
	distance  *big.Float // how far along that direction the whole body lies
}

func (b body) point(k corner) vector {
	switch {
	case b.paired:
		return b.combine([]vector{b.row(k[0]), b.row(k[1])}, []*big.Int{one, one})
	case b.stretch != nil:
		return b.stretched(b.exact(k[0]))
	}
	return b.row(k[0])
}

func (b body) points(corners []corner) []vector {
	points := make([]vector, len(corners))
	for i, k := range corners {
		points[i] = b.point(k)
	}
	return points
}

func (b body) stretched(values []*big.Rat) vector {
	for j, r := range values {
		values[j] = b.reduce(b.times(r.Num(), b.stretch[j].Num()), b.times(r.Denom(), b.stretch[j].Denom()))
	}
	return b.vectorOf(values)
}

// hindmost returns the corner that lies least far along u, within the leeway of
// the distance that is expected.
func (b body) hindmost(u vector, distance *big.Float) corner {
	if b.paired {
		return b.lowest(u, distance)
	}
	if b.stretch != nil {
		values := make([]*big.Rat, b.width)
		for j, n := range u.num {
			values[j] = new(big.Rat).SetInt(n)
		}
		u, distance = b.stretched(values), nil
	}
	return corner{b.worst(u, distance), none}
}

// nearest lets float64 choose the corners from which exact arithmetic starts.
// With many features an exact step is dear, so it first tries to do with less.
func (b body) nearest() approach {
	g := b.guess(b.trueView())
	if b.dim <= fewFeatures {
		return b.startAt(g.corners).descend()
	}
	if !g.inside {
		g.polish()
	}
	if near, ok := b.bracket(g.guess); ok {
		return near
	}
	if !b.paired {
		if near, ok := b.enclose(); ok {
			return near
		}
	}
	return b.startAt(g.corners).descend()
}

// bracket accepts a guess if two exact bounds on the distance agree: no point of
// the body is nearer than its hindmost corner along any direction, and the
// nearest is no farther than any blend of corners.
func (b body) bracket(g guess) (approach, bool) {
	direction, ok := b.vectorOfFloats(g.closest)
	weights, finite := b.vectorOfFloats(g.weights)
	if g.inside || !ok || !finite || direction.isZero() || slices.Min(g.weights) <= 0 {
		return approach{}, false
	}
	blend := b.combine(b.points(g.corners), weights.num)
	upper := quo(blend.length(b.width), newFloat().SetInt(total(weights.num)))
	lower := b.along(direction, b.point(b.hindmost(direction, upper)))
	return approach{corral{g.corners, weights.num}, direction, lower}, lower.Sign() > 0 && nearly(lower, upper, 2*leeway)
}

// along returns how far p lies in the direction u.
func (b body) along(u, p vector) *big.Float {
	return quo(ratio{b.dot(u.num, p.num), b.times(u.den, p.den)}.float(), u.length(b.width))
}

func (m *meter) vectorOfFloats(floats []float64) (v vector, finite bool) {
	values := make([]*big.Rat, len(floats))
	for j, f := range floats {
		if m.spend(500); !isFinite(f) {
			return vector{}, false
		}
		values[j] = new(big.Rat).SetFloat64(f)
	}
	return m.vectorOf(values), true
}

func isFinite(f float64) bool { return math.Abs(f) <= math.MaxFloat64 }

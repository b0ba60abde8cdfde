package proof

import (
	"math/big"
	"slices"
)

// exactWolfe is Wolfe's nearest-point method in whole numbers. Its current point is
// Σ factor·num / Σ factor·den, summed over its points.
type exactWolfe struct {
	polytope
	vertices []vertex
	points   []vector
	factors  []*big.Int
}

// startAt drops vertices until their projection gives each a positive weight.
func (poly polytope) startAt(vertices []vertex) *exactWolfe {
	ew := &exactWolfe{polytope: poly, vertices: slices.Clone(vertices), points: poly.exactPoints(vertices)}
	for {
		ew.factors = ew.project()
		if ew.dropUnweighted() == 0 {
			return ew
		}
	}
}

// finish finds the nearest point. It ends because each round comes strictly
// nearer, so no set of vertices comes twice.
func (ew *exactWolfe) finish() nearestPoint {
	for {
		x, weights := ew.current()
		if x.isZero() {
			return nearestPoint{combination: combination{ew.vertices, weights}, direction: x}
		}
		k := ew.lowestVertex(x, x.length(ew.width))
		p := ew.point(k)
		if ew.compare(ratio{ew.dot(x.num, p.num), p.den}, ratio{ew.dot(x.num, x.num), x.den}) >= 0 {
			return nearestPoint{combination{ew.vertices, weights}, x, ew.along(x, p)}
		}
		ew.vertices = append(ew.vertices, k)
		ew.points = append(ew.points, p)
		ew.factors = append(ew.factors, new(big.Int))
		ew.minorCycle()
	}
}

func (ew *exactWolfe) current() (x vector, weights []*big.Int) {
	whole := make([]vector, len(ew.points))
	for i, p := range ew.points {
		whole[i] = vector{p.num, one}
		weights = append(weights, ew.times(ew.factors[i], p.den))
	}
	return vector{ew.combine(whole, ew.factors).num, total(weights)}, weights
}

// minorCycle moves towards the nearest point of the vertices' affine hull. Where the
// path leaves their convex hull it stops, drops a vertex and aims again.
func (ew *exactWolfe) minorCycle() {
	for {
		target := ew.project()
		var stop ratio
		for i, t := range target {
			if t.Sign() >= 0 {
				continue
			}
			if r := (ratio{ew.factors[i], new(big.Int).Neg(t)}); stop.num == nil || ew.compare(r, stop) < 0 {
				stop = r
			}
		}
		if stop.num == nil {
			ew.factors = target
			ew.dropUnweighted()
			return
		}
		for i, t := range target {
			ew.factors[i] = ew.dot([]*big.Int{stop.den, stop.num}, []*big.Int{ew.factors[i], t})
		}
		ew.dropUnweighted()
	}
}

func (ew *exactWolfe) dropUnweighted() (dropped int) {
	for i := len(ew.factors) - 1; i >= 0; i-- {
		if ew.factors[i].Sign() <= 0 {
			ew.vertices = slices.Delete(ew.vertices, i, i+1)
			ew.points = slices.Delete(ew.points, i, i+1)
			ew.factors = slices.Delete(ew.factors, i, i+1)
			dropped++
		}
	}
	return dropped
}

// project returns the factors of the point of the affine hull that is nearest to
// the origin. They solve G·factors = den, where G holds the dot products of the
// points written as (num, den).
func (ew *exactWolfe) project() []*big.Int {
	n := len(ew.points)
	system := make([][]*big.Int, n)
	for i, p := range ew.points {
		system[i] = make([]*big.Int, n+1)
		for j := i; j < n; j++ {
			g := ew.dot(p.num, ew.points[j].num)
			system[i][j] = g.Add(g, ew.times(p.den, ew.points[j].den))
		}
		system[i][n] = new(big.Int).Set(p.den)
	}
	return ew.solve(system)
}

// solve returns a positive multiple of the solution of a positive semidefinite
// system, given as its upper triangle and a last column, by Bareiss's
// elimination. An unknown whose row depends on earlier ones is 0.
func (work *budget) solve(system [][]*big.Int) []*big.Int {
	n := len(system)
	previous := one
	var a, b, remainder big.Int
	for k, top := range system {
		pivot := top[k]
		if pivot.Sign() == 0 {
			continue
		}
		for i := k + 1; i < n; i++ {
			for j, cell := range system[i][i:] {
				work.spend(150 + 6*words(pivot)*words(cell))
				a.Sub(a.Mul(pivot, cell), b.Mul(top[i], top[i+j]))
				cell.QuoRem(&a, previous, &remainder)
			}
		}
		previous = pivot
	}
	solution := make([]*big.Int, n)
	for i, row := range slices.Backward(system) {
		solution[i] = new(big.Int)
		if row[i].Sign() != 0 {
			solution[i] = work.divide(a.Sub(work.times(previous, row[n]), work.dot(row[i+1:n], solution[i+1:])), row[i])
		}
	}
	return solution
}

package proof

import (
	"math/big"
	"slices"
)

// descent is Wolfe's nearest-point method in whole numbers. Its current point is
// Σ factor·num / Σ factor·den, over the points of the corral.
type descent struct {
	body
	corners []corner
	points  []vector
	factors []*big.Int
}

// startAt keeps as many of the corners as make a corral.
func (b body) startAt(corners []corner) *descent {
	d := &descent{body: b, corners: slices.Clone(corners), points: b.points(corners)}
	for {
		if d.factors = d.project(); d.dropUnweighted() == 0 {
			return d
		}
	}
}

// descend finds the nearest point. It ends because each round comes strictly
// nearer, so that no corral comes twice.
func (d *descent) descend() approach {
	for {
		x, weights := d.current()
		if x.isZero() {
			return approach{corral: corral{d.corners, weights}, direction: x}
		}
		k := d.hindmost(x, x.length(d.width))
		p := d.point(k)
		if d.compare(ratio{d.dot(x.num, p.num), p.den}, ratio{d.dot(x.num, x.num), x.den}) >= 0 {
			return approach{corral{d.corners, weights}, x, d.along(x, p)}
		}
		d.corners, d.points, d.factors = append(d.corners, k), append(d.points, p), append(d.factors, new(big.Int))
		d.settle()
	}
}

func (d *descent) current() (x vector, weights []*big.Int) {
	whole := make([]vector, len(d.points))
	for i, p := range d.points {
		whole[i] = vector{p.num, one}
		weights = append(weights, d.times(d.factors[i], p.den))
	}
	return vector{d.combine(whole, d.factors).num, total(weights)}, weights
}

// settle moves towards the nearest point of the corners' affine hull. Where the
// way leaves their convex hull it stops, drops a corner and aims again.
func (d *descent) settle() {
	for {
		target := d.project()
		var stop ratio
		for i, t := range target {
			if t.Sign() >= 0 {
				continue
			}
			if r := (ratio{d.factors[i], new(big.Int).Neg(t)}); stop.num == nil || d.compare(r, stop) < 0 {
				stop = r
			}
		}
		if stop.num == nil {
			d.factors = target
			d.dropUnweighted()
			return
		}
		for i, t := range target {
			d.factors[i] = d.dot([]*big.Int{stop.den, stop.num}, []*big.Int{d.factors[i], t})
		}
		d.dropUnweighted()
	}
}

func (d *descent) dropUnweighted() (dropped int) {
	for i := len(d.factors) - 1; i >= 0; i-- {
		if d.factors[i].Sign() <= 0 {
			d.corners = slices.Delete(d.corners, i, i+1)
			d.points = slices.Delete(d.points, i, i+1)
			d.factors = slices.Delete(d.factors, i, i+1)
			dropped++
		}
	}
	return dropped
}

// project returns the factors of the point of the affine hull that is nearest to
// the origin. They solve G·factors = den, where G holds the dot products of the
// points written as (num, den).
func (d *descent) project() []*big.Int {
	n := len(d.points)
	system := make([][]*big.Int, n)
	for i, p := range d.points {
		system[i] = make([]*big.Int, n+1)
		for j := i; j < n; j++ {
			g := d.dot(p.num, d.points[j].num)
			system[i][j] = g.Add(g, d.times(p.den, d.points[j].den))
		}
		system[i][n] = new(big.Int).Set(p.den)
	}
	return d.solve(system)
}

// solve returns a positive multiple of the solution of a positive semidefinite
// system, given as its upper triangle and a last column, by Bareiss's
// elimination. An unknown whose row depends on earlier ones is 0.
func (m *meter) solve(system [][]*big.Int) []*big.Int {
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
				m.spend(150 + 6*words(pivot)*words(cell))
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
			solution[i] = m.over(a.Sub(m.times(previous, row[n]), m.dot(row[i+1:n], solution[i+1:])), row[i])
		}
	}
	return solution
}

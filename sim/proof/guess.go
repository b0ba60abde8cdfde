package proof

import (
	"math"
	"math/big"
	"slices"
)

// guess is what Wolfe's method finds in float64. Nothing rests on its being right.
type guess struct {
	corners []corner // at least one
	weights []float64
	closest []float64
	inside  bool // the origin seems to be in the body
}

type guesser struct {
	body
	view
	guess
	points [][]float64
	// The edges from the first point to the others are basis·triangle.
	basis, triangle [][]float64
	// Rows that were once hindmost in their part of the table are searched first.
	suspects []int
}

func (b body) guess(v view) *guesser {
	g := &guesser{body: b, view: v}
	start := corner{0, none}
	if b.paired {
		start = b.first
	}
	g.add(start, g.place(start))
	g.weights[0], g.closest = 1, g.points[0]
	const noise = 16 * epsilon
	for range 50 + 30*b.width {
		distance := math.Sqrt(dot(g.closest, g.closest))
		if g.inside = distance <= noise || len(g.corners) > b.width; g.inside {
			break
		}
		k, p, ok := g.cornerBefore(distance * (distance - float64(noise*g.spread())))
		if !ok {
			break
		}
		g.add(k, p)
		if g.settle(); !slices.Contains(g.corners, k) {
			break
		}
	}
	return g
}

// polish projects again, in the true view, with the corners rounded from paper:
// centring a large value leaves its float64 feature with few right digits.
func (g *guesser) polish() {
	unit := big.NewFloat(g.scale[0])
	for i, k := range g.corners {
		p := g.point(k)
		for j, num := range p.num {
			g.spend(500)
			g.points[i][j] = toFloat(mul(ratio{num, p.den}.float(), unit))
		}
	}
	g.basis, g.triangle = nil, nil
	g.settle()
}

// spread estimates the size of the terms in a row's distance along the nearest point.
func (g *guesser) spread() float64 {
	x, sum := g.closest, 0.0
	for j, f := range g.points[0] {
		sum += math.Abs(f * x[j])
	}
	return sum / math.Sqrt(dot(x, x))
}

func (g *guesser) place(k corner) []float64 {
	p := make([]float64, g.width)
	for _, i := range k {
		if i == none {
			continue
		}
		y := float64(g.space.Label(i))
		for j, f := range g.space.Features(i) {
			p[j] += float64(y * (f - g.centre[j]) * g.scale[j])
		}
		if g.bias {
			p[g.dim] += float64(y * g.lift)
		}
	}
	return p
}

// cornerBefore looks for a new corner whose dot product with the nearest point
// is below a level.
func (g *guesser) cornerBefore(level float64) (corner, []float64, bool) {
	x := g.closest
	w := make([]float64, g.dim)
	for j := range w {
		w[j] = x[j] * g.scale[j]
	}
	for _, everywhere := range []bool{false, true} {
		if everywhere {
			g.findSuspects(w)
		}
		best := newLowest()
		for _, i := range g.suspects {
			g.offer(&best, w, i)
		}
		if k, ok := g.cornerOf(best.example); ok && !slices.Contains(g.corners, k) {
			if p := g.place(k); dot(x, p) < level {
				return k, p, true
			}
		}
	}
	return corner{}, nil, false
}

func (g *guesser) cornerOf(lowest [2]int) (corner, bool) {
	if g.paired {
		return lowest, min(lowest[0], lowest[1]) != none
	}
	a, b := corner{max(lowest[0], lowest[1]), none}, corner{min(lowest[0], lowest[1]), none}
	if b[0] != none && dot(g.closest, g.place(b)) < dot(g.closest, g.place(a)) {
		return b, true
	}
	return a, a[0] != none
}

// lowestSoFar holds each class's example with the lowest score.
type lowestSoFar struct {
	example [2]int
	score   [2]float64
}

func newLowest() lowestSoFar {
	return lowestSoFar{[2]int{none, none}, [2]float64{math.Inf(1), math.Inf(1)}}
}

func (g *guesser) offer(best *lowestSoFar, w []float64, i int) {
	g.spend(g.rowCost())
	label := g.space.Label(i)
	if k, score := class(label), float64(label)*dot(w, g.space.Features(i)); score < best.score[k] {
		best.example[k], best.score[k] = i, score
	}
}

func (g *guesser) findSuspects(w []float64) {
	n := g.space.Len()
	part := 1 + n/(8*g.width)
	for from := 0; from < n; from += part {
		best := newLowest()
		for i := from; i < min(from+part, n); i++ {
			g.offer(&best, w, i)
		}
		for _, i := range best.example {
			if at, known := slices.BinarySearch(g.suspects, i); i != none && !known {
				g.suspects = slices.Insert(g.suspects, at, i)
			}
		}
	}
}

func (g *guesser) add(k corner, p []float64) {
	g.corners, g.points, g.weights = append(g.corners, k), append(g.points, p), append(g.weights, 0)
}

func (g *guesser) drop(i int) {
	g.corners, g.points, g.weights = slices.Delete(g.corners, i, i+1), slices.Delete(g.points, i, i+1), slices.Delete(g.weights, i, i+1)
	kept := min(max(i-1, 0), len(g.basis))
	g.basis, g.triangle = g.basis[:kept], g.triangle[:kept]
}

// settle is descent.settle in float64.
func (g *guesser) settle() {
	for {
		x, target := g.project()
		step, leaving := 1.0, none
		for i, t := range target {
			if t > 0 {
				continue
			}
			if s := g.weights[i] / (g.weights[i] - t); leaving == none || s < step {
				step, leaving = s, i
			}
		}
		if leaving == none || len(target) == 1 {
			g.closest, g.weights = x, target
			return
		}
		for i, t := range target {
			g.weights[i] += float64(step * (t - g.weights[i]))
		}
		g.drop(leaving)
	}
}

// project returns the nearest point of the corners' affine hull, and its weights.
func (g *guesser) project() (x, weights []float64) {
	for len(g.basis)+1 < len(g.points) {
		edge := slices.Clone(g.points[len(g.basis)+1])
		subtract(edge, 1, g.points[0])
		parts := g.orthogonalise(edge)
		length := math.Sqrt(dot(edge, edge))
		if !(length > 0) {
			g.drop(len(g.basis) + 1)
			continue
		}
		for j := range edge {
			edge[j] /= length
		}
		g.basis, g.triangle = append(g.basis, edge), append(g.triangle, append(parts, length))
	}
	x = slices.Clone(g.points[0])
	parts := g.orthogonalise(x)
	weights = make([]float64, len(g.points))
	weights[0] = 1
	for i, column := range slices.Backward(g.triangle) {
		share := parts[i] / column[i]
		subtract(parts[:i], share, column)
		weights[i+1] = -share
		weights[0] += share
	}
	return x, weights
}

// orthogonalise takes the basis out of v and returns how much of each it took.
// The second sweep keeps the direction of a remainder far shorter than v.
func (g *guesser) orthogonalise(v []float64) []float64 {
	parts := make([]float64, len(g.basis), len(g.basis)+1)
	for range 2 {
		for i, q := range g.basis {
			g.spend(10 + 3*g.width)
			part := dot(q, v)
			subtract(v, part, q)
			parts[i] += part
		}
	}
	return parts
}

func subtract(from []float64, times float64, v []float64) {
	v = v[:len(from)]
	for j := range from {
		from[j] -= float64(times * v[j])
	}
}

package proof

import (
	"math"
	"math/big"
	"slices"
)

// floatWolfe is Wolfe's nearest-point method in float64. What it finds is only an
// estimate, and a wrong one only costs time.
type floatWolfe struct {
	polytope
	rescaling
	vertices []vertex // at least one
	weights  []float64
	closest  []float64
	inside   bool // the origin seems to be in the polytope
	points   [][]float64
	// basis and triangle are the QR factors of the edges from the first point to the others.
	basis, triangle [][]float64
	// candidates are the rows that once scored lowest in their part of the table.
	// Searching them first saves most passes over the whole.
	candidates []int
}

func (poly polytope) solveInFloat(v rescaling) *floatWolfe {
	fw := &floatWolfe{polytope: poly, rescaling: v}
	start := vertex{0, none}
	if poly.paired {
		start = poly.first
	}
	fw.add(start, fw.rescaled(start))
	fw.weights[0] = 1
	fw.closest = fw.points[0]
	const noise = 16 * epsilon
	for range 50 + 30*poly.width {
		distance := math.Sqrt(dot(fw.closest, fw.closest))
		fw.inside = distance <= noise || len(fw.vertices) > poly.width
		if fw.inside {
			break
		}
		terms := 0.0 // The rounding error of a dot product is in proportion to the size of its terms.
		for j, f := range fw.points[0] {
			terms += math.Abs(f * fw.closest[j])
		}
		k, p, ok := fw.vertexBelow(distance * (distance - float64(noise*(terms/distance))))
		if !ok {
			break
		}
		fw.add(k, p)
		fw.minorCycle()
		if !slices.Contains(fw.vertices, k) {
			break
		}
	}
	return fw
}

// refine projects again with vertices that are rounded from their exact values,
// because centring a large input leaves its float64 feature with few right digits.
// It needs the uniformRescaling.
func (fw *floatWolfe) refine() {
	unit := big.NewFloat(fw.scale[0])
	for i, k := range fw.vertices {
		p := fw.point(k)
		for j, num := range p.num {
			fw.spend(500)
			fw.points[i][j] = toFloat(mul(ratio{num, p.den}.float(), unit))
		}
	}
	fw.basis, fw.triangle = nil, nil
	fw.minorCycle()
}

func (fw *floatWolfe) rescaled(k vertex) []float64 {
	p := make([]float64, fw.width)
	for _, i := range k {
		if i == none {
			continue
		}
		y := float64(fw.space.Label(i))
		for j, f := range fw.space.Features(i) {
			p[j] += float64(y * (f - fw.centre[j]) * fw.scale[j])
		}
		if fw.bias {
			p[fw.dim] += float64(y * fw.biasInput)
		}
	}
	return p
}

// vertexBelow looks for a new vertex whose dot product with the nearest point
// is below a level.
func (fw *floatWolfe) vertexBelow(level float64) (vertex, []float64, bool) {
	x := fw.closest
	w := make([]float64, fw.dim)
	for j := range w {
		w[j] = x[j] * fw.scale[j]
	}
	for _, everywhere := range []bool{false, true} {
		if everywhere {
			fw.findCandidates(w)
		}
		best := newLowest()
		for _, i := range fw.candidates {
			fw.offer(&best, w, i)
		}
		if k, ok := fw.vertexOf(best.example); ok && !slices.Contains(fw.vertices, k) {
			if p := fw.rescaled(k); dot(x, p) < level {
				return k, p, true
			}
		}
	}
	return vertex{}, nil, false
}

func (fw *floatWolfe) vertexOf(lowest [2]int) (vertex, bool) {
	if fw.paired {
		return lowest, min(lowest[0], lowest[1]) != none
	}
	a := vertex{max(lowest[0], lowest[1]), none}
	b := vertex{min(lowest[0], lowest[1]), none}
	if b[0] != none && dot(fw.closest, fw.rescaled(b)) < dot(fw.closest, fw.rescaled(a)) {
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

func (fw *floatWolfe) offer(best *lowestSoFar, w []float64, i int) {
	fw.spend(fw.rowCost())
	label := fw.space.Label(i)
	if k, score := class(label), float64(label)*dot(w, fw.space.Features(i)); score < best.score[k] {
		best.example[k], best.score[k] = i, score
	}
}

func (fw *floatWolfe) findCandidates(w []float64) {
	n := fw.space.Len()
	part := 1 + n/(8*fw.width)
	for from := 0; from < n; from += part {
		best := newLowest()
		for i := from; i < min(from+part, n); i++ {
			fw.offer(&best, w, i)
		}
		for _, i := range best.example {
			if at, known := slices.BinarySearch(fw.candidates, i); i != none && !known {
				fw.candidates = slices.Insert(fw.candidates, at, i)
			}
		}
	}
}

func (fw *floatWolfe) add(k vertex, p []float64) {
	fw.vertices = append(fw.vertices, k)
	fw.points = append(fw.points, p)
	fw.weights = append(fw.weights, 0)
}

func (fw *floatWolfe) drop(i int) {
	fw.vertices = slices.Delete(fw.vertices, i, i+1)
	fw.points = slices.Delete(fw.points, i, i+1)
	fw.weights = slices.Delete(fw.weights, i, i+1)
	kept := min(max(i-1, 0), len(fw.basis))
	fw.basis, fw.triangle = fw.basis[:kept], fw.triangle[:kept]
}

// minorCycle is exactWolfe.minorCycle in float64.
func (fw *floatWolfe) minorCycle() {
	for {
		x, target := fw.project()
		step, leaving := 1.0, none
		for i, t := range target {
			if t > 0 {
				continue
			}
			if s := fw.weights[i] / (fw.weights[i] - t); leaving == none || s < step {
				step, leaving = s, i
			}
		}
		if leaving == none || len(target) == 1 {
			fw.closest, fw.weights = x, target
			return
		}
		for i, t := range target {
			fw.weights[i] += float64(step * (t - fw.weights[i]))
		}
		fw.drop(leaving)
	}
}

// project returns the nearest point of the vertices' affine hull, and its weights.
func (fw *floatWolfe) project() (x, weights []float64) {
	for len(fw.basis)+1 < len(fw.points) {
		edge := slices.Clone(fw.points[len(fw.basis)+1])
		subtract(edge, 1, fw.points[0])
		parts := fw.orthogonalise(edge)
		length := math.Sqrt(dot(edge, edge))
		if !(length > 0) {
			fw.drop(len(fw.basis) + 1)
			continue
		}
		for j := range edge {
			edge[j] /= length
		}
		fw.basis = append(fw.basis, edge)
		fw.triangle = append(fw.triangle, append(parts, length))
	}
	x = slices.Clone(fw.points[0])
	parts := fw.orthogonalise(x)
	weights = make([]float64, len(fw.points))
	weights[0] = 1
	for i, column := range slices.Backward(fw.triangle) {
		share := parts[i] / column[i]
		subtract(parts[:i], share, column)
		weights[i+1] = -share
		weights[0] += share
	}
	return x, weights
}

// orthogonalise subtracts v's component along each basis vector, and returns their
// sizes. It sweeps twice, or rounding would spoil a remainder far shorter than v.
func (fw *floatWolfe) orthogonalise(v []float64) []float64 {
	parts := make([]float64, len(fw.basis), len(fw.basis)+1)
	for range 2 {
		for i, q := range fw.basis {
			fw.spend(10 + 3*fw.width)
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

// A rescaling turns a row into y·((x − centre)·scale, biasInput). No value is
// then above 1, so float64 cannot overflow.
type rescaling struct {
	centre, scale []float64
	biasInput     float64
}

// uniformRescaling scales all coordinates alike, so the nearest point stays the nearest.
func (poly polytope) uniformRescaling() rescaling {
	size := slices.Max(poly.maxAbs)
	if poly.paired || !poly.bias {
		return rescaling{make([]float64, poly.dim), slices.Repeat([]float64{inversePowerOfTwo(size)}, poly.dim), 0}
	}
	unit := inversePowerOfTwo(max(size, 1))
	return rescaling{make([]float64, poly.dim), slices.Repeat([]float64{unit}, poly.dim), unit}
}

// featureRescaling gives every feature the same range. That changes distances, but not
// which combinations of rows are 0.
func (poly polytope) featureRescaling() rescaling {
	v := rescaling{make([]float64, poly.dim), make([]float64, poly.dim), 1}
	for j, size := range poly.maxAbs {
		if poly.bias {
			v.centre[j] = float64(poly.low[j]/2) + float64(poly.high[j]/2)
			size = max(poly.high[j]-v.centre[j], leastMagnitude)
		}
		v.scale[j] = inversePowerOfTwo(size)
	}
	return v
}

package sim

import "math"

// This file is the fast path for two features in float64. It writes out the
// pieces of rule.go so that the weights stay in machine registers.

type planePoint struct{ x1, x2, y float64 }

func (s *Space) planePoints() []planePoint {
	if s.plane == nil {
		s.plane = make([]planePoint, s.Len())
		for i := range s.plane {
			s.plane[i] = planePoint{s.features[2*i], s.features[2*i+1], float64(s.Label(i))}
		}
	}
	return s.plane
}

// cannotOverflow reports whether so many steps are safe without a check on each.
func (e *floatEngine) cannotOverflow(steps int) bool {
	w := e.weights[current]
	maxAbs := e.space.maxAbs[0] + e.space.maxAbs[1] + 1
	size := math.Abs(w[0]) + math.Abs(w[1]) + math.Abs(w[2]) + e.rate*maxAbs*float64(steps)
	return size*maxAbs < 1e300
}

// sweep steps through points and returns the number of updates.
func (e *floatEngine) sweep(points []planePoint, rule Rule) (updates int) {
	w := e.weights[current]
	w1, w2, b := w[0], w[1], w[2]
	rate, biasRate := e.rate, e.rate
	if e.noBias {
		biasRate = 0
	}
	for i := range points {
		p := &points[i]
		agreement := p.y * (float64(w1*p.x1) + float64(w2*p.x2) + b)
		if agreement > 0 || rule == ZeroOne && agreement == 0 && p.y > 0 {
			continue
		}
		step := rate * p.y
		w1 += float64(step * p.x1)
		w2 += float64(step * p.x2)
		b += float64(biasRate * p.y)
		updates++
	}
	w[0], w[1], w[2] = w1, w2, b
	return updates
}

// countInPlane returns how many points come before the first that e cannot
// decide, and how many of those it answers wrongly.
func (e estimate) countInPlane(points []planePoint) (decided, wrong int) {
	w1, w2, b := e.weights[0], e.weights[1], e.weights[2]
	for i := range points {
		p := &points[i]
		agreement := p.y * (float64(w1*p.x1) + float64(w2*p.x2) + b)
		if size := math.Abs(agreement); !(size > e.maxError && size <= math.MaxFloat64) {
			return i, wrong
		}
		wrong += negative(agreement)
	}
	return len(points), wrong
}

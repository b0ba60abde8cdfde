package sim

import "math"

// The fast path: float64 steps in listed order over two features, with the
// weights in machine registers. Tests hold it to the plain path, bit for bit.

type planePoint struct{ x1, x2, y float64 }

func (s *Space) planePoints() []planePoint {
	if s.plane == nil {
		plane, features := make([]planePoint, s.Len()), s.features
		for i := range plane {
			plane[i] = planePoint{features[2*i], features[2*i+1], float64(s.Label(i))}
		}
		s.plane = plane
	}
	return s.plane
}

// cannotOverflow reports whether so many steps are safe without a check on each.
func (e *floatEngine) cannotOverflow(steps int) bool {
	w, reach := e.weights[current], e.space.reach[0]+e.space.reach[1]+1
	size := math.Abs(w[0]) + math.Abs(w[1]) + math.Abs(w[2]) + e.rate*reach*float64(steps)
	return size*reach < 1e300
}

// sweep steps through points and returns the number of updates.
func (e *floatEngine) sweep(points []planePoint, rule Rule) (updates int) {
	w := e.weights[current]
	w1, w2, b, rate, biasRate := w[0], w[1], w[2], e.rate, e.biasRate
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

// countInPlane is countUntilDoubt over two features. It counts the wrong answers.
func (e estimate) countInPlane(points []planePoint) (decided, wrong int) {
	w1, w2, b, doubt := e.weights[0], e.weights[1], e.weights[2], e.doubt
	for i := range points {
		p := &points[i]
		agreement := p.y * (float64(w1*p.x1) + float64(w2*p.x2) + b)
		if size := math.Abs(agreement); !(size > doubt && size <= math.MaxFloat64) {
			return i, wrong
		}
		wrong += negative(agreement)
	}
	return len(points), wrong
}

package sim

import "math"

// This file is the fast path for float64 with any number of features but two. One sum from
// left to right must wait for each addition, so it makes four side by side. Each keeps
// the order of rule.go, and so its bits.

// lanes is how many examples are scored together.
const lanes = 4

// cannotOverflow reports whether so many steps are safe without a check on each.
func (e *floatEngine) cannotOverflow(steps int) bool {
	reach, size := 1.0, 0.0 // These bound the sums of the magnitudes of an example's features, and of the weights.
	for _, maxAbs := range e.space.maxAbs {
		reach += maxAbs
	}
	for _, w := range e.weights[current] {
		size += math.Abs(w)
	}
	return (size+e.rate*reach*float64(steps))*reach < 1e300
}

// sweep steps through the examples from one to before another, and returns the number of updates.
func (e *floatEngine) sweep(from, to int, settings *Settings) (updates int) {
	s := e.space
	if s.dim == 2 {
		return e.sweepPlane(s.planePoints()[from:to], settings)
	}
	w, b := e.weights[current][:s.dim], e.weights[current][s.dim]
	for i := from; i < to; {
		var scores [lanes]float64
		count := lanes
		if i+lanes <= to {
			scores[0], scores[1], scores[2], scores[3] = scoreFour(w, b, s.features[i*s.dim:])
		} else {
			scores[0], count = score(w, b, s.Features(i)), 1
		}
		for _, score := range scores[:count] {
			example, label := i, s.Label(i)
			i++
			if settings.Rule.updates(label, score-float64(float64(label)*settings.Margin), settings.Tie) {
				if corrected := correct(w, b, s.Features(example), label, e.rate); e.learnsBias {
					b = corrected
				}
				updates++
				break // The scores that are left were for the old weights.
			}
		}
	}
	e.weights[current][s.dim] = b
	return updates
}

// scoreFour is score for the first four rows of a table of features.
func scoreFour(w []float64, b float64, rows []float64) (s0, s1, s2, s3 float64) {
	dim := len(w)
	x0, x1, x2, x3 := rows[:dim], rows[dim:][:dim], rows[2*dim:][:dim], rows[3*dim:][:dim]
	for j, weight := range w {
		s0 += float64(weight * x0[j])
		s1 += float64(weight * x1[j])
		s2 += float64(weight * x2[j])
		s3 += float64(weight * x3[j])
	}
	return s0 + b, s1 + b, s2 + b, s3 + b
}

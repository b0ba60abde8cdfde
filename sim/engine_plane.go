package sim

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

// sweepPlane steps through points and returns the number of updates.
func (e *floatEngine) sweepPlane(points []planePoint, settings *Settings) (updates int) {
	w := e.weights[current]
	w1, w2, b := w[0], w[1], w[2]
	rate, biasRate := e.rate, e.rate
	if !e.learnsBias {
		biasRate = 0
	}
	margin, spared := settings.Margin, 0.0 // The class with the label spared is not corrected at a score of 0.
	if settings.Rule != PlusMinus {
		spared = float64(settings.Tie.answer(0))
	}
	for i := range points {
		p := &points[i]
		agreement := p.y * (float64(w1*p.x1) + float64(w2*p.x2) + b)
		if agreement > margin || agreement == 0 && p.y == spared {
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

// agreeInPlane is Space.agree for two features.
func agreeInPlane(into, weights []float64, points []planePoint) {
	w1, w2, b := weights[0], weights[1], weights[2]
	points = points[:len(into)]
	for k := range into {
		p := &points[k]
		into[k] = p.y * (float64(w1*p.x1) + float64(w2*p.x2) + b)
	}
}

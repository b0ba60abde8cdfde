package sim

// This file is the fast path for float64 where most features are 0, as a picture's blank cells
// and a window's detectors are. It leaves them out. Adding 0 changes no bit of any number
// but −0, which no sum or weight here can be.

// A term is a feature that is not 0.
type term struct {
	j     int
	value float64
}

// sparse reports whether at most a third of the features are not 0. With more, sweepWide is faster.
func (s *Space) sparse() bool { return 3*s.nonZeros <= len(s.features) }

// sparseRows returns each example's terms, in the order of the features.
func (s *Space) sparseRows() [][]term {
	if s.terms == nil {
		s.terms = make([][]term, s.Len())
		all := make([]term, 0, s.nonZeros)
		for i := range s.terms {
			start := len(all)
			for j, f := range s.Features(i) {
				if f != 0 {
					all = append(all, term{j, f})
				}
			}
			s.terms[i] = all[start:]
		}
	}
	return s.terms
}

// sweepSparse steps through the examples from one to before another, and returns the number of updates.
func (e *floatEngine) sweepSparse(from, to int, settings *Settings) (updates int) {
	s, rows := e.space, e.space.sparseRows()
	w, b := e.weights[current][:s.dim], e.weights[current][s.dim]
	for i := from; i < to; i++ {
		sum, label := 0.0, s.Label(i)
		for _, t := range rows[i] {
			sum += float64(w[t.j] * t.value)
		}
		if !settings.updates(label, sum+b) {
			continue
		}
		step := float64(e.rate * float64(label))
		for _, t := range rows[i] {
			w[t.j] += float64(step * t.value)
		}
		if e.learnsBias {
			b += step
		}
		updates++
	}
	e.weights[current][s.dim] = b
	return updates
}

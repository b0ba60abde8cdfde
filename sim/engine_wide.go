package sim

// This file is the fast path for float64 with any number of features but two. One sum from
// left to right must wait for each addition, so it makes four side by side. Each keeps
// the order of rule.go, and so its bits.

// lanes is how many examples are scored together.
const lanes = 4

// A block holds four examples, feature by feature. A table too large for the processor's
// caches is then read as one stream, which is faster than four rows at once.
type block [][lanes]float64

// blockOf returns the block that holds example i, in the lane i%lanes. The last is filled up with zeros.
func (s *Space) blockOf(i int) block {
	if s.blocks == nil {
		s.blocks = make(block, (s.Len()+lanes-1)/lanes*s.dim)
		for k := range s.Len() {
			into := s.blocks[k/lanes*s.dim:]
			for j, f := range s.Features(k) {
				into[j][k%lanes] = f
			}
		}
	}
	return s.blocks[i/lanes*s.dim:][:s.dim]
}

// sweepWide steps through the examples from one to before another, and returns the number of updates.
func (e *floatEngine) sweepWide(from, to int, settings *Settings) (updates int) {
	s := e.space
	w, b := e.weights[current][:s.dim], e.weights[current][s.dim]
	sums := s.blockOf(from).sums(w) // These are always of example i's block, under the current weights.
	for i := from; i < to; i++ {
		label, next := s.Label(i), min(i+1, to-1)
		switch {
		case settings.updates(label, sums[i%lanes]+b):
			step := float64(e.rate * float64(label))
			sums = s.blockOf(next).sumsAfter(w, step, s.blockOf(i), i%lanes)
			if e.learnsBias {
				b += step
			}
			updates++
		case next/lanes > i/lanes:
			sums = s.blockOf(next).sums(w)
		}
	}
	e.weights[current][s.dim] = b
	return updates
}

// sums returns each lane's score without the bias.
func (x block) sums(w []float64) [lanes]float64 {
	var s0, s1, s2, s3 float64
	x = x[:len(w)]
	for j, weight := range w {
		f := &x[j]
		s0 += float64(weight * f[0])
		s1 += float64(weight * f[1])
		s2 += float64(weight * f[2])
		s3 += float64(weight * f[3])
	}
	return [lanes]float64{s0, s1, s2, s3}
}

// sumsAfter adds step times one lane of a block to w, and returns x's sums under the new w.
// One loop does both, so that the correction is made while the sums wait.
func (x block) sumsAfter(w []float64, step float64, mistake block, lane int) [lanes]float64 {
	var s0, s1, s2, s3 float64
	x, mistake = x[:len(w)], mistake[:len(w)]
	lane &= lanes - 1 // This spares a check of the index in the loop.
	for j := range w {
		weight, f := w[j]+float64(step*mistake[j][lane]), &x[j]
		w[j] = weight
		s0 += float64(weight * f[0])
		s1 += float64(weight * f[1])
		s2 += float64(weight * f[2])
		s3 += float64(weight * f[3])
	}
	return [lanes]float64{s0, s1, s2, s3}
}

package sim

// This file is the whole perceptron. A Run calls the same pieces, and tests hold
// each of its orders, arithmetics, learners and fast paths to what they give.

// Learn is the perceptron's learning rule in its plainest form. From zero weights
// it goes through the examples, and corrects the weights at each mistake, until
// an epoch has none or maxEpochs are done. Unlike a [Run] it checks nothing:
// there must be at least one example, and all must have the same length.
// The rules that have a slope are in package slope.
func Learn(examples []Example, rule Rule, rate float64, maxEpochs int) (w []float64, b float64, converged bool) {
	w = make([]float64, len(examples[0].X))
	for range maxEpochs {
		updates := 0
		for _, e := range examples {
			if rule.updates(e.Label, score(w, b, e.X), TiePositive) {
				b = correct(w, b, e.X, e.Label, rate*rule.gain())
				updates++
			}
		}
		if updates == 0 {
			return w, b, true
		}
	}
	return w, b, false
}

// score returns w1·x1 + w2·x2 + … + b, summed in that order. Writing float64(…)
// round a product stops the compiler from fusing it with the addition, which
// would change the last bit on some processors.
func score(w []float64, b float64, x []float64) float64 {
	sum := 0.0
	for j := range x {
		sum += float64(w[j] * x[j])
	}
	return sum + b
}

// answer returns the class, +1 or −1, that the perceptron gives for a score.
func (t Tie) answer(score float64) int {
	if score > 0 || score == 0 && t == TiePositive {
		return 1
	}
	return -1
}

// updates reports whether the rule corrects an example with this label and score.
func (r Rule) updates(label int, score float64, tie Tie) bool {
	if r == PlusMinus {
		return float64(label)*score <= 0
	}
	return tie.answer(score) != label
}

// correct moves the score of x towards its label. It changes w and returns the new b.
func correct(w []float64, b float64, x []float64, label int, rate float64) float64 {
	step := float64(rate * float64(label))
	for j := range x {
		w[j] += float64(step * x[j])
	}
	return b + step
}

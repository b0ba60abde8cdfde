package sim_test

import (
	"math/big"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/splitmix"
)

// A reference is the perceptron under every convention, written as a course would
// define it, on fractions. It shares no code with a Run but the seeded generator.
type reference struct {
	sim.Settings
	inputs [][]*big.Rat // each ends in the bias's input
	labels []int

	w, pocket, total, batch []*big.Rat // the bias last
	batchHasMistake         bool
	steps, updates, epochs  int
	lastUpdate              int // the step that made it
	converged               bool
}

func ratsOf(w sim.Weights) (all []*big.Rat) {
	for _, n := range append(slices.Clip(w.W), w.B) {
		all = append(all, n.Rat())
	}
	return all
}

func sameRats(a, b []*big.Rat) bool {
	return slices.EqualFunc(a, b, func(x, y *big.Rat) bool { return x.Cmp(y) == 0 })
}

func scaled(k *big.Rat, v []*big.Rat) (product []*big.Rat) {
	for _, r := range v {
		product = append(product, new(big.Rat).Mul(k, r))
	}
	return product
}

func added(a, b []*big.Rat) (sum []*big.Rat) {
	for j := range a {
		sum = append(sum, new(big.Rat).Add(a[j], b[j]))
	}
	return sum
}

func newReference(space *sim.Space, settings sim.Settings, start sim.Weights) *reference {
	f := &reference{Settings: settings, w: ratsOf(start)}
	for i := range space.Len() {
		f.inputs = append(f.inputs, append(space.Exact(i), big.NewRat(1, 1)))
		f.labels = append(f.labels, space.Label(i))
	}
	f.pocket, f.total = f.w, scaled(new(big.Rat), f.w)
	f.batch = f.total
	return f
}

func (f *reference) score(w []*big.Rat, i int) *big.Rat {
	sum := new(big.Rat)
	for j, x := range f.inputs[i] {
		sum.Add(sum, new(big.Rat).Mul(w[j], x))
	}
	return sum
}

func (f *reference) answer(w []*big.Rat, i int) int {
	if sign := f.score(w, i).Sign(); sign != 0 {
		return sign
	}
	return map[sim.Tie]int{sim.TiePositive: 1, sim.TieNegative: -1}[f.Tie]
}

func (f *reference) correct(w []*big.Rat) (count int) {
	for i, y := range f.labels {
		if f.answer(w, i) == y {
			count++
		}
	}
	return count
}

// factor is what the rule multiplies η·x by.
func (f *reference) factor(i int) int {
	y, answer := f.labels[i], f.answer(f.w, i)
	switch agreement := new(big.Rat).Mul(big.NewRat(int64(y), 1), f.score(f.w, i)); {
	case f.Rule == sim.ZeroOne:
		return (y+1)/2 - (answer+1)/2
	case f.Rule == sim.SignedError:
		return y - answer
	case agreement.Cmp(sim.Float(f.Margin).Rat()) <= 0:
		return y
	}
	return 0
}

func (f *reference) correction(i int) []*big.Rat {
	c := scaled(new(big.Rat).Mul(sim.Float(f.Rate).Rat(), big.NewRat(int64(f.factor(i)), 1)), f.inputs[i])
	if f.NoBias || f.FixedBias {
		c[len(c)-1] = new(big.Rat)
	}
	return c
}

func (f *reference) picksMistakes() bool {
	return f.Order == sim.FirstMistake || f.Order == sim.RandomMistake
}

// next returns the next example, or −1 if the order picks mistakes and there is none.
func (f *reference) next() int {
	n := len(f.labels)
	var mistakes []int
	for i := 0; i < n && f.picksMistakes(); i++ {
		if f.factor(i) != 0 {
			mistakes = append(mistakes, i)
		}
	}
	switch {
	case f.picksMistakes() && len(mistakes) == 0:
		return -1
	case f.Order == sim.FirstMistake:
		return mistakes[0]
	case f.Order == sim.RandomMistake:
		stream := splitmix.New(f.Seed, uint64(f.steps))
		return mistakes[stream.Below(len(mistakes))]
	case f.Order == sim.Shuffled:
		permutation, stream := make([]int, n), splitmix.New(f.Seed, uint64(f.steps/n))
		stream.Permute(permutation)
		return permutation[f.steps%n]
	}
	return f.steps % n
}

func (f *reference) step(i int) {
	n := len(f.labels)
	f.steps++
	f.batch, f.batchHasMistake = added(f.batch, f.correction(i)), f.batchHasMistake || f.factor(i) != 0
	if f.batchHasMistake && (f.Order != sim.Batch || f.steps%n == 0) {
		f.w = added(f.w, f.batch)
		f.batch, f.batchHasMistake = scaled(new(big.Rat), f.w), false
		f.updates, f.lastUpdate = f.updates+1, f.steps
		if f.correct(f.w) > f.correct(f.pocket) {
			f.pocket = f.w
		}
	}
	f.total = added(f.total, f.w)
	f.epochs = f.steps / n
	f.converged = f.steps%n == 0 && f.lastUpdate <= f.steps-n
	if f.next() < 0 {
		f.converged, f.epochs = true, (f.steps+n-1)/n
	}
}

func (f *reference) result() []*big.Rat {
	switch f.Learner {
	case sim.Pocket:
		return f.pocket
	case sim.Averaged:
		return scaled(big.NewRat(1, int64(f.steps)), f.total)
	}
	return f.w
}

package match

import (
	"math"
	"slices"
)

// Kind is how a run's weights stand to the answer.
type Kind string

// The kinds. All but Same are near misses.
const (
	Same        Kind = "same"
	FlippedBias Kind = "flipped-bias"
	Swapped     Kind = "swapped-weights"
	BiasFirst   Kind = "bias-first"
	BiasLast    Kind = "bias-last"
	Multiple    Kind = "multiple"
)

// closeness is how much rounding it takes to turn a run's number into a typed one.
type closeness int

const (
	equal   closeness = iota // They differ only by float64's own errors.
	rounded                  // The run's number rounds to the digits that were typed.
	coarse                   // It does, but they are a whole number of one digit, which books seldom round to.
	apart
)

// A target is a typed number, and the greatest difference from it at each closeness.
type target struct {
	value  float64
	within [apart]float64
	// halfUp is the size from which a value is a half, and rounds to the next digit both away from zero and to even.
	halfUp float64
}

func (t *target) compare(value float64) closeness {
	difference := math.Abs(value - t.value)
	switch {
	case !(difference <= t.within[coarse]), math.Abs(value) > t.halfUp:
		return apart
	case difference <= t.within[equal]:
		return equal
	case difference <= t.within[rounded]:
		return rounded
	}
	return coarse
}

// A comparer holds an answer against weights that are listed with the bias last.
type comparer struct {
	targets   []target
	largest   int  // This is the index of the largest target, from which a multiple is worked out.
	biasFirst bool // The answer was read with the bias first.
	seesNoise bool // The answer has so many digits that float64's own errors show in them.
	spare     []float64
}

func newComparer(a Answer) *comparer {
	c := &comparer{biasFirst: a.biasFirst, spare: make([]float64, len(a.numbers))}
	for j, n := range a.numbers {
		if math.Abs(n.value) > math.Abs(a.numbers[c.largest].value) {
			c.largest = j
		}
	}
	noise := max(1e-9*math.Abs(a.numbers[c.largest].value), 1e-15)
	for _, n := range a.numbers {
		t := target{n.value, [apart]float64{noise, noise, noise}, math.Inf(1)}
		if n.unit > 0 {
			half := n.unit/2*(1+1e-9) + 1e-15*math.Abs(n.value)
			t.within = [apart]float64{min(noise, half), half, half}
			if half > noise && math.Mod(math.Round(n.value/n.unit), 2) != 0 {
				t.halfUp = math.Abs(n.value) + n.unit/2*(1-1e-9) - 1e-15*math.Abs(n.value)
			}
			c.seesNoise = c.seesNoise || half < noise
			if n.unit == 1 && math.Abs(n.value) < 10 {
				t.within[rounded] = half / 10
			}
		}
		c.targets = append(c.targets, t)
	}
	return c
}

// compare returns the closeness of the number that is furthest off.
func (c *comparer) compare(weights []float64) closeness {
	worst := equal
	for j := 0; j < len(weights) && worst < apart; j++ {
		worst = max(worst, c.targets[j].compare(weights[j]))
	}
	return worst
}

// A likeness is a way in which weights are like the answer.
type likeness struct {
	Kind Kind
	// Factor times the weights is the answer, if the Kind is Multiple.
	Factor float64
	// Pair is the indices of the weights that changed places, if the Kind is Swapped.
	Pair      [2]int
	closeness closeness
}

// liken returns the closest likeness, or false if there is none. It runs after every
// update of every run, so each test gives up at the first number that is off.
func (c *comparer) liken(weights []float64) (likeness, bool) {
	same := c.compare(weights)
	if same <= rounded {
		return likeness{Kind: Same, closeness: same}, true
	}
	bias := len(weights) - 1
	fits := func(j int, value float64) bool { return c.targets[j].compare(value) <= rounded }
	if fits(bias, -weights[bias]) && c.fitsAs(weights[:bias], []float64{-weights[bias]}) {
		return likeness{Kind: FlippedBias}, true
	}
	if pair, found := c.swap(weights[:bias]); found && fits(bias, weights[bias]) {
		return likeness{Kind: Swapped, Pair: pair}, true
	}
	if !c.biasFirst && fits(0, weights[bias]) && c.fitsAs(weights[bias:], weights[:bias]) {
		return likeness{Kind: BiasFirst}, true
	}
	if c.biasFirst && fits(bias, weights[0]) && c.fitsAs(weights[1:], weights[:1]) {
		return likeness{Kind: BiasLast}, true
	}
	if factor, found := c.multiple(weights); found {
		return likeness{Kind: Multiple, Factor: factor}, true
	}
	return likeness{Kind: Same, closeness: same}, same == coarse
}

// fitsAs reports whether two lists, one after the other, round to the answer.
func (c *comparer) fitsAs(first, second []float64) bool {
	return c.compare(append(append(c.spare[:0], first...), second...)) <= rounded
}

// swap finds two weights that fit each other's places, while all the rest fit their own.
func (c *comparer) swap(weights []float64) (pair [2]int, found bool) {
	off := 0
	for j, w := range weights {
		if c.targets[j].compare(w) <= rounded {
			continue
		}
		if off == len(pair) {
			return pair, false
		}
		pair[off] = j
		off++
	}
	i, j := pair[0], pair[1]
	return pair, off == 2 && max(c.targets[i].compare(weights[j]), c.targets[j].compare(weights[i])) <= rounded
}

// multiple finds a factor that turns the weights into the answer. A free factor fits few
// digits by chance, so rounding is allowed only if the largest number has three or more.
func (c *comparer) multiple(weights []float64) (factor float64, found bool) {
	largest := &c.targets[c.largest]
	factor = largest.value / weights[c.largest]
	if factor == 0 || !(math.Abs(factor) < 1e9) {
		return 0, false
	}
	allowed := equal
	if 199*largest.within[rounded] < math.Abs(largest.value) {
		allowed = rounded
	}
	for j, w := range weights {
		if t := &c.targets[j]; !(math.Abs(factor*w-t.value) <= t.within[allowed]) { // The factor is rounded too, so a half may go either way.
			return 0, false
		}
	}
	return factor, true
}

// nearKinds lists the near misses in the order in which equally simple ones are shown.
var nearKinds = []Kind{FlippedBias, Swapped, BiasFirst, BiasLast, Multiple}

func (k Kind) rank() int { return slices.Index(nearKinds, k) }

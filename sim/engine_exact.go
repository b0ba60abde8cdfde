package sim

import (
	"math"
	"math/big"
	"slices"
)

// exactEngine keeps every weight as a whole number over one denominator, so a
// step reduces no fraction. That is over ten times faster than big.Rat. Each weight
// is kept multiplied by its feature's Divisor, so a correction is a multiple of a
// Whole row, and the denominator stays short however many features there are.
type exactEngine struct {
	space       *Space
	rate        *big.Rat // a correction is rate·label·x
	moving      int      // how many of a register's values an update changes: all, or all but the bias
	divisors    []divisor
	denominator big.Int
	weights     [registers][]big.Int
	sum, term   big.Int // scratch space
	// A row whose denominator is multiplierFor becomes a correction when its
	// numerators are multiplied by multiplier. Most rows share a denominator.
	multiplier, multiplierFor big.Int
	rough                     estimate // the current weights in float64, which settle most signs
	fresh                     bool     // rough is up to date
	isZero                    bool     // all the current weights are 0
}

// A divisor is a Space's Divisor in the forms that the engine needs.
type divisor struct {
	exact, square *big.Rat
	rough         float64 // NaN if float64 cannot hold it to full precision
	bits          int     // its logarithm to base 2, give or take one
}

func newDivisor(exact *big.Rat) divisor {
	d := divisor{exact: exact, square: new(big.Rat).Mul(exact, exact), bits: exact.Num().BitLen() - exact.Denom().BitLen()}
	d.rough, _ = exact.Float64()
	if d.bits < -1000 || d.bits > 1000 {
		d.rough = math.NaN()
	}
	return d
}

func newExactEngine(space *Space, settings Settings) *exactEngine {
	e := &exactEngine{space: space, rate: decimal(settings.Rate), moving: space.dim}
	e.rate.Mul(e.rate, decimal(settings.Rule.gain()))
	if settings.learnsBias() {
		e.moving++
	}
	e.divisors = slices.Repeat([]divisor{newDivisor(big.NewRat(1, 1))}, space.dim+1)
	if space.featureMap.Scale == Standardise {
		for j := range space.dim {
			e.divisors[j] = newDivisor(space.Divisor(j))
		}
	}
	e.denominator.SetInt64(1)
	e.rough = estimate{weights: make([]float64, space.dim+1), multiple: 1}
	for r := range e.weights {
		e.weights[r] = make([]big.Int, space.dim+1)
	}
	return e
}

func (e *exactEngine) estimate() estimate {
	if !e.fresh {
		e.refresh()
	}
	return e.rough
}

func (e *exactEngine) refresh() {
	e.fresh, e.isZero = true, true
	for j := range e.rough.weights {
		numerator, _ := e.weights[current][j].Float64()
		e.rough.weights[j] = numerator / e.divisors[j].rough
		e.isZero = e.isZero && numerator == 0
	}
	e.rough.maxError = e.space.maxError(e.rough.weights)
}

// appendRough appends a register's values, each multiplied by the denominator, and so reduces no fraction.
func (e *exactEngine) appendRough(list []float64, r register) []float64 {
	for j := range e.weights[r] {
		numerator, _ := e.weights[r][j].Float64()
		list = append(list, numerator/e.divisors[j].rough)
	}
	return list
}

func (e *exactEngine) score(i int, threshold float64) (float64, bool) {
	if !e.fresh {
		e.refresh()
	}
	if e.isZero {
		return -threshold, true
	}
	level, maxError := e.rough.level(threshold)
	if s := e.rough.score(e.space.Features(i)) - level; math.Abs(s) > maxError {
		return s, true
	}
	return e.signOnPaper(i, threshold), true
}

// signOnPaper returns the sign of example i's score less a threshold.
func (e *exactEngine) signOnPaper(i int, threshold float64) float64 {
	// The score is sum/over, divided by the denominators of the weights and of the row.
	w, row := e.weights[current], e.space.cachedWhole(i)
	sum, over := e.sum.SetInt64(0), big.NewInt(1)
	for j := range row {
		e.term.Mul(&w[j], &row[j])
		if e.space.featureMap.Scale == Standardise {
			square := e.divisors[j].square
			e.term.Mul(&e.term, square.Denom()).Mul(&e.term, over)
			sum.Mul(sum, square.Num())
			over.Mul(over, square.Num())
		}
		sum.Add(sum, &e.term)
	}
	if threshold != 0 {
		t := decimal(threshold)
		e.term.Mul(over, &e.denominator).Mul(&e.term, &row[e.space.dim]).Mul(&e.term, t.Num())
		sum.Sub(sum.Mul(sum, t.Denom()), &e.term)
	}
	return float64(sum.Sign())
}

func (e *exactEngine) correct(to register, i int) bool {
	row := e.space.cachedWhole(i)
	if over := &row[e.space.dim]; over.Cmp(&e.multiplierFor) != 0 {
		divisor := e.term.Mul(over, e.rate.Denom())
		if _, rest := e.multiplier.QuoRem(&e.denominator, divisor, &e.sum); rest.Sign() != 0 {
			e.extendDenominator(divisor)
			e.multiplier.Quo(&e.denominator, divisor)
		}
		e.multiplier.Set(e.term.Mul(&e.multiplier, e.rate.Num()))
		e.multiplierFor.Set(over)
	}
	e.addRow(to, row, e.space.Label(i))
	if e.overflows(to) {
		e.addRow(to, row, -e.space.Label(i))
		return false
	}
	return true
}

// overflows reports whether a register has left float64's range, in which it is shown and saved.
func (e *exactEngine) overflows(r register) bool {
	for j := range e.weights[r] {
		if e.weights[r][j].BitLen()-e.denominator.BitLen()-e.divisors[j].bits > 1020 {
			if f, _ := e.value(r, j).Float64(); !finite(f) {
				return true
			}
		}
	}
	return false
}

func (e *exactEngine) addRow(to register, row []big.Int, direction int) {
	w := e.change(to)
	for j := range e.moving {
		e.term.Mul(&e.multiplier, &row[j])
		if direction > 0 {
			w[j].Add(&w[j], &e.term)
		} else {
			w[j].Sub(&w[j], &e.term)
		}
	}
}

// change returns a register's numerators to a caller that will change them.
func (e *exactEngine) change(r register) []big.Int {
	e.fresh = e.fresh && r != current
	return e.weights[r]
}

// extendDenominator grows the denominator to a multiple of divisor.
func (e *exactEngine) extendDenominator(divisor *big.Int) {
	factor := missingFactor(&e.denominator, divisor)
	if factor.BitLen() == 1 {
		return // The factor is 1.
	}
	e.denominator.Mul(&e.denominator, factor)
	e.rough.multiple, _ = e.denominator.Float64()
	e.multiplierFor.SetInt64(0)
	for r := range registers {
		w := e.change(r)
		for j := range w {
			w[j].Mul(&w[j], factor)
		}
	}
}

func (e *exactEngine) add(to, from register) bool {
	sum := e.change(to)
	for j := range sum {
		sum[j].Add(&sum[j], &e.weights[from][j])
	}
	if !e.overflows(to) {
		return true
	}
	for j := range sum {
		sum[j].Sub(&sum[j], &e.weights[from][j])
	}
	return false
}

func (e *exactEngine) copy(to, from register) {
	w := e.change(to)
	for j := range w {
		w[j].Set(&e.weights[from][j])
	}
}

func (e *exactEngine) equals(r register) bool {
	return slices.EqualFunc(e.weights[r], e.weights[current], func(a, b big.Int) bool { return a.Cmp(&b) == 0 })
}

func (e *exactEngine) load(r register, w Weights) {
	for j, n := range w.all() {
		value := n.Rat()
		value.Mul(value, e.divisors[j].exact)
		e.extendDenominator(value.Denom())
		numeratorOver(&e.change(r)[j], value, &e.denominator)
	}
}

func (e *exactEngine) value(r register, j int) *big.Rat {
	d := e.divisors[j].exact
	return new(big.Rat).SetFrac(new(big.Int).Mul(&e.weights[r][j], d.Denom()), new(big.Int).Mul(&e.denominator, d.Num()))
}

func (e *exactEngine) read(r register) Weights {
	all := make([]Number, len(e.weights[r]))
	for j := range all {
		all[j] = Fraction(e.value(r, j))
	}
	return weightsOf(all)
}

package sim

import (
	"math"
	"math/big"
	"slices"
)

// exactEngine keeps every weight as a whole number over one denominator, so a
// step reduces no fraction. That is over ten times faster than big.Rat.
type exactEngine struct {
	space       *Space
	rate        *big.Rat
	moving      int // how many of a register's values an update changes: all, or all but the bias
	denominator big.Int
	weights     [registers][]big.Int
	sum, term   big.Int // scratch space
	// A row whose denominator is multiplierFor becomes a correction when its
	// numerators are multiplied by multiplier. Most rows share a denominator.
	multiplier, multiplierFor big.Int
	rough                     estimate // the current numerators in float64, which settle most signs
	fresh                     bool     // rough is up to date
	isZero                    bool     // all the current weights are 0
}

// wholeRow returns an example's features, followed by the bias's input of 1, as
// numerators over one denominator. The last numerator is thus that denominator.
func (s *Space) wholeRow(i int) []big.Int {
	if s.wholeRows == nil {
		s.wholeRows = make([][]big.Int, s.Len())
	}
	if s.wholeRows[i] == nil {
		features := s.Exact(i)
		row := make([]big.Int, s.dim+1)
		denominator := row[s.dim].SetInt64(1)
		for _, f := range features {
			denominator.Mul(denominator, missingFactor(denominator, f.Denom()))
		}
		for j, f := range features {
			numeratorOver(&row[j], f, denominator)
		}
		s.wholeRows[i] = row
	}
	return s.wholeRows[i]
}

// missingFactor returns the least number that makes n a multiple of divisor.
func missingFactor(n, divisor *big.Int) *big.Int {
	factor := new(big.Int).GCD(nil, nil, n, divisor)
	return factor.Quo(divisor, factor)
}

func numeratorOver(into *big.Int, r *big.Rat, denominator *big.Int) {
	into.Quo(denominator, r.Denom()).Mul(into, r.Num())
}

func newExactEngine(space *Space, settings Settings) *exactEngine {
	e := &exactEngine{space: space, rate: decimal(settings.Rate), moving: space.dim + 1}
	if settings.NoBias {
		e.moving--
	}
	e.denominator.SetInt64(1)
	e.rough.weights = make([]float64, space.dim+1)
	for r := range e.weights {
		e.weights[r] = make([]big.Int, space.dim+1)
	}
	return e
}

func (e *exactEngine) estimate() estimate {
	if !e.fresh {
		e.fresh, e.isZero = true, true
		for j := range e.rough.weights {
			e.rough.weights[j], _ = e.weights[current][j].Float64()
			e.isZero = e.isZero && e.rough.weights[j] == 0
		}
		e.rough.maxError = e.space.maxError(e.rough.weights)
	}
	return e.rough
}

func (e *exactEngine) score(i int) (float64, bool) {
	rough := e.estimate()
	if s := rough.score(e.space.Features(i)); math.Abs(s) > rough.maxError || e.isZero {
		return s, true
	}
	w, row := e.weights[current], e.space.wholeRow(i)
	e.sum.SetInt64(0)
	for j := range row {
		e.sum.Add(&e.sum, e.term.Mul(&w[j], &row[j]))
	}
	return float64(e.sum.Sign()), true
}

func (e *exactEngine) correct(i int) bool {
	row := e.space.wholeRow(i)
	if over := &row[e.space.dim]; over.Cmp(&e.multiplierFor) != 0 {
		divisor := e.term.Mul(over, e.rate.Denom())
		if _, rest := e.multiplier.QuoRem(&e.denominator, divisor, &e.sum); rest.Sign() != 0 {
			e.extendDenominator(divisor)
			e.multiplier.Quo(&e.denominator, divisor)
		}
		e.multiplier.Set(e.term.Mul(&e.multiplier, e.rate.Num()))
		e.multiplierFor.Set(over)
	}
	e.add(row, e.space.Label(i))
	if e.overflows(current) {
		e.undo(i)
		return false
	}
	return true
}

func (e *exactEngine) undo(i int) { e.add(e.space.wholeRow(i), -e.space.Label(i)) }

// overflows reports whether a register has left float64's range, in which it is shown and saved.
func (e *exactEngine) overflows(r register) bool {
	for j := range e.weights[r] {
		if numerator := &e.weights[r][j]; numerator.BitLen()-e.denominator.BitLen() > 1021 {
			if f, _ := new(big.Rat).SetFrac(numerator, &e.denominator).Float64(); !finite(f) {
				return true
			}
		}
	}
	return false
}

func (e *exactEngine) add(row []big.Int, direction int) {
	w := e.weights[current]
	e.fresh = false
	for j := range e.moving {
		e.term.Mul(&e.multiplier, &row[j])
		if direction > 0 {
			w[j].Add(&w[j], &e.term)
		} else {
			w[j].Sub(&w[j], &e.term)
		}
	}
}

// extendDenominator grows the denominator to a multiple of divisor.
func (e *exactEngine) extendDenominator(divisor *big.Int) {
	factor := missingFactor(&e.denominator, divisor)
	e.denominator.Mul(&e.denominator, factor)
	e.multiplierFor.SetInt64(0)
	for _, w := range e.weights {
		for j := range w {
			w[j].Mul(&w[j], factor)
		}
	}
}

func (e *exactEngine) accumulate() bool {
	sum := e.weights[total]
	for j := range sum {
		sum[j].Add(&sum[j], &e.weights[current][j])
	}
	if !e.overflows(total) {
		return true
	}
	for j := range sum {
		sum[j].Sub(&sum[j], &e.weights[current][j])
	}
	return false
}

func (e *exactEngine) copyTo(r register) {
	for j := range e.weights[r] {
		e.weights[r][j].Set(&e.weights[current][j])
	}
}

func (e *exactEngine) equals(r register) bool {
	return slices.EqualFunc(e.weights[r], e.weights[current], func(a, b big.Int) bool { return a.Cmp(&b) == 0 })
}

func (e *exactEngine) load(r register, w Weights) {
	e.fresh = false
	for j, n := range w.all() {
		value := n.Rat()
		e.extendDenominator(value.Denom())
		numeratorOver(&e.weights[r][j], value, &e.denominator)
	}
}

func (e *exactEngine) read(r register) Weights {
	all := make([]Number, len(e.weights[r]))
	for j := range all {
		all[j] = Fraction(new(big.Rat).SetFrac(&e.weights[r][j], &e.denominator))
	}
	return weightsOf(all)
}

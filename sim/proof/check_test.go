package proof_test

import (
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// This file checks verdicts in plain big.Rat, and shares no code with the package.

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

type row = []*big.Rat

func newSpace(t tester, examples []sim.Example, m sim.FeatureMap) *sim.Space {
	t.Helper()
	space, err := sim.NewSpace(examples, len(examples[0].X), m, sim.Float64)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return space
}

// table reads rows whose last value is the label.
func table(rows ...[]float64) []sim.Example {
	var examples []sim.Example
	for _, r := range rows {
		examples = append(examples, sim.Example{X: r[:len(r)-1], Label: int(r[len(r)-1])})
	}
	return examples
}

func whole(n int) *big.Rat { return big.NewRat(int64(n), 1) }

func signedRows(space *sim.Space, bias bool) []row {
	rows := make([]row, space.Len())
	for i := range rows {
		x := space.Exact(i)
		if bias {
			x = append(x, whole(1))
		}
		rows[i] = plus(zeros(len(x)), whole(space.Label(i)), x)
	}
	return rows
}

func zeros(n int) row { return slices.Repeat(row{whole(0)}, n) }

// plus returns a + k·b.
func plus(a row, k *big.Rat, b row) row {
	sum := make(row, len(a))
	for j := range a {
		term := new(big.Rat).Mul(k, b[j])
		sum[j] = term.Add(term, a[j])
	}
	return sum
}

func dot(a, b row) *big.Rat {
	sum := new(big.Rat)
	for j := range a {
		sum.Add(sum, new(big.Rat).Mul(a[j], b[j]))
	}
	return sum
}

func same(a, b row) bool {
	return slices.EqualFunc(a, b, func(x, y *big.Rat) bool { return x.Cmp(y) == 0 })
}

func rats(numbers ...sim.Number) row {
	var r row
	for _, n := range numbers {
		r = append(r, n.Rat())
	}
	return r
}

func root(square *big.Rat) float64 {
	f := new(big.Float).SetPrec(100).SetRat(square)
	nearest, _ := f.Sqrt(f).Float64()
	return nearest
}

func wantNear(t tester, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance*min(math.Abs(got), math.Abs(want))+math.SmallestNonzeroFloat64) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func lowestScore(rows []row, line sim.Weights) (least *big.Rat, example int) {
	u := rats(append(slices.Clip(line.W), line.B)...)
	for i, r := range rows {
		if s := dot(r, u); least == nil || s.Cmp(least) < 0 {
			least, example = s, i
		}
	}
	return least, example
}

// clearance checks that a line separates and that the given part of it has unit
// length, and returns the square of its lowest score.
func clearance(t tester, rows []row, line sim.Weights, part row) *big.Rat {
	t.Helper()
	least, example := lowestScore(rows, line)
	if least.Sign() <= 0 {
		t.Fatalf("%v does not separate example %d", line, example)
	}
	wantNear(t, "the length", root(dot(part, part)), 1, 1e-7)
	return least.Quo(least.Mul(least, least), dot(part, part))
}

// checked returns a verdict whose evidence holds.
func checked(t tester, space *sim.Space, bias bool) proof.Verdict {
	t.Helper()
	v := proof.Analyse(space, bias, nil)
	rows := signedRows(space, bias)
	longest := whole(0)
	for _, r := range rows {
		longest = slices.MaxFunc(row{longest, dot(r, r)}, (*big.Rat).Cmp)
	}
	wantNear(t, "R", v.Radius, root(longest), 1e-8)
	switch v.Outcome {
	case proof.Undecided:
		t.Fatalf("undecided")
	case proof.Inseparable:
		checkWitness(t, space, bias, v)
	case proof.Separable:
		if !bias && v.Separator.B.Sign() != 0 {
			t.Fatalf("the bias is off, yet %v", v.Separator.B)
		}
		square := clearance(t, rows, v.Separator, append(rats(v.Separator.W...), v.Separator.B.Rat()))
		wantNear(t, "the separator's margin", root(square), v.Margin, 1e-7)
		bound, _ := square.Quo(longest, square).Float64()
		wantNear(t, "the bound", v.Bound, bound, 2e-7)
		if v.Band != nil {
			square = clearance(t, rows, v.Band.Middle, rats(v.Band.Middle.W...))
			wantNear(t, "the band's reach", root(square), v.Band.Reach, 1e-7)
		}
	}
	return v
}

func checkWitness(t tester, space *sim.Space, bias bool, v proof.Verdict) {
	t.Helper()
	if len(v.Witness) > space.Dim()+2 {
		t.Fatalf("the witness has %d examples", len(v.Witness))
	}
	blends := map[int]row{1: zeros(space.Dim()), -1: zeros(space.Dim())}
	sums := map[int]*big.Rat{1: whole(0), -1: whole(0)}
	for k, s := range v.Witness {
		if s.Share.Sign() <= 0 || k > 0 && s.Example <= v.Witness[k-1].Example {
			t.Fatalf("the shares %v are not positive and in order", v.Witness)
		}
		y := space.Label(s.Example)
		blends[y] = plus(blends[y], s.Share.Rat(), space.Exact(s.Example))
		sums[y].Add(sums[y], s.Share.Rat())
	}
	if !same(blends[1], blends[-1]) {
		t.Fatalf("the blends %v differ", blends)
	}
	if bias && !same(append(rats(v.Meet...), sums[1], sums[-1]), append(blends[1], whole(1), whole(1))) {
		t.Fatalf("the shares add up to %v and meet at %v, not %v", sums, blends[1], v.Meet)
	}
	if !bias && (v.Meet != nil || new(big.Rat).Add(sums[1], sums[-1]).Cmp(whole(1)) != 0) {
		t.Fatalf("with the bias off the shares add up to %v and meet at %v", sums, v.Meet)
	}
}

// bruteForce returns the square of the best margin, or nil if there is none. It
// tries, for every independent set of rows, the shortest u that scores 1 on each.
func bruteForce(rows []row) *big.Rat {
	var best *big.Rat
	var try func(from int, u row, basis []row)
	try = func(from int, u row, basis []row) {
		if !slices.ContainsFunc(rows, func(r row) bool { return dot(r, u).Cmp(whole(1)) < 0 }) {
			if square := new(big.Rat).Inv(dot(u, u)); best == nil || square.Cmp(best) > 0 {
				best = square
			}
		}
		for i := from; i < len(rows) && len(basis) < len(u); i++ {
			fresh := rows[i]
			for _, q := range basis {
				k := new(big.Rat).Quo(dot(fresh, q), dot(q, q))
				fresh = plus(fresh, k.Neg(k), q)
			}
			if square := dot(fresh, fresh); square.Sign() > 0 {
				lack := new(big.Rat).Sub(whole(1), dot(u, rows[i]))
				try(i+1, plus(u, lack.Quo(lack, square), fresh), append(slices.Clip(basis), fresh))
			}
		}
	}
	try(0, zeros(len(rows[0])), nil)
	return best
}

// bruteReach returns the widest band's reach among some examples of both classes.
func bruteReach(space *sim.Space, bias bool, examples []int) float64 {
	if !bias {
		return root(bruteForce(pick(signedRows(space, false), examples)))
	}
	var differences []row
	for _, p := range examples {
		for _, n := range examples {
			if space.Label(p) > space.Label(n) {
				differences = append(differences, plus(space.Exact(p), whole(-1), space.Exact(n)))
			}
		}
	}
	square := bruteForce(differences)
	return root(square.Quo(square, whole(4)))
}

func pick(rows []row, examples []int) []row {
	var picked []row
	for _, i := range examples {
		picked = append(picked, rows[i])
	}
	return picked
}

// agreed returns a checked verdict that is also the best that brute force finds.
func agreed(t tester, space *sim.Space, bias bool) proof.Verdict {
	t.Helper()
	v, rows := checked(t, space, bias), signedRows(space, bias)
	best := bruteForce(rows)
	if (best != nil) != (v.Outcome == proof.Separable) {
		t.Fatalf("the outcome is %v, but brute force finds γ² = %v", v.Outcome, best)
	}
	if best == nil {
		return v
	}
	wantNear(t, "γ", v.Margin, root(best), 1e-7)
	wantNear(t, "γ of the support alone", root(bruteForce(pick(rows, v.Support))), v.Margin, 1e-7)
	all, labels := make([]int, space.Len()), map[int]bool{}
	for i := range all {
		all[i], labels[space.Label(i)] = i, true
	}
	if (v.Band != nil) != (len(labels) == 2) {
		t.Fatalf("%d classes have the band %v", len(labels), v.Band)
	}
	if v.Band != nil {
		wantNear(t, "the reach", v.Band.Reach, bruteReach(space, bias, all), 1e-7)
		wantNear(t, "the reach of the support alone", bruteReach(space, bias, v.Band.Support), v.Band.Reach, 1e-7)
	}
	return v
}

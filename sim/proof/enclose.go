package proof

import (
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim"
)

// enclose looks for corners whose hull holds the origin. That does not depend on
// the features' units, so it works in whichever suit each arithmetic.
func (b body) enclose() (approach, bool) {
	g := b.guess(b.evenView())
	if !(dot(g.closest, g.closest) < 1e-22) {
		return approach{}, false
	}
	d := b.inWholeUnits(g.corners).startAt(g.corners)
	if x, _ := d.current(); !x.isZero() {
		if sharp, ok := b.magnify(g.flatDirections()); ok {
			corners := sharp.guess(sharp.evenView()).corners
			d = b.inWholeUnits(corners).startAt(corners)
		}
	}
	near := d.descend()
	return near, near.direction.isZero()
}

// flatDirections returns lines on which all the guess's corners seem to lie.
func (g *guesser) flatDirections() []vector {
	var lines []vector
	for j := range g.width {
		normal := make([]float64, g.width)
		normal[j] = 1
		g.orthogonalise(normal)
		square := dot(normal, normal)
		if !(square > 0.25/float64(g.width)) {
			continue
		}
		for k := range normal {
			normal[k] /= math.Sqrt(square)
		}
		g.basis = append(g.basis, slices.Clone(normal))
		for k, scale := range g.scale {
			normal[k] *= scale
		}
		if g.bias {
			normal[g.dim] -= dot(g.centre, normal)
		}
		if line, finite := g.vectorOfFloats(normal); finite {
			lines = append(lines, line)
		}
	}
	return lines
}

// magnify adds each line's exact score as a feature. A column that a spreadsheet
// summed from others differs from their sum on paper by less than float64 can
// see, and a witness has to cancel that difference too.
func (b body) magnify(lines []vector) (body, bool) {
	if len(lines) == 0 {
		return body{}, false
	}
	examples := make([]sim.Example, b.space.Len())
	for i := range examples {
		e := sim.Example{X: slices.Clone(b.space.Features(i)), Label: b.space.Label(i)}
		for _, line := range lines {
			e.X = append(e.X, float64(e.Label)*toFloat(b.score(line, i).float()))
		}
		examples[i] = e
	}
	space, err := sim.NewSpace(examples, b.dim+len(lines), sim.FeatureMap{}, sim.Float64)
	if err != nil {
		return body{}, false
	}
	return body{cloud: newCloud(space, b.bias, b.meter)}, true
}

// inWholeUnits stretches each coordinate so that the corners' values are the
// smallest whole numbers. Standardised features would otherwise share a
// denominator that holds the digits of every σ.
func (b body) inWholeUnits(corners []corner) body {
	nums, dens := slices.Repeat([]*big.Int{new(big.Int)}, b.width), slices.Repeat([]*big.Int{one}, b.width)
	for _, k := range corners {
		for j, r := range b.exact(k[0]) {
			nums[j], dens[j] = b.gcd(nums[j], r.Num()), b.lcm(dens[j], r.Denom())
		}
	}
	b.stretch = make([]*big.Rat, b.width)
	for j, num := range nums {
		if num.Sign() == 0 {
			num = one
		}
		b.stretch[j] = b.reduce(dens[j], num)
	}
	return b
}

package proof

import (
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim"
)

// surroundOrigin looks for vertices whose hull holds the origin. That does not
// depend on the features' units, so each arithmetic gets the units that suit it.
func (poly polytope) surroundOrigin() (nearestPoint, bool) {
	fw := poly.solveInFloat(poly.featureRescaling())
	if !(dot(fw.closest, fw.closest) < 1e-22) {
		return nearestPoint{}, false
	}
	ew := poly.inWholeUnits(fw.vertices).startAt(fw.vertices)
	if x, _ := ew.current(); !x.isZero() {
		if extended, ok := poly.withScores(fw.hyperplanes()); ok {
			vertices := extended.solveInFloat(extended.featureRescaling()).vertices
			ew = poly.inWholeUnits(vertices).startAt(vertices)
		}
	}
	near := ew.finish()
	return near, near.direction.isZero()
}

// hyperplanes returns the lines, in any dimension, on which all the vertices seem to lie.
func (fw *floatWolfe) hyperplanes() []vector {
	var lines []vector
	for j := range fw.width {
		normal := make([]float64, fw.width)
		normal[j] = 1
		fw.orthogonalise(normal)
		square := dot(normal, normal)
		if !(square > 0.25/float64(fw.width)) {
			continue
		}
		for k := range normal {
			normal[k] /= math.Sqrt(square)
		}
		fw.basis = append(fw.basis, slices.Clone(normal))
		for k, scale := range fw.scale {
			normal[k] *= scale
		}
		if fw.bias {
			normal[fw.dim] -= dot(fw.centre, normal)
		}
		if line, finite := fw.vectorOfFloats(normal); finite {
			lines = append(lines, line)
		}
	}
	return lines
}

// withScores adds each line's exact score as a feature. A column that a spreadsheet
// summed from others differs from their sum on paper by less than float64 can
// see, and a witness has to cancel that difference too.
func (poly polytope) withScores(lines []vector) (polytope, bool) {
	if len(lines) == 0 {
		return polytope{}, false
	}
	examples := make([]sim.Example, poly.space.Len())
	for i := range examples {
		e := sim.Example{X: slices.Clone(poly.space.Features(i)), Label: poly.space.Label(i)}
		for _, line := range lines {
			e.X = append(e.X, float64(e.Label)*toFloat(poly.score(line, i).float()))
		}
		examples[i] = e
	}
	space, err := sim.NewSpace(examples, poly.dim+len(lines), sim.FeatureMap{}, sim.Float64)
	if err != nil {
		return polytope{}, false
	}
	return polytope{rowSet: newRowSet(tableOf(space), poly.bias, poly.budget)}, true
}

// inWholeUnits stretches each coordinate so that the vertices' values are the
// smallest whole numbers. Standardised features would otherwise share a
// denominator that holds the digits of every σ.
func (poly polytope) inWholeUnits(vertices []vertex) polytope {
	nums := slices.Repeat([]*big.Int{new(big.Int)}, poly.width)
	dens := slices.Repeat([]*big.Int{one}, poly.width)
	for _, k := range vertices {
		for j, r := range poly.exact(k[0]) {
			nums[j] = poly.gcd(nums[j], r.Num())
			dens[j] = poly.lcm(dens[j], r.Denom())
		}
	}
	poly.stretch = make([]*big.Rat, poly.width)
	for j, num := range nums {
		if num.Sign() == 0 {
			num = one
		}
		poly.stretch[j] = poly.reduce(dens[j], num)
	}
	return poly
}

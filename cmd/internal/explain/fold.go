package explain

import (
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim"
)

// A sum of up to wholeTerms is written whole. A longer one keeps keptTerms and folds the rest into one.
const wholeTerms, keptTerms = 6, 4

// A Fold is the terms of a weighted sum that are shown one by one.
type Fold struct {
	Shown []int // These are indices of features, in order.
	Rest  int   // So many others are folded into one term.
}

// Largest keeps so many of the largest products of weights and features or, if x is nil, of the largest
// weights. Of two equal products it keeps the one with the larger feature, whose weight an update changes more.
func Largest(w sim.Weights, x []sim.Number, keep int) Fold {
	sizes := make([][2]float64, len(w.W))
	for j, weight := range w.W {
		feature := 1.0
		if x != nil {
			feature = math.Abs(x[j].Float())
		}
		sizes[j] = [2]float64{math.Abs(weight.Float()) * feature, feature}
	}
	var f Fold
	for range min(keep, len(sizes)) {
		best := 0
		for j, size := range sizes {
			if size[0] > sizes[best][0] || size[0] == sizes[best][0] && size[1] > sizes[best][1] {
				best = j
			}
		}
		f.Shown = append(f.Shown, best)
		sizes[best] = [2]float64{-1, -1}
	}
	slices.Sort(f.Shown)
	f.Rest = len(sizes) - len(f.Shown)
	return f
}

// foldOf returns the fold that the neuron, its sum and its update share.
func foldOf(w sim.Weights, x []sim.Number) Fold {
	if len(w.W) <= wholeTerms {
		return Largest(w, x, wholeTerms)
	}
	return Largest(w, x, keptTerms)
}

// write returns a text for each term that is shown, and then one for the rest if there is a rest.
func (f Fold) write(term func(j int) string, rest string) (texts []string) {
	for _, j := range f.Shown {
		texts = append(texts, term(j))
	}
	if f.Rest > 0 {
		texts = append(texts, rest)
	}
	return texts
}

// More names the terms that a fold leaves out: "60 more".
func (n Notation) More(f Fold) string { return n.T("view.neuron.more", "count", f.Rest) }

// RestOf adds up the products that a fold leaves out, in the scenario's arithmetic.
func (n Notation) RestOf(f Fold, products []sim.Number) sim.Number {
	rounded, exact := 0.0, new(big.Rat)
	for j, product := range products {
		switch {
		case slices.Contains(f.Shown, j):
		case n.Setup.Arithmetic == sim.Exact:
			exact.Add(exact, product.Rat())
		default:
			rounded += product.Float()
		}
	}
	if n.Setup.Arithmetic == sim.Exact {
		return sim.Fraction(exact)
	}
	return sim.Float(min(math.MaxFloat64, max(-math.MaxFloat64, rounded)))
}

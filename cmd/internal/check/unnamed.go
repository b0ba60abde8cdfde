package check

import (
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim/scenario"
)

// A column with no known heading is told by its values in so many rows, unless the table has more such columns than this.
const (
	sampledRows = 200
	maxUnnamed  = 60
)

// withUnnamedColumns adds to a reading the other columns that follow some quantity of the run, and holds it against the run again.
func (c *checker) withUnnamedColumns(o outcome, s scenario.Scenario, open opener) outcome {
	var unnamed []int
	for at, name := range c.sheet.names {
		if name.Quantity == pasted.Unknown && !c.sheet.wordy[at] && at != o.counter && !o.uses(at) {
			unnamed = append(unnamed, at)
		}
	}
	if len(unnamed) == 0 || len(unnamed) > maxUnnamed || o.unit == eachEpoch {
		return o
	}
	places := map[int]*place{}
	again := func(r reading, visit func(row int, p *place)) outcome {
		run, _ := open(s) // It has opened before.
		return c.follow(run, []reading{r}, visit)
	}
	again(o.reading, func(row int, p *place) {
		if p.kind == inRun && (row < sampledRows || row == o.agreed) {
			places[row] = p
		}
	})
	fuller := o.reading
	for _, at := range unnamed {
		if found, ok := c.sheet.identify(at, fuller.columns, places); ok {
			fuller.columns = append(slices.Clip(fuller.columns), found)
		}
	}
	fuller.columns = slices.Clone(fuller.columns)
	sortColumns(fuller.columns)
	return again(fuller, nil)
}

func (l layout) uses(at int) bool {
	return slices.ContainsFunc(l.columns, func(c column) bool { return c.at == at })
}

// identify returns the quantity that a column follows best. A score or a weight may be wrong in a third
// of the rows. Classes and flags agree by chance too often for that, and so must agree in all.
func (s *sheet) identify(at int, known []column, places map[int]*place) (best column, ok bool) {
	most := 0
	hasBias := slices.ContainsFunc(known, func(c column) bool { return c.holdsWeights() && c.index == s.features })
	for _, c := range s.candidates(at, known) {
		agreed, compared, values := 0, 0, map[float64]bool{}
		isBias := c.holdsWeights() && c.index == s.features && !hasBias
		for row, p := range places {
			if cell := s.Rows[row].Cells[at]; cell.IsNumber() {
				compared++
				if s.follows(c, cell, p) {
					agreed++
					values[cell.Value] = true
				}
			}
		}
		if agreed > most || agreed == most && isBias && !ok {
			mayDiffer := (c.quantity == pasted.Score || c.holdsWeights()) && 3*agreed >= 2*compared && (len(values) > 2 || agreed == compared-1)
			best, most, ok = c, agreed, (len(values) > 1 || isBias) && (agreed == compared || mayDiffer)
		}
	}
	return best, ok
}

// follows is stricter than agrees: a flag must be 1 or 0, and the products must leave the bias out.
func (s *sheet) follows(c column, cell pasted.Cell, p *place) bool {
	if c.quantity == pasted.Products {
		products, _ := c.expected(p)
		return s.standsFor(cell, c.at, products, p.step.Rate)
	}
	return c.valueOf(cell) == cell.Value && s.agrees(&c, cell, p)
}

// candidates lists the quantities that no column holds yet, the likelier ones first.
func (s *sheet) candidates(at int, known []column) (candidates []column) {
	for j := range s.inputs {
		candidates = append(candidates, column{quantity: pasted.Input, index: j})
	}
	for _, q := range []pasted.Quantity{pasted.Label, pasted.Score, pasted.Output, pasted.Error, pasted.Update, pasted.Signed, pasted.Products} {
		candidates = append(candidates, column{quantity: q})
	}
	if s.slope {
		candidates = append(candidates, s.slopeCandidates()...)
	}
	negated := slices.ContainsFunc(known, func(c column) bool { return c.negated && c.quantity == pasted.Weight })
	for _, moment := range []pasted.Moment{pasted.After, pasted.Before, pasted.Change} {
		for j := range s.features + 1 {
			candidates = append(candidates, column{0, pasted.Weight, j, moment, negated && j == s.features, 0})
		}
	}
	taken := map[column]bool{}
	for _, c := range known {
		c.at = 0
		taken[c] = true
	}
	candidates = slices.DeleteFunc(candidates, func(c column) bool { return taken[c] })
	for i := range candidates {
		candidates[i].at = at
	}
	return candidates
}

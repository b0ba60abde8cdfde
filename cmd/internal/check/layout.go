package check

import (
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim/scenario"
)

// A layout says what each column holds. Its doubt is how many rows further than the
// plainest layout it must agree with the run, to be preferred.
type layout struct {
	columns []column
	doubt   float64
}

// The doubts. An unusual choice must gain more than the one row that it can gain by chance.
const (
	slight  = 0.05
	some    = 0.5
	unusual = 1.25
)

func doubtIf(condition bool, doubt float64) float64 { return flag(condition) * doubt }

// A biasKind is all that the layouts of a table depend on in a scenario.
type biasKind struct{ threshold, learns bool }

func biasKindOf(s scenario.Scenario) biasKind {
	return biasKind{s.Notation == scenario.Threshold, !s.NoBias && !s.FixedBias}
}

// guess settles what a table's headings leave open.
type guess struct {
	biasFirst     bool
	negated       bool
	moment        pasted.Moment // This is when the weights are taken, if the table gives them once.
	yIsOutput     bool
	netIsProducts bool // A score leaves the bias out, and is compared with the threshold.
}

// layouts lists the ways in which the columns can be understood.
func (s *sheet) layouts(kind biasKind) (layouts []layout) {
	if s.network {
		return s.networkLayouts()
	}
	blocks := s.blocks(kind)
	for _, g := range s.guesses() {
		named := s.namedColumns(g)
		for _, b := range blocks {
			l := layout{slices.Concat(named, b.columns(g, s.features)), b.doubt}
			sortColumns(l.columns)
			doubt, plausible := s.doubtOf(g, l, kind)
			if plausible && l.isNewAmong(layouts) && (slices.ContainsFunc(l.columns, isResult) || len(blocks) == 1 && s.has(pasted.Loss)) {
				layouts = append(layouts, layout{l.columns, l.doubt + doubt})
			}
		}
	}
	return layouts
}

func (l layout) isNewAmong(layouts []layout) bool {
	return !slices.ContainsFunc(layouts, func(old layout) bool { return slices.Equal(old.columns, l.columns) })
}

func isResult(c column) bool {
	return slices.Contains([]pasted.Quantity{pasted.Weight, pasted.Score, pasted.Signed, pasted.Products, pasted.Output, pasted.Activation, pasted.Delta}, c.quantity)
}

// guesses lists the usual guess first, so that a choice which changes no column adds no doubt.
func (s *sheet) guesses() (guesses []guess) {
	moments := []pasted.Moment{pasted.After, pasted.Before}
	if s.usualMoment() == pasted.Before {
		slices.Reverse(moments)
	}
	isOutput := s.has(pasted.Label)
	for _, moment := range moments {
		for _, biasFirst := range []bool{false, true} {
			for _, negated := range []bool{s.has(pasted.Threshold), !s.has(pasted.Threshold)} {
				guesses = append(guesses, guess{biasFirst, negated, moment, isOutput, false})
				if !isOutput && !s.has(pasted.Output) {
					guesses = append(guesses, guess{biasFirst, negated, moment, true, false})
				}
			}
		}
	}
	for _, g := range guesses {
		if g.netIsProducts = true; s.has(pasted.Score) {
			guesses = append(guesses, g)
		}
	}
	return guesses
}

// usualMoment takes weights that stand to the left of the score, the output or the correction for those that give it.
func (s *sheet) usualMoment() pasted.Moment {
	weight := slices.IndexFunc(s.names, func(name pasted.Name) bool { return name.IsWeight() && name.Moment != pasted.Change })
	if weight < 0 {
		return pasted.After
	}
	if moment := s.names[weight].Moment; moment != pasted.Unsaid {
		return moment
	}
	for _, name := range s.names[weight:] {
		if name.Moment == pasted.Change || slices.Contains([]pasted.Quantity{pasted.Score, pasted.Products, pasted.Signed, pasted.Output, pasted.Activation}, name.Quantity) {
			return pasted.Before
		}
	}
	return pasted.After
}

// doubtOf weighs a guess. A heading b or θ is taken at its word, unless the scenario has the other notation.
func (s *sheet) doubtOf(g guess, l layout, kind biasKind) (doubt float64, plausible bool) {
	doubt = doubtIf(g.moment != s.usualMoment(), unusual) + doubtIf(g.biasFirst, slight) + doubtIf(g.yIsOutput != s.has(pasted.Label), some)
	doubt += doubtIf(g.netIsProducts, some) + doubtIf(g.netIsProducts && !kind.threshold && !s.has(pasted.Threshold), unusual-some)
	switch headed := s.has(pasted.Bias, pasted.Threshold); {
	case !slices.ContainsFunc(l.columns, func(c column) bool { return c.quantity == pasted.Weight && c.index == s.features }):
		return doubt, true
	case headed && g.negated != s.has(pasted.Threshold):
		return doubt + unusual, g.negated == kind.threshold
	case !headed && g.negated != kind.threshold:
		return doubt + unusual, true
	}
	return doubt, true
}

// namedColumns returns the columns that their headings explain.
func (s *sheet) namedColumns(g guess) (columns []column) {
	firstInput, lastInput := s.indexRange(pasted.Input)
	for at, name := range s.names {
		c := column{at: at, quantity: name.Quantity}
		switch {
		case name.Quantity == pasted.Unknown, name.IsCounter():
			continue
		case name.IsWeight():
			c.quantity, c.moment, c.index = pasted.Weight, name.Moment, s.weightIndex(at, g)
			c.negated = g.negated && c.index == s.features
		case name.Quantity == pasted.Input:
			c.index = s.inputIndex(at, firstInput, lastInput)
			if c.index < 0 || c.index >= s.features {
				continue
			}
		case name.Quantity == pasted.Example:
			c.index = s.firstExample(at)
		case name.Quantity == pasted.Score && g.netIsProducts:
			c.quantity, c.index = pasted.Products, withoutBias
		case name.Quantity == pasted.Y && g.yIsOutput:
			c.quantity = pasted.Output
		case name.Quantity == pasted.Y:
			c.quantity = pasted.Label
		}
		columns = append(columns, c)
	}
	settleMoments(columns, g.moment)
	return columns
}

// firstExample returns the number that a column gives to the first example.
func (s *sheet) firstExample(at int) int {
	return int(flag(s.all(at, func(value float64) bool { return value > 0 })))
}

// weightIndex returns which weight a column holds. One weight more than there are features is the bias, and so is a w0 before w1.
func (s *sheet) weightIndex(at int, g guess) int {
	name, column := s.names[at], s.Columns[at]
	index, biasFirst := column.Part, g.biasFirst && column.Parts > s.features
	switch {
	case name.Quantity != pasted.Weight:
		return s.features
	case name.Index == pasted.NoIndex || column.Parts > 1:
	case s.firstWeight == 0:
		index, biasFirst = name.Index, s.lastWeight == s.features && !g.biasFirst
	default:
		index, biasFirst = name.Index-1, g.biasFirst && s.lastWeight > s.features
	}
	if biasFirst {
		return (index + s.features) % (s.features + 1)
	}
	return index
}

// inputIndex returns which feature a column holds. The bias's constant input gets an index that no feature has.
func (s *sheet) inputIndex(at, first, last int) int {
	column := s.Columns[at]
	if column.Parts == 1 && s.names[at].Index != pasted.NoIndex {
		return s.names[at].Index - int(flag(first > 0 || last != s.inputs-1))
	}
	start := at - column.Part
	constant := s.Rows[len(s.Rows)-1].Cells[start].Value
	isConstant := (constant == 1 || constant == -1) && s.all(start, func(value float64) bool { return value == constant })
	return column.Part - int(flag(column.Parts > s.inputs && isConstant))
}

// settleMoments says when each weight is taken. Of two columns for one weight, the first is before the step and the second after it.
func settleMoments(columns []column, lone pasted.Moment) {
	byWeight := map[[2]int][]*column{}
	for i, c := range columns {
		if c.quantity == pasted.Weight && c.moment != pasted.Change {
			weight := [2]int{c.unit, c.index}
			byWeight[weight] = append(byWeight[weight], &columns[i])
		}
	}
	for _, same := range byWeight {
		for i, c := range same {
			switch other := same[len(same)-1-i]; {
			case c.moment != pasted.Unsaid:
			case len(same) == 1:
				c.moment = lone
			case other.moment == pasted.After, other.moment == pasted.Unsaid && i == 0:
				c.moment = pasted.Before
			default:
				c.moment = pasted.After
			}
		}
	}
}

// A block is a stretch of columns with no known heading, which may be the weights.
type block struct {
	first, width int
	doubt        float64
}

func (b block) columns(g guess, features int) (columns []column) {
	for j := range b.width {
		index := j
		if g.biasFirst && b.width > features {
			index = (j + features) % b.width
		}
		columns = append(columns, column{b.first + j, pasted.Weight, index, g.moment, g.negated && index == features, 0})
	}
	return columns
}

// maxBlocks bounds how many places are tried for the weights, from each side of the table.
const maxBlocks = 6

// blocks lists where weights that have no heading may stand, from the right. The empty block adds nothing to the headings.
func (s *sheet) blocks(kind biasKind) []block {
	blocks := []block{{}}
	if s.has(pasted.Weight) {
		return blocks
	}
	widths := []int{s.features + 1}
	if s.has(pasted.Bias, pasted.Threshold) {
		widths, blocks[0].doubt = []int{s.features}, some
	} else if !kind.learns || len(s.Columns) == s.features {
		widths = append(widths, s.features)
	}
	for _, width := range widths {
		last := len(s.Columns) - width
		for first := last; first >= 0; first-- {
			if (first < maxBlocks || first > last-maxBlocks) && s.mayBeWeights(first, width) {
				blocks = append(blocks, block{first, width, slight * float64(min(len(blocks), maxBlocks))})
			}
		}
	}
	return blocks
}

// mayBeWeights reports whether some columns are numbers with no known heading, and cut no vector in two.
func (s *sheet) mayBeWeights(first, width int) bool {
	for at := first; at < first+width; at++ {
		if s.names[at].Quantity != pasted.Unknown || s.wordy[at] {
			return false
		}
	}
	end := s.Columns[first+width-1]
	return s.Columns[first].Part == 0 && end.Part == end.Parts-1
}

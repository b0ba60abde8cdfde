package check

import (
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/check/pasted"
)

// A numbering is a way in which courses number the units and the weights of a network.
type numbering struct {
	inputFirst bool // w₁₂ leads from input 1 to unit 2. Otherwise it is unit 1's weight on input 2.
	throughout bool // The hidden units go on from the inputs' numbers, as in w₁₄ and θ₄.
	serial     bool // Each weight has one number, and the output's come last.
	hiddenIsV  bool // The hidden units' weights are v, and the output's are w.
}

// numberings begins with the lab's own.
var numberings = []numbering{{}, {inputFirst: true}, {hiddenIsV: true}, {hiddenIsV: true, inputFirst: true},
	{throughout: true}, {throughout: true, inputFirst: true}, {serial: true}, {serial: true, inputFirst: true}}

// networkLayouts is layouts for a hidden layer that learns. Only those numberings that explain the most headings
// are tried, since any other would agree for longer just by leaving columns out.
func (s *sheet) networkLayouts() (layouts []layout) {
	most := 0
	for i, way := range numberings {
		for _, moment := range []pasted.Moment{s.usualMoment(), otherMoment(s.usualMoment())} {
			for _, negated := range []bool{true, false} {
				l := layout{s.networkColumns(way, negated), doubtIf(i > 0, slight) + doubtIf(moment != s.usualMoment(), unusual) + doubtIf(!negated, slight)}
				settleMoments(l.columns, moment)
				sortColumns(l.columns)
				if len(l.columns) > most {
					layouts, most = nil, len(l.columns)
				}
				if len(l.columns) == most && l.isNewAmong(layouts) && (slices.ContainsFunc(l.columns, isResult) || s.has(pasted.Loss)) {
					layouts = append(layouts, l)
				}
			}
		}
	}
	return layouts
}

func otherMoment(m pasted.Moment) pasted.Moment {
	if m == pasted.Before {
		return pasted.After
	}
	return pasted.Before
}

// networkColumns returns the columns whose headings name a part of the network under a numbering.
func (s *sheet) networkColumns(way numbering, negated bool) (columns []column) {
	firstInput, lastInput := s.indexRange(pasted.Input)
	for at, name := range s.names {
		c, found := column{at: at, quantity: name.Quantity, moment: name.Moment}, true
		switch name.Quantity {
		case pasted.Unknown, pasted.Step, pasted.Epoch, pasted.Count:
			continue
		case pasted.Input:
			c.index = s.inputIndex(at, firstInput, lastInput)
			found = c.index >= 0 && c.index < s.inputs
		case pasted.Example:
			c.index = s.firstExample(at)
		case pasted.Y:
			c.quantity = pasted.Label
		case pasted.Weight:
			c.unit, c.index, found = s.weightOf(at, way)
		case pasted.Bias, pasted.Threshold:
			c.unit, found = s.unitOf(at, way)
			c.quantity, c.index, c.negated = pasted.Weight, s.biasIndex(c.unit), negated && name.Quantity == pasted.Threshold
		case pasted.Score, pasted.Activation, pasted.Slope, pasted.Delta, pasted.Error:
			c.unit, found = s.unitOf(at, way)
			if c.unit > 0 && c.quantity == pasted.Error { // A hidden unit has no target, so its "error" is its δ.
				c.quantity = pasted.Delta
			}
		}
		if found {
			columns = append(columns, c)
		}
	}
	return columns
}

// biasIndex returns the index of a unit's bias, which follows those of its weights.
func (s *sheet) biasIndex(unit int) int {
	if unit > 0 {
		return s.inputs
	}
	return s.features
}

// unitOf returns the hidden unit that a column is about, from 1, or 0 for the output unit.
func (s *sheet) unitOf(at int, way numbering) (unit int, found bool) {
	name, column := s.names[at], s.Columns[at]
	number, err := strconv.Atoi(name.Subscript)
	switch {
	case err != nil && (column.Parts > 1 || name.Layer == pasted.HiddenLayer):
		return column.Part + 1, column.Parts == s.features
	case err != nil, name.Layer == pasted.OutputLayer:
		return 0, true
	case way.throughout:
		number -= s.inputs
	}
	return number % (s.features + 1), number >= 0 && number <= s.features+1
}

// weightOf returns the unit and the index of the weight that a column holds.
func (s *sheet) weightOf(at int, way numbering) (unit, index int, found bool) {
	name, column := s.names[at], s.Columns[at]
	numbers, ofOutput := subscripts(name.Subscript, way), (name.Layer == pasted.OutputLayer) != way.hiddenIsV
	hiddenWeights := s.features * s.inputs
	place := 0 // This is the weight's number within its unit, from 1. The bias has 0.
	switch {
	case len(numbers) == 0 && (ofOutput || column.Parts != hiddenWeights):
		return 0, column.Part, column.Parts == s.features || column.Parts == s.features+1
	case len(numbers) == 0:
		unit, place = s.serialWeight(column.Part, way)
	case len(numbers) == 1 && column.Parts > 1 && !ofOutput:
		return numbers[0], column.Part, numbers[0] >= 1 && numbers[0] <= s.features && column.Parts >= s.inputs && column.Parts <= s.inputs+1
	case len(numbers) == 1 && way.serial && numbers[0] >= 1 && numbers[0] <= hiddenWeights && !ofOutput:
		unit, place = s.serialWeight(numbers[0]-1, way)
	case len(numbers) == 1 && way.serial && numbers[0] > 0 && !ofOutput:
		place = numbers[0] - hiddenWeights
	case len(numbers) == 1:
		place = numbers[0]
	case len(numbers) > 2:
		return 0, 0, false
	case way.throughout && numbers[0] == s.inputs+s.features+1:
		place = numbers[1] - s.inputs*min(1, numbers[1])
	case way.throughout && numbers[0] > s.inputs:
		unit, place = numbers[0]-s.inputs, numbers[1]
	case ofOutput && min(numbers[0], numbers[1]) <= 1: // One of the two numbers is that of the only output.
		place = numbers[0] * numbers[1]
	case way.throughout || ofOutput || numbers[0] == 0:
		return 0, 0, false
	default:
		unit, place = numbers[0], numbers[1]
	}
	size := s.biasIndex(unit) + 1
	return unit, (place + size - 1) % size, unit <= s.features && place >= 0 && place < size
}

// serialWeight returns the unit and the input, both from 1, of a place in the list of all the hidden weights.
func (s *sheet) serialWeight(i int, way numbering) (unit, input int) {
	if way.inputFirst {
		return i%s.features + 1, i/s.features + 1
	}
	return i/s.inputs + 1, i%s.inputs + 1
}

// subscripts reads "12" and "1 12" as two numbers each, and puts the unit's first.
func subscripts(text string, way numbering) (numbers []int) {
	if len(text) == 2 && !way.serial {
		text = text[:1] + " " + text[1:]
	}
	for field := range strings.FieldsSeq(text) {
		number, _ := strconv.Atoi(field)
		numbers = append(numbers, number)
	}
	if way.inputFirst {
		slices.Reverse(numbers)
	}
	return numbers
}

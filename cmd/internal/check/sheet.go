package check

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

// A sheet is a table with what can be told of it without a run.
type sheet struct {
	*pasted.Table
	// The output unit weighs so many features. They are the inputs, unless a hidden layer learns.
	features, inputs int
	slope, network   bool // The rule has a slope; a hidden layer learns.
	cuts             bool // Digits may have been cut off, and not rounded.
	weightDecimals   int  // The weights are taken to be rounded to so many decimals.

	names    []pasted.Name // These are the columns' names, corrected by what the columns hold.
	wordy    []bool        // A wordy column holds more words than numbers.
	decimals []int         // A column is taken to be rounded to so many decimals.
	// These are the least and the greatest number in the headings of weights, or NoIndex.
	firstWeight, lastWeight int
	mistakesAt              int // This column's heading and whole numbers may count an epoch's mistakes. It is −1 if there is none.
}

func newSheet(t *pasted.Table, setup scenario.Scenario) (*sheet, error) {
	s := &sheet{Table: t, features: setup.Dim(setup.Inputs()), inputs: len(featureNames(setup)), mistakesAt: -1,
		slope: setup.Rule.HasSlope(), network: setup.HiddenLearns()}
	for at, column := range t.Columns {
		words, decimals := 0, 0
		for _, row := range t.Rows {
			if cell := row.Cells[at]; cell.IsNumber() {
				words, decimals = words-1, max(decimals, int(cell.Decimals-cell.Exponent))
			} else if !cell.IsBlank() {
				words++
			}
		}
		s.names, s.wordy, s.decimals = append(s.names, column.Name), append(s.wordy, words > 0), append(s.decimals, decimals)
		if words < 0 && decimals == 0 && column.Parts == 1 && (column.Quantity == pasted.Mistakes || column.Quantity == pasted.Mistake) {
			s.mistakesAt = at
		}
	}
	for at := range s.names {
		s.names[at].Quantity = s.quantityHeld(at)
	}
	for at := range s.names {
		if s.isCoordinate(at) {
			s.names[at-1], s.names[at] = pasted.Name{Quantity: pasted.Input, Index: 1}, pasted.Name{Quantity: pasted.Input, Index: 2}
		}
	}
	s.firstWeight, s.lastWeight = s.indexRange(pasted.Weight)
	s.shareDecimals()
	s.spreadStays()
	return s, s.checkWeightCount()
}

// spreadStays lets one "no change" stand for the empty cells of the weights beside it, as a merged cell does.
func (s *sheet) spreadStays() {
	for _, row := range s.Rows {
		for at := 1; at < len(row.Cells); at++ {
			name, left := s.names[at], s.names[at-1]
			alike := name.IsWeight() && left.IsWeight() && name.Moment == left.Moment || name.Quantity == pasted.Unknown && name == left
			if alike && row.Cells[at].Text == "" && row.Cells[at-1].Stays {
				row.Cells[at] = row.Cells[at-1]
			}
		}
	}
}

// all reports whether every number of a column passes a test.
func (s *sheet) all(at int, test func(float64) bool) bool {
	return !slices.ContainsFunc(s.Rows, func(row pasted.Row) bool { return row.Cells[at].IsNumber() && !test(row.Cells[at].Value) })
}

func (s *sheet) has(quantities ...pasted.Quantity) bool {
	return slices.ContainsFunc(s.names, func(name pasted.Name) bool { return slices.Contains(quantities, name.Quantity) })
}

// quantityHeld settles a heading that has several meanings, by the column's numbers and by the other headings.
func (s *sheet) quantityHeld(at int) pasted.Quantity {
	column := s.Columns[at]
	if s.slope {
		if q, settled := s.slopeQuantityHeld(at); settled {
			return q
		}
	}
	switch q := column.Quantity; {
	case q == pasted.Threshold && column.Parts > 1:
		return pasted.Weight
	case q == pasted.Example && column.Parts > 1:
		return pasted.Input
	case q == pasted.Bias && s.isBiasInput(at), q == pasted.Mistakes: // Only a reading by epochs has a use for a count of mistakes.
		return pasted.Unknown
	case column.IsWeight():
		return q
	case q != pasted.Input && column.Parts > 1, s.wordy[at] && q != pasted.Update && q != pasted.Mistake:
		return pasted.Unknown
	case q == pasted.Label && strings.EqualFold(column.Heading, "t") && !s.all(at, isSign):
		return pasted.Count // Here t is the time, and not the target.
	case q == pasted.Input && column.Index == pasted.NoIndex && column.Parts < s.inputs:
		return pasted.Unknown
	case q == pasted.Y && !s.all(at, isSign):
		return pasted.Unknown
	case (q == pasted.Update || q == pasted.Mistake) && !s.all(at, func(value float64) bool { return math.Abs(value) <= 1 }):
		return pasted.Count
	}
	return column.Quantity
}

func isSign(value float64) bool { return value == 0 || math.Abs(value) == 1 }

// isBiasInput reports whether a column headed "bias" is the constant input, whose weight has another column.
func (s *sheet) isBiasInput(at int) bool {
	isWeightOfBias := func(name pasted.Name) bool {
		return name.Quantity == pasted.Bias || name.Quantity == pasted.Weight && name.Index == 0
	}
	_, last := s.indexRange(pasted.Weight)
	return len(s.Rows) > 1 && last >= s.features && s.all(at, func(value float64) bool { return value == 1 }) && slices.ContainsFunc(s.names[at+1:], isWeightOfBias)
}

// isCoordinate reports whether a column headed y follows a lone x, as a point's second coordinate.
func (s *sheet) isCoordinate(at int) bool {
	return at > 0 && s.inputs > 1 && s.Columns[at].Quantity == pasted.Y && !s.wordy[at-1] &&
		s.Columns[at-1].Parts == 1 && strings.EqualFold(s.Columns[at-1].Heading, "x")
}

// indexRange returns the least and the greatest number in the headings of a quantity.
func (s *sheet) indexRange(q pasted.Quantity) (first, last int) {
	first, last = pasted.NoIndex, pasted.NoIndex
	for _, name := range s.names {
		if name.Quantity == q && name.Index != pasted.NoIndex {
			if first == pasted.NoIndex || name.Index < first {
				first = name.Index
			}
			last = max(last, name.Index)
		}
	}
	return first, last
}

// shareDecimals rounds all the weights alike, so that a 0 among weights such as 0.25 does not stand for 0.04.
func (s *sheet) shareDecimals() {
	mayBeWeight := func(name pasted.Name) bool { return name.IsWeight() || name.Quantity == pasted.Unknown }
	most := 0
	for at, name := range s.names {
		if name.IsWeight() || mayBeWeight(name) && !s.has(pasted.Weight) {
			most = max(most, s.decimals[at])
		}
	}
	s.weightDecimals = cmp.Or(most, slices.Max(s.decimals))
	for at, name := range s.names {
		if mayBeWeight(name) {
			s.decimals[at] = max(most, s.decimals[at])
		}
	}
}

// checkWeightCount refuses a table that is about points with another number of inputs.
func (s *sheet) checkWeightCount() error {
	if s.network {
		return nil
	}
	room := s.features + 1
	if s.has(pasted.Bias, pasted.Threshold) {
		room--
	}
	if len(s.Rows) == 1 && slices.ContainsFunc(s.Columns, func(c pasted.Column) bool { return c.Quantity == pasted.Bias && c.Parts > 1 }) {
		return locale.Fail("check.sideways")
	}
	for at, column := range s.Columns {
		count, fits := column.Parts, column.Parts >= s.features && column.Parts <= room
		if column.Index != pasted.NoIndex && column.Parts == 1 {
			count = s.lastWeight + 1 - min(1, s.firstWeight)
			fits = count <= room
		}
		if s.names[at].Quantity == pasted.Weight && !fits {
			return locale.Fail("check.weight-count", "got", count, "want", s.features)
		}
	}
	return nil
}

// rises reports whether a column holds whole numbers that only go up, and so may number the rows. The start's row need have none.
func (s *sheet) rises(at int) bool {
	last := -1.0
	for i, row := range s.Rows {
		value := row.Cells[at].Value
		if i == 0 && math.IsNaN(value) && len(s.Rows) > 1 {
			continue
		}
		if !(value > last && value == math.Trunc(value) && value < 1e15) {
			return false
		}
		last = value
	}
	return true
}

// standsFor reports whether a number in a column may have been written for a value. The rate gives the size of the run's numbers.
// A half may be rounded either way, since a program prints 0.15 as 0.1.
func (s *sheet) standsFor(cell pasted.Cell, at int, value, rate float64) bool {
	gap := math.Abs(cell.Value - value)
	if s.cuts && cell.Decimals >= 2 && gap < s.lastPlace(cell, at) && math.Abs(cell.Value) <= math.Abs(value) {
		return true
	}
	// Programs print the noise of float32 and float64, and the lab rounds to six digits or four decimals.
	return gap <= 1e-6*min(1, rate)+min(5e-6*math.Abs(value), 5e-5)+1e-14*math.Abs(value) || gap <= s.lastPlace(cell, at)*0.500001
}

// lastPlace returns the worth of the last digit of a rounded number, or 0 if it counts as exact. One with fewer
// than two decimals is rounded like the rest of its column, since spreadsheets drop the zeros at a number's end.
func (s *sheet) lastPlace(cell pasted.Cell, at int) float64 {
	decimals, exponent := int(cell.Decimals), int(cell.Exponent)
	switch {
	case decimals >= 2:
		return math.Pow10(exponent - decimals)
	case s.decimals[at] == 0 || cell.Stays || strings.Contains(cell.Text, "/"):
		return 0
	}
	return math.Pow10(-s.decimals[at])
}

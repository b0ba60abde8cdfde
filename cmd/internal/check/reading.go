package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
)

// A unit is what a table has one row for.
type unit string

const (
	eachStep   unit = "step"
	eachUpdate unit = "update"
	eachEpoch  unit = "epoch"
)

// A reading is one way to understand a whole table.
type reading struct {
	layout
	unit  unit
	start bool // The first row gives the starting weights.
	// counter is the column that says which step, update or epoch a row is for, or noCounter if the rows leave none out.
	counter  int
	fromZero bool // The counter calls the first one 0.
}

const noCounter = -1

// number returns which step, update or epoch a row is for, from 1.
func (r *reading) number(s *sheet, row int) int {
	if r.counter == noCounter {
		return row + 1 - int(flag(r.start))
	}
	return int(s.Rows[row].Cells[r.counter].Value + flag(r.fromZero))
}

// aboutOneExample lists what a row for a whole epoch cannot give.
var aboutOneExample = []pasted.Quantity{pasted.Example, pasted.Input, pasted.Label, pasted.Y, pasted.Score, pasted.Products, pasted.Signed, pasted.Output,
	pasted.Activation, pasted.Delta, pasted.Slope}

// readings lists the ways to understand the table.
func (s *sheet) readings(kind biasKind) (readings []reading) {
	counters, starts, repeats := s.counters(), s.startDoubts(), s.repeatsWeights()
	skips := slices.ContainsFunc(counters, func(at int) bool { return s.names[at].IsCounter() && s.skips(at) })
	layouts := s.layouts(kind)
	if s.slope {
		layouts = withOtherErrors(layouts)
	}
	for _, l := range layouts {
		for _, u := range []unit{eachStep, eachUpdate, eachEpoch} {
			if u == eachEpoch && s.has(aboutOneExample...) || u == eachUpdate && s.slope { // Under a slope every step is an update.
				continue
			}
			for start, doubt := range starts {
				r := reading{layout: l, unit: u, start: start == 1, counter: noCounter}
				r.doubt += doubt + s.unitDoubt(u, counters, repeats)
				if !math.IsInf(doubt, 0) {
					for _, r := range s.variants(r) {
						numbered := s.numbered(r, counters)
						r.doubt += doubtIf(skips, unusual)
						readings = append(append(readings, r), numbered...)
					}
				}
			}
		}
	}
	return readings
}

// variants returns a reading by epochs once for each way in which their loss and their mistakes may be counted, and any other reading as it is.
func (s *sheet) variants(r reading) (readings []reading) {
	if r.unit != eachEpoch {
		return []reading{r}
	}
	at, plain := s.mistakesAt, r.byEpochs()
	if at < 0 || plain[0].uses(at) {
		return plain
	}
	for _, r := range plain {
		for kind := range tallyKinds {
			counted := r
			counted.columns = append(slices.Clip(r.columns), column{at: at, quantity: pasted.Mistakes, index: kind})
			readings = append(readings, counted)
		}
	}
	return readings
}

// counters returns the columns that may number the rows.
func (s *sheet) counters() (counters []int) {
	for at, name := range s.names {
		if (name.IsCounter() || at < 2 && name.Quantity == pasted.Unknown) && s.rises(at) {
			counters = append(counters, at)
		}
	}
	return counters
}

// skips reports whether a counter leaves a number out.
func (s *sheet) skips(at int) bool {
	return s.Rows[len(s.Rows)-1].Cells[at].Value > float64(len(s.Rows))
}

// numbered returns the readings that place each row by its number, for a table that leaves some out or begins late.
func (s *sheet) numbered(r reading, counters []int) (readings []reading) {
	first := int(flag(r.start))
	for _, at := range counters {
		switch q := s.names[at].Quantity; {
		case !s.skips(at), first == len(s.Rows), !s.Rows[first].Cells[at].IsNumber():
		case q == pasted.Epoch && r.unit != eachEpoch, q == pasted.Step && r.unit == eachEpoch:
		case r.uses(at):
		default:
			byNumber := r
			byNumber.counter = at
			byNumber.doubt += doubtIf(r.unit == eachUpdate, slight) - 2*slight
			fromZero := byNumber
			fromZero.fromZero = true
			if s.Rows[first].Cells[at].Value > 0 {
				readings = append(readings, byNumber)
				fromZero.doubt += unusual
			}
			readings = append(readings, fromZero)
		}
	}
	return readings
}

// unitDoubt weighs a unit by the heading of the column that numbers the rows. With none, rows that repeat their weights are hardly updates.
func (s *sheet) unitDoubt(u unit, counters []int, repeats bool) float64 {
	countsEpochs := slices.ContainsFunc(counters, func(at int) bool { return s.names[at].Quantity == pasted.Epoch })
	switch {
	case countsEpochs && !s.has(aboutOneExample...) && !s.has(pasted.Step):
		return doubtIf(u != eachEpoch, unusual)
	case u == eachEpoch && s.has(pasted.Step, pasted.Epoch):
		return unusual
	case u == eachEpoch, u == eachUpdate && repeats:
		return some
	}
	return doubtIf(u == eachStep && !repeats && len(s.Rows) > 3, 3*slight)
}

// repeatsWeights reports whether some row gives the weights of the row above. With no headings, the last columns are taken for them.
func (s *sheet) repeatsWeights() bool {
	var columns []int
	for at, name := range s.names {
		if name.IsWeight() && name.Moment != pasted.Change || !s.has(pasted.Weight) && at >= len(s.names)-1-s.features {
			columns = append(columns, at)
		}
	}
	for i, row := range s.Rows[1:] {
		differs := func(at int) bool { return row.Cells[at].IsNumber() && row.Cells[at].Value != s.Rows[i].Cells[at].Value }
		if !slices.ContainsFunc(columns, differs) {
			return true
		}
	}
	return false
}

// startDoubts returns the doubt that the first row is a step, and that it is the start. An infinite one rules that out.
func (s *sheet) startDoubts() [2]float64 {
	first, last := s.Rows[0].Cells, s.Rows[len(s.Rows)-1].Cells
	var filled, missing bool
	count := math.NaN()
	for at, name := range s.names {
		switch {
		case slices.Contains(aboutOneExample, name.Quantity):
			filled = filled || first[at].IsNumber()
			missing = missing || last[at].IsNumber()
		case name.IsCounter() && first[at].IsNumber():
			count = first[at].Value
		case name.IsCounter(), name.Quantity == pasted.Unknown && !first[at].IsNumber():
			missing = missing || last[at].IsNumber()
		}
	}
	switch {
	case filled && count != 0:
		return [2]float64{0, math.Inf(1)}
	case filled, count > 0:
		return [2]float64{0, unusual}
	case missing:
		return [2]float64{unusual, 0}
	}
	return [2]float64{0, doubtIf(count != 0, some)}
}

package check

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

const (
	// mostChanges bounds a variation. With more, a short table would fit one by chance.
	mostChanges = 3
	// rowsPerChange is how many rows further a table must agree, for each change, if it is still not right.
	rowsPerChange = 3
	searchWork    = 30_000_000
)

// A search is the best that other conventions do for a table.
type search struct {
	outcome
	variation convention.Variation
	found     bool
	cutShort  bool
	byChance  bool // What was found is not offered.
}

// searchConventions returns the simplest variation under which the table is right or, failing that, agrees for much longer.
func (c *checker) searchConventions(s scenario.Scenario, own outcome) (best search) {
	usual := convention.Usual()
	if c.sheet.slope {
		usual = convention.WithASlope()
	}
	if c.sheet.network {
		usual = append(usual, convention.Choice{Name: "activation", Values: []string{"sigmoid", "tanh", "relu"}})
	}
	choices := convention.Without(append(usual,
		convention.Choice{Name: "rate", Values: c.sheet.rates(own)},
		convention.Choice{Name: "notation", Values: []string{"b", "theta"}}), c.Fixed)
	starts := c.starts(s, own)
	limit, lead := c.work+searchWork, 0
	c.toBeat = &own
	hopeless := map[string]bool{} // These variations do no better in either arithmetic.
	for plain := range convention.Variations(s, choices, mostChanges) {
		for _, start := range starts {
			if c.work > limit || !c.Proceed() {
				best.cutShort = true
				return best
			}
			v := plain
			for _, change := range start {
				v = v.With(change)
			}
			if len(v.Changes) == 0 || len(start) > 0 && (len(plain.Changes) == mostChanges || len(v.Changes) == len(plain.Changes)) {
				continue
			}
			if c.repeatsSimpler(v) || !v.Keeps(c.Fixed) {
				continue
			}
			o, better := c.holdVariation(v, hopeless)
			if !better {
				continue
			}
			o = c.withUnnamedColumns(o, v.Scenario, fromStart)
			gain := o.agreed - own.agreed - rowsPerChange*len(v.Changes) + 1
			switch {
			case len(start) > 0 && (o.agreed < 2 || o.last.after.Equal(v.Scenario.Start)): // Any row is right as the start.
			case own.borneOut && o.overlooks(own):
			case o.isRight():
				return search{outcome: o, variation: v, found: true}
			case o.fault != nil && gain > lead:
				best, lead = search{outcome: o, variation: v, found: true}, gain
			}
		}
	}
	return best
}

// searchOtherKindOfRule tries the rules with a slope for a run under a threshold rule, and the other way round.
// Their headings differ, so the table is read again. It returns the search so far unless the whole table is then right.
func (c *checker) searchOtherKindOfRule(data []byte, s scenario.Scenario, soFar search) search {
	if len(s.Hidden) > 0 || len(c.sheet.Rows) > sampledRows {
		return soFar
	}
	choices := convention.WithASlope()[:2]
	if c.sheet.slope {
		choices = convention.Usual()[:1]
	}
	for v := range convention.Variations(s, convention.Without(choices, c.Fixed), len(choices)) {
		if !v.Changed("rule") || !v.Keeps(c.Fixed) {
			continue
		}
		other, err := newChecker(data, v.Scenario, c.Options)
		if err != nil {
			continue
		}
		if o, err := other.hold(v.Scenario, fromStart); err == nil && o.isRight() && o.cells > len(c.sheet.Rows) {
			return search{outcome: o, variation: v, found: true}
		}
	}
	return soFar
}

// rateFitsByChance reports whether only a last row speaks for another rate, though a slip gives all of it.
// Some rate fits nearly any one step that went the right way.
func (r *Result) rateFitsByChance() bool {
	d := r.diagnosis
	return r.search.found && r.search.variation.Changed("rate") && r.agreed == len(r.sheet.Rows)-1 && d.wholeRow && d.slopeSlip != rateLeftOut
}

// overlooks reports whether an outcome does better than another only by leaving its wrong column out.
func (o *outcome) overlooks(other outcome) bool {
	return !o.uses(other.fault.at) && !slices.ContainsFunc(o.columns, func(c column) bool { return !other.uses(c.at) })
}

// repeatsSimpler reports whether a variation with one change less gives the same table. The rule plus-minus updates at a tie, whatever it answers.
func (c *checker) repeatsSimpler(v convention.Variation) bool {
	return v.FixesBiasAtZero(c.Fixed) ||
		v.Changed("tie") && v.Scenario.Rule == sim.PlusMinus && !c.sheet.has(pasted.Output, pasted.Y, pasted.Error, pasted.Mistake, pasted.Update) && c.sheet.mistakesAt < 0
}

// holdVariation reports whether a variation beats the table's own outcome. Exact steps cost several
// times as much, so they are made only if float64 does better, or if rounding may have decided its steps.
func (c *checker) holdVariation(v convention.Variation, hopeless map[string]bool) (o outcome, better bool) {
	hold := func(s scenario.Scenario) {
		var err error
		o, err = c.bestReading(s, fromStart)
		better = err == nil && o.merit() > c.toBeat.merit()
	}
	key, rough := v.Key("arithmetic"), v.Scenario
	skip, tried := hopeless[key]
	if !tried {
		// An order that picks mistakes, and a count of those that are left, score examples that no step shows.
		rough.Arithmetic, c.closeCall = sim.Float64, rough.Order == sim.FirstMistake || rough.Order == sim.RandomMistake || c.sheet.mistakesAt >= 0
		if !c.closeCall || v.Scenario.Arithmetic == sim.Float64 {
			hold(rough)
		}
		skip = !better && !c.closeCall
		hopeless[key] = skip
	}
	if !skip && (tried || v.Scenario.Arithmetic != sim.Float64) {
		hold(v.Scenario)
	}
	return o, better
}

// isCloseCall reports whether a step of a run in float64 may have another output or update on paper.
func isCloseCall(step *learn.Step) bool {
	score := math.Abs(step.Score.Float())
	return step.HangsOnRounding || score > 0 && score < 1e-9
}

func flagValue(f float64) string { return strconv.FormatFloat(f, 'g', 12, 64) }

// rates returns the learning rates that the table suggests, and the usual ones. The bias moves by the rate, or by twice that.
func (s *sheet) rates(r outcome) (rates []string) {
	least := 0.0 // The updates at a lower rate would hide in the table's rounding.
	for _, c := range r.columns {
		if c.holdsWeights() && s.decimals[c.at] > 0 {
			least = 0.9 * math.Pow10(-s.decimals[c.at])
		}
	}
	add := func(rate float64) {
		if rate > least && !math.IsInf(rate, 0) && !slices.Contains(rates, flagValue(rate)) {
			rates = append(rates, flagValue(rate))
		}
	}
	for _, c := range r.columns {
		switch {
		case c.quantity == pasted.Rate:
			add(s.Rows[len(s.Rows)-1].Cells[c.at].Value)
		case s.slope && c == *r.fault && c.quantity == pasted.Weight:
			add(s.rateBehind(r))
		case !s.slope && c.holdsWeights() && c.index == s.features:
			add(s.firstMove(c.at))
			add(s.firstMove(c.at) / 2)
		}
	}
	for _, rate := range []float64{1, 0.1, 0.5, 0.2, 0.01} {
		add(rate)
	}
	return rates
}

// rateBehind returns, to two digits, the rate at which a step with a slope gives the wrong weight.
func (s *sheet) rateBehind(o outcome) float64 {
	p, c := &o.faultPlace, *o.fault
	if c.moment == pasted.Before && o.last.step.Number > 0 {
		p = &o.last
	}
	moved := s.Rows[o.agreed].Cells[c.at].Value
	if c.moment != pasted.Change {
		moved -= c.weight(p.weightsOf(c.unit, pasted.Before))
	}
	rate, _ := strconv.ParseFloat(strconv.FormatFloat(p.step.Rate*moved/c.weight(p.weightsOf(c.unit, pasted.Change)), 'e', 1, 64), 64)
	return rate
}

// firstMove returns by how much a column first changes, or 0.
func (s *sheet) firstMove(at int) float64 {
	for i, row := range s.Rows[1:] {
		if move := math.Abs(row.Cells[at].Value - s.Rows[i].Cells[at].Value); move > 0 {
			return move
		}
	}
	return 0
}

// starts returns no change, and then the changes that would make the first row's weights the starting ones.
func (c *checker) starts(s scenario.Scenario, own outcome) [][]convention.Change {
	const most = 4
	starts := [][]convention.Change{nil}
	if own.agreed > 0 || c.sheet.network {
		return starts
	}
	for _, r := range c.readings[biasKindOf(s)] {
		if r.doubt > own.doubt+unusual+some {
			continue
		}
		start := c.sheet.startOf(r)
		if start != nil && len(starts) <= most && !slices.ContainsFunc(starts, func(old []convention.Change) bool { return slices.Equal(old, start) }) {
			starts = append(starts, start)
		}
	}
	return starts
}

// startOf returns the starting weights that a reading finds in the first row, or nil.
func (s *sheet) startOf(r reading) (changes []convention.Change) {
	weights := make([]string, s.features+1)
	for _, c := range r.columns {
		cell := s.Rows[0].Cells[c.at]
		if cell.IsNumber() && (c.moment == pasted.Before || c.moment == pasted.After && r.start) {
			weights[c.index] = flagValue(cell.Value - 2*flag(c.negated)*cell.Value)
		}
	}
	if slices.Contains(weights[:s.features], "") {
		return nil
	}
	changes = []convention.Change{{Name: "weights", Value: strings.Join(weights[:s.features], ",")}}
	if bias := weights[s.features]; bias != "" {
		changes = append(changes, convention.Change{Name: "bias", Value: bias})
	}
	return changes
}

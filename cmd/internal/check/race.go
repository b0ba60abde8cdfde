package check

import (
	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// A follower goes down the table under one reading, as the run's steps come.
type follower struct {
	*reading
	agreed, cells int
	last          *place // This is the place of the last row, which other followers share.
	first         int    // That row stands for the steps after this one.
	// slipped is the outcome at the first wrong row, if the follower has gone on past it. With no
	// headings a wrong row near the top fits any reading, and only the rows after it tell them apart.
	slipped *outcome
	carried bool
	earlier []*place // These are as in a stretch.
}

// race is the followers of one run. Most drop out at the first row, so only the best outcome is kept.
type race struct {
	*checker
	live  []follower
	best  outcome
	begun bool
	visit func(row int, p *place)
}

// follow goes through a run once for all the readings. It calls visit, unless that is nil, for each row that it compares.
func (c *checker) follow(r run, readings []reading, visit func(row int, p *place)) outcome {
	race := race{checker: c, visit: visit, live: make([]follower, len(readings))}
	for i := range readings {
		race.live[i].reading = &readings[i]
	}
	if c.toBeat != nil {
		race.best, race.begun = *c.toBeat, true
	}
	points, countsMistakes := r.examples.Len(), c.sheet.mistakesAt >= 0
	var mistakes tally
	traits, updates, work := r.trainer.Traits(), 0, 0
	var last *place
	var epochStart, stale sim.Weights
	var recent []learn.Step
	var epochOpening *sim.SlopeStep
	stepLosses, hasLoss := 0.0, c.sheet.slope && c.sheet.has(pasted.Loss, pasted.Error)
	for step := range r.steps {
		if step.Slope != nil {
			recent = append(recent[max(0, len(recent)-replayedSteps):], step)
			if step.Position == 1 {
				stepLosses = 0
			}
			stepLosses += step.Slope.Loss
		}
		if last == nil {
			start := &place{kind: atStart, step: step, before: step.Before, after: step.Before, opens: step.Number, opening: step.Slope}
			start.step.Number--
			race.offer(start, func(f *follower) bool { return f.start })
		}
		if step.Position == 1 || last == nil {
			epochStart, epochOpening, mistakes = step.Before, step.Slope, tally{soFar: mistakes[soFar]}
		}
		mistakes[corrected] += int(flag(step.Mistake))
		mistakes[soFar] += int(flag(step.Mistake))
		mistakes[answered] += int(flag(step.Answer != step.Label))
		last = &place{step: step, before: step.Before, after: step.After, stale: stale, mistakes: mistakes, opens: step.Number, opening: step.Slope, recent: recent}
		c.closeCall = c.closeCall || isCloseCall(&step)
		if step.Updated {
			updates, stale = updates+1, step.Before
		}
		race.offer(last, func(f *follower) bool {
			return f.unit == eachStep && f.reaches(c.sheet, step.Number) || f.unit == eachUpdate && step.Updated && f.reaches(c.sheet, updates)
		})
		if step.Position >= points {
			epoch := *last
			epoch.before, epoch.opening, epoch.opens = epochStart, epochOpening, step.Number-step.Position+1
			if hasLoss {
				epoch.examples, epoch.losses = r.examples, epochLosses(step.To, r.examples, stepLosses)
			}
			if countsMistakes {
				epoch.mistakes[leftAtEnd] = points - step.To.Correct(r.examples)
			}
			race.offer(&epoch, func(f *follower) bool { return f.unit == eachEpoch && f.reaches(c.sheet, step.Epoch) })
		}
		work += stepWork + traits.Cost(1, int(flag(step.Updated)))
		if len(race.live) == 0 || work > runWork && step.Number > len(c.sheet.Rows) || !c.Proceed() {
			last = nil
			break
		}
	}
	c.work += work + len(readings) + points*traits.Cost(1, 0)
	if last != nil && r.trainer.Progress().Status == sim.Converged {
		race.finish(last, epochStart, points)
	}
	for _, f := range race.live {
		race.keep(f, 0, func(o *outcome) { o.unfinished = true })
	}
	return race.best
}

func (f *follower) reaches(s *sheet, number int) bool { return number >= f.number(s, f.agreed) }

// finish compares the rows that are left when the run has converged. An order that picks mistakes may end within an epoch.
func (r *race) finish(last *place, epochStart sim.Weights, points int) {
	if last.step.Position < points {
		epoch := *last
		epoch.before = epochStart
		r.offer(&epoch, func(f *follower) bool { return f.unit == eachEpoch && f.reaches(r.sheet, last.step.Epoch) })
	}
	end := &place{kind: pastEnd, step: last.step, before: last.after, after: last.after}
	for len(r.live) > 0 && r.Proceed() {
		r.offer(end, func(*follower) bool { return true })
	}
}

// offer compares a place with the next row of each follower that wants it.
func (r *race) offer(p *place, wants func(*follower) bool) {
	live := r.live[:0]
	for i := range r.live {
		f := &r.live[i]
		canWin := !r.begun || merit(len(r.sheet.Rows), 0, f.doubt) > r.best.merit()
		if canWin && (!wants(f) || r.advance(f, p)) {
			live = append(live, *f)
		}
	}
	r.live = live
}

// advance compares one row, and reports whether the follower goes on.
func (r *race) advance(f *follower, p *place) bool {
	if r.visit != nil {
		r.visit(f.agreed, p)
	}
	cells := r.sheet.Rows[f.agreed].Cells
	fault, compared, wrong := r.sheet.compare(f.columns, cells, p, f.last, nil)
	if fault != nil && r.sheet.slope && p.kind == inRun {
		t := stretch{r.sheet, f.columns, f.agreed, p, f.last, f.earlier}
		if own, steps := t.rework(slipAt{}); own != nil {
			fault, compared, wrong = r.sheet.compare(f.columns, cells, p, f.last, func(c *column, cell pasted.Cell) bool { return t.gives(own, c, cell) })
			f.carried = f.carried || fault == nil
			r.work += reworkWork * steps * (r.sheet.features + 1) * (r.sheet.inputs + 1)
			r.Proceed()
		}
	}
	r.work += compared
	if fault != nil {
		share := float64(compared-wrong) / float64(compared)
		mark := func(o *outcome) {
			o.fault, o.faultPlace = fault, *p
			o.faultPlace.first = o.last.step.Number + 1
		}
		if f.slipped != nil || wrong > 1 || r.toBeat != nil || r.sheet.has(pasted.Weight) {
			r.keep(*f, share, mark)
			return false
		}
		f.slipped = f.outcome(share, mark)
	} else if f.slipped != nil {
		f.slipped.recovered++
	}
	if f.last != nil {
		f.first = f.last.step.Number
	}
	if r.sheet.slope && p.step.Number <= replayedSteps {
		f.earlier = append(f.earlier, p)
	}
	f.agreed, f.cells, f.last = f.agreed+1, f.cells+compared, p
	if f.agreed == len(r.sheet.Rows) {
		r.keep(*f, 0, func(*outcome) {})
	}
	return f.agreed < len(r.sheet.Rows)
}

func (f *follower) outcome(share float64, complete func(*outcome)) *outcome {
	o := &outcome{reading: *f.reading, agreed: f.agreed, cells: f.cells, share: share, carried: f.carried, earlier: f.earlier}
	if f.last != nil {
		o.last = *f.last
		o.last.first = f.first + 1
	}
	complete(o)
	return o
}

// keep makes a follower's outcome the best one, if it is better.
func (r *race) keep(f follower, share float64, complete func(*outcome)) {
	o := f.slipped
	if o == nil && (!r.begun || merit(f.agreed, share, f.doubt) > r.best.merit()) {
		o = f.outcome(share, complete)
	}
	if o != nil && (!r.begun || o.merit() > r.best.merit()) {
		r.best, r.begun = *o, true
	}
}

// compare returns the first wrong cell of a row, if it has one, and counts its cells.
// A cell that differs from the run is still right if excused, which may be nil, says so.
func (s *sheet) compare(columns []column, cells []pasted.Cell, p, above *place, excused func(*column, pasted.Cell) bool) (fault *column, compared, wrong int) {
	for i := range columns {
		c := &columns[i]
		cell := c.claim(cells[c.at], p, above)
		if p.kind != inRun && !c.holdsWeights() || isBlank(c, cell) {
			continue
		}
		compared++
		if !s.agrees(c, cell, p) && (excused == nil || !excused(c, cell)) {
			wrong++
			if fault == nil {
				fault = c
			}
		}
	}
	return fault, compared, wrong
}

// isBlank also passes over whatever a column of flags says besides yes and no.
func isBlank(c *column, cell pasted.Cell) bool {
	return !cell.IsNumber() && (cell.Text == "" || c.isFlag() && !cell.Says("yes") && !cell.Says("no") || !c.isFlag() && cell.IsBlank())
}

package check

import (
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/sim"
)

// A follower goes down the table under one reading, as the run's steps come.
type follower struct {
	*reading
	agreed, cells int
	last          *place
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
	traits, updates, work := r.trainer.Traits(), 0, 0
	var last *place
	var epochStart, stale sim.Weights
	for step := range r.steps {
		if last == nil {
			epochStart = step.Before
			start := &place{kind: atStart, step: step, before: step.Before, after: step.Before}
			start.step.Number--
			race.offer(start, func(f *follower) bool { return f.start })
		}
		if step.Position == 1 {
			epochStart = step.Before
		}
		last = &place{step: step, before: step.Before, after: step.After, stale: stale}
		if step.Updated {
			updates, stale = updates+1, step.Before
		}
		race.offer(last, func(f *follower) bool {
			return f.unit == eachStep && f.reaches(c.sheet, step.Number) || f.unit == eachUpdate && step.Updated && f.reaches(c.sheet, updates)
		})
		if step.Position >= r.points {
			epoch := *last
			epoch.before = epochStart
			race.offer(&epoch, func(f *follower) bool { return f.unit == eachEpoch && f.reaches(c.sheet, step.Epoch) })
		}
		work += stepWork + traits.Cost(1, int(flag(step.Updated)))
		if len(race.live) == 0 || work > runWork && step.Number > len(c.sheet.Rows) || !c.Proceed() {
			last = nil
			break
		}
	}
	c.work += work + len(readings) + r.points*traits.Cost(1, 0)
	if last != nil && r.trainer.Progress().Status == sim.Converged {
		race.finish(last, epochStart, r.points)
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
	fault, compared, wrong := r.sheet.compare(f.columns, f.agreed, p)
	r.work += compared
	if fault != nil {
		r.keep(*f, float64(compared-wrong)/float64(compared), func(o *outcome) {
			o.fault, o.faultPlace = fault, *p
			o.faultPlace.first = o.last.step.Number + 1
		})
		return false
	}
	reached := *p
	if f.last != nil {
		reached.first = f.last.step.Number
	}
	reached.first++
	f.agreed, f.cells, f.last = f.agreed+1, f.cells+compared, &reached
	if f.agreed == len(r.sheet.Rows) {
		r.keep(*f, 0, func(*outcome) {})
	}
	return f.agreed < len(r.sheet.Rows)
}

// keep makes a follower's outcome the best one, if it is better.
func (r *race) keep(f follower, share float64, complete func(*outcome)) {
	if r.begun && merit(f.agreed, share, f.doubt) <= r.best.merit() {
		return
	}
	r.best, r.begun = outcome{reading: *f.reading, agreed: f.agreed, cells: f.cells, share: share}, true
	if f.last != nil {
		r.best.last = *f.last
	}
	complete(&r.best)
}

// compare returns the first wrong cell of a row, if it has one, and counts its cells.
func (s *sheet) compare(columns []column, row int, p *place) (fault *column, compared, wrong int) {
	for i, c := range columns {
		cell := s.Rows[row].Cells[c.at]
		if p.kind != inRun && !c.holdsWeights() || isBlank(c, cell) {
			continue
		}
		compared++
		if !s.agrees(c, cell, p) {
			wrong++
			if fault == nil {
				fault = &columns[i]
			}
		}
	}
	return fault, compared, wrong
}

// isBlank also passes over whatever a column of flags says besides yes and no.
func isBlank(c column, cell pasted.Cell) bool {
	isFlag := slices.Contains([]pasted.Quantity{pasted.Update, pasted.Mistake}, c.quantity)
	return !cell.IsNumber() && (cell.Text == "" || isFlag && !cell.Says("yes") && !cell.Says("no") || !isFlag && cell.IsBlank())
}

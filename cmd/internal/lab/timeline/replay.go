package timeline

import (
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// MaxReplay bounds the work of replaying a saved run, counted in plain steps over two
// features. It is a count and not a time, so that a file opens alike on every machine.
const MaxReplay = 500_000_000

// maxCycleSearch bounds the work towards a step that is so far off that only a cycle's laps can lead there.
const maxCycleSearch = MaxReplay / 100

// These say why a saved run has only its saved place.
var (
	ErrFalsePast = locale.Fail("lab.past-false")
	ErrLongPast  = locale.Fail("lab.past-long")
)

// Replay is the timeline that a saved history gives, or the reason why it gives none.
type Replay struct {
	timeline Timeline
	saved    *Segment // The saved place is in this segment.
	err      error
}

// Replayed returns the record with its saved history on the timeline. It calls proceed
// every millisecond or so, and gives up if that returns false.
func (r Record) Replayed(proceed func() bool) Record {
	if r.Timeline.Unreplayed == nil {
		return r
	}
	return r.Joined(r.Replay(proceed))
}

// Replay plays the Unreplayed history, and checks that it passes through the saved
// place. It leaves the record alone, which may so move on meanwhile.
func (r Record) Replay(proceed func() bool) Replay {
	p := player{budget: MaxReplay, proceed: proceed}
	saved, err := p.play(*r.Timeline.Unreplayed, r.Timeline.Segments[0], r.At)
	return Replay{p.timeline, saved, err}
}

// Joined returns the record with a replay of its history put before the steps and
// edits that were made since it was opened.
func (r Record) Joined(replay Replay) Record {
	since := r.Timeline
	if replay.err != nil {
		r.Timeline.Unreplayed, r.Timeline.Lost = nil, replay.err
		return r
	}
	r.Timeline = replay.timeline
	after := replay.saved
	for _, segment := range since.Segments[1:] {
		r.Timeline = r.Timeline.With(after, segment)
		after = segment
	}
	r.Timeline.End = max(r.Timeline.End, since.End)
	if r.At.Segment == since.Segments[0] {
		r.At.Segment = replay.saved
	}
	return r
}

// A player builds a timeline from a history.
type player struct {
	timeline Timeline
	at       Cursor
	budget   int
	proceed  func() bool
}

// play returns the segment in which it met the saved place. The cursor near only lends its examples.
func (p *player) play(h scenario.History, saved *Segment, near Cursor) (*Segment, error) {
	made, later := h.Edits[:len(h.Edits)-h.Later], h.Edits[len(h.Edits)-h.Later:]
	if err := p.begin(h, made, saved, near); err != nil {
		return nil, err
	}
	if err := p.makeEdits(made); err != nil {
		return nil, err
	}
	if saved.State.Status != sim.Cycling && saved.Start()-p.at.Steps() > p.budget {
		return nil, ErrLongPast // Only a cycle can be passed over, so there is no need to try.
	}
	if err := p.runTo(saved.Start()); err != nil {
		return nil, err
	}
	met := p.at.Segment
	if !p.isAt(saved) {
		return nil, ErrFalsePast
	}
	if err := p.makeEdits(later); err != nil {
		return nil, err
	}
	if p.timeline.index(met) < 0 {
		return nil, ErrLongPast // More than MaxEdits later edits have pushed it out.
	}
	return met, nil
}

// begin finds the first points by taking back the edits that were made, and opens the run on them.
func (p *player) begin(h scenario.History, made []scenario.Edit, saved *Segment, near Cursor) (err error) {
	points := saved.Points
	for _, edit := range slices.Backward(made) {
		for _, c := range slices.Backward(edit.Points) {
			points, err = points.Change(scenario.PointChange{Index: c.Index, Old: c.New, New: c.Old})
			if err != nil {
				return err
			}
		}
	}
	first := NewSegment(saved.Learner, saved.Setup.Under(h.First), points)
	p.at, err = near.open(first, h.From)
	if err != nil || !first.Learner.Trains(first.Setup) {
		return ErrFalsePast
	}
	first.State = p.at.Run.State()
	p.timeline = New(first)
	return nil
}

func (p *player) makeEdits(edits []scenario.Edit) error {
	for _, edit := range edits {
		if err := p.runTo(edit.Step); err != nil {
			return err
		}
		before := p.at
		points, err := before.Segment.Points.Change(edit.Points...)
		if err == nil {
			p.at, err = before.Amend(edit, points, before)
		}
		if err != nil || !p.canReturn() {
			return ErrFalsePast
		}
		p.timeline = p.timeline.With(before.Segment, p.at.Segment)
		p.timeline.Note(p.at)
		// An edit maps the points again, and copies the list of segments.
		if err := p.spend(len(p.at.Points)*p.at.Segment.Setup.Inputs()/2 + 10*MaxEdits); err != nil {
			return err
		}
	}
	return nil
}

// canReturn reports whether the segment that an edit has begun can be opened again. A file may hold any edit.
func (p *player) canReturn() bool {
	segment := p.at.Segment
	_, err := p.at.open(segment, &segment.State)
	return err == nil && segment.Learner.Trains(segment.Setup)
}

func (p *player) runTo(step int) error {
	const batchCost = 1 << 16
	budget := p.budget
	for p.at.Steps() < step && !p.at.Run.Done() {
		if p.at.SkipLaps(&p.timeline, step-p.at.Steps()) {
			continue
		}
		if step-p.at.Steps() > p.budget && budget-p.budget > maxCycleSearch && p.at.Run.Progress().Status != sim.Cycling {
			return ErrLongPast
		}
		from, traits := p.at.Run.Progress(), p.at.Run.Traits()
		p.at.Advance(&p.timeline, min(step-from.Steps, max(1, batchCost/traits.StepCost)))
		to := p.at.Run.Progress()
		if err := p.spend(traits.Cost(to.Steps-from.Steps, to.Updates-from.Updates)); err != nil {
			return err
		}
	}
	if p.at.Steps() != step {
		return ErrFalsePast
	}
	return nil
}

func (p *player) spend(cost int) error {
	p.budget -= cost
	switch {
	case p.budget < 0:
		return ErrLongPast
	case !p.proceed():
		return scenario.ErrStopped
	}
	return nil
}

// isAt reports whether the replay has the saved conditions, weights and counts. It asks
// nothing of the memory that finds a repeat, which a file written by hand does not have.
func (p *player) isAt(saved *Segment) bool {
	run, want := p.at.Fork(), saved.State
	if want.Status == sim.Converged {
		run.Advance(1) // A run may find that it has converged only by trying one more step.
	}
	got := run.State()
	return setting.Compare(p.at.Segment.Setup, saved.Setup) == setting.None && got.Equal(want.Weights) &&
		slices.EqualFunc(got.Hidden, want.Hidden, sim.Weights.Equal) &&
		got.Steps == want.Steps && got.Updates == want.Updates && got.Epochs == want.Epochs && got.Position == want.Position &&
		(got.Pocket == nil || got.Pocket.Equal(*want.Pocket)) && (got.Total == nil || got.Total.Equal(want.Total.Weights))
}

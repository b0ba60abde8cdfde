package app

import (
	"cmp"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/timeline"
)

// Timeline is the slider that goes through the run, with what happened along it.
type Timeline struct {
	First int `json:"first"`
	End   int `json:"end"`
	At    int `json:"at"`
	// AtEdit means that the edit which was made after step At is on show.
	AtEdit bool   `json:"atEdit"`
	Text   string `json:"text"`
	Key    string `json:"key"` // It says what the bars and the marks mean.
	// Note says why the timeline of an opened run begins at its saved step, if that has a reason to give.
	Note string `json:"note"`
	// Updates divides the run into equal stretches, and gives the share of each one's steps that updated.
	// It is 0 unless the stretch is sure to hold an update. Under a rule with a slope every
	// step updates, so it gives the loss instead, as a share of the largest.
	Updates []float64 `json:"updates"`
	// Band lists the other stretches that may hold one, since only the count for a longer time is known.
	Band []int `json:"band"`
	// Edits are the steps after which an edit was made.
	Edits []int `json:"edits"`
}

// mostStretches leaves each stretch a few pixels. A shorter run has one for each step.
const mostStretches = 100

func timelineOf(l *lab.Lab) Timeline {
	t := Timeline{First: l.Timeline().First(), End: max(l.Timeline().End, l.StepCount()), At: l.StepCount(), AtEdit: l.AtEdit()}
	t.Text = l.Locale().T("control.step", "step", t.At)
	if t.AtEdit {
		t.Text = l.Locale().T("lab.at-edit", "step", t.At)
	}
	if lost := l.Timeline().Lost; lost != nil {
		t.Note = l.Locale().Sentence(lost)
	}
	t.Key = explain.Of(l).T("page.timeline.key")
	if l.Setup().Rule.HasSlope() {
		t.showLosses(l.Timeline().Marks)
	} else {
		t.showUpdates(knownCounts(l))
	}
	for _, segment := range l.Timeline().Segments[1:] {
		t.Edits = append(t.Edits, segment.Start())
	}
	t.Edits = slices.Compact(t.Edits)
	return t
}

// showLosses gives each stretch the loss at the last epoch's end within it, or 0 if it has none.
func (t *Timeline) showLosses(marks []*timeline.Mark) {
	steps := t.End - t.First
	t.Updates = make([]float64, min(steps, mostStretches))
	largest := math.SmallestNonzeroFloat64
	for _, m := range marks {
		if m.Loss > largest && !math.IsInf(m.Loss, 0) {
			largest = m.Loss
		}
	}
	for _, m := range marks {
		share := 1.0 // The loss may be infinite, or not a number.
		if m.Loss < largest {
			share = max(0.01, math.Round(100*(m.Loss/largest))/100)
		}
		if m.Steps > t.First {
			t.Updates[((m.Steps-t.First)*len(t.Updates)-1)/steps] = share
		}
	}
}

func (t *Timeline) showUpdates(counts []count) {
	steps := t.End - t.First
	stretches := min(steps, mostStretches)
	for i := range stretches {
		from, to := t.First+steps*i/stretches, t.First+steps*(i+1)/stretches
		_, likelyBefore, mostBefore := updatesUntil(counts, from)
		least, likely, _ := updatesUntil(counts, to)
		share := 0.0
		if least > mostBefore {
			share = max(0.01, math.Round(100*(likely-likelyBefore)/float64(to-from))/100)
		} else if likely > likelyBefore {
			t.Band = append(t.Band, i)
		}
		t.Updates = append(t.Updates, share)
	}
}

// A count says how many updates there were in so many steps.
type count struct{ steps, updates int }

// knownCounts lists, in order, the counts at the first steps, the edits, the marked epochs and the steps of the trail.
func knownCounts(l *lab.Lab) []count {
	now := count{l.Progress().Steps, l.Progress().Updates}
	var counts []count
	for i, updates := range l.Timeline().Counts {
		counts = append(counts, count{i + 1, updates})
	}
	counts = append(counts, now)
	for _, segment := range l.Timeline().Segments {
		counts = append(counts, count{segment.State.Steps, segment.State.Updates})
	}
	for _, mark := range l.Timeline().Marks {
		counts = append(counts, count{mark.Steps, mark.Updates})
	}
	// The trail says only which steps updated. Its counts follow from the current one, if it reaches here.
	if trail := l.Trail(); len(trail) > 0 && trail[0].Number-1 <= now.steps && now.steps <= trail[len(trail)-1].Number {
		along := []count{{trail[0].Number - 1, 0}}
		for i, step := range trail {
			along = append(along, count{step.Number, along[i].updates})
			if step.Updated {
				along[i+1].updates++
			}
		}
		before := now.updates - along[now.steps-along[0].steps].updates
		for _, c := range along {
			counts = append(counts, count{c.steps, before + c.updates})
		}
	}
	slices.SortFunc(counts, func(a, b count) int { return cmp.Compare(a.steps, b.steps) })
	return counts
}

// updatesUntil returns the fewest and the most updates that there can have been in so
// many steps, and how many there were if they came evenly between the known counts.
func updatesUntil(counts []count, step int) (least int, likely float64, most int) {
	i, _ := slices.BinarySearchFunc(counts, step, func(c count, step int) int { return cmp.Compare(c.steps, step) })
	if i == 0 || i == len(counts) {
		updates := counts[max(0, i-1)].updates
		return updates, float64(updates), updates
	}
	a, b := counts[i-1], counts[i]
	likely = float64(a.updates) + float64(b.updates-a.updates)*(float64(step-a.steps)/float64(b.steps-a.steps))
	return max(a.updates, b.updates-(b.steps-step)), likely, min(b.updates, a.updates+step-a.steps)
}
